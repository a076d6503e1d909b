#pragma once

#include "core/kind/notation.hpp"
#include "core/model/level.hpp"

namespace parsmith::heat {

const KindPtr& kind();
const Notation& typedForm();

}  // namespace parsmith::heat
