#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/kinds/findings.hpp"
#include "core/kinds/position.hpp"
#include "core/level/level.hpp"
#include "core/level/reshape.hpp"
#include "core/level/schema.hpp"

namespace parsmith {

// Something that a level can be meant to force.
struct Mechanic {
  // As written in `require`.
  std::string id;
  // The designer's wish: "Must use the ice".
  std::string demand;
  // Completes "Can be beaten without …": "using the ice".
  std::string doing;
  // A feature of this board, so skipping it earns a warning even when it is not required.
  bool onBoard = false;
  std::vector<Box> spots;
};

// A piece or special tile, and the level without it.
struct Part {
  // Starts a sentence: "Block B".
  std::string name;
  std::vector<Box> spots;
  Level without;
};

struct Query {
  // The id of a mechanic that the solution may not use.
  std::string_view off;
  // The search may give up on anything dearer.
  int costLimit = std::numeric_limits<int>::max();
};

// One family of puzzles. It holds no state, and any thread may call it.
class Kind {
 public:
  virtual ~Kind() = default;

  // These take any level of the kind, however broken.
  virtual const Schema& schema() const = 0;
  // Small and solvable.
  virtual Level starter() const = 0;
  // Any error among the problems makes the level invalid.
  virtual std::vector<Problem> validate(const Level& level) const = 0;
  // Those that the board offers, and those in `require` that it could.
  virtual std::vector<Mechanic> mechanics(const Level& level) const = 0;
  virtual Scene describe(const Level& level) const = 0;
  // Follows every edit: writes out defaulted fields, and keeps them in step with the board.
  virtual void settle(Level& level) const = 0;
  virtual Level transform(const Level& level, Symmetry symmetry) const {
    Level settled = level;
    settle(settled);
    return transformed(schema(), settled, symmetry);
  }
  // The level that a board written as one word stands for, if the kind has such a notation.
  virtual std::optional<Level> readWord(std::string_view /*word*/) const { return std::nullopt; }

  // These need a valid level.
  virtual Outcome solve(const Level& level, const Query& query, Budget& budget) const = 0;
  virtual Survey survey(const Level& level, const Optimal& best, Budget& budget) const = 0;
  // Metrics that need no solution and may use all the budget that is left.
  virtual std::vector<Metric> measure(const Level& level, Budget& budget) const = 0;
  // What may turn out to be idle.
  virtual std::vector<Part> parts(const Level& level) const = 0;
  virtual PositionPtr play(const Level& level) const = 0;

  // The most that earns two stars. Par earns three, and any other win one.
  virtual int twoStarCost(int par) const { return par + (par > 4 ? (par + 1) / 2 : 2); }
};

inline bool anyError(const std::vector<Problem>& problems) {
  bool found = false;
  for (const Problem& problem : problems) found = found || problem.severity == Severity::Error;
  return found;
}

inline int starsEarned(const Kind& kind, int par, int cost) {
  if (cost <= par) return 3;
  return cost <= kind.twoStarCost(par) ? 2 : 1;
}

}  // namespace parsmith
