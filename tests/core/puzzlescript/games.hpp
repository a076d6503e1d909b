#pragma once

#include <string>

#include "core/base/rng.hpp"
#include "core/kinds/puzzlescript/language/levels.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {

// A small game with these objects, in layers: Floor; Spot; Mud, Net; Hero, Wall, Box, Urn. In a level, S M N
// P # B U are those, Q is Hero on Spot, K is Box in Mud, and * is Box on Spot.
struct GameText {
  std::string rules;
  std::string win;
  // With / between rows.
  std::string level;
  std::string prelude;
  std::string player = "Hero";

  std::string text() const;
  // The line that the first rule is on.
  int rulesLine() const;
  Source source() const { return parseSource("game.txt", text()); }
  // It must have no errors.
  Level first() const;
};

inline constexpr const char* kPush = "[ > Player | Box ] -> [ > Player | > Box ] (@push)\n";

// The board after the keys: rows parted by /, cells by commas, and Floor left out. A win adds " won".
std::string afterKeys(const GameText& game, std::string_view keys);

// It loads without errors, and draws no random numbers.
GameText randomGame(Rng& rng, int largestSide);
// One in which boxes are pushed or pulled to spots, among rules that are only for looks.
GameText randomBoxGame(Rng& rng);

puzzlescript::Game compiled(const GameText& game);

}  // namespace parsmith::test
