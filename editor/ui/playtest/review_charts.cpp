#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"
#include "editor/ui/playtest/playtest_page.hpp"

namespace parsmith::ui {
namespace {

// A plot with a column for each level, in the order of play.
class LevelPlot {
 public:
  LevelPlot(const ReviewContext& context, const char* id, const char* title, Box box)
      : context_(&context), id_(id), box_(box) {
    fill(box, colour::kPanel, px(8));
    box_ = padded(box_, px(12), px(8));
    drawText(cutTop(box_, px(20)), title, {colour::kText, Font::Strong});
    key_ = cutTop(box_, px(18), px(10));
    numbers_ = cutBottom(box_, px(15), px(1));
    axis_ = cutLeft(box_, px(34), px(4));
    fill(columnOf(context.reviewer.picked()), colour::kAccent.faded(0.13F));
  }

  void scaleTo(double top, const std::string& label) {
    top_ = top;
    for (const auto& [y, text] : {std::pair(box_.min.y, label), {box_.max.y, "0"}}) {
      fill({{box_.min.x, y}, {box_.max.x, y + 1}}, colour::kLine);
      drawText({{axis_.min.x - px(10), y - px(8)}, {axis_.max.x, y + px(8)}}, text,
               {colour::kMuted, Font::Small, Align::Right});
    }
  }

  template <class Value>
  void bars(const char* name, Colour tint, const Value& valueOf) {
    fill(middleBand(cutLeft(key_, px(9), px(4)), px(9)), tint, px(2));
    flowText(key_, name, smallPrint(), px(10));
    for (std::size_t i = 0; i < levels().size(); ++i) {
      const Box column = padded(columnOf(i), std::max(0.14F * step(), (step() - px(26)) / 2));
      const auto share = static_cast<float>(valueOf(levels()[i]) / top_);
      if (share > 0)
        fill({{column.min.x, column.max.y - std::max(1.0F, share * column.size().y)}, column.max}, tint,
             px(2));
    }
  }

  // It has a scale of its own, on which the top is five.
  void ourMeasure() {
    fill(middleBand(cutLeft(key_, px(12), px(4)), px(2)), colour::kText);
    flowText(key_, isCompact() ? "Ours, of 5" : "Our measure, of 5", smallPrint(), px(10));
    std::vector<Vec> points;
    for (std::size_t i = 0; i < levels().size(); ++i) {
      if (levels()[i].difficulty > 0)
        points.push_back({columnOf(i).centre().x,
                          box_.max.y - box_.size().y * static_cast<float>(levels()[i].difficulty) / 5});
      if (!levels()[i].surprises.empty())
        drawText(Box::centred({columnOf(i).centre().x, box_.min.y - px(4)}, {px(20), px(16)}), icon::kWarning,
                 {colour::kWarning, Font::Small, Align::Centre});
    }
    painterFor({}).paint(line(points, px(2), colour::kText));
    for (const Vec point : step() > px(7) ? points : std::vector<Vec>())
      painterFor({}).paint(disc(point, px(3), colour::kText));
  }

  void finish() const {
    const auto every = static_cast<std::size_t>(std::ceil(px(26) / step()));
    for (std::size_t i = 0; i < levels().size(); i += every)
      drawText(Box::centred({columnOf(i).centre().x, numbers_.centre().y}, {px(40), px(15)}),
               std::to_string(i + 1), {colour::kFaint, Font::Small, Align::Centre});
    const Touch state = touch(id_, box_);
    if (!state.hovered) return;
    const auto index = std::min(levels().size() - 1,
                                static_cast<std::size_t>(std::max(0.0F, pointer().x - box_.min.x) / step()));
    const LevelReview& level = levels()[index];
    Names lines{context_->review.pack.levels[index].title,
                fmt::format("{} reached it, and {} won", level.players, level.won)};
    if (level.medianSeconds) lines.push_back("Median time to win: " + duration(*level.medianSeconds));
    if (level.medianFelt)
      lines.push_back(
          fmt::format("It felt like {:g} of 5, to {}", *level.medianFelt, counted(level.answers, "player")));
    if (level.difficulty > 0) lines.push_back(fmt::format("We rate it {} of 5", level.difficulty));
    tooltip(joined(lines, "\n"));
    if (state.clicked) context_->reviewer.pick(index);
  }

 private:
  const std::vector<LevelReview>& levels() const { return context_->review.levels; }
  float step() const { return std::max(1.0F, box_.size().x) / static_cast<float>(levels().size()); }
  Box columnOf(std::size_t index) const {
    const float left = box_.min.x + static_cast<float>(index) * step();
    return {{left, box_.min.y}, {left + step(), box_.max.y}};
  }

  const ReviewContext* context_;
  const char* id_;
  Box box_;
  Box key_;
  Box axis_;
  Box numbers_;
  double top_ = 1;
};

}  // namespace

void drawReviewCharts(const ReviewContext& context, Box box) {
  int players = 1;
  double seconds = 1;
  for (const LevelReview& level : context.review.levels) {
    players = std::max(players, level.players);
    seconds = std::max(seconds, level.medianSeconds.value_or(0));
  }
  const float width = std::floor((box.size().x - px(10)) / 3);
  LevelPlot reach(context, "plot:players", "Players", cutLeft(box, width, px(5)));
  reach.scaleTo(players, std::to_string(players));
  reach.bars("Reached", colour::kFaint, [](const LevelReview& level) { return level.players; });
  reach.bars("Won", colour::kGood, [](const LevelReview& level) { return level.won; });
  reach.finish();

  LevelPlot time(context, "plot:time", "Time to win", cutLeft(box, width, px(5)));
  time.scaleTo(seconds,
               seconds < 120 ? fmt::format("{:.0f} s", seconds) : fmt::format("{:.0f} min", seconds / 60));
  time.bars("Median", colour::kAccent.faded(0.75F),
            [](const LevelReview& level) { return level.medianSeconds.value_or(0); });
  time.ourMeasure();
  time.finish();

  LevelPlot felt(context, "plot:felt", "How hard it felt", box);
  felt.scaleTo(5, "5");
  felt.bars("Median", colour::kAccent.faded(0.75F),
            [](const LevelReview& level) { return level.medianFelt.value_or(0); });
  felt.ourMeasure();
  felt.finish();
}

}  // namespace parsmith::ui
