#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/kinds/peeling/blocking.hpp"
#include "core/model/level.hpp"
#include "core/model/reshape.hpp"
#include "core/model/scene.hpp"

namespace parsmith::clear {

inline constexpr const char* kTiles = "tiles";
inline constexpr const char* kDepth = "depth";
inline constexpr const char* kBlocks = "blocks";
inline constexpr const char* kSnakes = "snakes";
inline constexpr Symbol kObstacle = U'#';
inline constexpr int kLargestSide = 16;
inline constexpr int kDeepest = 8;

// A cell of a board with depth, or an offset. z runs away from the viewer.
struct Spot {
  Point flat;
  int z = 0;
  friend bool operator==(Spot, Spot) = default;
  friend Spot operator+(Spot a, Spot b) { return {a.flat + b.flat, a.z + b.z}; }
};

struct Way {
  const char* name;
  Spot step;
};
// The first four are in the order of Direction.
inline constexpr std::array<Way, 6> kWays{{{"up", {{0, -1}}},
                                           {"right", {{1, 0}}},
                                           {"down", {{0, 1}}},
                                           {"left", {{-1, 0}}},
                                           {"front", {{}, -1}},
                                           {"back", {{}, 1}}}};

// A block or a snake. One that is written wrongly is read as nearly as can be, so that it can be drawn.
struct Piece {
  // A snake's cells, from the tail. A block has none.
  std::vector<Point> body;
  Area area;
  int z = 0;
  int depth = 1;
  // In kWays.
  int way = 0;

  static Piece block(const Record& record);
  static Piece snake(const Record& record);
  // Writes only what has changed, so that a slip in the rest is not replaced by a guess.
  void writeTo(Record& record) const;
  // Writes the sizes that the record leaves out, and a path in capitals.
  void spellOut(Record& record) const;

  bool isSnake() const { return !body.empty(); }
  Point start() const { return isSnake() ? body.front() : area.corner(); }
  Spot step() const { return kWays[way].step; }
  bool inLayer(int layer) const { return layer >= z && layer < z + depth; }
  bool covers(Point cell, int layer) const;
  std::vector<Spot> cells() const;
  // The cells that lead as it leaves.
  std::vector<Spot> front() const;
  Piece movedBy(Point by) const;
  Piece transformed(Area board, Symmetry symmetry) const;
  // Its cells with each way to leave: from either end for a snake, and the first few of kWays for a block.
  std::vector<Piece> aimings(int ways) const;
};

int depthOf(const Level& level);
// Blocks, and then snakes.
std::vector<Piece> piecesOf(const Level& level);
Piece pieceOf(const Level& level, int number);

// The cells of a board.
struct Lattice {
  Area area;
  int depth = 1;

  int cellCount() const { return area.width * area.height * depth; }
  // On a flat board, a block that left to the front or the back could never be blocked.
  int usefulWays() const { return depth > 1 ? 6 : 4; }
  bool contains(Spot spot) const { return area.contains(spot.flat) && spot.z >= 0 && spot.z < depth; }
  int indexOf(Spot spot) const { return (spot.z * area.height + spot.flat.y) * area.width + spot.flat.x; }
  Spot spotAt(int index) const {
    return {{index % area.width, index / area.width % area.height}, index / (area.width * area.height)};
  }
};

// What fills each cell of a valid level.
class Space {
 public:
  explicit Space(const Level& level);

  const Lattice& lattice() const { return lattice_; }
  peeling::Blocking blocking() const;
  // Those in the way of a piece, which may be one of its own aimed another way. Nothing if an obstacle is.
  std::optional<PieceSet> blockersOf(const Piece& piece) const;
  struct Run {
    int steps = 0;
    bool leaves = false;
  };
  // How many cells it can advance among those that are present.
  Run runOf(int piece, const PieceSet& present) const;

 private:
  template <class Visit>
  void sweep(const Piece& piece, const Visit& visit) const;

  Lattice lattice_;
  std::vector<Piece> pieces_;
  std::vector<int> owners_;
};

}  // namespace parsmith::clear
