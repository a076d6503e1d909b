#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "core/analysis/analyse.hpp"
#include "core/analysis/judge.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"

namespace parsmith {
class Scheduler;
}

namespace parsmith::test {

// `more` is further JSON members, such as "\"exit\": \"left\"".
Level gridlock(const Names& pieces, const Names& tiles = {}, const std::string& more = "");
Level klotski(const Names& pieces, Point goal, const Names& tiles = {}, const std::string& more = "");
Level heatLevel(const Names& tiles, int radius, int prisms = 0);
// A level of any kind. `members` are all its JSON members but the kind.
Level levelOf(const std::string& kind, const std::string& members);
bool hasHardLevel(const Kind& kind);
// A level of the kind that no test could wait for.
Level hardLevel(const Kind& kind);
Level sample(const std::string& name);
// Its mirror image is another puzzle, as a tilt level's is whose bar turns clockwise.
inline bool isHanded(const Level& level) { return level.fields.contains("barred"); }
// The path of a file in tests/levels.
std::string keptFile(const std::string& name);

Names rowsOf(const Level& level, const std::string& layer);
std::string textOf(const Level& level);

// No test may depend on how fast the machine is.
inline constexpr Limits kAmple{.seconds = 3600};
// One that the tests share, with that many threads.
Scheduler& schedulerOf(unsigned threads);
Report grade(const Level& level, Thoroughness thoroughness = Thoroughness::Full);
Names problemCodes(const Level& level);
// Where the actions lead, or null if one is not legal.
PositionPtr playOut(const Level& level, const Solution& solution);

// The bytes of a BMP file whose columns are black and white in turn.
std::string stripedBitmap(Point size);

bool mentions(std::string_view text, std::string_view part);

}  // namespace parsmith::test

template <>
struct doctest::StringMaker<parsmith::Names> {
  static String convert(const parsmith::Names& names);
};
template <>
struct doctest::StringMaker<parsmith::Level> {
  static String convert(const parsmith::Level& level);
};
