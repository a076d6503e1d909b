#pragma once

#include <cstdint>
#include <functional>

#include "core/analysis/report.hpp"

namespace parsmith {

enum class Thoroughness : std::uint8_t {
  Par,     // Verdict, par and one solution.
  Intent,  // And the required mechanics.
  Full,
};

// Grades a level within one budget. `publish`, if given, sees the report each time that it grows:
// verdict and par first. The final report is returned, not published.
Report analyse(const Kind& kind, const Level& level, Thoroughness thoroughness, Budget budget,
               const std::function<void(const Report&)>& publish = {});

}  // namespace parsmith
