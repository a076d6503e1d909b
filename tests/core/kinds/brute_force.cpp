#include "tests/core/kinds/brute_force.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

bool isLock(char tile) { return tile >= 'A' && tile <= 'D'; }

std::string placeFact(Point corner) { return std::to_string(corner.x) + "," + std::to_string(corner.y); }

}  // namespace

BruteForce::BruteForce(const Level& level)
    : level_(level),
      gridlock_(level.kind->id() == "gridlock"),
      tiles_(rowsOf(level, "tiles")),
      start_{rowsOf(level, "pieces")},
      bodies_(level.fieldOr<Names>("chains")) {
  for (const Symbol symbol : level.layer("pieces").symbols()) {
    const auto label = static_cast<char>(symbol);
    if (std::ranges::none_of(bodies_, [&](const std::string& body) { return contains(body, label); }))
      bodies_.push_back({label});
  }
  for (const std::string& body : bodies_) addKeys(start_, cellsOf(start_, body));
}

std::vector<Point> BruteForce::cellsOf(const State& state, const std::string& labels) {
  std::vector<Point> cells;
  for (int y = 0; y < sizeOf(state.pieces); ++y) {
    for (int x = 0; x < sizeOf(state.pieces[y]); ++x) {
      if (contains(labels, state.pieces[y][x])) cells.push_back({x, y});
    }
  }
  return cells;
}

void BruteForce::addKeys(State& state, const std::vector<Point>& cells) const {
  for (const Point cell : cells) {
    const auto lock = static_cast<char>(tileAt(cell) - 'a' + 'A');
    if (isLock(lock) && level_.layer("tiles").has(lock)) state.keys.insert(lock);
  }
}

std::optional<BruteForce::State> BruteForce::stepped(const State& state, const std::string& labels,
                                                     Point step) const {
  const auto cells = cellsOf(state, labels);
  const Area board{0, 0, sizeOf(state.pieces[0]), sizeOf(state.pieces)};
  for (const Point cell : cells) {
    const Point to = cell + step;
    if (!board.contains(to) || tileAt(to) == '#' || (isLock(tileAt(to)) && !state.keys.contains(tileAt(to))))
      return std::nullopt;
    if (state.pieces[to.y][to.x] != '.' && !contains(cells, to)) return std::nullopt;
  }
  State next = state;
  for (const Point cell : cells) next.pieces[cell.y][cell.x] = '.';
  for (const Point cell : cells) next.pieces[cell.y + step.y][cell.x + step.x] = state.pieces[cell.y][cell.x];
  return next;
}

BruteForce::Move BruteForce::moveTo(State next, const std::string& labels, Direction direction,
                                    Words mechanics) const {
  Move move{std::move(next), {}, std::move(mechanics)};
  if (labels.size() > 1) move.mechanics.insert("chain");
  for (const char label : labels) move.mechanics.insert(std::string("piece:") + label);
  if (gridlock_) {
    move.facts = move.mechanics;
    move.facts.insert(labels + std::string(nameOf(direction)));
    for (const char label : labels)
      move.mechanics.insert(fmt::format("piece:{}/{}", label, nameOf(direction)));
  } else if (labels == "A") {
    const Area hero = Area::around(cellsOf(move.next, "A"));
    move.facts.insert(placeFact(hero.corner()));
    move.mechanics.insert("rest@" + placeFact(hero.corner()) +
                          (hero.width * hero.height > 1 ? "," + placeFact({hero.width, hero.height}) : ""));
  }
  return move;
}

void BruteForce::addSlides(const State& state, const std::string& labels, Direction direction,
                           std::vector<Move>& moves) const {
  const auto before = cellsOf(state, labels);
  std::vector<Point> passed;
  Words mechanics;
  for (auto at = stepped(state, labels, stepOf(direction)); at;
       at = stepped(*at, labels, stepOf(direction))) {
    bool onIce = false;
    for (const Point cell : cellsOf(*at, labels)) {
      passed.push_back(cell);
      onIce = onIce || tileAt(cell) == '~';
      if (!contains(before, cell) && tileAt(cell) == '~') mechanics.insert("ice");
      if (!contains(before, cell) && isLock(tileAt(cell))) mechanics.insert("lock");
    }
    if (onIce && stepped(*at, labels, stepOf(direction))) continue;
    moves.push_back(moveTo(*at, labels, direction, mechanics));
    addKeys(moves.back().next, passed);
    if (level_.fieldOr<std::string>("moves") == "step") return;
  }
}

void BruteForce::addPaths(const State& state, const std::string& labels, std::vector<Move>& moves) const {
  std::vector<Names> reached{state.pieces};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Direction direction : kDirections) {
      const auto next = stepped({reached[i]}, labels, stepOf(direction));
      if (!next || contains(reached, next->pieces)) continue;
      reached.push_back(next->pieces);
      moves.push_back(moveTo(*next, labels, direction, {}));
    }
  }
}

std::vector<BruteForce::Move> BruteForce::movesFrom(const State& state) const {
  std::vector<Move> moves;
  for (const std::string& labels : bodies_) {
    if (level_.fieldOr<std::string>("moves") == "path") {
      addPaths(state, labels, moves);
      continue;
    }
    const Area box = Area::around(cellsOf(state, labels.substr(0, 1)));
    for (const Direction direction : kDirections) {
      if (!gridlock_ || isSideways(direction) == (box.width > box.height))
        addSlides(state, labels, direction, moves);
    }
  }
  return moves;
}

bool BruteForce::isWon(const State& state) const {
  for (const Point plate : level_.layer("tiles").cellsOf('_')) {
    if (state.pieces[plate.y][plate.x] == '.') return false;
  }
  for (const Record& goal : level_.fieldOr<std::vector<Record>>("goals")) {
    if (Area::around(cellsOf(state, goal.text("piece"))).corner() !=
        Point{goal.number("x").value(), goal.number("y").value()})
      return false;
  }
  const Area hero = Area::around(cellsOf(state, "A"));
  if (!gridlock_) return level_.place("goal") == hero.corner();
  const auto exit = level_.fieldOr<std::string>("exit", hero.width > hero.height ? "right" : "down");
  if (exit == "left" || exit == "up") return (exit == "left" ? hero.x : hero.y) == 0;
  return exit == "right" ? hero.x + hero.width == sizeOf(state.pieces[0])
                         : hero.y + hero.height == sizeOf(state.pieces);
}

std::string BruteForce::identityOf(const State& state) const {
  Words parts{std::string(state.keys.begin(), state.keys.end())};
  for (const std::string& labels : bodies_) {
    const bool hasGoal =
        std::ranges::any_of(level_.fieldOr<std::vector<Record>>("goals"),
                            [&](const Record& goal) { return goal.text("piece") == labels; });
    std::string part = gridlock_ || labels == "A" || hasGoal || contains(level_.require, "piece:" + labels)
                           ? labels + ":"
                           : ":";
    for (const Point cell : cellsOf(state, labels)) part += placeFact(cell) + " ";
    parts.insert(part);
  }
  std::string identity;
  for (const std::string& part : parts) identity += part + "|";
  return identity;
}

std::optional<int> BruteForce::search(const std::string& off, bool stopAtWin, int& seenCount) const {
  Words seen{identityOf(start_)};
  std::vector<State> layer{start_};
  for (int depth = 0; !layer.empty(); ++depth) {
    std::vector<State> next;
    for (const State& state : layer) {
      if (stopAtWin && isWon(state)) return depth;
      for (const Move& move : movesFrom(state)) {
        if (!move.mechanics.contains(off) && seen.insert(identityOf(move.next)).second)
          next.push_back(move.next);
      }
    }
    layer = std::move(next);
  }
  seenCount = sizeOf(seen);
  return std::nullopt;
}

std::optional<int> BruteForce::par(const std::string& off) const {
  int seen = 0;
  return search(off, true, seen);
}

int BruteForce::states() const {
  int seen = 0;
  search("", false, seen);
  return seen;
}

void BruteForce::walk(const State& state, const Words& facts, int cost, double chance, int par,
                      Enumeration& result, Tallies& tallies) const {
  if (isWon(state)) {
    ++result.solutions;
    ++tallies[{cost, facts}];
    result.shortest += cost == par ? 1 : 0;
    result.chanceOfPar += cost == par ? chance : 0;
    return;
  }
  if (cost == par + 2) return;
  auto moves = movesFrom(state);
  for (Move& move : moves) {
    move.facts.insert(facts.begin(), facts.end());
    walk(move.next, move.facts, cost + 1, chance / sizeOf(moves), par, result, tallies);
  }
}

BruteForce::Enumeration BruteForce::enumerate(int par) const {
  Enumeration result;
  Tallies tallies;
  walk(start_, gridlock_ ? Words() : Words{placeFact(Area::around(cellsOf(start_, "A")).corner())}, 0, 1, par,
       result, tallies);
  for (const auto& [own, count] : tallies) {
    const auto makesItADetour = [&own](const auto& other) {
      return other.first != own && other.first.first <= own.first &&
             std::ranges::includes(own.second, other.first.second);
    };
    if (std::ranges::none_of(tallies, makesItADetour)) result.clusters.emplace_back(own.first, count);
  }
  std::ranges::sort(result.clusters);
  return result;
}

}  // namespace parsmith::test
