#include "core/kinds/puzzlescript/game_position.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/game_film.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/mechanics.hpp"
#include "core/kinds/puzzlescript/solving.hpp"

namespace parsmith::puzzlescript {
namespace {

// For one key press in a window. A turn that takes longer is no move.
constexpr Limits kForOneKey{.seconds = 2};

// By GameKey, and so by Direction.
constexpr std::array kWayOfKey{Way::Up, Way::Right, Way::Down, Way::Left, Way::Action};

struct Stage {
  RuleBookPtr book;
  Plan plan;
};
using StagePtr = std::shared_ptr<const Stage>;

StagePtr stageOf(const RuleBookPtr& book, const Level& level) {
  return std::make_shared<const Stage>(Stage{book, makePlan(rulesFor(book->game, book->boardOf(level)))});
}

// What a player should know of how a key came out.
std::string remarkOn(const Played& played, const Game& game) {
  if (played.ending == Ending::Endless || played.ending == Ending::Unsettled)
    return "The rules never come to rest here.";
  if (played.drewRandom)
    return "A rule drew random numbers, so PuzzleScript itself may play this differently.";
  for (const Event& event : played.events) {
    if (event.sort == Event::Sort::Fired && game.written[event.object].message)
      return *game.written[event.object].message;
  }
  return {};
}

// Of the first, if there are several, or the board's middle if there is none.
Vec placeOfPlayer(const Words& objects, const Plan& plan) {
  for (const int player : plan.game->player.objects) {
    for (int word = 0; word < plan.words && plan.planeOf[player] >= 0; ++word) {
      if (const Word cells = objects[plan.planeOf[player] * plan.words + word]; cells != 0)
        return Vec::centreOf(plan.start.pointOf(64 * word + std::countr_zero(cells)));
    }
  }
  return Vec::of({plan.start.width, plan.start.height}) * 0.5F;
}

class GamePosition final : public Position {
 public:
  GamePosition(StagePtr stage, Snapshot now, bool won, int moves, std::string remark)
      : stage_(std::move(stage)),
        now_(std::move(now)),
        won_(won),
        moves_(moves),
        remark_(std::move(remark)) {}

  Standing standing() const override { return won_ ? Standing::Won : Standing::Playing; }
  int cost() const override { return moves_; }
  Scene scene() const override { return stage_->book->look.draw(board()); }
  std::string remark() const override { return remark_; }

  Names rows() const override {
    const Board now = board();
    Names rows;
    for (int y = 0; y < now.height; ++y) {
      Names cells;
      for (int x = 0; x < now.width; ++x) {
        Names names;
        for (const int object : now.cells[now.indexOf({x, y})])
          names.push_back(folded(game().objects[object].name));
        std::ranges::sort(names);
        cells.push_back(joined(names, " "));
      }
      rows.push_back(joined(cells, ","));
    }
    return rows;
  }

  std::vector<Turn> turns() const override {
    std::vector<Turn> all;
    for (int key = 0; key < kWayCount; ++key) {
      if (auto turn = press(static_cast<Way>(key))) all.push_back(std::move(*turn));
    }
    return all;
  }

  std::optional<Turn> turnFor(GameKey key) const override {
    return press(kWayOfKey[static_cast<int>(key)], true);
  }

  std::optional<Turn> play(std::string_view action) const override {
    const auto key = std::ranges::find(kWayNames, action);
    return key == kWayNames.end() ? std::nullopt : press(static_cast<Way>(key - kWayNames.begin()));
  }

  Response respond(const Handling& handling) const override {
    const Vec pull = handling.to - handling.from;
    if (handling.removing || won_) return {};
    if (pull.length() < 0.4F) {
      auto turn = press(Way::Action, true);
      const char* text = turn ? "Click for the action key. To move, drag or press an arrow key."
                              : "Drag the way to move, or press an arrow key.";
      return {std::move(turn), text};
    }
    const Way way = kWayOfKey[static_cast<int>(directionOf(pull))];
    auto turn = press(way, true);
    std::string text = turn ? fmt::format("Let go to press {}.", kWayNames[static_cast<int>(way)])
                            : "Nothing happens that way.";
    return {std::move(turn), std::move(text)};
  }

  Outcome finish(Budget& budget) const override {
    if (won_) return Optimal{};
    const Board now = board();
    return solveBoard(game(), stage_->plan.start, &now, {}, budget);
  }

 private:
  const Game& game() const { return stage_->book->game; }
  Board board() const { return stage_->plan.boardOf(now_.objects); }

  // A restart by a rule is no move, but a person who presses that key must see it happen.
  std::optional<Turn> press(Way key, bool mayRestart = false) const {
    if (won_ || (key == Way::Action && game().prelude.noAction)) return std::nullopt;
    Budget budget(kForOneKey);
    Played played = Player(stage_->plan, budget).press(now_, key);
    const bool won = played.ending == Ending::Won;
    const bool counts = played.ending == Ending::Played || (mayRestart && played.ending == Ending::Restarted);
    if (!won && (!counts || played.after.objects == now_.objects)) return std::nullopt;
    std::string remark =
        played.ending == Ending::Restarted ? "A rule restarted the level." : remarkOn(played, game());
    Names uses = idsIn(played.events, game());
    const Vec place = placeOfPlayer(played.after.objects, stage_->plan);
    const auto before = [stage = stage_, objects = now_.objects] { return stage->plan.boardOf(objects); };
    Film film =
        played.ending == Ending::Restarted ? Film() : filmOf(stage_->book, before, std::move(played.events));
    return Turn{.action = kWayNames[static_cast<int>(key)],
                .after = std::make_shared<GamePosition>(stage_, std::move(played.after), won, moves_ + 1,
                                                        std::move(remark)),
                .film = std::move(film),
                .hint = fmt::format("press {}", kWayNames[static_cast<int>(key)]),
                .uses = std::move(uses),
                .place = place};
  }

  StagePtr stage_;
  Snapshot now_;
  bool won_;
  int moves_;
  std::string remark_;
};

// A level under the keys of a recorded play.
class Replay {
 public:
  Replay(StagePtr stage, Budget& budget) : stage_(std::move(stage)), player_(stage_->plan, budget) {
    take(player_.start(), 0);
  }

  Ending ending() const { return ending_; }

  void press(char key) {
    const Prelude& prelude = stage_->book->game.prelude;
    if (key == 'Z') {
      if (!prelude.noUndo) undo();
    } else if (key == 'X') {
      if (!prelude.noRestart) take(player_.restart(now_), 0);
    } else {
      Played played = player_.press(now_, static_cast<Way>(std::string_view("UDLRAT").find(key)));
      const bool isMove =
          key != 'T' && (played.ending == Ending::Won || played.after.objects != now_.objects);
      const int moves = played.ending == Ending::Restarted ? 0 : moves_ + (isMove ? 1 : 0);
      take(std::move(played), moves);
    }
  }

  PositionPtr position() const {
    return std::make_shared<GamePosition>(stage_, now_, ending_ == Ending::Won, moves_, remark_);
  }

 private:
  struct Step {
    Words objects;
    int moves;
  };

  void take(Played played, int moves) {
    if (!drewRandom_) remark_ = remarkOn(played, stage_->book->game);
    drewRandom_ = drewRandom_ || played.drewRandom;
    ending_ = played.ending;
    now_ = std::move(played.after);
    for (Words& objects : played.undoSteps) steps_.push_back({std::move(objects), moves_});
    moves_ = moves;
  }

  // It skips boards that are the same as this one, and leaves the checkpoint as it is.
  void undo() {
    while (!steps_.empty() && steps_.back().objects == now_.objects) steps_.pop_back();
    if (steps_.empty()) return;
    now_.objects = std::move(steps_.back().objects);
    moves_ = steps_.back().moves;
    steps_.pop_back();
  }

  StagePtr stage_;
  Player player_;
  Snapshot now_;
  std::vector<Step> steps_;
  Ending ending_ = Ending::Played;
  int moves_ = 0;
  bool drewRandom_ = false;
  std::string remark_;
};

}  // namespace

PositionPtr startPosition(const RuleBookPtr& book, const Level& level) {
  Budget budget(kForOneKey);
  return Replay(stageOf(book, level), budget).position();
}

Result<PositionPtr> pressKeys(const RuleBookPtr& book, const Level& level, std::string_view keys,
                              Budget& budget) {
  Replay replay(stageOf(book, level), budget);
  std::size_t pressed = 0;
  while (pressed < keys.size() && replay.ending() != Ending::Won && replay.ending() != Ending::Stopped)
    replay.press(keys[pressed++]);
  if (replay.ending() != Ending::Stopped) return replay.position();
  return fail({fmt::format("The rules ran out of time or memory {}.",
                           pressed == 0 ? "as the level started" : fmt::format("at key {}", pressed))});
}

}  // namespace parsmith::puzzlescript
