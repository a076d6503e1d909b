#include "core/kinds/klotski/packing.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kinds/klotski/rules.hpp"
#include "core/kinds/sliding/drafting.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

constexpr Pace kPackingPace{.patience = 150'000, .slack = 10};
constexpr Hunt kPackingHunt{.reach = 100, .triesPerMove = 1, .positionsPerTry = 10'000};
constexpr int kPositionsPerMove = 50;
constexpr int kLeastGaps = 2;

// The places of each shape. A common shape is listed several times.
std::vector<std::vector<SmallCells>> shapesFor(const SmallBoard& board, bool bentToo) {
  std::vector<std::vector<SmallCells>> shapes;
  const auto add = [&](const std::vector<Point>& shape, std::size_t weight) {
    shapes.insert(shapes.end(), weight, placesFor(board, shape));
  };
  const auto square = Area{0, 0, 2, 2}.cells();
  add({{0, 0}}, 2);
  add(square, 1);
  for (const Point step : {Point{1, 0}, Point{0, 1}}) {
    add({{}, step}, 6);
    add({{}, step, step * 2}, 1);
  }
  for (const Point corner : square) {
    auto bent = square;
    std::erase(bent, corner);
    add(bent, bentToo ? 1 : 0);
  }
  return shapes;
}

// The hero's places along the border.
std::vector<SmallCells> goalsFor(const SmallBoard& board) {
  auto places = placesFor(board, board.pointsOf(board.bodies.front().cells));
  const SmallCells inside = board.cellsOf(Area{1, 1, board.width - 2, board.height - 2}.cells());
  std::erase_if(places, [inside](SmallCells place) { return (place & ~inside) == 0; });
  return places;
}

class PackingClimber final : public Climber {
 public:
  PackingClimber(const PackingPlan& plan, const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget)
      : Climber(makeSearch<SmallCells>, kPositionsPerMove * (aim.best > kHardestClimbed ? 4 : 1), recipe, aim,
                rng, budget),
        plan_(plan),
        bare_(bareBoard(plan.size, plan.hero)),
        shapes_(shapesFor(bare_, plan.bentBlocks)),
        goals_(goalsFor(bare_)),
        mostGaps_(std::max(3, plan.size.x * plan.size.y / 6)) {
    bare_.reach = plan.reach;
  }

 private:
  std::optional<SmallBoard> scatter() override {
    SmallBoard board = bare_;
    board.goal = board.bodies.front().cells = rng().pick(goals_);
    const bool fits = addTiles(board.walls, plan_.walls, gapsIn(board)) &&
                      pack(board, rng().between(kLeastGaps, mostGaps_)) &&
                      addTiles(board.plates, plan_.plates, coveredCells(board) & ~board.goal);
    return fits ? std::optional(board) : std::nullopt;
  }

  std::vector<SmallCells> otherGoals(const SmallBoard& board) override {
    // A map does not tell where plates are covered.
    if (board.plates != 0) return {};
    rng().shuffle(goals_);
    return goals_;
  }

  bool vary(SmallBoard& board) override {
    if (plan_.plates > 0 && rng().oneIn(8)) {
      board.goal = rng().pick(goals_);
      return (board.goal & (board.walls | board.plates)) == 0;
    }
    if (plan_.plates > 0 && rng().oneIn(4)) return moveTile(board.plates, plainCells(board) & ~board.goal);
    const int gaps = rng().oneIn(3) ? rng().between(kLeastGaps, mostGaps_) : std::popcount(gapsIn(board));
    SmallCells near = allCells(board);
    for (int lifted = rng().between(1, 2); lifted > 0; --lifted) {
      const SmallCells cell = pickCell(near & coveredCells(board) & ~board.bodies.front().cells);
      if (cell == 0) break;
      const auto body = board.bodies.begin() + board.bodyAt(firstCell(cell));
      near = surroundings(board, body->cells);
      board.bodies.erase(body);
    }
    if (plan_.walls > 0 && rng().oneIn(5) &&
        !moveTile(board.walls, gapsIn(board) & ~board.goal & ~board.plates))
      return false;
    return pack(board, gaps);
  }

  void inspect(const SmallBoard& board, int /*par*/, int /*bar*/, Flaws& flaws) override {
    const SmallCells hero = board.bodies.front().cells;
    if (hero == board.goal || (plan_.needsBentBlock && !hasBentBlock(board))) ++flaws.grave;
    // It should have a journey to make.
    if ((hero & board.goal) != 0) ++flaws.slight;
  }

  static SmallCells gapsIn(const SmallBoard& board) {
    return allCells(board) & ~board.walls & ~coveredCells(board);
  }

  // Of a size in that range if it soon finds one, and otherwise of one cell.
  SmallCells pickBlock(SmallCells room, int smallest, int largest) {
    for (int tries = 0; tries < 30; ++tries) {
      const auto& places = shapes_[rng().below(sizeOf(shapes_))];
      const int size = std::popcount(places.front());
      if (size > largest || size < smallest - tries / 10) continue;
      auto free = places;
      std::erase_if(free, [room](SmallCells place) { return (place & ~room) != 0; });
      if (!free.empty()) return rng().pick(free);
    }
    return pickCell(room);
  }

  // Adds blocks until there are as many as planned, or else until only `gaps` cells are free.
  bool pack(SmallBoard& board, int gaps) {
    while (true) {
      const SmallCells room = gapsIn(board);
      const int spare = std::popcount(room) - gaps;
      const int toCome = plan_.blocks.value_or(0) - sizeOf(board.bodies);
      if ((plan_.blocks ? toCome : spare) <= 0) return room != 0;
      const SmallCells block = plan_.blocks ? pickBlock(room, std::min(3, spare / toCome), spare - toCome + 1)
                                            : pickBlock(room, 1, spare);
      if (block == 0) return false;
      board.bodies.push_back({.labels = U"B", .cells = block});
    }
  }

  PackingPlan plan_;
  SmallBoard bare_;
  std::vector<std::vector<SmallCells>> shapes_;
  std::vector<SmallCells> goals_;
  int mostGaps_;
};

}  // namespace

std::optional<Design> buildPacking(const PackingPlan& plan, const Recipe& recipe, const Aim& aim, Rng& rng,
                                   Budget& budget) {
  PackingClimber climber(plan, recipe, aim, rng, budget);
  return aim.best > kHardestClimbed ? hunt(climber, kPackingHunt, budget)
                                    : climb(climber, kPackingPace, rng, budget);
}

bool hasBentBlock(const SmallBoard& board) {
  return std::ranges::any_of(board.bodies, [&](const SmallBody& body) {
    return board.cellsIn(board.boxOf(body.cells)) != body.cells;
  });
}

}  // namespace parsmith::klotski
