#include "core/kinds/chain/look.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/model/board_frame.hpp"
#include "core/model/route.hpp"

namespace parsmith::chain {
namespace {

constexpr Colour kInk{0x141821};
constexpr Colour kWhite{0xFFFFFF};
constexpr Box kFieldBox{kOrigin, {kOrigin.x + kField.x / kUnit, kField.y / kUnit}};

Colour colourOf(const Dot& dot) {
  return std::array<Colour, 3>{{{0x62CFE0}, {0x8E9CF5}, {0xE98BC4}}}[dot.size];
}

void drawDot(Scene& scene, const Dot& dot, float scale, float opacity) {
  const float radius = dot.radius() * scale;
  const InSlot slot(scene, {std::string("dot-") + kSizes[dot.size].name,
                            Box::centred(dot.centre(), {2 * radius, 2 * radius}), 0, opacity});
  scene.add(disc(dot.centre(), radius, colourOf(dot).mixedWith(kInk, 0.3F).faded(opacity)));
  scene.add(disc(dot.centre() - Vec{0.04F, 0.06F} * radius, 0.88F * radius, colourOf(dot).faded(opacity)));
  scene.add(disc(dot.centre() - Vec{0.4F, 0.45F} * radius, 0.16F * radius, kWhite.faded(0.55F * opacity)));
}

// Only the arcs that are on the field.
void addRing(std::vector<Shape>& shapes, Vec centre, float radius, float width, Colour colour) {
  std::vector<Vec> arc;
  for (int degrees = 0; degrees <= 365; degrees += 5) {
    const Vec point = centre + Vec::atAngle(static_cast<float>(degrees)) * radius;
    if (degrees <= 360 && kFieldBox.inset(-0.1F).contains(point)) {
      arc.push_back(point);
    } else if (!arc.empty()) {
      shapes.push_back(line(std::exchange(arc, {}), width, colour));
    }
  }
}

Shape link(const Dot& from, const Dot& to, bool bothWays, Colour colour) {
  const Vec ahead = (to.centre() - from.centre()) * (kUnit / static_cast<float>(from.distanceTo(to)));
  std::vector points{from.centre() + ahead * from.radius(),
                     to.centre() - ahead * (to.radius() + (bothWays ? 0 : 0.1F))};
  return bothWays ? line(std::move(points), 0.07F, colour) : arrow(std::move(points), 0.07F, colour);
}

}  // namespace

Scene drawField(const std::vector<Dot>& dots, const Ages& ages, bool numbered) {
  Scene scene{.bounds = Box::of(kStage).inset(-0.3F)};
  drawFrame(scene, kFieldBox.inset(-0.16F), 0.5F);
  scene.add(filledBox(kFieldBox.inset(-0.04F), 0.4F, {0x1B2130}));
  scene.endFloor();
  for (int number = 0; number < sizeOf(dots); ++number) {
    const Dot& dot = dots[number];
    const float age = number < sizeOf(ages) ? ages[number] : -1;
    if (age >= 0) scene.add(ring(dot.centre(), 0.6F * dot.radius(), 0.04F, colourOf(dot).faded(0.25F)));
    if (age < 0.5F) drawDot(scene, dot, 1 + std::max(age, 0.0F), std::min(1.0F, 1 - 2 * age));
    if (age >= 0 && age < kLongAgo)
      addRing(scene.shapes, dot.centre(), dot.reach() * std::min(age, 1.0F), 0.1F,
              colourOf(dot).faded(std::min(0.9F, (kLongAgo - age) * 1.5F)));
    if (numbered) scene.add(label(dot.centre(), number < 100 ? 0.52F : 0.4F, std::to_string(number), kInk));
  }
  return scene;
}

std::vector<Shape> drawHalos(const std::vector<Dot>& dots, const PieceSet& which, Colour colour) {
  std::vector<Shape> shapes;
  which.forEach([&](int dot) {
    shapes.push_back(ring(dots[dot].centre(), dots[dot].radius() + 0.13F, 0.11F, colour));
  });
  return shapes;
}

std::vector<Shape> drawWeb(const std::vector<Dot>& dots, const Web& web) {
  // In a crowd, each line is fainter.
  const float opacity = std::clamp(30 / static_cast<float>(dots.size() + 1), 0.25F, 1.0F);
  std::vector<Shape> shapes;
  for (int from = 0; from < sizeOf(dots); ++from) {
    addRing(shapes, dots[from].centre(), dots[from].reach(), 0.03F,
            colourOf(dots[from]).faded(0.3F * opacity));
    web.hits[from].forEach([&](int to) {
      const bool bothWays = web.hits[to].has(from);
      if (!bothWays || from < to)
        shapes.push_back(link(dots[from], dots[to], bothWays, kWhite.faded(0.5F * opacity)));
    });
  }
  for (const CloseCall& call : closeCallsIn(dots)) {
    const Shape way = link(dots[call.from], dots[call.to], true, {});
    append(shapes, dashedLine(way.points, 0.08F, {0xF2BE5C, opacity}));
  }
  for (const PieceSet& root : web.rootsAmong(everyPiece(web.hits)))
    append(shapes, drawHalos(dots, root, {0x62D392}));
  return shapes;
}

std::vector<Shape> drawReach(const Dot& dot) {
  std::vector<Shape> shapes;
  addRing(shapes, dot.centre(), dot.reach(), 0.07F, colourOf(dot));
  return shapes;
}

Scene dotPicture(int size) {
  const Dot dot{.size = size};
  Scene scene{.bounds = Box::centred(dot.centre(), {1.5F, 1.5F})};
  drawDot(scene, dot, 1, 1);
  return scene;
}

}  // namespace parsmith::chain
