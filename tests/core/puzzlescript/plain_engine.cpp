#include "tests/core/puzzlescript/plain_engine.hpp"

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"

namespace parsmith::test {
namespace {

using namespace puzzlescript;

constexpr std::array<Point, 5> kPlainSteps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}}};

// Far fewer than the engine allows, to keep the tests quick.
constexpr int kPlainRounds = 20;

struct Spot {
  int object = -1;
  Way way = Way::None;
  friend bool operator==(const Spot&, const Spot&) = default;
};

// A bracket's cells, each with the place that it is on.
using Placing = std::vector<std::pair<const RuleCell*, int>>;

class PlainTurn {
 public:
  PlainTurn(const Game& game, const Board& board, Way key) : game_(&game), before_(&board) {
    for (int tries = 0; tries < 50 && !settled && !metLimit; ++tries) {
      load(key);
      runPhase(game.rules);
      settled = resolve();
    }
    if (settled) runPhase(game.lateRules);
  }

  Board board() const {
    Board after = *before_;
    for (int cell = 0; cell < sizeOf(cells_); ++cell) {
      after.cells[cell].clear();
      for (const Spot& spot : cells_[cell]) {
        if (spot.object >= 0) after.cells[cell].push_back(spot.object);
      }
      std::ranges::sort(after.cells[cell]);
    }
    return after;
  }

  bool settled = false;
  bool metLimit = false;
  unsigned commands = 0;
  std::set<int> fired;

  static bool holds(const Ids& here, const puzzlescript::Meaning& name) {
    const auto isHere = [&](int object) { return contains(here, object); };
    return name.sort == puzzlescript::Meaning::Sort::Aggregate ? std::ranges::all_of(name.objects, isHere)
                                                               : std::ranges::any_of(name.objects, isHere);
  }

 private:
  void load(Way key) {
    cells_.assign(before_->cells.size(), std::vector<Spot>(game_->layers.size()));
    tags_.clear();
    fired.clear();
    commands = 0;
    for (int cell = 0; cell < sizeOf(cells_); ++cell) {
      for (const int object : before_->cells[cell]) {
        const bool steered =
            holds(before_->cells[cell], game_->player) && contains(game_->player.objects, object);
        cells_[cell][game_->layerOf(object)] = {object, steered ? key : Way::None};
      }
    }
  }

  bool passes(const CellTest& test, int cell) const {
    const auto has = [&](int object) { return cells_[cell][game_->layerOf(object)].object == object; };
    return std::ranges::all_of(test.present, has) && std::ranges::none_of(test.absent, has) &&
           std::ranges::all_of(test.anyOf, [&](const Ids& any) { return std::ranges::any_of(any, has); }) &&
           std::ranges::all_of(test.movements,
                               [&](const Movement& m) { return cells_[cell][m.layer].way == m.way; });
  }

  bool isOnBoard(Point at) const { return Area{0, 0, before_->width, before_->height}.contains(at); }

  void place(const Bracket& bracket, std::size_t run, Point at, Point step, Placing placed,
             std::vector<Placing>& all) const {
    for (const RuleCell& cell : bracket[run]) {
      if (!isOnBoard(at) || !passes(cell.test, before_->indexOf(at))) return;
      placed.emplace_back(&cell, before_->indexOf(at));
      at = at + step;
    }
    if (run + 1 == bracket.size()) return all.push_back(placed);
    for (; isOnBoard(at); at = at + step) place(bracket, run + 1, at, step, placed, all);
  }

  // Every combination of the brackets' matches, the first bracket varying fastest.
  std::vector<Placing> matchesOf(const Rule& rule) const {
    std::vector<Placing> combinations(1);
    for (const Bracket& bracket : rule.brackets) {
      std::vector<Placing> found;
      for (int i = 0; i < sizeOf(cells_); ++i) {
        const Point at =
            rule.direction >= Way::Left ? Point{i % before_->width, i / before_->width} : before_->pointOf(i);
        place(bracket, 0, at, kPlainSteps[static_cast<int>(rule.direction)], {}, found);
      }
      std::vector<Placing> longer;
      for (const Placing& last : found) {
        for (const Placing& earlier : combinations) append(longer.emplace_back(earlier), last);
      }
      combinations = std::move(longer);
    }
    return combinations;
  }

  bool write(const CellWrite& write, int cell) {
    std::vector<Spot>& spots = cells_[cell];
    const std::vector<Spot> old = spots;
    for (const int layer : write.emptiedLayers) spots[layer].object = -1;
    for (Spot& spot : spots) spot.object = contains(write.removed, spot.object) ? -1 : spot.object;
    for (const int object : write.added) spots[game_->layerOf(object)].object = object;
    for (const Movement& movement : write.movements) spots[movement.layer].way = movement.way;
    return spots != old;
  }

  bool tag(const Ids& layers, int cell, int number) {
    if (std::ranges::all_of(layers, [&](int layer) { return tags_.contains({cell, layer}); })) return false;
    for (const int layer : layers) tags_[{cell, layer}] |= number;
    return true;
  }

  bool apply(const Rule& rule, const Group& group) {
    bool any = false;
    for (const Placing& match : matchesOf(rule)) {
      commands |= rule.commands;
      if (rule.commands != 0) fired.insert(rule.source);
      if (!std::ranges::all_of(match,
                               [&](const auto& part) { return passes(part.first->test, part.second); }))
        continue;
      for (const auto& [cell, at] : match) {
        const bool changed = write(cell->write, at);
        if (changed) fired.insert(rule.source);
        any = (rule.rigid && tag(cell->write.rigidLayers, at, group.rigidNumber)) || changed || any;
      }
    }
    return any;
  }

  bool runGroup(const Group& group) {
    for (int pass = 0; pass < kPlainRounds; ++pass) {
      bool changed = false;
      for (const Rule& rule : group.rules) changed = apply(rule, group) || changed;
      if (!changed) return pass > 0;
    }
    return metLimit = true;
  }

  void runPhase(const std::vector<Group>& groups) {
    int jumps = 0;
    std::vector<bool> changed(groups.size());
    for (int at = 0; at < sizeOf(groups) && !metLimit; ++at) {
      changed[at] = !banned_.contains(groups[at].rigidNumber) && runGroup(groups[at]);
      const auto first = groups[at].loopsTo;
      if (!first || std::count(changed.begin() + *first, changed.begin() + at + 1, true) == 0) continue;
      if (++jumps > kPlainRounds) metLimit = true;
      at = *first - 1;
    }
  }

  bool step(int cell, int layer) {
    Spot& spot = cells_[cell][layer];
    if (spot.way == Way::None) return false;
    const Point to = before_->pointOf(cell) + kPlainSteps[static_cast<int>(spot.way)];
    if (spot.way != Way::Action) {
      if (!isOnBoard(to) || cells_[before_->indexOf(to)][layer].object >= 0) return false;
      std::swap(spot.object, cells_[before_->indexOf(to)][layer].object);
    }
    spot.way = Way::None;
    return true;
  }

  // False if a rigid group was blocked.
  bool resolve() {
    const int layers = sizeOf(game_->layers);
    for (bool moved = true; moved;) {
      moved = false;
      for (int i = 0; i < sizeOf(cells_) * layers; ++i) moved = step(i / layers, i % layers) || moved;
    }
    std::set<int> blockedCells;
    for (const auto& [place, number] : tags_) {
      if (cells_[place.first][place.second].way != Way::None && blockedCells.insert(place.first).second)
        banned_.insert(number);
    }
    for (int i = 0; i < sizeOf(cells_) * layers; ++i) cells_[i / layers][i % layers].way = Way::None;
    return blockedCells.empty();
  }

  const Game* game_;
  const Board* before_;
  std::vector<std::vector<Spot>> cells_;
  // By cell and layer.
  std::map<std::pair<int, int>, int> tags_;
  std::set<int> banned_;
};

bool meetsConditions(const Game& game, const Board& board) {
  if (game.winConditions.empty()) return false;
  return std::ranges::all_of(game.winConditions, [&](const WinCondition& condition) {
    int subjects = 0;
    int placed = 0;
    for (const Ids& here : board.cells) {
      if (!PlainTurn::holds(here, condition.subject)) continue;
      ++subjects;
      placed += !condition.place || PlainTurn::holds(here, *condition.place) ? 1 : 0;
    }
    if (condition.amount == WinCondition::Amount::All) return placed == subjects;
    return (placed > 0) == (condition.amount == WinCondition::Amount::Some);
  });
}

bool noPlayerLeft(const Game& game, const Board& before, const Board& after) {
  bool any = false;
  for (int cell = 0; cell < sizeOf(before.cells); ++cell) {
    if (!PlainTurn::holds(before.cells[cell], game.player)) continue;
    any = true;
    if (std::ranges::none_of(game.player.objects,
                             [&](int object) { return contains(after.cells[cell], object); }))
      return false;
  }
  return any;
}

// Returns whether another turn follows.
bool playOneTurn(const Game& game, Way key, bool first, bool opening, PlainMove& move) {
  const PlainTurn turn(game, move.board, key);
  const Board after = turn.board();
  move.metLimit = move.metLimit || turn.metLimit;
  if (!turn.settled) move.ending = Ending::Unsettled;
  const bool mustMove = key != Way::None && game.prelude.requirePlayerMovement;
  if (!turn.settled || (turn.commands & Cancel) != 0 || (mustMove && noPlayerLeft(game, move.board, after)))
    return false;
  if ((turn.commands & Restart) != 0 && !opening) {
    move.ending = Ending::Restarted;
    return false;
  }
  const bool changed = std::exchange(move.board, after) != after;
  if (!first && !changed && (turn.commands & Win) == 0) return false;
  move.fired.insert(turn.fired.begin(), turn.fired.end());
  if (!opening && ((turn.commands & Win) != 0 || meetsConditions(game, after))) move.ending = Ending::Won;
  return move.ending != Ending::Won && changed && (turn.commands & Again) != 0;
}

PlainMove playChain(const Game& game, const Board& board, Way key, bool opening) {
  PlainMove move{.board = board};
  std::set<std::vector<Ids>> met;
  for (bool again = playOneTurn(game, key, true, opening, move); again;
       again = playOneTurn(game, Way::None, false, false, move)) {
    move.metLimit = move.metLimit || sizeOf(met) > kPlainRounds;
    if (!move.metLimit && met.insert(move.board.cells).second) continue;
    move.ending = Ending::Endless;
    break;
  }
  return move;
}

}  // namespace

PlainMove plainStart(const Game& game, const Board& board) {
  return game.prelude.runRulesOnStart ? playChain(game, board, Way::None, true) : PlainMove{.board = board};
}

PlainMove plainPress(const Game& game, const Board& board, Way key) {
  return playChain(game, board, key, false);
}

}  // namespace parsmith::test
