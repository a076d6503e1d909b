// Reviewing what many players sent back.
#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/analyse.hpp"
#include "core/base/lists.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/pack_file.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/game_source.hpp"
#include "core/kind/kind.hpp"
#include "core/playtest/page.hpp"
#include "core/playtest/review.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/game_edits.hpp"
#include "tests/support/records.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::bench {
namespace {

constexpr int kPlaytestLevels = 50;
constexpr int kWaysToPlay = 1000;

// The first five or so samples of each kind, and two games.
std::vector<Level> playtestLevels() {
  std::vector<Level> levels;
  for (const char* starter : {"push", "keys"})
    append(levels, test::gameFrom(test::starterCalled(starter).text)->levels());
  for (int place = 0; sizeOf(levels) < kPlaytestLevels; ++place) {
    for (const KindPtr& kind : allKinds()) {
      if (sizeOf(levels) < kPlaytestLevels)
        levels.push_back(*(std::ranges::find(samples(), kind, &Level::kind) + place));
    }
  }
  return levels;
}

// Each player tries some moves. Three in four then win, from where they have got to if they can.
std::vector<Names> waysToPlay(const Level& level) {
  const PositionPtr start = level.kind->play(level);
  const Names solution = analyse(level, Thoroughness::Par, Budget({60})).solution()->actions;
  std::vector<Names> ways;
  for (Rng rng(1); sizeOf(ways) < kWaysToPlay;) {
    Names& way = ways.emplace_back(test::wanderFrom(start, rng.between(4, 16), rng));
    RunPlayer player(start);
    for (const std::string& action : way) player.take(action);
    if (player.hasWon() || rng.oneIn(4)) continue;
    Budget budget({60});
    const Outcome rest = player.position()->finish(budget);
    if (solutionOf(rest) == nullptr) player.take(way.emplace_back(kRestart));
    for (const std::string& action : solutionOf(rest) != nullptr ? solutionOf(rest)->actions : solution) {
      if (!player.hasWon()) player.take(way.emplace_back(action));
    }
  }
  return ways;
}

}  // namespace

void playtestRows(Table& table) {
  Table::figuresOf("playtests");
  const test::Scratch scratch;
  const std::vector<Level> levels = playtestLevels();
  Scheduler scheduler;
  std::vector<std::vector<Names>> ways(levels.size());
  scheduler.forEach(levels.size(), [&](std::size_t level) { ways[level] = waysToPlay(levels[level]); });
  Names entries;
  for (const Level& level : levels)
    scratch.write(entries.emplace_back(fmt::format("{}.level.json", entries.size())), writeLevel(level));
  const std::string pack = scratch.write("all.pack.json", writePack(packOf("All", entries)));

  Names files;
  std::size_t events = 0;
  for (int player = 0; player < kWaysToPlay; ++player) {
    std::vector<test::Played> played;
    for (std::size_t level = 0; level < levels.size(); ++level)
      events += played.emplace_back(entries[level], ways[level][player]).second.size();
    files.push_back(scratch.write(fmt::format("{}.playtest.json", player),
                                  test::recordOf(fmt::format("P{}", player), played)));
  }
  int won = 0;
  int aside = 0;
  const auto secondsFor = [&](const Names& records) {
    const double start = now();
    const Review review = reviewPlaytest(playtestPackOf(readSource(pack), builtInReader()),
                                         readRecords(records, scheduler), scheduler, {});
    won = aside = 0;
    for (const LevelReview& level : review.levels) {
      won += level.won;
      aside += sizeOf(level.runs) - level.players;
    }
    return now() - start;
  };
  const double few = secondsFor({files.begin(), files.begin() + kWaysToPlay / 10});
  const double all = secondsFor(files);
  table.figure("Review of 1,000 records of 50 levels: s", all, Goal{5},
               fmt::format("{} events, {} wins, {} set aside", events, won, aside));
  table.figure("  against 100 of them: times as long", all / few, Goal{12}, "");

  const PlaytestPage page =
      writePlaytestPage(playtestPackOf(readSource(pack), builtInReader()), skinOf(shippedSkins().at("neon")),
                        builtInCatalog(), scheduler, {});
  table.figure("The page for those levels, with the larger skin: MB",
               static_cast<double>(page.bytes.value().size()) / 1e6, Goal{2}, "");
}

}  // namespace parsmith::bench
