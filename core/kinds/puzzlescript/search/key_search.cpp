#include "core/kinds/puzzlescript/search/key_search.hpp"

#include <limits>

#include "core/kinds/puzzlescript/engine/engine.hpp"
#include "core/kinds/puzzlescript/search/state_codec.hpp"
#include "core/kinds/puzzlescript/search/win_guide.hpp"
#include "core/search/breadth_first.hpp"

namespace parsmith::puzzlescript {
namespace {

// All wins are one state, and so are all boards that are sure to be lost. No board has either word.
constexpr Word kWonState = ~Word{0};
constexpr Word kLostState = kWonState - 1;

template <int Width>
class KeySearchOf final : public KeySearch {
 public:
  KeySearchOf(const Plan& plan, const DeadCells& dead, const Words& objects, Budget& budget)
      : plan_(&plan),
        dead_(&dead),
        budget_(&budget),
        keys_(plan.game->prelude.noAction ? 4 : 5),
        engine_(plan),
        codec_(plan, engine_.planes()) {
    for (int plane = 0; plane < sizeOf(plan.objectOf); ++plane)
      engine_.planes().load(plane, &objects[static_cast<std::size_t>(plane) * plan.words]);
    start_ = codec_.adopt();
    engine_.watch().mayGoOn = [this] {
      if (!budget_->allows()) interruption_ = budget_->shortfall();
      return !interruption_;
    };
  }

  PathSearch shortest(int costLimit, Budget& budget) override {
    const Rules rules{this};
    return seekPath(rules, rules, {costLimit}, budget);
  }
  PathSearch solve(Budget& budget, const PathProgress& progress) override {
    const Rules rules{this};
    return seekPath(rules, rules, {.wantsAnyWin = true, .progress = progress}, budget);
  }
  std::optional<Corridor> corridor(int par, int limit) override {
    return BreadthFirst(Rules{this}).corridor(par, limit, *budget_);
  }
  bool metLimit() const override { return metLimit_; }

 private:
  struct Rules {
    using State = PackedState<1>;
    using Move = Way;
    KeySearchOf* search;

    State start() const { return {{search->start_}}; }
    static bool isWon(const State& state) { return state.words[0] == kWonState; }
    template <class Emit>
    void expand(const State& state, const Emit& emit) const {
      std::array<Word, kWayCount> next;
      const unsigned legal = state.words[0] < kLostState ? search->tryKeys(state.words[0], next) : 0;
      forEachBit(legal, 0, [&](int key) { emit(State{{next[key]}}, static_cast<Way>(key)); });
    }
    static MoveCode codeOf(Way key) { return static_cast<MoveCode>(key); }
    static Facts factsOf(Way /*key*/) { return {}; }
    auto guide() const {
      return [own = search, guide = WinGuide(*search->plan_)](const State& state) mutable {
        if (state.words[0] >= kLostState) return std::numeric_limits<int>::max();
        own->codec_.load(state.words[0]);
        return guide.estimate(
            [own](const Presence& name, int word) { return own->engine_.presence(name, word); });
      };
    }
    static Facts startFacts() { return {}; }
    static Facts signatureFacts() { return {}; }
    std::optional<Shortfall> interruption() const { return search->interruption_; }
    void resume() const {
      search->interruption_.reset();
      search->engine_.watch().drewRandom = search->engine_.watch().stopped = false;
    }
    std::size_t bytes() const { return search->codec_.bytes(); }
  };

  bool isLost() {
    const Planes<Width>& planes = engine_.planes();
    Word met = 0;
    for (const int plane : planes.changedInMove()) {
      const Words& dead = dead_->ofPlane[plane];
      for (int word = 0; word < planes.width() && !dead.empty(); ++word)
        met |= dead[word] & planes[plane][word];
    }
    return met != 0;
  }

  // Returns a bit for each key that is a move.
  [[gnu::noinline, gnu::flatten]] unsigned tryKeys(Word state, std::array<Word, kWayCount>& next) {
    const Watch& watch = engine_.watch();
    unsigned legal = 0;
    codec_.load(state);
    for (int key = 0; key < keys_ && !interruption_; ++key) {
      const Ending ending = engine_.press(static_cast<Way>(key));
      next[key] = state;
      if (ending >= Ending::Unsettled || watch.drewRandom) [[unlikely]] {
        if (!interruption_)
          interruption_ = ending == Ending::Stopped ? Shortfall::Memory : Shortfall::LoopLimit;
        if (watch.drewRandom) interruption_ = Shortfall::Random;
      } else if (ending == Ending::Won && !watch.usedForbidden) {
        next[key] = kWonState;
      } else if (ending == Ending::Played && watch.changingTurns > 0 && !watch.usedForbidden) {
        next[key] = isLost() ? kLostState : codec_.afterMove();
      }
      legal |= (next[key] != state ? 1U : 0U) << key;
      engine_.planes().undoMove();
    }
    metLimit_ = watch.metLimit;
    return legal;
  }

  const Plan* plan_;
  const DeadCells* dead_;
  Budget* budget_;
  int keys_;
  Engine<Width> engine_;
  StateCodec<Width> codec_;
  Word start_ = 0;
  std::optional<Shortfall> interruption_;
  bool metLimit_ = false;
};

}  // namespace

std::unique_ptr<KeySearch> makeKeySearch(const Plan& plan, const DeadCells& dead, const Words& objects,
                                         Budget& budget) {
  if (plan.words == 1) return std::make_unique<KeySearchOf<1>>(plan, dead, objects, budget);
  if (plan.words == 2) return std::make_unique<KeySearchOf<2>>(plan, dead, objects, budget);
  if (plan.words == 3) return std::make_unique<KeySearchOf<3>>(plan, dead, objects, budget);
  if (plan.words == 4) return std::make_unique<KeySearchOf<4>>(plan, dead, objects, budget);
  return std::make_unique<KeySearchOf<0>>(plan, dead, objects, budget);
}

}  // namespace parsmith::puzzlescript
