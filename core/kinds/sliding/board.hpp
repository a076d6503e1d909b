#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/kinds/sliding/cells.hpp"
#include "core/model/level.hpp"
#include "core/search/move_search.hpp"

// What gridlock and klotski have in common: labelled blocks that slide over a floor of tiles.
namespace parsmith::sliding {

inline constexpr const char* kPieces = "pieces";
inline constexpr const char* kTiles = "tiles";
inline constexpr const char* kChains = "chains";
inline constexpr const char* kPiecePrefix = "piece:";
inline constexpr const char* kIceMechanic = "ice";
inline constexpr const char* kLockMechanic = "lock";
inline constexpr const char* kChainMechanic = "chain";
// The generators' own, since no win can avoid a plate.
inline constexpr const char* kPlateMechanic = "plate";

inline constexpr Symbol kHero = U'A';
inline constexpr Symbol kWall = U'#';
inline constexpr Symbol kPlate = U'_';
inline constexpr Symbol kIce = U'~';
inline constexpr Symbol kFirstKey = U'a';
inline constexpr Symbol kFirstLock = U'A';
inline constexpr unsigned kLockCount = 4;
// Each has two facts, and two more are needed.
inline constexpr int kMostBlocks = 63;

// A set of locks: bit 0 is lock A.
using Locks = unsigned;

// A move takes the body whose first cell is `from` to where that cell is `to`.
inline MoveCode moveCode(int from, int to) { return static_cast<MoveCode>(from * 1024 + to); }
inline int fromOf(MoveCode code) { return static_cast<int>(code / 1024); }
inline int toOf(MoveCode code) { return static_cast<int>(code % 1024); }

std::string pieceMechanic(Symbol label);
// The ids of facts: that a block moves that way, and that the hero rests there.
std::string movingFact(Symbol label, Direction way);
std::string restingFact(Area place);

// What moves as one: a block, or blocks chained together.
template <class Cells>
struct Body {
  std::u32string labels;
  Cells cells = 0;
  // The long side of its first block: right or down.
  Direction lengthwise = Direction::Right;
  // A block that `require` names is never interchangeable with another.
  bool named = false;
  // Where it must end up, if it is not the hero and has a goal.
  Cells goal = 0;

  // Whether moving it uses the mechanic.
  bool uses(std::string_view mechanic) const;
};

// How far one move goes.
enum class Reach : std::uint8_t { Step, Slide, Path };

// One move, as it happened.
template <class Cells>
struct Slide {
  int body = 0;
  // Offsets from the start, one for each corner of the way. The first is 0,0.
  std::vector<Point> route;
  Cells before = 0;
  Cells after = 0;
  Cells swept = 0;
  // Where the obstacle stood that let it stop on ice.
  Cells leanedOn = 0;
  // The cells of the locks that it opened.
  Cells unlocked = 0;
};

// All of a board but its blocks.
template <class Cells>
struct Floor {
  explicit Floor(const Level& level);

  int width = 0;
  int height = 0;
  Cells walls = 0;
  Cells plates = 0;
  Cells ice = 0;
  std::array<Cells, kLockCount> keys{};
  std::array<Cells, kLockCount> locks{};
  Locks opened = 0;
  // The cells of the hero's body when it is home, or none if it never can be.
  Cells goal = 0;
  Reach reach = Reach::Slide;

  Point pointOf(int cell) const { return {cell % width, cell / width}; }
  std::vector<Point> pointsOf(Cells cells) const;
  Cells cellsOf(const std::vector<Point>& points) const;
  Cells cellsIn(Area area) const;
  Area boxOf(Cells cells) const;
  // None if any of them would leave the board.
  Cells moved(Cells cells, Point by) const;
  Cells stepped(Cells cells, Direction way) const {
    return (cells & edges_[static_cast<int>(way)]) != 0 ? 0 : shifted(cells, strideOf(way));
  }
  // How a step changes a cell's number.
  int strideOf(Direction way) const { return std::array{-width, 1, width, -1}[static_cast<int>(way)]; }

  // The locks whose keys are among the cells. A key without a lock changes nothing.
  Locks keysUnder(Cells cells) const;
  Cells lockCells(Locks which = ~0U) const;
  // What no block can ever cross: walls, and locks that have no key.
  Cells barriers() const;

 private:
  // By Direction: the cells from which a step leaves the board.
  std::array<Cells, 4> edges_{};
};

// A valid level at one moment of play.
template <class Cells>
struct Board : Floor<Cells> {
  // Reads all but the goals and the reach, which each kind sets.
  explicit Board(const Level& level);

  // The hero's comes first.
  std::vector<Body<Cells>> bodies;
  // Those of `require` that have a way or a place.
  Names requiredFacts;

  int bodyAt(int cell) const;
  // Where it must end up, if anywhere.
  Cells goalOf(std::size_t body) const { return body == 0 ? this->goal : bodies[body].goal; }

  // Makes a move that the kind's rules have allowed.
  Slide<Cells> apply(MoveCode code);

 private:
  std::vector<Point> routeOf(int body, Point offset) const;
};

// The generators keep to these.
using SmallBoard = Board<SmallCells>;
using SmallBody = Body<SmallCells>;

}  // namespace parsmith::sliding
