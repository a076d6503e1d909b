#pragma once

#include <array>
#include <vector>

#include "core/model/level.hpp"
#include "core/model/scene.hpp"
#include "core/search/budget.hpp"
#include "core/search/digraph.hpp"

namespace parsmith::chain {

inline constexpr const char* kDots = "dots";
inline constexpr const char* kDotPrefix = "dot:";
inline constexpr int kMostDots = 200;
inline constexpr Point kField{640, 900};

// The board unit is 50 of the rules' own, and the field is in the middle of the stage.
inline constexpr float kUnit = 50;
inline constexpr Area kStage{0, 0, 13, 18};
inline constexpr Vec kOrigin{0.1F, 0};

struct Size {
  const char* name;
  int radius;
  int reach;
};
inline constexpr std::array<Size, 3> kSizes{{{"small", 18, 95}, {"normal", 26, 150}, {"big", 36, 235}}};

// One that is written wrongly is read as nearly as can be, so that it can be drawn.
struct Dot {
  double x = 0;
  double y = 0;
  // In kSizes.
  int size = 1;

  static Dot of(const Record& record);
  // Writes only what has changed, so that a slip in the rest is not replaced by a guess.
  void writeTo(Record& record) const;
  // As near to a point in board units as the field allows.
  void moveTo(Vec point);

  double distanceTo(const Dot& other) const;
  // By how much its ring reaches past the edge of the other. Below 0 it misses.
  double marginOn(const Dot& other) const {
    return kSizes[size].reach + kSizes[other.size].radius - distanceTo(other);
  }

  // In board units.
  Vec centre() const { return kOrigin + Vec{static_cast<float>(x), static_cast<float>(y)} * (1 / kUnit); }
  float radius() const { return static_cast<float>(kSizes[size].radius) / kUnit; }
  float reach() const { return static_cast<float>(kSizes[size].reach) / kUnit; }
  Box box() const { return Box::centred(centre(), {2 * radius(), 2 * radius()}); }
};

std::vector<Dot> dotsOf(const Level& level);

// Who pops whom, among at most kMostDots.
struct Web {
  explicit Web(const std::vector<Dot>& dots);

  // Each root is a group of dots that pop one another, and that no other dot pops. A win taps one of each.
  std::vector<PieceSet> rootsAmong(const PieceSet& live) const;
  std::vector<PieceSet> roots() const { return rootsAmong(everyPiece(hits)); }

  Digraph hits;
  // All that a tap pops, itself included.
  Digraph pops;
  Digraph poppedBy;
};

// A ring that hits or misses by too little for a player to see which.
struct CloseCall {
  int from;
  int to;
  double margin;
};
inline bool isCloseCall(double margin) { return margin > -10 && margin < 10; }
std::vector<CloseCall> closeCallsIn(const std::vector<Dot>& dots);

struct Bits {
  double value = 0;
  // If not, it is a lower bound.
  bool exact = true;
};
Bits bitsOf(const Web& web, Budget& budget);

}  // namespace parsmith::chain
