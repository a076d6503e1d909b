#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/base/rng.hpp"
#include "core/kinds/puzzlescript/engine/plan.hpp"

namespace parsmith::puzzlescript {

// How a key press, with all its `again` turns, came out.
enum class Ending : std::uint8_t {
  Played,
  Won,
  // A rule asked for a restart. The board is as it was before that turn.
  Restarted,
  // Its `again` comes back to a board that it had before.
  Endless,
  // Its `again` was still going after kLongestChain turns, or its rigid rules never settled.
  Unsettled,
  // The caller called it off, or one bracket had millions of matches.
  Stopped,
};
inline constexpr int kLongestChain = 100'000;

// Something that happened in a move.
struct Event {
  enum class Sort : std::uint8_t { Fired, Moved, Removed, Added, Applied, TurnEnded };
  Sort sort = Sort::Fired;
  // Fired: the rule's source. Applied, which ends the removals and additions of one match: nothing.
  int object = 0;
  int cell = 0;
  int to = 0;
};

// What an engine is asked to do besides play, and what it has noticed.
struct Watch {
  // Asked now and then during a long turn.
  std::function<bool()> mayGoOn;
  bool recordsEvents = false;
  bool recordsCheckpoints = false;
  Rng random{1};

  // Of the last move.
  std::vector<Event> events;
  bool usedForbidden = false;
  int changingTurns = 0;
  std::optional<Words> checkpoint;

  // Of all moves so far. A limit is that of a group or a loop, after which play goes on.
  bool drewRandom = false;
  bool metLimit = false;
  bool stopped = false;

  // Counts work, and returns false once the turn is to be given up.
  bool spend(std::int64_t work) {
    credit_ -= work;
    if (credit_ < 0) [[unlikely]] {
      credit_ = kWorkBetweenPolls;
      stopped = stopped || (mayGoOn && !mayGoOn());
    }
    return !stopped;
  }

 private:
  static constexpr std::int64_t kWorkBetweenPolls = 100'000;
  std::int64_t credit_ = kWorkBetweenPolls;
};

}  // namespace parsmith::puzzlescript
