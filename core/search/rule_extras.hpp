#pragma once

#include <cstddef>
#include <optional>

#include "core/search/budget.hpp"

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

}  // namespace parsmith
