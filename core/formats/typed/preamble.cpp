#include "core/formats/typed/preamble.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/csv.hpp"
#include "core/formats/typed/lines.hpp"

namespace parsmith::typed {

void Preamble::noteProse(std::string_view text) {
  if (text.starts_with('#')) return noteComment(text);
  const bool sentence =
      wordsOf(text).size() > 4 || trimmed(text).find_last_of(".:!?") + 1 == trimmed(text).size();
  const bool better = headed_ ? !sentence : parted_ || (wordy_ && !sentence);
  if (!title_.empty() && !better) return;
  wordy_ = sentence;
  title_ = csvValue(titleIn(text));
  parted_ = headed_ = false;
}

// One # may start any remark, but two make a heading.
void Preamble::noteComment(std::string_view text) {
  if (titleIn(text).empty()) return;
  comment_ = titleIn(text);
  if (!trimmed(text).starts_with("##")) return;
  title_ = comment_;
  headed_ = true;
}

void Preamble::noteBlank() {
  parted_ = true;
  comment_.clear();
}

void Preamble::forgetTitles() {
  title_.clear();
  comment_.clear();
}

BoardLine Preamble::finish(Draft draft) && {
  const Point origin = draft.guess.reading.origin;
  draft.guess.reading.level.name = title_.empty() ? comment_ : title_;
  append(settings, draft.settings);
  BoardLine board = boardOf(std::move(draft.guess.reading), draft.place, settings);
  board.states = draft.states;
  const bool statesPar = draft.parSlot && draft.parSlot->length > 0;
  board.parSlot = statesPar || !parSlot ? draft.parSlot : parSlot;
  append(board.remarks, remarks);
  append(board.remarks, draft.remarks);
  for (const Cells& row : draft.rows) {
    // Two different bytes would read as one symbol.
    if (const auto cell = std::ranges::find(row, U'\uFFFD', &Cell::symbol); cell != row.end())
      board.remarks.push_back(
          {"bad-notation", Severity::Error,
           cell->place.prefix() + "This cell is not UTF-8 text. Save the file again as UTF-8."});
    if (const auto cell = std::ranges::find(row, true, &Cell::overfull); cell != row.end())
      board.remarks.push_back({"bad-notation", Severity::Error,
                               cell->place.prefix() + "This cell holds more than one character."});
  }
  for (int y = origin.y; y < sizeOf(draft.rows); ++y) {
    auto& places = board.places.emplace_back();
    for (int x = origin.x; x < sizeOf(draft.rows[y]); ++x) places.push_back(draft.rows[y][x].place);
  }
  return board;
}

}  // namespace parsmith::typed
