#include "app/cli/review_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/printable.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/console.hpp"

namespace parsmith::cli {
namespace {

constexpr const char* kReviewRow = "{:<{}}  {:<4}  {:<7}  {:<4}  {:<6}  {:<5}  {:<10}  {:<4}  {}";

std::string figureOrDash(std::optional<double> value) { return value ? fmt::format("{:g}", *value) : "-"; }

void printNotes(const Review& review, std::size_t index) {
  const LevelReview& level = review.levels[index];
  if (const std::string warning = bypassWarning(review, index); !warning.empty())
    printLine(stdout, "    warning: {}", warning);
  for (const std::string& surprise : level.surprises) printLine(stdout, "    surprise: {}", surprise);
  if (const int aside = sizeOf(level.runs) - level.players; aside > 0) {
    const auto first = std::ranges::find(level.runs, false, &Run::isPlayable);
    printLine(stdout, "    {} set aside. {}: {}", counted(aside, "run"), review.recordOf(*first).name(),
              first->whyNot);
  }
  for (const StrategyInUse& strategy : level.strategies)
    printLine(stdout, "    {}: {}", counted(strategy.players, "winner"), strategy.text);
  for (const ReviewedRun& run : level.runs) {
    if (const std::string& comment = review.visitOf(run).comment; !comment.empty())
      printLine(stdout, "    {} wrote: {}", review.recordOf(run).name(), comment);
  }
}

void printRuns(const Review& review, std::size_t index, const std::vector<Trouble>& troubles) {
  const Kind& kind = *review.pack.levels[index].level.kind;
  for (std::size_t i = 0; i < troubles.size(); ++i) {
    const ReviewedRun& run = review.levels[index].runs[i];
    const std::string deadEnds = deadEndsInWords(troubles[i], kind);
    printLine(stdout, "      {}: {}{}", review.recordOf(run).name(), outcomeInWords(run, kind.schema()),
              deadEnds.empty() ? "" : ". " + deadEnds);
  }
}

}  // namespace

void printReview(const Review& review, const Troubles& troubles) {
  std::size_t width = 5;
  for (const PlaytestLevel& level : review.pack.levels)
    width = std::max(width, fromUtf8(printable(level.file)).size());
  printLine(stdout, kReviewRow, "LEVEL", width, "PAR", "PLAYERS", "WON", "AT PAR", "COST", "TIME", "FELT",
            "OURS");
  for (std::size_t index = 0; index < review.levels.size(); ++index) {
    const LevelReview& level = review.levels[index];
    printLine(stdout, kReviewRow, printable(review.pack.levels[index].file), width, figureOrDash(level.par),
              level.players, level.won, level.atPar, figureOrDash(level.medianCost),
              level.medianSeconds ? duration(*level.medianSeconds) : "-", figureOrDash(level.medianFelt),
              level.difficulty > 0 ? std::to_string(level.difficulty) : "-");
    printNotes(review, index);
    if (!troubles.empty()) printRuns(review, index, troubles[index]);
  }
  printLineOf(stdout, "");
  printLine(stdout, "{}{}. Cost and time are the winners' medians. Felt and ours are out of 5.",
            counted(sizeOf(review.records.all), "record"),
            review.records.repeats > 0 ? fmt::format(", and {} sent again", review.records.repeats) : "");
}

}  // namespace parsmith::cli
