#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <vector>

namespace parsmith {

struct FileRequest {
  bool saving = false;
  std::string title;
  std::string folder;
  // The name that is offered when saving.
  std::string name;
  // Of the files to list.
  std::vector<std::string> endings{".json"};
};

struct FileAnswer {
  // A dialog that failed was not cancelled: the caller must still ask, in another way.
  enum class Status : std::uint8_t { Chosen, Cancelled, Unavailable };
  Status status = Status::Unavailable;
  std::vector<std::string> paths;
};

// Shows the desktop's own dialog, and blocks until it closes or `stop` is set.
FileAnswer askDesktopForFiles(const FileRequest& request, const std::atomic<bool>& stop);

}  // namespace parsmith
