// Nodes are coloured by their neighbours' colours until that tells no more apart. Where several are still
// alike, one is singled out and tried against each that could stand for it.
#include "core/kinds/chain/isomorphism.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "core/base/hash.hpp"
#include "core/base/lists.hpp"

namespace parsmith::chain {
namespace {

// A search that never has to go back takes at most one for each node.
constexpr int kMostGuesses = 1000;

std::uint64_t blend(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
  return hashOf(std::array<std::uint64_t, 4>{1, a, b, c});
}

int distinctAmong(std::vector<std::uint64_t> colours) {
  std::ranges::sort(colours);
  return static_cast<int>(std::unique(colours.begin(), colours.end()) - colours.begin());
}

std::vector<int> nodesByColour(const std::vector<std::uint64_t>& colours) {
  std::vector<int> nodes(colours.size());
  std::iota(nodes.begin(), nodes.end(), 0);
  std::ranges::sort(nodes, {}, [&](int node) { return std::pair(colours[node], node); });
  return nodes;
}

bool carriesOnto(const Digraph& from, const std::vector<int>& images, const Digraph& onto) {
  for (int node = 0; node < sizeOf(from); ++node) {
    PieceSet targets;
    from[node].forEach([&](int target) { targets.add(images[target]); });
    if (targets != onto[images[node]]) return false;
  }
  return true;
}

}  // namespace

GraphShape::GraphShape(Digraph graph) : out_(std::move(graph)), in_(reversed(out_)), colours_(out_.size()) {
  // Neighbours alone cannot tell one long ring from two short ones.
  for (const PieceSet& part : partsOf(undirected(out_), everyPiece(out_)))
    part.forEach([&](int node) { colours_[node] = part.size(); });
  colours_ = refined(colours_);
  digest_ = std::accumulate(colours_.begin(), colours_.end(), std::uint64_t{0});
}

std::optional<bool> GraphShape::compare(const GraphShape& other) const {
  if (digest_ != other.digest_ || out_.size() != other.out_.size()) return false;
  int patience = kMostGuesses;
  const bool found = matchesAs(colours_, other, other.colours_, patience);
  return found || patience >= 0 ? std::optional(found) : std::nullopt;
}

GraphShape::Colours GraphShape::refined(Colours colours) const {
  const auto sumOver = [&](const PieceSet& nodes) {
    std::uint64_t sum = 0;
    nodes.forEach([&](int node) { sum += colours[node]; });
    return sum;
  };
  for (int before = 0, distinct = distinctAmong(colours); distinct > before;) {
    Colours next(colours.size());
    for (int node = 0; node < sizeOf(next); ++node)
      next[node] = blend(colours[node], sumOver(out_[node]), sumOver(in_[node]));
    colours = std::move(next);
    before = std::exchange(distinct, distinctAmong(colours));
  }
  return colours;
}

GraphShape::Colours GraphShape::singledOut(Colours colours, int node) const {
  colours[node] = blend(colours[node], 1, 1);
  return refined(std::move(colours));
}

bool GraphShape::matchesAs(const Colours& own, const GraphShape& other, const Colours& theirs,
                           int& patience) const {
  const auto nodes = nodesByColour(own);
  const auto theirNodes = nodesByColour(theirs);
  std::vector<int> images(nodes.size());
  for (std::size_t rank = 0; rank < nodes.size(); ++rank) {
    if (own[nodes[rank]] != theirs[theirNodes[rank]]) return false;
    images[nodes[rank]] = theirNodes[rank];
  }
  if (carriesOnto(out_, images, other.out_)) return true;

  const auto tied = std::ranges::adjacent_find(nodes, {}, [&](int node) { return own[node]; });
  if (tied == nodes.end()) return false;
  const Colours guess = singledOut(own, *tied);
  return std::ranges::any_of(theirNodes, [&](int node) {
    if (theirs[node] != own[*tied] || --patience < 0) return false;
    return matchesAs(guess, other, other.singledOut(theirs, node), patience);
  });
}

}  // namespace parsmith::chain
