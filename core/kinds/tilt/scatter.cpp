#include "core/kinds/tilt/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kind/climb.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/tilt/rules.hpp"
#include "core/kinds/tilt/tilt.hpp"
#include "core/search/path_counts.hpp"

namespace parsmith::tilt {
namespace {

// Work is counted in polls of the budget.
constexpr Pace kScatterPace{.patience = 12'000, .slack = 3};
constexpr std::int64_t kPollsPerTrial = 400;

// More than this many, scattered at random, can hardly ever all be dropped.
constexpr std::size_t kMostLooseMarbles = 3;

bool isFree(const Level& level, Point cell) {
  return level.layer(kTiles).at(cell) == kEmpty && level.layer(kMarbles).at(cell) == kEmpty;
}

// A start that one tilt wins: each hole has a row, with its marbles beside it, and then the paint for the
// one that has no hole. Takes what it places out of the lists.
void lineUp(Level& level, std::u32string& marbles, std::u32string& tiles) {
  const int holes =
      static_cast<int>(std::ranges::count_if(tiles, [](Symbol tile) { return contains(kHoles, tile); }));
  for (int colour = 0; colour < holes; ++colour) {
    Point cell{0, colour * level.bounds().height / holes};
    const auto place = [&](const char* layer, std::u32string& list, Symbol symbol) {
      if (!contains(list, symbol) || !level.bounds().contains(cell)) return false;
      list.erase(list.find(symbol), 1);
      level.layers[layer].set(cell, symbol);
      ++cell.x;
      return true;
    };
    place(kTiles, tiles, kHoles[colour]);
    while (place(kMarbles, marbles, kHoles[colour])) {
    }
    if (colour == 0 && place(kTiles, tiles, kPaints[0])) place(kMarbles, marbles, kHoles[holes]);
  }
}

class TrayClimber {
 public:
  TrayClimber(const ScatterPlan& plan, const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget)
      : plan_(&plan), recipe_(&recipe), aim_(aim), rng_(&rng), budget_(&budget) {}

  std::optional<Level> fresh() {
    const Grid blank = Grid::blank(plan_->size.x, plan_->size.y);
    Level level{.kind = kind(), .layers = {{kTiles, blank}, {kMarbles, blank}}};
    auto cells = level.bounds().cells();
    rng_->shuffle(cells);
    std::u32string marbles = plan_->marbles;
    std::u32string tiles = plan_->holes + plan_->specials + std::u32string(plan_->walls, kWall);
    if (marbles.size() > kMostLooseMarbles || work_ > kScatterPace.patience / 4)
      lineUp(level, marbles, tiles);
    std::erase_if(cells, [&](Point cell) { return !isFree(level, cell); });
    auto cell = cells.begin();
    for (const Symbol marble : marbles) level.layers[kMarbles].set(*cell++, marble);
    for (const Symbol tile : tiles) level.layers[kTiles].set(*cell++, tile);
    return level;
  }

  std::optional<Level> varied(Level level) {
    Grid& tiles = level.layers[kTiles];
    Grid& marbles = level.layers[kMarbles];
    std::vector<Point> taken;
    std::vector<Point> free;
    for (const Point cell : level.bounds().cells()) (isFree(level, cell) ? free : taken).push_back(cell);
    const Point from = rng_->pick(taken);
    Grid& layer = tiles.at(from) != kEmpty ? tiles : marbles;
    const Symbol thing = contains(kGates, layer.at(from)) ? rng_->pick(kGates) : layer.at(from);
    layer.set(from, kEmpty);
    layer.set(rng_->pick(free), thing);
    return level;
  }

  std::optional<Flaws> judge(Level& level, int bar) {
    std::int64_t polls = kPollsPerTrial;
    Budget brief = budget_->metered(polls);
    const auto flaws = flawsOf(level, bar, brief);
    work_ += 1 + kPollsPerTrial - polls;
    return polls >= 0 ? flaws : std::nullopt;
  }

  std::int64_t work() const { return work_; }

 private:
  std::optional<CheapestPaths> measure(Level& level, Budget& budget) const {
    const Tray tray(level);
    FactBook book;
    const auto search = makeSearch(tray, tray.start(), {}, book);
    // Nearly every tilt is worth a bit or more.
    const auto path = search->shortest(static_cast<int>(std::min(aim_.best, 200.0)) + 4, budget).path;
    if (!path) return std::nullopt;
    level.par = sizeOf(*path);
    const auto corridor = search->corridor(*level.par, *level.par, budget);
    return corridor ? PathCounter(*corridor).cheapest(~Facts(), *level.par, budget) : std::nullopt;
  }

  std::optional<Flaws> flawsOf(Level& level, int bar, Budget& budget) const {
    const auto shortest = measure(level, budget);
    if (!shortest) return std::nullopt;
    Flaws flaws{.miss = static_cast<int>(std::lround(std::abs(shortest->bits - aim_.best))),
                .outsideWindow = !aim_.window.holds(shortest->bits),
                .grave = recipe_->oneShortest && shortest->count.digits != "1" ? 1 : 0};
    if (flaws.cost() > bar) return std::nullopt;
    level.require.clear();
    for (const Mechanic& mechanic : kind()->mechanics(level)) {
      if (std::holds_alternative<Impossible>(kind()->solver().solve(level, {.off = mechanic.id}, budget)))
        level.require.push_back(mechanic.id);
      else
        ++(mechanic.id == recipe_->force ? flaws.grave : flaws.slight);
    }
    if (flaws.cost() > bar) return std::nullopt;
    for (const Part& part : kind()->solver().parts(level)) {
      if (playsTheSame(part.without, *level.par, {}, budget) == true) ++flaws.slight;
      if (flaws.cost() > bar) return std::nullopt;
    }
    return flaws;
  }

  const ScatterPlan* plan_;
  const Recipe* recipe_;
  Aim aim_;
  Rng* rng_;
  Budget* budget_;
  std::int64_t work_ = 0;
};

}  // namespace

std::optional<Level> scatter(const ScatterPlan& plan, const Recipe& recipe, const Aim& aim, Rng& rng,
                             Budget& budget) {
  TrayClimber climber(plan, recipe, aim, rng, budget);
  return climb(climber, kScatterPace, rng, budget);
}

}  // namespace parsmith::tilt
