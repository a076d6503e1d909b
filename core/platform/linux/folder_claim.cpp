#include "core/platform/folder_claim.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "core/platform/files.hpp"
#include "core/platform/linux/descriptor.hpp"

namespace parsmith {

// NFS locks only a file that is open for writing, and will not remove a folder that holds an open file. So
// the lock is a hidden file beside the folder.
struct FolderClaim::Lock {
  explicit Lock(std::string name)
      : path(std::move(name)),
        file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)),
        held(file && flock(file.get(), LOCK_EX | LOCK_NB) == 0) {}
  ~Lock() {
    if (counts()) unlink(path.c_str());
  }

  // A lock on a file that its last holder has removed keeps nobody out.
  bool counts() const { return held && file.isAt(path); }

  std::string path;
  Descriptor file;
  bool held;
};

std::optional<FolderClaim> FolderClaim::of(const std::string& folder) {
  if (!isFolder(folder)) return std::nullopt;
  const std::string whole = canonicalPath(folder);
  FolderClaim claim;
  claim.folder_ = folder;
  claim.lock_ = std::make_shared<Lock>(folderOf(whole) + "/." + fileNameOf(whole) + ".lock");
  if (!claim.lock_->counts()) return std::nullopt;
  return claim;
}

}  // namespace parsmith
