#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

// How much some text looks like a board of one kind, sound or broken. Below Likely, nobody should guess.
enum class Likeness : std::uint8_t { None, Faint, Likely, Certain };

// Something that the text left open, and how it was settled.
struct Assumption {
  std::string text;
  // The field that would have settled it, if any.
  std::string field;
};

// What is known of a grid beyond its cells. The kind's habits fill in the rest.
struct Marks {
  // Any cell of it.
  std::optional<Point> hero;
  // The letter that stands for a wall, or kEmpty if none does.
  std::optional<Symbol> wall;
  std::optional<Direction> exit;
  // A setting beside the grid gives a cell for the hero to reach, so no exit is needed.
  bool hasGoal = false;

  friend bool operator==(const Marks&, const Marks&) = default;
};

// On a board of the published game's size: what stands where that game has its hero.
enum class InHeroPlace : std::uint8_t { Nothing, OtherBlock, Hero };

struct Reading {
  // A broken board is kept as it was typed.
  Level level;
  Likeness likeness = Likeness::None;
  std::vector<Assumption> assumptions;
  // What is wrong that the level itself cannot show, such as two blocks on one cell.
  std::string fault;
  // In a list of pieces, the one at fault.
  int faultyPiece = 0;
  // Where the level's first cell is in the grid, which may have had a frame.
  Point origin;
  // A cell of the grid that was taken for the hero.
  std::optional<Point> hero;
  // The side that the marks or a gap in the frame gave for the way out, if the kind had a use for it.
  std::optional<Direction> exit;
  InHeroPlace inHeroPlace = InHeroPlace::Nothing;
  // It is laid out and lettered as the published game's boards are, so no other reading is plausible.
  bool classic = false;
};

// Where up, right, down and left point once a tile has been flipped or turned.
using Turning = std::array<Direction, 4>;

// How people write boards of one kind. It takes any text, however broken.
class Notation {
 public:
  virtual ~Notation() = default;

  // What people call the kind besides its id, in lower case.
  virtual Names otherNames() const { return {}; }
  // One character a cell, in either case. The rows may be uneven.
  virtual Reading readGrid(const Grid& typed) const = 0;
  virtual Reading readMarked(const Grid& typed, const Marks& /*marks*/) const { return readGrid(typed); }
  // Each way to complete the marks that a person could well have meant. With several, none may be graded.
  virtual std::vector<Marks> plausibleMarks(const Grid& /*typed*/, const Marks& known) const {
    return {known};
  }
  // A whole board in one word. Certain means that it could not be a row of some grid instead.
  virtual std::optional<Reading> readWord(std::string_view /*word*/) const { return std::nullopt; }
  // A square board as a list of pieces, one a line.
  virtual bool isPiece(const Names& /*words*/) const { return false; }
  virtual Reading readPieces(int /*side*/, const std::vector<Names>& /*pieces*/) const { return {}; }
  // A spreadsheet does not show where a board with empty edges ends. This picks a size from `filled` to
  // `room`.
  virtual Point usualSize(Point /*filled*/, Point room) const { return room; }
  // Boards beyond this are rare, so a sheet that large with a much smaller board in it is taken for a margin.
  virtual int largestCommonSide() const { return std::numeric_limits<int>::max(); }

  // What a tile of a map can stand for that no brush paints. Each value is one character of a typed grid.
  virtual std::vector<Choice> mapSymbols() const { return {}; }
  virtual Symbol turned(Symbol symbol, const Turning& turning) const;
};

// Up, right, down and left.
inline constexpr std::u32string_view kTypedArrows = U"^>v<";

Symbol lowerCased(Symbol symbol);
Symbol upperCased(Symbol symbol);
// With each cell passed through `change`. Uneven rows stay uneven.
template <class Change>
Grid withEachCell(Grid grid, const Change& change) {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < static_cast<int>(grid.rows()[y].size()); ++x)
      grid.set({x, y}, change(grid.at({x, y})));
  }
  return grid;
}
// In a grid without dots, the first of these marks that it has is how it writes an empty cell.
Grid withDots(Grid grid, std::u32string_view emptyMarks);
// With → and its like as > and its like.
Symbol plainArrow(Symbol symbol);
int countOf(const Grid& grid, std::u32string_view symbols);
int filledCount(const Grid& grid);
// The width that most rows have, and the height.
Point commonSize(const Grid& grid);

}  // namespace parsmith
