#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "core/platform/descriptor.hpp"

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
  void listen(const std::function<void()>& wake);
  bool matter(std::string_view events);

  Descriptor events_;
  Descriptor stop_;
  std::set<int> watches_;
  std::mutex mutex_;
  // The hashes of the files' names, sorted.
  std::vector<std::size_t> names_;
  std::atomic<bool> changed_ = false;
  std::thread listener_;
};

}  // namespace parsmith
