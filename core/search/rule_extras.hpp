#pragma once

#include <cstddef>
#include <optional>

#include "core/search/budget.hpp"
#include "core/search/lower_bound.hpp"

// What only some rules tell a search.
namespace parsmith {

// Why the rules have left out a move whose result they could not give. Nothing found since is a proof.
template <class Rules>
std::optional<Shortfall> interruptionOf([[maybe_unused]] const Rules& rules) {
  if constexpr (requires { rules.interruption(); }) return rules.interruption();
  return std::nullopt;
}

// The memory of tables that their states point into.
template <class Rules>
std::size_t bytesHeldBy([[maybe_unused]] const Rules& rules) {
  if constexpr (requires { rules.bytes(); }) return rules.bytes();
  return 0;
}

// How many states one expansion may add, with those of the few others in its batch.
template <class Rules>
constexpr std::size_t headroomFor() {
  if constexpr (requires { Rules::kMostMoves; }) return Rules::kMostMoves + 40;
  return 2040;
}

// After this many lookups, a search has run long enough to pay for the aids of a long one.
template <class Rules>
constexpr std::uint64_t lookupsOfShortSearch() {
  if constexpr (requires { Rules::kShortSearch; }) return Rules::kShortSearch;
  return 400'000;
}

template <class Rules>
LowerBound boundOf([[maybe_unused]] const Rules& rules, [[maybe_unused]] BoundSize size,
                   [[maybe_unused]] Budget& budget) {
  if constexpr (requires { rules.bound(size, budget); }) return rules.bound(size, budget);
  return {};
}

}  // namespace parsmith
