#pragma once

#include <cstdint>
#include <functional>

#include "core/analysis/report.hpp"
#include "core/model/level.hpp"

namespace parsmith {

enum class Thoroughness : std::uint8_t {
  Par,     // Verdict, par and one solution.
  Intent,  // And the required mechanics.
  Full,
};

// Grades a level within one budget. `publish`, if given, sees the report each time that it grows:
// verdict and par first. The final report is returned, not published.
Report analyse(const Level& level, Thoroughness thoroughness, const Budget& budget,
               const std::function<void(const Report&)>& publish = {});
// For a level that has been validated, with these results.
Report analyse(const Level& level, std::vector<Problem> faults, Thoroughness thoroughness,
               const Budget& budget);

}  // namespace parsmith
