#pragma once

#include "core/kinds/kind.hpp"

namespace parsmith::gridlock {

const Kind& kind();

}  // namespace parsmith::gridlock
