#include "core/kinds/heat/cheapest.hpp"

#include <algorithm>
#include <utility>

#include "core/base/lists.hpp"
#include "core/kinds/heat/flood.hpp"
#include "core/kinds/heat/landmarks.hpp"
#include "core/kinds/heat/steiner.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith::heat {
namespace {

// Two nodes on one cell, or nothing.
Nodes clashIn(Nodes nodes) {
  std::ranges::sort(nodes);
  const auto first = std::ranges::adjacent_find(nodes, {}, cellOf);
  return first == nodes.end() ? Nodes() : Nodes(first, first + 2);
}

// The regression forgets the nodes behind it, and so may use a cell twice. The search then goes on in
// two branches, each without one of the two nodes.
class Branches {
 public:
  Branches(const Optics& optics, const SearchOptions& options, Budget& budget)
      : optics_(&optics), wishes_(&options), budget_(&budget), beams_(optics) {}

  Answer run() {
    if (!fitsInMemory([&] { search(); })) answer_.shortfall = Shortfall::Memory;
    return std::move(answer_);
  }

 private:
  struct Branch {
    Nodes nodes;
    Estimates estimates;
    // Nothing in it costs less.
    int bound = 0;
  };

  void search() {
    open(optics_->board().allNodes());
    while (!branches_.empty()) {
      answer_.lowerBound = std::ranges::min_element(branches_, {}, &Branch::bound)->bound;
      budget_->reportBound(answer_.lowerBound);
      if (answer_.best && sizeOf(*answer_.best) == answer_.lowerBound && wishes_->kept.empty()) break;
      if (answer_.lowerBound > wishes_->costLimit) answer_.shortfall = Shortfall::CostLimit;
      if (answer_.shortfall) break;
      if (wishes_->progress) wishes_->progress(answer_);
      if (advance(std::ranges::min_element(branches_, {}, &Branch::bound))) break;
    }
  }

  void open(Nodes nodes, int bound = 0) {
    Flood found = flood(*optics_, nodes, *budget_);
    answer_.reached |= found.reached;
    if (found.hopeless) return;
    if (found.winning && (!answer_.best || found.winning->size() < answer_.best->size()))
      answer_.best = std::move(found.winning);
    Depths depths(*optics_, nodes);
    bound = std::max(bound, depths.ofCell(optics_->board().core(), optics_->board().prisms()));
    if (bound < Depths::kNever) branches_.push_back({std::move(nodes), {std::move(depths)}, bound});
  }

  void strengthen(Branch& branch) {
    if (!branch.estimates.landmarks) {
      branch.estimates.landmarks = findLandmarks(beams_, branch.nodes, *budget_);
      branch.bound = std::max(branch.bound, branch.estimates.landmarks->count);
      return;
    }
    branch.estimates.areFinal = true;
    // The trees are of all the nodes, so they are the same for every branch.
    if (!answer_.best || std::exchange(hasTrees_, true)) return;
    while (auto better = improveBySteinerTree(beams_, *answer_.best, *budget_))
      answer_.best = std::move(better);
    const int least = boundBySteinerTree(beams_, *answer_.best, *budget_);
    for (Branch& any : branches_) any.bound = std::max(any.bound, least);
  }

  // Returns whether the search is over.
  bool advance(std::vector<Branch>::iterator branch) {
    Regressed found = regress(beams_, branch->estimates, branch->bound, wishes_->kept, *budget_);
    if (found.interrupted) {
      answer_.shortfall = budget_->shortfall();
      return true;
    }
    if (found.wantsEstimates) {
      strengthen(*branch);
      return false;
    }
    if (!found.nodes) {
      branch->bound = found.nextBound;
      if (found.nextBound >= Depths::kNever) branches_.erase(branch);
      return false;
    }
    const Nodes clash = clashIn(*found.nodes);
    if (clash.empty()) {
      answer_.best = std::move(found.nodes);
      return true;
    }
    const Branch parent = std::move(*branch);
    branches_.erase(branch);
    for (const Node banned : clash) {
      Nodes rest = parent.nodes;
      std::erase(rest, banned);
      open(std::move(rest), parent.bound);
    }
    return false;
  }

  const Optics* optics_;
  const SearchOptions* wishes_;
  Budget* budget_;
  Arrivals beams_;
  std::vector<Branch> branches_;
  Answer answer_;
  bool hasTrees_ = false;
};

}  // namespace

Answer findCheapest(const Optics& optics, const SearchOptions& options, Budget& budget) {
  return Branches(optics, options, budget).run();
}

}  // namespace parsmith::heat
