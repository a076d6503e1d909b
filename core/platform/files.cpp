#include "core/platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <filesystem>

#include "core/platform/descriptor.hpp"

namespace parsmith {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> systemError(const std::string& path, std::string_view doing) {
  return failIn(path, {fmt::format("Cannot {}: {}.", doing, std::generic_category().message(errno))});
}

Result<std::string> readAll(int descriptor, const std::string& path) {
  std::string bytes;
  std::array<char, 16384> buffer{};
  while (bytes.size() <= kLargestFile) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count == 0) return bytes;
    if (count < 0 && errno != EINTR) return systemError(path, "read the file");
    if (count > 0) bytes.append(buffer.data(), count);
  }
  return failIn(path,
                {fmt::format("The file is over {} MiB, far too large for a level.", kLargestFile >> 20U)});
}

bool writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

// Access lists are among them. A file system without any is no reason not to save.
void copyAttributes(int descriptor, const std::string& from) {
  constexpr std::size_t kLargestAttribute = 65536;
  std::string names(kLargestAttribute, '\0');
  std::string value(kLargestAttribute, '\0');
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
  return fchmod(descriptor, from.st_mode & 07777U) == 0 || errno == EPERM || errno == EOPNOTSUPP;
}

}  // namespace

Result<std::string> readFile(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return systemError(path, "open the file");
  return readAll(file.get(), path);
}

Result<std::string> readStandardInput() { return readAll(STDIN_FILENO, "-"); }

Result<void> writeFile(const std::string& path, std::string_view bytes) {
  const std::string target = canonicalPath(path);
  struct stat old{};
  const bool replacing = stat(target.c_str(), &old) == 0;
  if (replacing && !S_ISREG(old.st_mode)) return failIn(path, {"Cannot save: that is not an ordinary file."});
  if (replacing && ((old.st_mode & 0222U) == 0 || access(target.c_str(), W_OK) != 0)) {
    return failIn(path, {"Cannot save: the file is read-only."});
  }
  static std::atomic<int> serial = 0;
  const std::string folder = folderOf(target);
  const std::string temporary = fmt::format("{}/.parsmith-{}-{}.tmp", folder, getpid(), serial++);
  unlink(temporary.c_str());  // A killed process with the same id may have left one.
  const Descriptor file(open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) return systemError(path, "save in that folder");
  if (replacing) copyAttributes(file.get(), target);
  const bool saved = (!replacing || copyOwnership(file.get(), old)) && writeAll(file.get(), bytes) &&
                     fsync(file.get()) == 0 && rename(temporary.c_str(), target.c_str()) == 0;
  if (!saved) {
    auto error = systemError(path, "save");
    unlink(temporary.c_str());
    return error;
  }
  if (const Descriptor parent(open(folder.c_str(), O_RDONLY | O_CLOEXEC)); parent) fsync(parent.get());
  return {};
}

Result<void> createFiles(const std::string& folder, const std::vector<NewFile>& files) {
  const Descriptor parent(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  std::size_t made = 0;
  bool whole = static_cast<bool>(parent);
  while (whole && made < files.size()) {
    const Descriptor file(
        openat(parent.get(), files[made].name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    whole = file && writeAll(file.get(), files[made++].bytes);
  }
  if (files.empty() || (whole && syncfs(parent.get()) == 0)) return {};
  auto error = systemError(folder, "save in that folder");
  while (made > 0) unlinkat(parent.get(), files[--made].name.c_str(), 0);
  return error;
}

FileStamp stampOf(const std::string& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) return {};
  return {static_cast<std::int64_t>(file.st_ino), file.st_size, file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
}

bool pathExists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

bool isFolder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

std::string canonicalPath(const std::string& path) {
  std::error_code error;
  fs::path resolved = fs::weakly_canonical(fs::absolute(path, error), error);
  // That stops at a link whose file is not there yet.
  std::error_code absent;
  for (int links = 0; links < 40 && !error && fs::is_symlink(resolved, absent); ++links)
    resolved = fs::weakly_canonical(resolved.parent_path() / fs::read_symlink(resolved, absent), error);
  return error ? path : resolved.string();
}

std::string fileNameOf(const std::string& path) { return fs::path(path).filename().string(); }

std::string folderOf(const std::string& path) { return fs::path(path).parent_path().string(); }

Result<void> makeFolders(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) return failIn(path, {"Cannot make the folder: " + error.message() + "."});
  return {};
}

}  // namespace parsmith
