#include "core/platform/system.hpp"

#include <algorithm>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>

#include "core/platform/alert.hpp"
#include "core/platform/files.hpp"
#include "core/platform/shared_library.hpp"
#include "core/platform/windows/win32.hpp"

namespace parsmith {
namespace {

HANDLE handleOf(std::FILE* stream) {
  return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

std::string folderNamedBy(const char* variable, const std::string& otherwise) {
  const std::string folder = environment(variable);
  return folder.empty() ? otherwise : fromNativePath(toWide(folder));
}

}  // namespace

// What is printed is the same bytes as on any other system.
void prepareProcess() {
  static const UINT kFormerCodePage = GetConsoleOutputCP();
  // The console belongs to the shell, which must get it back as it was.
  if (SetConsoleOutputCP(CP_UTF8) != FALSE) std::atexit([] { SetConsoleOutputCP(kFormerCodePage); });
  for (std::FILE* stream : {stdout, stderr}) {
    if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
    if (DWORD mode = 0; GetConsoleMode(handleOf(stream), &mode) != FALSE)
      SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

std::string environment(const char* name) {
  const std::wstring key = toWide(name);
  std::wstring value(GetEnvironmentVariableW(key.c_str(), nullptr, 0), L'\0');
  value.resize(GetEnvironmentVariableW(key.c_str(), value.data(), static_cast<DWORD>(value.size())));
  return fromWide(value);
}

std::string homeFolder() { return folderNamedBy("USERPROFILE", "C:/"); }

std::string settingsFolder() { return pathFrom(folderNamedBy("APPDATA", homeFolder()), "Parsmith"); }

std::size_t physicalMemory() {
  MEMORYSTATUSEX status{.dwLength = sizeof status};
  GlobalMemoryStatusEx(&status);
  return status.ullTotalPhys;
}

bool isTerminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handleOf(stream), &mode) != FALSE;
}

std::string findFont(const std::string& fileName) {
  const std::string path = pathFrom(programFolder(), "fonts/" + fileName);
  return pathExists(path) ? path : "";
}

// The libraries come with the program, so there is only one version. What each needs is in the same folder.
void* findInLibrary(const char* library, int /*version*/, const char* function) {
  std::wstring path = toWide(pathFrom(programFolder(), std::string("lib/") + library + ".dll"));
  std::ranges::replace(path, L'/', L'\\');
  HMODULE module = LoadLibraryExW(path.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
  return module != nullptr ? reinterpret_cast<void*>(GetProcAddress(module, function)) : nullptr;
}

void alertDesktop(const std::string& message) {
  if (environment("PARSMITH_DIALOG") != "builtin")
    MessageBoxW(nullptr, toWide(message).c_str(), L"Parsmith", MB_OK | MB_ICONERROR);
}

}  // namespace parsmith
