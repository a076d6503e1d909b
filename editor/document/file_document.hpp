#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/kind/game_source.hpp"
#include "editor/document/file_monitor.hpp"

namespace parsmith::editor {

// What a step did to some other file.
struct FileChange {
  std::string path;
  std::string before;
  std::string after;
};

// An open file, of levels or a pack: its history as snapshots, its bytes, and what other programs do to it.
class FileDocument {
 public:
  struct Step {
    std::string name;
    Contents contents;
    std::vector<FileChange> changes;
    // Of a game, while it is not the last step made. Its rules and levels would take far more memory.
    std::string text;
  };

  // A level that has no file yet.
  explicit FileDocument(Level level);
  explicit FileDocument(const GameSourcePtr& game);
  FileDocument(FileMonitor& monitor, const std::string& path, VersionPtr version);

  const Contents& contents() const { return steps_[current_].contents; }
  // With `amend`, it replaces the last step if that has the same name, as typing does.
  void commit(const std::string& name, Contents contents, bool amend = false,
              std::vector<FileChange> changes = {});
  bool canUndo() const { return current_ > 0; }
  bool canRedo() const { return current_ + 1 < steps_.size(); }
  int stepsDone() const { return static_cast<int>(current_); }
  int stepsUndone() const { return static_cast<int>(steps_.size() - current_) - 1; }
  std::string undoName() const { return canUndo() ? step(0).name : ""; }
  std::string redoName() const { return canRedo() ? step(1).name : ""; }
  bool wouldUndoOutsideChange() const;
  // So many steps on from the last one made. There must be one.
  const Step& step(int offset) const { return steps_.at(current_ + offset); }
  void undo();
  void redo();
  // Its levels of the kind with that id have these rules from now on, in all of the history.
  void useKind(const KindPtr& kind);

  // Empty if there is no file.
  // A copy, since saving replaces the original.
  std::string path() const { return watched_->path; }
  std::string suffix() const;
  // What is in the file or, without one, what the document began with.
  const Contents& saved() const { return saved_; }
  const std::string& savedBytes() const { return savedBytes_; }
  bool hasUnsavedEdits() const { return onlyCopy_ || fileHasChanged_ || contents() != saved_; }
  // It counts as unsaved from the start, since it is nowhere else.
  void markAsOnlyCopy() { onlyCopy_ = true; }

  // Takes in what the monitor has seen. If something else has changed the file, it is read again as an undo
  // step, unless that would lose edits or cannot be done; then it counts as unsaved. Returns whether it was.
  bool followFile();
  // Has the monitor look at once.
  void lookNow() const;
  bool fileHasChanged() const { return fileHasChanged_; }
  // Why what the file now holds cannot take the place of what it held.
  const std::optional<Error>& trouble() const { return trouble_; }
  bool isFileReadable() const { return !seen_ || seen_->bytes; }
  // True once for each version of the file that could be read again, but for unsaved edits.
  bool takeNewOutsideChange() { return std::exchange(outsideChangeIsNew_, false); }
  // Takes in the file as it was last seen, as an undo step. Returns whether it could.
  bool reload();

  enum class Conflict : std::uint8_t { None, ChangedOutside, OtherFile };
  // What saving there would destroy.
  Conflict conflictAt(const std::string& path) const;
  // On failure nothing changes, here or on disk.
  Result<void> saveAs(FileMonitor& monitor, const std::string& path, const Contents& contents);

 private:
  std::optional<Error> whyNotReloadable(const Source& source) const;
  void moveTo(std::size_t step);
  void noteInStepWithFile(Contents contents, std::string bytes);

  std::vector<Step> steps_;
  std::size_t current_ = 0;
  Contents saved_;
  std::string savedBytes_;
  // As it was opened or last read again. A save changes as little of this as it can.
  Source original_;
  FileMonitor* monitor_ = nullptr;
  WatchedPtr watched_ = std::make_shared<WatchedFile>();
  VersionPtr seen_;
  bool fileHasChanged_ = false;
  std::optional<Error> trouble_;
  bool onlyCopy_ = false;
  // A save would take those outside changes out of the file.
  int undoneReloads_ = 0;
  bool outsideChangeIsNew_ = false;
};

}  // namespace parsmith::editor
