#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "editor/ui/pages/pack_page.hpp"

namespace parsmith::ui {
namespace {

using editor::Campaign;

// Returns whether it was clicked.
bool packProblemRow(int index, Severity severity, const std::string& message, const char* action) {
  Box row = nextRow(px(46), px(5));
  if (!isVisible(row)) return false;
  const Touch state = touch(fmt::format("pack-problem:{}", index), row, message, action != nullptr);
  drawCard(row, action != nullptr ? state : Touch{}, false);
  row = padded(row, px(10), px(4));
  const bool error = severity == Severity::Error;
  drawText(cutLeft(row, px(26)), error ? icon::kError : icon::kWarning,
           {error ? colour::kBad : colour::kWarning});
  drawText(cutRight(row, px(50)), action != nullptr ? action : "",
           {colour::kAccent, Font::Small, Align::Right});
  const float height = measure(message, Font::Small, row.size().x).y;
  if (height <= row.size().y) {
    drawWrapped(middleBand(row, height), message, {colour::kText, Font::Small});
  } else {
    drawText(row, message, {colour::kText, Font::Small});
    if (state.hovered) tooltip(message);
  }
  return state.clicked;
}

bool isUnsettled(const Campaign& campaign, int entry) {
  return campaign.file(entry).check.value_or(editor::EntryCheck()).grade == Grade::Unknown;
}

void problemsHeader(const PackContext& context) {
  Campaign& campaign = context.campaign;
  if (packProblemCount(campaign) == 0) {
    const bool done = campaign.checked() == campaign.size();
    emptyState(done ? icon::kGood : icon::kWaiting,
               done ? "Every level is solvable at its par, and the difficulty has no dip." : "None so far.",
               done ? colour::kGood : colour::kFaint);
  }
  const auto isUnknown = [&](int entry) { return isUnsettled(campaign, entry); };
  if (!campaign.busy() &&
      (std::ranges::any_of(campaign.flawed(), isUnknown) || gradeOf(campaign.gaps()) == Grade::Unknown)) {
    Box row = nextRow(px(28), px(6));
    if (button("pack-try-longer", cutLeft(row, buttonWidth("Try longer"), px(10)),
               {"Try longer", Look::Primary}))
      context.commands.later([&campaign] { campaign.tryLonger(); });
    drawText(row, "Some searches ran out before they had an answer.", smallPrint());
  }
}

void thresholdRow(const PackContext& context, const char* id, int Thresholds::* member, const char* before,
                  const char* after) {
  Box row = nextRow(px(26), px(5));
  flowText(row, before, smallPrint(), px(8));
  int value = context.campaign.pack().thresholds.*member;
  if (numberField(id, cutLeft(row, px(96), px(8)), value, 0, 100)) {
    Pack pack = context.campaign.pack();
    pack.thresholds.*member = value;
    context.edit("Change what counts as a copy", std::move(pack), true);
  }
  drawText(row, after, smallPrint());
}

void copyRow(const PackContext& context, const PackProblem& copy, int index, Box row) {
  const float width = px(140);
  const std::string id = fmt::format("copy:{}", index);
  for (const int entry : copy.entries) {
    const Box box = cutLeft(row, width, px(8));
    const Touch state = touch(fmt::format("{}-{}", id, entry), box);
    LevelCard card = cardOf(context, entry);
    card.flag.clear();
    drawLevelCard(box, state, card);
    if (state.hovered) frame().status = "Click to edit it.";
    if (state.clicked) context.openEntry(entry);
  }
  row = padded(row, px(8), px(6));
  const bool proven = copy.severity == Severity::Error;
  const char* title = copy.code == "duplicate" ? "Exact copy" : "Near copy";
  drawText(cutTop(row, px(22), px(4)), proven ? title : "Not known to differ",
           {proven ? colour::kBad : colour::kWarning, Font::Strong});
  const Box words = cutTop(row, measure(copy.message, Font::Body, row.size().x).y, px(10));
  drawWrapped(words, copy.message, {colour::kMuted});
  mark(id, words, copy.message);
  row = cutTop(row, px(28));
  for (const int entry : copy.entries) {
    const std::string label = fmt::format("Take out {}", entry + 1);
    if (button(fmt::format("{}-remove-{}", id, entry), cutLeft(row, buttonWidth(label), px(6)),
               {label, Look::Plain, true, "Its file stays."}))
      context.edit("Remove " + context.campaign.nameOf(entry),
                   editor::withoutEntry(context.campaign.pack(), entry));
  }
}

void flawRow(const PackContext& context, int entry, const std::string& message, int index) {
  const Campaign& campaign = context.campaign;
  const std::string& label = campaign.facts()[entry].label;
  if (editor::Tab* tab = context.tabWithEdits(entry)) {
    if (packProblemRow(index, Severity::Warning,
                       label + " is open with changes that are not saved. In its file: " + message, "Save"))
      context.commands.later([&workspace = context.workspace, id = tab->id()] {
        if (editor::Tab* edited = workspace.tabs().find(id))
          workspace.saver().saveForPack(*edited, {}, [](const std::string&) {});
      });
  } else if (packProblemRow(index, isUnsettled(campaign, entry) ? Severity::Warning : Severity::Error,
                            label + ": " + message, "Open")) {
    context.openEntry(entry);
  }
}

}  // namespace

int packProblemCount(const Campaign& campaign) {
  return sizeOf(campaign.flawed()) + sizeOf(campaign.drops()) + sizeOf(campaign.gaps());
}

std::optional<int> drawPackProblems(const PackContext& context) {
  const Campaign& campaign = context.campaign;
  problemsHeader(context);
  int index = 0;
  for (const int entry : campaign.flawed()) {
    const auto& check = campaign.file(entry).check;
    if (check) flawRow(context, entry, check->message, index++);
  }
  std::optional<int> clicked;
  for (const auto* problems : {&campaign.drops(), &campaign.gaps()}) {
    for (const PackProblem& problem : *problems) {
      if (packProblemRow(index++, problem.severity, problem.message,
                         problem.entries.empty() ? nullptr : "Show"))
        clicked = problem.severity == Severity::Error ? problem.entries.back() : problem.entries.front();
    }
  }
  return clicked;
}

void drawCopies(const PackContext& context) {
  thresholdRow(context, "near-cells", &Thresholds::cells,
               "Boards of one size are near copies if they differ in under", "% of the cells in use.");
  thresholdRow(context, "near-items", &Thresholds::items, "Chain and sky levels are near copies if",
               "% of their pieces are in the same places.");
  nextRow(px(6));
  const Campaign& campaign = context.campaign;
  if (campaign.distinctness() == editor::Promise::Checking) {
    emptyState(icon::kWaiting, "Looking for copies…");
  } else if (campaign.copies().empty()) {
    emptyState(icon::kGood, "No two valid levels are alike, however they are turned, mirrored or recoloured.",
               colour::kGood);
  }
  for (int i = 0; i < sizeOf(campaign.copies()); ++i) {
    if (const Box row = nextRow(levelCardHeight(px(140)), px(10)); isVisible(row))
      copyRow(context, campaign.copies()[i], i, row);
  }
}

}  // namespace parsmith::ui
