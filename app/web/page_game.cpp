#include "app/web/page_game.hpp"

#include <numbers>

#include "core/kind/kind.hpp"

namespace parsmith::web {
namespace {

// Of the canvas's shorter side. A finger that moves less has tapped.
constexpr float kTapSlop = 0.02F;
constexpr float kRadiansAcross = 4;

}  // namespace

PlayGesture PageGame::gesture() const { return schemaOf(session_.level()).playGesture; }

render::Camera PageGame::camera() const {
  const Box view{{}, size_};
  render::Camera camera =
      render::Camera::fitting(first_.bounds, view.inset(0.01F * shorterSide()), 0.22F * shorterSide())
          .zoomedAt(view.centre(), zoom_);
  camera.origin = camera.origin + pan_;
  return camera.snappedAt(view.centre() + pan_, first_.grain);
}

void PageGame::zoom(float factor, Vec pixel, Vec shift) {
  if (isSolid()) {
    orbit_.zoom = std::clamp(orbit_.zoom * factor, 0.6F, 3.0F);
    return;
  }
  const float before = std::exchange(zoom_, std::clamp(zoom_ * factor, 1.0F, 6.0F));
  const Vec from = pixel - size_ * 0.5F;
  pan_ = from + (pan_ - from) * (zoom_ / before) + shift;
  const Vec reach = size_ * ((zoom_ - 1) / 2);
  pan_ = {std::clamp(pan_.x, -reach.x, reach.x), std::clamp(pan_.y, -reach.y, reach.y)};
}

void PageGame::turnView(Vec by) {
  constexpr float kRightAngle = std::numbers::pi_v<float> / 2;
  const Vec angles = by * (kRadiansAcross / shorterSide());
  orbit_.yaw += angles.x;
  orbit_.pitch = std::clamp(orbit_.pitch + angles.y, -kRightAngle, kRightAngle);
}

bool PageGame::act(const std::function<void()>& action) {
  const std::size_t before = session_.turns().size();
  const int sure = session_.position().plainCost();
  const bool knewMore = sure > session_.position().cost();
  action();
  const std::vector<Turn>& turns = session_.turns();
  for (std::size_t turn = before; turn < turns.size(); ++turn) news_.moves.push_back(turns[turn].action);
  // Where every move must count towards the win, one that does not has hit something.
  news_.blocked = news_.blocked || (knewMore && session_.position().plainCost() > sure);
  return turns.size() > before;
}

void PageGame::press(Vec pixel, bool removing) {
  pressedAt_ = pointer_ = pixel;
  dragged_ = false;
  if (isSolid() || isOver()) return;
  const Vec point = camera().toBoard(pixel);
  if (gesture() == PlayGesture::Drag && !removing) {
    session_.grab(point);
    news_.blocked = session_.drag() != nullptr && session_.drag()->isStuck();
  } else if (gesture() == PlayGesture::Point) {
    session_.press(point, removing);
    session_.pointAt(point);
  }
}

void PageGame::pointAt(Vec pixel) {
  dragged_ = dragged_ || (pressedAt_ && (pixel - *pressedAt_).length() > kTapSlop * shorterSide());
  if (isSolid() && pressedAt_) {
    if (dragged_) turnView(pixel - std::exchange(pointer_, pixel));
    session_.pointAway();
    return;
  }
  pointer_ = pixel;
  if (isOver()) return;
  if (stacks_) {
    const Scene scene = session_.position().scene();
    const Brick* brick = solidOf(scene).pickBrick(pixel);
    session_.pointAt({}, brick != nullptr ? brick->pick : kNoPick);
  } else if (gesture() == PlayGesture::Point) {
    session_.pointAt(camera().toBoard(pixel));
  } else {
    session_.dragTo(camera().toBoard(pixel));
  }
}

void PageGame::choose(std::optional<Vec> point) {
  const PickId pick = point ? session_.position().scene().pickAt(*point) : kNoPick;
  if (act([&] { session_.choose(pick); }) || pick == kNoPick || session_.held() == pick) return;
  news_.blocked = true;
  news_.whyNot = session_.advice();
}

void PageGame::tapSolid(Vec pixel) {
  // A piece that is still on its way is taken to be where it will rest.
  Scene scene = session_.position().scene();
  scene.lifted = session_.held();
  scene.lift = 1;
  const render::Solid solid = solidOf(scene);
  if (folds_) return choose(solid.pick(pixel));
  const Brick* brick = solid.pickBrick(pixel);
  if (brick == nullptr) return;
  session_.press({}, false);
  session_.pointAt({}, brick->pick);
  act([&] { session_.drop(); });
}

void PageGame::release() {
  if (!std::exchange(pressedAt_, std::nullopt) || isOver()) return;
  if (isSolid() || gesture() == PlayGesture::Pick) {
    if (!dragged_) isSolid() ? tapSolid(pointer_) : choose(camera().toBoard(pointer_));
    return;
  }
  const Schema& schema = schemaOf(session_.level());
  const std::string whyNot = session_.response().text;
  // Where the pointer stands in for keys, a tap that does nothing was not meant as a move.
  if (act([&] { session_.drop(); }) || whyNot.empty() || (schema.playsByKeys && !dragged_)) return;
  news_.blocked = true;
  if (!schema.playsByKeys) news_.whyNot = whyNot;
}

void PageGame::cancel() {
  pressedAt_.reset();
  if (session_.drag() != nullptr || session_.isPressed()) session_.cancelDrag();
  session_.pointAway();
}

void PageGame::pressKey(GameKey key) {
  if (!isOver() && !act([&] { session_.pressKey(key); })) news_.blocked = key != GameKey::Action;
}

}  // namespace parsmith::web
