#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/rating.hpp"

namespace parsmith {

class Scheduler;

enum class Goal : std::uint8_t { Force, Solvable, Harder, Easier, Simpler };
inline constexpr int kMostEdits = 3;

// A level that the solver has proven to meet the goal.
struct Repair {
  // Its stored par is still the original's.
  Level level;
  Names steps;
  int weight = 0;
  // What has changed.
  std::vector<Box> spots;
  int par = 0;
  // For Harder and Easier.
  std::optional<Rating> rating;
  // Of all that it requires, taken together.
  IntentStatus intent = IntentStatus::Unknown;

  // How many of its steps take something away.
  int removals = 0;
  // It is one of the kind's structures.
  bool isStructure = false;

  // "Paint stone at row 2, column 7, then move block C up."
  std::string describe() const;
};

struct Advice {
  Goal goal = Goal::Force;
  // Of the level as it is, if it has them.
  std::optional<int> par;
  std::optional<Rating> rating;
  // Best first.
  std::vector<Repair> repairs;
  // Why there was no search.
  std::string refusal;
  // The level meets the goal as it is.
  bool needless = false;
  int tried = 0;
  // The budget ended before the search did, or before some edit could be judged.
  bool cutShort = false;

  // What came of it, for a search that is over.
  std::string summary() const;
  // "par 4 → 6"
  std::string outcomeOf(const Schema& schema, const Repair& repair) const;
};

// Tries single edits first, lightest first, and then up to kMostEdits that follow on from each other, or the
// kind's structures. It leaves locked cells and `require` alone. `publish`, if given, sees the advice as it
// grows.
Advice findRepairs(const Level& level, Goal goal, Scheduler& scheduler, Budget budget,
                   const std::function<void(const Advice&)>& publish = {});

}  // namespace parsmith
