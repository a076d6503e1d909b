#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/model/level.hpp"

namespace parsmith {

// How alike two levels must be to count as near copies, in percent.
struct Thresholds {
  // Boards of one size: they differ in under this share of their cells.
  int cells = 30;
  // Dots and arrows: this share of them line up.
  int items = 50;

  friend bool operator==(Thresholds, Thresholds) = default;
};

// A valid level as the search for copies sees it: the same under every turn and mirror, and without its
// colours, labels, name, par and intent.
class LevelSignature {
 public:
  virtual ~LevelSignature() = default;

  // The same for two levels of a kind just when they are exact copies.
  virtual const std::string& identity() const = 0;
  // How it is a near copy of another level of its kind, or empty: "they differ in 2 of 36 cells".
  // It is asked of every pair in a pack, and gives the same verdict either way round.
  virtual std::string resemblance(const LevelSignature& other, Thresholds thresholds) const = 0;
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

// From every orientation of a board. A sparse one is measured by the cells that either level uses.
SignaturePtr signatureOfOrientations(std::vector<OrientedBoard> orientations, bool sparse);
// For a kind that its schema's layers and fields describe in full.
SignaturePtr signatureOfGrid(const Level& level);
// The level under each of the 8 turns and mirrors, or the 4 that a kind without quarter turns has.
std::vector<Level> imagesOf(const Level& level);

}  // namespace parsmith
