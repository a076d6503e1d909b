#pragma once

#include "core/kind/kind.hpp"

namespace parsmith::tilt {

const Kind& kind();
const Notation& typedForm();

}  // namespace parsmith::tilt
