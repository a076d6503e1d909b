#include "core/kinds/heat/waking.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::heat {

void Waking::note(int cell, int from, const Beam* beam) {
  hot_.add(cell);
  causes_[cell] = {from, beam, ++order_, round_};
}

void Waking::heatBodies(std::size_t firstNew) {
  for (bool opened = true; opened; firstNew = 0) {
    opened = false;
    for (const Node node : std::span(awake_).subspan(firstNew)) {
      const Optics::Lamp& lamp = optics_->lamp(node);
      for (const int which : lamp.onBodies) {
        const Beam& beam = lamp.beams[which];
        if (hot_.has(beam.target) || !optics_->acts(beam, hot_)) continue;
        note(beam.target, node, &beam);
        const bool isMetal = optics_->metal().has(beam.target);
        if (isMetal) warmMetal_.push_back(beam.target);
        opened = opened || !isMetal;
      }
    }
  }
}

// Of equally early causes the simplest counts, so that a route is not said to use what it does not need.
bool Waking::heat(int cell) {
  Node best = 0;
  const Beam* bestBeam = nullptr;
  for (const Node node : awake_) {
    const Optics::Lamp& lamp = optics_->lamp(node);
    const Beam* beam = lamp.reach.has(cell) ? lamp.beamTo(cell) : nullptr;
    if (beam == nullptr || !optics_->acts(*beam, hot_)) continue;
    if (bestBeam != nullptr && !beam->isPlain()) continue;
    best = node;
    bestBeam = beam;
    if (beam->isPlain()) break;
  }
  if (bestBeam != nullptr) {
    note(cell, best, bestBeam);
    return true;
  }
  const auto metal =
      std::ranges::find_if(warmMetal_, [&](int body) { return optics_->unlocks(body).has(cell); });
  if (metal != warmMetal_.end()) note(cell, *metal, nullptr);
  return metal != warmMetal_.end();
}

void Waking::run(std::span<const Node> nodes, int goal) {
  const Board& board = optics_->board();
  hot_ = {};
  warmMetal_.clear();
  awake_.assign(1, relayAt(board.source()));
  asleep_.assign(nodes.begin(), nodes.end());
  std::ranges::sort(asleep_);
  order_ = 0;
  stages_.clear();
  woken_ = awake_;
  for (round_ = 0;; ++round_) {
    heatBodies(awake_.size() - woken_.size());
    if (goal >= 0 && heat(goal)) return;
    if (!hot_.has(board.core())) heat(board.core());
    woken_.clear();
    std::erase_if(asleep_, [&](Node node) {
      if (heat(cellOf(node))) woken_.push_back(node);
      return hot_.has(cellOf(node));
    });
    if (woken_.empty()) return;
    append(awake_, woken_);
  }
}

void Waking::follow(std::span<const Node> chain, int goal) {
  if (stages_.empty()) {
    run({});
    hot_.remove(optics_->board().core());
    stages_.push_back({hot_, warmMetal_.size(), order_});
  }
  const auto kept = std::ranges::mismatch(chain, std::span(awake_).subspan(1)).in1 - chain.begin();
  stages_.resize(kept + 1);
  awake_.resize(kept + 1);
  hot_ = stages_.back().hot;
  warmMetal_.resize(stages_.back().warmMetal);
  order_ = stages_.back().order;
  for (const Node node : chain.subspan(kept)) {
    heat(cellOf(node));
    awake_.push_back(node);
    heatBodies(awake_.size() - 1);
    stages_.push_back({hot_, warmMetal_.size(), order_});
  }
  heat(goal);
}

std::vector<int> Waking::contributors() const {
  const Board& board = optics_->board();
  std::vector<int> cells{board.core()};
  for (std::size_t next = 0; next < cells.size(); ++next) {
    const int cell = cells[next];
    if (before(cell) != board.source()) addOnce(cells, before(cell));
    forEachOpening(cell, [&](int opened) { addOnce(cells, opened); });
  }
  std::ranges::sort(cells, {}, [&](int cell) { return causes_[cell].order; });
  return cells;
}

}  // namespace parsmith::heat
