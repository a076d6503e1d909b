#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/sliding/board.hpp"
#include "core/search/move_survey.hpp"

namespace parsmith::sliding {

class SlidingKind;

class SlidingSolver final : public Solver {
 public:
  explicit SlidingSolver(const SlidingKind& kind) : kind_(&kind) {}

  Outcome solve(const Level& level, const Query& query, Budget& budget) const override;
  Survey survey(const Level& level, const Optimal& best, Budget& budget) const override;
  FactIds factsOf(const Level& level, const Names& actions, Budget& budget) const override;
  std::vector<Metric> measure(const Level& level, Budget& budget) const override;
  std::vector<Metric> gauge(const Level& level, const Optimal& best, Budget& budget) const override;
  std::vector<Part> parts(const Level& level) const override;
  std::vector<Part> walls(const Level& level) const override;
  Names namedFactsOf(const Level& level, const Names& actions, const Names& asked,
                     Budget& budget) const override;

 private:
  const SlidingKind* kind_;
};

// Solving and playing for any kind that can state its rules over a Board.
class SlidingKind : public Kind {
 public:
  explicit SlidingKind(Schema schema) : Kind(std::move(schema), kCompiledIn) {}

  std::vector<Problem> validate(const Level& level) const final;
  std::vector<Mechanic> mechanics(const Level& level) const final;
  Scene describe(const Level& level, std::string_view view) const final;
  PositionPtr play(const Level& level) const final;
  Solution review(const Level& level, const Names& actions) const final;
  const Solver& solver() const final { return solver_; }

  virtual Board boardOf(const Level& level) const = 0;
  Outcome solveFrom(const Board& board, const Query& query, Budget& budget) const;
  // The one statement of the rules, for the solver and the player alike.
  virtual std::unique_ptr<MoveSearch> searchFrom(const Board& board, std::string_view off) const = 0;
  virtual Scene draw(const Level& level, Locks opened) const = 0;

  // The kind's own rules, for a level whose layers have a legal size and that has a hero.
  virtual void checkRules(const Level& level, std::vector<Problem>& problems) const = 0;
  // Mechanics other than a block's own.
  virtual std::vector<Mechanic> features(const Level& level) const = 0;
  // Why the level cannot be won, if that shows without a search. Otherwise empty.
  virtual std::string hopeless(const Board& board, std::string_view off) const = 0;
  // Fills in each cluster's text, mechanics and sketch. The two lists match.
  virtual void explain(const Level& level, const std::vector<MoveStrategy>& strategies,
                       std::vector<Cluster>& clusters) const = 0;

 private:
  SlidingSolver solver_{*this};
};

// The block layer, as both kinds declare it.
LayerSpec piecesLayer();
// For a kind whose hard levels have about that par.
std::vector<Scale> scalesUpTo(double par);
// "the hero" or "block B".
std::string blockName(Symbol label);

}  // namespace parsmith::sliding
