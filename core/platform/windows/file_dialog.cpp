#include "core/platform/file_dialog.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "core/platform/files.hpp"
#include "core/platform/system.hpp"
#include "core/platform/windows/win32.hpp"

// These need windows.h first.
#include <commdlg.h>
#include <objbase.h>

namespace parsmith {
namespace {

std::wstring filterFor(const std::vector<std::string>& endings) {
  using namespace std::string_literals;
  std::wstring patterns;
  for (const std::string& ending : endings) patterns += (patterns.empty() ? L"*" : L";*") + toWide(ending);
  return patterns + L'\0' + patterns + L"\0All files\0*.*\0"s;
}

// One path, or else a folder and then the names in it. Each ends in a null, and the last in two.
std::vector<std::string> pathsIn(const wchar_t* chosen, bool mayBeSeveral) {
  const std::string first = fromNativePath(chosen);
  std::vector<std::string> paths;
  for (const wchar_t* name = chosen + wcslen(chosen) + 1; mayBeSeveral && *name != 0;
       name += wcslen(name) + 1)
    paths.push_back(pathFrom(first, fromNativePath(name)));
  return paths.empty() ? std::vector{first} : paths;
}

BOOL CALLBACK closeWindow(HWND window, LPARAM /*unused*/) { return PostMessageW(window, WM_CLOSE, 0, 0); }

}  // namespace

FileAnswer askDesktopForFiles(const FileRequest& request, const std::atomic<bool>& stop) {
  if (environment("PARSMITH_DIALOG") == "builtin") return {};
  std::wstring chosen = toWide(request.name);
  // Room for some thousands of names.
  chosen.resize(std::size_t{1} << 18U);
  std::wstring folder = toWide(request.folder);
  std::ranges::replace(folder, L'/', L'\\');
  const std::wstring title = toWide(request.title);
  const std::wstring filter = filterFor(request.endings);
  // It has no owner, which would be disabled, so the editor's Cancel works whatever becomes of the dialog.
  OPENFILENAMEW dialog{.lStructSize = sizeof dialog,

                       .lpstrFilter = filter.c_str(),
                       .lpstrFile = chosen.data(),
                       .nMaxFile = static_cast<DWORD>(chosen.size()),
                       .lpstrInitialDir = folder.c_str(),
                       .lpstrTitle = title.c_str()};
  dialog.Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                 (request.saving ? OFN_OVERWRITEPROMPT : OFN_ALLOWMULTISELECT | OFN_FILEMUSTEXIST);

  const std::jthread canceller([&stop, asker = GetCurrentThreadId()](const std::stop_token& isAnswered) {
    for (; !isAnswered.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
      if (stop) EnumThreadWindows(asker, closeWindow, 0);
    }
  });
  const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
  const bool isChosen = (request.saving ? GetSaveFileNameW : GetOpenFileNameW)(&dialog) != FALSE;
  const bool hasFailed = !isChosen && CommDlgExtendedError() != 0;
  if (SUCCEEDED(com)) CoUninitialize();
  if (hasFailed) return {};
  if (!isChosen || stop) return {FileAnswer::Status::Cancelled};
  return {FileAnswer::Status::Chosen, pathsIn(chosen.c_str(), !request.saving)};
}

}  // namespace parsmith
