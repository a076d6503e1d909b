// check-corpus FILES: compares par and the count of states with the known answers of public boards.
// A .tsv file holds 4 by 5 Klotski layouts; any other, `par board states` lines.
#include <fmt/core.h>

#include <atomic>

#include "core/base/lists.hpp"
#include "core/formats/source.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "tests/corpus/layouts.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith {
namespace {

bool matches(const Known& known) {
  const Kind& kind = *known.level.kind;
  if (anyError(kind.validate(known.level))) return false;
  Budget budget({.seconds = 600});
  const Outcome outcome = kind.solver().solve(known.level, {}, budget);
  const auto* optimal = std::get_if<Optimal>(&outcome);
  const bool parIsRight = optimal != nullptr
                              ? optimal->solution.cost == known.level.par
                              : std::holds_alternative<Impossible>(outcome) && !known.level.par;
  const Metric states = kind.solver().measure(known.level, budget).at(0);
  return parIsRight && states.exact && static_cast<long long>(states.value) == known.states;
}

int run(const Names& paths) {
  std::vector<Known> boards;
  std::atomic<std::size_t> passed = 0;
  std::atomic<std::size_t> failed = 0;
  for (const std::string& path : paths) {
    if (path.ends_with(".tsv")) {
      for (const char* metric : {"step", "slide", "path"}) append(boards, readLayouts(path, metric));
      continue;
    }
    const Source source = readSource(path);
    for (const Error& error : source.errors) fmt::print("{}\n", error.describe());
    failed += source.errors.size();
    for (const BoardLine& board : source.boards)
      boards.push_back({source.placeOf(board), board.level, board.states});
  }
  Scheduler().forEach(boards.size(), [&](std::size_t index) {
    const bool right = matches(boards[index]);
    if (!right) fmt::print("{}: par or states differ\n", boards[index].place);
    ++(right ? passed : failed);
  });
  fmt::print("{} passed, {} failed\n", passed.load(), failed.load());
  return passed > 0 && failed == 0 ? 0 : 1;
}

}  // namespace
}  // namespace parsmith

int main(int argc, char** argv) {
  try {
    return parsmith::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "check-corpus: %s\n", error.what());
    return 2;
  }
}
