#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/formats/typed/found_boards.hpp"

// A board as a list of its pieces.
namespace parsmith::forms {

inline constexpr std::size_t kMostPieces = 200;
inline constexpr std::size_t kMostColumns = 40;

// In JSON, the key that a piece stands under is a column too, since it may say "walls" or "trucks".
inline constexpr const char* kListHeading = "list";

using NamedFields = std::vector<std::pair<std::string, std::string>>;

// The list as it was written, before it is known what its columns mean.
struct PieceTable {
  struct Row {
    Names fields;
    TextPlace place;
  };

  // None, or one for each column.
  Names headings;
  std::vector<Row> rows;
  TextPlace place;
  // What is said of the whole board. Two numbers with no names give a size in either order.
  std::vector<Point> sizes;
  std::vector<int> exit;
  std::optional<Point> goal;
  typed::Preamble preamble;
  // Why it could not be read to its end.
  std::optional<Error> fault;
  // JSON's rows with no names may be those of a grid instead.
  bool couldBeGrid = false;

  // It adds a column for each new name.
  void addRow(const NamedFields& fields, TextPlace at);
  // A table that has rows of both sorts gets a fault.
  void addUnnamedRow(Names fields, TextPlace at);
  Names column(std::size_t index) const;
  // They say where each piece is, and what shape.
  bool hasKnownHeadings() const;
  // It has those, or a column of directions, so it can be nothing but a list of pieces.
  bool namesPieces() const;
};

// Each is empty unless all of the text is such lists.
std::vector<PieceTable> tablesInText(std::string_view text, const Catalog& kinds);
std::vector<PieceTable> tablesInJson(std::string_view text, const Catalog& kinds);

// In lower-case letters and digits alone.
std::string plainHeading(std::string_view heading);
std::optional<Column> columnHeaded(std::string_view heading);
// Whether they say where a piece is, and what shape.
bool describesPiece(const Names& headings);
// Whether it lies across, for "H", "vertical" and the like.
std::optional<bool> liesAcross(std::string_view direction);
std::optional<bool> yesOrNo(std::string_view word);

// Each meaning of its columns that fits their headings and values.
std::vector<std::vector<Column>> plausibleColumns(const PieceTable& table);

void addBoardOf(const PieceTable& table, typed::Guesser guesser, TypedBoards& found);

}  // namespace parsmith::forms
