#include "core/platform/folder_listener.hpp"

#include <atomic>
#include <map>
#include <set>

#include "core/platform/files.hpp"
#include "core/platform/windows/win32.hpp"

namespace parsmith {
namespace {

// Windows has no event for a finished write. So a change is told once its folder has been quiet for a moment.
class Listener final : public FolderListener {
 public:
  explicit Listener(std::function<void()> notify)
      : notify_(std::move(notify)),
        quiet_(CreateThreadpoolTimer(
            [](PTP_CALLBACK_INSTANCE, void* own, PTP_TIMER) { static_cast<Listener*>(own)->notify_(); }, this,
            nullptr)) {}

  ~Listener() override {
    folders_.clear();
    if (quiet_ == nullptr) return;
    SetThreadpoolTimer(quiet_, nullptr, 0, 0);
    WaitForThreadpoolTimerCallbacks(quiet_, TRUE);
    CloseThreadpoolTimer(quiet_);
  }

  void watch(const std::vector<std::string_view>& files) override {
    std::set<std::string_view> named;
    for (const std::string_view file : files) named.insert(file.substr(0, file.find_last_of("/\\") + 1));
    std::set<std::string> wanted;
    for (const std::string_view name : named) {
      // A folder that is gone may come back, which shows in the nearest one that is not.
      std::string folder = canonicalPath(std::string(name));
      while (!isFolder(folder) && folderOf(folder).size() < folder.size()) folder = folderOf(folder);
      wanted.insert(folder);
    }
    std::erase_if(folders_, [&](const auto& entry) { return !wanted.contains(entry.first); });
    for (const std::string& folder : quiet_ != nullptr ? wanted : std::set<std::string>())
      folders_.try_emplace(folder, folder, quiet_);
  }

 private:
  class Folder {
   public:
    Folder(const std::string& path, PTP_TIMER quiet)
        : quiet_(quiet),
          change_(FindFirstChangeNotificationW(toNativePath(path).c_str(), FALSE,
                                               FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                                                   FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_SIZE)) {
      if (change_ == INVALID_HANDLE_VALUE) return;
      wait_ = CreateThreadpoolWait([](PTP_CALLBACK_INSTANCE, void* own, PTP_WAIT,
                                      TP_WAIT_RESULT) { static_cast<Folder*>(own)->onChange(); },
                                   this, nullptr);
      if (wait_ != nullptr) SetThreadpoolWait(wait_, change_, nullptr);
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    ~Folder() {
      isClosing_ = true;
      if (wait_ != nullptr) {
        // A callback that is running may still wait once more, so it is let finish first.
        WaitForThreadpoolWaitCallbacks(wait_, TRUE);
        SetThreadpoolWait(wait_, nullptr, nullptr);
        WaitForThreadpoolWaitCallbacks(wait_, TRUE);
        CloseThreadpoolWait(wait_);
      }
      if (change_ != INVALID_HANDLE_VALUE) FindCloseChangeNotification(change_);
    }

   private:
    void onChange() {
      // A tenth of a second from now.
      FILETIME due{static_cast<DWORD>(-1'000'000), ~DWORD{0}};
      SetThreadpoolTimer(quiet_, &due, 0, 0);
      if (!isClosing_ && FindNextChangeNotification(change_) != FALSE)
        SetThreadpoolWait(wait_, change_, nullptr);
    }

    PTP_TIMER quiet_;
    HANDLE change_;
    PTP_WAIT wait_ = nullptr;
    std::atomic<bool> isClosing_ = false;
  };

  std::function<void()> notify_;
  PTP_TIMER quiet_;
  std::map<std::string, Folder> folders_;
};

}  // namespace

std::unique_ptr<FolderListener> makeFolderListener(std::function<void()> notify) {
  return std::make_unique<Listener>(std::move(notify));
}

}  // namespace parsmith
