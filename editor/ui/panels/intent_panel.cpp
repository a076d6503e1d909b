#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/board_marks.hpp"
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

Status statusOfMark(const Context& context, int mark) {
  const Report* report = context.tab.report();
  if (report == nullptr) return {"Checking…"};
  const auto row = std::ranges::find(report->intent, mark, &IntentRow::mark);
  if (row == report->intent.end())
    return {"–", colour::kMuted, "It is looked for once the level can be won."};
  if (row->bypass() != nullptr)
    return {withIcon(icon::kPlay, "Exists"), colour::kBad, "It still wins. Click to watch it.", &*row};
  if (row->status() == IntentStatus::Forced) {
    return {withIcon(icon::kCheck, "Gone"), colour::kGood,
            fmt::format("Its solution no longer wins, and it is none of the strategies up to par + {}.",
                        kNearPar)};
  }
  if (context.workspace.grading().grader().busy()) return {"Checking…"};
  return {"Unknown", colour::kWarning, "Not all strategies could be listed."};
}

void statusPill(const Context& context, const std::string& id, const Status& status, Box& row) {
  const Box pill = middleBand(cutRight(row, measure(status.label, Font::Small).x + px(14), px(2)), px(21));
  const Touch state = touch("status:" + id, pill, status.label);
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

void mechanicRow(const Context& context, const Mechanic& mechanic, bool isFact) {
  bool required = contains(context.tab.level().require, mechanic.id);
  // A fact's name is long, so it wraps, and its status has a row of its own.
  const float height =
      isFact ? measure(mechanic.demand, Font::Small, rowSpace().size().x - px(26)).y + px(8) : px(26);
  Box row = nextRow(std::max(px(24), height));
  if (required && !isFact) statusPill(context, mechanic.id, statusOf(context, mechanic), row);
  if (isFact) {
    const Touch state = touch("require:" + mechanic.id, row, mechanic.demand);
    drawTick(cutLeft(row, px(26)), "", required, state.hovered);
    drawWrapped(padded(row, 0, px(4)), mechanic.demand, {colour::kText, Font::Small});
    if (state.hovered) context.tab.glanceAt({changeMarks(mechanic.spots)});
    if (state.clicked) context.tab.setRequired(mechanic.id, !required);
    Box under = nextRow(required ? px(24) : 0);
    if (required) statusPill(context, mechanic.id, statusOf(context, mechanic), under);
  } else if (checkbox("require:" + mechanic.id, row, mechanic.demand, required)) {
    context.tab.setRequired(mechanic.id, required);
  }
}

void markRows(const Context& context) {
  const std::vector<Unintended>& marks = context.tab.level().notIntended;
  for (int mark = 0; mark < sizeOf(marks); ++mark) {
    Box row = nextRow(px(26));
    const std::string id = fmt::format("mark:{}", mark);
    if (button("un" + id, cutLeft(row, px(20), px(4)),
               {icon::kClose, Look::Quiet, true, "Allow this strategy again."}))
      context.commands.later([&tab = context.tab, mark] { tab.unmarkStrategy(mark); });
    statusPill(context, id, statusOfMark(context, mark), row);
    drawText(row, "Not intended");
    paragraph(marks[mark].text, smallPrint(), px(4));
  }
}

}  // namespace

void intentPanel(const Context& context) {
  editor::Tab& tab = context.tab;
  const Greyed greyed(tab.play() != nullptr);
  const auto mechanics = listedMechanics(tab);
  const auto facts = tab.kind().facts(tab.level());
  if (mechanics.empty() && facts.empty() && tab.level().notIntended.empty()) {
    emptyState(icon::kInfo,
               "Nothing on this board can be required yet. What can be is listed here, to tick.");
    return;
  }
  nextRow(px(2));
  paragraph("Tick what the level must force.", smallPrint(), px(4));
  for (const Mechanic& mechanic : mechanics) {
    if (std::ranges::count(facts, mechanic.id, &Mechanic::id) == 0) mechanicRow(context, mechanic, false);
  }
  markRows(context);
  bool& showsFacts = context.workspace.preferences().showFacts;
  if (!facts.empty() && button("finer-intent", nextRow(px(24), px(2)),
                               {withIcon(showsFacts ? icon::kUp : icon::kDown, "Finer demands"), Look::Quiet,
                                true, "Require one way of using one thing, such as a direction or a side."}))
    showsFacts = !showsFacts;
  for (const Mechanic& fact : facts) {
    if (showsFacts || contains(tab.level().require, fact.id)) mechanicRow(context, fact, true);
  }
  nextRow(px(6));
}

}  // namespace parsmith::ui
