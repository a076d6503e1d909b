#include "core/kinds/tilt/look.hpp"

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/model/board_frame.hpp"

namespace parsmith::tilt {
namespace {

constexpr Colour kInk{0x10131A};
constexpr Colour kSteel{0xB9C3D4};

// Each colour has a shape too: a dot, a square, a triangle or a diamond.
void drawSign(Scene& scene, Vec centre, Content colour, float size, Colour ink) {
  const int corners = std::array{12, 4, 3, 4}[colour];
  std::vector<Vec> points;
  points.reserve(corners);
  for (int i = 0; i < corners; ++i)
    points.push_back(centre + Vec::atAngle(static_cast<float>(360 * i) / static_cast<float>(corners) +
                                           (colour == 1 ? 45.0F : 0)) *
                                  (size * (colour == 0 ? 0.75F : 1)));
  scene.add(polygon(std::move(points), ink));
}

Box cellAround(Vec centre, float scale = 1) { return Box::centred(centre, {scale, scale}); }

void drawGate(Scene& scene, Vec centre, Direction way) {
  const InSlot slot(scene, {"gate", cellAround(centre), 90 * (static_cast<float>(way) - 1)});
  const Vec ahead = Vec::of(stepOf(way));
  const Vec aside{-ahead.y, ahead.x};
  scene.add(filledBox(Box::centred(centre, {0.95F, 0.95F}), 0.09F, {0x35405A}));
  for (const float along : {0.0F, 0.26F}) {
    const Vec tip = centre + ahead * along;
    scene.add(line({tip - ahead * 0.24F + aside * 0.26F, tip, tip - ahead * 0.24F - aside * 0.26F}, 0.085F,
                   kSteel));
  }
}

void drawPaint(Scene& scene, Vec centre, Content colour) {
  const InSlot slot(scene, {std::string("paint-") + kColourNames[colour], cellAround(centre)});
  const Colour paint = colourOf(colour).mixedWith(kFloorColour, 0.25F);
  scene.add(disc(centre, 0.25F, paint));
  for (int drop = 0; drop < 7; ++drop) {
    const Vec out = Vec::atAngle(20 + 51.4F * static_cast<float>(drop));
    scene.add(line({centre, centre + out * (drop % 2 == 0 ? 0.37F : 0.29F)}, 0.13F, paint));
  }
  drawSign(scene, centre, colour, 0.14F, kInk.faded(0.7F));
}

void drawCrack(Scene& scene, Vec centre) {
  const InSlot slot(scene, {"crack", cellAround(centre)});
  scene.add(filledBox(Box::centred(centre, {0.95F, 0.95F}), 0.09F, {0x5A5147}));
  const auto at = [&](float x, float y) { return centre + Vec{x, y}; };
  scene.add(
      line({at(-0.42F, -0.25F), at(-0.12F, -0.14F), at(0.02F, 0.06F), at(0.24F, 0.1F), at(0.42F, 0.32F)},
           0.05F, kInk));
  scene.add(line({at(0.15F, -0.43F), at(0.16F, -0.2F), at(0.02F, 0.06F), at(-0.16F, 0.2F), at(-0.18F, 0.43F)},
                 0.05F, kInk));
}

void drawTile(Scene& scene, Point cell, Symbol tile) {
  const Vec centre = Vec::centreOf(cell);
  if (tile == kWall) {
    drawWall(scene, Box::ofCell(cell));
  } else if (tile == kPit) {
    drawPit(scene, cell);
  } else if (tile == kCrack) {
    drawCrack(scene, centre);
  } else if (tile == kPad) {
    const InSlot slot(scene, {"pad", cellAround(centre)});
    scene.add(filledBox(Box::ofCell(cell).inset(0.09F), 0.2F, {0x6B5AA6}));
    for (const Point stud : Area{-1, -1, 3, 3}.cells())
      scene.add(disc(centre + Vec::of(stud) * 0.23F, 0.055F, {0xD5CBFF}));
  } else if (contains(kGates, tile)) {
    drawGate(scene, centre, kDirections[kGates.find(tile)]);
  } else if (contains(kPaints, tile)) {
    drawPaint(scene, centre, tile - kPaints[0]);
  } else if (contains(kHoles, tile)) {
    const Content colour = tile - kHoles[0];
    const InSlot slot(scene, {std::string("hole-") + kColourNames[colour], cellAround(centre)});
    scene.add(disc(centre, 0.42F, {0x07090D}));
    scene.add(ring(centre, 0.41F, 0.075F, colourOf(colour)));
    drawSign(scene, centre, colour, 0.13F, colourOf(colour).faded(0.75F));
  } else if (tile != kEmpty) {
    scene.add(label(centre, 0.6F, toUtf8(tile), colourOf(0)));
  }
}

Brush tileBrush(std::string id, const char* label, const char* help, char shortcut, Symbol tile,
                std::string variant = {}) {
  Scene picture{.bounds = Box::ofCell({})};
  picture.add(filledBox(picture.bounds.inset(0.025F), 0.09F, kGrout));
  drawTile(picture, {}, tile);
  return {.id = std::move(id),
          .label = label,
          .help = help,
          .shortcut = shortcut,
          .target = kTiles,
          .symbol = tile,
          .picture = std::move(picture),
          .variant = std::move(variant)};
}

}  // namespace

Colour colourOf(Content marble) {
  return std::array<Colour, kColours>{{{0xF0685A}, {0x5FA4F5}, {0x66CF8A}, {0xF2C94C}}}[marble];
}

void drawPit(Scene& scene, Point cell, float scale) {
  const Vec centre = Vec::centreOf(cell);
  const InSlot slot(scene, {"pit", cellAround(centre, scale)});
  scene.add(filledBox(Box::centred(centre, Vec{0.95F, 0.95F} * scale), 0.09F, {0x040507}));
  for (const Vec arm : {Vec{0.18F, 0.18F}, Vec{0.18F, -0.18F}})
    scene.add(line({centre - arm * scale, centre + arm * scale}, 0.07F, {0x8A3A36}));
}

void drawMarble(Scene& scene, Vec centre, Content colour, float scale) {
  const Colour glass = colourOf(colour);
  const InSlot slot(scene, {std::string("marble-") + kColourNames[colour], cellAround(centre, scale)});
  scene.add(disc(centre + Vec{0.02F, 0.05F}, 0.37F * scale, kInk.faded(0.55F)));
  scene.add(disc(centre, 0.36F * scale, glass.mixedWith(kInk, 0.25F)));
  scene.add(disc(centre - Vec{0.02F, 0.03F} * scale, 0.31F * scale, glass));
  scene.add(disc(centre - Vec{0.15F, 0.17F} * scale, 0.06F * scale, {0xFFFFFF, 0.75F}));
  drawSign(scene, centre, colour, 0.13F * scale, kInk.faded(0.6F));
}

Scene drawTiles(const Level& level) {
  Scene scene = flooredBoard(level.bounds());
  for (const Point cell : level.bounds().cells()) drawTile(scene, cell, level.layer(kTiles).at(cell));
  return scene;
}

std::vector<Brush> brushes() {
  std::vector<Brush> all;
  for (Content colour = 0; colour < kColours; ++colour) {
    const std::string name = kColourNames[colour];
    Brush marble = tileBrush("marble-" + name, "Marble", "Every marble must drop into a hole of its colour.",
                             'M', kHoles[colour], capitalised(name));
    marble.target = kMarbles;
    marble.picture = {marble.picture.bounds};
    drawMarble(marble.picture, Vec::centreOf({}), colour, 1.2F);
    all.push_back(std::move(marble));
    all.push_back(tileBrush("hole-" + name, "Hole", "It takes marbles of its colour. To others it is floor.",
                            'H', kHoles[colour], capitalised(name)));
    all.push_back(tileBrush("paint-" + name, "Paint", "It gives its colour to a marble that enters.", 'P',
                            kPaints[colour], capitalised(name)));
  }
  all.push_back(tileBrush("wall", "Wall", "Nothing passes a wall.", 'W', kWall));
  all.push_back(tileBrush("pit", "Pit", "A marble that falls in loses the level.", 'X', kPit));
  all.push_back(tileBrush("pad", "Pad", "It holds a marble until the tilt ends.", 'O', kPad));
  for (const Direction way : kDirections) {
    all.push_back(tileBrush("gate-" + std::string(nameOf(way)), "Gate",
                            "It is entered only along its arrow, and left any way.", 'G',
                            kGates[static_cast<int>(way)], capitalised(nameOf(way))));
  }
  all.push_back(tileBrush("crack", "Crack", "It becomes a pit once a marble leaves it.", 'C', kCrack));
  return all;
}

}  // namespace parsmith::tilt
