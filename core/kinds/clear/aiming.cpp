#include "core/kinds/clear/aiming.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/base/lists.hpp"

namespace parsmith::clear {
namespace {

struct Aiming {
  Piece piece;
  PieceSet blockers;
};

// The lower the better. Nothing if some piece can never leave.
std::optional<int> flawsOf(const peeling::Blocking& blocking, int wanted) {
  const auto rounds = blocking.rounds(everyPiece(blocking.blockers));
  int gone = 0;
  int flaws = 40 * std::abs(sizeOf(rounds) - wanted);
  for (int round = 0; round < sizeOf(rounds); ++round) {
    gone += rounds[round].size();
    flaws += 8 * std::max(0, round + 1 - wanted) * rounds[round].size();
  }
  if (gone < sizeOf(blocking.blockers)) return std::nullopt;
  // A fair start has more than one way in, and a few are as good as any.
  return flaws + std::max(rounds.front().size(), 2 + gone / (wanted + 1));
}

}  // namespace

std::vector<Piece> reaimed(const Level& level, int rounds, Rng& rng, Budget& budget) {
  const Space space(level);
  std::vector<Piece> pieces = piecesOf(level);
  std::vector<std::vector<Aiming>> aimings(pieces.size());
  for (int number = 0; number < sizeOf(pieces); ++number) {
    for (const Piece& piece : pieces[number].aimings(space.lattice().usefulWays())) {
      if (const auto blockers = space.blockersOf(piece)) aimings[number].push_back({piece, *blockers});
    }
  }

  peeling::Blocking blocking = space.blocking();
  int flaws = flawsOf(blocking, rounds).value();
  for (int tries = 0; tries < 60 * sizeOf(pieces); ++tries) {
    if (tries % 64 == 0 && !budget.allows()) break;
    const int number = rng.below(sizeOf(pieces));
    const Aiming& aiming = aimings[number][rng.below(sizeOf(aimings[number]))];
    const PieceSet before = std::exchange(blocking.blockers[number], aiming.blockers);
    if (before == aiming.blockers) continue;
    // Changes that do no harm are kept too, as they open the way to others.
    if (const auto after = flawsOf(blocking, rounds); after && *after <= flaws) {
      flaws = *after;
      pieces[number] = aiming.piece;
    } else {
      blocking.blockers[number] = before;
    }
  }
  return pieces;
}

}  // namespace parsmith::clear
