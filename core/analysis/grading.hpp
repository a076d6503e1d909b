#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/analyse.hpp"
#include "core/analysis/judge.hpp"
#include "core/analysis/mechanic_roles.hpp"
#include "core/analysis/rating.hpp"
#include "core/kind/level_signature.hpp"

namespace parsmith {

// What a level is compared with others by.
struct LevelFacts {
  // What to call it in a sentence.
  std::string label;
  // Null if its file cannot be read.
  KindPtr kind;
  // Null unless it is valid.
  SignaturePtr signature;
  std::optional<Rating> rating;
  // It has no rating only because a search ran out.
  bool unsettled = false;
  bool statesPar = true;
  bool startsSolved = false;
  std::vector<MechanicRole> mechanics;
  // The metric that the rating was asked to have for its curve.
  std::string curve;

  void rateAfresh(const Level& level, const Report& report, const std::string& metric, Budget& budget);
};

// Which of those facts are wanted.
enum class Comparison : std::uint8_t { None, Copies, CopiesAndDifficulty };

struct GradingOptions {
  Thoroughness thoroughness = Thoroughness::Intent;
  Limits limits;
  Comparison comparison = Comparison::None;
  // The metric that its pack rises by, if that is not the usual one.
  std::string curve;
};

struct Grading {
  Report report;
  // These two take in the level's saved par.
  Grade grade = Grade::Unknown;
  std::vector<Problem> problems;
  LevelFacts facts;
};

// Grades one level of many: for the command line, a batch, a pack or an export. `faults` are all that
// validation and the level's reader found.
Grading gradeLevel(const Level& level, std::vector<Problem> faults, const GradingOptions& options,
                   Control* control = nullptr);

}  // namespace parsmith
