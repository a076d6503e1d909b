#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/analysis/changes.hpp"
#include "core/jobs/feed.hpp"
#include "core/kind/game_source.hpp"

namespace parsmith::editor {

// Grades every level of a designer's own game in the background, and compares each with the same board under
// the rules that it had when it was last edited.
class GameGrader {
 public:
  struct ChangedLevel {
    int level = 0;
    Change change;
    // Under its earlier rules.
    Level before;
  };

  // Call it every frame. It never waits. The level `inView` goes first, and levels that take long are left
  // for when the editor `isIdle`.
  void update(Scheduler& scheduler, const GameSourcePtr& game, int inView, Limits limits, bool isIdle);

  // All that follows is about that version of the game, and says nothing of any other.
  bool isAbout(const GameSource* game) const { return game == game_.get() && game != nullptr; }
  // Null until the level has been graded.
  const Needs* needsOf(int level) const { return levels_[level].now->needs.get(); }
  // A longer search is still to come.
  bool isProvisional(int level) const { return !levels_[level].now->settled; }
  const std::vector<ChangedLevel>& changes() const { return changes_; }
  // Of the levels whose rules have changed: all, those still to be compared, and those that cannot be.
  int compared() const { return compared_; }
  int waiting() const { return waiting_; }
  int unsettled() const { return unsettled_; }
  bool busy() const;
  // From now on, levels are compared with how they play under these rules.
  void forgetChanges();

 private:
  struct Slot {
    Level puzzle;
    std::shared_ptr<const Needs> needs;
    bool settled = false;
  };
  using SlotPtr = std::shared_ptr<Slot>;

  struct GradedLevel {
    SlotPtr now;
    SlotPtr before;
  };

  struct News {
    SlotPtr slot;
    std::shared_ptr<const Needs> needs;
  };

  void adopt(const GameSourcePtr& game);
  std::vector<SlotPtr> due(bool graded) const;
  static Feed<News> start(Scheduler& scheduler, Priority priority, std::vector<SlotPtr> slots, Limits limits);
  void compare();

  GameSourcePtr game_;
  std::vector<GradedLevel> levels_;
  // Of the version before, so that an undo needs no search.
  std::vector<GradedLevel> earlier_;
  int inView_ = 0;
  Feed<News> quick_;
  Feed<News> slow_;
  std::vector<ChangedLevel> changes_;
  int compared_ = 0;
  int waiting_ = 0;
  int unsettled_ = 0;
};

}  // namespace parsmith::editor
