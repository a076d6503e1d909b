#pragma once

#include "core/kind/notation.hpp"
#include "core/model/level.hpp"

namespace parsmith::clear {

const KindPtr& kind();
const Notation& typedForm();

}  // namespace parsmith::clear
