#include "editor/ui/solid_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "editor/ui/kit/imgui_versions.hpp"

namespace parsmith::ui {
namespace {

constexpr float kRightAngle = std::numbers::pi_v<float> / 2;
constexpr Box kAnyViewport{{}, {1, 1}};

// Each step is a few pixels, so that a quick pointer skips no facet.
void addWay(const render::Solid& solid, Vec from, Vec to, std::vector<Vec>& way) {
  const int steps = std::clamp(static_cast<int>((to - from).length() / px(4)), 1, 200);
  for (int step = 1; step <= steps; ++step) {
    if (const auto at =
            solid.pick(from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps))))
      way.push_back(*at);
  }
}

std::optional<Vec> inSight(const render::Solid& solid, Vec point) {
  const auto at = solid.project(point);
  const auto seen = at ? solid.pick(*at) : std::nullopt;
  return seen && (*seen - point).length() < 0.1F ? at : std::nullopt;
}

// The solid has no letters of its own, so they stand upright over it, as large as their place looks.
void drawLabels(const render::Solid& solid, std::span<const Shape> marks) {
  for (const Shape& shape : marks) {
    const auto at = shape.form == Form::Label ? inSight(solid, shape.box.centre()) : std::nullopt;
    if (!at) continue;
    const auto stretch = [&](Vec way) {
      return (solid.project(shape.box.centre() + way * 0.01F).value_or(*at) - *at).length() * 100;
    };
    const float height = shape.box.size().y * std::sqrt(stretch({1, 0}) * stretch({0, 1}));
    if (height < px(5)) continue;
    painterFor({}).paint(label(*at, height, shape.text, shape.colour));
  }
}

}  // namespace

void SolidView::zoom(float factor) { orbitGoal_.zoom = std::clamp(orbitGoal_.zoom * factor, 0.5F, 4.0F); }

void SolidView::fit() {
  orbitGoal_ = render::kUsualOrbit;
  orbitGoal_.yaw = orbit_.yaw + std::remainder(render::kUsualOrbit.yaw - orbit_.yaw, 4 * kRightAngle);
}

void SolidView::turnTo(const Scene& scene, Vec point, Vec second, bool ifHidden) {
  const Sheet::Facet* facet = scene.sheet.facetAt(point.cell());
  const Sheet::Facet* other = scene.sheet.facetAt(second.cell());
  const render::Solid solid(scene, foldGoal_, orbitGoal_, kAnyViewport);
  if (facet == nullptr || (ifHidden && solid.project(point))) return;
  lookPast(solid.facing(facet->panel, other != nullptr ? other->panel : facet->panel));
}

void SolidView::turnTo(const Scene& scene, const Brick& brick) {
  const render::Solid solid(scene, 1, orbitGoal_, kAnyViewport);
  if (!solid.project(brick)) lookPast(solid.facing(brick));
}

// Seen dead on, a solid looks flat.
void SolidView::lookPast(render::Orbit orbit) {
  orbitGoal_ = orbit;
  orbitGoal_.yaw -= 0.25F;
  orbitGoal_.pitch += orbitGoal_.pitch > 0.3F ? -0.2F : 0.2F;
}

void SolidView::glide() {
  const float seconds = std::min(ImGui::GetIO().DeltaTime, 0.06F);
  fold_ += std::clamp(foldGoal_ - fold_, -seconds * 0.9F, seconds * 0.9F);
  if (std::abs(foldGoal_ - fold_) < 1e-4F) fold_ = foldGoal_;
  for (const auto member : {&render::Orbit::yaw, &render::Orbit::pitch, &render::Orbit::zoom}) {
    const float left = orbitGoal_.*member - orbit_.*member;
    orbit_.*member = std::abs(left) < 0.004F ? orbitGoal_.*member : orbit_.*member + left * seconds * 10;
  }
  if (fold_ != foldGoal_ || orbit_ != orbitGoal_) wakeIn(0);
}

void SolidView::drawControls(const Scene& scene, Box& box) {
  Box row = padded(cutBottom(box, px(32)), px(8), px(3));
  const bool closed = foldGoal_ > 0.5F;
  if (button("fold", cutLeft(row, px(64), px(2)), {closed ? "Unfold" : "Fold"})) {
    foldGoal_ = closed ? 0 : 1;
    fit();
    if (closed) orbitGoal_ = {orbitGoal_.yaw - render::kUsualOrbit.yaw, 0};
  }
  constexpr int kSteps = 100;
  if (float value = fold_ * kSteps; scrubber("fold-slider", row, value, kSteps))
    fold_ = foldGoal_ = value / kSteps;

  const render::Solid solid(scene, foldGoal_, orbitGoal_, kAnyViewport);
  std::vector<Segment> sides;
  for (const Sheet::Panel& panel : scene.sheet.panels) {
    const bool faced = foldGoal_ == 1 && solid.facing(static_cast<int>(sides.size())) == orbitGoal_;
    sides.push_back({"side:" + panel.name, panel.name, faced, true, "Look straight at this side."});
  }
  if (const auto side = segmented(padded(cutBottom(box, px(26)), px(8), 0), sides)) {
    foldGoal_ = 1;
    orbitGoal_ = render::Solid(scene, 1, orbitGoal_, kAnyViewport).facing(static_cast<int>(*side));
  }
}

std::optional<Pointing> SolidView::point(const Scene& scene, Box box, bool draws) {
  const Touch state = touchWithAnyButton("solid", box);
  if (!state.hovered && !state.held && !ImGui::IsItemDeactivated()) return std::nullopt;
  if (state.hovered) zoom(std::pow(1.15F, ImGui::GetIO().MouseWheel));
  const render::Solid solid = solidOf(scene, box);
  Pointing pointing{.touch = state, .at = solid.pick(pointer()), .leaps = true};
  if (const Brick* brick = solid.pickBrick(pointer())) pointing.brick = *brick;
  const Vec moved = state.pressed ? Vec{} : vec(ImGui::GetIO().MouseDelta);
  if (state.pressed) {
    orbiting_ = !draws || !pointing.at || frame().spaceHeld || ImGui::IsMouseDown(ImGuiMouseButton_Middle);
    dragged_ = false;
    pressedAt_ = pointer();
  }
  dragged_ = dragged_ || (state.held && (pointer() - pressedAt_).length() > px(5));
  if (state.held && orbiting_) {
    if (dragged_) {
      orbit_.yaw += moved.x / px(110);
      orbit_.pitch = std::clamp(orbit_.pitch + moved.y / px(110), -kRightAngle, kRightAngle);
      orbitGoal_ = orbit_;
    }
    return std::nullopt;
  }
  pointing.tapped = state.clicked && !dragged_ && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  Vec from = pointer() - moved;
  for (const Vec passed : frame().trail) {
    if (state.held && !state.pressed) addWay(solid, std::exchange(from, passed), passed, pointing.way);
  }
  if (pointing.at) pointing.way.push_back(*pointing.at);
  return pointing;
}

void SolidView::draw(render::SolidPainter& painter, const Scene& scene, std::span<const Shape> marks,
                     Box box) {
  glide();
  const render::Solid solid = solidOf(scene, box);
  const unsigned texture = painter.paint(solid, marks, box.size().cell(), colour::kCanvas);
  ImGui::GetWindowDrawList()->AddImage(textureId(texture), im(box.min),
                                       im(box.min + Vec::of(box.size().cell())), {0, 1}, {1, 0});
  const bool named = orbit_ != orbitGoal_ || (orbiting_ && dragged_ && ImGui::IsAnyMouseDown()) ||
                     Box{{box.min.x, box.max.y}, box.max + Vec{0, px(58)}}.contains(pointer());
  ImGui::PushClipRect(im(box.min), im(box.max), true);
  if (!scene.sheet.panels.empty()) drawLabels(solid, marks);
  for (const Sheet::Panel& panel : scene.sheet.panels) {
    const Vec middle = Box::of(panel.area).centre();
    const auto at = inSight(solid, middle);
    // Names would hide traces, so they show only while the view turns or its buttons are near.
    if (!at || !named) continue;
    const Box tag = Box::centred(*at, measure(panel.name, Font::Small) + Vec{px(8), px(2)});
    fill(tag, colour::kWindow.faded(0.5F), px(5));
    drawText(tag, panel.name, {colour::kText.faded(0.8F), Font::Small, Align::Centre});
  }
  ImGui::PopClipRect();
  const bool still = fold_ == foldGoal_ && orbit_ == orbitGoal_;
  mark("fold-state", box, fmt::format("{:.0f}%", fold_ * 100), still);
  for (const Brick& brick : scene.stack.bricks) {
    const auto at = frame().probe ? solid.project(brick) : std::nullopt;
    if (at) mark(fmt::format("brick:{}", brick.pick), {*at, *at}, {}, still);
  }
  for (const Sheet::Facet& facet : scene.sheet.facets) {
    const auto at = frame().probe ? solid.project(Vec::centreOf(facet.cell)) : std::nullopt;
    if (at) mark(fmt::format("facet:{},{}", facet.cell.x, facet.cell.y), {*at, *at}, {}, still);
  }
}

}  // namespace parsmith::ui
