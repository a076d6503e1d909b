#pragma once

#include "editor/document/services.hpp"
#include "editor/grading/what_if.hpp"
#include "editor/tabs/tab.hpp"

namespace parsmith::editor {

// The solver's work on the level in front: its report, its what-if map, its repairs and its helpers.
class LiveGrading {
 public:
  explicit LiveGrading(Services& services)
      : services_(&services), grader_(services.scheduler, services.limits) {}

  // Call it every frame, with null on a page. It never waits.
  void update(Tab* tab, float seconds);

  Grader& grader() { return grader_; }
  WhatIf& whatIf() { return whatIf_; }

  // These two have the budget that the level was last given.
  void startPlaying(Tab& tab) { tab.startPlaying(services_->scheduler, grader_.limits()); }
  void findRepairs(Tab& tab, Goal goal, bool applyBest = false);
  // As one undo step.
  void applyRepair(Tab& tab, const Repair& repair);

 private:
  void updateAdvice(Tab& tab);

  Services* services_;
  Grader grader_;
  WhatIf whatIf_;
};

}  // namespace parsmith::editor
