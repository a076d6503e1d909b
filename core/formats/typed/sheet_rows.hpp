#pragma once

#include <optional>

#include "core/formats/typed/lines.hpp"

// Tells which lines are the rows of a spreadsheet.
namespace parsmith::typed {

// Nothing unless each field is one cell.
std::optional<Cells> sheetCells(const Line& line, char separator);
// A line that would be a row like its neighbour, but for a slip in a cell, is one.
void adoptSpoiltRows(Lines& lines);

}  // namespace parsmith::typed
