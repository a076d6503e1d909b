#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/rating.hpp"
#include "core/export/pack_export.hpp"
#include "core/playtest/playtest_pack.hpp"
#include "core/playtest/record_files.hpp"
#include "core/playtest/trouble.hpp"

// What a playtest's records say about each level.
namespace parsmith {

struct ReviewedRun : Run {
  // Its places among the records, and among that one's visits.
  std::size_t record = 0;
  std::size_t visit = 0;
  // For a win: the required mechanics that it does without, and its place among the level's strategies.
  Names skipped;
  std::size_t strategy = 0;
};

// A strategy that some winner used.
struct StrategyInUse {
  std::string text;
  // Nothing for wins that match no card, or several.
  std::optional<Cluster> card;
  int players = 0;
  int bypassed = 0;
};

struct LevelReview {
  Verdict verdict = Verdict::Unknown;
  std::optional<int> par;
  // Our measure, from 1 to 5, or 0 if that is not known.
  int difficulty = 0;
  std::vector<ReviewedRun> runs;
  std::vector<StrategyInUse> strategies;

  // The playable runs, and what the winners among them did in their first wins.
  int players = 0;
  int won = 0;
  int atPar = 0;
  int bypassed = 0;
  int restarts = 0;
  int undos = 0;
  std::optional<double> medianCost;
  std::optional<double> medianSeconds;
  // How many said how hard it felt.
  int answers = 0;
  std::optional<double> medianFelt;
  // Where the players and our measure disagree, a sentence each.
  Names surprises;

  int countOf(RunEnd end) const;
};

struct Review {
  PlaytestPack pack;
  Records records;
  // One for each of the pack's.
  std::vector<LevelReview> levels;
  // Of runs on levels that the pack does not have.
  std::vector<Error> strays;

  const PlayRecord& recordOf(const ReviewedRun& run) const { return records.all[run.record]; }
  const Visit& visitOf(const ReviewedRun& run) const { return recordOf(run).visits[run.visit]; }
};

Review reviewPlaytest(PlaytestPack pack, Records records, Scheduler& scheduler, const ExportEffort& effort);
// One for each of the level's runs. It takes searches, which share the budget.
std::vector<Trouble> troubleOn(const Review& review, std::size_t level, const Budget& budget);
// "2 of 5 winners found an unintended way, without using the ice." Empty if none did.
std::string bypassWarning(const Review& review, std::size_t level);

}  // namespace parsmith
