#include "editor/grading/helper_runner.hpp"

#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/proposal.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith::editor {

void HelperRunner::start(Scheduler& scheduler, const Helper& helper, const Level& level) {
  helper_ = &helper;
  base_ = level;
  const HelperRequest request{helper.id, dials_, static_cast<std::uint64_t>(seed_)};
  if (helper.rolls) ++seed_;
  job_ = Job<Proposal>(scheduler, [level, request](Control& control, const auto& /*post*/) {
    Budget budget({}, &control);
    return unlessOutOfMemory([&] { return level.kind->editor().propose(level, request, budget); },
                             Proposal{.message = "The search ran out of memory, so nothing was done."});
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
