#pragma once

#include <atomic>
#include <functional>
#include <set>
#include <string>
#include <thread>

#include "core/platform/descriptor.hpp"

namespace parsmith {

// Notices when a JSON file in one of some folders is written, moved or removed, at no cost in between.
// Where the system cannot tell, as on some network disks, it stays silent.
class FolderWatch {
 public:
  // `wake` is called from another thread.
  explicit FolderWatch(std::function<void()> wake);
  FolderWatch(const FolderWatch&) = delete;
  FolderWatch& operator=(const FolderWatch&) = delete;
  ~FolderWatch();

  // In place of those before.
  void watch(const std::set<std::string>& folders);
  bool takeChange() { return changed_.exchange(false); }

 private:
  void listen(const std::function<void()>& wake);

  Descriptor events_;
  Descriptor stop_;
  std::set<int> watches_;
  std::atomic<bool> changed_ = false;
  std::thread listener_;
};

}  // namespace parsmith
