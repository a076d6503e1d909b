#pragma once

#include "core/kind/generator.hpp"

namespace parsmith::gridlock {

const Generator& levelGenerator();

}  // namespace parsmith::gridlock
