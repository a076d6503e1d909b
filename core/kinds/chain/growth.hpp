#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/base/rng.hpp"
#include "core/kind/generator.hpp"
#include "core/kinds/chain/dots.hpp"

namespace parsmith::chain {

// What to put on a field.
struct Growth {
  // One for each dot, in kSizes.
  std::vector<int> sizes;
  // For each size, whether a dot that finds no room may be made one smaller.
  std::array<bool, kSizes.size()> mayShrink{};
  int roots = 0;
  // At least so many of the roots are a single dot.
  int loneRoots = 0;
  Aim bits;
};

// A field with no close calls, as near to the aim as it can get. Nothing if the dots do not fit.
std::optional<std::vector<Dot>> grow(const Growth& growth, Rng& rng, Budget& budget);

}  // namespace parsmith::chain
