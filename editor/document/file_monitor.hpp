#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/formats/file_reader.hpp"
#include "core/jobs/feed.hpp"
#include "core/jobs/job.hpp"
#include "core/platform/files.hpp"
#include "core/platform/folder_watch.hpp"

namespace parsmith::editor {

// A file as it was at one moment.
struct FileVersion {
  FileStamp stamp{};
  // Nothing if it could not be read.
  std::optional<std::string> bytes;
  Source source;
};
using VersionPtr = std::shared_ptr<const FileVersion>;

FileVersion readVersion(const FileReader& reader, const std::string& path, const ReadOptions& options = {});

// A file that is kept up to date for as long as someone holds this.
struct WatchedFile {
  std::string path;
  // Null until it has been read. Whoever writes the file may set it.
  VersionPtr version;
  // It is read at every look, since a stamp can miss a change that follows another within milliseconds.
  bool thorough = false;
};
using WatchedPtr = std::shared_ptr<WatchedFile>;

// The one place where the editor reads files and notices changes to them, away from the window's thread.
class FileMonitor {
 public:
  FileMonitor(Scheduler& scheduler, FileReader reader) : scheduler_(&scheduler), reader_(std::move(reader)) {}

  const FileReader& reader() const { return reader_; }
  // All that is being loaded or watched is read again.
  void useReader(FileReader reader);

  // Calls `work(reader)` in the background, and `then` with its result in a later update, in the order asked.
  template <class Work, class Then>
  void load(Work work, Then then) {
    enqueue([work = std::move(work), then = std::move(then)](const FileReader& reader) -> Delivery {
      return [then, result = std::make_shared<decltype(work(reader))>(work(reader))] {
        then(std::move(*result));
      };
    });
  }

  WatchedPtr watch(WatchedFile file);
  // From now on, the scheduler's owner is woken when a watched file may have changed.
  void watchFolders();
  // The next update looks at the disk.
  void suspect() { nextLook_ = 0; }
  // Does not wait for that. It is for just before a step that could lose work.
  void lookNow(WatchedFile& file) const;

  // Call it every frame. It never waits.
  void update();
  bool isLoading() const { return !loads_.empty(); }
  bool busy() const { return isLoading() || look_.running() || nextLook_ == 0; }

 private:
  using Delivery = std::function<void()>;
  using Reading = std::function<Delivery(const FileReader&)>;

  struct Load {
    Reading reading;
    Job<Delivery> job;
  };

  struct Change {
    std::weak_ptr<WatchedFile> file;
    VersionPtr before;
    VersionPtr after;
  };

  void enqueue(Reading reading);
  void look();

  Scheduler* scheduler_;
  FileReader reader_;
  std::deque<Load> loads_;
  std::vector<std::weak_ptr<WatchedFile>> watched_;
  Feed<std::vector<Change>> look_;
  double nextLook_ = 0;
  std::optional<FolderWatch> folders_;
};

}  // namespace parsmith::editor
