#include "core/kinds/sliding/drafting.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/kind/idle.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"

namespace parsmith::sliding {
namespace {

void writeBlocks(const SmallBoard& board, Level& level) {
  std::vector<SmallCells> blocks;
  for (const SmallBody& body : board.bodies) {
    for (const SmallCells block : blocksOf(board, body)) blocks.push_back(block);
  }
  std::ranges::sort(blocks.begin() + 1, blocks.end(), {}, [](SmallCells block) { return firstCell(block); });
  const std::u32string labels = kHero + piecesLayer().symbols;
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    for (const Point cell : board.pointsOf(blocks[block])) level.layers[kPieces].set(cell, labels[block]);
  }
  Names chains;
  for (const SmallBody& body : board.bodies) {
    if (body.labels.size() == 1) continue;
    std::u32string chain;
    for (const SmallCells block : blocksOf(board, body))
      chain += level.layer(kPieces).at(board.pointOf(firstCell(block)));
    chains.push_back(toUtf8(chain));
  }
  if (!chains.empty()) level.fields[kChains] = chains;
}

}  // namespace

SmallBoard bareBoard(Point size, Point hero) {
  Level level{.layers = {{kPieces, Grid::blank(size.x, size.y)}}};
  for (const Point cell : Area{0, 0, hero.x, hero.y}.cells()) level.layers[kPieces].set(cell, kHero);
  return SmallBoard(level);
}

Level levelFrom(const SmallBoard& board, const KindPtr& kind) {
  Level level{.kind = kind, .layers = {{kPieces, Grid::blank(board.width, board.height)}}};
  writeBlocks(board, level);
  const auto lay = [&](SmallCells cells, Symbol tile) {
    for (const Point cell : board.pointsOf(cells)) level.editLayer(kTiles).set(cell, tile);
  };
  lay(board.walls, kWall);
  lay(board.plates, kPlate);
  lay(board.ice, kIce);
  for (unsigned lock = 0; lock < kLockCount; ++lock) {
    lay(board.keys[lock], kFirstKey + lock);
    lay(board.locks[lock], kFirstLock + lock);
  }
  return level;
}

bool keepsIdleParts(const Recipe& recipe) {
  return recipe.allowsIdle || std::ranges::any_of(std::array{"pieces", "plates", "special", "chains"},
                                                  [&](const char* dial) { return recipe.dial(dial, 0) > 0; });
}

Level tidied(Level level, const Recipe& recipe, Budget& budget) {
  const int par = level.par.value_or(0);
  const Pruning pruning{!keepsIdleParts(recipe), !recipe.allowsIdle && !recipe.has("obstacles"),
                        level.require};
  return withoutIdle(std::move(level), par, pruning, budget).level;
}

SmallCells allCells(const SmallBoard& board) { return ~SmallCells{0} >> (64 - board.width * board.height); }

SmallCells coveredCells(const SmallBoard& board) {
  SmallCells cells = 0;
  for (const SmallBody& body : board.bodies) cells |= body.cells;
  return cells;
}

SmallCells plainCells(const SmallBoard& board) {
  SmallCells tiles = board.walls | board.plates | board.ice | board.lockCells();
  for (const SmallCells keys : board.keys) tiles |= keys;
  return allCells(board) & ~tiles;
}

SmallCells surroundings(const SmallBoard& board, SmallCells cells) {
  const Area all{0, 0, board.width, board.height};
  SmallCells around = 0;
  for (const Point cell : board.pointsOf(cells)) {
    around |= board.cellsOf(
        Area::between(all.nearest(cell - Point{1, 1}), all.nearest(cell + Point{1, 1})).cells());
  }
  return around;
}

std::vector<SmallCells> placesFor(const SmallBoard& board, const std::vector<Point>& shape) {
  const Area box = Area::around(shape);
  if (box.width > board.width || box.height > board.height) return {};
  const SmallCells cells = board.cellsOf(shape);
  std::vector<SmallCells> places;
  for (const Point by : Area{0, 0, board.width - box.width + 1, board.height - box.height + 1}.cells())
    places.push_back(cells << (by.y * board.width + by.x));
  return places;
}

std::vector<SmallCells> blocksOf(const SmallBoard& board, const SmallBody& body) {
  if (body.labels.size() == 1) return {body.cells};
  std::vector<SmallCells> lines(kSmallSide);
  for (const Point cell : board.pointsOf(body.cells))
    lines[isSideways(body.lengthwise) ? cell.y : cell.x] |= board.cellsOf({cell});
  std::erase(lines, 0);
  return lines;
}

}  // namespace parsmith::sliding
