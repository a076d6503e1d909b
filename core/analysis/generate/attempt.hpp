#pragma once

#include <memory>
#include <string>

#include "core/analysis/generate/request.hpp"
#include "core/analysis/rating.hpp"
#include "core/kind/level_signature.hpp"

namespace parsmith {

// A level that the solver has proven, and that meets every demand but perhaps that of difficulty.
struct Candidate {
  // With its par.
  Level level;
  Solution solution;
  Rating rating;
  SignaturePtr signature;
  // From 1.
  int attempt = 0;
  // On the request's scale.
  double measured = 0;
};
using CandidatePtr = std::shared_ptr<const Candidate>;

struct AttemptResult {
  CandidatePtr candidate;
  // Why there is none.
  std::string reason;
};

// Drafts one level and tests it. Unless it is stopped, the result follows from its arguments.
AttemptResult attempt(const GenerationRequest& request, const Recipe& recipe, const Aim& aim, int number,
                      Control& control);

}  // namespace parsmith
