#include "core/kinds/tilt/trails.hpp"

#include "core/base/lists.hpp"
#include "core/kinds/tilt/pen.hpp"

namespace parsmith::tilt {

void Trails::extend(const Layout& before, const Trace& trace) {
  std::vector<Trail> after(trails_.size());
  for (std::size_t i = 0; i < before.bodies.size(); ++i) {
    const Body& body = before.bodies[i];
    const auto& steps = trace.steps[i];
    if (body.isStone()) continue;
    Trail trail = trails_[body.cell];
    if (trail.way < 0 && !steps.empty()) {
      const float apart = 0.11F * static_cast<float>((marblesSeen_++ + 2) % 5 - 2);
      trail = {.offset = {apart, apart}, .tint = colourOf(body.hue)};
      startLine(trail, centreOf(trail, body.cell));
    }
    follow(trail, steps);
    if (steps.empty() || steps.back().fate == Fate::Rests)
      after[steps.empty() ? body.cell : steps.back().to] = trail;
  }
  trails_ = std::move(after);
}

void Trails::follow(Trail& trail, const std::vector<Trace::Step>& steps) {
  for (auto step = steps.begin(); step != steps.end() && step->from != step->to; ++step) {
    const Vec ahead = Vec::of(stepOf(step->way));
    const int target = tray_->next(step->from, step->way);
    if ((*tray_)[step->from].wraps[static_cast<std::size_t>(step->way)]) {
      route_.ways[trail.way].push_back(centreOf(trail, step->from) + ahead * 0.6F);
      startLine(trail, centreOf(trail, target) - ahead * 0.6F);
    }
    const auto next = step + 1;
    const bool goesOn = next != steps.end() && next->from != next->to && next->way == step->way;
    if (target != step->to || !goesOn) route_.ways[trail.way].push_back(centreOf(trail, target));
    if (target == step->to) continue;
    startLine(trail, centreOf(trail, step->to) - ahead * 0.2F);
    route_.ways[trail.way].push_back(centreOf(trail, step->to));
  }
}

void Trails::startLine(Trail& trail, Vec from) {
  trail.way = sizeOf(route_.ways);
  route_.ways.push_back({from});
  route_.tints.push_back(trail.tint);
}

}  // namespace parsmith::tilt
