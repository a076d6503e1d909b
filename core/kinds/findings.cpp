#include "core/kinds/findings.hpp"

#include <fmt/core.h>

namespace parsmith {

std::string Metric::describe() const {
  if (whole) return Count{fmt::format("{:.0f}", value), exact}.describe();
  return fmt::format("{}{:.1f}", exact ? "" : "at least ", value);
}

}  // namespace parsmith
