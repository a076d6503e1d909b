#include "core/kinds/findings.hpp"

#include <fmt/core.h>

namespace parsmith {

std::string Metric::describe() const {
  if (whole) return Count{fmt::format("{:.0f}", value), exact}.describe();
  return fmt::format("{}{:.1f}", exact ? "" : "at least ", value);
}

int starsFor(double measure, const std::array<int, 4>& steps) {
  int stars = 1;
  for (const int step : steps) stars += measure > step ? 1 : 0;
  return stars;
}

}  // namespace parsmith
