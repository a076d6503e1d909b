#include "app/web/key_cursor.hpp"

#include <cmath>

#include "core/kind/kind.hpp"

namespace parsmith::web {
namespace {

std::vector<Vec> targetsOnSolid(const render::Solid& solid) {
  std::vector<Vec> pixels;
  for (const Brick& brick : solid.scene().stack.bricks) {
    if (const auto pixel = solid.project(brick)) pixels.push_back(*pixel);
  }
  for (const Sheet::Facet& facet : solid.scene().sheet.facets) {
    if (const auto pixel = solid.project(Vec::centreOf(facet.cell))) pixels.push_back(*pixel);
  }
  return pixels;
}

// Each is where a tap would do something.
std::vector<Vec> targetsIn(const PageGame& game) {
  const Position& position = game.session().position();
  const Scene scene = position.scene();
  if (game.isSolid()) return targetsOnSolid(game.solidOf(scene));
  const Level& level = game.session().level();
  std::vector<Vec> points;
  if (schemaOf(level).playGesture != PlayGesture::Point) {
    for (const PickId pick : scene.picks()) points.push_back(scene.boxesOf(pick).front().centre());
  } else {
    for (const Point cell : level.bounds().cells()) points.push_back(Vec::centreOf(cell));
    for (const Turn& turn : points.empty() ? position.turns() : std::vector<Turn>())
      points.push_back(turn.place);
    // With tools, nearly every cell will do, and trying each is slow.
    if (schemaOf(level).playTools.empty())
      std::erase_if(points, [&](Vec point) { return !position.respond({.from = point, .to = point}).turn; });
  }
  for (Vec& point : points) point = game.camera().toScreen(point);
  return points;
}

}  // namespace

void KeyCursor::hop(Vec way, PageGame& game) {
  const std::vector<Vec> targets = targetsIn(game);
  if (targets.empty()) return;
  const auto awayBy = [&](Vec target) {
    const Vec offset = target - pixel_.value_or(Vec{});
    const float ahead = offset.dot(way);
    if (!pixel_ || way == Vec{}) return offset.length();
    return ahead < 1 ? HUGE_VALF : ahead + 3 * std::abs(offset.dot({way.y, way.x}));
  };
  const Vec nearest = std::ranges::min(targets, {}, awayBy);
  if (awayBy(nearest) < HUGE_VALF) {
    pixel_ = nearest;
  } else if (game.isSolid()) {
    // Past the edge, the far side comes round.
    game.turnView(way * (-0.2F * game.shorterSide()));
    hop({}, game);
  }
}

void KeyCursor::press(GameKey key, PageGame& game) {
  const PieceDrag* drag = game.session().drag();
  if (!pixel_) {
    hop({}, game);
  } else if (key == GameKey::Action) {
    if (drag == nullptr) game.press(grabbedAt_ = *pixel_, false);
    if (drag != nullptr || game.session().drag() == nullptr) game.release();
    if (drag != nullptr) hop({}, game);
  } else if (const Vec way = Vec::of(stepOf(kDirections[static_cast<int>(key)])); drag != nullptr) {
    game.pointAt(*pixel_ + way * game.camera().scale);
    pixel_ = grabbedAt_ + drag->shownOffset() * game.camera().scale;
  } else {
    hop(way, game);
    game.pointAt(*pixel_);
  }
}

}  // namespace parsmith::web
