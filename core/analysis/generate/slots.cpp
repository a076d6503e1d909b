#include "core/analysis/generate/slots.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"

namespace parsmith {
namespace {

constexpr std::size_t kMissesKept = 4;

const char* missOf(Window window, double grade) { return grade < window.least ? "too easy" : "too hard"; }

}  // namespace

Slots::Slots(const GenerationRequest& request) : tally_{.request = request} {
  for (const Model& model : request.recipe.models) hold(request.kind->solver().signature(model.level));
  for (const Aim& aim : aimsOf(request))
    slots_.push_back({aim, request.attempts.value_or(request.kind->generator()->spec().attempts)});
}

std::optional<std::size_t> Slots::nextTarget() {
  for (std::size_t tried = 0; tried < slots_.size(); ++tried) {
    const std::size_t slot = std::exchange(turn_, (turn_ + 1) % slots_.size());
    if (isOpen(slot)) return slot;
  }
  return std::nullopt;
}

bool Slots::anyOpen() const {
  return std::ranges::any_of(slots_, [](const Slot& slot) { return !slot.holder && slot.attemptsLeft > 0; });
}

int Slots::filled() const {
  return static_cast<int>(
      std::ranges::count_if(slots_, [](const Slot& slot) { return slot.holder != nullptr; }));
}

void Slots::judge(std::size_t slot, const AttemptResult& result) {
  Slot& aimedAt = slots_[slot];
  --aimedAt.attemptsLeft;
  ++tally_.attempts;
  std::string reason = result.reason;
  if (const CandidatePtr& candidate = result.candidate) {
    Slot* home = slotFor(candidate->rating.grade, aimedAt);
    reason = home != nullptr ? copyIn(*candidate) : missOf(aimedAt.aim.window, candidate->rating.grade);
    if (home == nullptr) keepMiss(aimedAt, candidate);
    if (home != nullptr && reason.empty()) {
      fill(*home, candidate);
      home->misses.clear();
      return;
    }
  }
  ++tally_.rejections[reason];
}

Slots::Slot* Slots::slotFor(double grade, Slot& aimedAt) {
  Slot* best = aimedAt.aim.window.holds(grade) ? &aimedAt : nullptr;
  for (Slot& slot : slots_) {
    if (slot.holder || !slot.aim.window.holds(grade)) continue;
    if (best == nullptr || std::abs(slot.aim.best - grade) < std::abs(best->aim.best - grade)) best = &slot;
  }
  return best;
}

std::string Slots::copyIn(const Candidate& candidate) const {
  const LevelSignature& signature = *candidate.signature;
  return identities_.contains(signature.identity()) || held_.find(signature, {}) ? "too like another" : "";
}

void Slots::fill(Slot& slot, const CandidatePtr& candidate) {
  slot.holder = candidate;
  hold(candidate->signature);
}

void Slots::hold(const SignaturePtr& signature) {
  if (identities_.insert(signature->identity()).second)
    held_.add(static_cast<int>(identities_.size()), signature);
}

void Slots::keepMiss(Slot& slot, const CandidatePtr& candidate) {
  slot.misses.push_back(candidate);
  std::ranges::stable_sort(slot.misses, {}, [&](const CandidatePtr& miss) {
    const double grade = miss->rating.grade;
    return std::abs(grade - std::clamp(grade, slot.aim.window.least, slot.aim.window.most));
  });
  if (slot.misses.size() > kMissesKept) slot.misses.pop_back();
}

void Slots::fallBack() {
  for (Slot& slot : slots_) {
    const auto miss =
        std::ranges::find_if(slot.misses, [&](const CandidatePtr& one) { return copyIn(*one).empty(); });
    if (miss == slot.misses.end()) continue;
    fill(slot, *miss);
    const std::string reason = missOf(slot.aim.window, slot.holder->rating.grade);
    if (--tally_.rejections[reason] == 0) tally_.rejections.erase(reason);
  }
}

GenerationResult Slots::result() const {
  GenerationResult generation = tally_;
  for (const Slot& slot : slots_) {
    if (slot.holder) generation.levels.push_back({slot.holder, slot.aim.window});
  }
  std::ranges::sort(generation.levels, {}, [](const AcceptedLevel& generated) {
    const Candidate& candidate = *generated.candidate;
    return std::tuple(candidate.rating.curve, candidate.rating.grade, candidate.attempt);
  });
  return generation;
}

}  // namespace parsmith
