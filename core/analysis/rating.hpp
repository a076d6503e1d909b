#pragma once

#include <optional>
#include <string>

#include "core/analysis/report.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

// How hard a level is. Every figure in it is exact.
struct Rating {
  // On the schema's scales of these names.
  double grade = 0;
  double curve = 0;
  int stars = 0;

  friend bool operator==(const Rating&, const Rating&) = default;
};

// Takes what it can from the report, and searches for the rest. Nothing without a proven par, or if the
// budget runs out.
std::optional<Rating> rate(const Level& level, const Report& report, Budget& budget);

// "12 moves", "7.3 bits".
std::string describe(const Scale& scale, double value);
std::string numberOn(const Scale& scale, double value);
// Rounding can differ between two mirror images, which must not count as a drop.
inline bool isBelow(double value, double other) { return value < other - 1e-6; }

}  // namespace parsmith
