#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/level.hpp"
#include "core/model/schema.hpp"

// Where blocks must end up. A block that is the footprint of a Place field has its goal there, and any other
// in the schema's Goals field, as {"piece": "B", "x": 1, "y": 0}. A goal is the top left of the block's box.
namespace parsmith {

inline constexpr const char* kGoalPiece = "piece";

struct BlockGoal {
  Symbol label = kEmpty;
  Point corner;

  // Nothing, unless the record is written as it should be.
  static std::optional<BlockGoal> of(const Record& record);
};

FieldSpec goalsField(std::string key, int largestSide);
// Those of the Goals field only.
std::vector<BlockGoal> goalsOf(const Schema& schema, const Level& level);
// The cells that the block covers when it is there.
std::vector<Point> cellsAtGoal(const Schema& schema, const Level& level, BlockGoal goal);
// Puts it as near to there as the board allows. A schema with no place for it gets none.
void setGoal(const Schema& schema, Level& level, BlockGoal goal);
// A Place field stays.
void dropGoal(const Schema& schema, Level& level, Symbol label);
// For two blocks that have swapped labels, so that each keeps its goal.
void swapGoals(const Schema& schema, Level& level, Symbol a, Symbol b);

}  // namespace parsmith
