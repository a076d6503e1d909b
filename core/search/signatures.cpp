#include "core/search/signatures.hpp"

#include <algorithm>

namespace parsmith {
namespace {

bool includes(const Facts& facts, const Facts& part) { return (part & ~facts).none(); }

bool includesAny(const Facts& facts, const std::vector<Facts>& parts) {
  return std::ranges::any_of(parts, [&](const Facts& part) { return includes(facts, part); });
}

// Carries fact sets forward through the corridor, a move at a time. A set is dropped at a node that
// a subset of it has reached as early, since whatever follows would be a detour.
class SignatureSearch {
 public:
  SignatureSearch(const Corridor& corridor, const std::vector<Facts>& unavoidable, int cost,
                  const std::vector<Facts>& cheaper, Budget& budget)
      : corridor_(&corridor), unavoidable_(&unavoidable), cost_(cost), cheaper_(&cheaper), budget_(&budget) {}

  std::optional<std::vector<Facts>> run() {
    if (!budget_->allows(corridor_->nodes.size() * sizeof(Labels))) return std::nullopt;
    labels_.resize(corridor_->nodes.size());

    offer(0, corridor_->startFacts);
    for (int depth = 0; depth < cost_; ++depth) {
      for (const auto& [node, facts] : takeFresh()) {
        if (!withinBudget()) return std::nullopt;
        const Corridor::Node& from = corridor_->nodes[node];
        for (std::size_t i = from.firstEdge; i < from.lastEdge; ++i) {
          const Corridor::Edge& edge = corridor_->edges[i];
          if (depth + 1 + corridor_->nodes[edge.to].toWin <= cost_) offer(edge.to, facts | edge.facts);
        }
      }
    }
    std::vector<Facts> signatures;
    for (const auto& [node, facts] : takeFresh()) {
      work_ += signatures.size();
      if (!withinBudget()) return std::nullopt;
      keepIfLeast(signatures, facts);
    }
    return signatures;
  }

 private:
  struct Labels {
    std::vector<Facts> earlier;
    std::vector<Facts> fresh;
  };

  static void keepIfLeast(std::vector<Facts>& least, const Facts& facts) {
    if (includesAny(facts, least)) return;
    std::erase_if(least, [&](const Facts& other) { return includes(other, facts); });
    least.push_back(facts);
  }

  bool withinBudget() {
    if (++work_ < 8192) return true;
    work_ = 0;
    // A set is held in the layer's list too, and lists keep spare room.
    return budget_->allows(labels_.size() * sizeof(Labels) + 4 * held_ * sizeof(Facts));
  }

  void offer(std::uint32_t node, Facts facts) {
    Labels& here = labels_[node];
    // Adding at once what cannot be avoided merges sets that would end up equal.
    facts = (facts | (*unavoidable_)[node]) & corridor_->signatureFacts;
    work_ += here.earlier.size() + here.fresh.size() + cheaper_->size();
    if (includesAny(facts, here.earlier) || includesAny(facts, *cheaper_)) return;
    if (here.fresh.empty()) touched_.push_back(node);
    held_ -= here.fresh.size();
    keepIfLeast(here.fresh, facts);
    held_ += here.fresh.size();
  }

  std::vector<std::pair<std::uint32_t, Facts>> takeFresh() {
    std::vector<std::pair<std::uint32_t, Facts>> layer;
    for (const std::uint32_t node : touched_) {
      for (const Facts& facts : labels_[node].fresh) {
        layer.emplace_back(node, facts);
        labels_[node].earlier.push_back(facts);
      }
      labels_[node].fresh = std::vector<Facts>();
    }
    touched_.clear();
    return layer;
  }

  const Corridor* corridor_;
  const std::vector<Facts>* unavoidable_;
  int cost_;
  const std::vector<Facts>* cheaper_;
  Budget* budget_;
  std::vector<Labels> labels_;
  std::vector<std::uint32_t> touched_;
  std::size_t work_ = 0;
  std::size_t held_ = 0;
};

}  // namespace

std::optional<std::vector<Facts>> findUnavoidable(const Corridor& corridor, Budget& budget) {
  std::vector<Facts> unavoidable(corridor.nodes.size(), ~Facts());
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t node = unavoidable.size(); node-- > 0;) {
      if (node % 8192 == 8191 && !budget.allows()) return std::nullopt;
      const Corridor::Node& from = corridor.nodes[node];
      Facts common = from.toWin == 0 ? Facts() : ~Facts();
      for (std::size_t i = from.firstEdge; i < from.lastEdge; ++i)
        common &= corridor.edges[i].facts | unavoidable[corridor.edges[i].to];
      changed = changed || common != unavoidable[node];
      unavoidable[node] = common;
    }
  }
  return unavoidable;
}

std::optional<std::vector<Facts>> findSignatures(const Corridor& corridor,
                                                 const std::vector<Facts>& unavoidable, int cost,
                                                 const std::vector<Facts>& cheaper, Budget& budget) {
  return SignatureSearch(corridor, unavoidable, cost, cheaper, budget).run();
}

}  // namespace parsmith
