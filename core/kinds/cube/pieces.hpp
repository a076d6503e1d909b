#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/kinds/cube/net.hpp"

// The small cubes: how they turn, and where each one is.
namespace parsmith::cube {

// How a place looks: a bit for each of its ports that carries a trace.
using OrientedBoard = std::uint16_t;
// A pose for each place.
using Arrangement = std::vector<OrientedBoard>;

Arrangement arrangementOf(const Surface& surface, const Pattern& pattern);
Pattern patternOf(const Surface& surface, const Arrangement& arrangement);
int differences(const Arrangement& a, const Arrangement& b);

// Centres turn four ways, edges two and corners three.
int twistCount(const Place& place);
int twistedPort(const Surface& surface, const Place& place, int port, int times);
OrientedBoard twisted(const Surface& surface, const Place& place, OrientedBoard pose, int times);
// The same for all pieces that are interchangeable, and for no others.
std::uint32_t identityOf(const Surface& surface, const Place& place, OrientedBoard pose);

// What is in a place: the piece from place `from`, turned so many times.
struct Seat {
  int from = 0;
  int twists = 0;
};
using Seating = std::vector<Seat>;

Seating unmoved(const Surface& surface);
Arrangement seated(const Surface& surface, const Arrangement& pieces, const Seating& seating);
// How `pieces` must be seated to look like `wanted`, leaving alone all that already do. Nothing if
// they are not the same pieces.
std::optional<Seating> seatingFor(const Surface& surface, const Arrangement& pieces,
                                  const Arrangement& wanted);

}  // namespace parsmith::cube
