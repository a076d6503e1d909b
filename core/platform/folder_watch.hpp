#pragma once

#include <atomic>

#include "core/platform/folder_listener.hpp"

namespace parsmith {

// Notices when one of some files is written, moved or removed, at no cost in between. It watches their
// folders, since most programs save by replacing the file. On some network disks it stays silent.
class FolderWatch {
 public:
  // `wake` is called from another thread.
  explicit FolderWatch(std::function<void()> wake)
      : listener_(makeFolderListener([this, wake = std::move(wake)] {
          if (!changed_.exchange(true)) wake();
        })) {}

  // In place of those before.
  void watch(const std::vector<std::string_view>& files) { listener_->watch(files); }
  bool takeChange() { return changed_.exchange(false); }

 private:
  std::atomic<bool> changed_ = false;
  std::unique_ptr<FolderListener> listener_;
};

}  // namespace parsmith
