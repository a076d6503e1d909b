#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/search/budget.hpp"
#include "core/search/out_of_memory.hpp"
#include "core/search/state_set.hpp"

namespace parsmith {

// The states that a recursive search has answered, within a budget. The search keeps the answers, in the
// order that it adds the states.
template <class State>
class Memo {
 public:
  explicit Memo(Budget& budget) : budget_(&budget) {}

  // Once it has refused, it always does.
  bool mayGoOn(std::size_t answerBytes) {
    exact_ = exact_ && (++steps_ % 256 != 0 || budget_->allows(known_.bytes() + answerBytes)) &&
             unlessOutOfMemory([&] { return known_.makeRoom(*budget_, answerBytes); }, false);
    return exact_;
  }
  // It has never refused, nor run out of memory.
  bool exact() const { return exact_; }

  // Each must follow a `mayGoOn` that agreed.
  std::optional<std::uint32_t> find(const State& state) const { return known_.find(state); }
  template <class Keep>
  void add(const State& state, const Keep& keepAnswer) {
    exact_ = fitsInMemory([&] {
      known_.insert(state);
      keepAnswer();
    });
  }

 private:
  Budget* budget_;
  bool exact_ = true;
  unsigned steps_ = 0;
  StateSet<State> known_;
};

}  // namespace parsmith
