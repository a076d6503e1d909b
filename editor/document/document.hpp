#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "core/kind/kind.hpp"
#include "editor/document/file_document.hpp"

namespace parsmith::editor {

// One level of an open file. The file's other levels share its history, and are saved with it.
class Document {
 public:
  // A level that has no file yet.
  explicit Document(Level level) : file_(std::make_shared<FileDocument>(std::move(level))) {}
  explicit Document(const GameSourcePtr& game) : file_(std::make_shared<FileDocument>(game)) {}
  Document(std::shared_ptr<FileDocument> file, int id) : file_(std::move(file)), id_(id) {}

  FileDocument& file() const { return *file_; }
  // Another level of the same file.
  Document sibling(int id) const { return {file_, id}; }
  LevelRef ref() const;
  // A file that is read again may have fewer levels.
  bool exists() const;

  // Null unless the file is a designer's own game. One document then goes from level to level.
  const GameSourcePtr& game() const { return file_->contents().game; }
  int id() const { return id_; }
  void goTo(int id) { id_ = id; }
  // Returns whether it could be made.
  bool editGame(const std::string& name, const GameEdit& edit, bool amend = false);
  // Why the last edit that could not be made was not, once.
  std::optional<std::string> takeRefusal() { return std::exchange(refusal_, std::nullopt); }

  const Kind& kind() const { return *committed().kind; }
  // The draft while there is one.
  const Level& level() const { return draft_ ? *draft_ : committed(); }
  const Level& committed() const { return levelIn(file_->contents()); }
  std::string title() const;

  // A drag shows as a draft, then becomes one step or none.
  void setDraft(std::optional<Level> draft) { draft_ = std::move(draft); }
  bool hasDraft() const { return draft_.has_value(); }
  // With `amend`, it replaces the last step if that has the same name, as typing does.
  void commit(const std::string& name, Level level, bool amend = false);
  // The whole file, with this in place of the level.
  Result<Contents> contentsWith(Level level) const;

  // Empty if there is no file.
  std::string path() const { return file_->path(); }
  // The level that is in the file or, without one, that the document began with.
  // A game's levels change places, so there it is the level as the text now has it.
  const Level& saved() const { return game() ? committed() : levelIn(file_->saved()); }
  // These two take in the file's other levels.
  bool hasUnsavedEdits() const { return file_->hasUnsavedEdits(); }
  bool hasEditsBesidesPar() const;

 private:
  const Level& levelIn(const Contents& contents) const;

  std::shared_ptr<FileDocument> file_;
  int id_ = 1;
  std::optional<Level> draft_;
  std::optional<std::string> refusal_;
};

}  // namespace parsmith::editor
