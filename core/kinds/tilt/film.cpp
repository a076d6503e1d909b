#include "core/kinds/tilt/film.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kinds/tilt/look.hpp"

namespace parsmith::tilt {
namespace {

// How long a body takes to sink, and the board to change once all is still.
constexpr float kSinking = 2;

float shareOf(float time, float start, float length) {
  return std::clamp((time - start) / length, 0.0F, 1.0F);
}

struct Pose {
  Vec centre;
  float scale = 1;
};

// It shrinks away at an edge or into a portal, and grows again where it comes out.
Pose poseIn(const Tray& tray, const Trace::Step& step, float share) {
  const Vec from = Vec::centreOf(tray.pointOf(step.from));
  const Vec to = Vec::centreOf(tray.pointOf(step.to));
  if (step.from == step.to || share >= 1) return {to};
  const bool jumps = tray[step.from].element == Element::Spring;
  const bool entersPortal = tray[step.to].element == Element::Portal;
  const Vec stride = Vec::of(stepOf(step.way)) * (jumps ? 2 : 1);
  if (!entersPortal && !tray[step.from].wraps[static_cast<std::size_t>(step.way)])
    return {from + stride * share, jumps ? 1 + 1.6F * share * (1 - share) : 1};
  const float scale = 0.3F + 1.4F * std::abs(share - 0.5F);
  if (share < 0.5F) return {from + stride * (entersPortal ? 2 * share : share), scale};
  return {entersPortal ? to : to - stride * (1 - share), scale};
}

void drawRolling(Scene& scene, const Tray& tray, const Body& body, const std::vector<Trace::Step>& steps,
                 float time) {
  Pose pose{Vec::centreOf(tray.pointOf(body.cell))};
  Hue hue = body.hue;
  for (const Trace::Step& step : steps) {
    const auto start = static_cast<float>(step.round);
    if (start > time) break;
    pose = poseIn(tray, step, time - start);
    if (time - start >= 0.7F) hue = step.hue;
    if (step.fate != Fate::Rests)
      pose.scale *= 1 - shareOf(time, step.from == step.to ? start : start + 1, kSinking);
  }
  if (pose.scale > 0) drawBody(scene, pose.centre, hue, body.number, pose.scale);
}

// How far the cell has gone into that part of the wear.
float wearAt(const Take& take, CellSet Wear::* part, int cell, float time) {
  if ((take.before.wear.*part).has(cell)) return 1;
  const auto first =
      std::ranges::find_if(take.trace.wear, [&](const Wear& wear) { return (wear.*part).has(cell); });
  return first == take.trace.wear.end()
             ? 0
             : shareOf(time, static_cast<float>(first - take.trace.wear.begin()) + 0.4F, 1.5F);
}

}  // namespace

float Take::length() const { return static_cast<float>(sizeOf(trace.wear) - 1) + kSinking; }

Scene drawTake(const Level& level, const Tray& tray, const Take& take, float time) {
  const float ending = shareOf(time, take.length() - kSinking, kSinking);
  const CellSet wasOpen = tray.openIn(take.before);
  const CellSet isOpen = tray.openIn(take.after);
  Scene scene = drawBoard(level, [&](Point point) {
    const int cell = tray.cellAt(point);
    return CellChange{wearAt(take, &Wear::cleared, cell, time), wearAt(take, &Wear::broken, cell, time),
                      (wasOpen.has(cell) ? 1 - ending : 0) + (isOpen.has(cell) ? ending : 0)};
  });
  for (const Direction side : kDirections) {
    const float opacity = (tray.bars(side, take.before.phase) ? 1 - ending : 0) +
                          (tray.bars(side, take.after.phase) ? ending : 0);
    if (opacity > 0) drawBar(scene, level.bounds(), side, opacity);
  }
  for (std::size_t i = 0; i < take.before.bodies.size(); ++i)
    drawRolling(scene, tray, take.before.bodies[i], take.trace.steps[i], time);
  return scene;
}

Scene drawLayout(const Level& level, const Tray& tray, const Layout& layout) {
  Take still{layout, layout};
  still.trace.steps.resize(layout.bodies.size());
  return drawTake(level, tray, still, still.length());
}

}  // namespace parsmith::tilt
