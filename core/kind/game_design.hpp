// A designer's own game as the editor draws it: objects, layers, rules and ways to win, all by name.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/level.hpp"
#include "core/model/scene.hpp"

namespace parsmith {

inline constexpr int kSpriteSide = 5;
// Row by row. A pixel that is not there has no alpha.
using SpritePixels = std::array<Colour, std::size_t{kSpriteSide} * kSpriteSide>;
inline constexpr Colour kClear{0, 0};

struct ObjectDesign {
  std::string name;
  SpritePixels pixels;
  // The game cannot do without its name, as with the player.
  bool essential = false;
  // It is under everything, in a layer that nothing else may join.
  bool ground = false;
};

// A name for any one of several objects.
struct GroupDesign {
  std::string name;
  Names members;
  bool essential = false;
};

// What a rule says of an object in one of its cells.
enum class Modifier : std::uint8_t {
  None,
  // These four go by the way that the rule's cells run.
  Forward,
  Back,
  ToLeft,
  ToRight,
  Up,
  Down,
  Left,
  Right,
  Action,
  Moving,
  Stationary,
  Absent,
  Horizontal,
  Vertical,
  Parallel,
  Perpendicular,
  Orthogonal,
};

inline bool isAboutMovement(Modifier modifier) {
  return modifier != Modifier::None && modifier != Modifier::Absent;
}

struct RuleThing {
  // Of an object or a group.
  std::string name;
  Modifier modifier = Modifier::None;

  friend bool operator==(const RuleThing&, const RuleThing&) = default;
};

struct PictureCell {
  std::vector<RuleThing> things;
  // It stands for any number of cells.
  bool gap = false;

  friend bool operator==(const PictureCell&, const PictureCell&) = default;
};

// Cells in a line. A rule with several rows finds each anywhere on the board.
using PictureRow = std::vector<PictureCell>;

struct RulePicture {
  std::vector<PictureRow> before;
  // Of the same shape, or empty if the rule changes no cell.
  std::vector<PictureRow> after;
  // The ways in which its cells may run. None is all four.
  std::vector<Direction> directions;
  // It runs once things have moved.
  bool late = false;
  // It runs by turns with the rule above, until neither can.
  bool joined = false;
  bool again = false;
  bool cancel = false;
  bool win = false;
  bool restart = false;
  // Its other commands, such as sounds, as they were written.
  std::string otherCommands;

  friend bool operator==(const RulePicture&, const RulePicture&) = default;
};

struct RuleDesign {
  int line = 0;
  std::string name;
  // The id of its mechanic. A line that only starts or ends a loop has none.
  std::string mechanic;
  std::string text;
  // Nothing if pictures cannot show it.
  std::optional<RulePicture> picture;
  std::string sentence;
};

struct WinDesign {
  enum class Amount : std::uint8_t { No, Some, All };

  Amount amount = Amount::All;
  std::string subject;
  // Empty for anywhere.
  std::string place;
};

struct GameDesign {
  std::string title;
  std::vector<ObjectDesign> objects;
  std::vector<GroupDesign> groups;
  // Lowest first. Objects of one layer block each other.
  std::vector<Names> layers;
  std::vector<RuleDesign> rules;
  // All must hold.
  std::vector<WinDesign> wins;
  // What the keys move.
  std::string player;
  // The colours that have names.
  std::vector<Colour> palette;
  // One cell, for every name that a rule may use.
  std::map<std::string, Scene, std::less<>> pictures;
  // For each such name whose objects are in one layer.
  std::map<std::string, int, std::less<>> layerOf;
};

}  // namespace parsmith
