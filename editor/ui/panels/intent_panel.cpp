#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {
namespace {

struct Status {
  std::string label;
  Colour tint = colour::kMuted;
  std::string tip;
  const IntentRow* watchable = nullptr;
};

Status statusOf(const Context& context, const Mechanic& mechanic) {
  const Report* report = context.tab.report();
  if (report == nullptr) return {"Checking…"};
  const auto row =
      std::ranges::find(report->intent, mechanic.id, [](const IntentRow& r) { return r.mechanic.id; });
  if (row == report->intent.end())
    return {"–", colour::kMuted, "Intent is checked once the level can be won."};
  const std::string& unit = context.tab.kind().schema().unit;
  if (const Solution* bypass = row->bypass()) {
    return {withIcon(icon::kPlay, "Bypassed"), colour::kBad,
            fmt::format("It can be beaten without {}, in {}. Click to watch the unintended solution.",
                        mechanic.doing, counted(bypass->cost, unit)),
            &*row};
  }
  if (row->status() == IntentStatus::Forced) {
    return {withIcon(icon::kCheck, "Forced"), colour::kGood,
            fmt::format("Proven: there is no way to win without {}, however long.", mechanic.doing)};
  }
  const Unfinished* bounds = row->unfinished();
  if (bounds == nullptr || context.workspace.grading().grader().busy()) return {"Checking…"};
  return {"Unknown", colour::kWarning,
          fmt::format("The search {}. A way round would take at least {}.", excuseOf(bounds->shortfall),
                      counted(bounds->lowerBound, unit))};
}

void statusPill(const Context& context, const Mechanic& mechanic, Box& row) {
  const Status status = statusOf(context, mechanic);
  const Box pill = middleBand(cutRight(row, measure(status.label, Font::Small).x + px(14), px(2)), px(21));
  const Touch state = touch("status:" + mechanic.id, pill, status.label);
  fill(pill, status.tint.faded(state.hovered && status.watchable != nullptr ? 0.3F : 0.14F), px(10));
  drawText(pill, status.label, {status.tint, Font::Small, Align::Centre});
  if (state.hovered) tooltip(status.tip);
  if (state.clicked && status.watchable != nullptr) context.tab.watchBypass(*status.watchable);
}

// A file may require what its board lacks, and there must be a way to untick that too.
std::vector<Mechanic> listedMechanics(const editor::Tab& tab) {
  auto mechanics = tab.kind().mechanics(tab.level());
  std::erase_if(mechanics,
                [&](const Mechanic& one) { return one.isAlias && !contains(tab.level().require, one.id); });
  for (const std::string& id : tab.level().require) {
    if (std::ranges::find(mechanics, id, &Mechanic::id) == mechanics.end())
      mechanics.insert(mechanics.begin(), {id, "Unknown: " + id});
  }
  return mechanics;
}

}  // namespace

void intentPanel(const Context& context) {
  const Greyed greyed(context.tab.play() != nullptr);
  const auto mechanics = listedMechanics(context.tab);
  if (mechanics.empty()) {
    emptyState(icon::kInfo,
               "Nothing on this board can be required yet. What can be is listed here, to tick.");
    return;
  }
  nextRow(px(2));
  paragraph("Tick what the level must force.", smallPrint(), px(4));
  for (const Mechanic& mechanic : mechanics) {
    Box row = nextRow(px(26));
    bool required = contains(context.tab.level().require, mechanic.id);
    if (required) statusPill(context, mechanic, row);
    if (checkbox("require:" + mechanic.id, row, mechanic.demand, required))
      context.tab.setRequired(mechanic.id, required);
  }
  nextRow(px(6));
}

}  // namespace parsmith::ui
