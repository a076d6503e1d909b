#include "core/kinds/puzzlescript/engine/player.hpp"

#include "core/kinds/puzzlescript/engine/engine.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith::puzzlescript {

struct Player::Parts {
  const Plan* plan;
  Engine<0> engine;

  explicit Parts(const Plan& level) : plan(&level), engine(level) {}

  template <class Play>
  Played run(const Words& objects, const Snapshot& from, const Play& play) {
    Watch& watch = engine.watch();
    engine.planes().undoMove();
    for (int plane = 0; plane < sizeOf(plan->objectOf); ++plane)
      engine.planes().load(plane, &objects[static_cast<std::size_t>(plane) * plan->words]);
    watch.random = from.random;
    watch.checkpoint.reset();
    watch.drewRandom = watch.metLimit = false;
    Played played;
    if (watch.stopped || !fitsInMemory([&] { played.ending = play(); })) {
      watch.stopped = true;
      return {Ending::Stopped, from};
    }
    played.after = {engine.planes().objects(),
                    watch.checkpoint ? std::make_shared<Words>(*watch.checkpoint) : from.restartTo,
                    watch.random};
    played.events = std::move(watch.events);
    played.drewRandom = watch.drewRandom;
    played.metLimit = watch.metLimit;
    return played;
  }
};

Player::Player(const Plan& plan, Budget& budget) : parts_(std::make_unique<Parts>(plan)) {
  Watch& watch = parts_->engine.watch();
  watch.recordsEvents = watch.recordsCheckpoints = true;
  watch.mayGoOn = [&budget, &watch] { return budget.allows(watch.events.capacity() * sizeof(Event)); };
}

Player::~Player() = default;

Played Player::start() {
  const Plan& plan = *parts_->plan;
  const auto end = plan.planes.begin() + static_cast<std::ptrdiff_t>(plan.objectOf.size()) * plan.words;
  const auto written = std::make_shared<const Words>(plan.planes.begin(), end);
  Played played = restart({*written, written});
  played.undoSteps.clear();
  return played;
}

Played Player::restart(const Snapshot& from, bool byRule) {
  Played played = parts_->run(*from.restartTo, from, [&] { return parts_->engine.start(byRule); });
  // It would start the same way every time.
  if (played.ending == Ending::Restarted) played.ending = Ending::Endless;
  played.undoSteps = {from.objects};
  return played;
}

Played Player::press(const Snapshot& from, Way key) {
  Played played = parts_->run(from.objects, from, [&] { return parts_->engine.press(key); });
  if (played.ending > Ending::Restarted) {
    played.after = from;
    return played;
  }
  if (key != Way::None && parts_->engine.watch().changingTurns > 0) played.undoSteps.push_back(from.objects);
  if (played.ending != Ending::Restarted) return played;
  const Played restarted = restart(played.after, true);
  append(played.undoSteps, restarted.undoSteps);
  played.after = restarted.after;
  played.drewRandom = played.drewRandom || restarted.drewRandom;
  if (restarted.ending != Ending::Played) played.ending = restarted.ending;
  return played;
}

}  // namespace parsmith::puzzlescript
