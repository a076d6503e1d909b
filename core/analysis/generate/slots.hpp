#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "core/analysis/generate/result.hpp"
#include "core/analysis/pack/near_copy_index.hpp"

namespace parsmith {

// The places that a request has to fill, and the rule for which candidate gets which. It has no threads:
// given the same attempts in the same order, it ends the same.
class Slots {
 public:
  explicit Slots(const GenerationRequest& request);

  // Each open one in turn. Nothing when all are filled or out of attempts.
  std::optional<std::size_t> nextTarget();
  const Aim& aimOf(std::size_t slot) const { return slots_[slot].aim; }
  // A slot never opens again.
  bool isOpen(std::size_t slot) const { return !slots_[slot].holder && slots_[slot].attemptsLeft > 0; }
  bool anyOpen() const;

  int filled() const;
  int attempts() const { return tally_.attempts; }

  // Takes what came of an attempt at an open slot. A candidate that misses it may fill another.
  void judge(std::size_t slot, const AttemptResult& result);
  // Gives each empty slot the nearest miss that was aimed at it.
  void fallBack();
  GenerationResult result() const;

 private:
  struct Slot {
    Aim aim;
    int attemptsLeft = 0;
    CandidatePtr holder;
    // Nearest first.
    std::vector<CandidatePtr> misses;
  };

  Slot* slotFor(double grade, Slot& aimedAt);
  // A reason to throw it away, or empty.
  std::string copyIn(const Candidate& candidate) const;
  void fill(Slot& slot, const CandidatePtr& candidate);
  void hold(const SignaturePtr& signature);
  void keepMiss(Slot& slot, const CandidatePtr& candidate);

  std::vector<Slot> slots_;
  // Of the holders, and of the recipe's models.
  std::set<std::string_view> identities_;
  NearCopyIndex held_;
  std::size_t turn_ = 0;
  GenerationResult tally_;
};

}  // namespace parsmith
