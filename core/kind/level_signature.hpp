#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/model/level.hpp"

namespace parsmith {

// How alike two levels must be to count as near copies, in percent.
struct Thresholds {
  // Boards of one size: they differ in under this share of the cells that either uses.
  int cells = 30;
  // Dots and arrows: this share of them line up.
  int items = 50;

  friend bool operator==(Thresholds, Thresholds) = default;
};

// A level in one orientation, as an index files it. The numbers are small, and mean what its kind likes.
struct Footprint {
  // Only those of one shape are compared: "6x6".
  std::string shape;
  // Such as a wall on cell 7.
  std::vector<int> features;
  // Such as cell 7, whatever it holds. In rising order.
  std::vector<int> places;
};

// Asks an index for the footprints that cost at most `slack`. Each of these features that one lacks costs
// 100, and each place that it has beyond these costs `extraCost`, which is at most 100.
struct Probe {
  Footprint footprint;
  int extraCost = 0;
  int slack = 0;

  // For those that have over `share` percent in common with it, of the places that either has.
  static Probe sharingOver(int share, Footprint footprint);
};

// 0 to `count` - 1: the places of a level whose items stand on no grid.
std::vector<int> placesOfItems(int count);

// A valid level as the search for copies sees it: the same under every turn and mirror, and without its
// colours, labels, name, par and intent.
class LevelSignature {
 public:
  virtual ~LevelSignature() = default;

  // The same for two levels of a kind just when they are exact copies.
  virtual const std::string& identity() const = 0;
  // How it is a near copy of another level of its kind, or empty: "they differ in 2 of 36 cells".
  // It gives the same verdict either way round.
  virtual std::string resemblance(const LevelSignature& other, Thresholds thresholds) const = 0;
  // Why an empty `resemblance` does not prove these two distinct. Empty if it does.
  virtual std::string doubt(const LevelSignature& /*other*/) const { return {}; }

  // Levels are only compared if a probe of one finds a footprint of the other. So the probes must find
  // every level with a resemblance or a doubt, and should find few others.
  virtual std::vector<Footprint> footprints() const = 0;
  virtual std::vector<Probe> probes(Thresholds thresholds) const = 0;
};
using SignaturePtr = std::shared_ptr<const LevelSignature>;

// A board of cells in one of its orientations.
struct OrientedBoard {
  // Only orientations of one shape are compared: "6x6".
  std::string shape;
  // A number for what each cell holds, as a player would tell cells apart, and 0 for nothing.
  std::vector<std::uint8_t> cells;
  // All else that tells this from a level that is no exact copy.
  std::string detail;
};

// From every orientation of a board.
SignaturePtr signatureOfOrientations(std::vector<OrientedBoard> orientations);
// What the schema's layers and fields, bar any items, say of the level as it lies. A cell's number is its
// tile, from 1 to 15, plus 16 times what stands on it.
OrientedBoard orientedGrid(const Level& level);
// For a kind that its schema's layers and fields describe in full.
SignaturePtr signatureOfGrid(const Level& level);
// The level under each of the 8 turns and mirrors, or the 4 that a kind without quarter turns has.
std::vector<Level> imagesOf(const Level& level);

}  // namespace parsmith
