#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/kind/game_design.hpp"

// A PuzzleScript game once it has been read: every name is resolved and every rule has one direction.
namespace parsmith::puzzlescript {

// A game past any of these is refused. Published games reach 358, 188, 14,000 and 8,000.
inline constexpr int kMostObjects = 1024;
inline constexpr int kMostLayers = 1024;
inline constexpr int kMostRules = 100'000;
inline constexpr int kMostCells = 40'000;
inline constexpr int kLongestSide = 1000;
inline constexpr int kMostColours = 10;
// Of objects, summed over all expanded rules, or over the whole legend.
inline constexpr int kMostMentions = 8'000'000;

// Numbers of objects, or of layers.
using Ids = std::vector<int>;

// A movement, and the key that gives it to the player. `None` is standing still, and a tick.
enum class Way : std::uint8_t { Up, Down, Left, Right, Action, None };
inline constexpr std::array kWayNames{"up", "down", "left", "right", "action"};
inline constexpr int kWayCount = 5;

struct Object {
  // As the designer wrote it.
  std::string name;
  int line = 0;
  int layer = -1;
  std::vector<Colour> colours;
  // Rows of digits and dots. Without any, the first colour fills the cell.
  std::vector<std::string> sprite;
  // Those of its colours and then of its rows, as far as it has them.
  std::vector<int> bodyLines;
};

// What a name stands for.
struct Meaning {
  enum class Sort : std::uint8_t { Single, Property, Aggregate };
  std::string name;
  int line = 0;
  Sort sort = Sort::Single;
  // In the order written. A property is any of them, and an aggregate all.
  Ids objects;
};

struct Movement {
  int layer = 0;
  Way way = Way::None;
};

struct CellTest {
  Ids present;
  Ids absent;
  std::vector<Ids> anyOf;
  std::vector<Movement> movements;
};

// Applied in this order.
struct CellWrite {
  Ids emptiedLayers;
  Ids removed;
  Ids added;
  // One of these is added too.
  Ids randomOf;
  std::vector<Movement> movements;
  Ids randomWayLayers;
  // The layers whose being blocked undoes a rigid rule.
  Ids rigidLayers;
};

struct RuleCell {
  CellTest test;
  CellWrite write;
};

// The cells of one bracket, in runs that ellipses part.
using Run = std::vector<RuleCell>;
using Bracket = std::vector<Run>;

enum Command : std::uint8_t { Cancel = 1, Restart = 2, Win = 4, Again = 8, Checkpoint = 16, Show = 32 };

struct Rule {
  // Its place in Game::written.
  int source = 0;
  Way direction = Way::Down;
  std::vector<Bracket> brackets;
  bool rigid = false;
  unsigned commands = 0;
};

// One line of the RULES section.
struct WrittenRule {
  int line = 0;
  // From a comment (@name).
  std::string name;
  std::string code;
  std::optional<std::string> message;
  // What it looks for, as the designer calls it.
  std::vector<std::string> subjects;
  // It treats all four directions alike.
  bool turns = true;
};

struct Group {
  std::vector<Rule> rules;
  bool random = false;
  // From 1, if it has a rigid rule.
  int rigidNumber = 0;
  // On the last group of a loop: the first.
  std::optional<int> loopsTo;
};

struct WinCondition {
  enum class Amount : std::uint8_t { No, Some, All };
  Amount amount = Amount::All;
  Meaning subject;
  std::optional<Meaning> place;
  int line = 0;
};

struct Prelude {
  std::string title;
  std::string author;
  int palette = 3;
  Colour background{0x000000};
  bool noAction = false;
  bool noUndo = false;
  bool noRestart = false;
  bool realTime = false;
  bool requirePlayerMovement = false;
  bool runRulesOnStart = false;
};

struct Game {
  Prelude prelude;
  std::vector<Object> objects;
  std::vector<Ids> layers;
  // By the name in lower case.
  std::map<std::string, Meaning, std::less<>> names;
  Meaning player;
  Meaning background;
  std::vector<WrittenRule> written;
  std::vector<Group> rules;
  std::vector<Group> lateRules;
  std::vector<WinCondition> winConditions;

  int layerOf(int object) const { return objects[object].layer; }
  bool spansLayers(const Meaning& name) const {
    const int layer = layerOf(name.objects.front());
    return std::ranges::any_of(name.objects, [&](int object) { return layerOf(object) != layer; });
  }
  const Meaning* find(std::string_view key) const {
    const auto found = names.find(key);
    return found == names.end() ? nullptr : &found->second;
  }
};

}  // namespace parsmith::puzzlescript
