#include "core/kinds/chain/growth.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/lists.hpp"

namespace parsmith::chain {
namespace {

// Between any two dots, and from the border.
constexpr int kGap = 8;

class Grower {
 public:
  Grower(const Growth& growth, Rng& rng, Budget& budget) : plan_(&growth), rng_(&rng), budget_(&budget) {}

  // With even margins, as a small web can grow to one side.
  std::vector<Dot> centredDots() const {
    std::vector<Dot> dots = dots_;
    for (const auto& [axis, side] : {std::pair(&Dot::x, kField.x), std::pair(&Dot::y, kField.y)}) {
      double before = side;
      double after = side;
      for (const Dot& dot : dots) {
        before = std::min(before, dot.*axis - kSizes[dot.size].radius);
        after = std::min(after, side - dot.*axis - kSizes[dot.size].radius);
      }
      for (Dot& dot : dots) dot.*axis += std::trunc((after - before) / 2);
    }
    return dots;
  }

  bool plant() {
    std::vector<int> sizes = plan_->sizes;
    rng_->shuffle(sizes);
    // A small dot is hit back by all that it hits, so it is a root only for want of others.
    std::ranges::stable_partition(sizes, [](int size) { return size == 0; });
    for (int root = 0; root < plan_->roots; ++root) {
      while (!addRoot(sizes.back())) {
        if (!plan_->mayShrink[sizes.back()]) return false;
        --sizes.back();
      }
      sizes.pop_back();
    }
    for (int failures = 0; !sizes.empty();) {
      if (failures > 40 || !budget_->allows()) return false;
      // The largest need the most room, so they have the first try.
      std::iter_swap(sizes.rbegin(), failures == 0 ? std::ranges::max_element(sizes)
                                                   : sizes.begin() + rng_->below(sizeOf(sizes)));
      if (failures > 12 && plan_->mayShrink[sizes.back()]) --sizes.back();
      if (addFollower(sizes.back(), failures > 3 && failures % 2 == 0)) {
        sizes.pop_back();
        failures = 0;
      } else {
        ++failures;
      }
    }
    return true;
  }

  // Moves one dot at a time, and keeps the moves that do no harm.
  void tune() {
    double flaws = flawsNow();
    for (int tries = 0; tries < 300 && flaws > 0 && budget_->allows(); ++tries) {
      const std::vector<Dot> before = dots_;
      const auto moved = dots_.begin() + rng_->below(sizeOf(dots_));
      const int size = moved->size;
      dots_.erase(moved);
      const double after = addFollower(size, rng_->oneIn(2)) ? flawsNow() : flaws + 1;
      if (after <= flaws) {
        flaws = after;
      } else {
        dots_ = before;
      }
    }
  }

 private:
  // How far it is from the nearest dot, or nothing if it is too near one or makes a close call.
  std::optional<double> elbowRoomOf(const Dot& dot) const {
    const int rim = kSizes[dot.size].radius + kGap;
    const double border = std::min({dot.x, dot.y, kField.x - dot.x, kField.y - dot.y});
    if (border < rim) return std::nullopt;
    // The border counts for a little, or the roomiest place would always be against it.
    double nearest = 60 + 2 * border;
    for (const Dot& other : dots_) {
      const double distance = dot.distanceTo(other);
      if (distance < rim + kSizes[other.size].radius || isCloseCall(dot.marginOn(other)) ||
          isCloseCall(other.marginOn(dot)))
        return std::nullopt;
      nearest = std::min(nearest, distance);
    }
    return nearest;
  }

  // Adds the roomiest of a few that fit.
  template <class Allowed>
  bool addWhere(int size, int few, const Allowed& allowed) {
    std::optional<Dot> best;
    double most = 0;
    for (int tries = 0, found = 0; tries < 200 && found < few; ++tries) {
      const Point place = rng_->cellIn({0, 0, kField.x, kField.y});
      const Dot dot{static_cast<double>(place.x), static_cast<double>(place.y), size};
      const auto room = allowed(dot) ? elbowRoomOf(dot) : std::nullopt;
      found += room ? 1 : 0;
      if (room && *room > most) best = dot;
      most = std::max(most, room.value_or(0));
    }
    if (best) dots_.push_back(*best);
    return best.has_value();
  }

  bool addRoot(int size) {
    return addWhere(size, 3, [&](const Dot& dot) {
      return std::ranges::none_of(
          dots_, [&](const Dot& other) { return dot.marginOn(other) >= 0 || other.marginOn(dot) >= 0; });
    });
  }

  // Within some dot's ring. One that hits a root joins it, or else spoils it.
  bool addFollower(int size, bool mayHitRoots) {
    std::vector<Dot> shunned;
    if (!mayHitRoots) {
      for (const PieceSet& root : Web(dots_).roots())
        root.forEach([&](int dot) { shunned.push_back(dots_[dot]); });
    }
    const bool added = addWhere(size, 4, [&](const Dot& dot) {
      return std::ranges::none_of(shunned, [&](const Dot& root) { return dot.marginOn(root) >= 0; }) &&
             std::ranges::any_of(dots_, [&](const Dot& other) { return other.marginOn(dot) >= 0; });
    });
    if (!added) return false;
    const auto roots = Web(dots_).roots();
    if (sizeOf(roots) == plan_->roots && std::ranges::count(roots, 1, &PieceSet::size) >= plan_->loneRoots)
      return true;
    dots_.pop_back();
    return false;
  }

  // 0 for a field that is good enough.
  double flawsNow() const {
    const Web web(dots_);
    const double bits = bitsOf(web, *budget_).value;
    const Aim& aim = plan_->bits;
    double flaws =
        std::max(0.0, std::abs(bits - aim.best) - 0.05 - aim.best / 50) + (aim.window.holds(bits) ? 0 : 0.1);
    // A root that sets off no chain gives itself away.
    const int fairShare = std::min(3, sizeOf(dots_) / plan_->roots);
    for (const PieceSet& root : web.roots())
      flaws += 0.3 * std::max(0, fairShare - web.pops[root.first()].size());
    return flaws;
  }

  const Growth* plan_;
  Rng* rng_;
  Budget* budget_;
  std::vector<Dot> dots_;
};

}  // namespace

std::optional<std::vector<Dot>> grow(const Growth& growth, Rng& rng, Budget& budget) {
  Grower grower(growth, rng, budget);
  if (!grower.plant()) return std::nullopt;
  grower.tune();
  return grower.centredDots();
}

}  // namespace parsmith::chain
