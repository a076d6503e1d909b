#include "core/analysis/generate/slots.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"

namespace parsmith {
namespace {

constexpr std::size_t kMissesKept = 4;

}  // namespace

Slots::Slots(const GenerationRequest& request) : plan_(planOf(request)), tally_{.request = request} {
  for (const PlannedLevel& level : plan_.levels) {
    slots_.push_back({level});
    slots_.back().attemptsLeft = attemptsFor(slots_.back());
  }
  holdAfresh();
}

int Slots::attemptsFor(const Slot& slot) const {
  const Generator& generator = *tally_.request.kind->generator();
  const int effort = generator.effortFor(plan_.recipes[slot.recipe], gradeFor(slot, slot.aim.best));
  return tally_.request.attempts.value_or(std::max(1, generator.spec().attempts / effort));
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

Aim Slots::aimOf(std::size_t slot) {
  Slot& aimed = slots_[slot];
  const Window window = aimed.aim.window;
  double wanted = aimed.aim.best;
  // Its best may be just what is out of step, so all its window is tried.
  if (keepsInStep_ && window.most < kNoLimit) {
    constexpr int kSteps = 5;
    wanted = std::lerp(std::max(window.least, wanted / 2), window.most,
                       (2 * aimed.attemptsAimed % kSteps) / (kSteps - 1.0));
  }
  ++aimed.attemptsAimed;
  return gradeFor(aimed, wanted);
}

// Generators aim on the scale of grades. For another, it starts at the same part of the usual ramp, and then
// goes by the candidate that came nearest.
Aim Slots::gradeFor(const Slot& slot, double wanted) const {
  const GenerationRequest& request = tally_.request;
  if (request.scale().metric == request.kind->schema().grade.metric) return {slot.aim.window, wanted};
  const Window ramp = request.kind->generator()->spec().ramp;
  const Window usual = request.usualWindow();
  double grade = std::lerp(ramp.least, ramp.most, (wanted - usual.least) / (usual.most - usual.least));
  if (!grades_.empty() && slot.attemptsAimed % 3 != 1) {
    auto nearest = grades_.lower_bound(wanted);
    if (nearest == grades_.end()) --nearest;
    grade = nearest->second * std::clamp((wanted + 1) / (nearest->first + 1), 0.7, 1.4);
  }
  // A slot that stays open tries further and further afield.
  constexpr std::array kSpread{1.0, 0.8, 1.25, 0.6, 1.6};
  grade *= kSpread[slot.attemptsAimed / 3 % kSpread.size()];
  return {{0, kNoLimit},
          std::clamp(grade, ramp.least, 1.25 * ramp.most),
          Demand{request.measure, slot.aim.window}};
}

void Slots::judge(std::size_t slot, const AttemptResult& result) {
  Slot& aimedAt = slots_[slot];
  --aimedAt.attemptsLeft;
  ++tally_.attempts;
  std::string reason = result.reason;
  if (const CandidatePtr& candidate = result.candidate) {
    grades_[candidate->measured] = candidate->rating.grade;
    Slot* home = slotFor(candidate->measured, aimedAt);
    if (home != nullptr && keepsInStep_ && !isInStep(*home, *candidate)) home = nullptr;
    reason = home != nullptr ? copyIn(*candidate) : missOf(aimedAt, *candidate);
    if (home == nullptr) keepMiss(aimedAt, candidate);
    if (home != nullptr && reason.empty()) {
      fill(*home, candidate);
      home->misses.clear();
      return;
    }
  }
  ++tally_.rejections[reason];
}

std::string Slots::missOf(const Slot& slot, const Candidate& candidate) {
  if (slot.aim.window.holds(candidate.measured)) return "out of step with the others";
  return candidate.measured < slot.aim.window.least ? "too easy" : "too hard";
}

Slots::Slot* Slots::slotFor(double measured, Slot& aimedAt) {
  Slot* best = aimedAt.aim.window.holds(measured) ? &aimedAt : nullptr;
  for (Slot& slot : slots_) {
    if (slot.holder || slot.recipe != aimedAt.recipe || !slot.aim.window.holds(measured)) continue;
    if (best == nullptr || std::abs(slot.aim.best - measured) < std::abs(best->aim.best - measured))
      best = &slot;
  }
  return best;
}

// Whether the candidate, in that slot, and the other's holder would have a drop between them.
bool Slots::clash(const Slot& slot, const Candidate& candidate, const Slot& other) {
  if (!other.holder || other.stage != slot.stage) return false;
  const auto drops = [](const Rating& first, const Rating& second) {
    return second.curve < first.curve || second.stars < first.stars;
  };
  const Rating& own = candidate.rating;
  const Rating& theirs = other.holder->rating;
  return (slot.phase > other.phase || drops(own, theirs)) && (slot.phase < other.phase || drops(theirs, own));
}

bool Slots::isInStep(const Slot& slot, const Candidate& candidate) const {
  return std::ranges::none_of(slots_, [&](const Slot& other) { return clash(slot, candidate, other); });
}

// The level with the most clashes goes first, as it is the likeliest to be the odd one out.
bool Slots::dropDisorder() {
  keepsInStep_ = true;
  std::vector<int> clashes(slots_.size());
  const auto count = [&](const Slot& slot, int by) {
    for (std::size_t other = 0; slot.holder && other < slots_.size(); ++other)
      clashes[other] += clash(slot, *slot.holder, slots_[other]) ? by : 0;
  };
  for (const Slot& slot : slots_) count(slot, 1);
  for (auto worst = std::ranges::max_element(clashes); *worst > 0;
       worst = std::ranges::max_element(clashes)) {
    Slot& slot = slots_[worst - clashes.begin()];
    count(slot, -1);
    *worst = 0;
    ++tally_.rejections[missOf(slot, *slot.holder)];
    keepMiss(slot, std::exchange(slot.holder, nullptr));
    slot.attemptsLeft = attemptsFor(slot);
  }
  if (anyOpen()) holdAfresh();
  return anyOpen();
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

void Slots::holdAfresh() {
  identities_.clear();
  held_ = {};
  for (const Model& model : tally_.request.recipe.models)
    hold(tally_.request.kind->solver().signature(model.level));
  for (const Slot& slot : slots_) {
    if (slot.holder) hold(slot.holder->signature);
  }
}

void Slots::keepMiss(Slot& slot, const CandidatePtr& candidate) {
  slot.misses.push_back(candidate);
  std::ranges::stable_sort(slot.misses, {},
                           [&](const CandidatePtr& miss) { return slot.aim.window.missBy(miss->measured); });
  if (slot.misses.size() > kMissesKept) slot.misses.pop_back();
}

void Slots::fallBack() {
  for (Slot& slot : slots_) {
    std::ranges::stable_partition(slot.misses, [&](const CandidatePtr& one) { return isInStep(slot, *one); });
    const auto miss =
        std::ranges::find_if(slot.misses, [&](const CandidatePtr& one) { return copyIn(*one).empty(); });
    if (miss == slot.misses.end()) continue;
    // Stars need not follow a measure that they do not go by.
    slot.isOutOfStep =
        tally_.request.measure.empty() && slot.aim.window.holds((*miss)->measured) && !isInStep(slot, **miss);
    fill(slot, *miss);
    const std::string reason = missOf(slot, *slot.holder);
    if (--tally_.rejections[reason] == 0) tally_.rejections.erase(reason);
  }
}

GenerationResult Slots::result() const {
  GenerationResult generation = tally_;
  const std::vector<Stage>& stages = tally_.request.stages;
  for (const Slot& slot : slots_) {
    if (!slot.holder) continue;
    generation.levels.push_back({slot.holder, slot.aim.window, slot.stage, slot.phase,
                                 stages.empty() ? "" : stages[slot.stage].title(slot.stage),
                                 slot.isOutOfStep});
  }
  std::ranges::sort(generation.levels, comesBefore);
  return generation;
}

}  // namespace parsmith
