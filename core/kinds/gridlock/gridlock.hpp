#pragma once

#include "core/kind/notation.hpp"
#include "core/model/level.hpp"

namespace parsmith::gridlock {

const KindPtr& kind();
const Notation& typedForm();

}  // namespace parsmith::gridlock
