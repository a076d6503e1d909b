#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace parsmith {

// Both its high and its low bits are well mixed.
inline std::uint64_t hashOf(const std::uint64_t* words, std::size_t count) {
  std::uint64_t mixed = 0;
  for (std::size_t i = 0; i < count; ++i) {
    mixed = (mixed ^ words[i]) * 0x9E3779B97F4A7C15ULL;
    mixed ^= mixed >> 32U;
  }
  return mixed * 0xD6E8FEB86659FD93ULL;
}

template <std::size_t Words>
std::uint64_t hashOf(const std::array<std::uint64_t, Words>& words) {
  return hashOf(words.data(), Words);
}

// The same on every machine, so it may be saved. It is FNV-1a.
inline std::uint64_t hashOfText(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325ULL;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3ULL;
  return hash;
}

}  // namespace parsmith
