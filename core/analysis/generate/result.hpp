#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/analysis/generate/attempt.hpp"
#include "core/analysis/generate/plan.hpp"
#include "core/analysis/pack/pack.hpp"

namespace parsmith {

struct AcceptedLevel {
  CandidatePtr candidate;
  Window wanted;
  int stage = 0;
  Phase phase = Phase::Practice;
  // Its stage's name, if the request has stages.
  std::string region;
  // The stars or the curve drop next to it, and no better was found.
  bool isOutOfStep = false;

  // It missed its target, and is only the nearest that was found.
  bool isFallback() const { return isOutOfStep || !wanted.holds(candidate->measured); }
};

// Whether one is played before the other.
bool comesBefore(const AcceptedLevel& a, const AcceptedLevel& b);
// The pack with these levels at its end, under those entries. A stage becomes a region. A level that is
// easier than the last, and is no lesson, is marked as a breather.
Pack withGenerated(Pack pack, const std::vector<AcceptedLevel>& levels, const Names& entries);

// What a request has come to, so far or in the end.
struct GenerationResult {
  GenerationRequest request;
  // In play order, and no two are copies. Within a stage, neither their curve nor their stars drop.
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
