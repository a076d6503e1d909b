#include "core/kinds/peeling/pile.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/whole_targets.hpp"

#include "core/kinds/peeling/peeling_kind.hpp"
#include "core/model/items.hpp"

namespace parsmith::peeling {

int Pile::heightOver(const PieceSet& blocked) const {
  int below = 0;
  blocked.forEach([&](int piece) { below = std::max(below, heights_[piece]); });
  return below + 1;
}

std::optional<int> Pile::meritOf(const Offer& offer, int percentDone) const {
  const int height = heightOver(offer.blocked);
  const bool deepens = height > tallest_;
  if (oneOrder_ && (!deepens || (offer.room == 0 && height < depth_))) return std::nullopt;
  // Nothing may block a piece at the full depth, so reaching it early would leave the rest with no use.
  const int paced = oneOrder_ ? depth_ : std::min(depth_, 1 + depth_ * percentDone / 70);
  int merit = 12 * std::min(2, (offer.blocked & free_).size());
  if (height < depth_) merit += (deepens ? 6 : 3) * std::min(offer.room, 5) + (offer.room > 0 ? 10 : 0);
  if (deepens && height <= paced) merit += 30;
  return merit - 20 * std::max(0, height - paced) - 60 * std::max(0, height - depth_);
}

void Pile::add(const PieceSet& blocked) {
  free_ = free_ - blocked;
  free_.add(sizeOf(heights_));
  heights_.push_back(heightOver(blocked));
  tallest_ = std::max(tallest_, heights_.back());
}

GeneratorSpec specWith(std::vector<Dial> dials, std::vector<Choice> forceable, std::vector<Stage> stages) {
  forceable.insert(forceable.begin(), {kOrderMechanic, "An order",
                                       "One piece must leave before another, at the far end of a line."});
  return {.dials = std::move(dials),
          .forceable = std::move(forceable),
          .ramp = {2, 10},
          .stages = std::move(stages),
          .surveyPolls = 600};
}

int depthFor(const Recipe& recipe, const Aim& aim) {
  // One round is no puzzle, and with one order every piece is a round of its own.
  const int depth = std::min(wholeTargetOf(aim, 2), recipe.dial("pieces", kMostPieces));
  return recipe.oneShortest ? recipe.dial("pieces", depth) : depth;
}

Proposal withIntent(Level level, const Blocking& blocking, const Recipe& recipe) {
  if (!recipe.forces(kOrderMechanic)) return {std::move(level)};
  const auto rounds = blocking.rounds(everyPiece(blocking.blockers));
  if (rounds.size() < 2) return {.message = "no piece waits for another"};
  const int last = rounds.back().first();
  int first = last;
  for (int round = sizeOf(rounds) - 2; round >= 0; --round)
    first = (blocking.blockers[first] & rounds[round]).first();
  level.require = {mechanicNaming(kBeforePrefix, {first, last})};
  return {std::move(level)};
}

}  // namespace parsmith::peeling
