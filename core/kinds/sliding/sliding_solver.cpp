#include "core/kinds/sliding/sliding_solver.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"
#include "core/kinds/sliding/sliding_position.hpp"
#include "core/model/blocks.hpp"

namespace parsmith::sliding {
namespace {

std::string tileName(Symbol tile) {
  if (tile == kPlate) return "The plate";
  if (tile == kIce) return "The ice";
  return tile >= kFirstKey ? fmt::format("Key {}", tile - kFirstKey + 1)
                           : fmt::format("Lock {}", tile - kFirstLock + 1);
}

template <class Cells>
struct Played {
  MovePath path;
  std::vector<Slide<Cells>> slides;
  // The legal moves, added up over the positions on the way.
  double choices = 0;
};

template <class Cells>
Played<Cells> playOut(const Rules<Cells>& rules, Board<Cells> board, const Names& actions) {
  Played<Cells> played;
  auto action = actions.begin();
  rules.searchFrom(board, {})->play([&](const std::vector<MoveCode>& moves) {
    std::optional<MoveCode> move;
    while (!move && action != actions.end()) {
      played.choices += static_cast<double>(moves.size());
      move = findMove(board, moves, *action++);
    }
    if (move) played.slides.push_back(board.apply(played.path.emplace_back(*move)));
    return move;
  });
  return played;
}

template <class Cells>
void addSolutionMetrics(const Played<Cells>& played, std::vector<Metric>& metrics) {
  metrics.push_back({"depth", "Depth",
                     "The longest chain of \"this must move before that\" in the best solution.",
                     static_cast<double>(dependencyDepth(played.slides))});
  metrics.push_back({"choices", "Choices",
                     "How many legal moves the player has, on average, along the best solution.",
                     played.choices / std::max(1, sizeOf(played.slides)), false});
}

FactIds idsIn(const MoveSearch& search, const Facts& facts) {
  return factIdsOf(facts, [&](std::size_t bit) { return search.idOfFact(bit); });
}

template <class Cells>
Survey surveyOn(const Rules<Cells>& rules, const Board<Cells>& board, const Level& level, const Optimal& best,
                Budget& budget) {
  const int par = best.solution.cost;
  const auto search = rules.searchFrom(board, {});
  const MoveSurvey moves = surveyMoves(*search, par, kNearPar, budget);
  Survey survey{.shortest = moves.shortest,
                .solutions = moves.solutions,
                .complete = moves.complete,
                .difficulty = starsFor(par, schemaOf(level).starSteps)};

  for (const MoveStrategy& strategy : moves.strategies) {
    survey.clusters.push_back({.cost = strategy.cost,
                               .count = strategy.paths.count,
                               .example = writeSolution(board, slidesOf(board, strategy.paths.example)),
                               .facts = idsIn(*search, strategy.signature)});
  }
  rules.explain(board, level.require, moves.strategies, survey.clusters);
  for (Cluster& cluster : survey.clusters) {
    for (const std::string& fact : board.requiredFacts) {
      if (contains(cluster.example.uses, fact)) cluster.uses.push_back(fact);
    }
  }
  if (moves.bits) survey.metrics.push_back(bitsMetric(*moves.bits));
  addSolutionMetrics(playOut(rules, board, best.solution.actions), survey.metrics);
  if (moves.shuffles) addShuffling(survey, *moves.shuffles, par);
  return survey;
}

}  // namespace

Outcome SlidingSolver::solve(const Level& level, const Query& query, Budget& budget) const {
  return rules_.on(
      level, [&](const auto& rules, const auto& board) { return rules.solveFrom(board, query, budget); });
}

Survey SlidingSolver::survey(const Level& level, const Optimal& best, Budget& budget) const {
  return rules_.on(level, [&](const auto& rules, const auto& board) {
    return surveyOn(rules, board, level, best, budget);
  });
}

FactIds SlidingSolver::factsOf(const Level& level, const Names& actions, Budget& /*budget*/) const {
  return rules_.on(level, [&](const auto& rules, const auto& board) {
    const auto search = rules.searchFrom(board, {});
    return idsIn(*search, search->factsAlong(playOut(rules, board, actions).path));
  });
}

std::vector<Metric> SlidingSolver::measure(const Level& level, Budget& budget) const {
  return {statesMetric(rules_.on(level, [&](const auto& rules, const auto& board) {
    return rules.searchFrom(board, {})->countStates(budget);
  }))};
}

std::vector<Metric> SlidingSolver::gauge(const Level& level, const Optimal& best, Budget& budget) const {
  return rules_.on(level, [&](const auto& rules, const auto& board) {
    std::vector<Metric> metrics;
    if (const auto bits = bitsAtPar(*rules.searchFrom(board, {}), best.solution.cost, budget))
      metrics.push_back(bitsMetric(*bits));
    addSolutionMetrics(playOut(rules, board, best.solution.actions), metrics);
    return metrics;
  });
}

Names SlidingSolver::namedFactsOf(const Level& level, const Names& actions, const Names& /*asked*/,
                                  Budget& /*budget*/) const {
  const std::vector<Mechanic> own = level.kind->facts(level);
  Names facts = rules_.on(level, [&](const auto& rules, const auto& board) {
    return factsOfSlides(board, playOut(rules, board, actions).slides);
  });
  std::erase_if(facts,
                [&](const std::string& id) { return std::ranges::count(own, id, &Mechanic::id) == 0; });
  return facts;
}

Solution SlidingSolver::review(const Level& level, const Names& actions) const {
  return rules_.on(level, [&](const auto& rules, const auto& board) {
    return writeSolution(board, playOut(rules, board, actions).slides);
  });
}

std::vector<Part> SlidingSolver::walls(const Level& level) const { return wallCells(level); }

std::vector<Part> SlidingSolver::parts(const Level& level) const {
  // Tiles and chains can make a block of use to a player. Otherwise it is only ever in the way.
  const bool areObstacles = level.layer(kTiles).symbols().find_first_not_of(kWall) == std::u32string::npos &&
                            linkedGroups(level, kChains).empty();
  std::vector<Part> all;
  for (const Symbol label : level.layer(kPieces).symbols()) {
    if (label == kHero) continue;
    all.push_back({.name = capitalised(blockName(label)),
                   .spots = spotsOf(level.layer(kPieces).cellsOf(label)),
                   .without = level,
                   .spares = areObstacles ? pieceMechanic(label) : ""});
    removeBlock(schemaOf(level), all.back().without, label);
  }
  for (const Point cell : level.bounds().cells()) {
    const Symbol tile = level.layer(kTiles).at(cell);
    if (tile == kEmpty || tile == kWall) continue;
    all.push_back({fmt::format("{} at {}", tileName(tile), placeName(cell)), spotsOf({cell}), level});
    all.back().without.editLayer(kTiles).set(cell, kEmpty);
  }
  return all;
}

}  // namespace parsmith::sliding
