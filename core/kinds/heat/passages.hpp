#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/kinds/heat/terrain.hpp"

namespace parsmith::heat {

// A way through a wall.
enum class Passage : std::uint8_t {
  Gap,
  Wire,     // Of metal.
  Window,   // Of glass.
  Plug,     // Of ice.
  River,    // The whole wall.
  Tunnel,   // Of glass, and too long for any but a prism.
  Channel,  // The same, of river.
};

// The first or last room of a route.
struct RouteEnd {
  Tract room;
  // Where the route leaves or enters it.
  Point door;
};

// Joins a chain of rooms by these passages, in order, and makes dead ends of the other rooms. So heat has one
// way from end to end, unless a river or a wire happens to give it another.
std::optional<std::array<RouteEnd, 2>> cutRoute(Terrain& terrain, const std::vector<Passage>& passages,
                                                int radius, Rng& rng);

}  // namespace parsmith::heat
