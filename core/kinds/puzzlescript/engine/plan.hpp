#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/kinds/puzzlescript/engine/level_rules.hpp"

// A level's rules as operations on bit planes. A plane has a bit for each cell, column by column, so a test
// looks at 64 cells at once. What never changes has no plane: it is folded into constant masks.
namespace parsmith::puzzlescript {

using Word = std::uint64_t;
using Words = std::vector<Word>;

inline bool bitAt(const Word* words, int cell) { return (words[cell >> 6] >> (cell & 63) & 1U) != 0; }
inline void setBit(Word* words, int cell) { words[cell >> 6] |= Word{1} << (cell & 63); }

// That word of a plane in which each cell has what the cell `distance` further on has in `cells`.
inline Word shiftedWord(const Word* cells, int words, int word, int distance) {
  const auto wordAt = [&](int i) { return i >= 0 && i < words ? cells[i] : 0; };
  const int from = word + (distance >> 6);
  return wordAt(from) >> (distance & 63) | wordAt(from + 1) << 1U << (63 - (distance & 63));
}

// A part of one of the plan's lists.
struct Slice {
  int first = 0;
  int end = 0;

  int size() const { return end - first; }
};

// One plane, shifted so that each cell sees a neighbour. Tests are or-ed up to one that is `last`.
struct Test {
  // In words, from the first plane.
  int offset = 0;
  std::uint8_t shift = 0;
  // 0, or -1 to turn the plane over.
  std::int8_t flip = 0;
  bool last = true;
  // For a plane of one word, which is rotated in place: what to add to the offset.
  std::uint8_t home = 0;
};

struct Put {
  enum class Act : std::uint8_t { Remove, Add, Steer, AddRandom, SteerRandom, Tag };
  Act act = Act::Add;
  Way way = Way::None;
  // From the run's first cell.
  int distance = 0;
  // Remove and Add: a plane. Steer and SteerRandom: a mover. AddRandom and Tag: one of the plan's lists.
  int target = 0;
};

struct RunPlan {
  // Where it fits on the board, and what never changes allows it.
  int mask = 0;
  int length = 0;
  Slice tests;
  Slice puts;
};

struct RulePlan {
  // It cannot match unless both these planes have something in them.
  std::array<int, 2> gates{};
  // The first bracket's first run.
  RunPlan head;
  Slice brackets;
  // From one cell to the next.
  int step = 1;
  bool horizontal = false;
  // One bracket without an ellipsis.
  bool simple = false;
  // No match can spoil or undo another, so all can be written at once.
  bool bulk = false;
  bool writes = false;
  bool forbidden = false;
  std::uint8_t commands = 0;
  std::uint8_t rigidNumber = 0;
  int source = 0;
};

struct GroupPlan {
  Slice rules;
  bool random = false;
  int rigidNumber = 0;
  // Nor can any of its rules spoil or undo another, so a second pass would do nothing.
  bool onePass = false;
  bool opensLoop = false;
  int loopsTo = -1;
};

// A layer whose objects can move.
struct Mover {
  int layer = 0;
  Slice planes;
  // A plane of all its movements. One for each way follows.
  int any = 0;
  // Masks of the cells from which a step in each direction meets no edge and nothing fixed.
  std::array<int, 4> open{};
  std::array<int, 4> steps{};
};

// The cells that have a name: those of the mask or any plane, or for an aggregate of the mask and all planes.
struct Presence {
  int mask = 0;
  Ids planes;
  bool all = false;
};

struct WinPlan {
  WinCondition::Amount amount;
  Presence subject;
  Presence place;
};

struct Plan {
  const Game* game = nullptr;
  Board start;
  std::vector<Role> roles;
  // In a plane.
  int words = 1;
  // The first planes are those of the changing objects, in the order of their layers.
  Ids objectOf;
  Ids planeOf;
  // By layer.
  std::vector<Slice> planesOfLayer;
  Ids moverOf;
  // All planes as the level starts: objects, then movements, then constants.
  Words planes;
  Words masks;

  std::vector<Mover> movers;
  std::vector<Test> tests;
  std::vector<Put> puts;
  std::vector<Ids> lists;
  std::vector<RunPlan> runs;
  // Each is its runs.
  std::vector<Slice> brackets;
  std::vector<RulePlan> rules;
  std::vector<GroupPlan> groups;
  std::vector<GroupPlan> lateGroups;
  Presence player;
  std::vector<WinPlan> wins;

  int cellCount() const { return start.width * start.height; }
  int stepOf(Way way) const { return std::array{-1, 1, -start.height, start.height}[static_cast<int>(way)]; }
  // From the planes of the changing objects.
  Board boardOf(const Words& objects) const;
};

// `off` is empty, or says by Rule::source which rules are forbidden to fire.
Plan makePlan(const LevelRules& level, const std::vector<bool>& off = {});

}  // namespace parsmith::puzzlescript
