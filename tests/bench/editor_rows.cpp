// What a designer waits for in the editor, on all cores: generators, large packs, the what-if map and
// repairs.
#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/generate/driver.hpp"
#include "core/analysis/generate/stages.hpp"
#include "core/analysis/grading.hpp"
#include "core/formats/generated_level.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/pack_file.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/kind.hpp"
#include "editor/session/workspace.hpp"
#include "tests/bench/frames.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::bench {
namespace {

void starRow(Table& table, const char* kindId, int stars, double targetSeconds) {
  constexpr int kBoards = 20;
  const Kind& kind = *findKind(kindId);
  Scheduler scheduler;
  int missed = 0;
  const double start = now();
  for (int seed = 0; seed < kBoards; ++seed)
    missed += generate({kind.shared_from_this(),
                        std::to_string(seed),
                        1,
                        {},
                        windowOfStars(kind.schema(), stars),
                        false},
                       scheduler)
                      .isWhole()
                  ? 0
                  : 1;
  table.figure(fmt::format("One {}-star {} board, mean of {}: ms", stars, kindId, kBoards),
               1000 * (now() - start) / kBoards, Goal{1000 * targetSeconds}, "");
  table.figure("  fallbacks among them", missed, Goal{0}, "");
}

void recordRow(Table& table, const char* kind, const Dials& dials, int par) {
  Scheduler scheduler;
  const double start = now();
  const GenerationResult generation =
      generate({findKind(kind), "bench", 1, {dials}, Window{1.0 * par, kNoLimit}, false}, scheduler);
  table.figure(fmt::format("A plain {} by {} {} board of {} moves or more: s", dials.at("width"),
                           dials.at("height"), kind, par),
               now() - start, Goal{60}, generation.summary());
  table.figure("  fallbacks", generation.isWhole() ? 0 : 1, Goal{0}, "");
}

void largePackRows(Table& table, const std::vector<Level>& levels) {
  const test::Scratch scratch;
  Names entries;
  while (entries.size() < 1000) {
    const Level& level = levels[entries.size() % levels.size()];
    entries.push_back(fmt::format("{}.level.json", entries.size()));
    scratch.write(entries.back(), writeLevel(level));
  }
  const std::string path = scratch.write("large.pack.json", writePack(packOf("Large", entries)));
  editor::Workspace workspace{builtInReader()};
  const double start = now();
  workspace.opener().open({path});
  framesUntil(workspace, [&] { return workspace.packs().campaign() != nullptr; });
  const editor::Campaign& campaign = *workspace.packs().campaign();
  framesUntil(workspace, [&] { return campaign.file(campaign.size() - 1).version != nullptr; });
  table.figure("A pack of 1,000 of those, opened and all read: ms", 1000 * (now() - start), Goal{1000}, "");
  const Frames checking = framesUntil(workspace, [&] { return !campaign.busy(); });
  table.figure("  the model's slowest frame while it is checked: ms", 1000 * checking.slowest, Goal{16},
               fmt::format("checked in {:.1f} s", checking.seconds));
}

}  // namespace

void generatorRows(Table& table) {
  Table::figuresOf(fmt::format("generators and packs, on {} threads", defaultThreadCount()));
  starRow(table, "gridlock", 5, 0.2);
  starRow(table, "klotski", 3, 0.05);
  recordRow(table, "gridlock", {{"width", 6}, {"height", 6}, {"obstacles", 0}}, 48);
  recordRow(table, "klotski", {{"width", 4}, {"height", 5}}, 138);
  std::vector<Level> levels;
  Scheduler scheduler;
  int missed = 0;
  for (const KindPtr& kind : allKinds()) {
    const double start = now();
    const GenerationResult generation = generate({.kind = kind,
                                                  .seed = "bench",
                                                  .count = 100,
                                                  .stages = withCount(kind->generator()->spec().stages, 100)},
                                                 scheduler);
    table.figure(fmt::format("The usual campaign of 100, {}: s", kind->id()), now() - start, Goal{30},
                 generation.summary());
    const double made = now();
    scheduler.forEach(generation.levels.size(), [&](std::size_t i) {
      analyse(generation.levels[i].candidate->level, Thoroughness::Full, Budget());
    });
    table.figure("  the full report on all of it: s", now() - made, Goal{30}, "");
    missed += 100 - static_cast<int>(generation.levels.size()) + generation.fallbacks();
    for (std::size_t i = 0; i < generation.levels.size(); ++i)
      levels.push_back(generatedLevel(generation, i));
  }
  table.figure("  fallbacks and gaps in all of them", missed, Goal{0}, "");
  largePackRows(table, levels);
}

void adviceRows(Table& table) {
  Table::figuresOf("the what-if map and repairs");
  Scheduler scheduler;
  const Kind& gridlock = *findKind("gridlock");
  const GenerationResult boards = generate(
      {gridlock.shared_from_this(), "bench", 21, {.dials = {{"width", 6}, {"height", 6}}}}, scheduler);
  std::vector<double> times;
  for (const AcceptedLevel& board : boards.levels) {
    editor::Workspace workspace{builtInReader()};
    workspace.tabs().add(board.candidate->level);
    times.push_back(
        1000 * framesUntil(workspace, [&] { return workspace.grading().whatIf().isComplete(); }).seconds);
  }
  std::ranges::sort(times);
  table.figure("Edit to whole map, 6x6 gridlock of 1 to 5 stars, median: ms", times[times.size() / 2],
               Goal{100}, fmt::format("worst {:.0f} ms", times.back()));
  for (const Level& level : samples()) {
    const double start = now();
    const Advice advice = findRepairs(level, parsmith::Goal::Force, scheduler, Budget());
    if (advice.refusal.empty())
      table.figure(fmt::format("Closing the {} sample's shortcut: ms", level.kind->id()),
                   1000 * (now() - start), std::nullopt, advice.summary());
  }
}

}  // namespace parsmith::bench
