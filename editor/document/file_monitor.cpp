#include "editor/document/file_monitor.hpp"

namespace parsmith::editor {
namespace {

constexpr double kSecondsBetweenLooks = 1;

// Null if the file is as it was.
VersionPtr newerVersion(const FileReader& reader, const WatchedFile& file) {
  const VersionPtr& known = file.version;
  if (known && stampOf(file.path) == known->stamp &&
      (!file.thorough || !known->bytes || readFile(file.path) == *known->bytes))
    return nullptr;
  return std::make_shared<const FileVersion>(readVersion(reader, file.path));
}

}  // namespace

FileVersion readVersion(const FileReader& reader, const std::string& path, const ReadOptions& options) {
  // The stamp comes first, so that a change during the read shows at the next look.
  const FileStamp stamp = stampOf(path);
  const auto bytes = readFile(path);
  if (!bytes) return {stamp, std::nullopt, {.path = path, .errors = {bytes.error()}}};
  return {stamp, *bytes, reader.parse(path, *bytes, options)};
}

void FileMonitor::useReader(FileReader reader) {
  reader_ = std::move(reader);
  for (Load& load : std::exchange(loads_, {})) enqueue(std::move(load.reading));
  look_ = {};
  for (const auto& weak : watched_) {
    if (const WatchedPtr file = weak.lock()) file->version.reset();
  }
  suspect();
}

void FileMonitor::enqueue(Reading reading) {
  Job<Delivery> job(*scheduler_, [reading, reader = reader_](Control& /*control*/, const auto& /*post*/) {
    return reading(reader);
  });
  loads_.push_back({std::move(reading), std::move(job)});
}

WatchedPtr FileMonitor::watch(WatchedFile file) {
  auto shared = std::make_shared<WatchedFile>(std::move(file));
  watched_.push_back(shared);
  suspect();
  return shared;
}

void FileMonitor::watchFolders() {
  folders_.emplace([scheduler = scheduler_] { scheduler->wake(); });
}

void FileMonitor::lookNow(WatchedFile& file) const {
  if (VersionPtr version = newerVersion(reader_, file)) file.version = std::move(version);
}

// Frames come only with input or news, so an editor that is left alone does not poll the disk.
void FileMonitor::update() {
  while (!loads_.empty()) {
    const auto deliver = loads_.front().job.take();
    if (!deliver) break;
    loads_.pop_front();
    (*deliver)();
  }
  if (look_.running() && nextLook_ != 0) nextLook_ = now() + kSecondsBetweenLooks;
  for (const std::vector<Change>& changes : look_.take()) {
    for (const Change& change : changes) {
      // What was read before the editor's own save is older than what is known.
      if (const WatchedPtr file = change.file.lock(); file && file->version == change.before)
        file->version = change.after;
    }
  }
  if (folders_ && folders_->takeChange()) suspect();
  if (now() >= nextLook_ && !look_.running()) look();
}

void FileMonitor::look() {
  nextLook_ = now() + kSecondsBetweenLooks;
  std::erase_if(watched_, [](const auto& weak) { return weak.expired(); });
  std::vector<std::pair<std::weak_ptr<WatchedFile>, WatchedFile>> files;
  std::vector<std::string_view> paths;
  for (const auto& weak : watched_) {
    const WatchedPtr file = weak.lock();  // Only this thread holds them, so none can go meanwhile.
    files.emplace_back(weak, *file);
    paths.emplace_back(file->path);
  }
  if (folders_) folders_->watch(paths);
  if (files.empty()) return;
  // A large pack arrives in parts, so that its first pictures come at once.
  constexpr std::size_t kMostAtOnce = 256;
  look_ = {*scheduler_, Priority::Foreground, 1,
           [reader = reader_, files = std::move(files), next = std::size_t{0}](Control& control) mutable {
             std::vector<Change> changes;
             while (next < files.size() && changes.size() < kMostAtOnce && !control.stop) {
               const auto& [weak, file] = files[next++];
               if (VersionPtr version = newerVersion(reader, file))
                 changes.push_back({weak, file.version, version});
             }
             return changes.empty() ? std::nullopt : std::optional(std::move(changes));
           }};
}

}  // namespace parsmith::editor
