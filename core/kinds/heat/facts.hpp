#pragma once

#include <vector>

#include "core/kind/findings.hpp"
#include "core/kinds/heat/board.hpp"

// What heat does at one obstacle, as a level can require it or rule it out.
namespace parsmith::heat {

// Those that could be required, on a level that has a legal size, a source and a core.
std::vector<Mechanic> factsOn(const Level& level);

// Tells which of a valid level's required facts a solution cannot win without.
class RequiredFacts {
 public:
  explicit RequiredFacts(const Level& level);

  Names neededBy(const Names& actions) const;

 private:
  // Each id, with the board on which it is off.
  std::vector<std::pair<std::string, Board>> boards_;
};

Names namedFactsOfNodes(const Board& board, const Nodes& nodes, const Names& asked);

}  // namespace parsmith::heat
