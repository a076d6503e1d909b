#include "core/kinds/tilt/feature_look.hpp"

#include <array>
#include <string>

#include "core/kinds/tilt/pen.hpp"
#include "core/model/board_frame.hpp"

namespace parsmith::tilt {
namespace {

constexpr Colour kPlate{0x35405A};
constexpr Colour kChalk{0xF2F5FA};

// Things that belong together share a colour and a letter.
Colour groupColour(int value) {
  return std::array<Colour, 4>{{{0xF5A551}, {0x5FD4E8}, {0xF08BC7}, {0xB9A2FF}}}[value % 4];
}
std::string groupName(int value) {
  return value < 26 ? std::string(1, static_cast<char>('A' + value)) : std::to_string(value);
}

void drawPortal(const Pen& pen, int value) {
  const InSlot slot = pen.slot("portal");
  pen.dot({}, 0.44F, groupColour(value).mixedWith(kInk, 0.75F));
  std::vector<Vec> spiral;
  spiral.reserve(40);
  for (int i = 0; i < 40; ++i)
    spiral.push_back(Vec::atAngle(22 * static_cast<float>(i)) * (0.03F + 0.0095F * static_cast<float>(i)));
  pen.path(std::move(spiral), 0.065F, groupColour(value));
}

void drawPlug(const Pen& pen) {
  const InSlot slot = pen.slot("plug");
  for (const Vec corner : {Vec{1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
    pen.path({{0.44F * corner.x, 0.2F * corner.y}, corner * 0.44F, {0.2F * corner.x, 0.44F * corner.y}},
             0.09F, {0xE3B877});
}

void drawIce(const Pen& pen) {
  const InSlot slot = pen.slot("hole-ice");
  pen.square(0.95F, 0.16F, {0xBFE6FA, 0.42F});
  pen.path({{-0.34F, -0.1F}, {-0.1F, -0.34F}}, 0.06F, kChalk);
  pen.path({{0.08F, 0.36F}, {0.36F, 0.08F}}, 0.06F, kChalk);
}

void drawDoor(const Pen& pen, int value) {
  const auto hue = static_cast<Hue>(value % kColours);
  const InSlot slot = pen.slot(std::string("door-") + kColourNames[hue]);
  pen.square(0.95F, 0.09F, colourOf(hue).mixedWith(kInk, 0.68F));
  pen.outline(0.88F, 0.07F, 0.08F, colourOf(hue));
  for (const float x : {-0.24F, 0.24F}) pen.path({{x, -0.4F}, {x, 0.4F}}, 0.05F, colourOf(hue));
  pen.sign(hue, 0.15F, colourOf(hue));
}

void drawBumper(Pen pen, int value) {
  pen.way = value == 0 ? Direction::Right : Direction::Down;
  const InSlot slot = pen.slot("bumper");
  pen.path({{-0.33F, 0.33F}, {0.33F, -0.33F}}, 0.2F, kPlate);
  pen.path({{-0.33F, 0.33F}, {0.33F, -0.33F}}, 0.1F, kChalk);
}

void drawSwitch(const Pen& pen, int value) {
  const InSlot slot = pen.slot("plate");
  pen.square(0.8F, 0.16F, kPlate);
  pen.dot({0, 0.03F}, 0.26F, groupColour(value).mixedWith(kInk, 0.55F));
  pen.dot({0, -0.02F}, 0.24F, groupColour(value));
}

void drawHatch(const Pen& pen, int value) {
  const InSlot slot = pen.slot("hatch");
  pen.square(0.95F, 0.06F, groupColour(value).mixedWith(kInk, 0.6F));
  for (const float y : {-0.3F, -0.1F, 0.1F, 0.3F})
    pen.path({{-0.36F, y}, {0.36F, y}}, 0.11F, groupColour(value));
}

void drawKey(const Pen& pen, int value) {
  const InSlot slot = pen.slot("key" + std::to_string(value % 4 + 1));
  pen.path({{-0.1F, 0.05F}, {0.34F, 0.05F}, {0.34F, 0.22F}}, 0.09F, groupColour(value));
  pen.path({{0.18F, 0.05F}, {0.18F, 0.18F}}, 0.08F, groupColour(value));
  pen.dot({-0.2F, 0.05F}, 0.2F, groupColour(value));
  pen.dot({-0.2F, 0.05F}, 0.08F, kInk);
}

void drawLock(const Pen& pen, int value) {
  const InSlot slot = pen.slot("lock" + std::to_string(value % 4 + 1));
  pen.square(0.95F, 0.09F, groupColour(value).mixedWith(kInk, 0.45F));
  pen.square(0.78F, 0.09F, groupColour(value));
  pen.dot({0, -0.08F}, 0.13F, kInk);
  pen.path({{0, -0.05F}, {0, 0.2F}}, 0.11F, kInk);
}

void drawSpring(const Pen& pen) {
  constexpr Colour kCoil{0xA9E065};
  const InSlot slot = pen.slot("spring");
  pen.square(0.86F, 0.2F, kPlate);
  pen.path({{-0.25F, 0.29F},
            {0.25F, 0.29F},
            {-0.2F, 0.15F},
            {0.2F, 0},
            {-0.2F, -0.14F},
            {0.25F, -0.28F},
            {-0.25F, -0.28F}},
           0.07F, kCoil);
}

void drawConveyor(const Pen& pen) {
  constexpr Colour kBelt{0xF5A551};
  const InSlot slot = pen.slot("conveyor");
  pen.square(0.95F, 0.09F, {0x15181F});
  for (const float y : {-0.38F, 0.38F}) {
    for (const float x : {-0.33F, -0.11F, 0.11F, 0.33F}) pen.dot({x, y}, 0.06F, kSteel);
  }
  pen.path({{-0.3F, 0}, {0.28F, 0}}, 0.1F, kBelt);
  pen.path({{0.1F, -0.19F}, {0.3F, 0}, {0.1F, 0.19F}}, 0.1F, kBelt);
}

void drawGlass(const Pen& pen) {
  const InSlot slot = pen.slot("glass");
  pen.square(0.95F, 0.05F, {0x4F9C9A});
  pen.outline(0.9F, 0.04F, 0.05F, {0xC4F5F0});
  pen.path({{-0.27F, 0.05F}, {0.05F, -0.27F}}, 0.06F, {0xC4F5F0});
  pen.path({{-0.18F, 0.27F}, {0.27F, -0.18F}}, 0.035F, {0xC4F5F0});
}

void drawBlink(const Pen& pen) {
  const InSlot slot = pen.slot("blink");
  pen.square(0.95F, 0.09F, {0x8E6BD8});
  pen.path({{-0.32F, 0},
            {-0.16F, -0.16F},
            {0.16F, -0.16F},
            {0.32F, 0},
            {0.16F, 0.16F},
            {-0.16F, 0.16F},
            {-0.32F, 0}},
           0.06F, kChalk);
  pen.dot({}, 0.09F, kChalk);
}

void drawMagnet(const Pen& pen) {
  const InSlot slot = pen.slot("magnet");
  pen.square(0.95F, 0.09F, {0x59637A});
  std::vector<Vec> horseshoe{{0.21F, -0.18F}};
  horseshoe.reserve(11);
  for (int degrees = 90; degrees <= 270; degrees += 30)
    horseshoe.push_back(Vec::atAngle(static_cast<float>(degrees)) * 0.21F + Vec{0, 0.07F});
  horseshoe.push_back({-0.21F, -0.18F});
  pen.path(std::move(horseshoe), 0.18F, {0xE2402F});
  for (const float x : {-0.21F, 0.21F}) pen.path({{x, -0.26F}, {x, -0.18F}}, 0.18F, kChalk);
}

void drawBounce(const Pen& pen) {
  const InSlot slot = pen.slot("bounce");
  pen.square(0.97F, 0.3F, {0xC2477F});
  pen.outline(0.7F, 0.22F, 0.08F, {0xFFC2DE});
  pen.dot({}, 0.13F, {0xFFC2DE});
}

void drawThing(const Pen& pen, const Feature& feature) {
  switch (feature.type) {
    case Element::Portal: drawPortal(pen, feature.value); break;
    case Element::Plug: drawPlug(pen); break;
    case Element::Ice: drawIce(pen); break;
    case Element::Door: drawDoor(pen, feature.value); break;
    case Element::Bumper: drawBumper(pen, feature.value); break;
    case Element::Switch: drawSwitch(pen, feature.value); break;
    case Element::Hatch: drawHatch(pen, feature.value); break;
    case Element::Key: drawKey(pen, feature.value); break;
    case Element::Lock: drawLock(pen, feature.value); break;
    case Element::Spring: drawSpring(pen); break;
    case Element::Conveyor: drawConveyor(pen); break;
    case Element::Glass: drawGlass(pen); break;
    case Element::Blink: drawBlink(pen); break;
    case Element::Magnet: drawMagnet(pen); break;
    case Element::Bounce: drawBounce(pen); break;
    case Element::None: pen.scene->add(label(pen.centre, 0.6F, "?", colourOf(0))); break;
    default: break;
  }
}

}  // namespace

void drawFeature(Scene& scene, const Feature& feature, CellChange change) {
  if (change.cleared >= 1) return;
  const Pen pen{&scene, Vec::centreOf(feature.cell), 1 - change.cleared, 1 - 0.84F * change.open,
                feature.type == Element::Conveyor ? feature.way : Direction::Right};
  drawThing(pen, feature);
  if (change.open > 0)
    Pen{&scene, pen.centre, 1, change.open}.outline(
        0.9F, 0.08F, 0.04F, feature.type == Element::Hatch ? groupColour(feature.value) : Colour{0xB9A2FF});
  if (feature.hasLetter()) pen.tag(groupName(feature.value), groupColour(feature.value));
}

CellChange startOf(const Feature& feature) {
  return {.open = feature.type == Element::Blink && feature.value != 0 ? 1.0F : 0};
}

FrameSide::FrameSide(Area board, Direction side) : out(Vec::of(stepOf(side))) {
  const Box frame = Box::of(board).inset(-0.12F);
  middle = frame.centre() + Vec{out.x * frame.size().x, out.y * frame.size().y} * 0.5F;
  half = Vec{-out.y * frame.size().x, out.x * frame.size().y} * 0.47F;
}

void drawWraps(Scene& scene, Area board, const Edges& edges) {
  for (const Direction side : kDirections) {
    if (!edges.wraps(side)) continue;
    const FrameSide frame(board, side);
    scene.add(line({frame.middle - frame.half, frame.middle + frame.half}, 0.17F, kGrout));
    for (const Point cell : board.cells()) {
      if (board.contains(cell + stepOf(side))) continue;
      Pen{&scene, Vec::centreOf(cell), 1, 1, side}.path({{0.57F, -0.14F}, {0.69F, 0}, {0.57F, 0.14F}}, 0.06F,
                                                        {0x5FD4E8});
    }
  }
}

void drawBar(Scene& scene, Area board, Direction side, float opacity) {
  constexpr Colour kStop{0xE2402F};
  const FrameSide frame(board, side);
  const Pen pen{&scene, frame.middle + frame.out * 0.25F, 1, opacity, side};
  pen.path({{0, -frame.half.length()}, {0, frame.half.length()}}, 0.11F, kStop);
  pen.dot({}, 0.23F, kStop);
  pen.path({{0, -0.12F}, {0, 0.12F}}, 0.08F, kChalk);
  // Dots show where it goes next. An arrow would be taken for the barred way.
  const FrameSide next(board, turnedRight(side));
  for (int dot = -4; dot <= 4; ++dot)
    scene.add(disc(next.middle + next.out * 0.25F + next.half * (static_cast<float>(dot) / 4.5F), 0.05F,
                   kStop.faded(0.6F * opacity)));
}

Scene pictureOfEdges(const Edges& edges) {
  const Area board{0, 0, 2, 2};
  Scene scene = flooredBoard(board);
  drawWraps(scene, board, edges);
  if (edges.barred) drawBar(scene, board, *edges.barred);
  return scene;
}

}  // namespace parsmith::tilt
