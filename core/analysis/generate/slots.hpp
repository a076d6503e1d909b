#pragma once

#include <map>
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
  // Any thread may ask for this one.
  const Recipe& recipeOf(std::size_t slot) const { return plan_.recipes[plan_.levels[slot].recipe]; }
  // For its next attempt.
  Aim aimOf(std::size_t slot);
  // Only `dropDisorder` opens a slot again.
  bool isOpen(std::size_t slot) const { return !slots_[slot].holder && slots_[slot].attemptsLeft > 0; }
  bool anyOpen() const;

  int filled() const;
  int attempts() const { return tally_.attempts; }

  // Takes what came of an attempt at an open slot. A candidate that misses it may fill another.
  void judge(std::size_t slot, const AttemptResult& result);
  // Empties as few slots as it can, to leave no drop within a stage. From then on, it takes only levels that
  // make none. Returns whether any has opened.
  bool dropDisorder();
  // Gives each empty slot the nearest miss that was aimed at it.
  void fallBack();
  GenerationResult result() const;

 private:
  struct Slot : PlannedLevel {
    int attemptsLeft = 0;
    int attemptsAimed = 0;
    CandidatePtr holder;
    // Nearest first.
    std::vector<CandidatePtr> misses;
    bool isOutOfStep = false;
  };

  int attemptsFor(const Slot& slot) const;
  Aim gradeFor(const Slot& slot, double wanted) const;
  Slot* slotFor(double measured, Slot& aimedAt);
  static bool clash(const Slot& slot, const Candidate& candidate, const Slot& other);
  bool isInStep(const Slot& slot, const Candidate& candidate) const;
  // A reason to throw it away, or empty.
  std::string copyIn(const Candidate& candidate) const;
  void fill(Slot& slot, const CandidatePtr& candidate);
  void hold(const SignaturePtr& signature);
  void holdAfresh();
  static void keepMiss(Slot& slot, const CandidatePtr& candidate);
  static std::string missOf(const Slot& slot, const Candidate& candidate);

  GenerationPlan plan_;
  std::vector<Slot> slots_;
  // Of the holders, and of the recipe's models.
  std::set<std::string_view> identities_;
  NearCopyIndex held_;
  // The grade of the latest candidate with each figure on the request's scale.
  std::map<double, double> grades_;
  bool keepsInStep_ = false;
  std::size_t turn_ = 0;
  GenerationResult tally_;
};

}  // namespace parsmith
