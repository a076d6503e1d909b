#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/sliding/sliding_solver.hpp"

namespace parsmith::sliding {

// Solving and playing for any kind that can state its rules over a Board.
class SlidingKind : public Kind {
 public:
  SlidingKind(Schema schema, const RulesBySize& rules)
      : Kind(std::move(schema), kCompiledIn), solver_(rules) {}

  std::vector<Problem> validate(const Level& level) const final;
  std::vector<Mechanic> mechanics(const Level& level) const final;
  Scene describe(const Level& level, std::string_view view) const final;
  PositionPtr play(const Level& level) const final;
  Solution review(const Level& level, const Names& actions) const final;
  const Solver& solver() const final { return solver_; }

  const RulesBySize& rulesBySize() const { return solver_.rules(); }
  virtual Scene draw(const Level& level, Locks opened) const = 0;

  // The kind's own rules, for a level whose layers have a legal size and that has a hero.
  virtual void checkRules(const Level& level, std::vector<Problem>& problems) const = 0;
  // Mechanics other than a block's own.
  virtual std::vector<Mechanic> features(const Level& level) const = 0;

 private:
  SlidingSolver solver_;
};

// The block layer, as both kinds declare it.
LayerSpec piecesLayer();
// For a kind whose hard levels have about that par.
std::vector<Scale> scalesUpTo(double par);
// "the hero" or "block B".
std::string blockName(Symbol label);

}  // namespace parsmith::sliding
