#pragma once

#include "core/kinds/kind.hpp"

namespace parsmith::tilt {

const Kind& kind();

}  // namespace parsmith::tilt
