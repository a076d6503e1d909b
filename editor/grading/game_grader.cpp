#include "editor/grading/game_grader.hpp"

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {
namespace {

// Every level gets this much first, so that a hard one does not hold up the others.
constexpr double kQuickSeconds = 0.4;

}  // namespace

void GameGrader::adopt(const GameSourcePtr& game) {
  std::multimap<std::string, SlotPtr> known;
  for (const auto* version : {&levels_, &earlier_}) {
    for (const GradedLevel& level : *version) known.emplace(puzzleKey(level.now->puzzle), level.now);
  }
  for (const GradedLevel& level : levels_) {
    if (level.before != level.now) known.emplace(puzzleKey(level.before->puzzle), level.before);
  }
  const auto slotOf = [&](const Level& level) {
    const std::string key = puzzleKey(level);
    const auto [first, last] = known.equal_range(key);
    const auto same =
        std::find_if(first, last, [&](const auto& one) { return isSamePuzzle(one.second->puzzle, level); });
    return (same != last ? same : known.emplace(key, std::make_shared<Slot>(level.puzzle())))->second;
  };

  const std::vector<Level> none;
  const std::vector<Level>& old = game_ ? game_->levels() : none;
  const std::vector<int> matches = matchLevels(old, game->levels());
  std::vector<GradedLevel> levels;
  for (const Level& level : game->levels()) {
    const int match = matches[levels.size()];
    const bool untouched = match >= 0 && old[match].layers == level.layers &&
                           old[match].notIntended == level.notIntended &&
                           (old[match].require == level.require || old[match].kind != level.kind);
    const SlotPtr now = slotOf(level);
    levels.push_back({now, untouched ? levels_[match].before : now});
  }
  earlier_ = std::exchange(levels_, std::move(levels));
  game_ = game;
}

// Those that have no result yet or, if `graded`, one that more time could better.
std::vector<GameGrader::SlotPtr> GameGrader::due(bool graded) const {
  std::vector<SlotPtr> slots;
  std::set<const Slot*> listed;
  for (int i = -1; i < sizeOf(levels_); ++i) {
    const GradedLevel& level = levels_[i < 0 ? inView_ : i];
    for (const SlotPtr& slot : {level.now, level.before}) {
      if (!slot->settled && (slot->needs != nullptr) == graded && listed.insert(slot.get()).second)
        slots.push_back(slot);
    }
  }
  return slots;
}

Feed<GameGrader::News> GameGrader::start(Scheduler& scheduler, Priority priority, std::vector<SlotPtr> slots,
                                         Limits limits) {
  if (slots.empty()) return {};
  // A worker reads only the puzzle, which never changes.
  return Feed<News>::ofEach(
      scheduler, priority, std::move(slots), [limits](const SlotPtr& slot, Control& control) {
        const Level& puzzle = slot->puzzle;
        return News{slot, std::make_shared<const Needs>(
                              findNeeds(puzzle, puzzle.kind->validate(puzzle), Budget(limits, &control)))};
      });
}

void GameGrader::update(Scheduler& scheduler, const GameSourcePtr& game, int inView, Limits limits,
                        bool isIdle) {
  bool changed = false;
  for (const bool last : {false, true}) {
    for (News& news : (last ? slow_ : quick_).take()) {
      news.slot->settled = last || !news.needs->cutShort();
      news.slot->needs = std::move(news.needs);
      changed = true;
    }
  }
  if (game->isBroken()) {
    quick_ = {};
    slow_ = {};
    return;
  }
  const bool isNew = game != game_;
  if (isNew) adopt(game);
  if ((std::exchange(inView_, inView) != inView && !levels_[inView].now->settled) || isNew) {
    quick_ = {};
    slow_ = {};
  }
  if (!quick_.running())
    quick_ = start(scheduler, Priority::Normal, due(false),
                   {std::min(limits.seconds, kQuickSeconds), limits.bytes});
  if (!isIdle) slow_ = {};
  if (isIdle && !quick_.running() && !slow_.running())
    slow_ = start(scheduler, Priority::Background, due(true), limits);
  if (changed || isNew) compare();
}

bool GameGrader::busy() const {
  return std::ranges::any_of(
      levels_, [](const GradedLevel& level) { return !level.now->settled || !level.before->settled; });
}

void GameGrader::compare() {
  changes_.clear();
  compared_ = waiting_ = unsettled_ = 0;
  for (int i = 0; i < sizeOf(levels_); ++i) {
    const auto& [now, before] = levels_[i];
    if (now == before) continue;
    ++compared_;
    if (!now->settled || !before->settled) {
      ++waiting_;
      continue;
    }
    Change change = changeBetween(*before->needs, *now->needs);
    if (change.proven || (before->needs->report.par() && !now->needs->report.par())) {
      changes_.push_back({i, std::move(change), before->puzzle});
    } else if (!change.clauses.empty()) {
      ++unsettled_;
    }
  }
}

void GameGrader::forgetChanges() {
  for (GradedLevel& level : levels_) level.before = level.now;
  compare();
}

}  // namespace parsmith::editor
