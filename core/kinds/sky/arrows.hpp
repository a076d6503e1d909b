#pragma once

#include <array>
#include <vector>

#include "core/kinds/peeling/blocking.hpp"
#include "core/model/level.hpp"
#include "core/model/scene.hpp"

namespace parsmith::sky {

inline constexpr const char* kArrows = "arrows";
inline constexpr int kRings = 5;
// Arrows that come closer than this touch.
inline constexpr double kClearance = 22;

// The board unit is 50 of the rules' own, and the sun is in the middle of the stage.
inline constexpr float kUnit = 50;
inline constexpr Area kStage{0, 0, 14, 14};
inline constexpr Vec kSun{7, 7};
inline float ringRadius(int ring) { return (90 + 50 * static_cast<float>(ring)) / kUnit; }

// In eighths of a turn, from -3. Straight in is not among them.
inline constexpr std::array kHeadings{"in-ccw", "ccw", "out-ccw", "out", "out-cw", "cw", "in-cw"};

// One that is written wrongly is read as nearly as can be, so that it can be drawn.
struct Arrow {
  int ring = 0;
  double angle = 0;
  // Eighths of a turn clockwise from straight out.
  int heading = 0;
  bool isLong = false;

  static Arrow of(const Record& record);
  // Writes only what has changed, so that a slip in the rest is not replaced by a guess.
  void writeTo(Record& record) const;
  // On the nearest ring, at a whole degree.
  void moveTo(Vec point);
  void aimAlong(Vec direction);

  // In board units.
  Vec centre() const;
  Vec ahead() const;
  float halfLength() const { return (isLong ? 40 : 22) / kUnit; }
  float distanceTo(Vec point) const;
};

std::vector<Arrow> arrowsOf(const Level& level);
// Each pair once.
std::vector<std::pair<int, int>> overlapsIn(const std::vector<Arrow>& arrows);
peeling::Blocking blockingOf(const std::vector<Arrow>& arrows);
// How far one flies, in board units, until it touches one of those present or is `beyond` the sun.
float flightOf(const std::vector<Arrow>& arrows, int flier, const PieceSet& present, float beyond);

}  // namespace parsmith::sky
