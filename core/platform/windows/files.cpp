#include "core/platform/files.hpp"

#include <array>
#include <optional>

#include "core/platform/windows/win32.hpp"

namespace parsmith {
namespace {

Result<std::string> readAll(HANDLE file, const std::string& path) {
  std::string bytes;
  std::array<char, 16384> buffer{};
  while (bytes.size() <= kLargestFile) {
    DWORD count = 0;
    if (ReadFile(file, buffer.data(), buffer.size(), &count, nullptr) == FALSE &&
        GetLastError() != ERROR_BROKEN_PIPE)
      return systemError(path, "read the file");
    if (count == 0) return bytes;
    bytes.append(buffer.data(), count);
  }
  return tooLarge(path);
}

std::optional<DWORD> attributesOf(const std::string& path) {
  const DWORD attributes = GetFileAttributesW(toNativePath(path).c_str());
  return attributes == INVALID_FILE_ATTRIBUTES ? std::nullopt : std::optional(attributes);
}

// With no right to read or write, it holds up nobody.
FileHandle peekAt(const std::string& path) {
  return {path, 0, OPEN_EXISTING, FileHandle::kShareAll, FILE_FLAG_BACKUP_SEMANTICS};
}

// A folder in OneDrive is a reparse point too, but no link.
bool isLinkEntry(const WIN32_FIND_DATAW& entry) {
  return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         IsReparseTagNameSurrogate(entry.dwReserved0);
}

std::int64_t wholeOf(DWORD high, DWORD low) {
  return static_cast<std::int64_t>(std::uint64_t{high} << 32U | low);
}

}  // namespace

Result<std::string> readFile(const std::string& path) {
  if (isFolder(path)) return failIn(path, {"Cannot read the file: Is a directory."});
  const FileHandle file(path, GENERIC_READ, OPEN_EXISTING);
  if (!file) return systemError(path, "open the file");
  return readAll(file.get(), path);
}

Result<std::string> readStandardInput() { return readAll(GetStdHandle(STD_INPUT_HANDLE), "-"); }

FileStamp stampOf(const std::string& path) {
  const FileHandle file = peekAt(path);
  BY_HANDLE_FILE_INFORMATION identity{};
  FILE_BASIC_INFO times{};
  if (!file || GetFileInformationByHandle(file.get(), &identity) == FALSE) return {};
  GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times);
  return {wholeOf(identity.nFileIndexHigh, identity.nFileIndexLow),
          wholeOf(identity.nFileSizeHigh, identity.nFileSizeLow),
          wholeOf(identity.ftLastWriteTime.dwHighDateTime, identity.ftLastWriteTime.dwLowDateTime),
          times.ChangeTime.QuadPart};
}

std::size_t sizeOfFile(const std::string& path) { return stampOf(path)[1]; }

Result<void> removeFile(const std::string& path) {
  const std::wstring native = toNativePath(path);
  if (!pathExists(path) ||
      patiently([&] { return (isFolder(path) ? RemoveDirectoryW : DeleteFileW)(native.c_str()) != FALSE; }))
    return {};
  return systemError(path, "remove the file");
}

void removeFolder(const std::string& path) {
  for (const FolderEntry& entry : entriesOf(path).value_or(std::vector<FolderEntry>())) {
    if (entry.isFolder && !entry.isLink) {
      removeFolder(pathFrom(path, entry.name));
    } else {
      std::ignore = removeFile(pathFrom(path, entry.name));
    }
  }
  std::ignore = removeFile(path);
}

bool pathExists(const std::string& path) { return attributesOf(path).has_value(); }

bool isFolder(const std::string& path) {
  return (attributesOf(path).value_or(0) & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool isLink(const std::string& path) {
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(toNativePath(path).c_str(), &entry);
  return search != INVALID_HANDLE_VALUE && FindClose(search) != FALSE && isLinkEntry(entry);
}

// That is also in the capitals that the disk has, and with no short names.
std::string canonicalPath(const std::string& path) {
  const std::string whole = fromNativePath(toNativePath(path.empty() ? "." : path));
  if (const FileHandle file = peekAt(whole); file) {
    std::wstring resolved(GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0), L'\0');
    resolved.resize(
        GetFinalPathNameByHandleW(file.get(), resolved.data(), static_cast<DWORD>(resolved.size()), 0));
    return resolved.empty() ? whole : fromNativePath(resolved);
  }
  const std::string folder = folderOf(whole);
  const bool hasFolder = folder.size() < whole.size() &&
                         folder.find_first_not_of("/.") != std::string::npos && !whole.starts_with("//.") &&
                         (!whole.starts_with("//") || folder.find('/', 2) != std::string::npos);
  return hasFolder ? pathFrom(canonicalPath(folder), fileNameOf(whole)) : whole;
}

bool makeNewFolder(const std::string& path) {
  return CreateDirectoryW(toNativePath(path).c_str(), nullptr) != FALSE;
}

Result<void> makeFolders(const std::string& path) {
  if (isFolder(path)) return {};
  const std::string name = fileNameOf(path);
  if (const std::string why = name == "." || name == ".." ? "" : whyNotOnWindows(name); !why.empty())
    return failIn(path, {"Cannot make the folder: " + why + "."});
  if (const std::string folder = folderOf(path); !folder.empty() && folder.size() < path.size()) {
    if (auto made = makeFolders(folder); !made) return made;
  }
  if (isFolder(path) || makeNewFolder(path)) return {};
  return systemError(path, "make the folder");
}

Result<std::vector<FolderEntry>> entriesOf(const std::string& folder) {
  std::vector<FolderEntry> entries;
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(toNativePath(pathFrom(folder, "*")).c_str(), &entry);
  // The top of an empty drive has not even a "." in it.
  if (search == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND) return entries;
  if (search == INVALID_HANDLE_VALUE) return systemError(folder, "read the folder");
  do {
    const std::string name = fromWide(entry.cFileName);
    if (name != "." && name != "..")
      entries.push_back({name, (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0, isLinkEntry(entry)});
  } while (FindNextFileW(search, &entry) != FALSE);
  const DWORD error = GetLastError();
  FindClose(search);
  SetLastError(error);
  if (error != ERROR_NO_MORE_FILES) return systemError(folder, "read the folder");
  return entries;
}

}  // namespace parsmith
