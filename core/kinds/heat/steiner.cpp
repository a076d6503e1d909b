#include "core/kinds/heat/steiner.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "core/base/lists.hpp"
#include "core/kinds/heat/waking.hpp"

namespace parsmith::heat {
namespace {

// Besides the core. Each one more takes two or three times as long.
constexpr int kMostLeaves = 9;
// With more than this, prisms are not counted.
constexpr int kMostCountedPrisms = 3;

class SteinerTree {
 public:
  // The leaves end with the core. If they are `ordered`, each opens only for those after it, and nothing else
  // opens. Otherwise all is open but what a branch is itself on its way to open.
  SteinerTree(const Arrivals& arrivals, std::vector<int> leaves, bool ordered)
      : arrivals_(&arrivals),
        optics_(arrivals.optics),
        board_(&optics_->board()),
        leaves_(std::move(leaves)),
        ordered_(ordered),
        prismCost_(board_->prisms() <= kMostCountedPrisms ? 1 : 0),
        prisms_(prismCost_ * board_->prisms()),
        firstCell_(relayAt(board_->cellCount())),
        all_((1U << leaves_.size()) - 1),
        tables_(std::size_t{all_ + 1} * (prisms_ + 1)) {}

  // Nothing if there is no such tree, or the budget runs out.
  std::optional<int> cost(Budget& budget) {
    const std::size_t size = (firstCell_ + board_->cellCount() + kLanes - 1) / kLanes * kLanes;
    for (unsigned set = 1; set <= all_; ++set) {
      for (int prisms = 0; prisms <= prisms_; ++prisms) {
        if (!budget.allows(tables_.size() * size * sizeof(Cost))) return std::nullopt;
        table(set, prisms).assign(size, kFar);
        fork(set, prisms);
        extend(set, prisms);
      }
    }
    const int cost = table(all_, prisms_)[relayAt(board_->source())];
    return cost < kFar ? std::optional(cost) : std::nullopt;
  }

  // Two of them may share a cell.
  Nodes nodes() {
    Nodes nodes;
    collect(all_, prisms_, relayAt(board_->source()), nodes);
    return nodes;
  }

 private:
  using Cost = std::int16_t;
  // For each node once it is awake, and then each cell once it is hot: the further nodes that it takes to
  // heat a set of leaves, with at most so many prisms.
  using Table = std::vector<Cost>;
  static constexpr Cost kFar = 10'000;
  // Tables are a multiple of this long, so that the compiler adds them as vectors.
  static constexpr std::size_t kLanes = 16;

  Table& table(unsigned set, int prisms) { return tables_[set * (prisms_ + 1) + prisms]; }

  CellSet openFor(unsigned set) const {
    CellSet open = ordered_ ? CellSet() : optics_->frozen();
    for (int leaf = 0; leaf < sizeOf(leaves_); ++leaf) {
      if ((set >> leaf & 1U) != 0) open.remove(leaves_[leaf]);
      if (leaf < std::countr_zero(set)) open.add(leaves_[leaf]);
    }
    return open;
  }

  // Calls `visit(part, prisms)` for each way to share the leaves and the prisms between two branches, until
  // it is true.
  template <class Visit>
  static bool anySplit(unsigned set, int prisms, const Visit& visit) {
    for (unsigned part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set) {
      for (int own = 0; own <= prisms; ++own) {
        if (visit(part, own)) return true;
      }
    }
    return false;
  }

  void fork(unsigned set, int prisms) {
    Table& costs = table(set, prisms);
    anySplit(set, prisms, [&](unsigned part, int own) {
      const Table& a = table(part, own);
      const Table& b = table(set ^ part, prisms - own);
      for (std::size_t first = 0; first < costs.size(); first += kLanes) {
        std::array<Cost, kLanes> least;
        for (std::size_t i = 0; i < kLanes; ++i)
          least[i] = std::min(costs[first + i], static_cast<Cost>(a[first + i] + b[first + i]));
        std::ranges::copy(least, &costs[first]);
      }
      return false;
    });
  }

  // What that node's cell needs, with the node on it.
  int costWith(Node node, unsigned set, int prisms) {
    const int left = prisms - (isPrism(node) ? prismCost_ : 0);
    return left < 0 || !board_->ground().has(cellOf(node)) ? kFar : table(set, left)[node] + 1;
  }

  // Works back from the leaves and the forks, the cheapest cells first.
  void extend(unsigned set, int prisms) {
    Table& costs = table(set, prisms);
    std::vector<std::vector<int>> byCost;
    const auto offer = [&](int cell, int cost) {
      if (cost >= costs[firstCell_ + cell]) return;
      costs[firstCell_ + cell] = static_cast<Cost>(cost);
      byCost.resize(std::max(sizeOf(byCost), cost + 1));
      byCost[cost].push_back(cell);
    };
    for (int cell = 0; cell < board_->cellCount(); ++cell) {
      // Of cells, only metal can fork. Ground holds one node.
      const int forked = std::exchange(costs[firstCell_ + cell], kFar);
      if (optics_->metal().has(cell)) offer(cell, forked);
    }
    if (std::has_single_bit(set)) offer(leaves_[std::countr_zero(set)], 0);
    for (Node node = 0; node < firstCell_; ++node) offer(cellOf(node), costWith(node, set, prisms));
    const CellSet open = openFor(set);
    for (int cost = 0; cost < sizeOf(byCost); ++cost) {
      for (std::size_t next = 0; next < byCost[cost].size(); ++next) {
        if (const int cell = byCost[cost][next]; costs[firstCell_ + cell] == cost)
          reachBack(cell, set, prisms, open, offer);
      }
    }
  }

  template <class Offer>
  void reachBack(int cell, unsigned set, int prisms, const CellSet& open, const Offer& offer) {
    Table& costs = table(set, prisms);
    const Cost cost = costs[firstCell_ + cell];
    for (const auto& [from, beam] : arrivals_->at[cell]) {
      if (beam == nullptr) {
        offer(from, cost);
      } else if (cost < costs[from] && beam->spare >= 0 && optics_->acts(*beam, open)) {
        costs[from] = cost;
        offer(cellOf(from), costWith(from, set, prisms));
      }
    }
  }

  // `at` is an index in the tables.
  void collect(unsigned set, int prisms, int at, Nodes& nodes) {
    const Table& costs = table(set, prisms);
    const int cell = at - firstCell_;
    if (std::has_single_bit(set) && cell == leaves_[std::countr_zero(set)]) return;
    const auto forksHere = [&](unsigned part, int own) {
      if (table(part, own)[at] + table(set ^ part, prisms - own)[at] != costs[at]) return false;
      collect(part, own, at, nodes);
      collect(set ^ part, prisms - own, at, nodes);
      return true;
    };

    if (cell >= 0 && board_->ground().has(cell)) {
      Node node = relayAt(cell);
      while (costWith(node, set, prisms) != costs[at]) ++node;
      addOnce(nodes, node);
      return collect(set, prisms - (isPrism(node) ? prismCost_ : 0), node, nodes);
    }
    if (anySplit(set, prisms, forksHere)) return;
    int next = 0;
    (cell >= 0 ? optics_->unlocks(cell) : litBy(at, openFor(set))).forEach([&](int lit) {
      if (costs[firstCell_ + lit] == costs[at]) next = lit;
    });
    collect(set, prisms, firstCell_ + next, nodes);
  }

  CellSet litBy(Node node, const CellSet& open) const {
    CellSet lit;
    for (const Beam& beam : optics_->lamp(node).beams) {
      if (beam.spare >= 0 && optics_->acts(beam, open)) lit.add(beam.target);
    }
    return lit;
  }

  const Arrivals* arrivals_;
  const Optics* optics_;
  const Board* board_;
  std::vector<int> leaves_;
  bool ordered_;
  int prismCost_;
  int prisms_;
  int firstCell_;
  unsigned all_;
  std::vector<Table> tables_;
};

// The ice and rivers that a solution opens on its way to the core, earliest first.
std::vector<int> openedBy(const Optics& optics, const Nodes& nodes) {
  Waking waking(optics);
  waking.run(nodes, optics.board().core());
  std::vector<int> opened = waking.contributors();
  std::erase_if(opened, [&](int cell) { return !optics.frozen().has(cell); });
  return opened;
}

// With nodes of every type on every cell.
bool canWinWithout(const Optics& optics, int frozen) {
  const Board& board = optics.board();
  Nodes awake{relayAt(board.source())};
  Nodes asleep = board.allNodes();
  CellSet hot;
  for (CellSet before = CellSet::only(frozen); before != hot && !hot.has(board.core());) {
    before = hot;
    for (const Node node : awake) {
      hot |= optics.lamp(node).sure;
      for (const int which : optics.lamp(node).waiting) {
        if (const Beam& beam = optics.lamp(node).beams[which]; optics.acts(beam, before))
          hot.add(beam.target);
      }
    }
    (hot & optics.metal()).forEach([&](int body) { hot |= optics.unlocks(body); });
    hot.remove(frozen);
    wakeOn(hot, awake, asleep);
  }
  return hot.has(board.core());
}

}  // namespace

int boundBySteinerTree(const Arrivals& arrivals, const Nodes& known, Budget& budget) {
  const Optics& optics = *arrivals.optics;
  std::vector<int> leaves = openedBy(optics, known);
  std::erase_if(leaves, [&](int cell) { return !budget.allows() || canWinWithout(optics, cell); });
  if (leaves.empty()) return 0;
  leaves.resize(std::min(sizeOf(leaves), kMostLeaves));
  leaves.push_back(optics.board().core());
  return SteinerTree(arrivals, std::move(leaves), false).cost(budget).value_or(0);
}

std::optional<Nodes> improveBySteinerTree(const Arrivals& arrivals, const Nodes& known, Budget& budget) {
  const Optics& optics = *arrivals.optics;
  std::vector<int> leaves = openedBy(optics, known);
  if (sizeOf(leaves) > kMostLeaves) return std::nullopt;
  leaves.push_back(optics.board().core());
  SteinerTree tree(arrivals, std::move(leaves), true);
  if (!tree.cost(budget)) return std::nullopt;
  Nodes nodes = tree.nodes();
  CellSet taken;
  for (const Node node : nodes) taken.add(cellOf(node));
  const bool isLegal =
      taken.size() == sizeOf(nodes) && std::ranges::count_if(nodes, isPrism) <= optics.board().prisms();
  const bool isBetter =
      isLegal && nodes.size() < known.size() && optics.heatOf(nodes).has(optics.board().core());
  return isBetter ? std::optional(std::move(nodes)) : std::nullopt;
}

}  // namespace parsmith::heat
