#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/kinds/tilt/elements.hpp"
#include "core/kinds/tilt/symbols.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"

// What a level has besides its two layers: the list of features, and the two settings.
namespace parsmith::tilt {

inline constexpr int kHighestNumber = 60;

struct Feature {
  Point cell;
  Element type = Element::None;
  int value = 0;
  Direction way = Direction::Right;

  // From any record, however broken.
  static Feature of(const Record& record);
  // Sets the keys that its type has, and leaves the rest.
  void writeTo(Record& record) const;
  Record record() const;

  bool isOnHole() const { return type == Element::Plug || type == Element::Ice; }
  // Then it takes the whole cell, which must have no tile.
  bool isOnFloor() const { return !isOnHole() && type != Element::Number; }
  // Nothing can start on it.
  bool isSolid() const;
  // Its value is a letter, which ties it to the others of its family that have it.
  bool hasLetter() const;
  bool isTiedTo(const Feature& other) const;
  // The two cannot both be there.
  bool clashesWith(const Feature& other) const;
  // "the portal at row 1, column 2"
  std::string name() const;
};

std::vector<Feature> featuresOf(const Level& level);
// What is wrong with the tile or the piece on its cell, as in "must be on a hole". Otherwise empty.
std::string misfitOf(const Feature& feature, const Level& level);
// For a level whose shape is right.
std::vector<Problem> checkFeatures(const Level& level);

struct Edges {
  bool wrapsAcross = false;
  bool wrapsDown = false;
  // For the first move.
  std::optional<Direction> barred;

  static Edges of(const Level& level);
  bool wraps(Direction way) const { return isSideways(way) ? wrapsAcross : wrapsDown; }
  bool wraps() const { return wrapsAcross || wrapsDown; }
};

std::vector<FieldSpec> fieldSpecs();

}  // namespace parsmith::tilt
