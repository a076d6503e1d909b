// What clicks do to the picture of a rule. Each keeps it a rule that the game can have.
#pragma once

#include <optional>
#include <string>

#include "core/kind/game_design.hpp"

namespace parsmith::editor {

struct CellPlace {
  bool after = false;
  int row = 0;
  int cell = 0;

  friend bool operator==(CellPlace, CellPlace) = default;
};

// A rule that changes no cell has the same on both sides.
const PictureCell& cellAt(const RulePicture& rule, CellPlace place);

bool doesNothing(const RulePicture& rule);

// A change to a cell before the arrow is made after it too, as far as the two were alike. So a rule does
// nothing until its second half is edited.
//
// Puts the object in, in place of any that it would block, or takes it out.
RulePicture withThingToggled(RulePicture rule, const GameDesign& design, CellPlace place,
                             const std::string& name);
RulePicture withModifier(RulePicture rule, const GameDesign& design, CellPlace place, const std::string& name,
                         Modifier modifier);
// Nothing if the cell is at an end of its row, or next to another gap.
std::optional<RulePicture> withGapToggled(RulePicture rule, CellPlace place);

// At the end of the row. A row that loses its last cell goes, unless it is the only one.
RulePicture withCellAdded(RulePicture rule, int row);
RulePicture withCellRemoved(RulePicture rule, CellPlace place);
RulePicture withRowAdded(RulePicture rule);
// A late rule can say nothing of movement, so that is dropped.
RulePicture withLate(RulePicture rule, bool late);

}  // namespace parsmith::editor
