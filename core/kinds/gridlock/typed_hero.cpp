#include "core/kinds/gridlock/typed_hero.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/gridlock/gridlock.hpp"
#include "core/kinds/gridlock/layout.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

// The classic hero is two cells wide, in the third row.
int heroScore(const TypedBlocks& typed, Symbol label) {
  if (!isTypedCar(typed, label)) return 0;
  const Area area = *typed.rectangleOf(label);
  if (area.height > 1) return 1;
  return 2 + (area.width == 2 ? 1 : 0) + (area.y == (typed.grid().height() - 1) / 2 ? 2 : 0);
}

Direction exitOfCar(Area car, std::optional<Direction> given) {
  return given.value_or(car.height == 1 ? Direction::Right : Direction::Down);
}

// The labels between the car and the edge, in order.
std::u32string laneAhead(const TypedBlocks& typed, Area car, Direction exit) {
  const Point size = commonSize(typed.grid());
  std::u32string lane;
  for (Point cell = car.corner(); Area{0, 0, size.x, size.y}.contains(cell); cell = cell + stepOf(exit)) {
    if (!car.contains(cell)) lane += typed.grid().at(cell);
  }
  return lane;
}

// It points at the exit, is not there yet, and has no car ahead that could never leave its lane.
bool hasWayOut(const TypedBlocks& typed, Symbol label, std::optional<Direction> given) {
  if (!isTypedCar(typed, label)) return false;
  const Area car = typed.rectangleOf(label).value_or(Area());
  const Direction exit = exitOfCar(car, given);
  const std::u32string lane = laneAhead(typed, car, exit);
  const auto isSameCar = [](Symbol a, Symbol b) { return a == b && a != kEmpty && a != U'_' && a != U'~'; };
  return isSideways(exit) == (car.width > car.height) && !lane.empty() &&
         std::ranges::adjacent_find(lane, isSameCar) == lane.end();
}

// A label that was picked for its meaning, and is not just the next in the alphabet.
bool standsApart(const TypedBlocks& typed, Symbol label) {
  return label != kHero && label != U'B' && label != U'1' && !typed.grid().has(label - 1);
}

// Primary, red, the real game's X, the last letter, and the first number.
bool namesHero(const TypedBlocks& typed, Symbol label) {
  return contains(std::u32string_view(U"PRXZ0"), label) && standsApart(typed, label);
}

// The cars are lettered as they come, so A says nothing of the hero.
bool isLetteredInOrder(const TypedBlocks& typed) {
  std::u32string met;
  const std::u32string labels = typed.labels();
  for (const auto& row : typed.grid().rows()) {
    for (const Symbol label : row) {
      if (contains(labels, label)) addOnce(met, label);
    }
  }
  return std::ranges::is_sorted(met);
}

// Or -1. It counts work and not time, so a board reads the same on any machine.
int quickPar(const Grid& grid, const Marks& marks) {
  const Level level = typedForm().readMarked(grid, marks).level;
  if (anyError(kind()->validate(level))) return -1;
  std::int64_t polls = 200;
  Budget budget = Budget({.seconds = 1e9}).metered(polls);
  const Outcome outcome = solveLevel(level, {}, budget);
  if (const auto* unfinished = std::get_if<Unfinished>(&outcome)) return unfinished->lowerBound;
  return solutionOf(outcome) != nullptr ? solutionOf(outcome)->cost : -1;
}

class HeroQuestion {
 public:
  HeroQuestion(const Grid& grid, const Marks& known)
      : grid_(&grid),
        typed_(grid),
        known_(known),
        usual_(typed_.labelAt(known.hero).value_or(typedHero(typed_))) {
    if (!known_.exit) known_.exit = typed_.opening();
  }

  std::vector<Marks> answers() const {
    const std::u32string heroes = known_.hero ? std::u32string{usual_} : plausibleHeroes();
    std::vector<Marks> all;
    for (const Symbol hero : heroes) all.push_back(with(hero));
    if (all.size() != 1) return all.empty() ? std::vector{known_} : all;
    const Marks only = all.front();
    if (couldXBeCar(heroes.front())) return {{only.hero, U'X', only.exit}, {only.hero, kEmpty, only.exit}};
    return withExits(only, heroes.front());
  }

 private:
  Marks with(Symbol hero) const { return {typed_.cellOf(hero), known_.wall, known_.exit}; }

  std::u32string plausibleHeroes() const {
    const bool present = typed_.grid().has(usual_);
    std::u32string heroes = present ? std::u32string{usual_} : U"";
    // A broken hero is for validation to report.
    if (present && (!isTypedCar(typed_, usual_) || isInClassicPlace(typed_, usual_))) return heroes;
    for (const Symbol label : typed_.labels() + (typed_.writesWallsAsX() ? U"" : U"X")) {
      if (label != usual_ && hasWayOut(typed_, label, known_.exit) && isRival(label)) heroes += label;
    }
    // With no usual label, or only a number, the one that says so and stands in the place is beyond doubt.
    const auto isSure = [&](Symbol label) {
      return namesHero(typed_, label) && isInClassicPlace(typed_, label);
    };
    const auto sure = std::ranges::find_if(heroes, isSure);
    return (!present || usual_ == U'1') && sure != heroes.end() ? std::u32string{*sure} : heroes;
  }

  bool isRival(Symbol label) const {
    if (namesHero(typed_, label)) return true;
    if (!isInClassicPlace(typed_, label)) return false;
    if (usual_ == U'*') return label == kHero;
    if (!typed_.grid().has(usual_) || standsApart(typed_, label)) return true;
    if (usual_ != kHero) return !namesHero(typed_, usual_) || typed_.writesWallsAsX();
    // What is left is a board lettered from A on, which is how Parsmith writes any board.
    const Area own = typed_.rectangleOf(kHero).value_or(Area());
    const Area other = typed_.rectangleOf(label).value_or(Area());
    if (known_.exit) return false;
    if (isLetteredInOrder(typed_) && own.y != other.y) return true;
    // Nobody sets the lesser of two puzzles, though a car in the hero's way may well have a short way out.
    const int trivial = own.height == 1 && own.y == other.y ? 5 : 1;
    return commonSize(typed_.grid()) == Point{kClassicSide, kClassicSide} &&
           quickPar(*grid_, with(label)) > std::max(trivial, quickPar(*grid_, with(kHero)));
  }

  // Beside a hero A, it is a wall, as in the Rush Hour database.
  bool couldXBeCar(Symbol hero) const {
    return !known_.wall && hero != kHero && hero != U'X' && isTypedCar(typed_, U'X') &&
           !typed_.writesWallsAsX() && !typed_.grid().has(U'W');
  }

  // A hero that is out already may be meant to go the other way.
  std::vector<Marks> withExits(const Marks& marks, Symbol hero) const {
    if (marks.exit || !isTypedCar(typed_, hero) || typed_.grid().has(U'_')) return {marks};
    const Area car = typed_.rectangleOf(hero).value_or(Area());
    const Direction usual = exitOfCar(car, std::nullopt);
    const Marks other{marks.hero, marks.wall, turnedRight(usual, 2)};
    if (!laneAhead(typed_, car, usual).empty() || quickPar(*grid_, other) < 2) return {marks};
    return {other, {marks.hero, marks.wall, usual}};
  }

  const Grid* grid_;
  TypedBlocks typed_;
  Marks known_;
  Symbol usual_;
};

}  // namespace

bool isTypedCar(const TypedBlocks& typed, Symbol label) {
  const auto area = typed.rectangleOf(label);
  return area && area->width != area->height;
}

// The database calls it A, the real game X, and many people R, for red.
Symbol typedHero(const TypedBlocks& typed) {
  const Grid& grid = typed.grid();
  if (isTypedCar(typed, U'*')) return U'*';
  const int usual = heroScore(typed, kHero);
  if (!grid.has(kHero) || !typed.writesWallsAsX()) {
    // A broken A is still the hero, unless X is just where a hero stands.
    const int needed = grid.has(kHero) && usual == 0 ? 5 : std::max(usual, grid.has(kHero) ? 3 : 1);
    if (heroScore(typed, U'X') >= needed) return U'X';
  }
  if (grid.has(kHero)) return usual > 0 && usual < 4 && heroScore(typed, U'R') == 5 ? U'R' : kHero;
  for (const Symbol label : {U'R', U'1'}) {
    if (isTypedCar(typed, label)) return label;
  }
  return kHero;
}

bool isInClassicPlace(const TypedBlocks& typed, Symbol label) {
  const auto car = typed.rectangleOf(label);
  const int rows = typed.grid().height();
  const bool inLane =
      car && (car->y == (rows - 1) / 2 || (rows > kClassicSide && (car->y == 2 || car->y == rows / 2)));
  return inLane && car->height == 1 && hasWayOut(typed, label, Direction::Right);
}

std::vector<Marks> plausibleMarksOf(const Grid& grid, const Marks& known) {
  return HeroQuestion(grid, known).answers();
}

}  // namespace parsmith::gridlock
