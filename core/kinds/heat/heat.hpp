#pragma once

#include "core/kinds/kind.hpp"

namespace parsmith::heat {

const Kind& kind();

}  // namespace parsmith::heat
