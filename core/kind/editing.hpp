#pragma once

#include <string>
#include <vector>

#include "core/kind/position.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"

// What every edit to a level goes through, by hand or not.
namespace parsmith {

// A level after an edit to its board: every layer one size, and the kind's fields in step.
Level settled(Level level);
// And with all that follows from how it differs from `before`.
Level settled(const Level& before, Level level);

// Returns why the cell was left as it is, or empty.
std::string paintCell(Level& level, const LayerSpec& layer, Point cell, Symbol symbol);
// The same. Where things stack, it takes off only one: the brush's, if there is a choice.
std::string eraseCell(Level& level, const LayerSpec& layer, Point cell, std::optional<Symbol> brush);

// The cells, items and places that only one of two levels of a size has.
std::vector<Box> differences(const Schema& schema, const Level& before, const Level& after);

// Where the actions lead from the start of a valid level, or null if one is not legal.
PositionPtr playAll(const Level& level, const Names& actions);

}  // namespace parsmith
