#include "core/kinds/klotski/look.hpp"

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/klotski/goals.hpp"
#include "core/kinds/sliding/art.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

// The outline goes on top of the blocks, which usually cover the goal.
void drawGoalOutline(Scene& scene, const std::vector<Point>& cells, float stroke, Colour colour,
                     float inset = 0) {
  for (const Point cell : cells) {
    for (const Direction side : kDirections) {
      if (contains(cells, cell + stepOf(side))) continue;
      const Vec out = Vec::of(stepOf(side));
      const Vec along{out.y, out.x};
      const Vec middle = Vec::centreOf(cell) + out * (0.5F - inset);
      for (const float dash : {-0.25F, 0.25F})
        scene.add(line({middle + along * (dash - 0.15F), middle + along * (dash + 0.15F)}, stroke, colour));
    }
  }
}

void drawGoalFloor(Scene& scene, const std::vector<Point>& cells, Symbol block) {
  for (const Point cell : cells) {
    const InSlot slot(scene, {block == kHero ? "goal-floor" : "", Box::ofCell(cell)});
    scene.add(
        filledBox(Box::ofCell(cell).inset(0.025F), 0.09F, kFloorColour.mixedWith(colourOf(block), 0.24F)));
  }
}

// It says whose goal this is, and is filled once that block is there.
void drawGoalTag(Scene& scene, Vec centre, float size, Symbol block, bool isHome) {
  const Box tag = Box::centred(centre, {size, size});
  scene.add(filledBox(tag, 0.25F * size, isHome ? Colour{0xFFFFFF} : kGrout));
  if (!isHome) scene.add(outlinedBox(tag, 0.25F * size, 0.08F * size, colourOf(block)));
  scene.add(label(centre, 0.78F * size, toUtf8(block),
                  isHome ? kGrout : colourOf(block).mixedWith({0xFFFFFF}, 0.4F)));
}

Scene goalPicture(Symbol block) {
  const Area area{0, 0, 2, 2};
  Scene scene{.bounds = Box::of(area).inset(-0.08F)};
  drawGoalFloor(scene, area.cells(), block);
  drawGoalOutline(scene, area.cells(), 0.13F, colourOf(block));
  if (block != kHero) scene.add(label({1, 1}, 1.2F, toUtf8(block), colourOf(block)));
  return scene;
}

}  // namespace

Scene drawLevel(const Level& level) {
  std::vector<std::pair<Symbol, std::vector<Point>>> goals;
  for (const BlockGoal goal : everyGoal(level)) {
    auto cells = cellsAtGoal(schemaOf(level), level, goal);
    std::erase_if(cells, [board = level.bounds()](Point cell) { return !board.contains(cell); });
    // More would be too slow to outline, and invalid.
    if (!cells.empty() && sizeOf(cells) <= kMostCells<WideCells> && sizeOf(goals) < kMostBlocks)
      goals.emplace_back(goal.label, std::move(cells));
  }
  Scene scene = flooredBoard(level.bounds());
  for (const auto& [block, cells] : goals) drawGoalFloor(scene, cells, block);
  drawTiles(scene, level, 0);
  drawBlocks(scene, level, false);
  for (const auto& [block, cells] : goals) {
    // Side by side, outlines of single cells would only be a grid.
    if (goals.size() == 1) {
      drawGoalOutline(scene, cells, 0.06F, colourOf(block));
    } else if (cells.size() > 1 || level.layer(kPieces).at(cells.front()) == kEmpty) {
      drawGoalOutline(scene, cells, 0.04F, colourOf(block), 0.025F);
    }
  }
  drawBadges(scene, level, 0, false);
  for (const auto& [block, cells] : goals) {
    if (goals.size() > 1)
      drawGoalTag(scene, Vec::of(cells.front()) + Vec{0.2F, 0.2F}, 0.28F, block,
                  level.layer(kPieces).cellsOf(block) == cells);
  }
  return scene;
}

std::vector<Brush> brushes() {
  return {{"block", "Block", "A rectangle that moves in all four directions.", 'B', Gesture::DrawBlock,
           kPieces, kEmpty, 1, blockPicture({"B"})},
          {"hero", "Hero", "The block that must reach the goal.", 'H', Gesture::DrawBlock, kPieces, kHero, 1,
           blockPicture({"AA", "AA"})},
          {"shape", "Shape", "A block of any connected shape.", 'S', Gesture::DrawShape, kPieces, kEmpty, 1,
           blockPicture({"C.", "CC"})},
          {"goal", "Goal", "Where the hero must end up.", 'G', Gesture::PlacePoint, kGoal, kEmpty, 1,
           goalPicture(kHero)},
          {"block-goal", "Target", "Where another block must end up.", 'O', Gesture::SetGoal, kGoals, kEmpty,
           1, goalPicture(U'B')},
          wallBrush(),
          plateBrush()};
}

}  // namespace parsmith::klotski
