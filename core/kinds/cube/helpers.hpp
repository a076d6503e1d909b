#pragma once

#include <vector>

#include "core/base/rng.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/proposal.hpp"
#include "core/kinds/cube/net.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"
#include "core/search/budget.hpp"

namespace parsmith::cube {

// Of the largest cube.
inline constexpr int kMostPlaces = 296;

std::vector<Helper> helpers();
Proposal propose(const Level& level, const HelperRequest& request, Budget& budget);

// Changes as few tiles as it can find, and locked ones only if it must, until no end is loose.
Pattern joinLooseEnds(const Surface& surface, Pattern pattern, const Flags& locked);

struct Weave {
  int traces = 0;
  // Of the tiles that are not kept, in percent.
  int coverage = 0;
  int bendiness = 0;
};
// A joined pattern round the tiles that are kept. Nothing if those leave no way to join.
std::optional<Pattern> weave(const Surface& surface, const Pattern& pattern, const Flags& kept,
                             const Weave& wish, Rng& rng);

// These take a level whose layers are sound.
Proposal scramble(const Level& level, int pieces, Rng& rng);
Proposal suggestPins(const Level& level, Rng& rng, Budget& budget);

}  // namespace parsmith::cube
