// Rules against levels.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/lists.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {
namespace {

// Each need has a shape of its own, so that colour is not the only cue.
void drawNeed(Box box, Need need, bool first) {
  const Colour tint = lookOf(need).tint;
  if (first) return drawText(box, icon::kStar, {tint, Font::Body, Align::Centre});
  if (need == Need::Unknown) return drawText(box, "?", {tint, Font::Small, Align::Centre});
  const Shape shape = need == Need::Skippable ? ring(box.centre(), px(5), px(2), tint)
                                              : disc(box.centre(), px(need == Need::Needed ? 6 : 2), tint);
  painterFor({}).paint(shape);
}

void tableKey() {
  Flow flow(px(18), px(2));
  for (const auto& [need, first, words] : {std::tuple(Need::Needed, true, "first needed"),
                                           {Need::Needed, false, "needed"},
                                           {Need::Skippable, false, "can be skipped"},
                                           {Need::NeverUsed, false, "not used"},
                                           {Need::Unknown, false, "unknown, or no win"}}) {
    Box box = flow.next(measure(words, Font::Small).x + px(24));
    drawNeed(cutLeft(box, px(18)), need, first);
    drawText(box, words, smallPrint());
  }
  nextRow(px(4));
}

class NeedTable {
 public:
  NeedTable(const Context& context, const editor::GameGrader& grader)
      : context_(&context), grader_(&grader), count_(sizeOf(context.tab.game()->levels())) {}

  void header() const {
    Box row = nextRow(px(static_cast<float>(count_) * pitch() > rowSpace().size().x - nameWidth() ? 38 : 24),
                      px(2));
    drawText(cutLeft(row, nameWidth()), "Level", smallPrint());
    scrollSideways("table-scroll", row, context_->game.tableScroll, static_cast<float>(count_) * pitch(),
                   false);
    forEachColumn(row, [&](int level, Box box) {
      const bool inView = level + 1 == context_->tab.document().ref().id;
      drawText(box, std::to_string(level + 1),
               {inView ? colour::kAccent : colour::kMuted, Font::Small, Align::Centre});
    });
  }

  void row(const RuleDesign& rule) const {
    Box row = nextRow(px(26), px(2));
    if (!isVisible(row)) return;
    fill(row, colour::kRaised, px(5));
    int first = 0;
    bool certain = true;
    for (; first < count_ && needOf(first, rule) != Need::Needed; ++first)
      certain = certain && needOf(first, rule) != Need::Unknown;
    std::string summary =
        first < count_ ? fmt::format("First needed in level {}", first + 1) : "No level needs it";
    if (!certain) summary += ", as far as is known";
    const Box name = padded(cutLeft(row, nameWidth()), px(6));
    drawText(name, titleOf(rule), {first < count_ ? colour::kText : colour::kMuted, Font::Small});
    if (touch("first:" + rule.mechanic, name, summary).hovered) tooltip(summary + ".\n" + rule.sentence);
    forEachColumn(row, [&](int level, Box box) { cell(rule, level, box, level == first); });
  }

 private:
  static float pitch() { return px(26); }
  static float nameWidth() { return std::min(px(104), std::round(rowSpace().size().x * 0.4F)); }

  Need needOf(int level, const RuleDesign& rule) const {
    const Needs* needs = grader_->needsOf(level);
    const MechanicNeed* row = needs != nullptr ? needs->rowOf(rule.mechanic) : nullptr;
    return row != nullptr ? row->need : Need::Unknown;
  }

  template <class Draw>
  void forEachColumn(Box row, const Draw& draw) const {
    const Clipped clipped(row);
    for (int level = 0; level < count_; ++level) {
      const float left =
          row.min.x + static_cast<float>(level) * pitch() - std::round(context_->game.tableScroll);
      if (const Box box{{left, row.min.y}, {left + pitch(), row.max.y}}; isVisible(box)) draw(level, box);
    }
  }

  void cell(const RuleDesign& rule, int level, Box box, bool first) const {
    editor::Tab& tab = context_->tab;
    const Need need = needOf(level, rule);
    const Touch state = touch(fmt::format("table:{}:{}", rule.mechanic, level + 1), box, lookOf(need).label);
    if (state.hovered || level + 1 == tab.document().ref().id)
      fill(box, colour::kAccent.faded(state.hovered ? 0.25F : 0.1F));
    drawNeed(box, need, first);
    if (state.hovered)
      tooltip(fmt::format("{} in {}\n{}", titleOf(rule), levelLabel(level, tab.game()->levels()[level].name),
                          lookOf(need).help));
    if (state.clicked) context_->commands.later([&tab, level] { tab.goToLevel(level + 1); });
  }

  const Context* context_;
  const editor::GameGrader* grader_;
  int count_;
};

}  // namespace

void tablePanel(const Context& context) {
  const editor::GameGrader* grader = context.tab.gameReport();
  if (designOf(context).rules.empty())
    return emptyState(icon::kInfo, "Once the game has rules, this shows which levels need each.");
  if (grader == nullptr)
    return emptyState(icon::kWaiting, context.tab.isBroken() ? "The game's text has an error." : "Grading…");
  nextRow(px(4));
  tableKey();
  const NeedTable table(context, *grader);
  table.header();
  std::set<std::string> shown;
  for (const RuleDesign& rule : designOf(context).rules) {
    if (!rule.mechanic.empty() && shown.insert(rule.mechanic).second) table.row(rule);
  }
}

}  // namespace parsmith::ui
