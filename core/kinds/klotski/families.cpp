#include "core/kinds/klotski/families.hpp"

#include <algorithm>

namespace parsmith::klotski {
namespace {

using namespace sliding;

template <class Cells>
Family<Cells>::Step stepFor(const Board<Cells>& board, Cells shape, Area places, Direction way) {
  const Point by = stepOf(way);
  const Area from{places.x + (by.x < 0 ? 1 : 0), places.y + (by.y < 0 ? 1 : 0), places.width - by.x * by.x,
                  places.height - by.y * by.y};
  typename Family<Cells>::Step step{.stride = board.strideOf(way), .from = board.cellsIn(from)};
  if (step.from == 0) return step;
  const int place = firstCell(step.from);
  const Cells before = shape << place;
  Cells edge = shifted(before, step.stride) & ~before;
  for (int& offset : step.edge) {
    offset = edge != 0 ? firstCell(edge) - place : step.edge[0];
    edge = withoutFirst(edge);
  }
  for (; edge != 0; edge = withoutFirst(edge)) step.restOfEdge.push_back(firstCell(edge) - place);
  return step;
}

SmallCells mirrored(const SmallBoard& board, SmallCells cells, bool sideways) {
  SmallCells image = 0;
  for (; cells != 0; cells &= cells - 1) {
    const auto [x, y] = board.pointOf(firstCell(cells));
    image |= SmallCells{1} << (sideways ? y * board.width + board.width - 1 - x
                                        : (board.height - 1 - y) * board.width + x);
  }
  return image;
}

std::optional<Mirror> mirrorOf(const SmallBoard& board, const std::vector<Family<SmallCells>>& families,
                               bool sideways) {
  for (const SmallCells fixed : {board.walls, board.plates}) {
    if (mirrored(board, fixed, sideways) != fixed) return std::nullopt;
  }
  if (families.front().barredPlace >= 0) return std::nullopt;
  Mirror mirror;

  for (const Family<SmallCells>& family : families) {
    // A block that cannot move would never be where the mirror image has it.
    if (family.frozen &&
        mirrored(board, board.bodies[family.body].cells, sideways) != board.bodies[family.body].cells)
      return std::nullopt;
    if (mirrored(board, board.goalOf(family.body), sideways) != board.goalOf(family.body))
      return std::nullopt;
    auto& images = mirror.emplace_back();
    for (SmallCells rest = family.places; rest != 0; rest &= rest - 1) {
      const SmallCells image = mirrored(board, family.shape << firstCell(rest), sideways);
      if (image >> firstCell(image) != family.shape || (family.places >> firstCell(image) & 1U) == 0)
        return std::nullopt;
      images[firstCell(rest)] = static_cast<std::uint8_t>(firstCell(image));
    }
  }
  return mirror;
}

}  // namespace

template <class Cells>
Family<Cells>::Family(const Board<Cells>& board, std::size_t firstBody, std::string_view off)
    : body(firstBody),
      unique(firstBody == 0 || board.goalOf(body) != 0 || board.bodies[body].named ||
             board.bodies[body].uses(off)),
      frozen(board.bodies[body].uses(off)) {
  const Cells cells = board.bodies[body].cells;
  shape = cells >> firstCell(cells);
  const Area box = board.boxOf(cells);
  const Area area{board.pointOf(firstCell(cells)).x - box.x, 0, board.width - box.width + 1,
                  board.height - box.height + 1};
  places = board.cellsIn(area);
  if (board.goalOf(body) != 0) goal = firstCell(board.goalOf(body));
  for (Cells rest = body == 0 && !off.empty() ? places : 0; rest != 0; rest = withoutFirst(rest)) {
    if (off == restingFact(board.boxOf(shape << firstCell(rest)))) barredPlace = firstCell(rest);
  }
  for (const Direction way : kDirections)
    steps[static_cast<std::size_t>(way)] = stepFor(board, shape, area, way);
}

template <class Cells>
std::vector<Family<Cells>> familiesOf(const Board<Cells>& board, std::string_view off) {
  std::vector<Family<Cells>> families;
  for (std::size_t body = 0; body < board.bodies.size(); ++body) {
    const Family<Cells> own(board, body, off);
    auto family = std::ranges::find_if(families, [&](const Family<Cells>& other) {
      return !own.unique && !other.unique && own.shape == other.shape && own.places == other.places;
    });
    if (family == families.end()) family = families.insert(family, own);
    family->startPlaces |= onlyCell<Cells>(firstCell(board.bodies[body].cells));
  }
  return families;
}

std::optional<Mirror> findMirror(const SmallBoard& board, const std::vector<Family<SmallCells>>& families) {
  auto mirror = mirrorOf(board, families, true);
  return mirror ? mirror : mirrorOf(board, families, false);
}

template struct Family<SmallCells>;
template std::vector<Family<SmallCells>> familiesOf(const Board<SmallCells>&, std::string_view);
template struct Family<WideCells>;
template std::vector<Family<WideCells>> familiesOf(const Board<WideCells>&, std::string_view);

}  // namespace parsmith::klotski
