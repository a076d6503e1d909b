#include "core/model/board_frame.hpp"

namespace parsmith {

void drawFrame(Scene& scene, Box outside, float radius) {
  const InSlot slot(scene, {kFrameSlot, outside});
  scene.add(filledBox(outside, radius, {0x39414F}));
}

Scene framedBoard(Area board) {
  const Box cells = Box::of(board);
  Scene scene{.bounds = cells.inset(-0.62F)};
  drawFrame(scene, cells.inset(-kRim), 0.28F);
  scene.add(filledBox(cells.inset(-0.04F), 0.13F, kGrout));
  return scene;
}

Scene flooredBoard(Area board) {
  Scene scene = framedBoard(board);
  for (const Point cell : board.cells()) {
    const InSlot slot(scene, {kFloorSlot, Box::ofCell(cell)});
    scene.add(filledBox(Box::ofCell(cell).inset(0.025F), 0.09F, kFloorColour));
  }
  scene.endFloor();
  return scene;
}

void drawWall(Scene& scene, Box cell) {
  const InSlot slot(scene, {"wall", cell});
  scene.add(filledBox(cell.inset(0.015F), 0.07F, {0x0E1117}));
  const auto brick = [&](float left, float right, int row) {
    const float top = 0.06F + 0.305F * static_cast<float>(row);
    scene.add(filledBox({cell.min + Vec{left, top}, cell.min + Vec{right, top + 0.27F}}, 0.04F, {0x565F70}));
  };
  for (const int row : {0, 2}) {
    brick(0.06F, 0.482F, row);
    brick(0.518F, 0.94F, row);
  }
  brick(0.06F, 0.26F, 1);
  brick(0.296F, 0.704F, 1);
  brick(0.74F, 0.94F, 1);
}

}  // namespace parsmith
