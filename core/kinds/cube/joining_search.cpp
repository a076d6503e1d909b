#include "core/kinds/cube/joining_search.hpp"

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"

namespace parsmith::cube {

JoiningSearch::JoiningSearch(const Surface& surface, const Arrangement& start)
    : start_(&start), spots_(start.size()), current_(start) {
  std::map<std::uint32_t, int> typeOf;
  for (int index = 0; index < sizeOf(spots_); ++index) {
    const Place& place = surface.places()[index];
    Spot& spot = spots_[index];
    const auto [type, isNew] = typeOf.try_emplace(identityOf(surface, place, start[index]), sizeOf(types_));
    spot.kindOfPlace = place.tileCount() - 1;
    spot.startType = type->second;
    if (isNew) types_.emplace_back();
    ++types_[spot.startType].left;
    for (int times = 0; isNew && times < twistCount(place); ++times) {
      const OrientedBoard pose = twisted(surface, place, start[index], times);
      if (times > 0 && pose == start[index]) break;
      options_[spot.kindOfPlace].push_back({pose, spot.startType});
    }
    for (std::size_t port = 0; port < place.ports.size(); ++port) {
      const Edge facing = surface.across(place.ports[port]);
      const int other = surface.placeOf(facing.tile);
      const auto& ports = surface.places()[other].ports;
      const Link link{other, static_cast<OrientedBoard>(1U << port),
                      static_cast<OrientedBoard>(1U << (std::ranges::find(ports, facing) - ports.begin()))};
      if (other != index) spot.links.push_back(link);
      const bool fits = ((start[index] & link.ownPort) != 0) == ((start[other] & link.otherPort) != 0);
      if (!fits && index < other) addOnce(clashes_, std::pair(index, other));
    }
  }
  // Taking the loneliest pairs first makes the greedy matching larger, and so the bound tighter.
  for (const auto& [a, b] : clashes_) {
    ++spots_[a].clashes;
    ++spots_[b].clashes;
  }
  std::ranges::stable_sort(clashes_, {}, [&](auto pair) {
    return std::minmax({spots_[pair.first].clashes, spots_[pair.second].clashes});
  });
}

void JoiningSearch::refresh(int place) {
  Spot& spot = spots_[place];
  const bool forced = spot.open && (((*start_)[place] ^ spot.needed) & spot.known) != 0;
  if (forced == spot.forced) return;
  spot.forced = forced;
  types_[spot.startType].forced += forced ? 1 : -1;
  if (forced) {
    forced_.push_back(place);
  } else {
    *std::ranges::find(forced_, place) = forced_.back();
    forced_.pop_back();
  }
}

void JoiningSearch::decide(int place, Option option) {
  Spot& spot = spots_[place];
  spot.open = false;
  current_[place] = option.pose;
  --types_[option.type].left;
  if (option.pose != (*start_)[place]) {
    changes_.push_back(option.type);
    ++types_[option.type].wanted;
    --types_[spot.startType].wanted;
  }
  refresh(place);
  for (const Link& link : spot.links) {
    spots_[link.place].known |= link.otherPort;
    if ((option.pose & link.ownPort) != 0) spots_[link.place].needed |= link.otherPort;
    refresh(link.place);
  }
}

void JoiningSearch::undecide(int place, Option option) {
  Spot& spot = spots_[place];
  for (const Link& link : spot.links) {
    spots_[link.place].known &= ~link.otherPort;
    spots_[link.place].needed &= ~link.otherPort;
    refresh(link.place);
  }
  spot.open = true;
  current_[place] = (*start_)[place];
  ++types_[option.type].left;
  if (option.pose != (*start_)[place]) {
    changes_.pop_back();
    --types_[option.type].wanted;
    ++types_[spot.startType].wanted;
  }
  refresh(place);
}

// Of two open places that clash, one must change. Returns how many such pairs share no place.
int JoiningSearch::matchClashes(int& busiest) {
  int pairs = 0;
  for (const auto& [a, b] : clashes_) {
    if (!spots_[a].open || !spots_[b].open || spots_[a].forced || spots_[b].forced) continue;
    for (const int place : {a, b}) {
      Spot& spot = spots_[place];
      Type& type = types_[spot.startType];
      if (std::exchange(spot.clashing, steps_) != steps_) {
        spot.clashes = 0;
        type.clashing = std::exchange(type.stamp, steps_) == steps_ ? type.clashing + 1 : 1;
      }
      ++spot.clashes;
      if (busiest < 0 || spot.clashes > spots_[busiest].clashes) busiest = place;
    }
    if (spots_[a].matched == steps_ || spots_[b].matched == steps_) continue;
    spots_[a].matched = spots_[b].matched = steps_;
    ++pairs;
  }
  return pairs;
}

template <class Test>
int JoiningSearch::mostSettled(const Test& test) const {
  int best = -1;
  for (int place = 0; place < sizeOf(spots_); ++place) {
    if (!spots_[place].open || !test(spots_[place])) continue;
    if (best < 0 || std::popcount(spots_[place].known) > std::popcount(spots_[best].known)) best = place;
  }
  return best;
}

JoiningSearch::Assessment JoiningSearch::assess() {
  Assessment result;
  const int pairs = matchClashes(result.next);
  // Pieces that are wanted, beyond what forced places give up, and beyond what clashing ones could.
  int wanted = 0;
  int wantedFromAfar = 0;
  int scarcest = -1;
  for (const int index : changes_) {
    Type& type = types_[index];
    if (type.wanted <= type.forced || std::exchange(type.counted, steps_) == steps_) continue;
    wanted += type.wanted - type.forced;
    wantedFromAfar += std::max(0, type.wanted - type.forced - (type.stamp == steps_ ? type.clashing : 0));
    if (scarcest < 0 || type.left < types_[scarcest].left) scarcest = index;
  }
  result.moreChanges = sizeOf(forced_) + std::max(pairs + wantedFromAfar, wanted);
  if (sizeOf(changes_) + result.moreChanges > run_.limit) return result;

  if (!forced_.empty()) {
    const auto unsettled = [&](int place) {
      return std::pair(sizeOf(spots_[place].links) - std::popcount(spots_[place].known), place);
    };
    result.next = std::ranges::min(forced_, {}, unsettled);
  } else if (result.next < 0 && scarcest >= 0) {
    result.next = mostSettled([scarcest](const Spot& spot) { return spot.startType == scarcest; });
  }
  return result;
}

void JoiningSearch::tryChanges(int place) {
  const Spot& spot = spots_[place];
  for (const Option option : options_[spot.kindOfPlace]) {
    if (((option.pose ^ spot.needed) & spot.known) != 0 || types_[option.type].left == 0 ||
        option.pose == (*start_)[place])
      continue;
    decide(place, option);
    visit();
    undecide(place, option);
  }
}

// All that is open can stay, so any other solution here has a first open place that does not.
void JoiningSearch::visitVariations() {
  std::vector<int> kept;
  while (!result_.interrupted) {
    const int place = mostSettled([](const Spot&) { return true; });
    if (place < 0) break;
    if (sizeOf(changes_) >= run_.limit) {
      if (result_.nextCost == 0 || sizeOf(changes_) < result_.nextCost)
        result_.nextCost = sizeOf(changes_) + 1;
      break;
    }
    tryChanges(place);
    decide(place, {(*start_)[place], spots_[place].startType});
    kept.push_back(place);
  }
  for (; !kept.empty(); kept.pop_back())
    undecide(kept.back(), {(*start_)[kept.back()], spots_[kept.back()].startType});
}

void JoiningSearch::visit() {
  if (result_.interrupted || run_.limit < 0) return;
  if (++steps_ % 1024 == 0 && !run_.mayGoOn()) {
    result_.interrupted = true;
    return;
  }
  const auto [moreChanges, place] = assess();
  if (const int least = sizeOf(changes_) + moreChanges; least > run_.limit) {
    if (result_.nextCost == 0 || least < result_.nextCost) result_.nextCost = least;
    return;
  }
  if (place < 0) {
    run_.found(current_, sizeOf(changes_), run_.limit);
    visitVariations();
    return;
  }
  if (const Option keep{(*start_)[place], spots_[place].startType};
      !spots_[place].forced && types_[keep.type].left > 0) {
    decide(place, keep);
    visit();
    undecide(place, keep);
  }
  tryChanges(place);
}

JoiningSearch::Result JoiningSearch::run(Run run) {
  run_ = std::move(run);
  result_ = {.interrupted = !run_.mayGoOn()};
  std::vector<std::pair<int, Option>> settled;
  bool fits = true;
  for (int place = 0; fits && place < sizeOf(spots_); ++place) {
    if (!(*run_.fixed)[place]) continue;
    const Spot& spot = spots_[place];
    const Option option = *std::ranges::find(options_[spot.kindOfPlace], (*run_.poses)[place], &Option::pose);
    fits = ((option.pose ^ spot.needed) & spot.known) == 0;
    decide(place, option);
    settled.emplace_back(place, option);
  }
  if (fits) visit();
  for (; !settled.empty(); settled.pop_back()) undecide(settled.back().first, settled.back().second);
  return result_;
}

}  // namespace parsmith::cube
