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
  Document(std::shared_ptr<FileDocument> file, int id) : file_(std::move(file)), id_(id) {}

  FileDocument& file() const { return *file_; }
  // Another level of the same file.
  Document sibling(int id) const { return {file_, id}; }
  LevelRef ref() const { return {path(), id_}; }
  // A file that is read again may have fewer levels.
  bool exists() const;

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
  Contents contentsWith(Level level) const;

  // Empty if there is no file.
  std::string path() const { return file_->path(); }
  // The level that is in the file or, without one, that the document began with.
  const Level& saved() const { return levelIn(file_->saved()); }
  // These two take in the file's other levels.
  bool hasUnsavedEdits() const { return file_->hasUnsavedEdits(); }
  bool hasEditsBesidesPar() const;

 private:
  const Level& levelIn(const Contents& contents) const;

  std::shared_ptr<FileDocument> file_;
  int id_ = 1;
  std::optional<Level> draft_;
};

}  // namespace parsmith::editor
