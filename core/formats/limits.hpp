#pragma once

#include <cstddef>

// Input past these is refused before any work is done on it. The largest file is in platform/files.hpp.
namespace parsmith {

// Far beyond any kind's board, but small enough to draw.
inline constexpr int kLargestReadableSide = 64;
// Of brackets in JSON, and of groups in a map.
inline constexpr int kDeepestNesting = 200;
// In one text, or one pack.
inline constexpr std::size_t kMostBoards = 100'000;
inline constexpr std::size_t kMostLines = 1'000'000;
// In bytes, for all but JSON and maps.
inline constexpr std::size_t kLongestLine = 4096;

}  // namespace parsmith
