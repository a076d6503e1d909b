#include "core/kinds/klotski/families.hpp"

#include <algorithm>

namespace parsmith::klotski {
namespace {

using namespace sliding;

Family::Step stepFor(const Board& board, Cells shape, Area places, Direction way) {
  const Point by = stepOf(way);
  const Area from{places.x + (by.x < 0 ? 1 : 0), places.y + (by.y < 0 ? 1 : 0), places.width - by.x * by.x,
                  places.height - by.y * by.y};
  Family::Step step{.stride = board.strideOf(way), .from = board.cellsIn(from)};
  if (step.from == 0) return step;
  const Cells before = shape << firstCell(step.from);
  Cells edge = std::rotr(shifted(before, step.stride) & ~before, firstCell(step.from));
  for (int& offset : step.edge) {
    offset = edge != 0 ? firstCell(edge) : step.edge[0];
    edge &= edge - 1;
  }
  step.restOfEdge = edge;
  return step;
}

Cells mirrored(const Board& board, Cells cells, bool sideways) {
  Cells image = 0;
  for (; cells != 0; cells &= cells - 1) {
    const auto [x, y] = board.pointOf(firstCell(cells));
    image |= Cells{1} << (sideways ? y * board.width + board.width - 1 - x
                                   : (board.height - 1 - y) * board.width + x);
  }
  return image;
}

std::optional<Mirror> mirrorOf(const Board& board, const std::vector<Family>& families, bool sideways) {
  for (const Cells fixed : {board.walls, board.plates, board.goal}) {
    if (mirrored(board, fixed, sideways) != fixed) return std::nullopt;
  }
  if (families.front().barredPlace >= 0) return std::nullopt;
  Mirror mirror;

  for (const Family& family : families) {
    // A block that cannot move would never be where the mirror image has it.
    if (family.frozen &&
        mirrored(board, board.bodies[family.body].cells, sideways) != board.bodies[family.body].cells)
      return std::nullopt;
    auto& images = mirror.emplace_back();
    for (Cells rest = family.places; rest != 0; rest &= rest - 1) {
      const Cells image = mirrored(board, family.shape << firstCell(rest), sideways);
      if (image >> firstCell(image) != family.shape || (family.places >> firstCell(image) & 1U) == 0)
        return std::nullopt;
      images[firstCell(rest)] = static_cast<std::uint8_t>(firstCell(image));
    }
  }
  return mirror;
}

}  // namespace

Family::Family(const Board& board, std::size_t firstBody, std::string_view off)
    : body(firstBody),
      unique(firstBody == 0 || board.bodies[body].named || board.bodies[body].uses(off)),
      frozen(board.bodies[body].uses(off)) {
  const Cells cells = board.bodies[body].cells;
  shape = cells >> firstCell(cells);
  const Area box = board.boxOf(cells);
  const Area area{board.pointOf(firstCell(cells)).x - box.x, 0, board.width - box.width + 1,
                  board.height - box.height + 1};
  places = board.cellsIn(area);
  for (Cells rest = body == 0 && !off.empty() ? places : 0; rest != 0; rest &= rest - 1) {
    if (off == restingFact(board.boxOf(shape << firstCell(rest)))) barredPlace = firstCell(rest);
  }
  for (const Direction way : kDirections)
    steps[static_cast<std::size_t>(way)] = stepFor(board, shape, area, way);
}

std::vector<Family> familiesOf(const Board& board, std::string_view off) {
  std::vector<Family> families;
  for (std::size_t body = 0; body < board.bodies.size(); ++body) {
    const Family own(board, body, off);
    auto family = std::ranges::find_if(families, [&](const Family& other) {
      return !own.unique && !other.unique && own.shape == other.shape && own.places == other.places;
    });
    if (family == families.end()) family = families.insert(family, own);
    family->startPlaces |= Cells{1} << firstCell(board.bodies[body].cells);
  }
  return families;
}

std::optional<Mirror> findMirror(const Board& board, const std::vector<Family>& families) {
  auto mirror = mirrorOf(board, families, true);
  return mirror ? mirror : mirrorOf(board, families, false);
}

}  // namespace parsmith::klotski
