#pragma once

#include <limits>
#include <optional>
#include <utility>

#include "core/search/anytime.hpp"
#include "core/search/flood.hpp"

namespace parsmith {

// `Rules` meets the MoveRules concept. Its `guide()` gives a function from a state to an estimate.
template <class Rules>
class SpaceOfRules final : public StateSpace {
 public:
  explicit SpaceOfRules(const Rules& rules) : rules_(&rules), guide_(rules.guide()) {}

  void clear() override {
    seen_ = {};
    seen_.insert(rules_->start());
  }

  bool expand(std::uint32_t state, std::vector<Step>& steps, Budget& budget,
              std::size_t otherBytes) override {
    otherBytes += bytesHeldBy(*rules_);
    if (++expansions_ % 4096 == 0 && !budget.allows(seen_.bytes() + otherBytes)) return false;
    if (!seen_.makeRoom(budget, otherBytes)) return false;
    steps.clear();
    rules_->expand(seen_[state], [&](const Rules::State& next, const Rules::Move& move) {
      const auto entry = seen_.insert(next);
      steps.push_back({entry.index, rules_->codeOf(move), entry.isNew, rules_->isWon(next)});
    });
    if (!interruptionOf(*rules_)) return true;
    // The proof may never come to that move, so it must not be held up by it.
    if constexpr (requires { rules_->resume(); }) rules_->resume();
    return false;
  }

  int estimate(std::uint32_t state) override { return guide_(seen_[state]); }

 private:
  const Rules* rules_;
  decltype(std::declval<const Rules&>().guide()) guide_;
  StateSet<typename Rules::State> seen_;
  std::uint32_t expansions_ = 0;
};

// Floods by `proving`, which may be a quicker form of the rules, and gives the anytime search a turn at each
// pause. The start must not be won.
template <class Proving, class Rules>
PathSearch floodAndSeek(const Proving& proving, const Rules& rules, Budget& budget,
                        const PathProgress& progress) {
  // A first win is worth much more than a shorter one.
  constexpr std::int64_t kEarlyPauses = 12;
  std::optional<SpaceOfRules<Rules>> space;
  std::optional<AnytimeSearch> anytime;
  std::int64_t pauses = 0;
  const auto pause = [&](PathSearch& found, std::size_t bytesHeld) {
    if (!anytime) anytime.emplace(space.emplace(rules));
    Budget rest = budget.without(bytesHeld);
    const int share = ++pauses <= kEarlyPauses ? 2 : (anytime->best() ? 8 : 5);
    anytime->advance(kLookupsPerPause / share, rest);
    found.best = anytime->best();
    if (progress) progress(found);
  };
  return Flood(proving).shortest(std::numeric_limits<int>::max(), budget, pause);
}

}  // namespace parsmith
