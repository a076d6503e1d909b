#include "core/kinds/clear/generator.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <tuple>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/whole_targets.hpp"
#include "core/kinds/clear/aiming.hpp"
#include "core/kinds/clear/clear.hpp"
#include "core/kinds/clear/packing.hpp"
#include "core/kinds/peeling/peeling_kind.hpp"
#include "core/kinds/peeling/pile.hpp"
#include "core/model/items.hpp"

namespace parsmith::clear {
namespace {

constexpr int kSmallestDrafted = 3;
constexpr int kLongestDrafted = 12;

constexpr const char* kObstacleMechanic = "obstacle";
constexpr const char* kSnakeMechanic = "snake";
constexpr const char* kDepthMechanic = "depth";

// With the dials that give it these mechanics, and in a stage no others.
Recipe withDialsFor(const Names& mechanics, Recipe recipe, int rounds, Rng& rng) {
  const bool isFlat = recipe.dial("depth", 1) == 1;
  if (contains(mechanics, kDepthMechanic) && !recipe.forces(kSnakeMechanic) &&
      !recipe.forces(kObstacleMechanic)) {
    recipe.dials.try_emplace("depth", std::clamp(1 + rounds / 3, 2, 3));
  } else if (isFlat && contains(mechanics, kObstacleMechanic)) {
    const int room = recipe.dial("width", kLargestSide) * recipe.dial("height", kLargestSide) / 4;
    recipe.dials.try_emplace("obstacles", std::min(room, 1 + rounds / 2 + rng.below(2)));
  }
  if (recipe.allowed && !contains(mechanics, kSnakeMechanic)) recipe.dials.try_emplace("snakes", 0);
  return recipe;
}

int snakesIn(const Recipe& recipe) {
  return wholeShareOf(recipe.dial("pieces", 100), recipe.dial("snakes", 0));
}
int fewestCellsFor(const Recipe& recipe) {
  return recipe.has("pieces") ? recipe.dial("pieces", 0) + snakesIn(recipe) : 2;
}
int openCellsOf(const Recipe& recipe, const Lattice& lattice) {
  return lattice.cellCount() - recipe.dial("obstacles", 0);
}
int cellsFor(const Recipe& recipe, const Lattice& lattice, int usualFill) {
  return wholeShareOf(std::max(0, openCellsOf(recipe, lattice)), recipe.dial("fill", usualFill));
}

Lattice latticeOf(const Recipe& recipe, int width, int height) {
  return {{0, 0, recipe.dial("width", width), recipe.dial("height", height)}, recipe.dial("depth", 1)};
}

// A block is straight, so without snakes the board bounds it too.
int longestOn(const Recipe& recipe, const Lattice& lattice) {
  const bool straight = lattice.depth > 1 || recipe.dial("snakes", 1) == 0;
  const int side = std::max({lattice.area.width, lattice.area.height, lattice.depth});
  return std::min(recipe.dial("length", kLongestDrafted), straight ? side : kLongestDrafted);
}

std::string conflictOn(const Recipe& recipe, const Lattice& lattice) {
  if (recipe.dial("obstacles", 0) > lattice.cellCount() / 4)
    return "Obstacles can take at most a quarter of the board. Ask for fewer, or for a larger board.";
  const int cells = cellsFor(recipe, lattice, 100);
  const int fewest = fewestCellsFor(recipe);
  if (cells < fewest)
    return fmt::format("The pieces need at least {} cells, but the board and the fill give them {}.", fewest,
                       cells);
  const int pieces = recipe.dial("pieces", peeling::kMostPieces);
  if (recipe.has("fill") && cells > pieces * longestOn(recipe, lattice))
    return fmt::format("{} pieces of up to {} cells cannot cover the {} that the fill asks for.", pieces,
                       longestOn(recipe, lattice), cells);
  return {};
}

// Those that the dials allow, with the sides that are not set about equal.
std::vector<Lattice> latticesFor(const Recipe& recipe) {
  std::vector<Lattice> lattices;
  for (int sides = 2 * kSmallestDrafted; sides <= 2 * kLargestSide; ++sides) {
    const Lattice lattice = latticeOf(recipe, sides / 2, sides - sides / 2);
    if (conflictOn(recipe, lattice).empty()) lattices.push_back(lattice);
  }
  return lattices;
}

// Each is the furthest from the others of a few cells, so that they do not bunch.
std::vector<Point> spreadObstacles(Area board, int count, Rng& rng) {
  std::vector<Point> cells = board.cells();
  for (int placed = 0; placed < count; ++placed) {
    const auto gapOf = [&](Point cell) {
      int gap = kLargestSide;
      for (int i = 0; i < placed; ++i)
        gap = std::min(gap, std::abs(cell.x - cells[i].x) + std::abs(cell.y - cells[i].y));
      return gap;
    };
    for (int tries = 0; tries < 3; ++tries) {
      Point& other = cells[rng.between(placed, sizeOf(cells) - 1)];
      if (tries == 0 || gapOf(other) > gapOf(cells[placed])) std::swap(cells[placed], other);
    }
  }
  cells.resize(count);
  return cells;
}

Packing packingFor(const Recipe& recipe, const Aim& aim, const std::vector<Lattice>& lattices, Rng& rng) {
  Packing packing{.rounds = peeling::depthFor(recipe, aim), .oneOrder = recipe.oneShortest};
  const bool flat = recipe.dial("depth", 1) == 1;
  const int harder = std::min(packing.rounds, 16);
  packing.pieces = recipe.dial("pieces", recipe.oneShortest ? packing.rounds : 0);
  packing.exactCells = recipe.has("fill");
  packing.exactSnakes = recipe.has("snakes");
  packing.snakes = recipe.dial("snakes", flat && recipe.dial("length", 2) > 1 ? rng.between(35, 65) : 0);
  if (recipe.has("bendiness")) packing.bendiness = recipe.dial("bendiness", 0);
  packing.longest = recipe.dial("length", packing.snakes > 0 ? 4 + harder / 3 : 3);

  // A single order needs room for every piece to leave across an empty stretch.
  const int fill = recipe.oneShortest ? 35 : std::min(85, 62 + 2 * harder + rng.below(8));
  const int pieces =
      packing.pieces > 0 ? packing.pieces : (recipe.isLesson ? 2 : 4) + 5 * harder / 2 + rng.below(4);
  const int cells = pieces * (packing.longest + 2) / (packing.snakes > 0 ? 2 : 3);
  packing.lattice = std::ranges::min(lattices, {}, [&](const Lattice& lattice) {
    return std::abs(cellsFor(recipe, lattice, fill) - cells);
  });
  packing.cells = std::max(1, cellsFor(recipe, packing.lattice, fill));
  if (packing.pieces > 0 && !packing.exactCells) {
    packing.cells =
        std::max(std::min({packing.cells, cells, packing.pieces * packing.longest}), fewestCellsFor(recipe));
    // On a crowded board, the last pieces fit only if the cells are rationed.
    packing.exactCells = 3 * packing.cells > 2 * openCellsOf(recipe, packing.lattice);
  }
  if (packing.exactCells && !recipe.has("length")) {
    const int mean = packing.cells / (packing.pieces > 0 ? packing.pieces : peeling::kMostPieces);
    packing.longest = std::min(std::max(packing.longest, mean + 2), longestOn(recipe, packing.lattice));
  }
  packing.obstacles = spreadObstacles(packing.lattice.area, recipe.dial("obstacles", 0), rng);
  return packing;
}

Level levelWith(const Packing& packing, const std::vector<Piece>& pieces) {
  Level level{.kind = kind(),
              .layers = {{kTiles, Grid::blank(packing.lattice.area.width, packing.lattice.area.height)}},
              .fields = {{kDepth, packing.lattice.depth}}};
  for (const Point cell : packing.obstacles) level.layers[kTiles].set(cell, kObstacle);
  for (const Piece& piece : pieces) {
    auto& list =
        level.fields.try_emplace(piece.isSnake() ? kSnakes : kBlocks, std::vector<Record>()).first->second;
    piece.writeTo(std::get<std::vector<Record>>(list).emplace_back());
  }
  return level;
}

class ClearGenerator final : public Generator {
 public:
  const GeneratorSpec& spec() const override { return spec_; }

  std::string conflictIn(const Recipe& recipe) const override {
    const bool flat = recipe.dial("depth", 1) == 1;
    if (!flat && recipe.dial("snakes", 0) > 0) return "Snakes need a flat board, of depth 1.";
    if (!flat && recipe.dial("obstacles", 0) > 0) return "Obstacles need a flat board, of depth 1.";
    const bool needsFlat = recipe.forces(kSnakeMechanic) || recipe.forces(kObstacleMechanic);
    if (needsFlat && (!flat || recipe.forces(kDepthMechanic)))
      return "Snakes and obstacles need a flat board, of depth 1.";
    for (const auto& [mechanic, dial, least] : {std::tuple(kSnakeMechanic, "snakes", 1),
                                                {kObstacleMechanic, "obstacles", 1},
                                                {kDepthMechanic, "depth", 2}}) {
      if (recipe.forces(mechanic) && recipe.dial(dial, least) < least)
        return fmt::format("That mechanic needs \"{}\" to be at least {}.", dial, least);
    }
    if (recipe.dial("length", 2) < 2 && snakesIn(recipe) > 0)
      return "A snake is at least 2 cells long. Allow longer pieces, or ask for no snakes.";
    return latticesFor(recipe).empty() ? conflictOn(recipe, latticeOf(recipe, kLargestSide, kLargestSide))
                                       : "";
  }

  Proposal draft(const Recipe& asked, const Aim& aim, Rng& rng, Budget& budget) const override {
    const Recipe recipe = withDialsFor(asked.pickMechanics(rng), asked, peeling::depthFor(asked, aim), rng);
    if (!conflictIn(recipe).empty()) return {.message = "no board suits the dials"};
    const auto lattices = latticesFor(recipe);
    const Packing packing = packingFor(recipe, aim, lattices, rng);
    auto pieces = pack(packing, rng, budget);
    if (!pieces) return {.message = "no room for the pieces"};
    // Their numbers must not give the order away.
    rng.shuffle(*pieces);
    if (!recipe.oneShortest) pieces = reaimed(levelWith(packing, *pieces), packing.rounds, rng, budget);
    const Level level = levelWith(packing, *pieces);
    return peeling::withIntent(level, Space(level).blocking(), recipe);
  }

  bool shows(const Level& level, const std::string& mechanic) const override {
    if (mechanic == kSnakeMechanic) return !itemsOf(level, kSnakes).empty();
    if (mechanic == kObstacleMechanic) return level.layer(kTiles).has(kObstacle);
    return mechanic == kDepthMechanic ? level.fieldOr(kDepth, 1) > 1 : !level.require.empty();
  }

 private:
  GeneratorSpec spec_ = peeling::specWith(
      {{"width", "Width", kSmallestDrafted, kLargestSide, 8, "How many cells the board has across."},
       {"height", "Height", kSmallestDrafted, kLargestSide, 8, "How many cells the board has down."},
       {"depth", "Depth", 1, kDeepest, 1,
        "How many layers the board has. Snakes and obstacles need just one."},
       {"pieces", "Pieces", 2, peeling::kMostPieces, 18, "How many blocks and snakes there are in all."},
       {"obstacles", "Obstacles", 0, 24, 0, "How many cells are walls that nothing can pass."},
       {"fill", "Fill", 10, 100, 75, "The share of the open cells that pieces cover, in percent."},
       {"length", "Longest piece", 1, kLongestDrafted, 5, "No piece has more cells than this."},
       {"snakes", "Snakes", 0, 100, 50, "The share of the pieces that are snakes, in percent."},
       {"bendiness", "Bendiness", 0, 100, 50,
        "The share of the cells between the snakes' heads and tails that are corners, in percent."}},
      {{kObstacleMechanic, "Obstacles", "There are walls that nothing can pass."},
       {kSnakeMechanic, "Snakes", "There are snakes."},
       {kDepthMechanic, "Depth", "The board has several layers."}},
      {{"Blocks", 12, {2, 5}},
       {"Obstacles", 12, {2, 6}, {kObstacleMechanic}},
       {"Snakes", 14, {2, 8}, {kSnakeMechanic}, {kObstacleMechanic}},
       {"Depth", 12, {2, 8}, {kDepthMechanic}},
       {"Tangles", 10, {8, 10}, {}, {kSnakeMechanic, kObstacleMechanic}}});
};

}  // namespace

const Generator& generator() {
  static const ClearGenerator kGenerator;
  return kGenerator;
}

}  // namespace parsmith::clear
