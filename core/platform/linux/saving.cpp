#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <map>

#include "core/platform/files.hpp"
#include "core/platform/linux/system_error.hpp"
#include "core/platform/linux/temporary_files.hpp"
#include "core/platform/staging.hpp"

namespace parsmith {
namespace {

// Access lists are among them. A file system without any is no reason not to save.
void copyAttributes(int descriptor, const std::string& from) {
  constexpr std::size_t kLargestAttribute = 65536;
  std::string names(kLargestAttribute, '\0');
  std::string value(kLargestAttribute, '\0');
  // A new file gets its folder's default list, which the old one may never have had.
  fremovexattr(descriptor, "system.posix_acl_access");
  const ssize_t length = listxattr(from.c_str(), names.data(), names.size());
  for (ssize_t at = 0; at < length; at = static_cast<ssize_t>(names.find('\0', at)) + 1) {
    const ssize_t size = getxattr(from.c_str(), &names[at], value.data(), value.size());
    if (size >= 0) fsetxattr(descriptor, &names[at], value.data(), size, 0);
  }
}

bool copyOwnership(int descriptor, const struct stat& from) {
  // Only root may give a file away, so anyone else keeps the group at most.
  if (fchown(descriptor, from.st_uid, from.st_gid) != 0) std::ignore = fchown(descriptor, -1, from.st_gid);
  // Some file systems have no permissions to set.
  return fchmod(descriptor, from.st_mode & 07777U) == 0 || errno == EPERM || errno == EOPNOTSUPP ||
         errno == ENOSYS;
}

class LinuxStaging final : public Staging {
 public:
  Result<void> add(const std::string& path, std::string_view bytes) override {
    const std::string target = canonicalPath(path);
    struct stat old{};
    const bool replacing = stat(target.c_str(), &old) == 0;
    if (replacing && !S_ISREG(old.st_mode))
      return failIn(path, {"Cannot save: that is not an ordinary file."});
    if (replacing && ((old.st_mode & 0222U) == 0 || access(target.c_str(), W_OK) != 0))
      return failIn(path, {"Cannot save: the file is read-only."});
    const std::string folder = folderOf(target);
    TemporaryFiles& temporaries = folders_.try_emplace(folder, folder).first->second;
    const auto [temporary, file] = temporaries.add(replacing ? old.st_mode & 0777U : 0666);
    if (!*file) return systemError(path, "save in that folder");
    if (replacing) copyAttributes(file->get(), target);
    if ((replacing && !copyOwnership(file->get(), old)) || !file->writeAll(bytes) || fsync(file->get()) != 0)
      return systemError(path, "save");
    staged_.push_back({path, target, temporary, &temporaries});
    return {};
  }

  Result<void> placeNext() override {
    const Staged& next = staged_.back();
    if (!next.owner->move(next.temporary, next.target)) return systemError(next.path, "save");
    staged_.pop_back();
    if (!staged_.empty()) return {};
    for (const auto& [folder, temporaries] : folders_) {
      if (const Descriptor parent(open(folder.c_str(), O_RDONLY | O_CLOEXEC)); parent) fsync(parent.get());
    }
    return {};
  }

 private:
  struct Staged {
    std::string path;
    std::string target;
    std::string temporary;
    TemporaryFiles* owner;
  };

  std::map<std::string, TemporaryFiles> folders_;
  std::vector<Staged> staged_;
};

}  // namespace

std::unique_ptr<Staging> beginStaging() { return std::make_unique<LinuxStaging>(); }

Result<void> createFiles(const std::string& folder, const std::vector<NewFile>& files) {
  const Descriptor parent(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  std::size_t made = 0;
  bool whole = static_cast<bool>(parent);
  while (whole && made < files.size()) {
    const Descriptor file(
        openat(parent.get(), files[made].name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    whole = file && file.writeAll(files[made++].bytes);
  }
  if (files.empty() || (whole && syncfs(parent.get()) == 0)) return {};
  auto error = systemError(folder, "save in that folder");
  while (made > 0) unlinkat(parent.get(), files[--made].name.c_str(), 0);
  return error;
}

}  // namespace parsmith
