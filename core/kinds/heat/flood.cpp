#include "core/kinds/heat/flood.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/heat/waking.hpp"

namespace parsmith::heat {
namespace {

// Beyond this many different reaches, the search for par is the quicker way to an answer.
constexpr std::size_t kMostReaches = 500;

// Relays everywhere, and these prisms besides.
struct Reach {
  CellSet hot;
  Nodes prisms;
  Nodes awake;
  Nodes asleep;
};

bool getsFurther(const Optics& optics, Node prism, const CellSet& hot) {
  return hot.has(cellOf(prism)) && std::ranges::any_of(optics.lamp(prism).beams, [&](const Beam& beam) {
           return !hot.has(beam.target) && optics.acts(beam, hot);
         });
}

void keepIfWidest(std::vector<Reach>& widest, Reach reach) {
  if (std::ranges::any_of(widest, [&](const Reach& other) { return (reach.hot - other.hot).empty(); }))
    return;
  std::erase_if(widest, [&](const Reach& other) { return (other.hot - reach.hot).empty(); });
  widest.push_back(std::move(reach));
}

// The flood lets a prism share its cell with a relay, so it can win where no player could.
std::optional<Nodes> solutionWithin(const Optics& optics, const Reach& reach) {
  const Board& board = optics.board();
  Nodes nodes = reach.prisms;
  for (const Node node : reach.awake) {
    if (!isPrism(node) && cellOf(node) != board.source()) nodes.push_back(node);
  }
  CellSet taken;
  std::erase_if(nodes, [&](Node node) {
    const bool second = taken.has(cellOf(node));
    taken.add(cellOf(node));
    return second;
  });
  Waking waking(optics);
  waking.run(nodes, board.core());
  if (!waking.hot().has(board.core())) return std::nullopt;
  const auto used = waking.contributors();
  std::erase_if(nodes, [&](Node node) { return !contains(used, cellOf(node)); });
  for (int i = sizeOf(nodes) - 1; i >= 0; --i) {
    Nodes fewer = nodes;
    fewer.erase(fewer.begin() + i);
    if (optics.heatOf(fewer).has(board.core())) nodes = std::move(fewer);
  }
  return nodes;
}

// False if it gave up.
bool addPrism(const Optics& optics, const Nodes& nodes, std::vector<Reach>& reaches, Budget& budget) {
  std::vector<Reach> wider;
  for (const Reach& reach : reaches) {
    for (const Node prism : nodes) {
      if (!isPrism(prism) || !getsFurther(optics, prism, reach.hot)) continue;
      if (wider.size() > kMostReaches || !budget.allows()) return false;
      Reach next = reach;
      next.prisms.push_back(prism);
      next.asleep.push_back(prism);
      optics.spread(next.hot, next.awake, next.asleep);
      if (next.hot.has(optics.board().core())) {
        reaches = {std::move(next)};
        return true;
      }
      keepIfWidest(wider, std::move(next));
    }
  }
  reaches = std::move(wider);
  return true;
}

}  // namespace

Depths::Depths(const Optics& optics, const Nodes& nodes) : allowed_(relayAt(optics.board().cellCount())) {
  const Board& board = optics.board();
  for (const Node node : nodes) allowed_[node] = true;
  for (int prisms = 0; prisms <= board.prisms(); ++prisms) {
    std::vector<int>& depths = depths_.emplace_back(board.cellCount(), kNever);
    CellSet hot;
    Nodes awake{relayAt(board.source())};
    Nodes asleep = nodes;
    std::size_t firstNew = 0;
    // A prism's turn comes from the table before this one, and may be later than all else.
    int lastTurn = 0;
    for (int depth = 0; depth <= lastTurn; ++depth) {
      const CellSet before = hot;
      optics.ignite(hot, awake, firstNew);
      (hot - before).forEach([&](int cell) { depths[cell] = depth; });
      firstNew = awake.size();
      std::erase_if(asleep, [&](Node node) {
        const int turn = ofNode(node, prisms);
        if (turn < kNever) lastTurn = std::max(lastTurn, turn);
        if (turn == depth + 1) awake.push_back(node);
        return turn == depth + 1;
      });
    }
    if (prisms > 0 && depths == depths_[prisms - 1]) break;
  }
}

int Depths::ofCell(int cell, int prisms) const {
  return depths_[std::min(prisms, sizeOf(depths_) - 1)][cell];
}

int Depths::ofNode(Node node, int prisms) const {
  if (isPrism(node)) --prisms;
  return prisms < 0 || !allowed_[node] ? kNever : 1 + ofCell(cellOf(node), prisms);
}

Flood flood(const Optics& optics, const Nodes& nodes, Budget& budget) {
  const Board& board = optics.board();
  Reach relays{.awake = {relayAt(board.source())}, .asleep = nodes};
  std::erase_if(relays.asleep, isPrism);
  optics.ignite(relays.hot, relays.awake, 0);
  optics.spread(relays.hot, relays.awake, relays.asleep);
  std::vector<Reach> reaches{std::move(relays)};
  Flood result;
  for (int prisms = 0; !reaches.empty(); ++prisms) {
    for (const Reach& reach : reaches) result.reached |= reach.hot;
    if (result.reached.has(board.core())) return {.winning = solutionWithin(optics, reaches.front())};
    if (prisms == board.prisms()) break;
    if (!addPrism(optics, nodes, reaches, budget)) return {};
  }
  result.hopeless = true;
  return result;
}

}  // namespace parsmith::heat
