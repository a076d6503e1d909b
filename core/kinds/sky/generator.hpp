#pragma once

#include "core/kind/generator.hpp"

namespace parsmith::sky {

const Generator& generator();

}  // namespace parsmith::sky
