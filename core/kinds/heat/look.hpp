#pragma once

#include <vector>

#include "core/kinds/heat/glow.hpp"
#include "core/model/schema.hpp"

namespace parsmith::heat {

// The level may be broken.
Scene drawBoard(const Level& level, const Glow& glow);
Scene drawThumbnail(const Level& level);
// Where a strategy's nodes can stand: in its cheapest solutions, and only in dearer ones.
std::vector<Shape> drawRoom(const std::vector<Point>& cheapest, const std::vector<Point>& dearer);
std::vector<Shape> drawNode(const Placed& node, float awake);
void addNode(Scene& scene, const Placed& node, float awake);

std::vector<Brush> brushes();
std::vector<Brush> playTools();
inline constexpr const char* kRelayTool = "relay";
inline constexpr const char* kPrismTool = "prism";

}  // namespace parsmith::heat
