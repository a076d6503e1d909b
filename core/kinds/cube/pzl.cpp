#include "core/kinds/cube/pzl.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/proposal.hpp"
#include "core/kinds/cube/cube.hpp"

namespace parsmith::cube {
namespace {

int byteCount(int size) { return 3 * size * size; }

// It is read as the nearest size, to say where it goes wrong.
std::string wrongLength(int length) {
  int size = kSmallest;
  while (size < kLargest && std::abs(byteCount(size + 1) - length) < std::abs(byteCount(size) - length))
    ++size;
  const Surface& surface = Surface::ofSize(size);
  const std::string where = length < byteCount(size)
                                ? "ends before " + surface.nameOf(2 * length)
                                : "goes on after " + surface.nameOf(surface.tileCount() - 1);
  return fmt::format("The file has {}, but a cube of {} has {}: it {}.", counted(length, "byte"), size,
                     byteCount(size), where);
}

}  // namespace

Proposal readPzl(std::string_view bytes) {
  int size = kSmallest;
  while (size < kLargest && byteCount(size) < sizeOf(bytes)) ++size;
  if (byteCount(size) != sizeOf(bytes)) return {.message = wrongLength(sizeOf(bytes))};
  const Surface& surface = Surface::ofSize(size);
  Pattern pattern;
  for (const char byte : bytes) {
    const auto both = static_cast<unsigned char>(byte);
    for (const unsigned arms : {both / 16U, both % 16U}) {
      if (!isLegalTile(static_cast<int>(arms))) {
        return {.message = fmt::format("The tile on {} is {:x}, which has more than two arms.",
                                       surface.nameOf(sizeOf(pattern)), arms)};
      }
      pattern.push_back(arms);
    }
  }
  return {Level{.kind = kind(), .layers = {{kTiles, gridOf(surface, pattern)}}}};
}

std::string writePzl(const Pattern& pattern) {
  std::string bytes;
  for (std::size_t tile = 0; tile < pattern.size(); tile += 2)
    bytes += static_cast<char>(pattern[tile] * 16 + pattern[tile + 1]);
  return bytes;
}

}  // namespace parsmith::cube
