#include "core/kinds/tilt/guide.hpp"

#include <algorithm>

#include "core/kinds/tilt/stepping.hpp"

namespace parsmith::tilt {
namespace {

// What it is worth to have one marble fewer, to need one tilt fewer, and to need no other marble to stop
// against.
constexpr int kWorthOfMarble = 6;
constexpr int kWorthOfTilt = 2;
constexpr int kWorthOfStop = 5;
constexpr int kMostEffort = 60;

// A lone marble's way from one cell and colour to another.
struct Roll {
  int cell = 0;
  Hue hue = 0;
  Trace::Step end;
  int effort = 0;
};

std::vector<Roll> rollsOn(const Tray& tray) {
  Stepper stepper(tray);
  std::vector<Roll> rolls;
  for (int start = 0; start < tray.cellCount() * kColours; ++start) {
    const Body marble{static_cast<std::uint8_t>(start / kColours), static_cast<Hue>(start % kColours)};
    for (const Direction way : kDirections) {
      Layout layout{{marble}};
      Trace trace;
      stepper.tilt(layout, way, &trace);
      for (const Trace::Step& step : trace.steps.front()) {
        const bool isLast = &step == &trace.steps.front().back();
        if (step.fate != Fate::Falls)
          rolls.push_back({marble.cell, marble.hue, step, kWorthOfTilt + (isLast ? 0 : kWorthOfStop)});
      }
    }
  }
  return rolls;
}

}  // namespace

Guide::Guide(const Tray& tray) : efforts_(tray.cellCount()) {
  for (auto& byHue : efforts_) byHue.fill(kMostEffort);
  const std::vector<Roll> rolls = rollsOn(tray);
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& [cell, hue, end, effort] : rolls) {
      const int total = effort + (end.fate == Fate::Drops ? kWorthOfMarble : efforts_[end.to][end.hue]);
      changed = changed || total < efforts_[cell][hue];
      efforts_[cell][hue] = std::min(efforts_[cell][hue], total);
    }
  }
}

}  // namespace parsmith::tilt
