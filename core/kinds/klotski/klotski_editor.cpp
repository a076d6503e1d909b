#include "core/kinds/klotski/klotski_editor.hpp"

#include <algorithm>

#include "core/base/rng.hpp"
#include "core/kinds/klotski/goals.hpp"
#include "core/kinds/klotski/rules.hpp"
#include "core/model/blocks.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

constexpr const char* kGoalsHere = "goals-here";
constexpr const char* kShuffle = "shuffle";
constexpr int kUsualShuffle = 100;

Proposal withGoalsHere(Level level) {
  const Schema& schema = schemaOf(level);
  level.fields.erase(kGoals);
  for (const Symbol label : level.layer(kPieces).symbols())
    setGoal(schema, level, {label, Area::around(cellsOfBlock(schema, level, label)).corner()});
  return {std::move(level)};
}

// Every move can be undone, so it is as solvable as it was.
Proposal shuffled(Level level, int moves, Rng rng) {
  if (anyError(level.kind->validate(level))) return {.message = "Mend the board first."};
  Board<WideCells> board = boardOf<WideCells>(level);
  for (int lastStop = -1; moves > 0; --moves) {
    std::vector<MoveCode> legal = makeSearch(board, {})->legalMoves();
    if (legal.empty()) return {.message = "No block can move."};
    const auto movesAgain = [lastStop](MoveCode move) { return fromOf(move) == lastStop; };
    if (!std::ranges::all_of(legal, movesAgain)) std::erase_if(legal, movesAgain);
    const MoveCode move = rng.pick(legal);
    board.apply(move);
    lastStop = toOf(move);
  }
  Grid& pieces = level.layers[kPieces] = Grid::blank(board.width, board.height);
  for (const Body<WideCells>& body : board.bodies) {
    for (const Point cell : board.pointsOf(body.cells)) pieces.set(cell, body.labels.front());
  }
  return {std::move(level)};
}

}  // namespace

void KlotskiEditor::settle(Level& level) const {
  level.fields.try_emplace(kMoves, "slide");
  for (const BlockGoal goal : everyGoal(level)) setGoal(schemaOf(level), level, goal);
}

Proposal KlotskiEditor::propose(const Level& level, const HelperRequest& request, Budget& /*budget*/) const {
  if (request.id == kGoalsHere) return withGoalsHere(level);
  const auto moves = request.dials.find("moves");
  return shuffled(level, moves != request.dials.end() ? moves->second : kUsualShuffle, Rng(request.seed));
}

std::vector<Helper> helpers() {
  return {
      {.id = kGoalsHere,
       .label = "Goals here",
       .help =
           "Every block must end up where it stands now. Draw the solved puzzle, press this, and shuffle.",
       .rolls = false},
      {.id = kShuffle,
       .label = "Shuffle",
       .help = "Makes random moves, so a level that could be solved still can.",
       .dials = {{"moves", "Moves", 1, 500, kUsualShuffle, "How many moves to make."}}}};
}

}  // namespace parsmith::klotski
