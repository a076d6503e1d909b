#include "core/platform/windows/win32.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>

#include "core/platform/files.hpp"

namespace parsmith {
namespace {

constexpr std::wstring_view kLongForm = LR"(\\?\)";
constexpr std::wstring_view kLongNetworkForm = LR"(\\?\UNC\)";
constexpr DWORD kLongestPath = 32768;

bool isHeldByAnother(DWORD error) {
  return error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION ||
         error == ERROR_USER_MAPPED_FILE || error == ERROR_UNABLE_TO_REMOVE_REPLACED;
}

}  // namespace

std::wstring toWide(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                                  static_cast<int>(wide.size())));
  return wide;
}

std::string fromWide(std::wstring_view text) {
  std::string narrow(3 * text.size(), '\0');
  narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), narrow.data(),
                                    static_cast<int>(narrow.size()), nullptr, nullptr));
  return narrow;
}

std::wstring toNativePath(const std::string& path) {
  const std::wstring given = toWide(path);
  std::wstring full(GetFullPathNameW(given.c_str(), 0, nullptr, nullptr), L'\0');
  if (full.empty()) return full;
  full.resize(GetFullPathNameW(given.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
  if (full.starts_with(kLongForm) || full.starts_with(LR"(\\.\)")) return full;
  return full.starts_with(LR"(\\)") ? std::wstring(kLongNetworkForm) + full.substr(2)
                                    : std::wstring(kLongForm) + full;
}

std::string fromNativePath(std::wstring_view path) {
  std::string text = path.starts_with(kLongNetworkForm)
                         ? "//" + fromWide(path.substr(kLongNetworkForm.size()))
                         : fromWide(path.substr(path.starts_with(kLongForm) ? kLongForm.size() : 0));
  std::ranges::replace(text, '\\', '/');
  return text;
}

std::string programFolder() {
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return folderOf(fromNativePath(path));
}

tl::unexpected<Error> systemError(const std::string& path, const char* doing) {
  const DWORD error = GetLastError();
  const std::string cause =
      isHeldByAnother(error)
          ? "another program is using the file"
          : std::system_category().default_error_condition(static_cast<int>(error)).message();
  return failIn(path, {fmt::format("Cannot {}: {}.", doing, cause)});
}

bool patiently(const std::function<bool()>& attempt) {
  for (DWORD pause = 5; !attempt(); pause *= 2) {
    // A file that is open is also refused as "access denied", when something is moved onto it.
    const DWORD error = GetLastError();
    if (pause > 640 || (!isHeldByAnother(error) && error != ERROR_ACCESS_DENIED)) return false;
    Sleep(pause);
  }
  return true;
}

FileHandle::FileHandle(const std::string& path, DWORD access, DWORD creation, DWORD sharing, DWORD flags) {
  const std::wstring native = toNativePath(path);
  patiently([&] {
    handle_ = CreateFileW(native.c_str(), access, sharing, nullptr, creation, flags, nullptr);
    // A file that is held on purpose, or that is not ours to open, will be no different in a second.
    return handle_ != INVALID_HANDLE_VALUE || sharing == 0 || GetLastError() == ERROR_ACCESS_DENIED;
  });
}

FileHandle::~FileHandle() {
  const DWORD error = GetLastError();
  if (*this) CloseHandle(handle_);
  SetLastError(error);
}

}  // namespace parsmith
