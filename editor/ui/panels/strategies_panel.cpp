#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/variety.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/shortlist.hpp"
#include "editor/ui/board_marks.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {
namespace {

// "using the ice and moving B", in the kind's own words.
std::string inWords(const std::vector<Mechanic>& mechanics, const Names& ids, std::string_view lastWord) {
  Names phrases;
  std::string verb;
  for (const std::string& id : ids) {
    const auto mechanic = std::ranges::find(mechanics, id, &Mechanic::id);
    const std::string phrase = mechanic != mechanics.end() ? mechanic->doing : id;
    // Phrases in a row share their verb.
    const std::string own = phrase.substr(0, phrase.find(' ') + 1);
    phrases.push_back(std::exchange(verb, own) == own ? phrase.substr(own.size()) : phrase);
  }
  return listed(phrases, lastWord);
}

void groupHeading(const std::vector<Mechanic>& mechanics, const Names& require, const Names& uses,
                  bool onlyGroup) {
  Names skipped = require;
  std::erase_if(skipped, [&](const std::string& id) { return contains(uses, id); });
  if (!skipped.empty()) {
    paragraph(withIcon(icon::kWarning, "Unintended: can win without " + inWords(mechanics, skipped, "or")),
              {colour::kBad, Font::Small}, px(5));
  } else if (!onlyGroup || (!uses.empty() && (!require.empty() || uses.size() < 4))) {
    Names onBoard;
    for (const Mechanic& mechanic : mechanics) {
      if (mechanic.onBoard) onBoard.push_back(mechanic.id);
    }
    const std::string text =
        uses.empty() ? "without " + inWords(mechanics, onBoard, "or") : inWords(mechanics, uses, "and");
    paragraph(require.empty() ? capitalised(text) : withIcon(icon::kCheck, "Intended: " + text),
              {require.empty() ? colour::kAccent : colour::kGood, Font::Small}, px(5));
  }
}

std::function<void()> intentToggle(editor::Tab& tab, std::optional<int> mark, std::size_t index) {
  return [&tab, mark, index] { mark ? tab.unmarkStrategy(*mark) : tab.markNotIntended(index); };
}

void intentSwitch(const Context& context, const Report& report, std::size_t index, Box row) {
  const auto mark = report.markOn(static_cast<int>(index));
  const std::string label = withIcon(icon::kBan, mark ? "Not intended" : "Not intended?");
  const Box pill = cutRight(row, measure(label, Font::Small).x + px(14));
  const Touch state = touch(fmt::format("not-intended:{}", index), pill, mark ? "marked" : "");
  if (mark || state.hovered) fill(pill, mark ? colour::kBad.faded(0.16F) : colour::kHover, px(10));
  if (!mark) outline(pill, colour::kFaint, px(10));
  const Colour rest = state.hovered ? colour::kText : colour::kFaint;
  drawText(pill, label, {mark ? colour::kBad : rest, Font::Small, Align::Centre});
  if (state.hovered)
    tooltip(
        mark
            ? "The level fails while this strategy exists. Click to allow it again."
            : "Rule this strategy out. The level then fails until it is gone, and Warnings offers a repair.");
  if (state.clicked) context.commands.later(intentToggle(context.tab, mark, index));
}

// In words, for those who cannot go by the heading's colour or have scrolled past it.
void tellIfUnintended(const Report& report, const Cluster& cluster, Box row) {
  const bool skips = std::ranges::any_of(report.puzzle.require,
                                         [&](const std::string& id) { return !contains(cluster.uses, id); });
  if (skips)
    drawText(padded(row, px(4)), withIcon(icon::kWarning, "Unintended"), {colour::kBad, Font::Small});
}

void cardMenu(const Context& context, const Report& report, std::size_t index, bool canRuleOut,
              std::function<void()> watch) {
  const auto mark = report.markOn(static_cast<int>(index));
  context.commands.addMenuItem({"watch-strategy", "Watch", {}, true, std::move(watch)});
  Command toggle{"rule-out", mark ? "Allow Again" : "Mark as Not Intended", {}, canRuleOut};
  toggle.run = intentToggle(context.tab, mark, index);
  context.commands.addMenuItem(std::move(toggle));
}

void card(const Context& context, const Scene& board, const Report& report, const Survey& survey,
          std::size_t index) {
  editor::Tab& tab = context.tab;
  const int par = report.par().value_or(0);
  const Cluster& cluster = survey.clusters[index];
  // A kind with one strategy to a level has no facts, and so nothing to rule out.
  const float foot = cluster.facts.empty() && survey.clusters.size() == 1 ? 0 : px(20);
  const bool narrow = isNarrow();
  const float picture = px(narrow ? 52 : 76);
  const float margin = px(7);
  const float textWidth = rowSpace().size().x - picture - 3 * margin - px(2);
  const float textHeight = measure(cluster.text, Font::Small, textWidth).y + px(narrow ? 41 : 24) + foot;
  Box box = nextRow(std::max(picture, textHeight) + 2 * margin, px(6));
  const std::string title = fmt::format("Strategy {}: {}", index + 1, cluster.text);

  Box body = box;
  const Box switchRow = padded(cutBottom(body, foot > 0 ? foot + px(4) : 0), px(4), px(2));
  const Touch state = touch(fmt::format("strategy:{}", index), body, cluster.text);
  drawCard(box, state, tab.replay() != nullptr && tab.replay()->title() == title);
  if (foot > 0) {
    tellIfUnintended(report, cluster, {switchRow.min + Vec{narrow ? 0 : picture + margin, 0}, switchRow.max});
    intentSwitch(context, report, index, switchRow);
  }
  contextMenu(fmt::format("strategy:{}", index), state.rightClicked, [&] {
    cardMenu(context, report, index, foot > 0,
             [&tab, title, cluster] { tab.watch(title, cluster.example, cluster.room); });
  });
  box = box.inset(margin);
  Box left = cutLeft(box, picture, margin + px(2));
  drawScene(board, cutTop(left, picture), cluster.sketch);

  Box top = cutTop(box, px(21), px(2));
  drawText(cutRight(top, px(14), px(4)), icon::kPlay,
           {state.hovered ? colour::kAccent : colour::kFaint, Font::Small, Align::Right});
  flowText(top, counted(cluster.cost, tab.kind().schema().unit), {colour::kText, Font::Strong}, px(8));
  if (narrow) top = cutTop(box, px(17));
  flowText(top, cluster.cost == par ? "par" : fmt::format("par + {}", cluster.cost - par), smallPrint(),
           px(8));
  drawText(
      top,
      cluster.count.brief("way") + (survey.clustersCountAll && cluster.count.digits != "1" ? " in all" : ""),
      {colour::kMuted, Font::Small, Align::Right});
  drawWrapped(box, cluster.text, {colour::kText.mixedWith(colour::kMuted, 0.35F), Font::Small});
  if (state.hovered) {
    frame().status = cluster.room.empty() ? "Click to watch this strategy."
                                          : "Click to watch. Its nodes can stand on the large squares at its "
                                            "least cost, and on the small ones at more.";
    std::vector<Shape> shapes = cluster.room;
    append(shapes, drawRoute(cluster.example.route, {0xE7EBF2}, routeWidth(tab), RouteStyle::Tinted));
    tab.glanceAt({std::move(shapes), !cluster.room.empty()});
  }
  if (state.clicked) tab.watch(title, cluster.example, cluster.room);
}

std::string countsOf(const Survey& survey) {
  if (survey.solutions == survey.shortest) return capitalised(survey.shortest.brief("solution")) + " at par.";
  return fmt::format("{} at par; {} up to par + {}.", capitalised(survey.shortest.brief("solution")),
                     survey.solutions.brief(), kNearPar);
}

}  // namespace

void strategiesPanel(const Context& context) {
  editor::Tab& tab = context.tab;
  const editor::ReportPtr& graded = tab.lastSurveyed();
  const bool stale = graded.get() != tab.report();
  if (!graded || !graded->survey) {
    const bool busy = context.workspace.grading().grader().busy();
    emptyState(busy ? icon::kWaiting : icon::kInfo,
               busy ? "Looking for strategies…" : "A level with a proven par lists its ways to win here.");
    return;
  }
  const Greyed greyed(stale);
  const Survey& survey = *graded->survey;
  nextRow(px(2));

  const std::string summary = describeVariety(survey, graded->puzzle.require);
  mark("strategies", paragraph(summary, {colour::kText, Font::Small}, px(3)), summary, !stale);
  mark("solution-counts", paragraph(countsOf(survey), smallPrint(), px(7)), countsOf(survey), !stale);

  if (const Scene& diagram = survey.diagram; !diagram.shapes.empty()) {
    const Box box = nextRow(rowSpace().size().x * diagram.bounds.size().y / diagram.bounds.size().x, px(6));
    drawScene(diagram, box);
    if (touch("diagram", box).hovered)
      frame().status = "Each piece waits for those above it that it is joined to.";
  }
  const Scene board = graded->puzzle.kind->thumbnail(graded->puzzle);
  const auto mechanics = graded->puzzle.kind->mechanics(graded->puzzle);
  const Shortlist shortlist = shortlistOf(survey.clusters);
  for (const auto& group : shortlist.groups) {
    groupHeading(mechanics, graded->puzzle.require, survey.clusters[group.front()].uses,
                 shortlist.groups.size() == 1);
    for (const std::size_t index : group) card(context, board, *graded, survey, index);
  }
  if (shortlist.leftOut > 0) paragraph(fmt::format("And {} more.", shortlist.leftOut), smallPrint(), px(8));
}

}  // namespace parsmith::ui
