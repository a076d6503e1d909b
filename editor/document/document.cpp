#include "editor/document/document.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/source.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"

namespace parsmith::editor {

Document::Document(Level level) : kind_(level.kind), steps_{{"", level}}, saved_(std::move(level)) {}

Document::Document(Level level, std::string path, TextFile file) : Document(std::move(level)) {
  path_ = std::move(path);
  savedBytes_ = file.bytes();
  original_ = Written{saved_, std::move(file)};
}

std::string Document::title() const {
  const std::string title = titleOf(level(), path_);
  return title.empty() ? "Untitled " + lowerCase(kind_->schema().title) : title;
}

void Document::commit(const std::string& name, Level level, bool amend) {
  draft_.reset();
  if (level == committed()) return;
  if (level != saved_ && level.puzzle() != committed().puzzle()) dropOrigin(level);
  if (amend && !canRedo() && undoName() == name) --current_;
  steps_.resize(++current_);
  steps_.push_back({name, std::move(level)});
}

void Document::undo() {
  draft_.reset();
  if (undoName() == kReloadStep) ++undoneReloads_;
  if (canUndo()) --current_;
}

void Document::redo() {
  draft_.reset();
  if (redoName() == kReloadStep) undoneReloads_ = std::max(0, undoneReloads_ - 1);
  if (canRedo()) ++current_;
}

bool Document::hasEditsBesidesPar() const {
  Level level = committed();
  level.par = saved_.par;
  return level != saved_;
}

bool Document::followFile() {
  if (path_.empty()) return false;
  const auto bytes = readFile(path_);
  fileHasChanged_ = bytes != savedBytes_;
  fileTrouble_.clear();
  if (!fileHasChanged_) {
    outsideBytes_.clear();
    outsideChangeIsNew_ = false;
  }
  if (!fileHasChanged_ || !bytes) return false;
  const auto version = versionIn(*bytes);
  if (!version) fileTrouble_ = version.error().message;
  if (version && committed() == saved_) return reload();
  if (std::exchange(outsideBytes_, *bytes) != *bytes) outsideChangeIsNew_ = version.has_value();
  return false;
}

Result<Document::Written> Document::versionIn(const std::string& bytes) const {
  Source source = parseSource(path_, bytes);
  if (!source.errors.empty()) return fail(source.errors.front());
  if (!source.isLevelFile || source.boards.empty() || source.boards.front().level.kind != saved_.kind)
    return fail({"It is no longer a " + saved_.kind->id() + " level."});
  return Written{std::move(source.boards.front().level), std::move(source.file)};
}

void Document::noteInStepWithFile() {
  fileHasChanged_ = outsideChangeIsNew_ = onlyCopy_ = false;
  fileTrouble_.clear();
  undoneReloads_ = 0;
}

bool Document::reload() {
  const std::string bytes = readFile(path_).value_or("");
  auto version = versionIn(bytes);
  if (!version) return false;
  saved_ = version->level;
  savedBytes_ = bytes;
  original_ = std::move(*version);
  noteInStepWithFile();
  commit(kReloadStep, saved_);
  return true;
}

Document::Conflict Document::conflictAt(const std::string& path) const {
  if (!pathExists(path)) return Conflict::None;
  if (canonicalPath(path) != path_) return Conflict::OtherFile;
  return undoneReloads_ == 0 && readFile(path) == savedBytes_ ? Conflict::None : Conflict::ChangedOutside;
}

Result<void> Document::saveAs(const std::string& path, const Level& level) {
  TextFile file{writeLevel(level)};
  if (original_) {
    Level patched = original_->level;
    if (level.par) patched.par = level.par;
    if (patched == level) {
      file = original_->file;
      if (level.par) file.text = withPar(file.text, *level.par);
    }
  }
  std::string bytes = file.bytes();
  if (auto written = writeFile(path, bytes); !written) return written;
  path_ = canonicalPath(path);
  saved_ = level;
  savedBytes_ = std::move(bytes);
  noteInStepWithFile();
  return {};
}

}  // namespace parsmith::editor
