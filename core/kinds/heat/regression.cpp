// A state is what is still needed: nodes that must be awake, and bodies that must be hot. A step explains
// one of them by a beam, and needs what that beam needs. Once a side branch is explained it drops out of
// the state, so routes that differ only behind that point are searched once.
#include "core/kinds/heat/regression.hpp"

#include <algorithm>
#include <bit>
#include <queue>
#include <string>
#include <tuple>
#include <unordered_map>

#include "core/base/lists.hpp"

namespace parsmith::heat {
namespace {

// In rising order: nodes, and then cells plus kHot.
using Needs = std::u16string;
constexpr int kHot = kNodeTypes * kLargestSide * kLargestSide;
// A kept node costs one less than this, which only ever breaks a tie.
constexpr int kUnit = 2048;
// So many steps take about as long as finding the landmarks.
constexpr int kPatience = 400;
// The same for the Steiner trees.
constexpr int kLongPatience = 3000;

void require(Needs& needs, int need) {
  const auto at = std::ranges::lower_bound(needs, need);
  if (at == needs.end() || *at != need) needs.insert(at, static_cast<char16_t>(need));
}

class Regression {
 public:
  Regression(const Arrivals& arrivals, const Estimates& estimates, int bound, const Nodes& kept)
      : arrivals_(&arrivals),
        board_(&arrivals.optics->board()),
        depths_(&estimates.depths),
        landmarks_(estimates.landmarks ? &*estimates.landmarks : nullptr),
        areFinal_(estimates.areFinal),
        bound_(bound),
        kept_(&kept) {}

  Regressed run(Budget& budget) {
    offer(Needs(1, static_cast<char16_t>(kHot + board_->core())), {.prisms = board_->prisms()});
    for (int expanded = 0; !queue_.empty(); ++expanded) {
      if (expanded % 16 == 0 && !budget.allows(300 * steps_.size())) return {.interrupted = true};
      if (!areFinal_ && expanded > (landmarks_ == nullptr ? kPatience : kLongPatience))
        return {.wantsEstimates = true};
      const int index = std::get<2>(queue_.top());
      queue_.pop();
      if (steps_[index].needs->empty()) return {nodesUpTo(index)};
      if (!steps_[index].bettered && !isDominated(*steps_[index].needs, steps_[index])) expand(index);
    }
    return {.nextBound = nextBound_};
  }

 private:
  struct Step {
    const Needs* needs = nullptr;
    // Of the nodes that are explained already.
    int cost = 0;
    // How many may still be used.
    int prisms = 0;
    int parent = -1;
    // The node that this step explained, if any.
    Node node = -1;
    // Another step with the same needs.
    int twin = -1;
    bool bettered = false;
    // The landmarks that have a node which is explained or needed.
    BitSet<Landmarks::kMost / 64> met;
  };

  Nodes nodesUpTo(int index) const {
    Nodes nodes;
    for (; index >= 0; index = steps_[index].parent) {
      if (steps_[index].node >= 0) addOnce(nodes, steps_[index].node);
    }
    return nodes;
  }

  // The fewest nodes that could meet the needs. Of the i deepest, all but one wake after that one.
  int leastFor(const Needs& needs, int prisms) {
    int least = 0;
    int spare = prisms;
    int lastCell = -1;
    sorted_.clear();
    for (const int need : needs) {
      if (need >= kHot) {
        least = std::max(least, depths_->ofCell(need - kHot, prisms));
        continue;
      }
      if (cellOf(need) == lastCell || (isPrism(need) && --spare < 0)) return Depths::kNever;
      lastCell = cellOf(need);
      sorted_.push_back(depths_->ofNode(need, prisms));
    }
    std::ranges::sort(sorted_, std::greater());
    for (int i = 0; i < sizeOf(sorted_); ++i) least = std::max(least, sorted_[i] + i);
    return least;
  }

  // Returns how many nodes are needed, and how many landmarks that leaves.
  int meetLandmarks(const Needs& needs, Step& step) const {
    if (landmarks_ == nullptr) return 0;
    int nodes = 0;
    for (; nodes < sizeOf(needs) && needs[nodes] < kHot; ++nodes) {
      if (const int landmark = landmarks_->ofNode[needs[nodes]]; landmark >= 0) step.met.add(landmark);
    }
    return nodes + landmarks_->count - step.met.size();
  }

  bool isKnown(const Needs& needs, const Step& step) const {
    const auto found = firstStep_.find(needs);
    for (int other = found == firstStep_.end() ? -1 : found->second; other >= 0; other = steps_[other].twin) {
      if (steps_[other].cost <= step.cost && steps_[other].prisms >= step.prisms) return true;
    }
    return false;
  }

  // Whether some step needs less and has cost no more.
  bool isDominated(const Needs& needs, const Step& step) const {
    for (std::size_t i = 0; needs.size() > 1 && i < needs.size(); ++i) {
      if (isKnown(Needs(1, needs[i]), step)) return true;
      if (needs.size() > 2 && isKnown(Needs(needs).erase(i, 1), step)) return true;
    }
    return false;
  }

  void offer(const Needs& needs, Step step) {
    const int depth = leastFor(needs, step.prisms);
    const int least = std::max(depth, meetLandmarks(needs, step));
    const int total = (step.cost + kUnit - 1) / kUnit + least;
    if (total >= nextBound_ || isKnown(needs, step)) return;
    if (total > bound_) {
      nextBound_ = total;
      return;
    }
    if (isDominated(needs, step)) return;
    const auto entry = firstStep_.try_emplace(needs, -1).first;
    step.needs = &entry->first;
    step.twin = std::exchange(entry->second, sizeOf(steps_));
    for (int other = step.twin; other >= 0; other = steps_[other].twin)
      steps_[other].bettered =
          steps_[other].bettered || (step.cost <= steps_[other].cost && step.prisms >= steps_[other].prisms);
    queue_.emplace(step.cost + least * kUnit - std::min(least, sizeOf(*kept_)), least * kUnit + depth,
                   sizeOf(steps_));
    steps_.push_back(step);
  }

  // Offers each least choice of ice to melt, `count` more out of `ice`.
  void chooseIce(const Needs& needs, std::span<const int> ice, int count, const Step& step) {
    if (count <= 0) offer(needs, step);
    for (int i = 0; count > 0 && i + count <= sizeOf(ice); ++i) {
      Needs more = needs;
      require(more, kHot + ice[i]);
      chooseIce(more, ice.subspan(i + 1), count - 1, step);
    }
  }

  void chooseRivers(const Needs& needs, const Beam& beam, std::span<const int> gates, const Step& step) {
    if (gates.empty()) {
      chooseIce(needs, arrivals_->optics->iceOf(beam), beam.iceCount - beam.spare, step);
      return;
    }
    for (const int river : gates.first(gates[0] == gates[1] ? 1 : 2)) {
      Needs more = needs;
      require(more, kHot + river);
      chooseRivers(more, beam, gates.subspan(2), step);
    }
  }

  void explain(const Needs& rest, int cell, const Step& step) {
    const int spent = (step.cost + kUnit - 1) / kUnit;
    for (const auto& [from, beam] : arrivals_->at[cell]) {
      const bool isSource = beam != nullptr && cellOf(from) == board_->source();
      if (beam != nullptr && !isSource && spent + depths_->ofNode(from, step.prisms) >= nextBound_) continue;
      Needs needs = rest;
      if (!isSource) require(needs, beam != nullptr ? from : kHot + from);
      if (beam != nullptr) {
        chooseRivers(needs, *beam, arrivals_->optics->gatesOf(*beam), step);
      } else {
        offer(needs, step);
      }
    }
  }

  void expand(int index) {
    const Needs& needs = *steps_[index].needs;
    const Step from{.cost = steps_[index].cost,
                    .prisms = steps_[index].prisms,
                    .parent = index,
                    .met = steps_[index].met};
    // Explaining a body costs nothing, so nothing is lost by doing that first.
    if (needs.back() >= kHot) {
      explain(needs.substr(0, needs.size() - 1), needs.back() - kHot, from);
      return;
    }
    for (std::size_t i = 0; i < needs.size(); ++i) {
      Step step = from;
      step.node = needs[i];
      step.cost += kUnit - (contains(*kept_, step.node) ? 1 : 0);
      step.prisms -= isPrism(step.node) ? 1 : 0;
      explain(Needs(needs).erase(i, 1), cellOf(step.node), step);
    }
  }

  const Arrivals* arrivals_;
  const Board* board_;
  const Depths* depths_;
  const Landmarks* landmarks_;
  bool areFinal_;
  int bound_;
  const Nodes* kept_;
  int nextBound_ = Depths::kNever;
  std::vector<Step> steps_;
  std::unordered_map<Needs, int> firstStep_;
  // The least total, the least that is left, and the step. Of equals the shallowest comes first, so that
  // branches go back side by side, and meet.
  using Entry = std::tuple<int, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::vector<int> sorted_;
};

}  // namespace

Arrivals::Arrivals(const Optics& from) : optics(&from), at(from.board().cellCount()) {
  Nodes nodes = from.board().allNodes();
  nodes.push_back(relayAt(from.board().source()));
  for (const Node node : nodes) {
    CellSet sure;
    for (const Beam& beam : from.lamp(node).beams) {
      if (!sure.has(beam.target)) at[beam.target].push_back({node, &beam});
      if (beam.isSure()) sure.add(beam.target);
    }
  }
  from.metal().forEach(
      [&](int body) { from.unlocks(body).forEach([&](int cell) { at[cell].push_back({body}); }); });
}

Regressed regress(const Arrivals& arrivals, const Estimates& estimates, int bound, const Nodes& kept,
                  Budget& budget) {
  return Regression(arrivals, estimates, bound, kept).run(budget);
}

}  // namespace parsmith::heat
