#include "core/kinds/gridlock/lanes.hpp"

#include <algorithm>

namespace parsmith::gridlock {
namespace {

using namespace sliding;

// Slides every body of one axis as far as it will go, and returns their places.
template <class Cells>
std::vector<int> packedPlaces(const Board<Cells>& board, const std::vector<Lane<Cells>>& lanes, int step) {
  std::vector<int> places(lanes.size());
  std::array<Cells, 2> traffic{};
  const auto trafficOf = [&](std::size_t body) -> Cells& {
    return traffic[isSideways(board.bodies[body].lengthwise) ? 1 : 0];
  };
  for (std::size_t body = 0; body < lanes.size(); ++body) {
    places[body] = lanes[body].start;
    trafficOf(body) |= board.bodies[body].cells;
  }
  for (bool moved = true; moved;) {
    moved = false;
    for (std::size_t body = 0; body < lanes.size(); ++body) {
      const Lane<Cells>& lane = lanes[body];
      int& place = places[body];
      const Cells others = trafficOf(body) ^ lane.cells[place];
      const int end = step > 0 ? lane.length - 1 : 0;
      for (; place != end && (lane.cells[place + step] & others) == 0; place += step) moved = true;
      trafficOf(body) = others | lane.cells[place];
    }
  }
  return places;
}

template <class Cells>
int barredWayOf(const Body<Cells>& body, std::string_view off) {
  if (!off.starts_with(kPiecePrefix)) return 0;
  for (const Symbol label : body.labels) {
    if (off == movingFact(label, body.lengthwise)) return 1;
    if (off == movingFact(label, turnedRight(body.lengthwise, 2))) return -1;
  }
  return 0;
}

}  // namespace

template <class Cells>
Lane<Cells> laneOf(const Board<Cells>& board, const Body<Cells>& body, Cells solid) {
  const Direction back = isSideways(body.lengthwise) ? Direction::Left : Direction::Up;
  const auto stepped = [&, others = solid & ~body.cells](Cells cells, Direction way) {
    const Cells next = board.stepped(cells, way);
    return (next & others) == 0 ? next : 0;
  };
  Lane<Cells> lane;
  Cells cells = body.cells;
  for (; stepped(cells, back) != 0; ++lane.start) cells = stepped(cells, back);
  for (; cells != 0; cells = stepped(cells, body.lengthwise)) lane.cells[lane.length++] = cells;
  return lane;
}

template <class Cells>
std::vector<Lane<Cells>> lanesOf(const Board<Cells>& board, std::string_view off) {
  std::vector<Lane<Cells>> lanes;
  lanes.reserve(board.bodies.size());
  const Cells barriers = board.barriers();
  for (const Body<Cells>& body : board.bodies)
    lanes.push_back(laneOf(board, body, body.uses(off) ? ~Cells{0} : barriers));
  const std::vector<int> first = packedPlaces(board, lanes, -1);
  const std::vector<int> last = packedPlaces(board, lanes, 1);
  for (std::size_t body = 0; body < lanes.size(); ++body) {
    Lane<Cells> cut{.length = last[body] - first[body] + 1, .start = lanes[body].start - first[body]};
    std::copy_n(lanes[body].cells.begin() + first[body], cut.length, cut.cells.begin());
    cut.barredWay = barredWayOf(board.bodies[body], off);
    lanes[body] = cut;
  }
  return lanes;
}

template Lane<SmallCells> laneOf(const Board<SmallCells>&, const Body<SmallCells>&, SmallCells);
template std::vector<Lane<SmallCells>> lanesOf(const Board<SmallCells>&, std::string_view);
template Lane<WideCells> laneOf(const Board<WideCells>&, const Body<WideCells>&, WideCells);
template std::vector<Lane<WideCells>> lanesOf(const Board<WideCells>&, std::string_view);

}  // namespace parsmith::gridlock
