#include "editor/grading/assisted_play.hpp"

#include <fmt/format.h>

#include "core/analysis/report.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/search/out_of_memory.hpp"
#include "editor/grading/grader.hpp"

namespace parsmith::editor {

AssistedPlay::AssistedPlay(Scheduler& scheduler, Level level, Limits limits)
    : PlaySession(std::move(level)), scheduler_(&scheduler), limits_(limits) {}

void AssistedPlay::update(float seconds) {
  if (!thinking()) search_ = {};
  if (const auto outcome = search_.take()) {
    const Solution* rest = solutionOf(*outcome);
    takeHelp(rest != nullptr ? rest->actions : Names(), adviceOn(*outcome));
    if (rest == nullptr && std::holds_alternative<Unfinished>(*outcome)) limits_ = longerThan(limits_);
  }
  advance(seconds);
}

void AssistedPlay::search(bool toPlayOut) {
  awaitHelp(toPlayOut);
  if (!thinking()) return;
  // The level keeps its kind alive for as long as the search runs.
  search_ = {*scheduler_, [from = current(), kind = level().kind, limits = limits_](Control& control,
                                                                                    const auto& /*post*/) {
               Budget budget(limits, &control);
               return unlessOutOfMemory([&] { return from->finish(budget); },
                                        Outcome(Unfinished{Shortfall::Memory}));
             }};
}

std::string AssistedPlay::adviceOn(const Outcome& outcome) const {
  const std::string& unit = schemaOf(level()).unit;
  if (const Solution* rest = solutionOf(outcome); rest != nullptr && !rest->actions.empty()) {
    std::string next = position().play(rest->actions.front()).value_or(Turn()).hint;
    if (next.empty()) next = level().kind->editor().wordsFor(rest->actions.front());
    if (!std::holds_alternative<Optimal>(outcome))
      return fmt::format("Next: {}. It leads to a win, which is not proven the best.", next);
    const int steps = sizeOf(rest->actions);
    return solving() ? ""
                     : fmt::format("Next: {}. The best finish from here takes {}.", next,
                                   counted(steps, steps == rest->cost ? unit : "step"));
  }
  if (const auto* bounds = std::get_if<Unfinished>(&outcome)) {
    return fmt::format("The search {}; a win is at least {} away. Ask again to try longer.",
                       excuseOf(bounds->shortfall), counted(bounds->lowerBound, unit));
  }
  return canUndo() ? "There is no way to win from here. Undo or reset." : "This level cannot be won.";
}

}  // namespace parsmith::editor
