#pragma once

#include "core/kinds/kind.hpp"

namespace parsmith::clear {

const Kind& kind();

}  // namespace parsmith::clear
