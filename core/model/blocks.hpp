#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/level.hpp"
#include "core/model/schema.hpp"

// Edits to a level's block layer that keep what names a block (links, goals, `require`) in step.
// In a kind without such a layer there are no blocks to find, and none fit.
namespace parsmith {

// The label at the cell, or kEmpty.
Symbol blockAt(const Schema& schema, const Level& level, Point cell);
std::vector<Point> cellsOfBlock(const Schema& schema, const Level& level, Symbol label);
// The labels of the blocks that reach into the area.
std::u32string blocksIn(const Schema& schema, const Level& level, Area area);
std::optional<Symbol> unusedLabel(const Schema& schema, const Level& level);

// Whether the cells are on the board and clear of solid tiles and of all blocks but `ignored`.
bool blockFits(const Schema& schema, const Level& level, const std::vector<Point>& cells,
               Symbol ignored = kEmpty);
// Gives the block exactly these cells.
void putBlock(const Schema& schema, Level& level, Symbol label, const std::vector<Point>& cells);
// Changes nothing, and says so, if the block does not fit there.
bool moveBlock(const Schema& schema, Level& level, Symbol label, Point by);
void removeBlock(const Schema& schema, Level& level, Symbol label);
void swapLabels(const Schema& schema, Level& level, Symbol a, Symbol b);

// The groups of a Links field, with those that share a block merged.
std::vector<std::u32string> linkedGroups(const Level& level, std::string_view key);
void linkBlocks(Level& level, std::string_view key, std::u32string_view labels);
void unlinkBlock(Level& level, std::string_view key, Symbol label);

// The cells that a Place field marks.
std::optional<Area> placeArea(const Schema& schema, const Level& level, const FieldSpec& field);
// Puts a Place field as near to `corner` as the board allows.
void movePlace(const Schema& schema, Level& level, const FieldSpec& field, Point corner);

}  // namespace parsmith
