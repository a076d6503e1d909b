#include "core/kinds/sliding/climber.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kinds/sliding/replay.hpp"
#include "core/search/position_map.hpp"

namespace parsmith::sliding {
namespace {

// Work is counted in positions, and setting up a search takes as long as this many.
constexpr std::int64_t kWorkPerTrial = 60;
// After this many, the dials seem to allow only roomy boards.
constexpr int kTightScatters = 30;
constexpr double kHighestAim = 500;
constexpr std::int64_t kPollsPerSolve = 600;

// The positions of a map that a level could start from, for one goal.
class Starts {
 public:
  Starts(const PositionMap& map, const Retrograde& retrograde, const std::vector<std::uint32_t>& wins,
         bool hasLocks)
      : toWin_(retrograde.distancesTo(wins)) {
    if (!map.whole) toWin_.resize(1);
    if (!hasLocks) return;
    // A level cannot start with a lock already open. None has opened if there is a way back.
    const auto toStart = retrograde.distancesTo(std::array{0U});
    for (std::size_t position = 0; position < toWin_.size(); ++position) {
      if (toStart[position].moves < 0) toWin_[position] = {};
    }
  }

  // The wanted par if any start has it, or else the highest. Negative if none can win.
  int bestPar(int wanted, bool oneWay) const {
    int par = -1;
    for (const auto& distance : toWin_) {
      if (distance.oneWay || !oneWay) par = std::max(par, distance.moves);
    }
    return par > wanted && !withPar(wanted, oneWay).empty() ? wanted : par;
  }

  std::vector<std::uint32_t> withPar(int par, bool oneWay) const {
    std::vector<std::uint32_t> positions;
    for (std::uint32_t position = 0; position < toWin_.size(); ++position) {
      if (toWin_[position].moves == par && (toWin_[position].oneWay || !oneWay))
        positions.push_back(position);
    }
    return positions;
  }

 private:
  std::vector<Retrograde::Distance> toWin_;
};

using PositionLists = std::vector<std::vector<std::uint32_t>>;

// For each cell, the positions where it is the hero's first.
PositionLists positionsByHero(const PositionMap& map, const SmallBoard& start) {
  PositionLists positions(static_cast<std::size_t>(start.width) * start.height);
  std::vector<int> heroAt(map.size(), firstCell(start.bodies.front().cells));
  for (std::uint32_t position = 0; position < map.size(); ++position) {
    const auto [from, move] = map.arrivals[position];
    if (position > 0) heroAt[position] = fromOf(move) == heroAt[from] ? toOf(move) : heroAt[from];
    positions[heroAt[position]].push_back(position);
  }
  return positions;
}

SmallBoard boardAfter(SmallBoard board, const MovePath& path) {
  for (const MoveCode move : path) board.apply(move);
  return board;
}

}  // namespace

Climber::Climber(MakeSearch rules, int positionsPerMove, const Recipe& recipe, const Aim& aim, Rng& rng,
                 Budget& budget)
    : rules_(rules),
      positionsPerMove_(positionsPerMove),
      recipe_(&recipe),
      window_(aim.window),
      demands_(recipe.demands),
      wanted_(static_cast<int>(std::lround(std::clamp(aim.best, 2.0, kHighestAim)))),
      rng_(&rng),
      budget_(&budget) {
  if (aim.wish) demands_.push_back(*aim.wish);
  std::erase_if(demands_,
                [](const Demand& demand) { return demand.metric != "depth" && demand.metric != "choices"; });
}

std::optional<Design> Climber::fresh() {
  work_ += kWorkPerTrial;
  const auto board = scatter();
  return board ? std::optional(Design{*board, *board, 0, ++scatters_ > kTightScatters}) : std::nullopt;
}

std::optional<Design> Climber::varied(const Design& design) {
  work_ += kWorkPerTrial;
  SmallBoard board = rng_->oneIn(2) ? design.start : design.nearWin;
  return vary(board) ? std::optional(Design{board, board, design.par, design.roomy}) : std::nullopt;
}

std::optional<Flaws> Climber::judge(Design& design, int bar) {
  const int likelyPar = design.roomy ? 2 * wanted_ : design.par;
  const PositionMap map =
      rules_(design.start, {})->mapPositions(positionsPerMove_ * (likelyPar + 10), *budget_);
  design.positions = map.size();
  design.moves = map.targets.size();
  work_ += map.size();
  if (!map.whole && !design.roomy) return std::nullopt;
  design.roomy = !map.whole;
  const auto goals = otherGoals(design.start);
  if (map.wins.empty() && goals.empty()) return std::nullopt;

  const Retrograde retrograde(map);
  const bool oneWay = recipe_->oneShortest;
  const bool hasLocks = design.start.lockCells() != 0;
  Starts starts(map, retrograde, map.wins, hasLocks);
  design.par = starts.bestPar(wanted_, oneWay);
  const auto byHero = goals.empty() ? PositionLists() : positionsByHero(map, design.start);
  for (const SmallCells goal : goals) {
    if (design.par >= wanted_ || byHero[firstCell(goal)].empty()) continue;
    Starts others(map, retrograde, byHero[firstCell(goal)], hasLocks);
    const int par = others.bestPar(wanted_, oneWay);
    if (par <= design.par) continue;
    starts = std::move(others);
    design.par = par;
    design.start.goal = goal;
  }
  Flaws flaws{.miss = std::abs(design.par - wanted_), .outsideWindow = !window_.holds(design.par)};
  if (design.par < 0 || flaws.cost() > bar) return std::nullopt;

  const auto nearer = starts.withPar(rng_->below(design.par / 2 + 1), false);
  if (!nearer.empty()) design.nearWin = boardAfter(design.start, map.pathTo(rng_->pick(nearer)));
  design.start = boardAfter(design.start, map.pathTo(rng_->pick(starts.withPar(design.par, oneWay))));
  if (nearer.empty()) design.nearWin = design.start;
  weighDemands(design.start, design.par, flaws);
  inspect(design.start, design.par, bar, flaws);
  if (flaws.cost() <= bar) flaws.slight += countIdlePlates(design.start, design.par);
  return flaws;
}

void Climber::weighDemands(const SmallBoard& board, int par, Flaws& flaws) {
  const auto path = demands_.empty() ? std::nullopt : solve(board, {}, par).path;
  if (!path || path->empty()) return;
  SmallBoard now = board;
  double choices = 0;
  for (const MoveCode move : *path) {
    choices += static_cast<double>(rules_(now, {})->legalMoves().size()) / sizeOf(*path);
    now.apply(move);
  }
  work_ += kWorkPerTrial * sizeOf(*path);
  for (const auto& [metric, window] : demands_) {
    // An average moves in small steps.
    const double miss = metric == "depth" ? 2 * window.missBy(dependencyDepth(slidesOf(board, *path)))
                                          : 5 * window.missBy(choices);
    flaws.miss += static_cast<int>(std::ceil(std::min(miss, 40.0)));
    flaws.outsideWindow = flaws.outsideWindow || miss > 0;
  }
}

PathSearch Climber::solve(const SmallBoard& board, std::string_view off, int costLimit) {
  std::int64_t polls = kPollsPerSolve;
  Budget brief = budget_->metered(polls);
  PathSearch found = rules_(board, off)->shortest(costLimit, brief);
  work_ += kWorkPerTrial * (1 + kPollsPerSolve - polls);
  return found;
}

bool Climber::hasPar(const SmallBoard& board, int par) {
  const PathSearch found = solve(board, {}, par);
  return found.path && sizeOf(*found.path) == par;
}

int Climber::countIdlePlates(const SmallBoard& board, int par) {
  int idle = 0;
  for (SmallCells rest = board.plates; rest != 0; rest &= rest - 1) {
    SmallBoard without = board;
    without.plates ^= SmallCells{1} << firstCell(rest);
    idle += hasPar(without, par) ? 1 : 0;
  }
  return idle;
}

SmallCells Climber::pickCell(SmallCells cells) {
  if (cells == 0) return 0;
  for (int skipped = rng_->below(std::popcount(cells)); skipped > 0; --skipped) cells &= cells - 1;
  return SmallCells{1} << firstCell(cells);
}

bool Climber::addTiles(SmallCells& tiles, int count, SmallCells room) {
  if (std::popcount(room & ~tiles) < count) return false;
  for (; count > 0; --count) tiles |= pickCell(room & ~tiles);
  return true;
}

bool Climber::moveTile(SmallCells& tiles, SmallCells room) {
  const SmallCells lifted = pickCell(tiles);
  tiles ^= lifted;
  return lifted != 0 && addTiles(tiles, 1, room & ~lifted);
}

}  // namespace parsmith::sliding
