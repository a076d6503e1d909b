#include "tests/support/drafts.hpp"

#include "core/analysis/generate/driver.hpp"
#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {

std::vector<Level> generatedLevels(const std::string& kind, const Recipe& recipe, Window window, int count) {
  const GenerationRequest request{
      .kind = findKind(kind), .seed = "test", .count = count, .recipe = recipe, .window = window};
  REQUIRE(faultIn(request) == "");
  const GenerationResult generation = generate(request, schedulerOf(1));
  REQUIRE_MESSAGE(generation.isWhole(), generation.summary());
  std::vector<Level> levels;
  levels.reserve(generation.levels.size());
  for (const AcceptedLevel& generated : generation.levels) levels.push_back(generated.candidate->level);
  return levels;
}

bool isForced(const Level& level, const std::string& mechanic) {
  Budget budget(kAmple);
  return contains(level.require, mechanic) &&
         std::holds_alternative<Impossible>(level.kind->solver().solve(level, {.off = mechanic}, budget));
}

int countCells(const Level& level, const std::string& layer, std::u32string_view symbols) {
  int count = 0;
  for (const Symbol symbol : symbols) count += sizeOf(level.layer(layer).cellsOf(symbol));
  return count;
}

}  // namespace parsmith::test
