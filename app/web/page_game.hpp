#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "core/model/schema.hpp"
#include "core/play/play_session.hpp"
#include "render/geometry/camera.hpp"
#include "render/geometry/solid.hpp"

namespace parsmith::web {

// What a player has done since the page last asked.
struct News {
  // The moves, as a record has them.
  Names moves;
  // They tried something that went nowhere.
  bool blocked = false;
  std::string whyNot;
};

// One level being played on a canvas. All places are in its pixels.
class PageGame {
 public:
  explicit PageGame(Level level) : session_(std::move(level)) {}

  PlaySession& session() { return session_; }
  const PlaySession& session() const { return session_; }
  News takeNews() { return std::exchange(news_, {}); }

  void resize(Vec size) { size_ = size; }
  // Whether it is shown in 3D. A board that folds can be shown flat instead.
  bool isSolid() const { return stacks_ || (folds_ && !unfolded_); }
  bool folds() const { return folds_; }
  void unfold(bool unfolded) { unfolded_ = unfolded; }
  render::Camera camera() const;
  render::Solid solidOf(const Scene& scene) const { return {scene, 1, orbit_, {{}, size_}}; }
  // What is at `pixel` stays there, and is then moved by `shift`.
  void zoom(float factor, Vec pixel, Vec shift);
  // As a drag of so many pixels does.
  void turnView(Vec by);
  float shorterSide() const { return std::min(size_.x, size_.y); }

  void press(Vec pixel, bool removing);
  // With the button down or up.
  void pointAt(Vec pixel);
  void release();
  // The pointer has gone, or become one of two.
  void cancel();
  void pressKey(GameKey key);

 private:
  PlayGesture gesture() const;
  bool isOver() const { return session_.position().standing() != Standing::Playing; }
  void tapSolid(Vec pixel);
  void choose(std::optional<Vec> point);
  // Does it, and notes the turns that it makes. Returns whether there were any.
  bool act(const std::function<void()>& action);

  PlaySession session_;
  Scene first_ = session_.scene();
  bool folds_ = !first_.sheet.panels.empty();
  bool stacks_ = first_.stack.depth > 0;
  bool unfolded_ = false;
  Vec size_{1, 1};
  render::Orbit orbit_{render::kUsualOrbit.yaw, render::kUsualOrbit.pitch, 1.12F};
  float zoom_ = 1;
  Vec pan_;

  std::optional<Vec> pressedAt_;
  Vec pointer_;
  bool dragged_ = false;
  News news_;
};

}  // namespace parsmith::web
