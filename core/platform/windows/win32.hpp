#pragma once

#include <windows.h>

#include <functional>
#include <string>
#include <string_view>

#include "core/base/result.hpp"

namespace parsmith {

std::wstring toWide(std::string_view text);
std::string fromWide(std::wstring_view text);
// Absolute, and in the form that has no limit of 260 characters.
std::wstring toNativePath(const std::string& path);
std::string fromNativePath(std::wstring_view path);
// Where the running program is.
std::string programFolder();

// "Cannot save: No space left on device.", from the last error.
tl::unexpected<Error> systemError(const std::string& path, const char* doing);

// A virus scanner or a sync client holds a file for a moment after it changes. This tries for about a second
// while the last error says that may be why.
bool patiently(const std::function<bool()>& attempt);

// Owns the handle of a file.
class FileHandle {
 public:
  static constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

  FileHandle(const std::string& path, DWORD access, DWORD creation, DWORD sharing = kShareAll,
             DWORD flags = 0);
  FileHandle(const FileHandle&) = delete;
  FileHandle& operator=(const FileHandle&) = delete;
  ~FileHandle();

  // If not, the last error says why.
  explicit operator bool() const { return handle_ != INVALID_HANDLE_VALUE; }
  HANDLE get() const { return handle_; }

 private:
  HANDLE handle_;
};

}  // namespace parsmith
