#include "core/kinds/sliding/sliding_position.hpp"

#include <utility>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/sliding/replay.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"

namespace parsmith::sliding {
namespace {

// What all the positions of one game share.
template <class Cells>
struct Game {
  const SlidingKind* kind;
  const Rules<Cells>* rules;
  Level level;
  Board<Cells> start;
};

template <class Cells>
class SlidingPosition final : public Position {
 public:
  SlidingPosition(std::shared_ptr<const Game<Cells>> game, Board<Cells> board, int cost)
      : game_(std::move(game)), board_(std::move(board)), cost_(cost) {}

  Standing standing() const override { return rules()->isWon() ? Standing::Won : Standing::Playing; }
  int cost() const override { return cost_; }

  std::string remark() const override {
    Board<Cells> bare = board_;
    bare.plates = 0;
    return game_->rules->searchFrom(bare, {})->isWon() && !rules()->isWon()
               ? "The hero is home, but every plate must be covered too."
               : "";
  }

  Scene scene() const override {
    const Grid& drawn = game_->level.layer(kPieces);
    Level now = game_->level;
    Grid& pieces = now.layers[kPieces] = Grid::blank(board_.width, board_.height);
    for (std::size_t i = 0; i < board_.bodies.size(); ++i) {
      const auto from = board_.pointsOf(game_->start.bodies[i].cells);
      const auto to = board_.pointsOf(board_.bodies[i].cells);
      for (std::size_t cell = 0; cell < from.size(); ++cell) pieces.set(to[cell], drawn.at(from[cell]));
    }
    return game_->kind->draw(now, board_.opened);
  }

  std::vector<Turn> turns() const override {
    std::vector<Turn> all;
    for (const MoveCode code : legalMoves()) all.push_back(turnOf(code));
    return all;
  }

  std::vector<Turn> turnsOf(PickId pick) const override {
    std::vector<Turn> turns;
    for (const MoveCode code : legalMoves()) {
      const Body<Cells>& body = board_.bodies[board_.bodyAt(fromOf(code))];
      if (contains(body.labels, static_cast<Symbol>(pick))) turns.push_back(turnOf(code));
    }
    return turns;
  }

  std::optional<Turn> play(std::string_view action) const override {
    const auto code = findMove(board_, legalMoves(), action);
    if (!code) return std::nullopt;
    return turnOf(*code);
  }

  Outcome finish(Budget& budget) const override { return game_->rules->solveFrom(board_, {}, budget); }

 private:
  std::unique_ptr<MoveSearch> rules() const { return game_->rules->searchFrom(board_, {}); }

  // A win ends the game.
  std::vector<MoveCode> legalMoves() const {
    const auto search = rules();
    return search->isWon() ? std::vector<MoveCode>() : search->legalMoves();
  }

  Turn turnOf(MoveCode code) const {
    Board<Cells> next = board_;
    const Slide<Cells> slide = next.apply(code);
    Turn turn{.action = actionOf(board_, slide)};
    for (const Symbol label : board_.bodies[slide.body].labels) {
      Motion motion{.pick = static_cast<PickId>(label)};
      for (const Point corner : slide.route) motion.route.push_back(Vec::of(corner));
      turn.motions.push_back(std::move(motion));
    }
    turn.place = Box::of(next.boxOf(slide.after)).centre();
    turn.after = std::make_shared<SlidingPosition>(game_, std::move(next), cost_ + 1);
    return turn;
  }

  std::shared_ptr<const Game<Cells>> game_;
  Board<Cells> board_;
  int cost_;
};

}  // namespace

template <class Cells>
PositionPtr startPosition(const SlidingKind& kind, const Rules<Cells>& rules, const Level& level,
                          Board<Cells> board) {
  auto game = std::make_shared<const Game<Cells>>(Game<Cells>{&kind, &rules, level, board});
  return std::make_shared<SlidingPosition<Cells>>(std::move(game), std::move(board), 0);
}

template <class Cells>
std::optional<MoveCode> findMove(const Board<Cells>& board, const std::vector<MoveCode>& legal,
                                 std::string_view action) {
  for (const MoveCode code : legal) {
    if (!action.starts_with(toUtf8(board.bodies[board.bodyAt(fromOf(code))].labels.front()))) continue;
    if (actionOf(board, Board<Cells>(board).apply(code)) == action) return code;
  }
  return std::nullopt;
}

template PositionPtr startPosition(const SlidingKind&, const Rules<SmallCells>&, const Level&,
                                   Board<SmallCells>);
template std::optional<MoveCode> findMove(const Board<SmallCells>&, const std::vector<MoveCode>&,
                                          std::string_view);
template PositionPtr startPosition(const SlidingKind&, const Rules<WideCells>&, const Level&,
                                   Board<WideCells>);
template std::optional<MoveCode> findMove(const Board<WideCells>&, const std::vector<MoveCode>&,
                                          std::string_view);

}  // namespace parsmith::sliding
