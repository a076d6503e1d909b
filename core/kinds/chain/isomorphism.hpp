#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/search/digraph.hpp"

namespace parsmith::chain {

// A graph without its numbering.
class GraphShape {
 public:
  explicit GraphShape(Digraph graph);

  // Whether some renumbering is proven to make one the other, and whether none is proven to. The search is
  // bounded, and if it gives up both say no.
  bool matches(const GraphShape& other) const { return compare(other) == true; }
  bool differsFrom(const GraphShape& other) const { return compare(other) == false; }
  // The same for any two that match.
  std::uint64_t digest() const { return digest_; }

 private:
  // One for each node. Nodes of different colours cannot stand for each other.
  using Colours = std::vector<std::uint64_t>;

  std::optional<bool> compare(const GraphShape& other) const;
  Colours refined(Colours colours) const;
  Colours singledOut(Colours colours, int node) const;
  bool matchesAs(const Colours& own, const GraphShape& other, const Colours& theirs, int& patience) const;

  Digraph out_;
  Digraph in_;
  Colours colours_;
  std::uint64_t digest_ = 0;
};

}  // namespace parsmith::chain
