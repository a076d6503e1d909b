#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/kinds/heat/cell_set.hpp"
#include "core/model/fact_name.hpp"

namespace parsmith::heat {

inline constexpr const char* kTiles = "tiles";
inline constexpr const char* kRadius = "radius";
inline constexpr const char* kPrisms = "prisms";
inline constexpr int kUsualRadius = 4;

inline constexpr Symbol kSource = U'S';
inline constexpr Symbol kCore = U'C';
inline constexpr Symbol kStone = U'#';
inline constexpr Symbol kGlass = U'g';
inline constexpr Symbol kMetal = U'm';
inline constexpr Symbol kIce = U'i';
inline constexpr Symbol kRiver = U'r';

// A material is a mechanic, and `name` is its id.
struct Material {
  Symbol symbol;
  const char* name;
};
inline constexpr std::array<Material, 4> kMaterials{
    {{kMetal, "metal"}, {kGlass, "glass"}, {kIce, "ice"}, {kRiver, "river"}}};
inline constexpr const char* kPrismMechanic = "prism";
// The verbs of facts. A material's name is one too, with a cell of one body of it.
inline constexpr const char* kMeltVerb = "melt";
inline constexpr const char* kShineVerb = "shine";
inline constexpr const char* kPassVerb = "pass";

// A cell together with what stands on it: a relay, or a prism with one of four aims.
using Node = int;
using Nodes = std::vector<Node>;
inline constexpr int kNodeTypes = 5;
inline Node relayAt(int cell) { return cell * kNodeTypes; }
inline Node prismAt(int cell, Direction aim) { return relayAt(cell) + 1 + static_cast<int>(aim); }
inline int cellOf(Node node) { return node / kNodeTypes; }
inline bool isPrism(Node node) { return node % kNodeTypes != 0; }
inline Direction aimOf(Node prism) { return kDirections[prism % kNodeTypes - 1]; }

// A node as the player sees it.
struct Placed {
  Point cell;
  // A prism has one.
  std::optional<Direction> aim;
  friend bool operator==(const Placed&, const Placed&) = default;
};

// A body of one material, or a wall that a route can pass on either side.
struct Obstacle {
  // kStone for a wall, though that may hold metal too.
  Symbol material = kStone;
  std::vector<int> cells;
  // The cell nearest to its middle.
  int anchor = 0;
};

// A valid level, for the solver. Of the level's eight turns and mirror images it holds the first in
// dictionary order, so ties between equally early routes fall the same way for all eight.
class Board {
 public:
  // The mechanic `off`, if any, is switched off.
  explicit Board(const Level& level, std::string_view off = {});

  int cellCount() const { return static_cast<int>(tiles_.size()); }
  Area area() const { return area_; }
  int cellAt(Point point) const { return point.y * area_.width + point.x; }
  Point pointOf(int cell) const { return {cell % area_.width, cell / area_.width}; }
  Symbol tile(int cell) const { return tiles_[cell]; }
  std::vector<int> neighbours(int cell, bool cornersToo = false) const;

  Point inLevel(int cell) const { return inLevel(pointOf(cell)); }
  int fromLevel(Point point) const;
  Placed placedOf(Node node) const;
  Node nodeOf(const Placed& placed) const;

  int source() const { return source_; }
  int core() const { return core_; }
  int radius() const { return radius_; }
  int prisms() const { return prisms_; }
  // Where nodes may stand.
  const CellSet& ground() const { return ground_; }
  // These hold unless a fact is off.
  bool canMelt(int cell) const { return !unmeltable_.has(cell); }
  bool shinesThroughIce() const { return shinesThroughIce_; }
  // Every node that the player may use.
  Nodes allNodes() const;

  const std::vector<Obstacle>& obstacles() const { return obstacles_; }
  // Of any size, and at the edge too.
  std::vector<Obstacle> stoneBodies() const;
  // The body of glass, metal, ice or river that the cell is part of.
  int bodyAt(int cell) const { return bodies_[cell]; }
  // The free-standing wall that it is part of, or -1.
  int wallAt(int cell) const { return walls_[cell]; }
  // A river and a body of metal heat as one, so one cell stands for each. Any other stands for itself.
  int standIn(int cell) const;

 private:
  Point inLevel(Point point) const;
  void orient(const Grid& tiles, Area bounds);
  Obstacle grow(int seed, std::u32string_view members, bool cornersToo) const;
  void findObstacles();
  void switchOff(const FactName& fact);

  Area area_;
  // Bit 0 mirrors x, bit 1 mirrors y, and then bit 2 exchanges them.
  unsigned orientation_ = 0;
  std::u32string tiles_;
  int source_ = 0;
  int core_ = 0;
  int radius_;
  int prisms_;
  CellSet ground_;
  CellSet unmeltable_;
  bool shinesThroughIce_ = true;
  std::vector<Obstacle> obstacles_;
  std::vector<int> bodies_;
  std::vector<int> walls_;
};

}  // namespace parsmith::heat
