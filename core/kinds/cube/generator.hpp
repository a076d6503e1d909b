#pragma once

#include "core/kind/generator.hpp"

namespace parsmith::cube {

const Generator& generator();

}  // namespace parsmith::cube
