#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/text_file.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {

// The undo step that takes in a change made outside.
inline constexpr const char* kReloadStep = "Reload";

// One open level: its history, as snapshots, and its file.
class Document {
 public:
  // A level that has no file yet.
  explicit Document(Level level);
  Document(Level level, std::string path, TextFile file);

  const Kind& kind() const { return *kind_; }
  // The draft while there is one.
  const Level& level() const { return draft_ ? *draft_ : committed(); }
  const Level& committed() const { return steps_[current_].level; }
  std::string title() const;

  // A drag shows as a draft, then becomes one step or none.
  void setDraft(std::optional<Level> draft) { draft_ = std::move(draft); }
  bool hasDraft() const { return draft_.has_value(); }
  // With `amend`, it replaces the last step if that has the same name, as typing does.
  void commit(const std::string& name, Level level, bool amend = false);

  bool canUndo() const { return current_ > 0; }
  bool canRedo() const { return current_ + 1 < steps_.size(); }
  std::string undoName() const { return canUndo() ? steps_[current_].name : ""; }
  std::string redoName() const { return canRedo() ? steps_[current_ + 1].name : ""; }
  void undo();
  void redo();

  // Empty if there is no file.
  const std::string& path() const { return path_; }
  // The level that is in the file or, without one, that the document began with.
  const Level& saved() const { return saved_; }
  const std::string& savedBytes() const { return savedBytes_; }
  bool hasUnsavedEdits() const { return onlyCopy_ || fileHasChanged_ || committed() != saved_; }
  // It counts as unsaved from the start, since it is nowhere else.
  void markAsOnlyCopy() { onlyCopy_ = true; }
  bool hasEditsBesidesPar() const;

  // Looks at the file. If something else has changed it, the level is read again as an undo step,
  // unless that would lose edits or cannot be done; then the level counts as unsaved. Returns whether it was.
  bool followFile();
  bool fileHasChanged() const { return fileHasChanged_; }
  // Why what the file now holds cannot be read as this level, or empty.
  const std::string& fileTrouble() const { return fileTrouble_; }
  // True once for each version of the file that could be read again, but for unsaved edits.
  bool takeNewOutsideChange() { return std::exchange(outsideChangeIsNew_, false); }
  // Reads the file again, as an undo step. Returns whether it could.
  bool reload();

  enum class Conflict : std::uint8_t { None, ChangedOutside, OtherFile };
  // What saving there would destroy.
  Conflict conflictAt(const std::string& path) const;
  // On failure nothing changes, here or on disk.
  Result<void> saveAs(const std::string& path, const Level& level);

 private:
  struct Step {
    std::string name;
    Level level;
  };
  struct Written {
    Level level;
    TextFile file;
  };

  // Fails unless they are a level of this kind.
  Result<Written> versionIn(const std::string& bytes) const;
  void noteInStepWithFile();

  KindPtr kind_;
  std::vector<Step> steps_;
  std::size_t current_ = 0;
  std::optional<Level> draft_;
  std::string path_;
  Level saved_;
  std::string savedBytes_;
  bool fileHasChanged_ = false;
  std::string fileTrouble_;
  bool onlyCopy_ = false;
  // A save would take those outside changes out of the file.
  int undoneReloads_ = 0;
  std::string outsideBytes_;
  bool outsideChangeIsNew_ = false;
  // The text as it was opened. A level that differs from it only in par is saved by patching it.
  std::optional<Written> original_;
};

}  // namespace parsmith::editor
