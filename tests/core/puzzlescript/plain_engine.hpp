#pragma once

#include <optional>
#include <set>

#include "core/kinds/puzzlescript/engine/watch.hpp"
#include "core/kinds/puzzlescript/language/levels.hpp"

// PuzzleScript's turn, a cell at a time and with no shortcuts, to hold the real engine to.
namespace parsmith::test {

struct PlainMove {
  puzzlescript::Ending ending = puzzlescript::Ending::Played;
  puzzlescript::Board board;
  // By Rule::source.
  std::set<int> fired;
  // It gave up on rules that kept going, so the rest says nothing.
  bool metLimit = false;
};

// The game must draw no random numbers.
PlainMove plainStart(const puzzlescript::Game& game, const puzzlescript::Board& board);
PlainMove plainPress(const puzzlescript::Game& game, const puzzlescript::Board& board, puzzlescript::Way key);

}  // namespace parsmith::test
