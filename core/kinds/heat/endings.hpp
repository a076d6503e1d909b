#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/kinds/heat/cell_set.hpp"
#include "core/search/count.hpp"
#include "core/search/state_set.hpp"

namespace parsmith::heat {

// Remembers how many ways there were to finish a chain. Chains that differ only far behind their last
// node finish alike, so millions of solutions are counted in thousands of steps.
class Endings {
 public:
  // All that the rest of a chain depends on.
  struct Key {
    // Where its next node may go, and where later ones may not.
    CellSet next;
    CellSet taken;
    int node = 0;
    int nodesLeft = 0;
    int prismsLeft = 0;
    int route = 0;
    // What has been opened, and how, where that can matter.
    std::int64_t history = 0;

    std::uint64_t hash() const;
    friend bool operator==(const Key&, const Key&) = default;
  };
  struct Share {
    int family = 0;
    Tally count;
  };

  std::optional<std::span<const Share>> find(const Key& key) const;

  // All that is noted between `begin` and `end` belongs to the key that `end` is given. Pairs nest.
  std::size_t begin() {
    ++open_;
    return noted_.size();
  }
  void note(Share share) {
    if (open_ > 0) noted_.push_back(share);
  }
  // It is kept only if it `holds` for every chain with that key. False if the budget refused it, after which
  // nothing may be looked up.
  bool end(std::size_t begun, const Key& key, bool holds, Budget& budget);

  std::size_t bytes() const;

 private:
  StateSet<Key> keys_;
  // Those of key k run from firstShare_[k] to firstShare_[k + 1].
  std::vector<std::size_t> firstShare_{0};
  std::vector<Share> shares_;
  std::vector<Share> noted_;
  int open_ = 0;
};

}  // namespace parsmith::heat
