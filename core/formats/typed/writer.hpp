#pragma once

#include <string>

#include "core/kind/catalog.hpp"
#include "core/model/level.hpp"

namespace parsmith {

// The plainest text that reads back as this level: one grid, or a grid for each layer, or else JSON.
std::string typedText(Level level, const Catalog& kinds);

}  // namespace parsmith
