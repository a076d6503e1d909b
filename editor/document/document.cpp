#include "editor/document/document.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"

namespace parsmith::editor {

LevelRef Document::ref() const { return {path(), game() ? std::min(id_, sizeOf(game()->levels())) : id_}; }

bool Document::exists() const { return game() || id_ <= sizeOf(file_->contents().levels); }

const Level& Document::levelIn(const Contents& contents) const {
  return contents.levels.at(std::min(id_, sizeOf(contents.levels)) - 1);
}

std::string Document::title() const {
  if (game()) {
    const std::string& title = kind().design()->title;
    // One that was broken from the start has only a stand-in's title.
    if (!title.empty() && !(game()->isBroken() && game()->entries().empty())) return title;
    return path().empty() ? "Untitled game" : fileNameOf(path());
  }
  std::string title = titleOf(level(), path());
  if (trimmed(level().name).empty() && file_->contents().levels.size() > 1)
    title += ", level " + std::to_string(id_);
  return title.empty() ? "Untitled " + lowerCase(kind().schema().title) : title;
}

Result<Contents> Document::contentsWith(Level level) const {
  if (game() && level != committed())
    return game()->edited(SetLevel{ref().id - 1, std::move(level)}).map(Contents::of);
  if (game()) return file_->contents();
  Contents contents = file_->contents();
  if (exists()) contents.levels[id_ - 1] = kind().editor().lettered(std::move(level));
  return contents;
}

void Document::commit(const std::string& name, Level level, bool amend) {
  draft_.reset();
  if (level != saved() && !isSamePuzzle(level, committed())) dropOrigin(level);
  auto contents = contentsWith(std::move(level));
  if (contents) file_->commit(name, std::move(*contents), amend);
  if (!contents) refusal_ = contents.error().message;
}

bool Document::editGame(const std::string& name, const GameEdit& edit, bool amend) {
  const auto edited = game()->edited(edit);
  if (edited) file_->commit(name, Contents::of(*edited), amend);
  if (!edited) refusal_ = edited.error().message;
  return edited.has_value();
}

bool Document::hasEditsBesidesPar() const {
  if (game()) return file_->contents() != file_->saved();
  Level level = committed();
  level.par = saved().par;
  return contentsWith(std::move(level)) != file_->saved();
}

}  // namespace parsmith::editor
