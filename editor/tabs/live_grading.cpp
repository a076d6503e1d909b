#include "editor/tabs/live_grading.hpp"

namespace parsmith::editor {

void LiveGrading::update(Tab* tab, float seconds) {
  if (tab == nullptr) {
    whatIf_.rest();
    grader_.rest();
    return;
  }
  if (auto message = tab->finishHelper()) services_->prompts.notify(std::move(*message));
  if (auto refusal = tab->document().takeRefusal()) services_->prompts.notify(std::move(*refusal));
  tab->followGame();
  tab->isBroken() ? grader_.rest() : grader_.watch(tab->level());
  tab->update(grader_, seconds);
  updateAdvice(*tab);
  if (tab->game() == nullptr) return;
  const bool isIdle = !grader_.busy() && !whatIf_.busy() && !tab->repairs().running();
  tab->gameGrader().update(services_->scheduler, tab->document().game(), tab->document().ref().id - 1,
                           services_->limits, isIdle);
}

void LiveGrading::updateAdvice(Tab& tab) {
  if (const auto advice = tab.repairs().update(tab.level()); advice && advice->repairs.empty()) {
    services_->prompts.notify(advice->summary());
  } else if (advice) {
    applyRepair(tab, advice->repairs.front());
  }
  const bool editing = !tab.isBroken() && tab.play() == nullptr && tab.replay() == nullptr &&
                       tab.stroke() == nullptr && tab.tool() != kLockTool &&
                       !(tab.tracing() && tab.tracing()->placing);
  // The map is of one cell at a time, which is not what a mirrored click would do.
  if (editing && !tab.mirrorsInUse().any() && services_->preferences.showWhatIf &&
      services_->preferences.showSpoilers) {
    whatIf_.ask(services_->scheduler,
                {tab.level().puzzle(), tab.tool(), tab.view(), tab.paintMode(), tab.selection()},
                grader_.reportFor(tab.level()));
  } else {
    whatIf_.rest();
  }
}

void LiveGrading::findRepairs(Tab& tab, Goal goal, bool applyBest) {
  tab.settleStroke();
  tab.backToEditing();
  tab.repairs().start(services_->scheduler, tab.level(), goal, grader_.limits(), applyBest);
}

void LiveGrading::applyRepair(Tab& tab, const Repair& repair) {
  tab.settleStroke();
  // The name and the stored par may have changed since the search.
  Level level = tab.document().committed();
  level.require = repair.level.require;
  level.layers = repair.level.layers;
  level.fields = repair.level.fields;
  tab.select(std::nullopt);
  tab.glanceAt({});
  tab.document().commit("Repair", std::move(level));
  services_->prompts.notify("Applied: " + repair.describe());
}

}  // namespace parsmith::editor
