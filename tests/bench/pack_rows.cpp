// How the time to check a pack grows with its size. Only the search for copies looks at pairs of levels.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "core/analysis/generate/request.hpp"
#include "core/analysis/pack/promises.hpp"
#include "core/base/lists.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/pack_file.hpp"
#include "core/kind/generator.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "editor/session/workspace.hpp"
#include "tests/bench/frames.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::bench {
namespace {

constexpr int kPackRounds = 3;
constexpr int kSmallPack = 1000;
constexpr int kLargePack = 10'000;

// The generator's first tries: of one size, so that every pair could be alike, and easy, so that solving
// hides little.
Level quickDraft(const Kind& kind, Rng& rng) {
  const GeneratorSpec& spec = kind.generator()->spec();
  Recipe recipe;
  for (const Dial& dial : spec.dials) {
    if (contains(Names{"width", "height", "size", "pieces", "special"}, dial.id))
      recipe.dials[dial.id] = dial.usual;
  }
  for (std::int64_t allowance = 8;; allowance = std::min(2 * allowance, spec.polls)) {
    std::int64_t polls = allowance;
    Budget budget = Budget().metered(polls);
    const auto level =
        kind.generator()->draft(recipe, {{0, spec.ramp.most}, spec.ramp.least}, rng, budget).level;
    if (level && !anyError(kind.validate(*level))) return *level;
  }
}

struct DraftedPacks {
  explicit DraftedPacks(const KindPtr& kind) {
    Rng rng(1);
    Names entries;
    while (sizeOf(entries) < kLargePack) {
      const Level level = quickDraft(*kind, rng);
      entries.push_back(fmt::format("{}.level.json", entries.size()));
      scratch.write(entries.back(), writeLevel(level));
      facts.push_back({entries.back(), kind, kind->solver().signature(level)});
    }
    large = scratch.write("large.pack.json", writePack(packOf("Large", entries)));
    entries.resize(kSmallPack);
    small = scratch.write("small.pack.json", writePack(packOf("Small", entries)));
  }

  test::Scratch scratch;
  std::vector<LevelFacts> facts;
  std::string small;
  std::string large;
};

double secondsToFindCopies(const std::vector<LevelFacts>& facts) {
  Budget budget({.seconds = 1e9});
  const std::clock_t start = std::clock();
  findCopies(facts, {}, budget);
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double secondsInEditor(const std::string& pack) {
  editor::Workspace workspace{builtInReader()};
  workspace.opener().open({pack});
  return framesUntil(
             workspace,
             [&] { return workspace.packs().campaign() != nullptr && !workspace.packs().campaign()->busy(); })
      .seconds;
}

// The least of three runs of each. They take turns, so that a busy spell slows both alike.
template <class Input>
std::pair<double, double> leastSeconds(double (*work)(const Input&), const Input& small, const Input& large) {
  std::pair least(kNoLimit, kNoLimit);
  for (int round = 0; round < kPackRounds; ++round)
    least = {std::min(least.first, work(small)), std::min(least.second, work(large))};
  return least;
}

}  // namespace

void packRows(Table& table) {
  Table::figuresOf("a pack of 10,000 levels: times as long as one of 1,000");
  for (const KindPtr& kind : allKinds()) {
    const DraftedPacks packs(kind);
    const auto figure = [&](const char* work, std::pair<double, double> seconds, std::optional<Goal> goal) {
      const auto [small, large] = seconds;
      table.figure(fmt::format("{}, {}", kind->id(), work), large / small, goal,
                   fmt::format("{:.0f} ms and {:.0f} ms", 1000 * small, 1000 * large));
    };
    // Exit status 1 is for the pack's dips and copies.
    const auto check = [](const std::string& pack) {
      return Runner{fmt::format("{} check --quick {} || [ $? = 1 ]", shellWord(CLI_PROGRAM), shellWord(pack)),
                    " 0 unknown"};
    };
    const auto times = race({check(packs.small), check(packs.large)}, kPackRounds, packs.scratch);
    figure("check --quick", {times[0].wall, times[1].wall}, Goal{15});
    figure("opened and checked in the editor", leastSeconds(secondsInEditor, packs.small, packs.large),
           Goal{15});
    const std::vector few(packs.facts.begin(), packs.facts.begin() + kSmallPack);
    figure("the search for copies alone", leastSeconds(secondsToFindCopies, few, packs.facts), std::nullopt);
  }
}

}  // namespace parsmith::bench
