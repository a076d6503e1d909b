#include "core/platform/folder_listener.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <mutex>
#include <set>
#include <thread>

#include "core/platform/files.hpp"
#include "core/platform/linux/descriptor.hpp"

namespace parsmith {
namespace {

std::size_t hashOfName(std::string_view name) { return std::hash<std::string_view>()(name); }

// A folder that is gone may come back, which shows in the nearest one that is not.
int addWatch(int events, std::string folder) {
  constexpr std::uint32_t kEvents = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_MOVE_SELF;
  while (!folder.empty() && !pathExists(folder)) folder = folderOf(folder);
  return inotify_add_watch(events, folder.empty() ? "." : folder.c_str(), kEvents);
}

class Listener final : public FolderListener {
 public:
  explicit Listener(std::function<void()> notify);
  ~Listener() override;
  void watch(const std::vector<std::string_view>& files) override;

 private:
  void listen(const std::function<void()>& notify);
  bool matter(std::string_view events);

  Descriptor events_;
  Descriptor stop_;
  std::set<int> watches_;
  std::mutex mutex_;
  // The hashes of the files' names, sorted.
  std::vector<std::size_t> names_;
  std::thread thread_;
};

Listener::Listener(std::function<void()> notify)
    : events_(inotify_init1(IN_CLOEXEC)), stop_(eventfd(0, EFD_CLOEXEC)) {
  if (events_ && stop_) thread_ = std::thread([this, notify = std::move(notify)] { listen(notify); });
}

Listener::~Listener() {
  if (!thread_.joinable()) return;
  eventfd_write(stop_.get(), 1);
  thread_.join();
}

void Listener::watch(const std::vector<std::string_view>& files) {
  std::set<std::string_view> folders;
  std::vector<std::size_t> names;
  for (const std::string_view file : files) {
    const std::size_t start = file.rfind('/') + 1;
    folders.insert(file.substr(0, start));
    names.push_back(hashOfName(file.substr(start)));
  }
  std::ranges::sort(names);
  {
    const std::scoped_lock lock(mutex_);
    names_ = std::move(names);
  }
  std::set<int> wanted;
  // A folder that is watched already keeps its number.
  for (const std::string_view folder : folders) wanted.insert(addWatch(events_.get(), std::string(folder)));
  for (const int old : watches_) {
    if (!wanted.contains(old)) inotify_rm_watch(events_.get(), old);
  }
  watches_ = std::move(wanted);
}

// An event with no name is about the folder itself, or says that some were missed. A file that has only just
// been made is still empty.
bool Listener::matter(std::string_view events) {
  const std::scoped_lock lock(mutex_);
  while (events.size() >= sizeof(inotify_event)) {
    inotify_event event{};
    std::memcpy(&event, events.data(), sizeof event);
    const std::string_view padded = events.substr(sizeof event, event.len);
    const bool isOurs = (event.mask & IN_CREATE) == 0 &&
                        std::ranges::binary_search(names_, hashOfName(padded.substr(0, padded.find('\0'))));
    if (padded.empty() || (event.mask & IN_ISDIR) != 0 || isOurs) return true;
    events.remove_prefix(sizeof event + padded.size());
  }
  return false;
}

void Listener::listen(const std::function<void()>& notify) {
  std::array<pollfd, 2> sources{{{events_.get(), POLLIN, 0}, {stop_.get(), POLLIN, 0}}};
  std::array<char, 4096> buffer{};
  while (sources[1].revents == 0) {
    const int ready = poll(sources.data(), sources.size(), -1);
    if (ready < 0 && errno != EINTR) return;
    const ssize_t count =
        ready > 0 && sources[0].revents != 0 ? read(events_.get(), buffer.data(), buffer.size()) : 0;
    if (count > 0 && matter({buffer.data(), static_cast<std::size_t>(count)})) notify();
  }
}

}  // namespace

std::unique_ptr<FolderListener> makeFolderListener(std::function<void()> notify) {
  return std::make_unique<Listener>(std::move(notify));
}

}  // namespace parsmith
