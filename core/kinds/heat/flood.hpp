#pragma once

#include <optional>
#include <vector>

#include "core/kinds/heat/optics.hpp"
#include "core/search/budget.hpp"

// What follows from putting nodes everywhere at once. More nodes never take heat away, so these
// bounds hold for every set of them, and no set needs trying.
namespace parsmith::heat {

// How many nodes must wake one after another before a thing can be hot.
class Depths {
 public:
  static constexpr int kNever = 1 << 14;

  // `nodes` are those that may be used.
  Depths(const Optics& optics, const Nodes& nodes);

  // With at most so many prisms among them.
  int ofCell(int cell, int prisms) const;
  // Itself included.
  int ofNode(Node node, int prisms) const;

 private:
  std::vector<bool> allowed_;
  // By prisms, up to as many as make a difference, and then by cell.
  std::vector<std::vector<int>> depths_;
};

struct Flood {
  // Proven: no set of the nodes wins. `reached` then holds all that any set can heat.
  bool hopeless = false;
  CellSet reached;
  // A solution, if one was easy to see. It is rarely the cheapest.
  std::optional<Nodes> winning;
};

// Puts a relay on every cell, and then tries only those prisms that get further.
Flood flood(const Optics& optics, const Nodes& nodes, Budget& budget);

}  // namespace parsmith::heat
