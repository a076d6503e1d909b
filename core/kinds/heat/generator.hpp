#pragma once

#include "core/kind/generator.hpp"

namespace parsmith::heat {

const Generator& levelGenerator();

}  // namespace parsmith::heat
