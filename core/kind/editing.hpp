#pragma once

#include <string>
#include <vector>

#include "core/kind/kind.hpp"

// What every edit to a level goes through, by hand or not.
namespace parsmith {

// A level after an edit to its board: every layer one size, and the kind's fields in step.
Level settled(const Kind& kind, Level level);
// And with all that follows from how it differs from `before`.
Level settled(const Kind& kind, const Level& before, Level level);

// Returns why the cell was left as it is, or empty.
std::string paintCell(const Kind& kind, Level& level, const LayerSpec& layer, Point cell, Symbol symbol);

// The cells, items and places that only one of two levels of a size has.
std::vector<Box> differences(const Schema& schema, const Level& before, const Level& after);

// Where the actions lead from the start of a valid level, or null if one is not legal.
PositionPtr playAll(const Kind& kind, const Level& level, const Names& actions);

}  // namespace parsmith
