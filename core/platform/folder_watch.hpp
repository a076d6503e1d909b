#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace parsmith {

// Notices when one of some files is written, moved or removed, at no cost in between. It watches their
// folders, since most programs save by replacing the file. On some network disks it stays silent.
class FolderWatch {
 public:
  // `wake` is called from another thread.
  explicit FolderWatch(std::function<void()> wake);
  FolderWatch(const FolderWatch&) = delete;
  FolderWatch& operator=(const FolderWatch&) = delete;
  ~FolderWatch();

  // In place of those before.
  void watch(const std::vector<std::string_view>& files);
  bool takeChange() { return changed_.exchange(false); }

 private:
  class Listener;

  std::atomic<bool> changed_ = false;
  std::unique_ptr<Listener> listener_;
};

}  // namespace parsmith
