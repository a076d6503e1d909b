#include "core/kinds/sky/look.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kinds/peeling/diagram.hpp"

namespace parsmith::sky {
namespace {

constexpr Colour kNight{0x141B33};
constexpr float kSkyRadius = 6.9F;

void drawArrow(Scene& scene, Vec centre, Vec ahead, float half, Colour colour) {
  const Vec aside{-ahead.y, ahead.x};
  const Vec neck = centre + ahead * (half - 0.28F);
  // Red says what is in the way, and no picture may hide that.
  const InSlot slot(scene, {colour.rgb == peeling::kBlame.rgb ? "" : "arrow",
                            Box::centred(centre, {2 * half + 0.24F, 0.5F}),
                            std::atan2(ahead.y, ahead.x) * 180 / std::numbers::pi_v<float>, colour.alpha});
  scene.add(line({centre - ahead * half, neck}, 0.15F, colour));
  scene.add(polygon({centre + ahead * (half + 0.12F), neck + aside * 0.22F, neck - aside * 0.22F}, colour));
}

void drawSun(Scene& scene) {
  const InSlot slot(scene, {"sun", Box::centred(kSun, {2, 2})});
  for (const float radius : {1.0F, 0.8F}) scene.add(disc(kSun, radius, {0xFFB347, 0.13F}));
  scene.add(disc(kSun, 0.6F, {0xFFC65C}));
  scene.add(disc(kSun, 0.46F, {0xFFE3A0}));
}

Scene emptySky() {
  Scene scene{.bounds = Box::of(kStage)};
  scene.add(disc(kSun, kSkyRadius, kNight));
  scene.endFloor();
  Rng rng(5);
  for (int star = 0; star < 70; ++star) {
    const Vec direction = Vec::atAngle(static_cast<float>(rng.below(360)));
    scene.add(
        disc(kSun + direction * (static_cast<float>(rng.between(130, 675)) / 100), 0.022F, {0xC9D6FF, 0.4F}));
  }
  for (int k = 0; k < kRings; ++k) scene.add(ring(kSun, ringRadius(k), 0.025F, {0x3B4876}));
  drawSun(scene);
  return scene;
}

}  // namespace

Scene drawSky(const std::vector<Arrow>& arrows, const peeling::DrawState& state) {
  Scene scene = emptySky();
  for (int number = 0; number < sizeOf(arrows); ++number) {
    if (state.gone.has(number % 256)) continue;
    const Arrow& arrow = arrows[number];
    // The player must not see the rounds, so a game's colours go by ring.
    const int usual = state.editing ? 0 : 1 + arrow.ring;
    Colour colour = peeling::colourOfRound(number < sizeOf(state.rounds) ? state.rounds[number] : usual);
    if (state.blamed.has(number % 256)) colour = peeling::kBlame;
    if (number == state.lit) colour = {0xFFFFFF};
    const Vec centre = arrow.centre() + arrow.ahead() * (number == state.moving ? state.travel : 0);
    if (centre != arrow.centre()) {
      colour = colour.faded(std::clamp(kSkyRadius + 0.4F - (centre - kSun).length(), 0.0F, 1.0F));
      scene.add(line({arrow.centre(), centre}, 0.05F, colour.faded(0.3F)));
    }
    drawArrow(scene, centre, arrow.ahead(), arrow.halfLength(), colour);
    if (!state.editing) continue;
    const Vec tail = centre - arrow.ahead() * (arrow.halfLength() - 0.06F);
    scene.add(disc(tail, 0.21F, colour));
    scene.add(label(tail, number < 100 ? 0.34F : 0.24F, std::to_string(number), kNight));
  }
  return scene;
}

// A bright path is the one in question, and shows the whole width that must be clear.
std::vector<Shape> drawFlight(const Arrow& arrow, float length, Colour colour) {
  const Vec head = arrow.centre() + arrow.ahead() * arrow.halfLength();
  const Vec end = head + arrow.ahead() * length;
  std::vector<Shape> shapes = dashedLine({head, end}, 0.055F, colour);
  if (colour.alpha == 1)
    shapes.push_back(line({arrow.centre() - arrow.ahead() * arrow.halfLength(), end},
                          2 * static_cast<float>(kClearance) / kUnit, colour.faded(0.16F)));
  return shapes;
}

Scene arrowPicture(bool isLong) {
  Scene scene{.bounds = {{-0.75F, -0.75F}, {0.75F, 0.75F}}};
  drawArrow(scene, {}, Vec::atAngle(45), Arrow{.isLong = isLong}.halfLength(), peeling::colourOfRound(2));
  return scene;
}

Scene turnPicture() {
  Scene scene{.bounds = {{-0.6F, -0.6F}, {0.6F, 0.6F}}};
  std::vector<Vec> arc;
  for (int degrees = 40; degrees <= 280; degrees += 20)
    arc.push_back(Vec::atAngle(static_cast<float>(degrees)) * 0.42F);
  arc.push_back(Vec::atAngle(335) * 0.45F);
  scene.add(arrow(std::move(arc), 0.1F, {0xE8ECF2}));
  return scene;
}

}  // namespace parsmith::sky
