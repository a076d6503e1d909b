#pragma once

#include <string>

#include "tests/bench/table.hpp"

namespace parsmith::bench {

// In bytes, of the whole process, since `resetPeakMemory`.
double peakMemory();
void resetPeakMemory();

// Memory, time and stopping, on a sliding level whose par takes far more than ten million states.
void scaleFigures(Table& table, const std::string& title, const Level& level);

}  // namespace parsmith::bench
