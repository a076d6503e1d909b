#include <fmt/core.h>

#include <atomic>
#include <mutex>
#include <set>

#include "core/platform/files.hpp"
#include "core/platform/staging.hpp"
#include "core/platform/windows/win32.hpp"

namespace parsmith {
namespace {

constexpr std::string_view kTemporaryStart = ".parsmith-";
constexpr std::string_view kTemporaryEnding = ".tmp";

// If it fails, the last error says why, and no file of its making is left.
bool createWith(const std::string& path, std::string_view bytes) {
  const FileHandle file(path, GENERIC_WRITE, CREATE_NEW);
  if (!file) return false;
  DWORD written = 0;
  if (WriteFile(file.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != FALSE &&
      FlushFileBuffers(file.get()) != FALSE)
    return true;
  const DWORD error = GetLastError();
  DeleteFileW(toNativePath(path).c_str());
  SetLastError(error);
  return false;
}

Result<void> checkName(const std::string& path) {
  const std::string why = whyNotOnWindows(fileNameOf(path));
  if (!why.empty()) return failIn(path, {"Cannot save: " + why + "."});
  return {};
}

// No save takes an hour, so a temporary file of that age was left by a program that was killed.
void removeAbandoned(const std::string& folder) {
  static std::mutex mutex;
  static std::set<std::string> seen;
  if (const std::scoped_lock lock(mutex); !seen.insert(folder).second) return;
  constexpr std::int64_t kHour = 3600LL * 10'000'000;
  FILETIME time{};
  GetSystemTimeAsFileTime(&time);
  const std::int64_t hourAgo = (std::int64_t{time.dwHighDateTime} << 32) + time.dwLowDateTime - kHour;
  for (const FolderEntry& entry : entriesOf(folder).value_or(std::vector<FolderEntry>())) {
    if (!entry.name.starts_with(kTemporaryStart) || !entry.name.ends_with(kTemporaryEnding)) continue;
    if (const std::string path = pathFrom(folder, entry.name); stampOf(path)[2] < hourAgo)
      DeleteFileW(toNativePath(path).c_str());
  }
}

class WindowsStaging final : public Staging {
 public:
  ~WindowsStaging() override {
    for (const Staged& left : staged_) std::ignore = removeFile(left.temporary);
  }

  Result<void> add(const std::string& path, std::string_view bytes) override {
    if (auto named = checkName(path); !named) return named;
    const std::string target = canonicalPath(path);
    if (isFolder(target)) return failIn(path, {"Cannot save: that is not an ordinary file."});
    if (const DWORD old = GetFileAttributesW(toNativePath(target).c_str());
        old != INVALID_FILE_ATTRIBUTES && (old & FILE_ATTRIBUTE_READONLY) != 0)
      return failIn(path, {"Cannot save: the file is read-only."});
    std::wstring folded = toWide(target);
    CharUpperW(folded.data());
    if (!targets_.insert(folded).second)
      return failIn(path, {"Cannot save: another of the files has the same name, but for its capitals."});
    const std::string folder = folderOf(target);
    removeAbandoned(folder);
    static std::atomic<int> serial = 0;
    while (true) {
      const std::string temporary = pathFrom(
          folder,
          fmt::format("{}{}-{}{}", kTemporaryStart, GetCurrentProcessId(), serial++, kTemporaryEnding));
      if (createWith(temporary, bytes)) {
        staged_.push_back({path, target, temporary});
        return {};
      }
      if (GetLastError() != ERROR_FILE_EXISTS) return systemError(path, "save in that folder");
    }
  }

  // ReplaceFile keeps the old file's permissions and attributes. It may fail with the old file already gone,
  // and the new one is then moved there.
  Result<void> placeNext() override {
    const Staged next = staged_.back();
    const std::wstring target = toNativePath(next.target);
    const std::wstring temporary = toNativePath(next.temporary);
    const bool wasThere = pathExists(next.target);
    const bool isPlaced = patiently([&] {
      // On a file that is held, ReplaceFile would leave a temporary file of its own at each try.
      if (pathExists(next.target) && !FileHandle(next.target, DELETE, OPEN_EXISTING)) return false;

      return (pathExists(next.target) ? ReplaceFileW(target.c_str(), temporary.c_str(), nullptr,
                                                     REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr, nullptr)
                                      : FALSE) != FALSE ||
             MoveFileExW(temporary.c_str(), target.c_str(),
                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE;
    });
    if (isPlaced) {
      staged_.pop_back();
      return {};
    }
    // It is neither read-only nor in a folder that is closed to us, since the temporary file could be made.
    if (GetLastError() == ERROR_ACCESS_DENIED) SetLastError(ERROR_SHARING_VIOLATION);
    auto error = systemError(next.path, "save");
    if (wasThere && !pathExists(next.target)) {
      error.value().message += fmt::format(" What was to be saved is in {}.", next.temporary);
      staged_.pop_back();
    }
    return error;
  }

 private:
  struct Staged {
    std::string path;
    std::string target;
    std::string temporary;
  };
  std::vector<Staged> staged_;
  std::set<std::wstring> targets_;
};

}  // namespace

std::unique_ptr<Staging> beginStaging() { return std::make_unique<WindowsStaging>(); }

// Only an administrator may flush a whole disk, so each file is flushed.
Result<void> createFiles(const std::string& folder, const std::vector<NewFile>& files) {
  for (std::size_t made = 0; made < files.size(); ++made) {
    const std::string path = pathFrom(folder, files[made].name);
    Result<void> done = checkName(path);
    if (done && !createWith(path, files[made].bytes)) done = systemError(folder, "save in that folder");
    if (done) continue;
    while (made > 0) std::ignore = removeFile(pathFrom(folder, files[--made].name));
    return done;
  }
  return {};
}

}  // namespace parsmith
