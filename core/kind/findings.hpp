#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/route.hpp"
#include "core/search/budget.hpp"
#include "core/search/count.hpp"

// What a kind's solver can say. A proof and an unfinished search are different types.
namespace parsmith {

// `solutions` and the clusters cover what costs up to this much over par.
inline constexpr int kNearPar = 2;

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
  // For a rule of a designer's own game: what to call it, and what it is known by in another version.
  std::string name;
  std::string key;
  // Another id for a mechanic that is listed already.
  bool isAlias = false;
};

struct Solution {
  // Each is one that Position::play accepts.
  std::vector<std::string> actions;
  int cost = 0;
  // The ids of the mechanics that it uses.
  std::vector<std::string> uses;
  // What to point out once it has been played.
  std::vector<Box> marks;
  // Empty in kinds whose solutions are not ways over the board.
  Route route;
};

// Proven: nothing is cheaper.
struct Optimal {
  Solution solution;
};

// Proven: there is no solution of any length.
struct Impossible {
  // The cause in plain words, when there is a simple one.
  std::string reason;
  // Where the cause is.
  std::vector<Box> spots;
  // How far the player can get.
  std::vector<Box> reached;
};

// Only this is proven: nothing costs less than `lowerBound`, and `best`, if any, wins.
struct Unfinished {
  Shortfall shortfall = Shortfall::Time;
  int lowerBound = 0;
  std::optional<Solution> best;
};

using Outcome = std::variant<Optimal, Impossible, Unfinished>;

// The solution in hand, proven cheapest or not.
inline const Solution* solutionOf(const Outcome& outcome) {
  if (const auto* optimal = std::get_if<Optimal>(&outcome)) return &optimal->solution;
  const auto* unfinished = std::get_if<Unfinished>(&outcome);
  return unfinished != nullptr && unfinished->best ? &*unfinished->best : nullptr;
}

inline Solution* solutionOf(Outcome& outcome) {
  return const_cast<Solution*>(solutionOf(static_cast<const Outcome&>(outcome)));
}

enum class Severity : std::uint8_t { Note, Warning, Error };

struct Problem {
  std::string code;
  Severity severity = Severity::Error;
  std::string message;
  // Where to look on the board.
  std::vector<Box> spots;
  // The solution that shows it.
  std::optional<Solution> witness;
  // The level's own scene shows it, so its spots need no marking until they are asked for.
  bool drawnByScene = false;
};

bool anyError(const std::vector<Problem>& problems);
// A crowd of problems of one sort becomes its first few, and one that stands for the rest.
void addFirstFew(std::vector<Problem>& problems, std::vector<Problem> crowd);

struct Metric {
  std::string id;
  std::string label;
  std::string help;
  double value = 0;
  bool whole = true;
  // One that is not exact is a lower bound.
  bool exact = true;

  std::string describe() const;
};

// What all move kinds measure.
Metric bitsMetric(double bits);
Metric statesMetric(const Count& states);

// What a solution does, in numbers that only its kind reads, and in rising order.
using FactIds = std::vector<std::uint64_t>;

// One strategy.
struct Cluster {
  int cost = 0;
  Count count;
  std::string text;
  std::vector<std::string> uses;
  Solution example;
  // Drawn over the board, it shows the strategy at a glance.
  std::vector<Shape> sketch;
  // Shades where its solutions can put things, which shows how exact they must be.
  std::vector<Shape> room;
  // All its solutions have these.
  FactIds facts;
};

struct Survey {
  Count shortest;
  Count solutions;
  // Cheapest first.
  std::vector<Cluster> clusters;
  // A cluster counts all its solutions near par, not only its cheapest.
  bool clustersCountAll = false;
  bool complete = false;
  std::vector<Metric> metrics;
  // 1 to 5, or 0 if not known.
  int difficulty = 0;
  std::vector<Problem> problems;
  // A picture of how the solutions are built, if there is one.
  Scene diagram;

  // Nothing in it was cut short.
  bool isExact() const;
};

// Says how much of par is moves with no decision, and warns if that is most of a long one.
void addShuffling(Survey& survey, int shuffles, int par);

// Of difficulty: one, and one more for each step that the measure is above.
int starsFor(double measure, const std::array<int, 4>& steps);

}  // namespace parsmith
