#pragma once

#include <algorithm>
#include <cmath>

#include "core/kind/generator.hpp"

// What a generator is asked for, in whole pieces and steps.
namespace parsmith {

inline int wholeShareOf(int total, int percent) { return (total * percent + 50) / 100; }

// The whole number nearest to the aim's best. It is no less than `worthwhile` if the window allows.
inline int wholeTargetOf(const Aim& aim, int worthwhile) {
  const double wanted = std::max({std::round(aim.best), std::ceil(aim.window.least), 1.0 * worthwhile});
  return static_cast<int>(std::clamp(std::min(wanted, std::floor(aim.window.most)), 1.0, 1000.0));
}

}  // namespace parsmith
