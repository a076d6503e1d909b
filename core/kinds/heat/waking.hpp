#pragma once

#include <span>
#include <vector>

#include "core/kinds/heat/optics.hpp"

namespace parsmith::heat {

// How heat spreads through a set of nodes, round by round, and what first heated each thing.
class Waking {
 public:
  explicit Waking(const Optics& optics) : optics_(&optics), causes_(optics.board().cellCount()) {}

  struct Cause {
    // A node and its beam or, with no beam, the stand-in of the metal that woke it.
    int from = 0;
    const Beam* beam = nullptr;
    // Rises with each thing heated.
    int order = 0;
    int round = 0;
  };

  // Follows the heat as far as it goes, or until the cell `goal` is hot.
  void run(std::span<const Node> nodes, int goal = -1);

  // The same for a chain, in which each node and then the goal is first heated once the node before has
  // woken. It keeps what the last chain had in common with this one.
  void follow(std::span<const Node> chain, int goal);

  // Only bodies, the core and the cells of the nodes.
  const CellSet& hot() const { return hot_; }
  const Cause& causeOf(int cell) const { return causes_[cell]; }
  // The source first.
  const Nodes& awake() const { return awake_; }

  // Calls `visit` with each cell of ice and each river that had given way to the beam that heated `cell`.
  template <class Visit>
  void forEachOpening(int cell, const Visit& visit) const {
    const Cause& cause = causes_[cell];
    if (cause.beam == nullptr) return;
    const auto wasOpen = [&](int frozen) { return hot_.has(frozen) && causes_[frozen].order < cause.order; };
    for (const int ice : optics_->iceOf(*cause.beam)) {
      if (wasOpen(ice)) visit(ice);
    }
    const auto gates = optics_->gatesOf(*cause.beam);
    for (std::size_t i = 0; i < gates.size(); i += 2) visit(gates[wasOpen(gates[i]) ? i : i + 1]);
  }
  // The cell whose heat led to that of `cell`.
  int before(int cell) const {
    return causes_[cell].beam != nullptr ? cellOf(causes_[cell].from) : causes_[cell].from;
  }
  // All that was heated on the way to the core or to open that way, earliest first, the core included.
  std::vector<int> contributors() const;

 private:
  // How things stood once so many nodes of a chain had woken.
  struct Stage {
    CellSet hot;
    std::size_t warmMetal = 0;
    int order = 0;
  };

  // The nodes before that one in `awake_` have already heated all that they can.
  void heatBodies(std::size_t firstNew);
  bool heat(int cell);
  void note(int cell, int from, const Beam* beam);

  const Optics* optics_;
  CellSet hot_;
  std::vector<Cause> causes_;
  Nodes awake_;
  Nodes asleep_;
  Nodes woken_;
  std::vector<int> warmMetal_;
  std::vector<Stage> stages_;
  int order_ = 0;
  int round_ = 0;
};

}  // namespace parsmith::heat
