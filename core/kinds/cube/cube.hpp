#pragma once

#include "core/kind/notation.hpp"
#include "core/model/level.hpp"

namespace parsmith::cube {

const KindPtr& kind();
const Notation& typedForm();

}  // namespace parsmith::cube
