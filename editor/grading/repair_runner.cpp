#include "editor/grading/repair_runner.hpp"

#include "core/jobs/scheduler.hpp"

namespace parsmith::editor {

void RepairRunner::start(Scheduler& scheduler, const Level& level, Goal goal, Limits limits, bool applyBest) {
  base_ = level;
  limits_ = limits;
  applyBest_ = applyBest;
  advice_ = std::make_shared<const Advice>(Advice{goal});
  job_ = {scheduler, [&scheduler, level, goal, limits](Control& control, const auto& post) {
            const auto publish = [&](const Advice& advice) { post(std::make_shared<const Advice>(advice)); };
            return std::make_shared<const Advice>(
                findRepairs(level, goal, scheduler, Budget(limits, &control), publish));
          }};
}

void RepairRunner::cancel() {
  applyBest_ = false;
  job_.stop();
}

std::shared_ptr<const Advice> RepairRunner::update(const Level& level) {
  if (!running()) return nullptr;
  if (!isAbout(level)) {
    job_ = {};
    advice_.reset();
    return nullptr;
  }
  if (auto news = job_.take()) advice_ = std::move(*news);
  return !running() && applyBest_ ? advice_ : nullptr;
}

}  // namespace parsmith::editor
