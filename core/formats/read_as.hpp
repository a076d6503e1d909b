#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/board_lines.hpp"
#include "core/kind/catalog.hpp"

namespace parsmith {

// How to read a text's boards. Each part is as a person would type it, or empty to leave it to the reader.
struct ReadAs {
  std::string form;
  std::string kind;
  std::string empty;
  std::string wall;
  std::string hero;
  std::string exit;
  std::string size;
  std::string skip;
  std::string columns;
  std::string countFrom;

  // With each part that `more` has in place of its own.
  ReadAs with(const ReadAs& more) const;
  // "--hero P --exit left"
  std::string flags() const;

  friend bool operator==(const ReadAs&, const ReadAs&) = default;
};

struct ReadingPart {
  // In a file, and after "--" on the command line.
  const char* key;
  std::string ReadAs::* value;
  const char* label;
  const char* typeName;
  const char* help;
};

inline constexpr std::array<ReadingPart, 10> kReadingParts{{
    {"form", &ReadAs::form, "Form", "FORM", "grid, words (a word for each cell) or pieces (a list of them)"},
    {"kind", &ReadAs::kind, "Kind", "KIND", "The kind of typed boards (default: guessed, where it is clear)"},
    {"empty", &ReadAs::empty, "Empty cell", "SYMBOL", "The character, number or word for an empty cell"},
    {"wall", &ReadAs::wall, "Wall", "SYMBOL", "The one for a wall, or none"},
    {"hero", &ReadAs::hero, "Hero", "SYMBOL",
     "The one for the hero, or row:3 for the car that lies in row 3"},
    {"exit", &ReadAs::exit, "Exit", "SIDE", "right, left, up or down"},
    {"board-size", &ReadAs::size, "Size", "WxH", "Of a sheet's board or a list's, such as 6x6"},
    {"skip", &ReadAs::skip, "Skip", "X,Y", "The blank columns and rows of a sheet before its board starts"},
    {"columns", &ReadAs::columns, "Columns", "LIST", "Of a list of pieces, such as id,x,y,direction,length"},
    {"count-from", &ReadAs::countFrom, "Count from", "0|1", "The number of a list's first row and column"},
}};

inline constexpr const char* kGridForm = "grid";
inline constexpr const char* kWordsForm = "words";
inline constexpr const char* kPiecesForm = "pieces";
inline constexpr const char* kNoWall = "none";
inline constexpr std::string_view kInRow = "row:";

// The rest of a message that has this is for the command line.
inline constexpr const char* kColumnsAdvice = " Say what the columns are with --columns";

// What a column of a list of pieces can hold.
enum class Column : std::uint8_t {
  Ignore,
  Id,
  X,
  Y,
  Length,
  Direction,
  // Yes or no.
  Horizontal,
  Vertical,
  Width,
  Height,
  // Of its last cell.
  EndX,
  EndY,
  Hero,
  Fixed,
  Level,
};
// In the same order.
inline constexpr std::array<std::string_view, 15> kColumnNames{
    "ignore", "id",     "x",     "y",     "length", "direction", "horizontal", "vertical",
    "width",  "height", "end-x", "end-y", "hero",   "fixed",     "level"};

std::optional<std::vector<Column>> columnsIn(std::string_view list);
std::string textOf(const std::vector<Column>& columns);
// "6x7" or "1,0".
std::optional<Point> pairIn(std::string_view text);
std::string sizeText(Point size);

// The error names the part.
Result<void> checkReadAs(const ReadAs& as, const Catalog& kinds);
Result<ReadAs> parseReadAs(std::string_view json, const Catalog& kinds);
std::string writeReadAs(const ReadAs& as);

// Readings that give different boards. Until one is chosen, there is no board.
struct Doubt {
  struct Answer {
    ReadAs says;
    Level level;
  };

  // "It is not clear …"
  std::string about;
  std::vector<Answer> answers;

  // With how to settle it.
  std::string message() const;
};

// How one board was read, or how far that got.
struct ReadingSummary {
  // With every part that applies to the board.
  ReadAs taken;
  std::optional<Doubt> doubt;
  // Its place among the source's boards, unless it could not be read.
  std::optional<std::size_t> board;
  int firstLine = 0;
  int lastLine = 0;
  // As typed, one of each.
  Names symbols;
  // Of a list of pieces: each column's heading or, without one, its first value.
  Names headings;
  // The same for texts that one program could have written.
  std::string shape;
};

}  // namespace parsmith
