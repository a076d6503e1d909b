#pragma once

#include <bit>
#include <string>
#include <vector>

#include "core/kinds/cube/surface.hpp"
#include "core/model/level.hpp"

// A cube level's layers as patterns, and the traces in a pattern.
namespace parsmith::cube {

inline constexpr const char* kTiles = "tiles";
inline constexpr const char* kStart = "start";
inline constexpr const char* kPins = "pins";
inline constexpr const char* kLocks = "locks";
inline constexpr const char* kDrawingView = "drawing";
inline constexpr const char* kScrambleView = "scramble";
inline constexpr const char* kDrawingMechanic = "drawing";
inline constexpr Symbol kMarked = U'*';

// One flag for each tile, or each place.
using Flags = std::vector<bool>;

// For a board of the wrong shape, the nearest size.
const Surface& surfaceOf(const Level& level);
// -1 unless it is a hex digit.
int valueOf(Symbol symbol);
// As it lies in the net. Whatever is not a hex digit stays as it is.
Symbol imageOfTile(Symbol tile, Symmetry symmetry);
inline bool isLegalTile(int value) { return value >= 0 && std::popcount(static_cast<unsigned>(value)) <= 2; }

// Whatever is not a hex digit reads as blank.
Pattern patternOf(const Surface& surface, const Grid& grid);
// The scramble or, without one, the drawing.
Pattern startOf(const Level& level);
Flags marksOf(const Surface& surface, const Grid& grid);
Flags pinnedPlaces(const Level& level);
Grid gridOf(const Surface& surface, const Pattern& pattern);
// A layer with no marks is left out.
void putMarks(Level& level, const char* layer, const Flags& tiles);
void putPins(Level& level, const Flags& places);

// Sets or clears both halves of an edge.
void setEdge(const Surface& surface, Pattern& pattern, Edge edge, bool carried);
// The edges whose trace meets none.
std::vector<Edge> looseEnds(const Surface& surface, const Pattern& pattern);

struct Trace {
  int length = 0;
  bool loop = false;
  friend auto operator<=>(Trace, Trace) = default;
};
// Of a joined pattern, longest first. A length is in tiles.
std::vector<Trace> tracesOf(const Surface& surface, const Pattern& pattern);
// "a loop of 8 and 2 paths of 3".
std::string describeTraces(const std::vector<Trace>& traces);

}  // namespace parsmith::cube
