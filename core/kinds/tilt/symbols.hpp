#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/model/grid.hpp"

// What a tilt level's file is made of.
namespace parsmith::tilt {

inline constexpr const char* kTiles = "tiles";
inline constexpr const char* kMarbles = "pieces";
inline constexpr const char* kFeatures = "features";
inline constexpr const char* kWrap = "wrap";
inline constexpr const char* kBarred = "barred";

inline constexpr int kLargestSide = 12;
inline constexpr int kColours = 4;
inline constexpr std::array<const char*, kColours> kColourNames{"red", "blue", "green", "yellow"};

inline constexpr Symbol kWall = U'#';
inline constexpr Symbol kPit = U'x';
inline constexpr Symbol kPad = U'o';
inline constexpr Symbol kCrack = U'%';
inline constexpr Symbol kStone = U's';
// By colour, or by Direction.
inline constexpr std::u32string_view kHoles = U"0123";
inline constexpr std::u32string_view kPaints = U"abcd";
inline constexpr std::u32string_view kGates = U"^>v<";

// A marble's colour, from 0 to 3, or a stone's lack of one.
using Hue = std::uint8_t;
inline constexpr Hue kNoHue = kColours;

}  // namespace parsmith::tilt
