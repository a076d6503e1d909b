#include "core/kinds/puzzlescript/signature.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/puzzlescript/engine/looks.hpp"

namespace parsmith::puzzlescript {
namespace {

Ids takeStretch(int first, const Board& board, std::vector<bool>& open) {
  Ids stretch;
  const auto take = [&](Point at) {
    if (!Area{0, 0, board.width, board.height}.contains(at) || !open[board.indexOf(at)]) return;
    open[board.indexOf(at)] = false;
    stretch.push_back(board.indexOf(at));
  };
  take(board.pointOf(first));
  for (std::size_t next = 0; next < stretch.size();) {
    const Point at = board.pointOf(stretch[next++]);
    for (const Direction way : kDirections) take(at + stepOf(way));
  }
  return stretch;
}

// The largest stretch of terrain, which is usually the wall round the room. Counted among the cells in use,
// it would make all levels in one room near copies.
std::vector<bool> frameOf(const Board& board, const Game& game) {
  std::map<int, bool> terrain;
  const auto isBuilt = [&](const Ids& objects) {
    bool any = false;
    for (const int object : objects) {
      if (contains(game.background.objects, object)) continue;
      const auto [known, isNew] = terrain.try_emplace(object);
      if (isNew) known->second = isTerrain(object, board) && !contains(game.player.objects, object);
      if (!known->second) return false;
      any = true;
    }
    return any;
  };
  std::vector<bool> open;
  open.reserve(board.cells.size());
  for (const Ids& objects : board.cells) open.push_back(isBuilt(objects));
  // All that tie, so that a turned level has the same frame.
  Ids largest;
  std::size_t most = 0;
  for (int first = 0; first < sizeOf(open); ++first) {
    const Ids stretch = takeStretch(first, board, open);
    if (stretch.size() > most) largest.clear();
    most = std::max(most, stretch.size());
    if (stretch.size() == most) append(largest, stretch);
  }
  std::vector<bool> frame(board.cells.size());
  for (const int cell : largest) frame[cell] = true;
  return frame;
}

// From 1 to 255. It owes nothing to the legend, so a mix is the same before and after it gets a letter.
int codeOf(const Ids& objects) {
  if (objects.size() == 1) return 1 + objects.front() % 128;
  int mixed = 0;
  for (const int object : objects) mixed = (mixed * 31 + object + 1) % 127;
  return 129 + mixed;
}

OrientedBoard oriented(const Board& board, const std::vector<bool>& frame, int symmetry, const RuleBook& book,
                       std::size_t rules) {
  const bool swapped = (symmetry & 4) != 0;
  OrientedBoard image{fmt::format("{} {}x{}", rules, swapped ? board.height : board.width,
                                  swapped ? board.width : board.height)};
  for (int i = 0; i < sizeOf(board.cells); ++i) {
    Point at = swapped ? Point{i % board.width, i / board.width} : board.pointOf(i);
    if ((symmetry & 1) != 0) at.x = board.width - 1 - at.x;
    if ((symmetry & 2) != 0) at.y = board.height - 1 - at.y;
    Ids objects = board.cells[board.indexOf(at)];
    std::erase_if(objects, [&](int object) { return contains(book.game.background.objects, object); });
    image.cells.push_back(
        static_cast<std::uint8_t>(objects.empty() || frame[board.indexOf(at)] ? 0 : codeOf(objects)));
    for (const int object : board.cells[board.indexOf(at)])
      image.detail += toUtf8(static_cast<char32_t>(object + 1));
    image.detail += '\0';
  }
  return image;
}

}  // namespace

SignaturePtr signatureOf(const Level& level, const RuleBook& book) {
  const Board board = book.boardOf(level);
  const Bearing bearing = bearingOf(rulesFor(book.game, board));
  bool turns = true;
  for (std::size_t rule = 0; rule < bearing.rules.size(); ++rule)
    turns = turns && (!bearing.rules[rule] || book.game.written[rule].turns);
  const std::vector<bool> frame = frameOf(board, book.game);
  std::vector<OrientedBoard> images;
  images.reserve(8);
  const std::size_t rules = std::hash<std::string>()(level.kind->fingerprint());
  for (int symmetry = 0; symmetry < (turns ? 8 : 1); ++symmetry)
    images.push_back(oriented(board, frame, symmetry, book, rules));
  return signatureOfOrientations(std::move(images));
}

}  // namespace parsmith::puzzlescript
