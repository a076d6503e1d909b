#include "core/formats/forms/forms.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/formats/typed/reader.hpp"

namespace parsmith::forms {
namespace {

bool makesSense(const TypedBoards& found) {
  return (found.summary && found.summary->doubt && found.candidates.empty()) ||
         std::ranges::any_of(found.boards, [](const BoardLine& board) { return !anyError(faultsOf(board)); });
}

TypedBoards boardsOf(const std::vector<PieceTable>& tables, const typed::Guesser& guesser) {
  const auto readAll = [&](bool asGrids) {
    TypedBoards found;
    for (const PieceTable& table : tables)
      (asGrids && table.couldBeGrid ? addWordGrid : addBoardOf)(table, guesser, found);
    return found;
  };
  if (!tables.front().couldBeGrid || guesser.as.form == kPiecesForm) return readAll(false);
  TypedBoards grids = readAll(true);
  if (makesSense(grids) || !guesser.as.form.empty()) return grids;
  TypedBoards lists = readAll(false);
  return makesSense(lists) ? lists : grids;
}

// The typed reader knows this form, whose columns and hero are fixed. It ends in a full stop, or starts in
// the classic hero's row.
bool isJamsList(const PieceTable& table, std::string_view text) {
  const Names& first = table.rows.front().fields;
  return !table.sizes.empty() && first.size() == 4 && liesAcross(first[2]) &&
         (first[1] == "2" || text.find("\n.") != std::string_view::npos);
}

// Parsmith's own levels list dots and blocks a line each, and may stand among other text.
std::vector<PieceTable> tablesOnLines(std::string_view text, const Catalog& kinds) {
  const bool own =
      text.find("\"kind\"") != std::string_view::npos || text.find("\"format\"") != std::string_view::npos;
  return own ? std::vector<PieceTable>() : tablesInText(text, kinds);
}

TypedBoards notOfForm(const char* wanted) {
  return {.errors = {{std::string("This text cannot be read as ") + wanted + "."}}};
}

// The typed reader makes sense of the most, so it comes after the sure ones.
TypedBoards firstThatMakesSense(std::string_view text, const std::vector<PieceTable>& tables, bool json,
                                const typed::Guesser& guesser) {
  const auto listed = tables.empty() ? std::nullopt : std::optional(boardsOf(tables, guesser));
  const bool named = listed && !json && tables.front().namesPieces() && !isJamsList(tables.front(), text);
  if (listed && named && makesSense(*listed)) return *listed;
  const auto words = readWordGrids(text, guesser);
  if (words && makesSense(*words)) return *words;
  TypedBoards typed = readTypedBoards(text, guesser);
  if (makesSense(typed)) return typed;
  if (listed && (named || makesSense(*listed))) return *listed;
  return words && typed.boards.empty() ? *words : typed;
}

}  // namespace

bool holdsBoards(std::string_view json, const Catalog& kinds) {
  return !tablesInJson(json, kinds).empty() ||
         std::ranges::any_of(tablesOnLines(json, kinds),
                             [](const PieceTable& table) { return table.rows.size() > 2; });
}

TypedBoards readBoards(std::string_view text, const typed::Guesser& guesser) {
  const std::string& form = guesser.as.form;
  std::vector<PieceTable> tables = tablesInJson(text, *guesser.kinds);
  // The typed reader takes a bare list of rows as it takes any rows in brackets.
  const bool json = !tables.empty();
  if (json && (!tables.front().couldBeGrid || contains(text, '{') || !form.empty()))
    return boardsOf(tables, guesser);
  if (form == kWordsForm)
    return readWordGrids(text, guesser)
        .value_or(notOfForm("three or more rows with the same number of words"));
  if (form != kGridForm && !json) tables = tablesOnLines(text, *guesser.kinds);
  if (form == kPiecesForm && tables.empty()) return notOfForm("a list with a piece on each line");
  const bool told = form == kPiecesForm || !guesser.as.columns.empty() || !guesser.as.countFrom.empty();
  if (!tables.empty() && (told || tables.front().hasKnownHeadings())) return boardsOf(tables, guesser);
  if (auto marked = readMarkedGrids(text, guesser)) return std::move(*marked);
  if (form == kGridForm) return readTypedBoards(text, guesser);
  return firstThatMakesSense(text, tables, json, guesser);
}

}  // namespace parsmith::forms
