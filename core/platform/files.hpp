#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

// With the rest of this folder, the only code that calls the operating system directly. Paths are UTF-8.
// Those that it gives have forward slashes on every system.
namespace parsmith {

inline constexpr std::size_t kLargestFile = std::size_t{64} << 20U;

Result<std::string> readFile(const std::string& path);
Result<std::string> readStandardInput();
// What reading says of a file that is over the limit.
tl::unexpected<Error> tooLarge(const std::string& path);

// Replaces the file only once the new bytes are all on disk, so a failure leaves the old one whole.
// It keeps the file's permissions, writes through a symbolic link, and refuses a read-only file.
Result<void> writeFile(const std::string& path, std::string_view bytes);

struct NewFile {
  std::string name;
  std::string bytes;
};

// Writes each to `prefix` + its name as `writeFile` does, but replaces none until all are on disk. If one
// then cannot be put in place, those before it are put back.
Result<void> writeTogether(const std::string& prefix, const std::vector<NewFile>& files);

// None may exist yet. So nothing can be lost, and one flush does for all, which is far quicker than one each.
// On failure, none is left.
Result<void> createFiles(const std::string& folder, const std::vector<NewFile>& files);

// Differs whenever the file has been written, replaced or removed.
using FileStamp = std::array<std::int64_t, 4>;
FileStamp stampOf(const std::string& path);

// 0 if that cannot be told.
std::size_t sizeOfFile(const std::string& path);
// It is no error if there is none.
Result<void> removeFile(const std::string& path);
// With all that is in it, as far as it can be.
void removeFolder(const std::string& path);
bool pathExists(const std::string& path);
bool isFolder(const std::string& path);
bool isLink(const std::string& path);
// Absolute, with links resolved as far as the path exists: one spelling for one file.
std::string canonicalPath(const std::string& path);
Result<void> makeFolders(const std::string& path);
// False if it is there already, or cannot be made.
bool makeNewFolder(const std::string& path);

struct FolderEntry {
  std::string name;
  // Or a link to one, or something that cannot be told from one.
  bool isFolder = false;
  bool isLink = false;
};
// In no order.
Result<std::vector<FolderEntry>> entriesOf(const std::string& folder);

// These only look at the text.
std::string fileNameOf(const std::string& path);
std::string folderOf(const std::string& path);
// An absolute path stays as it is.
std::string pathFrom(const std::string& folder, const std::string& path);
// The way from the folder to the path, or the path itself if there is none.
std::string wayFrom(const std::string& folder, const std::string& path);
// Without the "." and ".." that can be worked out.
std::string normalPath(const std::string& path);
// Why Windows allows no file of that name, or empty if it does.
std::string whyNotOnWindows(std::string_view name);

}  // namespace parsmith
