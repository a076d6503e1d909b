#pragma once

#include "core/kinds/kind.hpp"

namespace parsmith::chain {

const Kind& kind();

}  // namespace parsmith::chain
