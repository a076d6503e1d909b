#include "core/kinds/cube/generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/base/lists.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/whole_targets.hpp"
#include "core/kinds/cube/cube.hpp"
#include "core/kinds/cube/helpers.hpp"
#include "core/kinds/cube/pieces.hpp"

namespace parsmith::cube {
namespace {

int coveredIn(const Pattern& pattern) {
  return sizeOf(pattern) - static_cast<int>(std::ranges::count(pattern, 0));
}

// Takes tiles off the ends of traces, and leaves each trace at least two.
void trimTo(const Surface& surface, Pattern& pattern, int covered, Rng& rng) {
  while (coveredIn(pattern) > covered) {
    std::vector<Edge> ends;
    for (int tile = 0; tile < sizeOf(pattern); ++tile) {
      if (std::popcount(pattern[tile]) != 1) continue;
      const Edge end{tile, kDirections[std::countr_zero(pattern[tile])]};
      if (std::popcount(pattern[surface.across(end).tile]) == 2) ends.push_back(end);
    }
    if (ends.empty()) return;
    setEdge(surface, pattern, rng.pick(ends), false);
  }
}

// The weaver only comes near to its wish, so it is asked for a little more, and tried again if it falls
// short.
std::optional<Pattern> drawingFor(const Surface& surface, const Recipe& recipe, Rng& rng, Budget& budget) {
  const int tiles = surface.tileCount();
  const int leastCoverage = std::min(100, 200 * recipe.dial("traces", 0) / tiles + 10);
  const int coverage = recipe.dial("coverage", std::max(leastCoverage, rng.between(70, 88)));
  const int covered = wholeShareOf(tiles, coverage);
  const int traces =
      recipe.dial("traces", std::clamp(surface.size() + rng.between(-1, 2), 1, std::max(1, covered / 4)));
  const Weave wish{traces, std::min(100, coverage + 5), recipe.dial("bendiness", rng.between(35, 70))};
  for (int tries = 0; tries < 20 && budget.allows(); ++tries) {
    Pattern pattern = weave(surface, Pattern(tiles), Flags(tiles), wish, rng).value();
    trimTo(surface, pattern, covered, rng);
    if ((coveredIn(pattern) == covered || !recipe.has("coverage")) &&
        sizeOf(tracesOf(surface, pattern)) == traces)
      return pattern;
  }
  return std::nullopt;
}

std::string conflictAt(const Recipe& recipe, const Surface& surface) {
  const int covered = wholeShareOf(surface.tileCount(), recipe.dial("coverage", 100));
  if (2 * recipe.dial("traces", 1) > covered)
    return fmt::format("A trace takes at least 2 tiles, and the size and the coverage give them only {}.",
                       covered);
  if (recipe.dial("pieces", 0) > sizeOf(surface.places()))
    return fmt::format("A cube of {} has only {} pieces.", surface.size(), surface.places().size());
  return {};
}

class CubeGenerator final : public Generator {
 public:
  const GeneratorSpec& spec() const override { return spec_; }

  std::string conflictIn(const Recipe& recipe) const override {
    return conflictAt(recipe, Surface::ofSize(recipe.dial("size", kLargest)));
  }

  // Some turn of the whole drawing leaves any one corner as it is, and a pinned piece stays anyway.
  double hardestFor(const Recipe& recipe) const override {
    return sizeOf(Surface::ofSize(recipe.dial("size", kLargest)).places()) - 1;
  }

  Proposal draft(const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget) const override {
    const int pieces = recipe.dial("pieces", wholeTargetOf(aim, 2));
    int size = recipe.dial("size", std::min(5, 3 + (pieces + rng.below(6)) / 10));
    while (!recipe.has("size") && size < kLargest && !conflictAt(recipe, Surface::ofSize(size)).empty())
      ++size;
    const Surface& surface = Surface::ofSize(size);
    const auto drawing = drawingFor(surface, recipe, rng, budget);
    if (!drawing) return {.message = "no room for the traces"};

    auto level =
        scramble({.kind = kind(), .layers = {{kTiles, gridOf(surface, *drawing)}}}, pieces, rng).level;
    if (level && !recipe.force.empty()) {
      if (auto pinned = suggestPins(*level, rng, budget).level) level = std::move(pinned);
      level->require = {kDrawingMechanic};
    }
    const int moved =
        level ? differences(arrangementOf(surface, startOf(*level)), arrangementOf(surface, *drawing)) : 0;
    if (moved < recipe.dial("pieces", 1)) return {.message = "too few pieces could be scrambled"};
    // A cheaper way than putting the drawing back is a flaw, unless it is the only way to a lower par.
    if (!recipe.has("pieces")) level->par = moved;
    return {std::move(level)};
  }

 private:
  GeneratorSpec spec_{
      .dials = {{"size", "Size", kSmallest, kLargest, 3, "How many tiles each edge of the cube has."},
                {"pieces", "Scrambled pieces", 1, kMostPlaces, 5,
                 "How many pieces are not as they were drawn. Par is at most this."},
                {"traces", "Traces", 1, 16, 3, "How many separate traces the drawing has."},
                {"coverage", "Coverage", 10, 100, 75,
                 "The share of the tiles that carry a trace, in percent."},
                {"bendiness", "Bendiness", 0, 100, 50,
                 "How much the traces prefer turning to going straight on."}},
      .forceable = {{kDrawingMechanic, "Only the drawing",
                     "Pins pieces until the drawing is the only way to join the cube."}},
      .ramp = {2, 13},
      .stages = {{"Pins", 15, {2, 4}, {kDrawingMechanic}, {}, {}, {{"size", 3}, {"traces", 2}}},
                 {"More traces", 15, {4, 7}, {}, {kDrawingMechanic}, {}, {{"size", 3}, {"traces", 4}}},
                 {"A bigger cube", 15, {7, 10}, {}, {kDrawingMechanic}, {}, {{"size", 4}}},
                 {"Tangles", 15, {10, 13}, {}, {kDrawingMechanic}, {}, {{"size", 4}, {"traces", 6}}}},
      .polls = 5000};
};

}  // namespace

const Generator& generator() {
  static const CubeGenerator kGenerator;
  return kGenerator;
}

}  // namespace parsmith::cube
