#pragma once

#include "core/kind/generator.hpp"

namespace parsmith::tilt {

const Generator& levelGenerator();

}  // namespace parsmith::tilt
