#include "core/kinds/tilt/tilt_position.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/tilt/feature_look.hpp"
#include "core/kinds/tilt/film.hpp"
#include "core/kinds/tilt/solver.hpp"

namespace parsmith::tilt {
namespace {

struct Game {
  explicit Game(const Level& start) : level(start), tray(start) {}
  Level level;
  Tray tray;
};

class TiltPosition final : public Position {
 public:
  TiltPosition(std::shared_ptr<const Game> game, Layout layout, int tilts, bool lost)
      : game_(std::move(game)), layout_(std::move(layout)), tilts_(tilts), lost_(lost) {}

  Standing standing() const override {
    if (lost_) return Standing::Lost;
    return layout_.hasMarbles() ? Standing::Playing : Standing::Won;
  }
  int cost() const override { return tilts_; }
  Scene scene() const override { return drawLayout(game_->level, game_->tray, layout_); }

  std::vector<Turn> turns() const override {
    std::vector<Turn> all;
    for (const Direction way : kDirections) {
      if (auto turn = tilt(way)) all.push_back(std::move(*turn));
    }
    return all;
  }

  Response respond(const Handling& handling) const override {
    const Vec pull = handling.to - handling.from;
    if (handling.removing || standing() != Standing::Playing) return {};
    if (pull.length() < 0.4F)
      return {.text = "Drag the way that the board should tilt, or press an arrow key."};
    const std::string_view way = nameOf(directionOf(pull));
    const bool isBarred = game_->tray.bars(directionOf(pull), layout_.phase);
    Response response{tilt(directionOf(pull)),
                      isBarred ? "That way is barred for this move." : "Nothing can roll that way.", scene()};
    if (response.turn) response.text = "Let go to tilt " + std::string(way) + ".";
    append(response.preview->shapes,
           lowSide(directionOf(pull), response.turn ? Colour{0x6AA6FF} : Colour{0x626C7E}));
    return response;
  }

  std::optional<Turn> turnFor(GameKey key) const override {
    return key == GameKey::Action ? std::nullopt : tilt(kDirections[static_cast<int>(key)]);
  }

  std::optional<Turn> play(std::string_view action) const override {
    const auto way = directionNamed(action);
    return way ? tilt(*way) : std::nullopt;
  }

  Outcome finish(Budget& budget) const override {
    return lost_ ? Impossible{} : solveFrom(game_->tray, layout_, {}, budget);
  }

 private:
  std::optional<Turn> tilt(Direction way) const {
    const Tray& tray = game_->tray;
    if (lost_ || tray.bars(way, layout_.phase)) return std::nullopt;
    Take take{layout_, layout_};
    const Tilting tilting = Stepper(tray).tilt(take.after, way, &take.trace);
    if (!tilting.isMove) return std::nullopt;
    const auto mover =
        std::ranges::max_element(take.trace.steps, {}, [](const auto& steps) { return steps.size(); });
    const int place = mover->empty() ? tilting.acted.first() : mover->back().to;
    const float seconds = std::min(0.1F + 0.045F * take.length(), 3.0F);
    auto after = std::make_shared<TiltPosition>(game_, take.after, tilts_ + 1, tilting.loses);
    auto frame = [game = game_, take = std::move(take)](float share) {
      return drawTake(game->level, game->tray, take, take.length() * share * (0.5F + 0.5F * share));
    };
    return Turn{.action = std::string(nameOf(way)),
                .after = std::move(after),
                .film = {std::move(frame), seconds},
                .cue = lowSide(way, {0xF2BE5C}),
                .place = Vec::centreOf(tray.pointOf(place))};
  }

  // The side of the frame that the marbles roll to, and an arrow at it.
  std::vector<Shape> lowSide(Direction way, Colour colour) const {
    const auto [middle, out, half] = FrameSide(game_->level.bounds(), way);
    const Vec aside{-out.y, out.x};
    return {line({middle - half, middle + half}, 0.14F, colour),
            polygon({middle + out * 0.48F, middle + aside * 0.5F, middle - aside * 0.5F}, colour)};
  }

  std::shared_ptr<const Game> game_;
  Layout layout_;
  int tilts_;
  bool lost_;
};

}  // namespace

PositionPtr startPosition(const Level& level) {
  const auto game = std::make_shared<const Game>(level);
  return std::make_shared<TiltPosition>(game, game->tray.start(), 0, false);
}

}  // namespace parsmith::tilt
