// This is the landmark cut of Helmert and Domshlak (2009). Unlike a depth, it adds up the lengths of
// branches that run side by side.
#include "core/kinds/heat/landmarks.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::heat {
namespace {

class Cutter {
 public:
  Cutter(const Arrivals& arrivals, const Nodes& nodes)
      : arrivals_(&arrivals), optics_(arrivals.optics), nodes_(&nodes) {
    found_.ofNode.assign(relayAt(optics_->board().cellCount()), -1);
    allowed_.resize(found_.ofNode.size());
    for (const Node node : nodes) allowed_[node] = true;
  }

  Landmarks run(Budget& budget) {
    while (found_.count < Landmarks::kMost && budget.allows()) {
      measureDepths();
      const int depth = depths_[optics_->board().core()];
      const auto nodes = depth > 0 && depth < Depths::kNever ? cut() : Nodes();
      if (nodes.empty()) break;
      for (const Node node : nodes) found_.ofNode[node] = found_.count;
      ++found_.count;
    }
    return std::move(found_);
  }

 private:
  // Nodes that are in a landmark already cost nothing.
  bool isFree(Node node) const { return found_.ofNode[node] >= 0; }

  void measureDepths() {
    depths_.assign(optics_->board().cellCount(), Depths::kNever);
    CellSet hot;
    CellSet before;
    Nodes awake{relayAt(optics_->board().source())};
    Nodes free;
    Nodes paid;
    for (const Node node : *nodes_) (isFree(node) ? free : paid).push_back(node);
    for (std::size_t firstNew = 0, depth = 0; firstNew < awake.size(); ++depth) {
      optics_->ignite(hot, awake, firstNew);
      optics_->spread(hot, awake, free);
      (hot - before).forEach([&](int cell) { depths_[cell] = static_cast<int>(depth); });
      before = hot;
      firstNew = awake.size();
      wakeOn(hot, awake, paid);
    }
  }

  // What holds a beam up longest: some cells of which one must be hot or, with none, its node.
  std::span<const int> slowestNeed(Node node, const Beam& beam) const {
    int latest =
        cellOf(node) == optics_->board().source() ? -1 : depths_[cellOf(node)] + (isFree(node) ? 0 : 1);
    std::span<const int> need;
    const auto consider = [&](std::span<const int> cells) {
      const int depth = depths_[std::ranges::min(cells, {}, [&](int cell) { return depths_[cell]; })];
      if (depth > latest) need = cells;
      latest = std::max(latest, depth);
    };
    for (auto gates = optics_->gatesOf(beam); !gates.empty(); gates = gates.subspan(2))
      consider(gates.first(2));
    if (beam.iceCount > beam.spare) consider(optics_->iceOf(beam));
    return need;
  }

  // The first of the zone's cells to be heated is heated by one of the nodes that are returned. That holds
  // whichever need of each beam is followed. Empty if the zone comes to the source.
  Nodes cut() const {
    std::vector<int> zone{optics_->board().core()};
    CellSet inZone = CellSet::only(zone.front());
    const auto take = [&](int cell) {
      if (!inZone.has(cell)) zone.push_back(cell);
      inZone.add(cell);
    };
    Nodes nodes;
    for (std::size_t next = 0; next < zone.size() && !inZone.has(optics_->board().source()); ++next) {
      for (const auto& [from, beam] : arrivals_->at[zone[next]]) {
        const bool isSource = beam != nullptr && cellOf(from) == optics_->board().source();
        if (beam != nullptr && !isSource && !allowed_[from]) continue;
        const auto need = beam != nullptr ? slowestNeed(from, *beam) : std::span(&from, 1);
        std::ranges::for_each(need, take);
        if (need.empty()) isSource || isFree(from) ? take(cellOf(from)) : nodes.push_back(from);
      }
    }
    std::erase_if(nodes, [&](Node node) { return inZone.has(cellOf(node)); });
    return inZone.has(optics_->board().source()) ? Nodes() : nodes;
  }

  const Arrivals* arrivals_;
  const Optics* optics_;
  const Nodes* nodes_;
  std::vector<bool> allowed_;
  std::vector<int> depths_;
  Landmarks found_;
};

}  // namespace

Landmarks findLandmarks(const Arrivals& arrivals, const Nodes& nodes, Budget& budget) {
  return Cutter(arrivals, nodes).run(budget);
}

}  // namespace parsmith::heat
