// Levels that are too hard to prove in the usual budget: how soon they get a win, and how close its bounds
// come.
#include <fmt/core.h>

#include <sstream>

#include "core/formats/json_members.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/platform/files.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::bench {
namespace {

// Returns the gap between its bounds.
int hardRow(Table& table, int number, const Level& level, int knownCost) {
  const double start = now();
  std::optional<double> firstWin;
  const auto progress = [&](const Unfinished& known) {
    if (known.best && !firstWin) firstWin = now() - start;
  };
  Budget budget;
  const Outcome outcome = solveLevel(level, {.progress = progress}, budget);
  const int upper = solutionOf(outcome) != nullptr ? solutionOf(outcome)->cost : 1000;
  const auto* bounds = std::get_if<Unfinished>(&outcome);
  const int lower = bounds != nullptr ? bounds->lowerBound : upper;
  table.figure(fmt::format("{}, {}: seconds to a first win", number, level.kind->id()),
               firstWin.value_or(now() - start), Goal{1}, "");
  table.figure("  the cost of its best win", upper, Goal{1.0 * knownCost},
               fmt::format("par is {} to {}", lower, upper));
  return upper - lower;
}

}  // namespace

void hardRows(Table& table) {
  const auto text = readFile(table.options().sharedFolder + "/bench/hard.jsonl");
  if (!text) return;
  Table::figuresOf("hard levels, in the usual budget");
  std::istringstream lines(*text);
  int number = 0;
  int gaps = 0;
  int knownGaps = 0;
  for (std::string line; std::getline(lines, line);) {
    const Members members = JsonText::parse(line).value().members();
    const auto numberAt = [&](const char* key) { return readNumber(*memberNamed(members, key)).value(); };
    gaps += hardRow(table, ++number, readLevel(memberNamed(members, "level")->value.text()).value(),
                    numberAt("atMost"));
    knownGaps += numberAt("atMost") - numberAt("atLeast");
  }
  table.figure("The gaps between the bounds, over those in the file", 1.0 * gaps / knownGaps, Goal{0.5},
               fmt::format("{} and {}", gaps, knownGaps));
}

}  // namespace parsmith::bench
