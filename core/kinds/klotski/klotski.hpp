#pragma once

#include "core/kind/notation.hpp"
#include "core/model/level.hpp"

namespace parsmith::klotski {

inline constexpr const char* kGoal = "goal";
inline constexpr const char* kGoals = "goals";
inline constexpr const char* kMoves = "moves";

const KindPtr& kind();
const Notation& typedForm();

}  // namespace parsmith::klotski
