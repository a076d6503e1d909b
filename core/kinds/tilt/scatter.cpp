#include "core/kinds/tilt/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kind/climb.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/tilt/rules.hpp"
#include "core/kinds/tilt/tilt.hpp"
#include "core/model/items.hpp"
#include "core/search/path_counts.hpp"

namespace parsmith::tilt {
namespace {

// Work is counted in polls of the budget.
constexpr Pace kScatterPace{.patience = 12'000, .slack = 3};
constexpr std::int64_t kPollsPerTrial = 400;

// More than this many, scattered at random, can hardly ever all be dropped.
constexpr std::size_t kMostLooseMarbles = 3;

bool isFree(const Level& level, Point cell) {
  return level.layer(kTiles).at(cell) == kEmpty && level.layer(kMarbles).at(cell) == kEmpty &&
         level.kind->editor().itemAt(level, Vec::centreOf(cell), {}) < 0;
}

// Gives it one of the forms that it can have on this board.
void rollForm(Feature& feature, int holes, Rng& rng) {
  if (feature.type == Element::Door) feature.value = rng.below(holes);
  if (feature.type == Element::Bumper || feature.type == Element::Blink) feature.value = rng.below(2);
  if (feature.type == Element::Conveyor) feature.way = rng.pick(kDirections);
}

void rollSetting(Level& level, Element extra, Rng& rng) {
  if (extra == Element::Wrap) level.fields[kWrap] = rng.pick(Names{"x", "y", "both"});
  if (extra == Element::Barred) level.fields[kBarred] = std::string(nameOf(rng.pick(kDirections)));
}

std::vector<Point> cellsHolding(const Grid& grid, std::u32string_view symbols) {
  std::vector<Point> cells;
  for (const Symbol symbol : symbols) append(cells, grid.cellsOf(symbol));
  return cells;
}

// Takes the cells that it needs from the end of `free`.
void addExtra(Level& level, Element extra, int holes, std::vector<Point>& free, Rng& rng) {
  const auto add = [&](Feature feature) { addItem(schemaOf(level), level, kFeatures, feature.record()); };
  rollSetting(level, extra, rng);
  if (extra == Element::Plug || extra == Element::Ice)
    add({rng.pick(cellsHolding(level.layer(kTiles), kHoles)), extra});
  if (extra == Element::Number) {
    std::vector<Point> marbles = cellsHolding(level.layer(kMarbles), kHoles);
    rng.shuffle(marbles);
    for (int i = 0; i < sizeOf(marbles); ++i) add({marbles[i], extra, i + 1});
  }
  for (int i = 0; i < cellsFor(extra); ++i, free.pop_back()) {
    Feature feature{free.back(), extra};
    if (i == 1 && extra != Element::Portal)
      feature.type = extra == Element::Key ? Element::Lock : Element::Hatch;
    rollForm(feature, holes, rng);
    extra == Element::Stone ? level.layers[kMarbles].set(feature.cell, kStone) : add(feature);
  }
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
    for (const Element extra : plan_->extras) addExtra(level, extra, sizeOf(plan_->holes), cells, *rng_);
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
    const Point to = rng_->pick(free);
    layer.set(to, thing);
    for (int item = 0; item < sizeOf(itemsOf(level, kFeatures)); ++item) {
      Record& record = editItem(schemaOf(level), level, item);
      Feature feature = Feature::of(record);
      if (feature.cell != from) continue;
      feature.cell = to;
      rollForm(feature, sizeOf(plan_->holes), *rng_);
      feature.writeTo(record);
    }
    if (!plan_->extras.empty() && rng_->oneIn(10)) rollSetting(level, rng_->pick(plan_->extras), *rng_);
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
        ++(recipe_->forces(mechanic.id) ? flaws.grave : flaws.slight);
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

int cellsFor(Element extra) {
  constexpr Elements kPairs = bitOf(Element::Portal) | bitOf(Element::Switch) | bitOf(Element::Key);
  constexpr Elements kWithoutCells = bitOf(Element::Plug) | bitOf(Element::Ice) | bitOf(Element::Number) |
                                     bitOf(Element::Wrap) | bitOf(Element::Barred);
  return ((bitOf(extra) & kWithoutCells) == 0 ? 1 : 0) + ((bitOf(extra) & kPairs) != 0 ? 1 : 0);
}

std::optional<Level> scatter(const ScatterPlan& plan, const Recipe& recipe, const Aim& aim, Rng& rng,
                             Budget& budget) {
  TrayClimber climber(plan, recipe, aim, rng, budget);
  return climb(climber, kScatterPace, rng, budget);
}

}  // namespace parsmith::tilt
