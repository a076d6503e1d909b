#include "core/kinds/gridlock/jam.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>

#include "core/base/lists.hpp"
#include "core/kinds/gridlock/rules.hpp"
#include "core/kinds/sliding/drafting.hpp"
#include "core/search/move_survey.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

constexpr Pace kJamPace{.patience = 150'000, .slack = 3};
constexpr Pace kIcyPace{.patience = 600'000, .slack = 3};
constexpr Hunt kJamHunt{.reach = 20, .triesPerMove = 4, .positionsPerTry = 125};
// The share of the cells that blocks and walls take, in percent.
constexpr int kLeastFill = 55;
constexpr int kFirstFill = 70;

// Somewhere that a block can stand.
struct Placement {
  SmallCells cells;
  Direction lengthwise;
  // The row or column that it slides along.
  SmallCells line;
};

std::vector<Placement> placementsOn(const SmallBoard& board, int length) {
  std::vector<Placement> placements;
  for (const Direction way : {Direction::Right, Direction::Down}) {
    const auto strips = [&](int cells) {
      return placesFor(board, Area::between({}, stepOf(way) * (cells - 1)).cells());
    };
    const auto places = strips(length);
    for (const SmallCells line : strips(isSideways(way) ? board.width : board.height)) {
      for (const SmallCells place : places) {
        if ((place & line) != 0) placements.push_back({place, way, line});
      }
    }
  }
  return placements;
}

int blockCount(const SmallBoard& board) {
  int blocks = 0;
  for (const SmallBody& body : board.bodies) blocks += sizeOf(body.labels);
  return blocks;
}

int fillOf(const SmallBoard& board) {
  return 100 * std::popcount(coveredCells(board) | board.walls) / (board.width * board.height);
}

bool hasOneStrategy(const SmallBoard& board, int par, Budget& budget) {
  const MoveSurvey survey = surveyMoves(*makeSearch(board, {}), par, 0, budget);
  return survey.complete && survey.strategies.size() == 1;
}

int positionsPerMove(Point size) { return 80 + 5 * std::max(0, size.x * size.y - 36); }

class JamClimber final : public Climber {
 public:
  JamClimber(const JamPlan& plan, const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget)
      : Climber(makeSearch<SmallCells>, positionsPerMove(plan.size), recipe, aim, rng, budget),
        plan_(plan),
        bare_(bareBoard(plan.size, {2, 1})),
        cars_(placementsOn(bare_, 2)),
        lorries_(placementsOn(bare_, 3)) {
    // The hardest boards have traffic on both sides of the hero.
    const int row = aim.best > kHardestClimbed ? (plan.size.y - 1) / 2 : rng.between(1, plan.size.y - 2);
    lane_ = bare_.cellsOf(Area{0, row, plan.size.x, 1}.cells());
    bare_.goal = bare_.bodies.front().cells = bare_.cellsOf(Area{plan.size.x - 2, row, 2, 1}.cells());
  }

  // Takes off idle ice, walls and blocks, as far as the dials allow. Where decoys are allowed, the traffic
  // stays dense. False if there is then more ice than they ask for.
  bool thinOut(Design& design) {
    SmallBoard& board = design.start;
    Flaws before;
    inspect(board, design.par, kNoBar, before);
    weighDemands(board, design.par, before);
    bool thinned = true;
    const auto keepIfAsGood = [&](const SmallBoard& thinner) {
      if (recipe().allowsIdle && fillOf(thinner) < std::min(fillOf(board), kLeastFill)) return;
      if (!isAsGood(thinner, design.par, before)) return;
      board = thinner;
      thinned = true;
    };
    const auto thinTiles = [&](SmallCells SmallBoard::* tiles, int least) {
      for (SmallCells rest = board.*tiles; rest != 0 && std::popcount(board.*tiles) > least;) {
        SmallBoard thinner = board;
        const SmallCells cell = pickCell(rest);
        rest ^= cell;
        thinner.*tiles ^= cell;
        keepIfAsGood(thinner);
      }
    };
    while (std::exchange(thinned, false)) {
      if (!recipe().has("obstacles")) thinTiles(&SmallBoard::walls, 0);
      for (int body = plan_.blocks ? 0 : sizeOf(board.bodies) - 1; body > plan_.chains; --body) {
        SmallBoard thinner = board;
        thinner.bodies.erase(thinner.bodies.begin() + body);
        keepIfAsGood(thinner);
      }
      thinTiles(&SmallBoard::ice, plan_.ice);
    }
    return !recipe().has("special") || std::popcount(board.ice) == plan_.ice;
  }

 private:
  static constexpr int kNoBar = std::numeric_limits<int>::max();

  bool isAsGood(const SmallBoard& board, int par, const Flaws& before) {
    if (!hasPar(board, par)) return false;
    Flaws flaws;
    weighDemands(board, par, flaws);
    inspect(board, par, before.cost(), flaws);
    if (flaws.grave > 0 || flaws.cost() > before.cost()) return false;
    return !recipe().oneShortest ||
           surveyMoves(*makeSearch(board, {}), par, 0, budget()).shortest.digits == "1";
  }

  std::optional<SmallBoard> scatter() override {
    SmallBoard board = bare_;
    bool fits = true;
    for (int wall = 0; wall < plan_.walls; ++wall)
      fits = fits && addTiles(board.walls, 1, roomForWall(board));
    for (int lock = 0; lock < plan_.locks; ++lock) {
      fits = fits && addTiles(board.locks[lock], 1, openFloor(board)) &&
             addTiles(board.keys[lock], 1, openFloor(board));
    }
    fits = fits && addTraffic(board, kFirstFill) &&
           addTiles(board.ice, iceToClimbWith(), plainCells(board)) &&
           addTiles(board.plates, plan_.plates, plainCells(board) & coveredCells(board) & ~lane_);
    return fits ? std::optional(board) : std::nullopt;
  }

  bool vary(SmallBoard& board) override {
    const int tiles = plan_.walls + plan_.plates + 2 * plan_.ice + 3 * plan_.locks;
    if (rng().below(10 + tiles) < tiles) return varyTile(board);
    if (rng().oneIn(12)) return moveHero(board);
    if (!plan_.blocks && rng().oneIn(4)) return addBlock(board);
    for (int lifted = rng().between(1, 2); lifted > 0 && board.bodies.size() > 1; --lifted)
      board.bodies.erase(board.bodies.begin() + rng().between(1, sizeOf(board.bodies) - 1));
    if (!plan_.blocks && !rng().oneIn(5)) addBlock(board);
    return addTraffic(board, rng().between(kLeastFill, kFirstFill));
  }

  void inspect(const SmallBoard& board, int par, int bar, Flaws& flaws) override {
    const SmallCells hero = board.bodies.front().cells;
    const SmallCells ahead = lane_ & ~(hero | (hero - 1));
    if ((ahead & coveredCells(board)) == 0) ++flaws.grave;
    // What the designer asked for by number stays, even if it does little.
    int& idleTiles = recipe().has("special") ? flaws.slight : flaws.grave;
    int& idleChains = recipe().has("chains") ? flaws.slight : flaws.grave;
    for (const std::string& mechanic : mechanicsOn(board)) {
      if (flaws.cost() > bar) return;
      const PathSearch bypass = solve(board, mechanic);
      int& skipped = mechanic == kChainMechanic ? idleChains : idleTiles;
      if (bypass.path || bypass.shortfall) ++(recipe().forces(mechanic) ? flaws.grave : skipped);
    }
    if (flaws.cost() > bar) return;
    SmallBoard thawed = board;
    thawed.ice = 0;
    idleTiles += (board.ice != 0 && hasPar(thawed, par) ? 1 : 0) + countIdleLocks(board, par);
    if (flaws.cost() <= bar && !keepsIdleParts(recipe())) flaws.slight += countIdleLinks(board, par);
    if (flaws.cost() > bar || recipe().dial(kOneStrategyDial, 0) == 0) return;
    if (!hasOneStrategy(board, par, budget())) ++flaws.grave;
  }

  // A lone cell of ice seldom matters, so the climb has plenty, and the idle ones are taken off at the end.
  int iceToClimbWith() const {
    return plan_.ice == 0 ? 0 : std::max(plan_.ice, plan_.size.x * plan_.size.y / 3);
  }

  // Blocks of chains. They cannot be taken off at the end, as others are.
  int countIdleLinks(const SmallBoard& board, int par) {
    int idle = 0;
    for (int body = 1; body <= plan_.chains; ++body) {
      for (const SmallCells block : blocksOf(board, board.bodies[body])) {
        SmallBoard without = board;
        without.bodies[body].cells ^= block;
        without.bodies[body].labels.pop_back();
        idle += hasPar(without, par) ? 1 : 0;
      }
    }
    return idle;
  }

  int countIdleLocks(const SmallBoard& board, int par) {
    int idle = 0;
    for (int lock = 0; lock < plan_.locks; ++lock) {
      SmallBoard unlocked = board;
      unlocked.locks[lock] = 0;
      SmallBoard keyless = board;
      keyless.keys[lock] = 0;
      if (hasPar(unlocked, par) || hasPar(keyless, par)) ++idle;
    }
    return idle;
  }

  static SmallCells openFloor(const SmallBoard& board) { return plainCells(board) & ~coveredCells(board); }
  // A block that started on a key would open its lock.
  static SmallCells roomForBlocks(const SmallBoard& board) {
    return (plainCells(board) | board.plates | board.ice) & ~coveredCells(board);
  }
  SmallCells roomForWall(const SmallBoard& board) const {
    return openFloor(board) & ~lane_ & ~surroundings(board, board.walls);
  }

  bool varyTile(SmallBoard& board) {
    int which = rng().below(plan_.walls + plan_.plates + plan_.ice + 2 * plan_.locks);
    if (which < plan_.walls) {
      board.walls ^= pickCell(board.walls);
      return addTiles(board.walls, 1, roomForWall(board));
    }
    which -= plan_.walls;
    if (which < plan_.plates) return moveTile(board.plates, plainCells(board) & ~lane_);
    which -= plan_.plates;
    if (which < plan_.ice) return moveTile(board.ice, plainCells(board));
    which -= plan_.ice;
    return moveTile((which % 2 == 0 ? board.keys : board.locks)[which / 2], openFloor(board));
  }

  bool moveHero(SmallBoard& board) {
    board.bodies.front().cells = 0;
    const SmallCells room = roomForBlocks(board) & lane_;
    const SmallCells tail = pickCell(room & room >> 1U);
    board.bodies.front().cells = tail | tail << 1U;
    return tail != 0;
  }

  std::optional<Placement> pickPlacement(const SmallBoard& board, const std::vector<Placement>& placements,
                                         SmallCells room) {
    std::array<SmallCells, 2> fixed{board.walls, board.walls};
    for (const SmallBody& body : board.bodies) fixed[isSideways(body.lengthwise) ? 1 : 0] |= body.cells;
    std::vector<Placement> free;
    for (const Placement& placement : placements) {
      // Blocks that filled their line could never move.
      const SmallCells play =
          placement.line & ~placement.cells & ~fixed[isSideways(placement.lengthwise) ? 1 : 0];
      if ((placement.cells & ~room) == 0 && placement.line != lane_ && play != 0) free.push_back(placement);
    }
    return free.empty() ? std::nullopt : std::optional(rng().pick(free));
  }

  bool addBlock(SmallBoard& board) {
    const SmallCells room = roomForBlocks(board);
    const int toCome = plan_.blocks.value_or(0) - blockCount(board);
    const bool lorry = std::popcount(room) > 2 * toCome + 4 && rng().oneIn(4);
    auto placement = pickPlacement(board, lorry ? lorries_ : cars_, room);
    if (!placement && lorry) placement = pickPlacement(board, cars_, room);
    if (placement)
      board.bodies.push_back(
          {.labels = U"B", .cells = placement->cells, .lengthwise = placement->lengthwise});
    return placement.has_value();
  }

  // Chains come straight after the hero.
  bool addChain(SmallBoard& board) {
    const SmallCells room = roomForBlocks(board);
    const auto first = pickPlacement(board, cars_, room);
    if (!first) return false;
    auto parallel = cars_;
    std::erase_if(parallel,
                  [&](const Placement& placement) { return placement.lengthwise != first->lengthwise; });
    const auto second = pickPlacement(board, parallel, room & ~first->line);
    if (!second) return false;
    board.bodies.insert(
        board.bodies.begin() + 1,
        {.labels = U"BC", .cells = first->cells | second->cells, .lengthwise = first->lengthwise});
    return true;
  }

  bool addTraffic(SmallBoard& board, int fill) {
    while (blockCount(board) - sizeOf(board.bodies) < plan_.chains) {
      if (!addChain(board)) return false;
    }
    while (plan_.blocks ? blockCount(board) < *plan_.blocks : fillOf(board) < fill) {
      if (!addBlock(board)) return !plan_.blocks && fillOf(board) >= kLeastFill;
    }
    return true;
  }

  JamPlan plan_;
  SmallBoard bare_;
  std::vector<Placement> cars_;
  std::vector<Placement> lorries_;
  SmallCells lane_ = 0;
};

}  // namespace

std::optional<Design> buildJam(const JamPlan& plan, const Recipe& recipe, const Aim& aim, Rng& rng,
                               Budget& budget) {
  JamClimber climber(plan, recipe, aim, rng, budget);
  auto design = aim.best > kHardestClimbed
                    ? hunt(climber, kJamHunt, budget)
                    : climb(climber, recipe.forces(kIceMechanic) ? kIcyPace : kJamPace, rng, budget);
  return design && climber.thinOut(*design) ? design : std::nullopt;
}

Names mechanicsOn(const SmallBoard& board) {
  Names mechanics;
  if (board.ice != 0) mechanics.emplace_back(kIceMechanic);
  if (board.lockCells() != 0) mechanics.emplace_back(kLockMechanic);
  if (blockCount(board) > sizeOf(board.bodies)) mechanics.emplace_back(kChainMechanic);
  return mechanics;
}

}  // namespace parsmith::gridlock
