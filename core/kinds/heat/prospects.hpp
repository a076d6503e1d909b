#pragma once

#include <array>
#include <vector>

#include "core/kinds/heat/optics.hpp"

namespace parsmith::heat {

// What can still lead to the core with so many more prisms and nodes, if all that is frozen gives way.
class Prospects {
 public:
  struct Prospect {
    CellSet cells;
    // The cells on which a node of each type heats one of those.
    std::array<CellSet, kNodeTypes> nodes;
    // No ice or river has any part in it.
    bool plain = true;
  };

  Prospects(const Optics& optics, int mostNodes);

  const Prospect& with(int prisms, int nodes) const {
    return table_[nodes * (mostPrisms_ + 1) + (prisms < mostPrisms_ ? prisms : mostPrisms_)];
  }

 private:
  int mostPrisms_;
  std::vector<Prospect> table_;
};

}  // namespace parsmith::heat
