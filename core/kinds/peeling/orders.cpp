// Parts that do not block each other interleave freely, so they are counted apart. Within a part, the count
// is a sum over which piece goes first, or which goes last. See Kangas, Hankala, Niinimäki and Koivisto,
// "Counting linear extensions of sparse posets" (2016).
#include "core/kinds/peeling/orders.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <span>

#include "core/base/lists.hpp"
#include "core/search/memo.hpp"

namespace parsmith::peeling {
namespace {

class OrderCounter {
 public:
  OrderCounter(const Blocking& blocking, Budget& budget)
      : earlier_(closureOf(blocking.blockers)),
        later_(reversed(earlier_)),
        related_(undirected(earlier_)),
        known_(budget) {}

  mpz_class count(const PieceSet& pieces) {
    mpz_class total = 1;
    mpz_class ways;
    int placed = 0;
    for (const PieceSet& part : partsOf(related_, pieces)) {
      const int size = part.size();
      placed += size;
      mpz_bin_uiui(ways.get_mpz_t(), placed, size);
      total *= ways;
      if (size > 2) total *= countPart(part);
    }
    return total;
  }

  bool exact() const { return known_.exact(); }

 private:
  static PieceSet endsOf(const PieceSet& part, const Digraph& beyond) {
    PieceSet ends;
    part.forEach([&](int piece) {
      if (!beyond[piece].meets(part)) ends.add(piece);
    });
    return ends;
  }

  // The hook-length formula is exact for trees, and never too high. Nor is taking a round at a time.
  mpz_class lowerBound(const PieceSet& part) const {
    mpz_class best;
    for (const Digraph* beyond : {&earlier_, &later_}) {
      mpz_class hooks = 1;
      part.forEach([&](int piece) { hooks *= 1 + ((*beyond)[piece] & part).size(); });
      mpz_class byRounds = 1;
      for (PieceSet rest = part; !rest.empty(); rest = rest - endsOf(rest, *beyond))
        byRounds *= mpz_class::factorial(endsOf(rest, *beyond).size());
      best = std::max({best, byRounds, mpz_class(mpz_class::factorial(part.size()) / hooks)});
    }
    return best;
  }

  std::size_t countBytes() const { return 3 * (limbs_.size() + firstLimb_.size()) * sizeof(mp_limb_t); }

  mpz_class countPart(const PieceSet& part) {
    if (!known_.mayGoOn(countBytes())) return 1;
    mpz_class total;
    if (const auto index = known_.find(part)) {
      mpz_import(total.get_mpz_t(), firstLimb_[*index + 1] - firstLimb_[*index], -1, sizeof(mp_limb_t), 0, 0,
                 &limbs_[firstLimb_[*index]]);
      return total;
    }
    const PieceSet first = endsOf(part, earlier_);
    const PieceSet last = endsOf(part, later_);
    (first.size() <= last.size() ? first : last).forEach([&](int piece) {
      PieceSet rest = part;
      rest.remove(piece);
      if (exact()) total += count(rest);
    });
    if (!known_.mayGoOn(countBytes())) return std::max(total, lowerBound(part));
    known_.add(part, [&] {
      const std::span digits(mpz_limbs_read(total.get_mpz_t()), mpz_size(total.get_mpz_t()));
      limbs_.insert(limbs_.end(), digits.begin(), digits.end());
      firstLimb_.push_back(limbs_.size());
    });
    return total;
  }

  Digraph earlier_;
  Digraph later_;
  Digraph related_;
  // The count of part k is the limbs from firstLimb_[k] to firstLimb_[k + 1].
  Memo<PieceSet> known_;
  std::vector<std::size_t> firstLimb_{0};
  std::vector<mp_limb_t> limbs_;
};

}  // namespace

Count countOrders(const Blocking& blocking, Budget& budget) {
  OrderCounter counter(blocking, budget);
  const mpz_class total = counter.count(everyPiece(blocking.blockers));
  return {total.get_str(), counter.exact()};
}

}  // namespace parsmith::peeling
