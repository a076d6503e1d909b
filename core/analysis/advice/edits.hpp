#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/model/level.hpp"
#include "core/model/scene.hpp"
#include "core/search/budget.hpp"

namespace parsmith {

// One thing that a designer could do to a level in one gesture.
struct Edit {
  enum class Nature : std::uint8_t {
    Seals,  // A wall from one obstacle or edge to another.
    Adds,
    Changes,
    Removes,
    Builds,  // One of the kind's structures.
  };
  Nature nature = Nature::Changes;
  // How much it disturbs the level. One cell is 1.
  int weight = 1;
  // Roughly where.
  Box area;
  // Returns what it did, as an order: "Move block C up". Empty if it cannot be done.
  std::function<std::string(Level&, Budget&)> apply;
};

// From the kind's schema and gestures alone, lightest first. Many will turn out to break a rule.
std::vector<Edit> editsOf(const Level& level);
// Each tile to a bare cell nearby.
std::vector<Edit> tileMovesOf(const Level& level);
// The part of `editsOf` that is about things outside the layers.
void addItemEdits(const Level& level, std::vector<Edit>& edits);

}  // namespace parsmith
