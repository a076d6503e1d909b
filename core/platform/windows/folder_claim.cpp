#include "core/platform/folder_claim.hpp"

#include "core/platform/files.hpp"
#include "core/platform/windows/win32.hpp"

namespace parsmith {

// A file beside the folder, which is shared with nobody and goes when it is closed.
struct FolderClaim::Lock {
  explicit Lock(const std::string& path)
      : file(path, GENERIC_WRITE, OPEN_ALWAYS, 0, FILE_FLAG_DELETE_ON_CLOSE) {}

  FileHandle file;
};

std::optional<FolderClaim> FolderClaim::of(const std::string& folder) {
  if (!isFolder(folder)) return std::nullopt;
  const std::string whole = canonicalPath(folder);
  FolderClaim claim;
  claim.folder_ = folder;
  claim.lock_ = std::make_shared<Lock>(pathFrom(folderOf(whole), "." + fileNameOf(whole) + ".lock"));
  if (!claim.lock_->file) return std::nullopt;
  return claim;
}

}  // namespace parsmith
