#pragma once

#include <vector>

#include "core/model/schema.hpp"

namespace parsmith::tilt {

std::vector<Brush> brushes();

}  // namespace parsmith::tilt
