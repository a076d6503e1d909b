#include "core/kinds/clear/pieces.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/model/items.hpp"

namespace parsmith::clear {
namespace {

constexpr std::string_view kStepLetters = "URDL";
constexpr int kVacant = -1;
constexpr int kFixed = -2;

int wholeIn(const Record& record, const char* key, int usual, int least, int most) {
  return std::clamp(record.number(key).value_or(usual), least, most);
}

Point cornerOf(const Record& record) {
  return {wholeIn(record, "x", 0, -kLargestSide, 2 * kLargestSide),
          wholeIn(record, "y", 0, -kLargestSide, 2 * kLargestSide)};
}

std::string pathOf(const std::vector<Point>& body) {
  std::string path;
  for (std::size_t i = 1; i < body.size(); ++i)
    path += kStepLetters[static_cast<int>(directionOf(body[i] - body[i - 1]))];
  return path;
}

}  // namespace

Piece Piece::block(const Record& record) {
  const Point corner = cornerOf(record);
  const auto way = std::ranges::find(kWays, record.text("dir"), &Way::name) - kWays.begin();
  return {.area = {corner.x, corner.y, wholeIn(record, "w", 1, 1, kLargestSide),
                   wholeIn(record, "h", 1, 1, kLargestSide)},
          .z = wholeIn(record, "z", 0, 0, kDeepest),
          .depth = wholeIn(record, "d", 1, 1, kDeepest),
          .way = static_cast<int>(way % sizeOf(kWays))};
}

Piece Piece::snake(const Record& record) {
  Piece piece{{cornerOf(record)}};
  // One step more than a board can hold is enough to be found at fault.
  for (const char letter :
       lowerCase(record.text("path")).substr(0, std::size_t{kLargestSide} * kLargestSide)) {
    const std::size_t way = lowerCase(kStepLetters).find(letter);
    if (way == std::string::npos) continue;
    piece.way = static_cast<int>(way);
    piece.body.push_back(piece.body.back() + piece.step().flat);
  }
  piece.area = Area::around(piece.body);
  return piece;
}

void Piece::writeTo(Record& record) const {
  const Piece was = isSnake() ? snake(record) : block(record);
  const auto put = [&](const char* key, const auto& now, const auto& before, bool needed = false) {
    if (now != before || (needed && !record.has(key))) record.set(key, now);
  };
  put("x", start().x, was.start().x, true);
  put("y", start().y, was.start().y, true);
  if (isSnake()) {
    put("path", pathOf(body), pathOf(was.body));
    return;
  }
  put("z", z, was.z);
  put("w", area.width, was.area.width);
  put("h", area.height, was.area.height);
  put("d", depth, was.depth);
  put("dir", std::string(kWays[way].name), kWays[was.way].name, true);
}

void Piece::spellOut(Record& record) const {
  if (isSnake()) {
    record.set("path", pathOf(body));
    return;
  }
  record.set("w", area.width);
  record.set("h", area.height);
  record.set("d", depth);
}

bool Piece::covers(Point cell, int layer) const {
  return inLayer(layer) && area.contains(cell) && (!isSnake() || parsmith::contains(body, cell));
}

std::vector<Spot> Piece::cells() const {
  std::vector<Spot> all;
  for (const Point cell : isSnake() ? body : area.cells()) {
    for (int layer = z; layer < z + depth; ++layer) all.push_back({cell, layer});
  }
  return all;
}

std::vector<Spot> Piece::front() const {
  if (isSnake()) return {{body.back()}};
  auto all = cells();
  std::erase_if(all, [&](Spot spot) { return covers(spot.flat + step().flat, spot.z + step().z); });
  return all;
}

Piece Piece::movedBy(Point by) const {
  Piece piece = *this;
  piece.area = area.movedBy(by);
  for (Point& cell : piece.body) cell = cell + by;
  return piece;
}

Piece Piece::transformed(Area board, Symmetry symmetry) const {
  const auto image = [&](Point cell) { return imageOf(cell, board, symmetry); };
  Piece piece = *this;
  piece.area = Area::between(image(area.corner()), image(area.lastCell()));
  for (Point& cell : piece.body) cell = image(cell);
  if (step().z == 0) piece.way = static_cast<int>(directionOf(image(step().flat) - image({})));
  return piece;
}

std::vector<Piece> Piece::aimings(int ways) const {
  std::vector<Piece> all(isSnake() ? 2 : ways, *this);
  std::ranges::reverse(all.back().body);
  for (int i = 0; i < sizeOf(all); ++i) {
    const auto& cells = all[i].body;
    all[i].way = isSnake() ? static_cast<int>(directionOf(cells.back() - cells[cells.size() - 2])) : i;
  }
  return all;
}

int depthOf(const Level& level) { return std::clamp(level.fieldOr(kDepth, 1), 1, kDeepest); }

std::vector<Piece> piecesOf(const Level& level) {
  std::vector<Piece> pieces;
  for (const Record& record : itemsOf(level, kBlocks)) pieces.push_back(Piece::block(record));
  for (const Record& record : itemsOf(level, kSnakes)) pieces.push_back(Piece::snake(record));
  return pieces;
}

Piece pieceOf(const Level& level, int number) {
  const auto& blocks = itemsOf(level, kBlocks);
  return number < sizeOf(blocks) ? Piece::block(blocks[number])
                                 : Piece::snake(itemsOf(level, kSnakes)[number - blocks.size()]);
}

Space::Space(const Level& level)
    : lattice_{level.bounds(), depthOf(level)},
      pieces_(piecesOf(level)),
      owners_(lattice_.cellCount(), kVacant) {
  for (const Point cell : level.layer(kTiles).cellsOf(kObstacle)) owners_[lattice_.indexOf({cell})] = kFixed;
  for (int piece = 0; piece < sizeOf(pieces_); ++piece) {
    for (const Spot spot : pieces_[piece].cells()) owners_[lattice_.indexOf(spot)] = piece;
  }
}

// Calls `visit(owner, steps)` for each cell on the piece's way, with the steps that come before it.
template <class Visit>
void Space::sweep(const Piece& piece, const Visit& visit) const {
  const Spot step = piece.step();
  for (const Spot leader : piece.front()) {
    int steps = 0;
    for (Spot spot = leader + step; lattice_.contains(spot); spot = spot + step)
      visit(owners_[lattice_.indexOf(spot)], steps++);
  }
}

peeling::Blocking Space::blocking() const {
  peeling::Blocking blocking{Digraph(pieces_.size())};
  for (int piece = 0; piece < sizeOf(pieces_); ++piece) {
    sweep(pieces_[piece], [&](int owner, int /*steps*/) {
      if (owner == kFixed) blocking.walled.add(piece);
      if (owner >= 0) blocking.blockers[piece].add(owner);
    });
  }
  return blocking;
}

std::optional<PieceSet> Space::blockersOf(const Piece& piece) const {
  PieceSet blockers;
  bool walled = false;
  sweep(piece, [&](int owner, int /*steps*/) {
    walled = walled || owner == kFixed;
    if (owner >= 0) blockers.add(owner);
  });
  return walled ? std::nullopt : std::optional(blockers);
}

Space::Run Space::runOf(int piece, const PieceSet& present) const {
  int toEdge = 0;
  int toHit = kLargestSide;
  sweep(pieces_[piece], [&](int owner, int steps) {
    toEdge = std::max(toEdge, steps + 1);
    if (owner == kFixed || (owner >= 0 && present.has(owner))) toHit = std::min(toHit, steps);
  });
  return {std::min(toEdge, toHit), toHit == kLargestSide};
}

}  // namespace parsmith::clear
