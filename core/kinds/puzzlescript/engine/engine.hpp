#pragma once

#include "core/kinds/puzzlescript/engine/rule_runner.hpp"

namespace parsmith::puzzlescript {

// Plays turns on one board. Play and the solver both use it.
template <int Width>
class Engine {
 public:
  // The plan must outlive it.
  explicit Engine(const Plan& plan)
      : plan_(&plan),
        planes_(plan),
        tags_(plan),
        runner_(plan, planes_, tags_, watch_),
        players_(plan.words) {
    for (const int plane : plan.player.planes)
      playerMovers_.push_back(&plan.movers[plan.moverOf[plan.game->layerOf(plan.objectOf[plane])]]);
  }

  Planes<Width>& planes() { return planes_; }
  Watch& watch() { return watch_; }

  Ending press(Way key) {
    beginMove();
    const Turn turn = playTurn(key, Occasion::Key);
    return turn.again ? playOn() : turn.ending;
  }

  // What a level does before the first key, and after every restart. A turn in which a rule restarts goes on
  // to test the win conditions.
  Ending start(bool byRule) {
    beginMove();
    const Turn turn = plan_->game->prelude.runRulesOnStart ? playTurn(Way::None, Occasion::Start) : Turn();
    if (byRule && turn.ending == Ending::Played && isWon()) return Ending::Won;
    return turn.again ? playOn() : turn.ending;
  }

  Word presence(const Presence& name, int word) const {
    Word cells = plan_->masks[name.mask + word];
    for (const int plane : name.planes)
      cells = name.all ? cells & planes_[plane][word] : cells | planes_[plane][word];
    return cells;
  }

 private:
  enum class Occasion : std::uint8_t { Key, Start, Again };
  struct Turn {
    Ending ending = Ending::Played;
    bool again = false;
  };
  static constexpr int kMostRigidTries = 50;

  void beginMove() {
    watch_.events.clear();
    watch_.usedForbidden = false;
    watch_.changingTurns = 0;
  }

  // Brent's way of finding a cycle: each board is compared with the one at the last power of two.
  [[gnu::noinline]] Ending playOn() {
    constexpr unsigned kFirstCompared = 8;
    const bool drewBefore = std::exchange(watch_.drewRandom, false);
    Turn turn{.again = true};
    for (unsigned count = 1; turn.again; ++count) {
      turn = playTurn(Way::None, Occasion::Again);
      if (!turn.again || count < kFirstCompared) continue;
      if (count > kFirstCompared && !watch_.drewRandom && planes_.objects() == landmark_)
        turn = {Ending::Endless};
      if (count == kLongestChain) turn = {Ending::Unsettled};
      if (std::has_single_bit(count)) landmark_ = planes_.objects();
    }
    watch_.drewRandom = watch_.drewRandom || drewBefore;
    return turn.ending;
  }

  bool holds(const WinPlan& condition) const {
    const bool all = condition.amount == WinCondition::Amount::All;
    Word found = 0;
    for (int word = 0; word < planes_.width(); ++word) {
      const Word place = presence(condition.place, word);
      found |= presence(condition.subject, word) & (all ? ~place : place);
    }
    return (found != 0) == (condition.amount == WinCondition::Amount::Some);
  }

  bool isWon() const {
    return !plan_->wins.empty() &&
           std::ranges::all_of(plan_->wins, [&](const WinPlan& condition) { return holds(condition); });
  }

  void steerPlayers(Way key) {
    for (int word = 0; word < planes_.width(); ++word) {
      const Word cells = players_[word] = presence(plan_->player, word);
      for (std::size_t i = 0; cells != 0 && i < playerMovers_.size(); ++i)
        planes_.steer(*playerMovers_[i], key, word, cells & planes_[plan_->player.planes[i]][word]);
    }
  }

  // A cell that held a player as the turn began must hold no part of one now.
  bool playersStayed() const {
    Word any = 0;
    for (int word = 0; word < planes_.width(); ++word) {
      Word now = 0;
      for (const int plane : plan_->player.planes) now |= planes_[plane][word];
      if ((players_[word] & ~now) != 0) return false;
      any |= players_[word];
    }
    return any != 0;
  }

  // Of a movement that leads to no edge and nothing fixed. Returns whether it is used up.
  bool step(const Mover& mover, int cell) {
    const int word = Width == 1 ? 0 : cell >> 6;
    const Word bit = Word{1} << (cell & 63);
    int way = 0;
    while ((planes_[mover.any + 1 + way][word] & bit) == 0) ++way;
    const int to = cell + mover.steps[way];
    const int toWord = Width == 1 ? 0 : to >> 6;
    const Word toBit = Word{1} << (to & 63);
    int moving = -1;
    for (int plane = mover.planes.first; plane < mover.planes.end; ++plane) {
      if ((planes_[plane][toWord] & toBit) != 0) return false;
      if ((planes_[plane][word] & bit) != 0) moving = plane;
    }
    if (moving >= 0) {
      planes_[moving][word] ^= bit;
      planes_.toggle(moving, toWord, toBit);
      if (watch_.recordsEvents)
        watch_.events.push_back({Event::Sort::Moved, plan_->objectOf[moving], cell, to});
    }
    planes_[mover.any][word] ^= bit;
    return true;
  }

  // The movements of one word that lead to no edge and nothing fixed. Of a crowd, as under gravity, it also
  // leaves out those that lead into something that stands still.
  Word hopefulIn(const Mover& mover, int word) const {
    const Word any = planes_[mover.any][word];
    const bool crowd = ((any - 1) & any & (((any - 1) & any) - 1)) != 0;
    Word hopeful = 0;
    for (int way = 0; way < sizeOf(mover.open); ++way) {
      const Word going = any & planes_[mover.any + 1 + way][word] & plan_->masks[mover.open[way] + word];
      hopeful |= crowd && going != 0 ? going & ~standingAhead(mover, way, word) : going;
    }
    return hopeful;
  }

  Word standingAhead(const Mover& mover, int way, int word) const {
    const int step = mover.steps[way];
    const auto ahead = [&](int plane) { return shiftedWord(planes_[plane], planes_.width(), word, step); };
    Word objects = 0;
    for (int plane = mover.planes.first; plane < mover.planes.end; ++plane) objects |= ahead(plane);
    return objects & ~ahead(mover.any);
  }

  // Layers never meet, so each is swept by itself. What is left in `any` was blocked.
  void move(const Mover& mover) {
    for (bool again = true; again;) {
      bool moved = false;
      bool blocked = false;
      for (int word = 0; word < planes_.width(); ++word) {
        if (planes_[mover.any][word] == 0) continue;
        planes_[mover.any][word] &= ~planes_[mover.any + kWayCount][word];
        forEachBit(hopefulIn(mover, word), word,
                   [&](int cell) { (step(mover, cell) ? moved : blocked) = true; });
      }
      again = moved && blocked;
    }
  }

  // In each cell, the first layer that was blocked and has a tag bans that group.
  [[gnu::noinline]] std::uint32_t findBlockedGroups() {
    std::uint32_t groups = 0;
    for (int word = 0; word < planes_.width(); ++word) {
      Word done = 0;
      for (const Mover& mover : plan_->movers) {
        forEachBit(planes_[mover.any][word] & ~done, word, [&](int cell) {
          const int number = tags_.at(cell, mover.layer);
          if (number == 0) return;
          groups |= 1U << number;
          done |= Word{1} << (cell & 63);
        });
      }
    }
    tags_.clear();
    return groups;
  }

  // The early rules and the movement that they ask for. False if the rigid groups never settle.
  bool playEarly(Way key, std::size_t firstEvent) {
    std::uint32_t banned = 0;
    for (int tries = 0; tries < kMostRigidTries; ++tries) {
      runner_.beginTurn();
      if (key != Way::None) steerPlayers(key);
      runner_.run(plan_->groups, banned);
      const bool rigid = !tags_.empty();
      for (const Mover& mover : plan_->movers) {
        if (!planes_.isOccupied(mover.any)) continue;
        move(mover);
        if (!rigid) planes_.stopAll(mover);
      }
      if (!rigid) return true;
      const std::uint32_t blocked = findBlockedGroups();
      for (const Mover& mover : plan_->movers) planes_.stopAll(mover);
      if (blocked == 0) return true;
      banned |= blocked;
      discardTurn(firstEvent, {});
    }
    return false;
  }

  Turn discardTurn(std::size_t firstEvent, Ending ending) {
    planes_.undoTurn();
    if (watch_.recordsEvents) watch_.events.resize(firstEvent);
    return {ending};
  }

  Turn playTurn(Way key, Occasion occasion) {
    const std::size_t firstEvent = watch_.events.size();
    const bool settled = playEarly(key, firstEvent);
    if (settled) runner_.run(plan_->lateGroups, 0);
    if (!watch_.spend((sizeOf(plan_->rules) + std::int64_t{8}) * planes_.width()))
      return discardTurn(firstEvent, Ending::Stopped);
    if (!settled) return {Ending::Unsettled};

    const unsigned commands = runner_.commands();
    const bool mustMove = key != Way::None && plan_->game->prelude.requirePlayerMovement;
    if ((commands & Cancel) != 0 || (mustMove && playersStayed()))
      return discardTurn(firstEvent, Ending::Played);
    if ((commands & Restart) != 0 && occasion != Occasion::Start)
      return discardTurn(firstEvent, Ending::Restarted);
    const bool changed = planes_.changedInTurn();
    // PuzzleScript tries an `again` turn first, and does not play one that would do nothing.
    if (occasion == Occasion::Again && !changed && (commands & Win) == 0)
      return discardTurn(firstEvent, Ending::Played);

    planes_.keepTurn();
    if (watch_.recordsEvents) watch_.events.push_back({Event::Sort::TurnEnded});
    watch_.changingTurns += changed ? 1 : 0;
    watch_.usedForbidden = watch_.usedForbidden || runner_.usedForbidden();
    if (occasion != Occasion::Start && ((commands & Win) != 0 || isWon())) return {Ending::Won};
    if ((commands & Checkpoint) != 0 && watch_.recordsCheckpoints) watch_.checkpoint = planes_.objects();
    return {.again = changed && (commands & Again) != 0};
  }

  const Plan* plan_;
  Watch watch_;
  Planes<Width> planes_;
  RigidTags tags_;
  RuleRunner<Width> runner_;
  // For each of the player's planes.
  std::vector<const Mover*> playerMovers_;
  // Where the players were as the turn began.
  Words players_;
  Words landmark_;
};

}  // namespace parsmith::puzzlescript
