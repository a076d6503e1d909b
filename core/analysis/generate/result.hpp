#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/analysis/generate/attempt.hpp"

namespace parsmith {

struct AcceptedLevel {
  CandidatePtr candidate;
  Window wanted;

  // It missed its target, and is only the nearest that was found.
  bool isFallback() const { return !wanted.holds(candidate->rating.grade); }
};

// What a request has come to, so far or in the end.
struct GenerationResult {
  GenerationRequest request;
  // No two are copies, and they rise on the kind's curve.
  std::vector<AcceptedLevel> levels;
  int attempts = 0;
  // How many attempts were thrown away, by reason.
  std::map<std::string, int> rejections;
  bool cancelled = false;

  int fallbacks() const;
  // Every level was made, on target.
  bool isWhole() const;
  // "98 of 100 levels from 1,204 attempts: 96 on target, 2 fallbacks."
  std::string summary() const;
  // "unsolvable (412)", most first.
  Names rejectionList() const;
  // How one level compares with its target.
  std::string reportOn(const AcceptedLevel& generated) const;
  std::string nameAt(std::size_t index) const;
};

}  // namespace parsmith
