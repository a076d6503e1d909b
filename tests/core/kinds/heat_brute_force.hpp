#pragma once

#include <string>
#include <vector>

#include "core/model/level.hpp"

// The rules of heat, written out plainly and apart from the solver.
namespace parsmith::test {

struct HeatNode {
  Point cell;
  // 0,0 for a relay.
  Point aim;
};

class PlainHeat {
 public:
  explicit PlainHeat(const Level& level, const std::string& off = "");

  bool wins(const std::vector<HeatNode>& nodes) const;
  // For each cost up to `most`, how many sets of nodes win and have none to spare.
  std::vector<int> countSolutions(int most) const;
  int groundCells() const { return static_cast<int>(ground_.size()); }

 private:
  struct World {
    Grid tiles;
    std::vector<HeatNode> asleep;
    std::vector<HeatNode> awake;
  };

  int tier(const Grid& tiles, const HeatNode& from, Point to) const;
  // Returns whether anything changed.
  bool shine(World& world, const HeatNode& from, Point to) const;
  void extend(std::vector<HeatNode>& nodes, std::size_t next, int prisms, std::vector<int>& counts) const;

  Grid tiles_;
  Area area_;
  int radius_;
  int prisms_;
  std::vector<Point> ground_;
  bool melts_;
  bool shines_;
};

}  // namespace parsmith::test
