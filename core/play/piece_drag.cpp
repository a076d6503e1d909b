#include "core/play/piece_drag.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith {
namespace {

Vec nearestOnLeg(Vec point, Vec from, Vec to) {
  const Vec leg = to - from;
  const Vec away = point - from;
  const float share = away.dot(leg) / leg.dot(leg);
  return from + leg * std::clamp(share, 0.0F, 1.0F);
}

}  // namespace

PieceDrag::PieceDrag(const Position& position, PickId pick) : picks_{pick} {
  addStops(position, 0, pick);
  // Where one turn can go round corners, a second reaches nothing new.
  if (std::ranges::any_of(stops_, [](const Stop& stop) { return stop.route.size() > 2; })) return;
  for (std::size_t from = 1; from < stops_.size(); ++from) {
    const PositionPtr after = stops_[from].turn.after;
    addStops(*after, from, pick);
  }
}

void PieceDrag::addStops(const Position& position, std::size_t from, PickId pick) {
  for (Turn& turn : position.turnsOf(pick)) {
    const auto own = std::ranges::find(turn.motions, pick, &Motion::pick);
    if (own == turn.motions.end()) continue;
    std::vector<Vec> route = own->route;
    for (Vec& corner : route) corner = corner + stops_[from].offset;
    const Vec offset = route.back();
    if (std::ranges::find(stops_, offset, &Stop::offset) != stops_.end()) continue;
    for (const Motion& motion : turn.motions) addOnce(picks_, motion.pick);
    stops_.push_back({offset, from, std::move(turn), std::move(route)});
  }
}

void PieceDrag::moveTo(Vec offset) {
  shown_ = {};
  std::size_t ahead = 0;
  for (std::size_t stop = 1; stop < stops_.size(); ++stop) {
    const std::vector<Vec>& route = stops_[stop].route;
    for (std::size_t i = 1; i < route.size(); ++i) {
      const Vec candidate = nearestOnLeg(offset, route[i - 1], route[i]);
      if ((candidate - offset).length() > (shown_ - offset).length() - 0.001F) continue;
      shown_ = candidate;
      ahead = stop;
    }
  }
  const auto distance = [&](const Stop& stop) { return (stop.offset - shown_).length(); };
  nearest_ = std::ranges::min_element(stops_, {}, distance) - stops_.begin();
  // Dropped where it cannot rest, as on ice, it slides on.
  if (distance(stops_[nearest_]) > 0.51F) nearest_ = ahead;
}

std::vector<Turn> PieceDrag::turns() const {
  std::vector<Turn> turns;
  for (std::size_t stop = nearest_; stop != 0; stop = stops_[stop].previous)
    turns.push_back(stops_[stop].turn);
  std::ranges::reverse(turns);
  return turns;
}

}  // namespace parsmith
