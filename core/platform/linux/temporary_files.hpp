#pragma once

#include <sys/types.h>

#include <memory>
#include <set>
#include <string>

#include "core/platform/linux/descriptor.hpp"

namespace parsmith {

// The temporary files of one save in one folder. Those that have not been moved into place go when this does.
// If the process is killed, the next one to save in that folder removes them.
class TemporaryFiles {
 public:
  struct File {
    std::string path;
    // Invalid if it could not be made, and errno says why.
    std::shared_ptr<Descriptor> descriptor;
  };

  explicit TemporaryFiles(std::string folder);
  TemporaryFiles(const TemporaryFiles&) = delete;
  TemporaryFiles& operator=(const TemporaryFiles&) = delete;
  ~TemporaryFiles();

  // A lock on the first marks them all as in use, so the first must be moved last.
  File add(mode_t mode);
  // If it fails, errno says why.
  bool move(const std::string& path, const std::string& target);

 private:
  std::string folder_;
  std::string stem_;
  std::shared_ptr<Descriptor> first_;
  int added_ = 0;
  std::set<std::string> unmoved_;
};

}  // namespace parsmith
