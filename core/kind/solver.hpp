#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/kind/level_signature.hpp"
#include "core/model/level.hpp"

namespace parsmith {

// A piece or special tile, and the level without it.
struct Part {
  // Starts a sentence: "Block B".
  std::string name;
  std::vector<Box> spots;
  Level without;
  // For a part that is there to let something through: the level with it shut. It is idle only if par is
  // the same in both.
  std::optional<Level> blocked;
  // A mechanic such that any solution which uses it is cheaper without the part. That may save a search.
  std::string spares;
};

struct Query {
  // The id of a mechanic that the solution may not use.
  std::string_view off;
  // The search may give up on anything dearer.
  int costLimit = std::numeric_limits<int>::max();
  // A search that has solutions before it has a proof shows what it knows through this, now and then.
  std::function<void(const Unfinished&)> progress;
};

// What a mechanic does on one level, whether or not a win needs it.
enum class Activity : std::uint8_t {
  // Some move uses it, or that is not ruled out.
  Possible,
  // Proven: no move of any game does.
  Never,
  // It only calls moves off, so no move can use it.
  Forbids,
  // It acts as the level starts, which is before any move.
  SetsUp,
};

// What grading needs of a kind. Every level must be valid.
class Solver {
 public:
  virtual ~Solver() = default;

  virtual Outcome solve(const Level& level, const Query& query, Budget& budget) const = 0;
  virtual Survey survey(const Level& level, const Optimal& best, Budget& budget) const = 0;
  // Those of a game that these actions have won, to compare with the clusters'. A kind with one strategy to a
  // level has none.
  virtual FactIds factsOf(const Level& /*level*/, const Names& /*actions*/, Budget& /*budget*/) const {
    return {};
  }
  // The same by FactName, which outlasts edits to the board. A fact about a place that has changed since it
  // was named is listed only if it is among those `asked`. The usual names do for a kind whose facts have no
  // place.
  virtual Names namedFactsOf(const Level& level, const Names& actions, const Names& asked,
                             Budget& budget) const;
  // Metrics that need no solution and may use all the budget that is left.
  virtual std::vector<Metric> measure(const Level& /*level*/, Budget& /*budget*/) const { return {}; }
  // The metrics that the schema's scales name, for less work than a survey.
  virtual std::vector<Metric> gauge(const Level& /*level*/, const Optimal& /*best*/,
                                    Budget& /*budget*/) const {
    return {};
  }
  // What may turn out to be idle.
  virtual std::vector<Part> parts(const Level& /*level*/) const { return {}; }
  // The same for plain obstacles, which may be there only for looks.
  virtual std::vector<Part> walls(const Level& /*level*/) const { return {}; }
  // One for each of these mechanics.
  virtual std::vector<Activity> activity(const Level& /*level*/, const Names& ids, Budget& /*budget*/) const {
    return {ids.size(), Activity::Possible};
  }
  virtual SignaturePtr signature(const Level& level) const { return signatureOfGrid(level); }
};

// Asks the level's own solver. A machine with less memory than the budget counts as the budget running out.
Outcome solveLevel(const Level& level, const Query& query, Budget& budget);

}  // namespace parsmith
