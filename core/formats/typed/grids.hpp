#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/formats/typed/draft.hpp"
#include "core/formats/typed/lines.hpp"

// Boards that are typed a row to a line.
namespace parsmith::typed {

// Lines that make up one grid.
struct Block {
  std::vector<const Line*> lines;
  // The index of the line after them.
  std::size_t end = 0;
  // The edge of a frame over them, if there is one.
  const Line* top = nullptr;

  Rows rows() const;
};

// The rows from `start` on that only a frame parts.
Block runAt(const Lines& lines, std::size_t start);
// And those beyond blank lines and comments, if they make one board together.
Block blockAt(const Lines& lines, std::size_t start, const Guesser& guesser);

// The block as it stands, less any numbers along its edges.
Draft plainDraft(const Block& block, const Guesser& guesser);
// The sound boards that it is if its first line is a title, its spaces are cells, or it is several that
// touch. Empty unless that is a better reading than `whole`.
std::vector<Draft> otherReadings(const Block& block, const Draft& whole, const Guesser& guesser);

// With those beyond blank lines and comments, until there are enough for a board.
Block sheetAt(const Lines& lines, std::size_t start);
// One board, whose last rows and columns may have been left off for being blank.
Draft draftOfBlankEnded(const Rows& rows, const Guesser& guesser);
// The boards in the rows of a spreadsheet.
std::vector<Draft> sheetDrafts(const Rows& rows, const Guesser& guesser);

Draft draftOf(Rows rows, const Guesser& guesser);
// Empty unless the rows are several boards of one size, stacked or side by side.
std::vector<Draft> touchingBoards(const Rows& rows, const Guesser& guesser);
// Less a row of column names, and the numbers that start the other rows. Nothing if there are neither.
std::optional<Rows> withoutCoordinates(Rows rows);
// They may be cells after all, if the board is sound with them. If they are not, `cut` gets a note.
bool takesCoordinatesOff(const Draft& whole, Draft& cut);

}  // namespace parsmith::typed
