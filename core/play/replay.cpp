#include "core/play/replay.hpp"

#include <algorithm>
#include <cmath>

namespace parsmith {

Replay::Replay(std::string title, PositionPtr start, const Solution& solution, std::vector<Shape> backdrop)
    : title_(std::move(title)),
      start_(std::move(start)),
      marks_(solution.marks),
      route_(solution.route),
      backdrop_(std::move(backdrop)) {
  for (const std::string& action : solution.actions) {
    auto turn = (turns_.empty() ? start_ : turns_.back().after)->play(action);
    if (!turn) break;
    turns_.push_back(std::move(*turn));
  }
}

const Turn* Replay::currentTurn() const {
  return head_ > 0 ? &turns_[static_cast<std::size_t>(std::ceil(head_)) - 1] : nullptr;
}

Scene Replay::scene() const {
  const auto made = static_cast<std::size_t>(head_);
  const Position& before = *(made == 0 ? start_ : turns_[made - 1].after);
  if (head_ == static_cast<float>(made)) return before.scene();
  // The last quarter of each turn is a pause, so that the eye can tell the turns apart.
  const float share = std::min(1.0F, (head_ - std::floor(head_)) / 0.75F);
  if (turns_[made].film.frame) return turns_[made].film.frame(share);
  Scene scene = before.scene();
  for (const Motion& motion : turns_[made].motions) scene.flights.push_back({motion, eased(share)});
  return scene;
}

void Replay::seek(float head) { head_ = target_ = std::clamp(head, 0.0F, static_cast<float>(turns_.size())); }

void Replay::step(int way) {
  const float next = way > 0 ? std::ceil(head_) : std::floor(head_);
  seek(next);
  target_ = std::clamp(next + static_cast<float>(way), 0.0F, static_cast<float>(turns_.size()));
}

void Replay::playOrPause() {
  const auto end = static_cast<float>(turns_.size());
  if (playing()) {
    target_ = target_ > head_ ? std::ceil(head_) : std::floor(head_);
    return;
  }
  if (head_ == end) head_ = 0;
  target_ = end;
}

void Replay::advance(float seconds) {
  float turnsPerSecond = std::clamp(static_cast<float>(turns_.size()) / 12, 1.6F, 4.5F);
  if (const auto turn = static_cast<std::size_t>(head_); turn < turns_.size() && turns_[turn].film.frame)
    turnsPerSecond = std::min(turnsPerSecond, turnsPerSecond * 0.47F / turns_[turn].film.seconds);
  const float step = seconds * turnsPerSecond;
  head_ = target_ > head_ ? std::min(target_, head_ + step) : std::max(target_, head_ - step);
}

Turn reversed(const Turn& turn, PositionPtr before) {
  Turn back{.after = std::move(before), .place = turn.place};
  for (const Motion& motion : turn.motions) {
    // A route starts where the thing stands.
    Motion& way = back.motions.emplace_back(motion.arriving().reversed());
    way.turnFrom = 0;
    way.turnTo = motion.turnFrom - motion.turnTo;
  }
  if (turn.film.frame)
    back.film = {[frame = turn.film.frame](float share) { return frame(1 - share); },
                 std::min(turn.film.seconds, kSlideSeconds)};
  return back;
}

float eased(float share) { return share * share * (3 - 2 * share); }

}  // namespace parsmith
