#include "editor/document/file_document.hpp"

#include <algorithm>

#include "core/formats/format.hpp"
#include "core/formats/script_format.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {
namespace {

// The undo step that takes in a change made outside.
constexpr const char* kReloadStep = "Reload";

}  // namespace

FileDocument::FileDocument(Level level)
    : steps_{{"", {{level}}}}, saved_{{std::move(level)}}, original_{.format = levelFormat()} {}

FileDocument::FileDocument(const GameSourcePtr& game)
    : steps_{{"", Contents::of(game)}}, saved_(contents()), original_{.format = scriptFormat()} {}

FileDocument::FileDocument(FileMonitor& monitor, const std::string& path, VersionPtr version)
    : steps_{{"", version->source.contents()}},
      saved_(contents()),
      savedBytes_(version->bytes.value_or("")),
      original_(version->source),
      monitor_(&monitor),
      watched_(monitor.watch({path, version, true})),
      seen_(std::move(version)) {}

void FileDocument::commit(const std::string& name, Contents contents, bool amend,
                          std::vector<FileChange> changes) {
  if (contents == this->contents() && changes.empty()) return;
  if (const GameSourcePtr game = this->contents().game)
    steps_[current_] = {steps_[current_].name, {}, {}, game->text()};
  if (amend && !canRedo() && undoName() == name) --current_;
  steps_.resize(++current_);
  steps_.push_back({name, std::move(contents), std::move(changes)});
}

bool FileDocument::wouldUndoOutsideChange() const { return undoName() == kReloadStep; }

void FileDocument::moveTo(std::size_t step) {
  if (const GameSourcePtr game = contents().game) {
    steps_[current_] = {steps_[current_].name, {}, {}, game->text()};
    steps_[step].contents = Contents::of(game->withText(std::exchange(steps_[step].text, {})));
  }
  current_ = step;
}

void FileDocument::undo() {
  const bool wasOutside = wouldUndoOutsideChange();
  if (canUndo()) moveTo(current_ - 1);
  if (wasOutside && contents() != saved_) ++undoneReloads_;
}

void FileDocument::redo() {
  if (redoName() == kReloadStep) undoneReloads_ = std::max(0, undoneReloads_ - 1);
  if (canRedo()) moveTo(current_ + 1);
}

void FileDocument::useKind(const KindPtr& kind) {
  const auto update = [&](Level& level) {
    if (level.kind->id() == kind->id()) level.kind = kind;
  };
  for (Step& each : steps_) std::ranges::for_each(each.contents.levels, update);
  std::ranges::for_each(saved_.levels, update);
  for (BoardLine& board : original_.boards) update(board.level);
}

std::string FileDocument::suffix() const {
  return saved_.game ? std::string(kScriptSuffix) : original_.format->suffix();
}

void FileDocument::lookNow() const {
  if (monitor_ != nullptr) monitor_->lookNow(*watched_);
}

bool FileDocument::followFile() {
  if (!watched_->version) return false;
  if (const VersionPtr before = std::exchange(seen_, watched_->version); before->bytes == seen_->bytes)
    return false;
  fileHasChanged_ = seen_->bytes != savedBytes_;
  trouble_ = fileHasChanged_ ? whyNotReloadable(seen_->source) : std::nullopt;
  outsideChangeIsNew_ = fileHasChanged_ && !trouble_;
  return outsideChangeIsNew_ && contents() == saved_ && reload();
}

std::optional<Error> FileDocument::whyNotReloadable(const Source& source) const {
  // A game with errors is shown as such, so that it can be mended here.
  if (saved_.game && source.language) return std::nullopt;
  if (saved_.game) return source.format ? Error{"It is no longer a game.", path()} : source.errors.front();
  if (!source.errors.empty()) return source.errors.front();
  const std::string held = saved_.pack ? "pack" : saved_.levels.front().kind->id() + " level";
  const bool same = source.format == original_.format &&
                    (saved_.pack || (!source.boards.empty() && source.boards.front().level.kind->id() ==
                                                                   saved_.levels.front().kind->id()));
  return same ? std::nullopt : std::optional(Error{"It is no longer a " + held + ".", path()});
}

void FileDocument::noteInStepWithFile(Contents contents, std::string bytes) {
  saved_ = std::move(contents);
  savedBytes_ = std::move(bytes);
  fileHasChanged_ = outsideChangeIsNew_ = onlyCopy_ = false;
  trouble_.reset();
  undoneReloads_ = 0;
}

bool FileDocument::reload() {
  const VersionPtr version = watched_->version;
  if (!version || whyNotReloadable(version->source)) return false;
  seen_ = version;
  original_ = version->source;
  const GameSourcePtr game = contents().game;
  const Contents read = original_.contents();
  // A broken game keeps the levels that were on show.
  noteInStepWithFile(game && read.game->isBroken() ? Contents::of(game->withText(original_.file.text)) : read,
                     version->bytes.value_or(""));
  commit(kReloadStep, saved_);
  return true;
}

FileDocument::Conflict FileDocument::conflictAt(const std::string& path) const {
  if (!pathExists(path)) return Conflict::None;
  if (canonicalPath(path) != this->path()) return Conflict::OtherFile;
  return undoneReloads_ == 0 && readFile(path) == savedBytes_ ? Conflict::None : Conflict::ChangedOutside;
}

Result<void> FileDocument::saveAs(FileMonitor& monitor, const std::string& path, const Contents& contents) {
  std::string bytes = original_.format->write(original_, contents);
  if (auto written = writeFile(path, bytes); !written) return written;
  const std::string file = canonicalPath(path);
  seen_ = std::make_shared<const FileVersion>(stampOf(file), bytes, monitor.reader().parse(file, bytes));
  monitor_ = &monitor;
  watched_ = monitor.watch({file, seen_, true});
  noteInStepWithFile(contents, std::move(bytes));
  return {};
}

}  // namespace parsmith::editor
