#include "core/platform/folder_watch.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "core/base/text.hpp"

namespace parsmith {
namespace {

// An event with no name is about the folder itself, or says that some were missed.
bool concernsJson(std::string_view events) {
  while (events.size() >= sizeof(inotify_event)) {
    inotify_event event{};
    std::memcpy(&event, events.data(), sizeof event);
    const std::string_view padded = events.substr(sizeof event, event.len);
    if (padded.empty() || lowerCase(padded.substr(0, padded.find('\0'))).ends_with(".json")) return true;
    events.remove_prefix(sizeof event + padded.size());
  }
  return false;
}

}  // namespace

FolderWatch::FolderWatch(std::function<void()> wake)
    : events_(inotify_init1(IN_CLOEXEC)), stop_(eventfd(0, EFD_CLOEXEC)) {
  if (events_ && stop_) listener_ = std::thread([this, wake = std::move(wake)] { listen(wake); });
}

FolderWatch::~FolderWatch() {
  if (!listener_.joinable()) return;
  eventfd_write(stop_.get(), 1);
  listener_.join();
}

void FolderWatch::watch(const std::set<std::string>& folders) {
  constexpr std::uint32_t kEvents = IN_CLOSE_WRITE | IN_MOVE | IN_DELETE | IN_MOVE_SELF;
  std::set<int> wanted;
  // A folder that is watched already keeps its number.
  for (const std::string& folder : folders)
    wanted.insert(inotify_add_watch(events_.get(), folder.c_str(), kEvents));
  for (const int old : watches_) {
    if (!wanted.contains(old)) inotify_rm_watch(events_.get(), old);
  }
  watches_ = std::move(wanted);
}

void FolderWatch::listen(const std::function<void()>& wake) {
  std::array<pollfd, 2> sources{{{events_.get(), POLLIN, 0}, {stop_.get(), POLLIN, 0}}};
  std::array<char, 4096> buffer{};
  while (sources[1].revents == 0) {
    const int ready = poll(sources.data(), sources.size(), -1);
    if (ready < 0 && errno != EINTR) return;
    const ssize_t count =
        ready > 0 && sources[0].revents != 0 ? read(events_.get(), buffer.data(), buffer.size()) : 0;
    if (count > 0 && concernsJson({buffer.data(), static_cast<std::size_t>(count)}) &&
        !changed_.exchange(true))
      wake();
  }
}

}  // namespace parsmith
