#pragma once

#include <optional>
#include <string_view>

#include "core/formats/forms/piece_table.hpp"

// Boards as people's own programs keep them. Unlike typed text, each form is strict: it takes the whole text
// or none of it.
namespace parsmith::forms {

// Tries each form, and the typed reader.
TypedBoards readBoards(std::string_view text, const typed::Guesser& guesser);
// Whether JSON that is no level of Parsmith's holds grids or lists of pieces.
bool holdsBoards(std::string_view json, const Catalog& kinds);

// A grid under its size and its count of cars, or with a letter outside it for the exit, or both.
std::optional<TypedBoards> readMarkedGrids(std::string_view text, const typed::Guesser& guesser);
// A grid with a word for each cell.
std::optional<TypedBoards> readWordGrids(std::string_view text, typed::Guesser guesser);
// The same, from rows that JSON has already split.
void addWordGrid(const PieceTable& table, typed::Guesser guesser, TypedBoards& found);

}  // namespace parsmith::forms
