#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/model/level.hpp"

namespace parsmith {

enum class Verdict : std::uint8_t { Solvable, Unsolvable, Invalid, Unknown };
enum class IntentStatus : std::uint8_t { Forced, Bypassed, Unknown };

std::string_view nameOf(Verdict verdict);
std::string_view nameOf(IntentStatus status);
std::string_view nameOf(Severity severity);
std::string_view nameOf(Shortfall shortfall);
// Completes "The search …": "ran out of time".
std::string_view excuseOf(Shortfall shortfall);

// The search for a way round one mechanic, or for one strategy that is not intended.
struct IntentRow {
  Mechanic mechanic;
  // Nothing until it has been tried.
  std::optional<Outcome> outcome;
  // For a strategy: its place in `notIntended`, and the survey's clusters that are it. There, Forced says
  // only that it is none of the strategies near par, and that its own solution no longer wins.
  std::optional<int> mark;
  std::vector<int> clusters;

  // Completes "Can be beaten …": "without using the ice".
  std::string how() const {
    return mark ? "in a way that is marked as not intended" : "without " + mechanic.doing;
  }
  IntentStatus status() const;
  // The solution that avoids the mechanic, or null.
  const Solution* bypass() const { return outcome ? solutionOf(*outcome) : nullptr; }
  const Unfinished* unfinished() const { return outcome ? std::get_if<Unfinished>(&*outcome) : nullptr; }
};

// All that is known about one puzzle so far. It does not depend on the level's name or saved par.
struct Report {
  // What it is about, with the rules that proved it.
  Level puzzle;
  // From validation.
  std::vector<Problem> faults;
  // Nothing if the level is invalid.
  std::optional<Outcome> outcome;
  double secondsForPar = 0;
  // A row for each required mechanic, and then for each strategy that is not intended.
  std::vector<IntentRow> intent;
  // A row for each other mechanic on the board.
  std::vector<IntentRow> unrequired;
  std::optional<Survey> survey;
  std::vector<Problem> idleParts;
  std::vector<Problem> idleWalls;
  // Parts and walls for which the idle check ran out of budget.
  int uncheckedParts = 0;
  std::vector<Metric> census;
  // No more is coming.
  bool finished = false;

  // Nothing in it may be shown as true of any other level.
  bool isAbout(const Level& level) const;
  Verdict verdict() const;
  // Only a proven par.
  std::optional<int> par() const;
  const Solution* solution() const { return outcome ? solutionOf(*outcome) : nullptr; }
  // The search for par, if it ended early.
  const Unfinished* unfinished() const { return outcome ? std::get_if<Unfinished>(&*outcome) : nullptr; }
  bool anyIntent(IntentStatus status) const;
  // The row whose bypass costs par or, failing that, one whose search has not ruled such a bypass out. It may
  // be null.
  const IntentRow* doubtOnPar() const;
  // The place in `notIntended` of the mark that one of the survey's clusters falls under.
  std::optional<int> markOn(int cluster) const;
  std::vector<Metric> metrics() const;
  // Whether a larger budget could tell more.
  bool cutShort() const;
};

}  // namespace parsmith
