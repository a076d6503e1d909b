#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/shortlist.hpp"
#include "core/base/text.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {
namespace {

// "Using the ice and moving B", in the kind's own words.
std::string groupTitle(const std::vector<Mechanic>& mechanics, const Names& uses) {
  Names phrases;
  for (const std::string& id : uses) {
    const auto mechanic = std::ranges::find(mechanics, id, &Mechanic::id);
    phrases.push_back(mechanic != mechanics.end() ? mechanic->doing : id);
  }
  return phrases.empty() ? "Without the mechanics" : capitalised(listed(phrases));
}

void card(editor::Tab& tab, const Scene& board, const Cluster& cluster, std::size_t index, int par) {
  const float picture = px(76);
  const float margin = px(7);
  const float textWidth = rowSpace().size().x - picture - 3 * margin - px(2);
  const float textHeight = measure(cluster.text, Font::Small, textWidth).y + px(24);
  Box box = nextRow(std::max(picture, textHeight) + 2 * margin, px(6));
  const std::string title = fmt::format("Strategy {}: {}", index + 1, cluster.text);
  const Touch state = touch(fmt::format("strategy:{}", index), box, cluster.text);
  drawCard(box, state, tab.replay() != nullptr && tab.replay()->title() == title);
  box = box.inset(margin);
  Box left = cutLeft(box, picture, margin + px(2));
  drawScene(board, cutTop(left, picture), cluster.sketch);

  Box top = cutTop(box, px(21), px(2));
  drawText(cutRight(top, px(14), px(4)), icon::kPlay,
           {state.hovered ? colour::kAccent : colour::kFaint, Font::Small, Align::Right});
  flowText(top, counted(cluster.cost, tab.kind().schema().unit), {colour::kText, Font::Strong}, px(8));
  flowText(top, cluster.cost == par ? "par" : fmt::format("par + {}", cluster.cost - par),
           {cluster.cost == par ? colour::kGood : colour::kMuted, Font::Small}, px(8));
  drawText(top, cluster.count.describe("way"), {colour::kMuted, Font::Small, Align::Right});
  drawWrapped(box, cluster.text, {colour::kText.mixedWith(colour::kMuted, 0.35F), Font::Small});
  if (state.hovered)
    frame().status =
        fmt::format("Click to watch this strategy, one of {} to play it.", cluster.count.describe("way"));
  if (state.clicked) tab.watch(title, cluster.example);
}

std::string summaryOf(const Survey& survey) {
  const std::size_t count = survey.clusters.size();
  const std::string solutions =
      fmt::format("{} at par, {} within {} of it.", capitalised(survey.shortest.describe("solution")),
                  survey.solutions.describe(), kNearPar);
  if (count == 0) return "The search stopped before it found the strategies. " + solutions;
  return fmt::format("{}{} {}. {}", survey.complete ? "" : "At least ", count,
                     count == 1 ? "strategy" : "strategies", solutions);
}

}  // namespace

void strategiesPanel(const Context& context) {
  editor::Tab& tab = context.tab;
  const editor::Graded& graded = tab.lastSurveyed();
  const bool stale = graded.report.get() != tab.report();
  if (!graded.report || !graded.report->survey) {
    const bool busy = context.workspace.grader().busy();
    emptyState(
        busy ? icon::kWaiting : icon::kInfo,
        busy ? "Looking for strategies…" : "The different ways to win appear here once par is proven.");
    return;
  }
  const Greyed greyed(stale);
  const Survey& survey = *graded.report->survey;
  nextRow(px(2));
  mark("strategies", paragraph(summaryOf(survey), kSmallPrint, px(7)), summaryOf(survey), !stale);

  const Scene board = tab.kind().describe(graded.puzzle);
  const auto mechanics = tab.kind().mechanics(graded.puzzle);
  const Shortlist shortlist = shortlistOf(survey.clusters);
  for (const auto& group : shortlist.groups) {
    const Names& uses = survey.clusters[group.front()].uses;
    if (shortlist.groups.size() > 1 || !uses.empty())
      paragraph(groupTitle(mechanics, uses), {colour::kAccent, Font::Small}, px(5));
    for (const std::size_t index : group)
      card(tab, board, survey.clusters[index], index, graded.report->par().value_or(0));
  }
  if (shortlist.leftOut > 0) paragraph(fmt::format("And {} more.", shortlist.leftOut), kSmallPrint, px(8));
}

}  // namespace parsmith::ui
