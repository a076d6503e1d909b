#include "core/kinds/puzzlescript/game_solver.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/puzzlescript/activity.hpp"
#include "core/kinds/puzzlescript/engine/looks.hpp"
#include "core/kinds/puzzlescript/signature.hpp"
#include "core/kinds/puzzlescript/solving.hpp"

namespace parsmith::puzzlescript {
namespace {

// By object: whether a rule or a win condition looks for it, or it can move or change.
std::vector<bool> objectsInPlay(const LevelRules& level) {
  const Game& game = *level.game;
  const Bearing bearing = bearingOf(level);
  std::vector<bool> inPlay(game.objects.size());
  const auto admit = [&](const Ids& objects) {
    for (const int object : objects) inPlay[object] = true;
  };
  for (int object = 0; object < sizeOf(inPlay); ++object)
    inPlay[object] = level.changes(object) && bearing.layers[game.layerOf(object)];
  forEachRule(level, [&](const Group&, const Rule& rule) {
    if (!bearing.rules[rule.source]) return;
    forEachCell(rule, [&](const RuleCell& cell) {
      admit(cell.test.present);
      std::ranges::for_each(cell.test.anyOf, admit);
    });
  });
  for (const WinCondition& condition : game.winConditions) {
    admit(condition.subject.objects);
    if (condition.place) admit(condition.place->objects);
  }
  return inPlay;
}

}  // namespace

Outcome GameSolver::solve(const Level& level, const Query& query, Budget& budget) const {
  return solveBoard(book_->game, book_->boardOf(level), nullptr, query, budget);
}

Survey GameSolver::survey(const Level& level, const Optimal& best, Budget& budget) const {
  return surveyBoard(book_->game, book_->boardOf(level), best.solution.cost, budget);
}

FactIds GameSolver::factsOf(const Level& level, const Names& actions, Budget& budget) const {
  return factsOfKeys(book_->game, book_->boardOf(level), keysOf(actions), budget);
}

Names GameSolver::namedFactsOf(const Level& level, const Names& actions, const Names& /*asked*/,
                               Budget& budget) const {
  return namedFactsOfKeys(book_->game, book_->boardOf(level), keysOf(actions), budget);
}

std::vector<Metric> GameSolver::gauge(const Level& level, const Optimal& best, Budget& budget) const {
  return gaugeBoard(book_->game, book_->boardOf(level), best.solution.cost, budget);
}

// An object is tried only where the legend has a character for its cell without it.
std::vector<Part> GameSolver::parts(const Level& level) const {
  const Game& game = book_->game;
  const Board board = book_->boardOf(level);
  const std::vector<bool> inPlay = objectsInPlay(rulesFor(game, board));
  std::vector<Part> all;
  for (int object = 0; object < sizeOf(inPlay); ++object) {
    if (!inPlay[object] || contains(game.player.objects, object) ||
        contains(game.background.objects, object) || isTerrain(object, board))
      continue;
    for (const Point cell : level.bounds().cells()) {
      Ids rest = board.cells[board.indexOf(cell)];
      if (std::erase(rest, object) == 0) continue;
      const Symbol symbol = book_->symbols.symbolAt(level.layer(kTiles), cell, rest);
      if (book_->symbols.isStandIn(symbol)) continue;
      all.push_back(
          {fmt::format("The {} at {}", game.objects[object].name, placeName(cell)), spotsOf({cell}), level});
      all.back().without.editLayer(kTiles).set(cell, symbol);
      // Something in the way may be there as a door, which a wall would not be.
      if (!book_->wall || game.layerOf(object) != game.layerOf(*book_->wall)) continue;
      rest.insert(std::ranges::lower_bound(rest, *book_->wall), *book_->wall);
      all.back().blocked = level;
      all.back().blocked->editLayer(kTiles).set(cell,
                                                book_->symbols.symbolAt(level.layer(kTiles), cell, rest));
    }
  }
  return all;
}

std::vector<Activity> GameSolver::activity(const Level& level, const Names& ids, Budget& budget) const {
  return activityOn(book_->boardOf(level), book_->game, ids, budget);
}

SignaturePtr GameSolver::signature(const Level& level) const { return signatureOf(level, *book_); }

}  // namespace parsmith::puzzlescript
