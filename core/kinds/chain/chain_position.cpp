#include "core/kinds/chain/chain_position.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/taps.hpp"
#include "core/kinds/chain/look.hpp"
#include "core/model/items.hpp"

namespace parsmith::chain {
namespace {

struct Game {
  explicit Game(std::vector<Dot> from) : dots(std::move(from)), web(dots) {}
  std::vector<Dot> dots;
  Web web;
};

class ChainPosition final : public Position {
 public:
  ChainPosition(std::shared_ptr<const Game> game, PieceSet live, int taps)
      : game_(std::move(game)), live_(live), taps_(taps) {}

  Standing standing() const override { return live_.empty() ? Standing::Won : Standing::Playing; }
  int cost() const override { return taps_; }
  Scene scene() const override { return drawField(game_->dots, ages(), false); }

  std::vector<Turn> turns() const override {
    std::vector<Turn> all;
    live_.forEach([&](int dot) { all.push_back(tap(dot)); });
    return all;
  }

  Response respond(const Handling& handling) const override {
    const int dot = dotAt(game_->dots, handling.from);
    if (handling.removing || dot < 0 || !live_.has(dot) || dot != dotAt(game_->dots, handling.to)) return {};
    Scene preview = scene();
    append(preview.shapes, drawReach(game_->dots[dot]));
    return {tap(dot), "Click to pop it, and all that its ring touches.", std::move(preview)};
  }

  std::optional<Turn> play(std::string_view action) const override {
    const auto dot = itemTappedBy(action);
    if (!dot || *dot >= sizeOf(game_->dots) || !live_.has(*dot)) return std::nullopt;
    return tap(*dot);
  }

  Outcome finish(Budget& /*budget*/) const override {
    std::vector<int> taps;
    for (const PieceSet& root : game_->web.rootsAmong(live_)) taps.push_back(root.first());
    return Optimal{solutionOfTaps(taps)};
  }

 private:
  Ages ages() const {
    Ages all(game_->dots.size(), kLongAgo);
    live_.forEach([&](int dot) { all[dot] = -1; });
    return all;
  }

  // A dot pops when the first ring gets to it.
  Turn tap(int first) const {
    const auto& dots = game_->dots;
    constexpr float kNever = 1e6F;
    std::vector<float> times(dots.size(), kNever);
    times[first] = 0;
    float last = 0;
    for (PieceSet waiting = game_->web.pops[first] & live_; !waiting.empty();) {
      int next = waiting.first();
      waiting.forEach([&](int dot) { next = times[dot] < times[next] ? dot : next; });
      waiting.remove(next);
      last = times[next];
      (game_->web.hits[next] & waiting).forEach([&](int dot) {
        times[dot] = std::min(
            times[dot],
            last + 1 - static_cast<float>(dots[next].marginOn(dots[dot])) / kUnit / dots[next].reach());
      });
    }
    const auto frame = [game = game_, before = ages(), times, span = last + kLongAgo](float share) {
      Ages now = before;
      for (std::size_t dot = 0; dot < now.size(); ++dot)
        now[dot] = times[dot] < kNever ? share * span - times[dot] : now[dot];
      return drawField(game->dots, now, false);
    };
    return {.action = tapOf(first),
            .after = std::make_shared<ChainPosition>(game_, live_ - game_->web.pops[first], taps_ + 1),
            .film = {frame, std::min(2.5F, 0.28F * (last + kLongAgo))},
            .cue = drawHalos(dots, PieceSet::only(first), {0xF2BE5C}),
            .hint = kTapHint,
            .place = dots[first].centre()};
  }

  std::shared_ptr<const Game> game_;
  PieceSet live_;
  int taps_;
};

}  // namespace

PositionPtr startPosition(std::vector<Dot> dots) {
  const auto game = std::make_shared<const Game>(std::move(dots));
  return std::make_shared<ChainPosition>(game, everyPiece(game->web.hits), 0);
}

int dotAt(const std::vector<Dot>& dots, Vec point) {
  const auto outside = [&](const Dot& dot) { return (dot.centre() - point).length() - dot.radius(); };
  const auto nearest = std::ranges::min_element(dots, {}, outside);
  return nearest != dots.end() && outside(*nearest) < 0.2F ? static_cast<int>(nearest - dots.begin()) : -1;
}

Solution solutionOfTaps(const std::vector<int>& taps) {
  Solution solution{.cost = sizeOf(taps)};
  for (const int dot : taps) {
    solution.actions.push_back(tapOf(dot));
    solution.uses.push_back(mechanicNaming(kDotPrefix, {dot}));
  }
  return solution;
}

}  // namespace parsmith::chain
