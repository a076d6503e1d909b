#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/kinds/puzzlescript/language/game.hpp"
#include "core/kinds/puzzlescript/language/sections.hpp"

// A rule as it is written, before it is expanded.
namespace parsmith::puzzlescript {

// What may stand before a name in a cell. The first five are the ways.
enum class Qualifier : std::uint8_t {
  Up,
  Down,
  Left,
  Right,
  Action,
  None,
  Stationary,
  No,
  Random,
  RandomWay,
  // Relative to the rule's direction: > < ^ v.
  Forward,
  Back,
  ToLeft,
  ToRight,
  // Each stands for several ways.
  Moving,
  Orthogonal,
  Horizontal,
  Vertical,
  Parallel,
  Perpendicular,
};
std::string_view wordOf(Qualifier qualifier);

struct Term {
  Qualifier qualifier = Qualifier::None;
  const Meaning* meaning = nullptr;
};

struct CellSyntax {
  std::vector<Term> terms;
  bool ellipsis = false;
};
using Side = std::vector<std::vector<CellSyntax>>;

struct RuleSyntax {
  int line = 0;
  bool joined = false;
  bool late = false;
  bool rigid = false;
  bool random = false;
  std::vector<Way> directions;
  Side left;
  // Empty, or of the same shape as the left.
  Side right;
  unsigned commands = 0;
  // Those that are neither of the first four nor a message, as they were written.
  std::vector<std::string> otherCommands;
  std::optional<std::string> message;
};

// Nothing if it has an error.
std::optional<RuleSyntax> parseRule(const Line& line, const Game& game, Faults& faults);
// In lower case. It means something in a rule or the legend, and so cannot be a name.
bool isKeyword(std::string_view word);

// sfx0 to sfx10.
bool isSoundCommand(std::string_view word);

}  // namespace parsmith::puzzlescript
