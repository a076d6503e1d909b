#pragma once

#include <vector>

#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith::klotski {

Scene drawLevel(const Level& level);
std::vector<Brush> brushes();

}  // namespace parsmith::klotski
