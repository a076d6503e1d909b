#pragma once

#include <vector>

#include "core/kinds/cube/net.hpp"
#include "core/model/schema.hpp"

namespace parsmith::cube {

std::vector<Brush> brushes();
void followPath(Level& level, const Brush* brush, const std::vector<Point>& path, bool erasing);

}  // namespace parsmith::cube
