#pragma once

#include "core/kind/kind.hpp"

namespace parsmith::gridlock {

const Kind& kind();
const Notation& typedForm();

}  // namespace parsmith::gridlock
