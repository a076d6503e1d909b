#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/search/move_search.hpp"
#include "core/search/state_set.hpp"

namespace parsmith {

// The positions that play can reach, past wins too, and the moves between them. Position 0 is the start.
struct PositionMap {
  // The move by which a position was first reached.
  struct Arrival {
    std::uint32_t from = 0;
    MoveCode move = 0;
  };
  std::vector<Arrival> arrivals;
  // The moves of position p lead to targets[firstTarget[p]] up to targets[firstTarget[p + 1]].
  std::vector<std::uint32_t> firstTarget;
  std::vector<std::uint32_t> targets;
  std::vector<std::uint32_t> wins;
  // If not, the last positions have no moves listed, and only the start's distance to a win can be trusted.
  bool whole = false;

  std::uint32_t size() const { return static_cast<std::uint32_t>(arrivals.size()); }
  MovePath pathTo(std::uint32_t position) const;
};

// A map's moves turned round. Ice and locks make moves irreversible, so the rules cannot be run backwards.
class Retrograde {
 public:
  struct Distance {
    // Negative if there is no way.
    int moves = -1;
    // No other way is as short.
    bool oneWay = false;
  };

  explicit Retrograde(const PositionMap& map);

  // For each position, how far it is from the nearest of these.
  std::vector<Distance> distancesTo(std::span<const std::uint32_t> ends) const;

 private:
  std::vector<std::uint32_t> firstSource_;
  std::vector<std::uint32_t> sources_;
};

// `Rules` meets the MoveRules concept. `seen` must be empty, and gets the positions' states.
template <class Rules>
PositionMap mapPositionsOf(const Rules& rules, std::uint32_t most, Budget& budget,
                           StateSet<typename Rules::State>& seen) {
  PositionMap map{.arrivals = {{}}, .firstTarget = {0}};
  map.arrivals.reserve(most + StateSet<typename Rules::State>::kHeadroom);
  map.firstTarget.reserve(most + 1);
  map.targets.reserve(std::size_t{8} * most);

  seen.insert(rules.start());
  if (rules.isWon(rules.start())) map.wins.push_back(0);
  for (std::uint32_t position = 0; position < seen.size(); ++position) {
    // Retrograde will take as much again.
    const std::size_t held =
        2 * (map.targets.capacity() + 3 * map.arrivals.capacity()) * sizeof(std::uint32_t);
    if (seen.size() > most || (position % 256 == 0 && !budget.allows(held + seen.bytes()))) return map;
    if (!seen.makeRoom(budget, held)) return map;
    rules.expand(seen[position], [&](const Rules::State& next, const Rules::Move& move) {
      const auto entry = seen.insert(next);
      map.targets.push_back(entry.index);
      if (!entry.isNew) return;
      map.arrivals.push_back({position, rules.codeOf(move)});
      if (rules.isWon(next)) map.wins.push_back(entry.index);
    });
    map.firstTarget.push_back(static_cast<std::uint32_t>(map.targets.size()));
  }
  map.whole = true;
  return map;
}

}  // namespace parsmith
