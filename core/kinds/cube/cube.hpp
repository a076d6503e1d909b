#pragma once

#include "core/kind/kind.hpp"

namespace parsmith::cube {

const Kind& kind();
const Notation& typedForm();

}  // namespace parsmith::cube
