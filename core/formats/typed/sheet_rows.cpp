#include "core/formats/typed/sheet_rows.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/csv.hpp"
#include "core/formats/typed/spelling.hpp"
#include "core/formats/typed/symbols.hpp"

namespace parsmith::typed {
namespace {

std::optional<Symbol> symbolOfField(std::string_view field) {
  if (field.size() == 3 && field.front() == '\'' && field.back() == '\'') field = field.substr(1, 1);
  if (field.empty() || field == "''") return kBlankCell;
  return Symbols::ofShort(field);
}

// A column of remarks beside a board.
bool startsNotes(const Cells& before, std::string_view rest) {
  const Words words = wordsOf(rest);
  const auto isShortProse = [](std::string_view word) { return word.size() < 16 && isProse(fromUtf8(word)); };
  return before.size() >= 4 && symbolsOf(before).find_first_not_of(kBlankCell) != std::u32string::npos &&
         std::ranges::any_of(words, isShortProse) && std::ranges::none_of(words, isLongWord) &&
         !contains(rest, '/');
}

Words sheetFields(const Line& line, char separator) {
  constexpr std::size_t kAbsent = std::string_view::npos;
  std::string_view record = line.body;
  if (separator != '\t') record = trimmed(record);
  if (const std::size_t open = record.find_first_not_of("[{("), close = record.find_last_not_of("]}),");
      separator == ',' && open != kAbsent && open > 0 && close != kAbsent && close >= open)
    record = record.substr(open, close + 1 - open);
  if (separator == '|' && record.starts_with('|')) record.remove_prefix(1);
  if (separator == '|' && record.ends_with('|')) record.remove_suffix(1);
  return std::ranges::count(record, separator) < 2 ? Words() : csvFields(record, separator);
}

// "BB" or "A.", but not a title such as "No" or "12b".
bool isSpoiltCell(std::string_view field) {
  const std::u32string symbols = fromUtf8(field);
  const bool capitalised = isCapitalLetter(symbols.front()) && isSmallLetter(symbols.back());
  return symbols.size() <= 3 && !capitalised;
}

// "101", "II" or "ID,7", with the rest of the row blank.
bool isNumberedTitle(const Words& fields) {
  if (!std::all_of(fields.begin() + 2, fields.end(), [](std::string_view field) { return field.empty(); }))
    return false;
  const std::u32string symbols = fromUtf8(fields[0]) + fromUtf8(fields[1]);
  return symbols.find_first_not_of(U"IVX") == std::u32string::npos ||
         std::ranges::any_of(symbols, [](Symbol s) { return isDigit(s) || s >= 0x80; });
}

std::optional<Cells> spoiltRow(const Line& line, const Line& neighbour) {
  const Words fields = neighbour.role == Role::SheetRow ? sheetFields(line, neighbour.separator) : Words();
  if (fields.empty() || fields.size() != neighbour.cells.size()) return std::nullopt;
  Cells cells;
  bool rowLike = false;
  for (const std::string_view field : fields) {
    const auto symbol = symbolOfField(field);
    if (!symbol && !isSpoiltCell(field)) return std::nullopt;
    rowLike = rowLike || (symbol ? *symbol != kBlankCell : field.front() == field.back());
    cells.push_back({symbol ? *symbol : fromUtf8(field).front(), line.placeOf(field), !symbol});
  }
  return rowLike && !isNumberedTitle(fields) ? std::optional(cells) : std::nullopt;
}

}  // namespace

std::optional<Cells> sheetCells(const Line& line, char separator) {
  const Words fields = sheetFields(line, separator);
  if (fields.empty()) return std::nullopt;
  Cells cells;
  for (const std::string_view field : fields) {
    const auto symbol = symbolOfField(field);
    if (!symbol && startsNotes(cells, spanOf(field, fields.back()))) break;
    if (!symbol || (separator == ' ' && cells.empty() && field.size() == 2 && field.front() == '0'))
      return std::nullopt;
    if (separator != ' ' || !field.empty()) cells.push_back({*symbol, line.placeOf(field)});
  }
  return cells;
}

void adoptSpoiltRows(Lines& lines) {
  for (std::size_t at = 0; at < lines.size(); ++at) {
    Line& line = lines[at];
    for (const std::size_t beside : {at - 1, at + 1}) {
      if (beside >= lines.size() || (line.role != Role::Row && line.role != Role::Prose)) continue;
      if (auto cells = spoiltRow(line, lines[beside])) {
        line.cells = std::move(*cells);
        line.role = Role::SheetRow;
        line.separator = lines[beside].separator;
      }
    }
  }
}

}  // namespace parsmith::typed
