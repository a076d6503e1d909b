#include "editor/document/document.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {

bool Document::exists() const { return id_ <= sizeOf(file_->contents().levels); }

const Level& Document::levelIn(const Contents& contents) const {
  return contents.levels.at(std::min(id_, sizeOf(contents.levels)) - 1);
}

std::string Document::title() const {
  std::string title = titleOf(level(), path());
  if (trimmed(level().name).empty() && file_->contents().levels.size() > 1)
    title += ", level " + std::to_string(id_);
  return title.empty() ? "Untitled " + lowerCase(kind().schema().title) : title;
}

Contents Document::contentsWith(Level level) const {
  Contents contents = file_->contents();
  if (exists()) contents.levels[id_ - 1] = std::move(level);
  return contents;
}

void Document::commit(const std::string& name, Level level, bool amend) {
  draft_.reset();
  if (level != saved() && !isSamePuzzle(level, committed())) dropOrigin(level);
  file_->commit(name, contentsWith(std::move(level)), amend);
}

bool Document::hasEditsBesidesPar() const {
  Level level = committed();
  level.par = saved().par;
  return contentsWith(std::move(level)) != file_->saved();
}

}  // namespace parsmith::editor
