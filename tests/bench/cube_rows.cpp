#include <fmt/core.h>

#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::bench {
namespace {

// Sparse and dense drawings, with few traces and many.
Level scrambledCube(int size, int pieces, int seed) {
  const Kind& kind = *findKind("cube");
  Budget budget;
  const std::map<std::string, int> dials{
      {"traces", 1 + seed % 4 * size / 2}, {"coverage", 40 + seed % 5 * 15}, {"pieces", pieces}};
  Level level = kind.editor().resize(kind.starter(), {size, size});
  for (const char* helper : {"generate", "scramble"})
    level =
        kind.editor().propose(level, {helper, dials, static_cast<std::uint64_t>(seed)}, budget).level.value();
  return level;
}

}  // namespace

void cubeRows(Table& table) {
  const auto cubes = [](int size, int pieces) {
    return [=](int seed) { return scrambledCube(size, pieces, seed); };
  };
  table.row("Size 8, loose ends found and drawn", 0.016, cubes(8, 8), [](Level level) {
    level.layers["tiles"] = level.layer("start");
    return !level.kind->validate(level).empty() && !level.kind->describe(level, {}).shapes.empty();
  });
  table.row("Size 2, 8 scrambled, the full report", 0.020, cubes(2, 8), grading(Thoroughness::Full));
  for (int size = 2; size <= 5; ++size)
    table.row(fmt::format("Size {}, 8 scrambled, par", size), 2, cubes(size, 8), grading(Thoroughness::Par));
  table.row("Size 3, 14 scrambled, par", 10, cubes(3, 14), grading(Thoroughness::Par));
}

}  // namespace parsmith::bench
