#pragma once

#include "core/kinds/kind.hpp"

namespace parsmith::cube {

const Kind& kind();

}  // namespace parsmith::cube
