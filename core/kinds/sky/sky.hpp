#pragma once

#include "core/kind/kind.hpp"

namespace parsmith::sky {

const Kind& kind();

}  // namespace parsmith::sky
