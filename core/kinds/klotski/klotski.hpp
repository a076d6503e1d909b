#pragma once

#include "core/kind/kind.hpp"

namespace parsmith::klotski {

inline constexpr const char* kGoal = "goal";
inline constexpr const char* kMoves = "moves";

const Kind& kind();
const Notation& typedForm();

}  // namespace parsmith::klotski
