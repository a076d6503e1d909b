#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/jobs/job.hpp"
#include "core/platform/folder_claim.hpp"
#include "editor/batch/batch.hpp"
#include "editor/document/document.hpp"
#include "editor/tools/tracing.hpp"

namespace parsmith::editor {

// Copies of unsaved work, for after a kill. Each running editor has a folder of its own under one root.
class Journal {
 public:
  struct Entry {
    Level level;
    // Its file, and what that held when it was last read or saved. Both are empty for an untitled level.
    LevelRef ref;
    std::string savedBytes;
    std::optional<Tracing> tracing;
    // The whole of a designer's own game, of which the level is the one in view.
    GameSourcePtr game;
    friend bool operator==(const Entry&, const Entry&) = default;
  };
  // By a number for its file and then the level's id. That number is a tab's, or below 0 if there is none.
  using Key = std::pair<int, int>;
  using Entries = std::map<Key, Entry>;
  struct Work {
    Entries entries;
    std::shared_ptr<const Batch::PastedRows> pasted;
    friend bool operator==(const Work&, const Work&) = default;
  };

  // It takes over the folders of editors that are gone.
  Journal(Scheduler& scheduler, const FileReader& reader, std::string root);

  // What those had not saved.
  const std::vector<Entry>& leftBehind() const { return leftBehind_; }
  const std::vector<Source>& leftPastes() const { return leftPastes_; }
  void discardLeftBehind();

  // Call it every frame. It writes in the background, and returns an error once for each run of failures.
  std::optional<Error> keep(Work work);
  // Waits until it is on disk.
  Result<void> keepNow(const Work& work);
  // All that `keep` was last given is on disk.
  bool isUpToDate() const { return !job_.running() && !failing_; }
  // After a failure: when `keep` will try again, which is later each time.
  std::optional<double> retryAt() const {
    return failing_ && !job_.running() ? std::optional(retryAt_) : std::nullopt;
  }

 private:
  struct Writer;

  Scheduler* scheduler_;
  std::vector<FolderClaim> abandoned_;
  std::vector<Entry> leftBehind_;
  std::vector<Source> leftPastes_;
  Names leftFiles_;
  Names foldersOfPastes_;
  std::shared_ptr<Writer> writer_;
  Work handedOver_;
  int serial_ = 0;
  bool failing_ = false;
  double retryAt_ = 0;
  double patience_ = 0;
  Job<Result<void>> job_;
};

inline constexpr const char* kRestoreStep = "Restore unsaved work";

// With the entry as an unsaved edit. A change to its file since is still noticed before a save.
Document documentOf(FileMonitor& monitor, const Journal::Entry& entry);

}  // namespace parsmith::editor
