#include "core/formats/typed/piece_lists.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::typed {
namespace {

Names namesOf(const Line& line) {
  const Words words = wordsOf(line.body);
  return {words.begin(), words.end()};
}

std::size_t nextContent(const Lines& lines, std::size_t index) {
  while (index < lines.size() && lines[index].isGap()) ++index;
  return index;
}

const Notation* notationOfPiece(const Lines& lines, std::size_t index, const Catalog& kinds) {
  if (index >= lines.size()) return nullptr;
  const Names words = namesOf(lines[index]);
  const auto found = std::ranges::find_if(kinds.all(), [&](const KindPtr& kind) {
    return kind->notation() != nullptr && kind->notation()->isPiece(words);
  });
  return found == kinds.all().end() ? nullptr : (*found)->notation();
}

std::optional<int> numberAt(const Lines& lines, std::size_t index) {
  return index < lines.size() ? numberIn<int>(trimmed(lines[index].body)) : std::nullopt;
}

// Null unless the line is a board's side. Its first piece may be mistyped.
const Notation* notationUnderSide(const Lines& lines, std::size_t index, const Catalog& kinds) {
  if (!numberAt(lines, index)) return nullptr;
  const std::size_t first = nextContent(lines, index + 1);
  if (const Notation* notation = notationOfPiece(lines, first, kinds)) return notation;
  return numberAt(lines, first) ? nullptr : notationOfPiece(lines, nextContent(lines, first + 1), kinds);
}

// Up to a full stop, every line is a piece. Without one, the list ends at the first that looks like none.
std::size_t endOfPieces(const Lines& lines, std::size_t first, const Catalog& kinds) {
  constexpr int kMostPieces = 100;
  std::size_t odd = lines.size();
  std::size_t at = first;
  for (int count = 0; at < lines.size() && (count < kMostPieces || odd == lines.size()); ++count) {
    if (trimmed(lines[at].body) == ".") return at;
    const Names words = namesOf(lines[at]);
    const bool pieceLike = words.size() >= 2 && (numberIn<int>(words[0]) || words[0].size() == 1);
    if (!pieceLike && at != first) odd = std::min(odd, at);
    if (notationUnderSide(lines, at, kinds) != nullptr) break;
    at = nextContent(lines, at + 1);
  }
  return odd;
}

}  // namespace

std::optional<PieceList> pieceListAt(const Lines& lines, std::size_t start, const Catalog& kinds) {
  if (lines[start].isGap()) return std::nullopt;
  PieceList list;
  const Notation* notation = notationUnderSide(lines, start, kinds);
  if (notation == nullptr && lines[start].role != Role::Setting && lines[start].role != Role::Entry) {
    list.title = titleIn(lines[start].body);
    start = nextContent(lines, start + 1);
    notation = notationUnderSide(lines, start, kinds);
  }
  if (notation == nullptr) return std::nullopt;
  std::vector<Names> pieces;
  std::vector<int> numbers;
  const std::size_t first = nextContent(lines, start + 1);
  list.end = endOfPieces(lines, first, kinds);
  for (std::size_t at = first; at < list.end; at = nextContent(lines, at + 1)) {
    pieces.push_back(namesOf(lines[at]));
    numbers.push_back(lines[at].number);
  }
  if (list.end < lines.size() && trimmed(lines[list.end].body) == ".") ++list.end;
  const int side = numberAt(lines, start).value_or(0);
  if (side < 1 || side > kLargestReadableSide) {
    list.draft = fail({.message = fmt::format("A board's side must be from 1 to {}.", kLargestReadableSide),
                       .line = lines[start].number,
                       .column = 1});
    return list;
  }
  Draft draft{.guess = {.reading = notation->readPieces(side, pieces), .clear = true},
              .place = {lines[start].number, 1}};
  if (!draft.guess.reading.fault.empty()) draft.place.line = numbers.at(draft.guess.reading.faultyPiece);
  // The first car is the hero by habit only, so the board's cells are settled as any others are.
  if (draft.guess.isSound())
    draft.rows = rowsOf(draft.guess.reading.level.layers.begin()->second, draft.place);
  draft.marks.wall = kEmpty;
  list.draft = std::move(draft);
  return list;
}

}  // namespace parsmith::typed
