#include "core/kinds/tilt/tilt_position.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/tilt/look.hpp"
#include "core/kinds/tilt/solver.hpp"

namespace parsmith::tilt {
namespace {

// How long a marble takes to sink, in cells of rolling.
constexpr float kSinking = 2;

struct Game {
  explicit Game(const Level& level) : tray(level), area(level.bounds()), floor(drawTiles(level)) {}
  Tray tray;
  Area area;
  Scene floor;
};

// `travel` is how many cells the rolls have gone.
Scene drawRolling(const Game& game, std::vector<Content> contents, const std::vector<Roll>& rolls,
                  float travel) {
  Scene scene = game.floor;
  for (const Roll& roll : rolls) {
    contents[roll.cells.front()] = kBare;
    for (int i = 0; i + 1 < sizeOf(roll.cells); ++i) {
      const float broken = std::clamp(travel - static_cast<float>(i) - 0.3F, 0.0F, 0.7F) / 0.7F;
      if (game.tray.tile(roll.cells[i]) == kCrack && broken > 0)
        drawPit(scene, game.tray.pointOf(roll.cells[i]), broken);
    }
  }
  for (int cell = 0; cell < sizeOf(contents); ++cell) {
    if (contents[cell] == kBroken) drawPit(scene, game.tray.pointOf(cell));
    if (contents[cell] < kColours) drawMarble(scene, Vec::centreOf(game.tray.pointOf(cell)), contents[cell]);
  }
  for (const Roll& roll : rolls) {
    const auto length = static_cast<float>(roll.cells.size() - 1);
    const float gone = std::min(travel, length);
    const Point start = game.tray.pointOf(roll.cells.front());
    const Vec centre = Vec::centreOf(start) + Vec::of(game.tray.pointOf(roll.cells[1]) - start) * gone;
    const float scale = roll.fate == Fate::Rests ? 1 : 1 - (travel - gone) / kSinking;
    if (scale > 0) drawMarble(scene, centre, roll.colours[static_cast<std::size_t>(gone + 0.3F)], scale);
  }
  return scene;
}

class TiltPosition final : public Position {
 public:
  TiltPosition(std::shared_ptr<const Game> game, std::vector<Content> contents, int tilts, bool lost)
      : game_(std::move(game)), contents_(std::move(contents)), tilts_(tilts), lost_(lost) {}

  Standing standing() const override {
    if (lost_) return Standing::Lost;
    return std::ranges::min(contents_) < kColours ? Standing::Playing : Standing::Won;
  }
  int cost() const override { return tilts_; }
  Scene scene() const override { return drawRolling(*game_, contents_, {}, 0); }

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
    Response response{tilt(directionOf(pull)), "Nothing can roll that way.", scene()};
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
    return lost_ ? Impossible{} : solveFrom(game_->tray, contents_, {}, budget);
  }

 private:
  std::optional<Turn> tilt(Direction way) const {
    auto after = contents_;
    const auto rolls = !lost_ ? tiltAll(game_->tray, after, way) : std::vector<Roll>();
    if (rolls.empty()) return std::nullopt;
    float span = 0;
    for (const Roll& roll : rolls)
      span = std::max(span,
                      static_cast<float>(roll.cells.size() - 1) + (roll.fate == Fate::Rests ? 0 : kSinking));
    const auto frame = [game = game_, before = contents_, rolls, span](float share) {
      return drawRolling(*game, before, rolls, span * share * (0.5F + 0.5F * share));
    };
    const bool lost = std::ranges::count(rolls, Fate::Falls, &Roll::fate) > 0;
    return Turn{.action = std::string(nameOf(way)),
                .after = std::make_shared<TiltPosition>(game_, std::move(after), tilts_ + 1, lost),
                .film = {frame, 0.14F + 0.045F * span},
                .cue = lowSide(way, {0xF2BE5C}),
                .place = Vec::centreOf(game_->tray.pointOf(rolls.front().cells.back()))};
  }

  // The side of the frame that the marbles roll to, and an arrow at it.
  std::vector<Shape> lowSide(Direction way, Colour colour) const {
    const Box board = Box::of(game_->area).inset(-0.12F);
    const Vec ahead = Vec::of(stepOf(way));
    const Vec aside{-ahead.y, ahead.x};
    const Vec middle = board.centre() + Vec{ahead.x * board.size().x, ahead.y * board.size().y} * 0.5F;
    const Vec half = Vec{aside.x * board.size().x, aside.y * board.size().y} * 0.47F;
    return {line({middle - half, middle + half}, 0.14F, colour),
            polygon({middle + ahead * 0.48F, middle + aside * 0.5F, middle - aside * 0.5F}, colour)};
  }

  std::shared_ptr<const Game> game_;
  std::vector<Content> contents_;
  int tilts_;
  bool lost_;
};

}  // namespace

PositionPtr startPosition(const Level& level) {
  const auto game = std::make_shared<const Game>(level);
  return std::make_shared<TiltPosition>(game, game->tray.start(), 0, false);
}

}  // namespace parsmith::tilt
