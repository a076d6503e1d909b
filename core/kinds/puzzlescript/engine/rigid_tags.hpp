#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/kinds/puzzlescript/engine/plan.hpp"

namespace parsmith::puzzlescript {

// Which rigid group set the movement of each layer of each cell, in this turn.
class RigidTags {
 public:
  explicit RigidTags(const Plan& plan) : cells_(plan.cellCount()), layers_(plan.moverOf.size()) {}

  // As in PuzzleScript: nothing happens if all the layers have a tag, and otherwise the numbers are or-ed in.
  bool tag(int cell, const Ids& layers, int number) {
    if (std::ranges::all_of(layers, [&](int layer) { return at(cell, layer) != 0; })) return false;
    for (const int layer : layers) {
      layers_[layer].resize(cells_);
      tagged_.push_back(&layers_[layer][cell]);
      *tagged_.back() |= static_cast<std::uint8_t>(number);
    }
    return true;
  }
  int at(int cell, int layer) const { return layers_[layer].empty() ? 0 : layers_[layer][cell]; }
  bool empty() const { return tagged_.empty(); }
  void clear() {
    for (std::uint8_t* tag : tagged_) *tag = 0;
    tagged_.clear();
  }

 private:
  int cells_;
  std::vector<std::vector<std::uint8_t>> layers_;
  std::vector<std::uint8_t*> tagged_;
};

}  // namespace parsmith::puzzlescript
