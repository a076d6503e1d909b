#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace parsmith {

// Each system's part of a FolderWatch.
class FolderListener {
 public:
  virtual ~FolderListener() = default;
  virtual void watch(const std::vector<std::string_view>& files) = 0;
};

std::unique_ptr<FolderListener> makeFolderListener(std::function<void()> notify);

}  // namespace parsmith
