#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/model/level.hpp"

namespace parsmith::tilt {

inline constexpr const char* kTiles = "tiles";
inline constexpr const char* kMarbles = "pieces";
inline constexpr int kLargestSide = 12;
inline constexpr int kColours = 4;
inline constexpr std::array<const char*, kColours> kColourNames{"red", "blue", "green", "yellow"};

inline constexpr Symbol kWall = U'#';
inline constexpr Symbol kPit = U'x';
inline constexpr Symbol kPad = U'o';
inline constexpr Symbol kCrack = U'%';
// By colour, or by Direction.
inline constexpr std::u32string_view kHoles = U"0123";
inline constexpr std::u32string_view kPaints = U"abcd";
inline constexpr std::u32string_view kGates = U"^>v<";

// The tiles that make a mechanic.
struct Feature {
  const char* id;
  std::u32string_view tiles;
  const char* noun;
  const char* demand;
  const char* doing;
};
inline constexpr std::array<Feature, 4> kFeatures{
    {{"pad", U"o", "pad", "Must use a pad", "using a pad"},
     {"gate", kGates, "gate", "Must use a gate", "using a gate"},
     {"paint", kPaints, "paint", "Must use paint", "using paint"},
     {"crack", U"%", "cracked floor", "Must cross a crack", "crossing a crack"}}};
// Or null.
const Feature* featureOf(Symbol tile);

// What is on a cell, apart from its tile: a marble of colour 0 to 3, nothing, or the pit that a crack has
// become.
using Content = std::uint8_t;
inline constexpr Content kBare = 4;
inline constexpr Content kBroken = 5;

enum class Fate : std::uint8_t { Rests, Drops, Falls };

// The tiles of a valid level, with the cells numbered row by row.
class Tray {
 public:
  explicit Tray(const Level& level);

  int cellCount() const { return static_cast<int>(tiles_.size()); }
  int width() const { return width_; }
  Point pointOf(int cell) const { return {cell % width_, cell / width_}; }
  Symbol tile(int cell) const { return tiles_[cell]; }
  // The cell that a marble can enter from there, or -1.
  int next(int cell, Direction way) const { return next_[static_cast<int>(way)][cell]; }
  const std::vector<Content>& start() const { return start_; }

 private:
  int width_;
  std::u32string tiles_;

  std::array<std::vector<int>, 4> next_;
  std::vector<Content> start_;
};

// One marble's part in a tilt.
struct Roll {
  // The cells that it was on, its start first, and its colour on each.
  std::vector<int> cells;
  std::vector<Content> colours;
  Fate fate = Fate::Rests;
};
// Empty if nothing moves.
std::vector<Roll> tiltAll(const Tray& tray, std::vector<Content>& contents, Direction way);

}  // namespace parsmith::tilt
