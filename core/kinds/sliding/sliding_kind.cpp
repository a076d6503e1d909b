#include "core/kinds/sliding/sliding_kind.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/path_outcome.hpp"
#include "core/kind/position.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/sliding/replay.hpp"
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

void checkBlock(const Level& level, Symbol label, std::vector<Problem>& problems) {
  const auto cells = level.layer(kPieces).cellsOf(label);
  const auto name = [label] { return capitalised(blockName(label)); };
  if (label <= U' ') {
    problems.push_back(brokenRule(
        "blank-label",
        fmt::format("The cell at {} holds a space. Write an empty cell as \".\".", placeName(cells.front())),
        cells));
  } else if (const Area box = Area::around(cells);
             box.width * box.height != sizeOf(cells) && !isConnected(cells)) {
    problems.push_back(
        brokenRule("split-block",
                   fmt::format("{} at {} is in separate parts.", name(), placeName(cells.front())), cells));
  }
  const Grid& tiles = level.layer(kTiles);
  for (const Point cell : cells) {
    if (tiles.at(cell) != kWall) continue;
    problems.push_back(brokenRule(
        "block-on-wall", fmt::format("{} stands on the wall at {}.", name(), placeName(cell)), {cell}));
  }
}

struct Played {
  MovePath path;
  std::vector<Slide> slides;
  // The legal moves, added up over the positions on the way.
  double choices = 0;
};

Played playOut(const SlidingKind& kind, Board board, const Names& actions) {
  Played played;
  for (const std::string& action : actions) {
    const auto moves = kind.searchFrom(board, {})->legalMoves();
    played.choices += static_cast<double>(moves.size());
    const auto move = findMove(board, moves, action);
    if (!move) continue;
    played.path.push_back(*move);
    played.slides.push_back(board.apply(*move));
  }
  return played;
}

void addSolutionMetrics(const Played& played, std::vector<Metric>& metrics) {
  metrics.push_back({"depth", "Depth",
                     "The longest chain of \"this must move before that\" in the best solution.",
                     static_cast<double>(dependencyDepth(played.slides))});
  metrics.push_back({"choices", "Choices",
                     "How many legal moves the player has, on average, along the best solution.",
                     played.choices / std::max(1, sizeOf(played.slides)), false});
}

}  // namespace

LayerSpec piecesLayer() {
  // Letters that text boards use for walls and empty cells come last.
  return {.key = kPieces,
          .role = LayerRole::Blocks,
          .symbols = U"BCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz1234567890ox+",
          .mechanicPrefix = kPiecePrefix,
          .leads = {kHero}};
}

std::vector<Scale> scalesUpTo(double par) {
  return {{"move", "", true, "Par", par / 8, par},
          bitsScale(par / 4, 2.5 * par),
          {"link", "depth", true, "Depth", par / 8, 0.75 * par},
          {"choice", "choices", false, "Choices", 3, 10},
          statesScale(),
          shufflingScale()};
}

std::string blockName(Symbol label) { return label == kHero ? "the hero" : "block " + toUtf8(label); }

std::vector<Problem> SlidingKind::validate(const Level& level) const {
  auto problems = checkShape(schema(), level);
  if (!problems.empty()) return problems;
  problems = checkValues(schema(), level);
  const Grid& pieces = level.layer(kPieces);
  for (const Symbol label : pieces.symbols()) checkBlock(level, label, problems);
  if (pieces.has(kHero)) {
    checkRules(level, problems);
  } else {
    problems.push_back(
        brokenRule("no-hero", "There is no hero. Draw one with the Hero tool. In a file, it is A."));
  }
  if (!level.require.empty()) append(problems, checkRequire(level, mechanics(level)));
  return problems;
}

std::vector<Mechanic> SlidingKind::mechanics(const Level& level) const {
  auto all = features(level);
  const Grid& pieces = level.layer(kPieces);
  for (const Symbol label : pieces.symbols()) {
    if (label == kHero && !contains(level.require, pieceMechanic(label))) continue;
    all.push_back({.id = pieceMechanic(label),
                   .demand = toUtf8(label) + " must move",
                   .doing = "moving " + toUtf8(label),
                   .spots = spotsOf(pieces.cellsOf(label))});
  }
  offerRequiredFacts(all, level);
  return all;
}

Scene SlidingKind::describe(const Level& level, std::string_view /*view*/) const {
  Locks opened = 0;
  for (unsigned i = 0; i < kLockCount; ++i) {
    for (const Point key : level.layer(kTiles).cellsOf(kFirstKey + i)) {
      if (level.layer(kPieces).at(key) != kEmpty) opened |= 1U << i;
    }
  }
  return draw(level, opened);
}

Outcome SlidingKind::solveFrom(const Board& board, const Query& query, Budget& budget) const {
  if (std::string reason = hopeless(board, query.off); !reason.empty()) return Impossible{std::move(reason)};
  return outcomeOfSearch(*searchFrom(board, query.off), query, budget,
                         [&](const MovePath& path) { return writeSolution(board, slidesOf(board, path)); });
}

Solution SlidingKind::review(const Level& level, const Names& actions) const {
  const Board board = boardOf(level);
  return writeSolution(board, playOut(*this, board, actions).slides);
}

PositionPtr SlidingKind::play(const Level& level) const {
  return startPosition(*this, level, boardOf(level));
}

Outcome SlidingSolver::solve(const Level& level, const Query& query, Budget& budget) const {
  return kind_->solveFrom(kind_->boardOf(level), query, budget);
}

Survey SlidingSolver::survey(const Level& level, const Optimal& best, Budget& budget) const {
  const Board board = kind_->boardOf(level);
  const int par = best.solution.cost;
  const MoveSurvey moves = surveyMoves(*kind_->searchFrom(board, {}), par, kNearPar, budget);
  Survey survey{.shortest = moves.shortest,
                .solutions = moves.solutions,
                .complete = moves.complete,
                .difficulty = starsFor(par, schemaOf(level).starSteps)};

  for (const MoveStrategy& strategy : moves.strategies) {
    survey.clusters.push_back({.cost = strategy.cost,
                               .count = strategy.paths.count,
                               .example = writeSolution(board, slidesOf(board, strategy.paths.example)),
                               .facts = factIdsOf(strategy.signature, std::identity())});
  }
  kind_->explain(level, moves.strategies, survey.clusters);
  for (Cluster& cluster : survey.clusters) {
    for (const std::string& fact : board.requiredFacts) {
      if (contains(cluster.example.uses, fact)) cluster.uses.push_back(fact);
    }
  }
  if (moves.bits) survey.metrics.push_back(bitsMetric(*moves.bits));
  addSolutionMetrics(playOut(*kind_, board, best.solution.actions), survey.metrics);
  if (moves.shuffles) addShuffling(survey, *moves.shuffles, par);
  return survey;
}

FactIds SlidingSolver::factsOf(const Level& level, const Names& actions, Budget& /*budget*/) const {
  const Board board = kind_->boardOf(level);
  return factIdsOf(kind_->searchFrom(board, {})->factsAlong(playOut(*kind_, board, actions).path),
                   std::identity());
}

std::vector<Metric> SlidingSolver::measure(const Level& level, Budget& budget) const {
  return {statesMetric(kind_->searchFrom(kind_->boardOf(level), {})->countStates(budget))};
}

std::vector<Metric> SlidingSolver::gauge(const Level& level, const Optimal& best, Budget& budget) const {
  const Board board = kind_->boardOf(level);
  std::vector<Metric> metrics;
  if (const auto bits = bitsAtPar(*kind_->searchFrom(board, {}), best.solution.cost, budget))
    metrics.push_back(bitsMetric(*bits));
  addSolutionMetrics(playOut(*kind_, board, best.solution.actions), metrics);
  return metrics;
}

Names SlidingSolver::namedFactsOf(const Level& level, const Names& actions, const Names& /*asked*/,
                                  Budget& /*budget*/) const {
  const Board board = kind_->boardOf(level);
  const std::vector<Mechanic> own = kind_->facts(level);
  Names facts = factsOfSlides(board, playOut(*kind_, board, actions).slides);
  std::erase_if(facts,
                [&](const std::string& id) { return std::ranges::count(own, id, &Mechanic::id) == 0; });
  return facts;
}

std::vector<Part> SlidingSolver::walls(const Level& level) const { return wallCells(level); }

std::vector<Part> SlidingSolver::parts(const Level& level) const {
  std::vector<Part> all;
  for (const Symbol label : level.layer(kPieces).symbols()) {
    if (label == kHero) continue;
    all.push_back({capitalised(blockName(label)), spotsOf(level.layer(kPieces).cellsOf(label)), level});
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
