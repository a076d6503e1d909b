#pragma once

#include <string>

#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

// Sets one cell of a layer of tiles. A tile of which a level has one moves there, and is never painted
// over. Returns why the cell was left as it is, or empty.
std::string paintTile(const Schema& schema, Level& level, const LayerSpec& layer, Point cell, Symbol symbol);

}  // namespace parsmith
