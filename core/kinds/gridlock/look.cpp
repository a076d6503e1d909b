#include "core/kinds/gridlock/look.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/kinds/gridlock/layout.hpp"
#include "core/kinds/sliding/art.hpp"
#include "core/model/blocks.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

// A gap in the frame at the end of the hero's lane, and chevrons that lead out through it.
void drawExit(Scene& scene, const Level& level) {
  const auto hero = level.layer(kPieces).cellsOf(kHero);
  if (hero.empty()) return;
  const Box board = Box::of(level.bounds());
  const Box lane = Box::of(Area::around(hero));
  const Direction exit = exitOf(level);
  const Vec out = Vec::of(stepOf(exit));
  const Vec across{out.y, out.x};
  const Vec side = board.centre() + Vec{out.x * board.size().x, out.y * board.size().y} * 0.5F;
  const Vec mouth = isSideways(exit) ? Vec{side.x, lane.centre().y} : Vec{lane.centre().x, side.y};
  const Vec gap =
      isSideways(exit) ? Vec{kRim + 0.02F, lane.size().y - 0.1F} : Vec{lane.size().x - 0.1F, kRim + 0.02F};
  scene.add(filledBox(Box::centred(mouth + out * (kRim / 2), gap), 0.03F,
                      kHeroColour.mixedWith(kFloorColour, 0.6F)));
  for (const float depth : {0.38F, 0.54F}) {
    const Vec tip = mouth + out * depth;
    const Vec back = tip - out * 0.14F;
    scene.add(line({back + across * 0.19F, tip, back - across * 0.19F}, 0.065F, kHeroColour));
  }
}

// It runs between the nearest cells of the two blocks, and moves with the first.
void drawChain(Scene& scene, const Grid& pieces, Symbol first, Symbol second) {
  Vec from;
  Vec to;
  float shortest = 0;
  for (const Point a : pieces.cellsOf(first)) {
    for (const Point b : pieces.cellsOf(second)) {
      const float length = Vec::of(b - a).length();
      if (length == 0 || (shortest > 0 && length >= shortest)) continue;
      shortest = length;
      from = Vec::centreOf(a) + Vec::of(b - a) * (0.2F / length);
      to = Vec::centreOf(b) - Vec::of(b - a) * (0.2F / length);
    }
  }
  if (shortest == 0) return;
  const auto pick = static_cast<PickId>(first);
  constexpr Colour kSteel{0xE8ECF2};
  constexpr Colour kShadow{0x141821};
  scene.add(line({from, to}, 0.13F, kShadow), pick);
  scene.add(line({from, to}, 0.06F, kSteel), pick);
  const int links = std::max(2, static_cast<int>((to - from).length() / 0.29F));
  for (int i = 0; i <= links; ++i) {
    const Vec at = from + (to - from) * (static_cast<float>(i) / static_cast<float>(links));
    scene.add(disc(at, 0.125F, kShadow), pick);
    scene.add(ring(at, 0.072F, 0.05F, kSteel), pick);
  }
}

Scene chainPicture() {
  Scene scene{.bounds = {{0, 0}, {1.5F, 1}}};
  for (const float x : {0.36F, 1.14F})
    scene.add(outlinedBox(Box::centred({x, 0.5F}, {0.62F, 0.46F}), 0.2F, 0.09F, {0x9DB4C4}));
  scene.add(line({{0.45F, 0.5F}, {1.05F, 0.5F}}, 0.12F, {0xE8ECF2}));
  return scene;
}

}  // namespace

Scene drawLevel(const Level& level, Locks opened) {
  Scene scene = flooredBoard(level.bounds());
  drawExit(scene, level);
  drawTiles(scene, level, opened);
  drawBlocks(scene, level, true);
  for (const auto& chain : linkedGroups(level, kChains)) {
    for (std::size_t i = 1; i < chain.size(); ++i) {
      if (chain[i - 1] != kEmpty && chain[i] != kEmpty)
        drawChain(scene, level.layer(kPieces), chain[i - 1], chain[i]);
    }
  }
  drawBadges(scene, level, opened, true);
  return scene;
}

std::vector<Brush> brushes() {
  std::vector<Brush> all{
      {"block", "Block", "Wide blocks slide sideways, tall ones up and down.", 'B', Gesture::DrawBlock,
       kPieces, kEmpty, 2, blockPicture({"BB"}, true)},
      {"hero", "Hero", "The block that must reach the exit.", 'H', Gesture::DrawBlock, kPieces, kHero, 2,
       blockPicture({"AA"}, true)},
      {"chain", "Chain", "Chained blocks move as one. They must slide the same way.", 'C',
       Gesture::LinkBlocks, kChains, kEmpty, 1, chainPicture()},
      wallBrush(),
      plateBrush(),
      tileBrush("ice", "Ice", "A block cannot stop on ice unless something is in its way.", 'I', kIce)};
  for (unsigned i = 0; i < kLockCount; ++i) {
    const unsigned number = i + 1;
    all.push_back(tileBrush(fmt::format("key{}", number), fmt::format("Key {}", number),
                            fmt::format("Any block that covers it, even in passing, opens lock {}.", number),
                            static_cast<char>('1' + 2 * i), kFirstKey + i));
    all.push_back(tileBrush(fmt::format("lock{}", number), fmt::format("Lock {}", number),
                            fmt::format("A wall until a block has covered key {}.", number),
                            static_cast<char>('2' + 2 * i), kFirstLock + i));
  }
  return all;
}

}  // namespace parsmith::gridlock
