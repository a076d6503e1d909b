#pragma once

#include "core/kinds/kind.hpp"

namespace parsmith::sky {

const Kind& kind();

}  // namespace parsmith::sky
