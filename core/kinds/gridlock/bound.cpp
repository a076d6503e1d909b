#include "core/kinds/gridlock/bound.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

template <class Cells>
bool canStepAside(const Lane<Cells>& lane, Cells way, Cells traffic) {
  const Cells others = traffic ^ lane.cells[lane.start];
  for (int place = 0; place < lane.length; ++place) {
    if ((lane.cells[place] & way) == 0 && (lane.sweptBetween(lane.start, place) & others) == 0) return true;
  }
  return false;
}

template <class Cells>
int placeStartingAt(const Lane<Cells>& lane, int cell) {
  int place = 0;
  while (firstCell(lane.cells.at(place)) != cell) ++place;
  return place;
}

}  // namespace

template <class Cells>
std::optional<std::size_t> firstInTheWay(const std::vector<Lane<Cells>>& lanes, const Pattern& pattern,
                                         const MovePath& moves) {
  std::vector<int> places;
  places.reserve(lanes.size());
  Cells traffic = 0;
  for (const Lane<Cells>& lane : lanes) traffic |= lane.cells[places.emplace_back(lane.start)];
  for (const MoveCode move : moves) {
    std::size_t mover = 0;
    while (!pattern[mover] || firstCell(lanes.at(mover).cells[places[mover]]) != fromOf(move)) ++mover;
    const int to = placeStartingAt(lanes[mover], toOf(move));
    const Cells way = lanes[mover].sweptBetween(std::exchange(places[mover], to), to);
    for (std::size_t body = 0; body < lanes.size(); ++body) {
      if (pattern[body] || (lanes[body].cells[places[body]] & way) == 0) continue;
      if (mover != 0 || !canStepAside(lanes[body], way, traffic)) return body;
    }
  }
  return std::nullopt;
}

template <class Cells>
std::vector<Crossing> crossingsOf(const std::vector<Lane<Cells>>& lanes, const Pattern& pattern, int home) {
  std::vector<Crossing> crossings;
  for (std::size_t body = 0; body < lanes.size(); ++body) {
    Crossing crossing{body};
    for (int hero = 0; hero < lanes[0].length && !pattern[body]; ++hero) {
      const Cells way = lanes[0].sweptBetween(hero, home);
      for (int place = 0; place < lanes[body].length; ++place)
        crossing.inTheWay[hero] |= ((lanes[body].cells[place] & way) != 0 ? 1U : 0U) << place;
    }
    if (crossing.inTheWay != Crossing().inTheWay) crossings.push_back(crossing);
  }
  return crossings;
}

std::vector<int> movesToWin(const PositionMap& map) {
  std::vector<int> moves;
  moves.reserve(map.size());
  for (const auto distance : Retrograde(map).distancesTo(map.wins))
    moves.push_back(distance.moves < 0 ? LowerBound::kDead : distance.moves);
  return moves;
}

template std::optional<std::size_t> firstInTheWay(const std::vector<Lane<SmallCells>>&, const Pattern&,
                                                  const MovePath&);
template std::vector<Crossing> crossingsOf(const std::vector<Lane<SmallCells>>&, const Pattern&, int);
template std::optional<std::size_t> firstInTheWay(const std::vector<Lane<WideCells>>&, const Pattern&,
                                                  const MovePath&);
template std::vector<Crossing> crossingsOf(const std::vector<Lane<WideCells>>&, const Pattern&, int);

}  // namespace parsmith::gridlock
