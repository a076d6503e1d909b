#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/playtest/review_report.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/playtest/playtest_page.hpp"
#include "editor/ui/playtest/trouble_map.hpp"

namespace parsmith::ui {
namespace {

class LevelDetails {
 public:
  explicit LevelDetails(const ReviewContext& context)
      : context_(&context),
        level_(&context.review.pack.levels[context.reviewer.picked()].level),
        found_(&context.review.levels[context.reviewer.picked()]) {}

  void draw() const {
    nextRow(px(8));
    figures();
    if (const std::string warning = bypassWarning(review(), context_->reviewer.picked()); !warning.empty())
      mark("bypass-warning", paragraph(withIcon(icon::kWarning, warning), {colour::kBad, Font::Small}, px(8)),
           warning);
    for (const std::string& surprise : found_->surprises)
      paragraph(withIcon(icon::kWarning, surprise), {colour::kWarning, Font::Small}, px(8));
    if (!found_->strategies.empty()) heading("How they won");
    const Scene board = level_->kind->thumbnail(*level_);
    for (std::size_t index = 0; index < found_->strategies.size(); ++index) strategyCard(index, board);
    comments();
    if (!found_->runs.empty()) heading("Runs");
    for (std::size_t index = 0; index < found_->runs.size(); ++index) runRow(index);
  }

 private:
  const Review& review() const { return context_->review; }

  void figures() const {
    const auto number = [](std::optional<double> value) { return value ? fmt::format("{:g}", *value) : "–"; };
    const std::array<std::array<std::string, 3>, 5> all{
        {{"won", fmt::format("{} of {}", found_->won, found_->players), "Won"},
         {"at-par", found_->par ? std::to_string(found_->atPar) : "–",
          found_->par ? fmt::format("At par {}", *found_->par) : "No par"},
         {"cost", number(found_->medianCost), "Median " + schemaOf(*level_).unit + "s"},
         {"time", found_->medianSeconds ? duration(*found_->medianSeconds) : "–", "Median time"},
         {"felt", number(found_->medianFelt),
          found_->difficulty > 0 ? fmt::format("Felt; ours is {}", found_->difficulty) : "Felt"}}};
    Tiles tiles(px(82), sizeOf(all), px(5));
    for (const auto& [id, value, name] : all) {
      Box tile = tiles.next(px(46));
      fill(tile, colour::kRaised, px(6));
      mark("figure:" + id, tile, value);
      tile = padded(tile, px(2), px(5));
      drawText(cutTop(tile, px(20)), value, {colour::kText, Font::Strong, Align::Centre});
      drawText(tile, name, {colour::kMuted, Font::Small, Align::Centre});
    }
    nextRow(px(4));
  }

  void strategyCard(std::size_t index, const Scene& board) const {
    const StrategyInUse& strategy = found_->strategies[index];
    const float picture = px(56);
    const float textHeight =
        measure(strategy.text, Font::Small, rowSpace().size().x - picture - px(22)).y + px(21);
    Box box = nextRow(std::max(picture, textHeight) + px(12), px(5));
    if (!isVisible(box)) return;
    const Touch state =
        touch(fmt::format("way:{}", index), box, fmt::format("{}: {}", strategy.players, strategy.text));
    drawCard(box, state, false);
    box = box.inset(px(6));
    Box left = cutLeft(box, picture, px(8));
    if (strategy.card) drawScene(board, cutTop(left, picture), strategy.card->sketch);
    if (!strategy.card) drawText(left, icon::kShuffle, {colour::kFaint, Font::Heading, Align::Centre});
    Box top = cutTop(box, px(21));
    flowText(top, fmt::format("{}  ·  {}", letterOf(index), counted(strategy.players, "winner")),
             {colour::kText, Font::Strong}, px(8));
    if (strategy.bypassed > 0)
      drawText(top,
               withIcon(icon::kWarning, strategy.bypassed < strategy.players
                                            ? fmt::format("{} unintended", strategy.bypassed)
                                            : "Unintended"),
               {colour::kBad, Font::Small, Align::Right});
    drawWrapped(box, strategy.text, smallPrint());
    if (state.hovered) frame().status = "Click to watch someone win this way.";
    if (state.clicked)
      watch(*std::ranges::find_if(found_->runs, [&](const ReviewedRun& run) {
        return run.end == RunEnd::Won && run.strategy == index;
      }));
  }

  static std::string letterOf(std::size_t strategy) {
    return strategy < 26 ? std::string(1, static_cast<char>('A' + strategy)) : std::to_string(strategy + 1);
  }

  void watch(const ReviewedRun& run, int step = 0) const {
    context_->commands.later([&reviewer = context_->reviewer, &run, step] { reviewer.watch(run, step); });
  }

  void comments() const {
    int count = 0;
    for (const ReviewedRun& run : found_->runs) {
      const std::string& comment = review().visitOf(run).comment;
      if (comment.empty()) continue;
      if (count == 0) heading("Comments");
      drawText(nextRow(px(17)),
               review().recordOf(run).name() + (run.isPlayable() ? "" : ", on a run that is set aside"),
               smallPrint());
      mark(fmt::format("comment:{}", count), paragraph(comment, {}, px(8)), comment);
      ++count;
    }
  }

  void runRow(std::size_t index) const {
    const ReviewedRun& run = found_->runs[index];
    const std::vector<Trouble>* troubles =
        context_->reviewer.hasSearched() ? context_->reviewer.troubles() : nullptr;
    const Trouble* trouble = troubles != nullptr && run.isPlayable() ? &(*troubles)[index] : nullptr;
    const bool hasDeadEnds = trouble != nullptr && (!trouble->deadEnds.empty() || !trouble->isComplete);
    Box row = nextRow(px(hasDeadEnds ? 62 : 44), px(4));
    if (!isVisible(row)) return;
    Box inside = padded(row, px(8), px(4));
    const Box foot = cutBottom(inside, px(hasDeadEnds ? 18 : 0));
    const std::string deadEnds = hasDeadEnds ? deadEndsInWords(*trouble, *level_->kind) : "";
    const Touch atDeadEnd =
        hasDeadEnds ? touch(fmt::format("dead-end:{}", index), foot, deadEnds, !trouble->deadEnds.empty())
                    : Touch();
    const std::string outcome = outcomeInWords(run, schemaOf(*level_));
    const Touch state = touch(fmt::format("run:{}", index), row, outcome, run.isPlayable() && run.events > 0);
    drawCard(row, state, false);
    if (hasDeadEnds)
      drawText(
          foot, withIcon(icon::kBan, deadEnds),
          {atDeadEnd.hovered ? colour::kAccent : (trouble->deadEnds.empty() ? colour::kMuted : colour::kBad),
           Font::Small});
    runHeading(run, cutTop(inside, px(19)));
    drawText(inside, outcome, smallPrint());
    if (state.hovered || atDeadEnd.hovered)
      frame().status = atDeadEnd.hovered ? "Click to watch that move." : "Click to watch this run.";
    if (state.clicked || atDeadEnd.clicked)
      watch(run, atDeadEnd.clicked ? trouble->deadEnds.front().turn : 0);
  }

  void runHeading(const ReviewedRun& run, Box row) const {
    if (run.isPlayable() && run.events > 0)
      drawText(cutRight(row, px(14), px(8)), icon::kPlay, {colour::kFaint, Font::Small, Align::Right});
    Names tags;
    if (run.end == RunEnd::Won) tags.push_back("Way " + letterOf(run.strategy));
    if (const int felt = review().visitOf(run).felt; felt > 0) tags.push_back(fmt::format("felt {}", felt));
    const std::string text = joined(tags, "  ·  ");
    drawText(cutRight(row, measure(text, Font::Small).x, px(8)), text,
             {run.skipped.empty() ? colour::kMuted : colour::kBad, Font::Small});
    drawText(row, review().recordOf(run).name());
  }

  const ReviewContext* context_;
  const Level* level_;
  const LevelReview* found_;
};

}  // namespace

void drawLevelReview(const ReviewContext& context, Box box) {
  const PlaytestLevel& level = context.review.pack.levels[context.reviewer.picked()];
  Box left = padded(cutLeft(box, std::round(box.size().x * 0.42F)), px(12), px(10));
  left.max.x += px(10);
  Box title = cutTop(left, px(26), px(6));
  if (button("edit-reviewed", cutRight(title, buttonWidth("Edit"), px(6)),
             {"Edit", Look::Plain, true, "Open the level."}))
    context.commands.later([&reviewer = context.reviewer] { reviewer.openLevel(); });
  drawText(title, level.title, {colour::kText, Font::Strong});
  const std::vector<Trouble>* troubles = context.reviewer.troubles();
  static const std::vector<Trouble> kNone;
  drawTroubleMap(level.level, troubles != nullptr ? *troubles : kNone, left);
  const Region region(fmt::format("level-review:{}", context.reviewer.picked()), padded(box, px(2), px(4)));
  LevelDetails(context).draw();
}

}  // namespace parsmith::ui
