// The part of Workspace that runs the what-if map and repairs.
#include "editor/session/workspace.hpp"

namespace parsmith::editor {

void Workspace::updateAdvice(Tab& tab) {
  if (const auto advice = tab.repairs().update(tab.level()); advice && advice->repairs.empty()) {
    prompts_.notify(advice->summary());
  } else if (advice) {
    applyRepair(tab, advice->repairs.front());
  }
  const bool editing =
      tab.play() == nullptr && tab.replay() == nullptr && tab.stroke() == nullptr && tab.tool() != kLockTool;
  if (editing && preferences_.showWhatIf && preferences_.showSpoilers) {
    whatIf_.ask(scheduler_, {tab.level().puzzle(), tab.tool(), tab.view()}, grader_.reportFor(tab.level()));
  } else {
    whatIf_.rest();
  }
}

void Workspace::findRepairs(Tab& tab, Goal goal, bool applyBest) {
  tab.cancelStroke();
  tab.backToEditing();
  tab.repairs().start(scheduler_, tab.level(), goal, grader_.limits(), applyBest);
}

void Workspace::applyRepair(Tab& tab, const Repair& repair) {
  // The name and the stored par may have changed since the search.
  Level level = tab.document().committed();
  level.require = repair.level.require;
  level.layers = repair.level.layers;
  level.fields = repair.level.fields;
  tab.cancelStroke();
  tab.select(std::nullopt);
  tab.glanceAt({});
  tab.document().commit("Repair", std::move(level));
  prompts_.notify("Applied: " + repair.describe());
}

}  // namespace parsmith::editor
