#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/grading.hpp"
#include "core/analysis/pack/pack.hpp"

// What a pack promises beyond each level being sound: no two alike, and no drop in difficulty.
namespace parsmith {

struct PackProblem {
  std::string code;
  Severity severity = Severity::Error;
  std::string message;
  // Those that it is about, from 0, in play order.
  std::vector<int> entries;
};

// Each level that copies an earlier one, with the first of them. One that is only not proven distinct gets
// a warning. It stops early if the budget ends.
std::vector<PackProblem> findCopies(const std::vector<LevelFacts>& entries, Thresholds thresholds,
                                    Budget& budget);
// Only the exact ones, which is quick however many there are.
std::vector<PackProblem> findDuplicates(const std::vector<LevelFacts>& entries);
// Each level that is easier than the one of its kind before it, unless it is a lesson or one of the pack's
// breathers.
std::vector<PackProblem> findDrops(const std::vector<LevelFacts>& entries, const Pack& pack = {});
// Warnings: what leaves a promise unproven, mechanics that are needed before their lesson, and regions that
// no player can enter.
std::vector<PackProblem> findGaps(const Pack& pack, const std::vector<LevelFacts>& entries);
// All three, however long it takes.
std::vector<PackProblem> brokenPromises(const Pack& pack, const std::vector<LevelFacts>& entries,
                                        Thresholds thresholds, Control* control = nullptr);

Grade gradeOf(const std::vector<PackProblem>& problems);

// The entries in an order with no drop, if there is one. Each kind keeps the places that it has. Lessons,
// breathers and levels with no rating stay where they are, and no level moves ahead of the lesson of a
// mechanic that it takes.
std::vector<int> orderByDifficulty(const std::vector<LevelFacts>& entries, const Pack& pack = {});

}  // namespace parsmith
