#pragma once

#include <memory>
#include <optional>

#include "core/analysis/advice/repair.hpp"
#include "core/jobs/job.hpp"

namespace parsmith::editor {

// A level's search for repairs. Its advice is only ever found by the exact level that it is about.
class RepairRunner {
 public:
  // With `applyBest`, the best repair is handed over as soon as the search ends.
  void start(Scheduler& scheduler, const Level& level, Goal goal, Limits limits, bool applyBest = false);
  // What has been found stays.
  void cancel();
  // Call it every frame. A search for any other level is dropped. Returns advice whose best is to be applied.
  std::shared_ptr<const Advice> update(const Level& level);

  bool running() const { return job_.running(); }
  // Null if there is none for this level.
  std::shared_ptr<const Advice> adviceFor(const Level& level) const {
    return isAbout(level) ? advice_ : nullptr;
  }
  Limits limits() const { return limits_; }

 private:
  bool isAbout(const Level& level) const {
    return level.puzzle() == base_.puzzle() && level.locked == base_.locked;
  }

  Level base_;
  Limits limits_;
  bool applyBest_ = false;
  std::shared_ptr<const Advice> advice_;
  Job<std::shared_ptr<const Advice>> job_;
};

}  // namespace parsmith::editor
