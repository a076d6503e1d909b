#include "editor/grading/helper_runner.hpp"

namespace parsmith::editor {

void HelperRunner::start(JobRunner& runner, const Kind& kind, const Helper& helper, const Level& level) {
  helper_ = &helper;
  base_ = level;
  const HelperRequest request{helper.id, dials_, static_cast<std::uint64_t>(seed_)};
  if (helper.rolls) ++seed_;
  job_ = Job<Proposal>(runner, [kind = &kind, level, request](Control& control, const auto& /*post*/) {
    Budget budget({}, &control);
    return kind->propose(level, request, budget);
  });
}

std::optional<Proposal> HelperRunner::take(const Level& now) {
  auto proposal = job_.take();
  if (proposal && now != base_)
    return Proposal{.message =
                        "The level changed while " + helper_->label + " was at work, so nothing was done."};
  return proposal;
}

}  // namespace parsmith::editor
