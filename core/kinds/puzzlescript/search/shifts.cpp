#include "core/kinds/puzzlescript/search/shifts.hpp"

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"

namespace parsmith::puzzlescript {
namespace {

class ShiftTracker {
 public:
  explicit ShiftTracker(const Game& game) : game_(&game) {}

  void see(const Event& event) {
    switch (event.sort) {
      case Event::Sort::Moved: putDown(pickUp(event), event.object, event.to); break;
      case Event::Sort::Removed: removed_.push_back({event, pickUp(event)}); break;
      case Event::Sort::Added: added_.push_back(event); break;
      case Event::Sort::Applied: pairUp(); break;
      case Event::Sort::Fired:
      case Event::Sort::TurnEnded: break;
    }
  }

  std::vector<Shift> finish() {
    std::erase_if(shifts_,
                  [](const Shift& shift) { return shift.to == shift.from && shift.became == shift.object; });
    return std::move(shifts_);
  }

 private:
  static constexpr int kMadeInMove = -1;
  struct Held {
    Event event;
    int shift;
  };

  int pickUp(const Event& event) {
    const auto known = shiftAt_.extract({game_->layerOf(event.object), event.cell});
    if (!known) shifts_.push_back({event.object, event.cell});
    const int shift = known ? known.mapped() : sizeOf(shifts_) - 1;
    if (shift != kMadeInMove) shifts_[shift].to = -1;
    return shift;
  }

  void putDown(int shift, int object, int cell) {
    shiftAt_[{game_->layerOf(object), cell}] = shift;
    if (shift == kMadeInMove) return;
    shifts_[shift].to = cell;
    shifts_[shift].became = object;
  }

  template <class Fits>
  void pairUp(const Fits& fits) {
    std::erase_if(added_, [&](const Event& added) {
      const auto held = std::ranges::find_if(removed_, [&](const Held& old) {
        return game_->layerOf(old.event.object) == game_->layerOf(added.object) && fits(old.event, added);
      });
      if (held == removed_.end()) return false;
      putDown(held->shift, added.object, added.cell);
      removed_.erase(held);
      return true;
    });
  }

  // The likeliest pairs first: the same object elsewhere, then another in its place.
  void pairUp() {
    pairUp([](const Event& old, const Event& added) { return old.object == added.object; });
    pairUp([](const Event& old, const Event& added) { return old.cell == added.cell; });
    pairUp([](const Event&, const Event&) { return true; });
    for (const Event& added : added_) putDown(kMadeInMove, added.object, added.cell);
    added_.clear();
    removed_.clear();
  }

  const Game* game_;
  std::vector<Shift> shifts_;
  // By layer and cell.
  std::map<std::pair<int, int>, int> shiftAt_;
  std::vector<Held> removed_;
  std::vector<Event> added_;
};

}  // namespace

std::vector<Shift> shiftsOf(const std::vector<Event>& events, const Game& game) {
  ShiftTracker tracker(game);
  for (const Event& event : events) tracker.see(event);
  return tracker.finish();
}

}  // namespace parsmith::puzzlescript
