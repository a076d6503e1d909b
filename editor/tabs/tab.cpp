#include "editor/tabs/tab.hpp"

#include <algorithm>

#include "core/analysis/unintended.hpp"
#include "core/base/text.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/model/items.hpp"
#include "editor/tabs/intent.hpp"

namespace parsmith::editor {

Tab::Tab(int id, Document document)
    : id_(id), document_(std::move(document)), shownPuzzle_(level().puzzle()), shownGame_(document_.game()) {
  const auto& brushes = kind().schema().brushes;
  pickTool(brushes.empty() ? kSelectTool : brushes.front().id);
}

void Tab::goToLevel(int id) {
  settleStroke();
  shownGame_ = document_.game();
  if (id == document_.ref().id) return document_.goTo(id);
  document_.goTo(id);
  backToEditing();
  selection_.reset();
  shownPuzzle_ = level().puzzle();
  lastGraded_ = lastSurveyed_ = lastCommitted_ = nullptr;
  earlierPar_.reset();
}

void Tab::followGame() {
  const GameSourcePtr before = std::exchange(shownGame_, document_.game());
  if (before == shownGame_) return;
  const std::vector<int> matches = matchLevels(before->levels(), shownGame_->levels());
  const auto place = std::ranges::find(matches, std::min(document_.id(), sizeOf(before->levels())) - 1);
  document_.goTo(place != matches.end() ? static_cast<int>(place - matches.begin()) + 1 : document_.ref().id);
  if (place == matches.end()) lastCommitted_.reset();
  const bool isOwn = tool_ == kSelectTool || tool_ == kEraseTool || tool_ == kLockTool;
  if (!isOwn && findBrush(kind().schema(), tool_) == nullptr) {
    // An object that has been renamed keeps its place in the palette.
    const std::vector<Brush>& old = schemaOf(before->levels().front()).brushes;
    const std::vector<Brush>& brushes = kind().schema().brushes;
    const auto held = std::ranges::find(old, tool_, &Brush::id);
    tool_ = held != old.end() && old.size() == brushes.size() ? brushes[held - old.begin()].id : kSelectTool;
  }
  if (isBroken()) backToEditing();
}

bool Tab::editGame(const std::string& name, const GameEdit& edit, bool amend) {
  settleStroke();
  const bool done = document_.editGame(name, edit, amend);
  followGame();
  return done;
}

void Tab::watchChange(const GameGrader::ChangedLevel& changed) {
  goToLevel(changed.level + 1);
  const Change& change = changed.change;
  if (!change.witness) return;
  const std::string title =
      change.witnessIsOld ? "How it was won under the earlier rules" : "Now: " + joined(change.clauses, ", ");
  backToEditing();
  const Level& played = change.witnessIsOld ? changed.before : level();
  replay_.emplace(title, played.kind->play(played), *change.witness).playOrPause();
  replayIsOld_ = change.witnessIsOld;
}

Names Tab::firing() const {
  const Turn* turn = play_ ? play_->lastTurn() : nullptr;
  if (replay_ && !replayIsOld_) turn = replay_->currentTurn();
  return turn != nullptr ? turn->uses : Names();
}

void Tab::update(const Grader& grader, float seconds) {
  if (Level puzzle = level().puzzle(); puzzle != shownPuzzle_) {
    shownPuzzle_ = std::move(puzzle);
    backToEditing();
  }
  if (const auto views = kind().views(level()); std::ranges::count(views, view_, &Choice::value) == 0)
    view_ = views.empty() ? "" : (view_.empty() ? views.front() : views.back()).value;
  if (ReportPtr report = grader.reportFor(level())) {
    lastGraded_ = std::move(report);
    if (lastGraded_->survey || lastGraded_->finished) lastSurveyed_ = lastGraded_;
    notePar();
  }
  glance_ = std::exchange(nextGlance_, {});
  if (replay_) replay_->advance(seconds);
  if (play_) play_->update(seconds);
}

// Drafts come and go during a drag, so each is compared with the level before the drag.
void Tab::notePar() {
  if (lastCommitted_ && !lastCommitted_->isAbout(lastGraded_->puzzle)) {
    earlierPar_ = lastCommitted_->par();
  } else if (document_.hasDraft()) {
    earlierPar_.reset();
  }
  if (!document_.hasDraft()) lastCommitted_ = lastGraded_;
}

const Report* Tab::report() const {
  return lastGraded_ && !isBroken() && lastGraded_->isAbout(level()) ? lastGraded_.get() : nullptr;
}

void Tab::pickTool(std::string_view tool) {
  settleStroke();
  backToEditing();
  tool_ = tool;
  if (tool != kSelectTool) selection_.reset();
  const Schema& schema = kind().schema();
  const Brush* brush = findBrush(schema, tool);
  if (!schema.views.empty()) view_ = brush != nullptr ? brush->view : schema.views.front().value;
  if (brush == nullptr || brush->variant.empty()) return;
  const auto variants = variantsOf(schema, *brush);
  variants_[variants.front()->variant] = std::ranges::find(variants, brush) - variants.begin();
}

const Brush& Tab::usualVariant(const Brush& brush) const {
  const auto variants = variantsOf(kind().schema(), brush);
  const auto last = variants_.find(variants.front()->variant);
  return *variants[last == variants_.end() ? 0 : last->second % variants.size()];
}

void Tab::pickVariantOf(const Brush& brush) {
  if (!brush.variant.empty() && tool_ == usualVariant(brush).id)
    ++variants_[variantsOf(kind().schema(), brush).front()->variant];
  pickTool(usualVariant(brush).id);
}

Area Tab::stage() const { return stageOf(kind().schema(), level()); }

void Tab::setView(const std::string& view) {
  if (kind().schema().views.empty()) view_ = view;
  const auto& brushes = kind().schema().brushes;
  if (const auto brush = std::ranges::find(brushes, view, &Brush::view);
      view != view_ && brush != brushes.end())
    pickTool(brush->id);
}

Scene Tab::scene() const {
  if (play_) return play_->scene();
  if (glance_.level) return kind().describe(*glance_.level, view_);
  return replay_ ? replay_->scene() : kind().describe(level(), view_);
}

void Tab::startHelper(Scheduler& scheduler, const Helper& helper) {
  settleStroke();
  helpers_.start(scheduler, helper, level());
}

std::optional<std::string> Tab::finishHelper() {
  auto proposal = stroke_ ? std::nullopt : helpers_.take(level());
  if (!proposal) return std::nullopt;
  if (proposal->level) {
    edit(helpers_.last().label, std::move(*proposal->level));
    setView(helpers_.last().view);
  }
  return proposal->message.empty() ? std::nullopt : std::optional(proposal->message);
}

void Tab::begin(StrokePtr stroke, bool followsWithoutButton) {
  settleStroke();
  backToEditing();
  stroke_ = std::move(stroke);
  floating_ = followsWithoutButton;
}

void Tab::moveStroke(Vec pointer, bool leap) {
  if (!stroke_) return;
  stroke_->moveTo(pointer, leap);
  const Level& preview = stroke_->preview().level;
  document_.setDraft(preview == document_.committed() ? std::nullopt : std::optional(preview));
}

void Tab::endStroke() {
  if (!stroke_) return;
  const StrokePtr stroke = std::move(stroke_);
  selection_ = stroke->preview().selection;
  lastCell_ = stroke->pointer().cell();
  document_.commit(stroke->preview().name, stroke->preview().level);
}

void Tab::cancelStroke() {
  stroke_.reset();
  document_.setDraft(std::nullopt);
}

void Tab::settleStroke() { isFloating() ? endStroke() : cancelStroke(); }

void Tab::edit(const std::string& name, Level level) {
  settleStroke();
  selection_.reset();
  document_.commit(name, settled(document_.committed(), std::move(level)));
}

void Tab::resize(int width, int height) {
  settleStroke();
  edit("Resize board", kind().editor().resize(document_.committed(), {width, height}));
}

void Tab::setField(const FieldSpec& field, Value value) {
  settleStroke();
  Level level = document_.committed();
  level.fields[field.key] = std::move(value);
  edit("Change " + lowerCase(field.label), std::move(level));
}

void Tab::setRequired(const std::string& mechanic, bool required) {
  settleStroke();
  Level level = document_.committed();
  std::erase(level.require, mechanic);
  if (required) level.require.push_back(mechanic);
  document_.commit("Change intent", std::move(level));
}

void Tab::markNotIntended(std::size_t cluster) {
  settleStroke();
  if (report() == nullptr || !report()->survey || cluster >= report()->survey->clusters.size()) return;
  Level level = document_.committed();
  Budget budget;
  addOnce(level.notIntended, markOf(level, *report()->survey, cluster, budget));
  backToEditing();
  document_.commit("Mark a strategy as not intended", std::move(level));
}

void Tab::unmarkStrategy(int mark) {
  settleStroke();
  Level level = document_.committed();
  if (mark >= sizeOf(level.notIntended)) return;
  level.notIntended.erase(level.notIntended.begin() + mark);
  document_.commit("Allow a strategy again", std::move(level));
}

void Tab::requireAsShown(const Names& mechanics) {
  if (!play_ || play_->win() == nullptr) return;
  Level level = document_.committed();
  level.require = mechanics;
  shown_ = {level.puzzle(), *play_->win()};
  backToEditing();
  document_.commit("Require what was used", std::move(level));
}

const Solution* Tab::intended() const {
  if (shown_ && shown_->first == level().puzzle()) return &shown_->second;
  return report() != nullptr ? intendedSolution(level(), *report()) : nullptr;
}

void Tab::rename(const std::string& name, bool stillTyping) {
  settleStroke();
  Level level = document_.committed();
  level.name = name;
  document_.commit("Rename", std::move(level), stillTyping);
}

void Tab::setTeaching(const std::string& text) {
  settleStroke();
  Level level = document_.committed();
  level.teaching = text;
  document_.commit("Change teaching text", std::move(level));
}

Clip Tab::copy() const {
  const Level& level = document_.committed();
  const std::string view = selection_ ? view_ : "";
  return copyArea(kind().schema(), level,
                  aroundWholeBlocks(kind().schema(), level, selection_.value_or(stage()), view), view);
}

void Tab::deleteSelection() {
  if (stroke_) {
    cancelStroke();
    return;
  }
  if (!selection_) return;
  Level level = document_.committed();
  clearArea(kind().schema(), level, *selection_, view_);
  if (level != document_.committed()) edit("Delete", std::move(level));
}

void Tab::clearBoard() {
  settleStroke();
  Level level = document_.committed();
  clearArea(kind().schema(), level, stage(), {});
  for (const LayerSpec& layer : kind().schema().layers) {
    if (layer.role == LayerRole::Kept) level.layers.erase(layer.key);
  }
  level.locked = {};
  if (level != document_.committed()) edit("Clear the board", std::move(level));
}

// A step that was made on another level of a game brings that into view.
void Tab::undoOrRedo(void (FileDocument::*move)()) {
  const GameSourcePtr before = document_.game();
  (document_.file().*move)();
  followGame();
  if (!before || before->levels().size() != game()->levels().size()) return;
  std::vector<int> differing;
  for (int i = 0; i < sizeOf(before->levels()); ++i) {
    const Level& old = before->levels()[i];
    const Level& level = game()->levels()[i];
    if (old.kind == level.kind ? old != level : old.layers != level.layers) differing.push_back(i);
  }
  if (differing.size() == 1) goToLevel(differing.front() + 1);
}

void Tab::undo() {
  if (play_) {
    play_->undo();
  } else if (stroke_ && !holdsPaste()) {
    cancelStroke();
  } else {
    settleStroke();  // Redo can then bring a paste back.
    selection_.reset();
    undoOrRedo(&FileDocument::undo);
  }
}

void Tab::redo() {
  if (play_) {
    play_->redo();
  } else if (!stroke_) {
    selection_.reset();
    undoOrRedo(&FileDocument::redo);
  }
}

Replay& Tab::watch(std::string title, const Solution& solution, std::vector<Shape> backdrop) {
  endStroke();  // The solution is for the board as shown, draft and all.
  return watch(Replay(std::move(title), kind().play(level()), solution, std::move(backdrop)));
}

Replay& Tab::watch(Replay replay) {
  backToEditing();
  shownPuzzle_ = level().puzzle();
  replay_.emplace(std::move(replay)).playOrPause();
  return *replay_;
}

void Tab::watchBypass(const IntentRow& row) {
  if (const Solution* bypass = row.bypass())
    watch(row.mark ? "Not intended: " + row.mechanic.demand : "Unintended solution, " + row.how(), *bypass)
        .markUnintended();
}

void Tab::show(const Problem& problem) {
  backToEditing();
  if (problem.witness) {
    Replay& replay = watch(problem.message, *problem.witness);
    if (problem.severity == Severity::Error) replay.markUnintended();
  } else {
    if (!kind().schema().views.empty()) setView(kind().schema().views.front().value);
    spots_ = problem.spots;
  }
}

void Tab::backToEditing() {
  replay_.reset();
  replayIsOld_ = false;
  play_.reset();
  spots_.clear();
}

void Tab::startPlaying(Scheduler& scheduler, Limits limits) {
  settleStroke();
  if (play_ || !canPlay()) return;
  backToEditing();
  selection_.reset();
  shownPuzzle_ = level().puzzle();
  play_.emplace(scheduler, level(), limits);
}

}  // namespace parsmith::editor
