#pragma once

#include "core/kind/kind.hpp"

namespace parsmith::chain {

const Kind& kind();

}  // namespace parsmith::chain
