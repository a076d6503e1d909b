#pragma once

#include <memory>
#include <optional>
#include <string>

namespace parsmith {

// Marks a folder as in use by this process. The mark goes when the process does, however it ends.
class FolderClaim {
 public:
  // Nothing if there is no such folder, or it is claimed already.
  static std::optional<FolderClaim> of(const std::string& folder);
  const std::string& folder() const { return folder_; }

 private:
  struct Lock;

  std::string folder_;
  std::shared_ptr<Lock> lock_;
};

}  // namespace parsmith
