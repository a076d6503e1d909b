#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/typed/grids.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::typed {
namespace {

bool isFilled(const Cell& cell) { return cell.symbol != kBlankCell; }

Area filledArea(const Rows& rows, int top, int bottom) {
  std::vector<Point> cells;
  for (int y = top; y < bottom; ++y) {
    for (int x = 0; x < sizeOf(rows[y]); ++x) {
      if (isFilled(rows[y][x])) cells.push_back({x, y});
    }
  }
  return Area::around(cells);
}

// Rows that hold something, from `first` up to `last`.
struct Stretch {
  int first = 0;
  int last = 0;
};

// An empty row parts two boards only if they would be too tall as one.
std::vector<Stretch> boardsDown(const Rows& rows) {
  const Area all = filledArea(rows, 0, sizeOf(rows));
  const int tallest = all.height <= all.width + 2 ? all.height : std::max(all.width, 5);
  std::vector<Stretch> boards;
  for (int y = 0, end = 0; y < sizeOf(rows); y = std::max(end, y + 1)) {
    for (end = y; end < sizeOf(rows) && std::ranges::any_of(rows[end], isFilled);) ++end;
    if (end == y) continue;
    if (boards.empty() || end - boards.back().first > tallest) boards.push_back({y, end});
    boards.back().last = end;
  }
  return boards;
}

Rows cutOut(const Rows& rows, Area area) {
  Rows part;
  for (int y = area.y; y < area.y + area.height; ++y) {
    const Cells& whole = rows[std::min(y, sizeOf(rows) - 1)];
    Cells& row = part.emplace_back();
    for (int x = area.x; x < area.x + area.width; ++x) {
      const Cell cell = x < sizeOf(whole) && y < sizeOf(rows)
                            ? whole[x]
                            : Cell{kBlankCell, whole.empty() ? TextPlace() : whole.back().place};
      row.push_back({isFilled(cell) ? cell.symbol : kEmpty, cell.place, cell.overfull});
    }
  }
  return part;
}

// Empty cells to the right and below are taken first, since a board usually starts at the top left.
Area grownTo(Point size, Area filled, Area room) {
  return {std::min(filled.x, room.x + room.width - size.x), std::min(filled.y, room.y + room.height - size.y),
          size.x, size.y};
}

// Every place in the room where a board of this size holds all that is filled.
std::vector<Area> placesFor(Point size, Area filled, Area room) {
  const Area last = grownTo(size, filled, room);
  const Point first{std::max(room.x, filled.x + filled.width - size.x),
                    std::max(room.y, filled.y + filled.height - size.y)};
  std::vector<Area> places;
  if (first.x > last.x || first.y > last.y) return places;
  for (const Point corner : Area::between(first, last.corner()).cells())
    places.insert(places.begin(), {corner.x, corner.y, size.x, size.y});
  return places;
}

// A sheet does not show whether its blank edges are part of the board.
std::vector<Area> plausibleAreas(const Rows& rows, Area filled, Area room, Area usual, const Guesser& own) {
  const auto guessAt = [&](Area area) { return draftOf(cutOut(rows, area), own).guess; };
  if (usual == room) return {room};
  const auto placesWith = [&](const auto& test) {
    std::vector<Area> places = placesFor({usual.width, usual.height}, filled, room);
    std::erase_if(places, [&](Area area) { return !test(guessAt(area).reading); });
    return places;
  };
  std::vector<Area> classic = placesWith([](const Reading& reading) { return reading.classic; });
  if (classic.empty())
    classic = placesWith([](const Reading& reading) { return reading.inHeroPlace == InHeroPlace::Hero; });
  const bool square = room.width == room.height && usual.width == usual.height;
  const bool setIn = filled.x > room.x && filled.y > room.y;
  // Too large a sheet is no board, and a blank line after a classic board is only a blank line.
  const bool isFarFetched =
      std::max(room.width, room.height) >
      std::max(own.given->notation()->largestCommonSide(), std::max(usual.width, usual.height) + 2);
  const bool wholeFits = (!isFarFetched && guessAt(room).isSound()) ||
                         (!guessAt(usual).isSound() && std::max(room.width, room.height) <= usual.width + 2);
  if (!wholeFits && classic.empty()) {
    // It may have stray blank cells along one side only.
    const int side = std::min(room.width, room.height);
    const Area shorter{room.x, room.y, side, side};
    const bool fits = side > usual.width && shorter.contains(filled.lastCell()) && guessAt(shorter).isSound();
    return fits ? std::vector{usual, shorter} : std::vector{usual};
  }
  if (!wholeFits) return classic;
  if (!classic.empty() && (!square || setIn)) return classic;
  // The block with the usual label may not be the hero.
  if (classic.empty() && (setIn || !square))
    classic =
        placesWith([](const Reading& reading) { return reading.inHeroPlace == InHeroPlace::OtherBlock; });
  if (classic.empty() && !square) classic = {usual};
  classic.push_back(room);
  return classic;
}

// Spreadsheets and editors leave off the blank rows and columns at the end, so a board that is a little short
// of the published game's may have lost some.
std::optional<Area> withLostEdge(Area area, const Notation& notation) {
  constexpr Point kAnyRoom{kLargestReadableSide, kLargestReadableSide};
  const Point size{area.width, area.height};
  const int side = std::max(size.x, size.y);
  const Point usual = notation.usualSize(size, {side, side});
  if (usual == size || usual != notation.usualSize({1, 1}, kAnyRoom)) return std::nullopt;
  return Area{area.x, area.y, usual.x, usual.y};
}

// As the reading says, if it does.
std::optional<Area> givenArea(const ReadAs& as, Area filled, Area room) {
  const auto size = pairIn(as.size);
  if (!size) return std::nullopt;
  const Area grown = grownTo(*size, filled, room);
  const Point corner = as.skip.empty() ? Point{std::max(grown.x, room.x), std::max(grown.y, room.y)}
                                       : room.corner() + pairIn(as.skip).value_or(Point());
  return Area{corner.x, corner.y, size->x, size->y};
}

ReadAs wordsForArea(Area area, Area room) {
  return {.size = sizeText({area.width, area.height}),
          .skip = fmt::format("{},{}", area.x - room.x, area.y - room.y)};
}

Draft sheetDraft(const Rows& rows, Area filled, Area room, const Guesser& guesser) {
  const auto given = givenArea(guesser.as, filled, room);
  // Each kind sees the board at the size that it would expect.
  const auto areaFor = [&](const Kind& kind) {
    const Point usual = kind.notation()->usualSize({filled.width, filled.height}, {room.width, room.height});
    return given.value_or(grownTo(usual, filled, room));
  };
  Draft draft{.place = rows[filled.y].front().place, .rows = cutOut(rows, filled)};
  draft.guess = guesser.best([&](const Kind& kind) {
    const Draft seen = draftOf(cutOut(rows, areaFor(kind)), guesser.only(kind.shared_from_this()));
    return seen.guess.clear ? std::optional(seen.guess.reading) : std::nullopt;
  });
  if (!draft.guess.clear) return draft;
  const Guesser own = guesser.only(draft.guess.reading.level.kind);
  const Area usual = areaFor(*own.given);
  std::vector<Area> areas = given ? std::vector{usual} : plausibleAreas(rows, filled, room, usual, own);
  if (!given && areas.size() == 1 && draft.guess.isSound()) {
    if (const auto larger = withLostEdge(areas.front(), *own.given->notation())) areas.push_back(*larger);
  }
  const Area area = areas.front();
  draft.rows = cutOut(rows, area);
  draft.place = draft.rows.front().front().place;
  if (area != usual) draft.guess.reading = own.ofGrid(gridOf(draft.rows)).reading;
  if (areas.size() > 1) {
    Doubt& doubt = draft.summary.doubt.emplace("whether the blank cells at its edge are part of the board");
    for (const Area other : areas)
      doubt.answers.push_back(
          {wordsForArea(other, room), own.ofGrid(gridOf(cutOut(rows, other))).reading.level});
    return draft;
  }
  draft.summary.taken = wordsForArea(area, room);
  if (!area.contains(filled.corner()) || !area.contains(filled.lastCell())) {
    draft.guess.reading.fault = fmt::format(
        "A board of {} by {} there would leave out cells that are filled.", area.width, area.height);
  } else if (area != filled || area != room) {
    draft.remarks.push_back(
        {"assumed", Severity::Note,
         fmt::format("Blank cells round the board are {}, which makes it {} by {}.",
                     area == room ? "read as part of it" : "left out", area.width, area.height)});
  }
  for (int y = area.y; !given && y < area.y + area.height; ++y) {
    if (sizeOf(rows[y]) >= area.x + area.width) continue;
    draft.remarks.push_back({"short-row", Severity::Warning,
                             fmt::format("Line {} ends early, and the rest of its row is read as empty.",
                                         draft.rows[y - area.y].front().place.line)});
    break;
  }
  return draft;
}

// Boards that are stacked with no gap, or stand side by side with an empty column between them or none.
std::vector<Draft> severalIn(const Rows& rows, Area filled, const Guesser& guesser) {
  const Rows cells = cutOut(rows, filled);
  for (const int side : {filled.height, filled.height - 1}) {
    Rows joined(cells.size());
    bool parted = side >= 3 && filled.width > side && (filled.width + 1) % (side + 1) == 0;
    for (const Point cell : parted ? Area{0, 0, filled.width, filled.height}.cells() : std::vector<Point>()) {
      const Cell& own = cells[cell.y][cell.x];
      const bool inGap = cell.x % (side + 1) == side;
      if (!inGap) joined[cell.y].push_back(own);
      parted = parted && (!inGap || own.symbol == kEmpty);
    }
    if (parted) return touchingBoards(joined, guesser);
  }
  return touchingBoards(cells, guesser);
}

std::vector<Draft> boardsOnSheet(const Rows& rows, const Guesser& guesser) {
  const std::vector<Stretch> boards = boardsDown(rows);
  std::vector<Draft> drafts;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    // One empty row between two boards belongs to neither.
    const int top = i > 0 ? boards[i - 1].last + 1 : 0;
    const int bottom = i + 1 < boards.size() ? boards[i + 1].first - 1 : sizeOf(rows);
    int width = 0;
    for (int y = boards[i].first; y < boards[i].last; ++y) width = std::max(width, sizeOf(rows[y]));
    const Area filled = filledArea(rows, boards[i].first, boards[i].last);
    Draft draft = sheetDraft(rows, filled, {0, top, width, bottom - top}, guesser);
    auto several = draft.guess.isSound() ? std::vector<Draft>() : severalIn(rows, filled, guesser);
    append(drafts, several.empty() ? std::vector{std::move(draft)} : several);
  }
  return drafts;
}

}  // namespace

Block sheetAt(const Lines& lines, std::size_t start) {
  Block block = runAt(lines, start);
  const std::size_t tallest = std::max<std::size_t>(lines[start].cells.size(), 5);
  for (std::size_t next = block.end; next < lines.size(); ++next) {
    if (lines[next].isGap()) continue;
    const Block part = runAt(lines, next);
    if (lines[next].role != Role::SheetRow || block.lines.size() + part.lines.size() > tallest) break;
    append(block.lines, part.lines);
    block.end = part.end;
    next = part.end - 1;
  }
  return block;
}

Draft draftOfBlankEnded(const Rows& rows, const Guesser& guesser) {
  const Area all{0, 0, sizeOf(rows.front()), sizeOf(rows)};
  return sheetDraft(rows, all, all, guesser);
}

std::vector<Draft> sheetDrafts(const Rows& rows, const Guesser& guesser) {
  std::vector<Draft> whole = boardsOnSheet(rows, guesser);
  const auto labelled = withoutCoordinates(rows);
  std::vector<Draft> cut = labelled ? boardsOnSheet(*labelled, guesser) : std::vector<Draft>();
  return !whole.empty() && !cut.empty() && takesCoordinatesOff(whole.front(), cut.front()) ? cut : whole;
}

}  // namespace parsmith::typed
