#include <algorithm>
#include <map>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/forms/piece_table.hpp"

namespace parsmith::forms {
namespace {

using Columns = std::vector<Column>;

// A pair of numbers under one name is split into "position 1" and "position 2", in an order not yet known.
bool isHalfOfPlace(const std::string& heading, const Names& names) {
  const std::string plain = plainHeading(heading);
  return contains(heading, ' ') && (plain.ends_with('1') || plain.ends_with('2')) &&
         contains(names, plain.substr(0, plain.size() - 1));
}

const Names kPlaces{"position", "pos", "coordinates", "coords", "coord", "location",
                    "start",    "at",  "topleft",     "origin", "from",  "cell"};
const Names kEnds{"end", "to"};

template <class Test>
bool allFilled(const Names& values, const Test& test) {
  return !std::ranges::all_of(values, &std::string::empty) &&
         std::ranges::all_of(values, [&](const std::string& value) { return value.empty() || test(value); });
}

bool areDirections(const Names& values) {
  return allFilled(values, [](const std::string& value) { return liesAcross(value).has_value(); });
}

bool areYesOrNo(const Names& values) {
  return allFilled(values, [](const std::string& value) { return yesOrNo(value).has_value(); });
}

bool areNumbers(const Names& values) {
  return allFilled(values, [](const std::string& value) { return numberIn<short>(value).has_value(); });
}

bool areDistinct(const Names& values) {
  return std::set(values.begin(), values.end()).size() == values.size();
}

// Under a heading such as "span" or "lenght".
bool couldBeLengths(const PieceTable& table, const Names& values) {
  const auto givesShape = [](const std::string& heading) {
    const auto column = columnHeaded(heading);
    return column == Column::Length || column == Column::Width || column == Column::EndX ||
           isHalfOfPlace(heading, kEnds);
  };
  return std::ranges::none_of(table.headings, givesShape) && allFilled(values, [](const std::string& value) {
           return value == "2" || value == "3" || value == "4";
         });
}

Columns meaningsByValues(const Names& values, bool first) {
  using enum Column;
  Columns all;
  if (areNumbers(values)) all = {X, Y, Length, Width, Height, EndX, EndY};
  if (areYesOrNo(values)) append(all, {Horizontal, Vertical});
  if (areDistinct(values) && (all.empty() || first)) all.push_back(Id);
  if (!areNumbers(values) && !areYesOrNo(values)) all.push_back(Ignore);
  return all;
}

Columns meaningsOfColumn(const PieceTable& table, std::size_t index, bool known) {
  using enum Column;
  const Names values = table.column(index);
  const std::string heading = table.headings.empty() ? "" : table.headings[index];
  const auto named = columnHeaded(heading);
  if (named == Direction && !areDirections(values) && areYesOrNo(values)) return {Horizontal, Vertical};
  if (named == Id) return {areDistinct(values) ? Id : Ignore, Ignore};
  if (named == Hero || named == Fixed) return {areYesOrNo(values) ? *named : Ignore};
  if (named) return {*named};
  if (isHalfOfPlace(heading, kPlaces)) return {X, Y};
  if (isHalfOfPlace(heading, kEnds)) return {EndX, EndY};
  if (areDirections(values)) return known ? Columns{Direction, Ignore} : Columns{Direction};
  if (known) return couldBeLengths(table, values) ? Columns{Length, Ignore} : Columns{Ignore};
  return meaningsByValues(values, index == 0);
}

// Whether they give one shape for each piece. Unnamed numbers that belong together must stand together.
bool isComplete(const Columns& columns, bool named) {
  using enum Column;
  const auto at = [&](Column column) { return std::ranges::find(columns, column) - columns.begin(); };
  const auto has = [&](Column column) { return contains(columns, column); };
  const auto isPair = [&](Column a, Column b) {
    return has(a) && has(b) && (named || std::abs(at(a) - at(b)) == 1);
  };
  const int directions = std::ranges::count_if(Columns{Direction, Horizontal, Vertical}, has);
  const bool ends =
      isPair(EndX, EndY) && (at(X) < at(Y)) == (at(EndX) < at(EndY)) && (named || at(X) < at(EndX));
  if (!isPair(X, Y)) return false;
  if (named) return directions > 0 || isPair(Width, Height) || ends;
  const int others = std::ranges::count_if(Columns{Width, Height, EndX, EndY}, has);
  if (directions == 1 && others == 0) return true;
  return directions <= (has(Direction) ? 1 : 0) && !has(Length) && others == 2 &&
         (isPair(Width, Height) || ends);
}

void addChoices(const std::vector<Columns>& meanings, bool named, Columns& chosen,
                std::vector<Columns>& all) {
  if (chosen.size() == meanings.size()) {
    if (isComplete(chosen, named)) all.push_back(chosen);
    return;
  }
  const Columns& own = meanings[chosen.size()];
  for (const Column column : own) {
    if (column != Column::Ignore && contains(chosen, column)) continue;
    chosen.push_back(column);
    addChoices(meanings, named, chosen, all);
    chosen.pop_back();
    // A column is ignored only if it can be nothing else.
    if (own.back() == Column::Ignore) break;
  }
}

Error mixedRowsAt(TextPlace place) {
  return {.message = "This piece is not written like those above it.",
          .line = place.line,
          .column = place.column};
}

}  // namespace

std::string plainHeading(std::string_view heading) {
  std::string plain = lowerCase(heading);
  std::erase_if(plain, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
  return plain;
}

std::optional<Column> columnHeaded(std::string_view heading) {
  using enum Column;
  static const std::map<Column, Names> kHeadings{
      {Id, {"id", "car", "name", "letter", "label", "vehicle", "piece", "block", "symbol", "char", "key"}},
      {X, {"x", "col", "column", "c", "left", "x1", "x0", "col1"}},
      {Y, {"y", "row", "r", "top", "y1", "y0", "row1"}},
      {Length, {"length", "len", "l", "size"}},
      {Direction, {"direction", "dir", "orientation", "orient", "ori", "axis", "alignment"}},
      {Horizontal, {"horizontal", "horiz", "horz", "hor"}},
      {Vertical, {"vertical", "vert", "ver"}},
      {Width, {"width", "w"}},
      {Height, {"height", "h"}},
      {EndX, {"endx", "endcol", "endcolumn", "xend", "colend", "x2", "col2"}},
      {EndY, {"endy", "endrow", "yend", "rowend", "y2", "row2"}},
      {Hero,
       {"hero", "red", "main", "target", "primary", "player", "goal", "redcar", "maincar", "targetcar"}},
      {Fixed, {"fixed", "wall", "obstacle", "static", "immovable"}},
      {Level, {"level", "puzzle", "levelid", "puzzleid", "card", "stage", "board", "game"}}};
  const std::string plain = plainHeading(heading);
  for (const std::string_view start : {"", "is", "start", "position", "pos", "grid", "car", "vehicle",
                                       "location", "coordinates", "topleft"}) {
    for (const auto& [column, names] : kHeadings) {
      if (plain.starts_with(start) && contains(names, plain.substr(start.size()))) return column;
    }
  }
  return std::nullopt;
}

bool describesPiece(const Names& headings) {
  using enum Column;
  Columns columns;
  for (const std::string& heading : headings) {
    columns.push_back(columnHeaded(heading).value_or(isHalfOfPlace(heading, kEnds) ? EndX : Ignore));
    if (isHalfOfPlace(heading, kPlaces)) append(columns, {X, Y});
  }
  const auto has = [&](Column column) { return contains(columns, column); };
  return has(X) && has(Y) &&
         std::ranges::any_of(Columns{Direction, Horizontal, Vertical, Length, Width, EndX}, has);
}

std::optional<bool> liesAcross(std::string_view direction) {
  static const Names kAcross{"h", "hor",   "horz", "horiz", "horizontal", "across", "x",
                             "r", "right", "e",    "east",  "-",          "lr",     "ew"};
  static const Names kDown{"v", "ver", "vert", "vertical", "y", "d", "down", "s", "south", "|", "ud", "ns"};
  // It may be written as in a program: Direction.HORIZONTAL.
  const std::string word = lowerCase(direction.substr(direction.rfind('.') + 1));
  if (contains(kAcross, word)) return true;
  return contains(kDown, word) ? std::optional(false) : std::nullopt;
}

std::optional<bool> yesOrNo(std::string_view word) {
  if (contains(Names{"true", "yes", "1"}, lowerCase(word))) return true;
  return contains(Names{"false", "no", "0"}, lowerCase(word)) ? std::optional(false) : std::nullopt;
}

void PieceTable::addUnnamedRow(Names fields, TextPlace at) {
  if (!headings.empty() && !fault) fault = mixedRowsAt(at);
  rows.push_back({std::move(fields), at});
}

void PieceTable::addRow(const NamedFields& fields, TextPlace at) {
  if (headings.empty() && !rows.empty() && !fault) fault = mixedRowsAt(at);
  Row& row = rows.emplace_back(Names(), at);
  for (const auto& [name, value] : fields) {
    if (headings.size() < kMostColumns) addOnce(headings, name);
    const std::size_t index = std::ranges::find(headings, name) - headings.begin();
    row.fields.resize(headings.size());
    if (index < headings.size()) row.fields[index] = value;
  }
}

Names PieceTable::column(std::size_t index) const {
  Names values;
  for (const Row& row : rows) values.push_back(index < row.fields.size() ? row.fields[index] : "");
  return values;
}

bool PieceTable::hasKnownHeadings() const { return describesPiece(headings); }

bool PieceTable::namesPieces() const {
  bool named = hasKnownHeadings();
  for (std::size_t i = 0; i < rows.front().fields.size(); ++i) named = named || areDirections(column(i));
  return named;
}

std::vector<Columns> plausibleColumns(const PieceTable& table) {
  // Past this, the choices are too many to try, and no list needs them.
  constexpr int kMostUnknown = 6;
  const bool named = table.hasKnownHeadings();
  std::vector<Columns> meanings;
  for (std::size_t i = 0; i < std::max(table.headings.size(), table.rows.front().fields.size()); ++i)
    meanings.push_back(meaningsOfColumn(table, i, named));
  std::vector<Columns> all;
  Columns chosen;
  if (std::ranges::count_if(meanings, [](const Columns& own) { return own.size() > 3; }) <= kMostUnknown)
    addChoices(meanings, named, chosen, all);
  return all;
}

}  // namespace parsmith::forms
