#include "core/kinds/tilt/look.hpp"

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/tilt/pen.hpp"
#include "core/model/board_frame.hpp"

namespace parsmith::tilt {
namespace {

void drawGate(const Pen& pen) {
  const InSlot slot = pen.slot("gate");
  pen.square(0.95F, 0.09F, {0x35405A});
  for (const float tip : {0.0F, 0.26F})
    pen.path({{tip - 0.24F, 0.26F}, {tip, 0}, {tip - 0.24F, -0.26F}}, 0.085F, kSteel);
}

void drawPaint(const Pen& pen, Hue hue) {
  const InSlot slot = pen.slot(std::string("paint-") + kColourNames[hue]);
  const Colour paint = colourOf(hue).mixedWith(kFloorColour, 0.25F);
  pen.dot({}, 0.25F, paint);
  for (int drop = 0; drop < 7; ++drop)
    pen.path({{}, Vec::atAngle(20 + 51.4F * static_cast<float>(drop)) * (drop % 2 == 0 ? 0.37F : 0.29F)},
             0.13F, paint);
  pen.sign(hue, 0.14F, kInk.faded(0.7F));
}

void drawCrack(const Pen& pen) {
  const InSlot slot = pen.slot("crack");
  pen.square(0.95F, 0.09F, {0x5A5147});
  pen.path({{-0.42F, -0.25F}, {-0.12F, -0.14F}, {0.02F, 0.06F}, {0.24F, 0.1F}, {0.42F, 0.32F}}, 0.05F, kInk);
  pen.path({{0.15F, -0.43F}, {0.16F, -0.2F}, {0.02F, 0.06F}, {-0.16F, 0.2F}, {-0.18F, 0.43F}}, 0.05F, kInk);
}

void drawPit(const Pen& pen) {
  const InSlot slot = pen.slot("pit");
  pen.square(0.95F, 0.09F, {0x040507});
  for (const Vec arm : {Vec{0.18F, 0.18F}, Vec{0.18F, -0.18F}}) pen.path({arm * -1, arm}, 0.07F, {0x8A3A36});
}

void drawPad(const Pen& pen) {
  const InSlot slot = pen.slot("pad");
  pen.square(0.82F, 0.2F, {0x6B5AA6});
  for (const Point stud : Area{-1, -1, 3, 3}.cells()) pen.dot(Vec::of(stud) * 0.23F, 0.055F, {0xD5CBFF});
}

void drawHole(const Pen& pen, Hue hue) {
  const InSlot slot = pen.slot(std::string("hole-") + kColourNames[hue]);
  pen.dot({}, 0.42F, {0x07090D});
  pen.circle(0.41F, 0.075F, colourOf(hue));
  pen.sign(hue, 0.13F, colourOf(hue).faded(0.75F));
}

void drawMarble(const Pen& pen, Hue hue) {
  const InSlot slot = pen.slot(std::string("marble-") + kColourNames[hue]);
  pen.dot({0.02F, 0.05F}, 0.37F, kInk.faded(0.55F));
  pen.dot({}, 0.36F, colourOf(hue).mixedWith(kInk, 0.25F));
  pen.dot({-0.02F, -0.03F}, 0.31F, colourOf(hue));
  pen.dot({-0.15F, -0.17F}, 0.06F, {0xFFFFFF, 0.75F});
  pen.sign(hue, 0.13F, kInk.faded(0.6F));
}

void drawStone(const Pen& pen) {
  const InSlot slot = pen.slot("stone");
  pen.dot({0.02F, 0.05F}, 0.39F, kInk.faded(0.55F));
  pen.dot({}, 0.38F, {0x77726B});
  pen.dot({-0.02F, -0.03F}, 0.33F, {0xA8A298});
  for (const Vec fleck : {Vec{-0.14F, -0.12F}, {0.13F, -0.06F}, {-0.03F, 0.15F}})
    pen.dot(fleck, 0.055F, {0x77726B});
}

}  // namespace

void drawTile(Scene& scene, Point cell, Symbol tile, CellChange change) {
  if (tile == kEmpty || change.cleared >= 1) return;
  Pen pen{&scene, Vec::centreOf(cell), 1 - change.cleared};
  if (tile == kWall) {
    drawWall(scene, Box::ofCell(cell));
  } else if (tile == kPit) {
    drawPit(pen);
  } else if (tile == kCrack) {
    drawCrack(pen);
    pen.scale *= change.broken;
    if (pen.scale > 0) drawPit(pen);
  } else if (tile == kPad) {
    drawPad(pen);
  } else if (contains(kGates, tile)) {
    pen.way = kDirections[kGates.find(tile)];
    drawGate(pen);
  } else if (contains(kPaints, tile)) {
    drawPaint(pen, tile - kPaints[0]);
  } else if (contains(kHoles, tile)) {
    drawHole(pen, tile - kHoles[0]);
  } else {
    scene.add(label(pen.centre, 0.6F, toUtf8(tile), colourOf(0)));
  }
}

void drawBody(Scene& scene, Vec centre, Hue hue, int number, float scale) {
  const Pen pen{&scene, centre, scale};
  hue == kNoHue ? drawStone(pen) : drawMarble(pen, hue);
  if (number > 0) pen.tag(std::to_string(number), {0xFFFFFF});
}

Scene drawBoard(const Level& level, const std::function<CellChange(Point)>& changeAt) {
  const Area board = level.bounds();
  Scene scene = flooredBoard(board);
  drawWraps(scene, board, Edges::of(level));
  for (const Point cell : board.cells())
    drawTile(scene, cell, level.layer(kTiles).at(cell), changeAt ? changeAt(cell) : CellChange());
  for (const Feature& feature : featuresOf(level)) {
    if (board.contains(feature.cell))
      drawFeature(scene, feature, changeAt ? changeAt(feature.cell) : startOf(feature));
  }
  return scene;
}

Scene drawLevel(const Level& level) {
  Scene scene = drawBoard(level);
  if (const auto side = Edges::of(level).barred) drawBar(scene, level.bounds(), *side);
  for (const Point cell : level.bounds().cells()) {
    const Symbol piece = level.layer(kMarbles).at(cell);
    if (contains(kHoles, piece) || piece == kStone) {
      drawBody(scene, Vec::centreOf(cell), piece == kStone ? kNoHue : piece - kHoles[0]);
    } else if (piece != kEmpty) {
      scene.add(label(Vec::centreOf(cell), 0.6F, toUtf8(piece), colourOf(0)));
    }
  }
  for (const Feature& feature : featuresOf(level)) {
    if (feature.type == Element::Number && feature.value > 0 && level.bounds().contains(feature.cell))
      Pen{&scene, Vec::centreOf(feature.cell)}.tag(std::to_string(feature.value), {0xFFFFFF});
  }
  return scene;
}

}  // namespace parsmith::tilt
