#include "core/kinds/cube/pieces.hpp"

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"

namespace parsmith::cube {

Arrangement arrangementOf(const Surface& surface, const Pattern& pattern) {
  Arrangement arrangement;
  arrangement.reserve(surface.places().size());
  for (const Place& place : surface.places()) {
    OrientedBoard pose = 0;
    for (std::size_t port = 0; port < place.ports.size(); ++port)
      pose |= (carries(pattern, place.ports[port]) ? 1U : 0U) << port;
    arrangement.push_back(pose);
  }
  return arrangement;
}

Pattern patternOf(const Surface& surface, const Arrangement& arrangement) {
  Pattern pattern(surface.tileCount());
  for (std::size_t place = 0; place < arrangement.size(); ++place) {
    for (unsigned rest = arrangement[place]; rest != 0; rest &= rest - 1) {
      const Edge edge = surface.places()[place].ports[std::countr_zero(rest)];
      pattern[edge.tile] |= bitOf(edge.side);
    }
  }
  return pattern;
}

int differences(const Arrangement& a, const Arrangement& b) {
  int count = 0;
  for (std::size_t place = 0; place < a.size(); ++place) count += a[place] != b[place] ? 1 : 0;
  return count;
}

int twistCount(const Place& place) { return place.tileCount() == 1 ? 4 : place.tileCount(); }

int twistedPort(const Surface& surface, const Place& place, int port, int times) {
  for (; times > 0; --times) port = surface.twist(place.tileCount())[port];
  return port;
}

OrientedBoard twisted(const Surface& surface, const Place& place, OrientedBoard pose, int times) {
  OrientedBoard result = 0;
  for (unsigned rest = pose; rest != 0; rest &= rest - 1)
    result |= 1U << twistedPort(surface, place, std::countr_zero(rest), times);
  return result;
}

std::uint32_t identityOf(const Surface& surface, const Place& place, OrientedBoard pose) {
  OrientedBoard least = pose;
  for (int times = 1; times < twistCount(place); ++times)
    least = std::min(least, twisted(surface, place, pose, times));
  return static_cast<std::uint32_t>(place.tileCount()) << 16U | least;
}

Seating unmoved(const Surface& surface) {
  Seating seating(surface.places().size());
  for (int place = 0; place < sizeOf(seating); ++place) seating[place].from = place;
  return seating;
}

Arrangement seated(const Surface& surface, const Arrangement& pieces, const Seating& seating) {
  Arrangement arrangement(pieces.size());
  for (std::size_t place = 0; place < pieces.size(); ++place) {
    arrangement[place] =
        twisted(surface, surface.places()[place], pieces[seating[place].from], seating[place].twists);
  }
  return arrangement;
}

std::optional<Seating> seatingFor(const Surface& surface, const Arrangement& pieces,
                                  const Arrangement& wanted) {
  const auto identity = [&](int place, const Arrangement& poses) {
    return identityOf(surface, surface.places()[place], poses[place]);
  };
  std::multimap<std::uint32_t, int> spare;
  for (int place = 0; place < sizeOf(pieces); ++place) {
    if (identity(place, pieces) != identity(place, wanted)) spare.emplace(identity(place, pieces), place);
  }
  Seating seating = unmoved(surface);
  for (int place = 0; place < sizeOf(pieces); ++place) {
    Seat& seat = seating[place];
    if (identity(place, pieces) != identity(place, wanted)) {
      const auto found = spare.lower_bound(identity(place, wanted));
      if (found == spare.end() || found->first != identity(place, wanted)) return std::nullopt;
      seat.from = found->second;
      spare.erase(found);
    }
    while (twisted(surface, surface.places()[place], pieces[seat.from], seat.twists) != wanted[place])
      ++seat.twists;
  }
  return seating;
}

}  // namespace parsmith::cube
