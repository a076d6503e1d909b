

#include "core/base/rng.hpp"

#include "core/kind/kind.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::bench {
namespace {

// Short strokes of each material in turn cover about a sixth of the board. Every second board that has
// rivers has one right across it. The source and the core are on opposite sides.
Level heatBoard(Point size, std::u32string_view materials, int prisms, int radius, int seed) {
  Rng rng(seed);
  Level level{.kind = findKind("heat"),
              .layers = {{"tiles", Grid::blank(size.x, size.y)}},
              .fields = {{"radius", radius}, {"prisms", prisms}}};
  Grid& tiles = level.layers["tiles"];
  const Area inside{1, 0, size.x - 2, size.y};
  for (int stroke = 0; stroke < size.x * size.y / 22; ++stroke) {
    Point cell = rng.cellIn(inside);
    const Point step = stepOf(rng.oneIn(4) ? Direction::Right : Direction::Down);
    for (int left = rng.between(3, 6); left > 0 && inside.contains(cell); --left, cell = cell + step)
      tiles.set(cell, materials[stroke % materials.size()]);
  }
  if (materials.find(U'r') != std::u32string_view::npos && seed % 2 == 0) {
    for (const Point cell : Area{rng.between(3, size.x - 4), 0, 1, size.y}.cells()) tiles.set(cell, U'r');
  }
  tiles.set({0, rng.below(size.y)}, U'S');
  tiles.set({size.x - 1, rng.below(size.y)}, U'C');
  for (const Mechanic& mechanic : level.kind->mechanics(level)) level.require.push_back(mechanic.id);
  return level;
}

}  // namespace

void heatRows(Table& table) {
  const auto stone = [](Point size) { return [=](int seed) { return heatBoard(size, U"#", 0, 4, seed); }; };
  const auto mixed = [](Point size, int radius) {
    return [=](int seed) { return heatBoard(size, U"#gmir#", 1, radius > 0 ? radius : 2 + seed % 7, seed); };
  };
  const Work intent = grading(Thoroughness::Intent);
  table.row("16 x 12, all materials, radius 4: par and 5 intents", 0.016, mixed({16, 12}, 4), intent);
  table.row("16 x 12, the same at radius 2 to 8", 0.016, mixed({16, 12}, 0), intent);
  table.row("32 x 32, all materials, radius 4: par and 5 intents", 0.25, mixed({32, 32}, 4), intent);
  table.row("32 x 32, the same at radius 2 to 8", 0.25, mixed({32, 32}, 0), intent);
  const Work full = grading(Thoroughness::Full);
  table.row("16 x 12, stone: the full report", 0.1, stone({16, 12}), full);
  table.row("24 x 16, stone: the full report", 2, stone({24, 16}), full);
  table.row("16 x 12, all materials and a prism: the full report", 0.5, mixed({16, 12}, 4), full);
}

}  // namespace parsmith::bench
