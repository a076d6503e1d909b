#include "core/kinds/heat/prospects.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::heat {
namespace {

void addBodies(const Optics& optics, CellSet& cells) {
  CellSet bodies = optics.frozen();
  bodies |= optics.metal();
  for (CellSet before; before != cells;) {
    before = cells;
    (bodies - cells).forEach([&](int body) {
      if (optics.unlocks(body).meets(cells)) cells.add(body);
    });
  }
}

}  // namespace

Prospects::Prospects(const Optics& optics, int mostNodes)
    : mostPrisms_(std::min(optics.board().prisms(), mostNodes)) {
  const Nodes all = optics.board().allNodes();
  CellSet pastFrozen = optics.frozen();
  for (const Node node : all) {
    for (const Beam& beam : optics.lamp(node).beams) {
      if (!beam.isPlain()) pastFrozen.add(beam.target);
    }
  }
  table_.resize(static_cast<std::size_t>(mostNodes + 1) * (mostPrisms_ + 1));
  for (int index = 0; index < sizeOf(table_); ++index) {
    const int nodes = index / (mostPrisms_ + 1);
    const int prisms = index % (mostPrisms_ + 1);
    Prospect& prospect = table_[index];
    prospect.cells.add(optics.board().core());
    for (int type = 0; nodes > 0 && type < (prisms > 0 ? kNodeTypes : 1); ++type)
      prospect.cells |= with(prisms - (type > 0 ? 1 : 0), nodes - 1).nodes[type];
    addBodies(optics, prospect.cells);
    prospect.plain = !prospect.cells.meets(pastFrozen);
    for (const Node node : all) {
      if (optics.lamp(node).reach.meets(prospect.cells)) prospect.nodes[node % kNodeTypes].add(cellOf(node));
    }
  }
}

}  // namespace parsmith::heat
