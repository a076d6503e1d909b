#include "core/kinds/peeling/peeling_position.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kind/taps.hpp"
#include "core/model/items.hpp"

namespace parsmith::peeling {
namespace {

struct Game {
  const PeelingKind* kind;
  Level level;
  Blocking blocking;
  std::vector<Vec> places;
};

class PeelingPosition final : public Position {
 public:
  PeelingPosition(std::shared_ptr<const Game> game, PieceSet gone, int taps)
      : game_(std::move(game)), gone_(gone), taps_(taps) {}

  Standing standing() const override { return present().empty() ? Standing::Won : Standing::Playing; }
  int cost() const override { return taps_; }
  int plainCost() const override { return taps_ + present().size(); }
  Scene scene() const override { return draw({.gone = gone_}); }

  std::vector<Turn> turns() const override {
    std::vector<Turn> all;
    present().forEach([&](int piece) { all.push_back(tap(piece)); });
    return all;
  }

  Response respond(const Handling& handling) const override {
    const auto pieceAt = [&](Vec point) {
      return handling.pick.value_or(game_->kind->editor().itemAt(game_->level, point, {}));
    };
    const int piece = pieceAt(handling.from);
    if (handling.removing || piece < 0 || gone_.has(piece) || piece != pieceAt(handling.to)) return {};
    return {tap(piece), "Click to send it off. A blocked tap costs a star.",
            draw({.gone = gone_, .lit = piece})};
  }

  std::optional<Turn> play(std::string_view action) const override {
    const auto piece = itemTappedBy(action);
    if (!piece || *piece >= sizeOf(game_->blocking.blockers) || gone_.has(*piece)) return std::nullopt;
    return tap(*piece);
  }

  Outcome finish(Budget& /*budget*/) const override {
    Solution rest;
    for (const int piece : inOrder(game_->blocking.rounds(present()))) rest.actions.push_back(tapOf(piece));
    rest.cost = sizeOf(rest.actions);
    if (rest.cost < present().size()) return Impossible{};
    return Optimal{rest};
  }

 private:
  PieceSet present() const { return everyPiece(game_->blocking.blockers) - gone_; }
  Scene draw(const DrawState& state) const { return game_->kind->draw(game_->level, state); }

  // A piece that is blocked runs up to what is in its way, and comes back.
  Turn tap(int piece) const {
    const bool leaves = game_->blocking.isFree(piece, present());
    PieceSet gone = gone_;
    if (leaves) gone.add(piece);
    const float far = game_->kind->travelOf(game_->level, piece, present());
    const DrawState start{
        .gone = gone_, .blamed = game_->blocking.blockers[piece] & present(), .moving = piece};
    const auto frame = [game = game_, start, far, leaves](float share) {
      DrawState state = start;
      state.travel =
          leaves ? far * share * (0.4F + 0.6F * share) : (far + 0.12F) * (1 - std::abs(1 - 2 * share));
      return game->kind->draw(game->level, state);
    };
    return {.action = tapOf(piece),
            .after = std::make_shared<PeelingPosition>(game_, gone, taps_ + 1),
            .film = {frame, leaves ? std::min(0.8F, 0.25F + far * 0.03F) : 0.5F},
            .cue = game_->kind->drawPaths(game_->level, PieceSet::only(piece), present(), {0xF2BE5C}),
            .pick = piece,
            .hint = kTapHint,
            .place = game_->places[piece]};
  }

  std::shared_ptr<const Game> game_;
  PieceSet gone_;
  int taps_;
};

}  // namespace

PositionPtr startPosition(const PeelingKind& kind, const Level& level) {
  Game game{&kind, level, kind.blockingOf(level)};
  for (const auto& item : allItems(kind.schema(), level)) game.places.push_back(item.box().centre());
  return std::make_shared<PeelingPosition>(std::make_shared<const Game>(std::move(game)), PieceSet(), 0);
}

}  // namespace parsmith::peeling
