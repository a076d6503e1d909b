#include "core/kinds/peeling/diagram.hpp"

#include <algorithm>
#include <array>

#include "core/base/lists.hpp"

namespace parsmith::peeling {
namespace {

constexpr int kPerRow = 9;
constexpr float kLeft = 2.5F;

}  // namespace

Colour colourOfRound(int round) {
  constexpr std::array<Colour, 7> kRounds{
      {{0x6FD39A}, {0x5EC4D9}, {0x7BA3F2}, {0xB193F0}, {0xE592CE}, {0xE9B96B}, {0xC3CF72}}};
  return round == 0 ? Colour{0x8791A3} : kRounds[(round - 1) % kRounds.size()];
}

Scene drawRounds(const Blocking& blocking) {
  const Digraph direct = blocking.direct();
  std::vector<Vec> places(direct.size());
  std::vector<Shape> pieces;
  Scene scene;
  float top = 0.1F;
  int number = 0;
  for (const PieceSet& round : blocking.rounds(everyPiece(direct))) {
    const Colour colour = colourOfRound(++number);
    // Each goes under its blockers, so that few lines cross.
    std::vector<std::pair<float, int>> row;
    round.forEach([&](int piece) {
      float sum = 0;
      direct[piece].forEach([&](int blocker) { sum += places[blocker].x; });
      row.emplace_back(sum / static_cast<float>(std::max(1, direct[piece].size())), piece);
    });
    std::ranges::sort(row);
    scene.add(label({1.2F, top + 0.5F}, 0.52F, "Round " + std::to_string(number), colour));
    const float pitch =
        std::min(2.0F, static_cast<float>(kPerRow) / static_cast<float>(std::min(sizeOf(row), kPerRow)));
    const float start =
        kLeft + (kPerRow - pitch * static_cast<float>(std::min(sizeOf(row), kPerRow) - 1)) / 2;
    for (int i = 0; i < sizeOf(row); ++i) {
      const int piece = row[i].second;
      if (i > 0 && i % kPerRow == 0) top += 0.95F;
      places[piece] = {start + pitch * static_cast<float>(i % kPerRow), top + 0.5F};
      direct[piece].forEach(
          [&](int blocker) { scene.add(line({places[blocker], places[piece]}, 0.045F, {0x97A1B3, 0.6F})); });
      pieces.push_back(disc(places[piece], 0.42F, colour));
      pieces.push_back(label(places[piece], piece < 100 ? 0.52F : 0.44F, std::to_string(piece), {0x141821}));
    }
    top += 1.3F;
  }
  append(scene.shapes, pieces);
  scene.bounds = {{0, 0}, {kLeft + kPerRow, top}};
  return scene;
}

}  // namespace parsmith::peeling
