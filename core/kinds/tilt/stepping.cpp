#include "core/kinds/tilt/stepping.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/base/lists.hpp"

namespace parsmith::tilt {
namespace {

// Value 0 is the mirror /, which swaps up with right, and 1 is the other.
Direction deflected(Direction heading, int value) {
  return kDirections[static_cast<unsigned>(heading) ^ (value == 0 ? 1U : 3U)];
}

int visitOf(int cell, Direction heading) { return 4 * cell + static_cast<int>(heading); }

}  // namespace

Tilting Stepper::tilt(Layout& layout, Direction way, Trace* trace) {
  trace_ = trace;
  if (trace != nullptr) trace->steps.resize(layout.bodies.size());
  begin(layout, way);
  while (playRound() || runConveyors()) {
  }
  finish();
  if (!result_.isMove) return {way};
  layout.bodies.clear();
  for (const Roller& roller : rollers_) {
    if (!roller.isGone) layout.bodies.push_back({roller.cell, roller.hue, roller.number});
  }
  std::ranges::sort(layout.bodies, {}, &Body::cell);
  layout.wear = wear_;
  layout.phase = tray_->phaseAfter(layout.phase);
  return result_;
}

bool Stepper::barMatters(const Layout& layout) {
  return std::ranges::any_of(kDirections, [&](Direction way) {
    if (!tray_->bars(way, layout.phase)) return false;
    Layout trial = layout;
    return tilt(trial, way).isMove;
  });
}

void Stepper::begin(const Layout& layout, Direction way) {
  result_ = {way};
  wear_ = layout.wear;
  open_ = tray_->openIn(layout);
  occupied_ = struckGlass_ = {};
  rollers_.clear();
  for (const Body& body : layout.bodies) {
    Roller& roller = rollers_.emplace_back(Roller{body, sizeOf(rollers_), way});
    occupied_.add(body.cell);
    if (tray_->edges().wraps()) roller.entered.add(visitOf(body.cell, way));
    if ((*tray_)[body.cell].element == Element::Switch) noteChange(roller, body.cell, Element::Switch);
  }
  const Point ahead = stepOf(way);
  std::ranges::sort(rollers_, {}, [&](const Roller& roller) {
    const Point at = tray_->pointOf(roller.cell);
    return std::pair(-at.x * ahead.x - at.y * ahead.y, roller.cell);
  });
}

bool Stepper::playRound() {
  for (Roller& roller : rollers_) roller.hasStepped = false;
  bool any = false;
  for (bool again = true; std::exchange(again, false);) {
    for (Roller& roller : rollers_) {
      if (roller.isHalted || roller.hasStepped || !step(roller)) continue;
      roller.hasStepped = again = any = true;
    }
  }
  if (any && trace_ != nullptr) trace_->wear.push_back(wear_);
  if (any || !tray_->hasStones()) return any;
  for (const Roller& roller : rollers_) {
    const auto stopsIt = [&](const Roller& other) {
      return other.isStone() && !other.isGone && other.cell == roller.blockedAt;
    };
    if (!roller.isStone() && std::ranges::any_of(rollers_, stopsIt)) result_.used |= bitOf(Element::Stone);
  }
  return false;
}

bool Stepper::runConveyors() {
  bool any = false;
  for (Roller& roller : rollers_) {
    const Tray::Cell& under = (*tray_)[roller.cell];
    if (roller.isHalted || under.element != Element::Conveyor || roller.heading == kDirections[under.value])
      continue;
    roller.heading = kDirections[under.value];
    roller.turnedBy = roller.cell;
    any = true;
  }
  return any;
}

void Stepper::finish() {
  std::ranges::sort(rollers_, {}, &Roller::number);
  for (Roller& roller : rollers_) {
    if (roller.isGone || meetHole(roller, true) != Fate::Drops) continue;
    roller.isGone = result_.isMove = true;
    record(roller, roller.cell, roller.heading, Fate::Drops);
  }
  wear_.cleared |= struckGlass_;
  result_.isMove = result_.isMove || !struckGlass_.empty();
  if (trace_ != nullptr) trace_->wear.push_back(wear_);
}

bool Stepper::step(Roller& roller) {
  roller.blockedAt = -1;
  int target = tray_->next(roller.cell, roller.heading);
  if (target >= 0 && (*tray_)[target].element == Element::Bounce && !std::exchange(roller.hasBounced, true)) {
    roller.turnedBy = target;
    roller.heading = turnedRight(roller.heading, 2);
    target = tray_->next(roller.cell, roller.heading);
  }
  if (target < 0 || !mayEnter(roller, target)) return false;
  const bool isPortal = (*tray_)[target].element == Element::Portal;
  const int landing = isPortal ? (*tray_)[target].value : target;
  if (occupied_.has(target) || occupied_.has(landing)) {
    roller.blockedAt = occupied_.has(target) ? target : landing;
    return false;
  }
  const int from = roller.cell;
  const Direction way = roller.heading;
  leave(roller);
  if (isPortal) note(target, Element::Portal);
  roller.cell = static_cast<std::uint8_t>(landing);
  const Fate fate = arrive(roller);
  roller.isGone = fate != Fate::Rests;
  roller.isHalted = roller.isHalted || roller.isGone;
  if (!roller.isGone) occupied_.add(landing);
  result_.isMove = true;
  record(roller, from, way, fate);
  return true;
}

bool Stepper::mayEnter(const Roller& roller, int cell) {
  const Tray::Cell& target = (*tray_)[cell];
  switch (target.element) {
    case Element::Door: return roller.hue == target.value;
    case Element::Hatch: return open_.has(cell);
    case Element::Lock: return wear_.cleared.has(cell);
    case Element::Magnet:
    case Element::Bounce: return false;
    case Element::Blink:
      if (!open_.has(cell)) note(cell, Element::Blink);
      return open_.has(cell);
    case Element::Glass:
      if (wear_.cleared.has(cell)) return true;
      struckGlass_.add(cell);
      noteChange(roller, cell, Element::Glass);
      return false;
    default: return true;
  }
}

void Stepper::leave(Roller& roller) {
  const Tray::Cell& left = (*tray_)[roller.cell];
  occupied_.remove(roller.cell);
  if (const int by = std::exchange(roller.turnedBy, -1); by >= 0) note(by, (*tray_)[by].element);
  if (left.wraps[static_cast<std::size_t>(roller.heading)]) result_.used |= bitOf(Element::Wrap);
  if (left.element == Element::Spring) note(roller.cell, Element::Spring);
  if (left.element == Element::Crack && !wear_.cleared.has(roller.cell)) wear_.broken.add(roller.cell);
}

Fate Stepper::arrive(Roller& roller) {
  const int cell = roller.cell;
  result_.entered.add(cell);
  meetElement(roller);
  if (!wear_.cleared.has(cell) && (tray_->tile(cell) == kPit || wear_.broken.has(cell))) {
    if (roller.isStone()) {
      wear_.cleared.add(cell);
      wear_.broken.remove(cell);
      result_.used |= bitOf(Element::Stone);
    } else {
      result_.loses = true;
    }
    return Fate::Falls;
  }
  if (meetHole(roller, false) == Fate::Drops) return Fate::Drops;
  if ((*tray_)[cell].isBesideMagnet) haltAtMagnets(roller);
  roller.isHalted = roller.isHalted || roller.entered.has(visitOf(cell, roller.heading));
  roller.entered.add(visitOf(cell, roller.heading));
  return Fate::Rests;
}

void Stepper::meetElement(Roller& roller) {
  const int cell = roller.cell;
  const Tray::Cell& here = (*tray_)[cell];
  switch (here.element) {
    case Element::Pad: roller.isHalted = true; break;
    case Element::Bumper: roller.heading = deflected(roller.heading, here.value); break;
    case Element::Paint:
      if (roller.isStone()) return;
      roller.hue = static_cast<Hue>(here.tile - kPaints[0]);
      break;
    case Element::Key:
    case Element::Crack:
      if (wear_.cleared.has(cell)) return;
      noteChange(roller, cell, here.element);
      if (here.element == Element::Crack) return;
      wear_.cleared.add(cell);
      openLocks(here.value);
      return;
    case Element::Gate:
    case Element::Portal:
    case Element::Door:
    case Element::Hatch:
    case Element::Lock:
    case Element::Blink: break;
    default: return;
  }
  note(cell, here.element);
}

void Stepper::haltAtMagnets(Roller& roller) {
  roller.isHalted = true;
  for (const Feature& feature : tray_->features()) {
    const Point apart = feature.cell - tray_->pointOf(roller.cell);
    if (feature.type == Element::Magnet && std::abs(apart.x) + std::abs(apart.y) == 1)
      note(tray_->cellAt(feature.cell), Element::Magnet);
  }
}

void Stepper::openLocks(int value) {
  for (const Feature& feature : tray_->features()) {
    if (feature.type == Element::Lock && feature.value == value)
      wear_.cleared.add(tray_->cellAt(feature.cell));
  }
}

Fate Stepper::meetHole(Roller& roller, bool rests) {
  const Tray::Cell& hole = (*tray_)[roller.cell];
  if (roller.isStone() || hole.tile != kHoles[roller.hue] || wear_.cleared.has(roller.cell))
    return Fate::Rests;
  if (hole.hasIce) note(roller.cell, Element::Ice);
  if (hole.hasIce && !rests) return Fate::Rests;
  const auto goesFirst = [&](const Roller& other) {
    return !other.isGone && other.number > 0 && other.number < roller.number;
  };
  if (std::ranges::any_of(rollers_, goesFirst)) {
    result_.used |= bitOf(Element::Number);
    return Fate::Rests;
  }
  result_.dropped[static_cast<std::size_t>(roller.heading)].add(roller.cell);
  if (hole.hasPlug) {
    note(roller.cell, Element::Plug);
    wear_.cleared.add(roller.cell);
  }
  return Fate::Drops;
}

void Stepper::note(int cell, Element element) {
  result_.acted.add(cell);
  result_.used |= bitOf(element);
}

void Stepper::noteChange(const Roller& roller, int cell, Element element) {
  note(cell, element);
  if (roller.isStone()) result_.used |= bitOf(Element::Stone);
}

void Stepper::record(const Roller& roller, int from, Direction way, Fate fate) {
  if (trace_ != nullptr)
    trace_->steps[roller.index].push_back({sizeOf(trace_->wear), from, roller.cell, way, roller.hue, fate});
}

}  // namespace parsmith::tilt
