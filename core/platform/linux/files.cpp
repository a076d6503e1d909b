#include "core/platform/files.hpp"

#include <fcntl.h>

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>

#include "core/platform/linux/descriptor.hpp"
#include "core/platform/linux/system_error.hpp"

namespace parsmith {
namespace {

namespace fs = std::filesystem;

Result<std::string> readAll(int descriptor, const std::string& path) {
  std::string bytes;
  std::array<char, 16384> buffer{};
  while (bytes.size() <= kLargestFile) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count == 0) return bytes;
    if (count < 0 && errno != EINTR) return systemError(path, "read the file");
    if (count > 0) bytes.append(buffer.data(), count);
  }
  return tooLarge(path);
}

}  // namespace

Result<std::string> readFile(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return systemError(path, "open the file");
  return readAll(file.get(), path);
}

Result<std::string> readStandardInput() { return readAll(STDIN_FILENO, "-"); }

FileStamp stampOf(const std::string& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) return {};
  return {static_cast<std::int64_t>(file.st_ino), file.st_size, file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
}

std::size_t sizeOfFile(const std::string& path) {
  std::error_code error;
  const std::size_t size = fs::file_size(path, error);
  return error ? 0 : size;
}

Result<void> removeFile(const std::string& path) {
  std::error_code error;
  fs::remove(path, error);
  if (error) return failIn(path, {"Cannot remove the file: " + error.message() + "."});
  return {};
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

Result<void> makeFolders(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) return failIn(path, {"Cannot make the folder: " + error.message() + "."});
  return {};
}

bool makeNewFolder(const std::string& path) {
  std::error_code ignored;
  return fs::create_directory(path, ignored);
}

void removeFolder(const std::string& path) {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

bool isLink(const std::string& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

Result<std::vector<FolderEntry>> entriesOf(const std::string& folder) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
    std::error_code unknown;
    const bool link = entry->is_symlink(unknown);
    entries.push_back(
        {entry->path().filename().string(), entry->is_directory(unknown) || (unknown && !link), link});
  }
  if (error) return failIn(folder, {"Cannot read the folder: " + error.message() + "."});
  return entries;
}

}  // namespace parsmith
