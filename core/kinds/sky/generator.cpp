#include "core/kinds/sky/generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/whole_targets.hpp"
#include "core/kinds/peeling/pile.hpp"
#include "core/kinds/sky/segment.hpp"
#include "core/kinds/sky/sky.hpp"

namespace parsmith::sky {
namespace {

// No gap is this close to the clearance, so that a player can see what blocks what.
constexpr double kDoubt = 3;
constexpr const char* kLongMechanic = "long";

// About as many as the innermost rings can be relied on to take.
int roomOn(int rings) { return rings * (rings + 5); }

class SkyBuilder {
 public:
  SkyBuilder(int rings, peeling::Pile pile, Rng& rng) : rings_(rings), pile_(std::move(pile)), rng_(&rng) {}

  const std::vector<Arrow>& arrows() const { return arrows_; }

  // The best of a few that fit, if any does. `crowding` is how full the sky will be, in percent.
  bool add(bool isLong, int percentDone, int crowding) {
    std::optional<Placing> best;
    for (int tries = 0, found = 0; tries < 3000 && found < 60; ++tries) {
      Placing placing{{.ring = rng_->below(rings_), .isLong = isLong}};
      placing.arrow.angle = rng_->below(360);
      placing.arrow.heading = rng_->between(-3, 3);
      if (!weigh(placing, percentDone)) continue;
      // An arrow further in than the rest would have no way out, so a crowded sky fills from the middle.
      placing.merit -= placing.arrow.ring * std::max(0, crowding - 40) / 5;
      ++found;
      if (!best || placing.merit > best->merit) best = placing;
    }
    if (!best) return false;
    arrows_.push_back(best->arrow);
    segments_.push_back(Segment::of(best->arrow));
    pile_.add(best->blocked);
    return true;
  }

 private:
  struct Placing {
    Arrow arrow;
    PieceSet blocked;
    int merit = 0;
  };

  // Returns whether it fits.
  bool weigh(Placing& placing, int percentDone) const {
    const Segment own = Segment::of(placing.arrow);
    const auto inTheWay = [ray = own.ray()](const Segment& other) {
      return ray.touches(other, kClearance + kDoubt);
    };
    if (std::ranges::any_of(segments_, inTheWay)) return false;
    double nearest = 100 * 100;
    for (int other = 0; other < sizeOf(segments_); ++other) {
      nearest = std::min(nearest, segments_[other].squareTo(own.tail + own.ahead * (own.length / 2)));
      const Segment ray = segments_[other].ray();
      if (!ray.touches(own, kClearance + kDoubt)) continue;
      if (!ray.touches(own, kClearance - kDoubt)) return false;
      placing.blocked.add(other);
    }
    const double flight = own.flightTo((ringRadius(rings_ - 1) + 1) * kUnit);
    const int room = std::max(0, static_cast<int>(flight - 40) / 60);
    const auto merit = pile_.meritOf({placing.blocked, room}, percentDone);
    placing.merit = merit.value_or(0) + static_cast<int>(std::sqrt(nearest)) / 6;
    return merit.has_value();
  }

  int rings_;
  peeling::Pile pile_;
  Rng* rng_;
  std::vector<Arrow> arrows_;
  std::vector<Segment> segments_;
};

class SkyGenerator final : public Generator {
 public:
  const GeneratorSpec& spec() const override { return spec_; }

  std::string conflictIn(const Recipe& recipe) const override {
    const int rings = recipe.dial("rings", kRings);
    if (recipe.forces(kLongMechanic) && recipe.dial("long", 1) == 0)
      return "A level cannot have long arrows with a share of 0.";
    if (recipe.dial("pieces", 0) <= roomOn(rings)) return {};
    return fmt::format(
        "The generator finds room for only {} arrows on so few rings. Allow more rings, or ask for fewer "
        "arrows.",
        roomOn(rings));
  }

  Proposal draft(const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget) const override {
    const int depth = peeling::depthFor(recipe, aim);
    const int rings = recipe.dial("rings", kRings);
    const int usual = std::min(recipe.oneShortest ? depth : 5 + 5 * depth / 2 + rng.below(4),
                               std::max(depth, roomOn(rings) * 3 / 4));
    const int count = recipe.dial("pieces", std::min(usual, roomOn(rings)));
    std::vector<int> lengths(count);
    std::fill_n(
        lengths.begin(),
        wholeShareOf(count, recipe.dial("long", recipe.allows(kLongMechanic) ? rng.between(15, 45) : 0)), 1);
    rng.shuffle(lengths);

    SkyBuilder builder(rings, {depth, recipe.oneShortest}, rng);
    for (int i = 0; i < count; ++i) {
      if (!budget.allows() || !builder.add(lengths[i] == 1, 100 * i / count, 100 * count / roomOn(rings)))
        return {.message = "no room for the arrows"};
    }
    // Their numbers must not give the order away.
    std::vector<Arrow> arrows = builder.arrows();
    rng.shuffle(arrows);
    std::vector<Record> records;
    for (const Arrow& arrow : arrows) arrow.writeTo(records.emplace_back());
    return peeling::withIntent({.kind = kind(), .fields = {{kArrows, std::move(records)}}},
                               blockingOf(arrows), recipe);
  }

  bool shows(const Level& level, const std::string& mechanic) const override {
    return mechanic == kLongMechanic ? std::ranges::any_of(arrowsOf(level), &Arrow::isLong)
                                     : !level.require.empty();
  }

 private:
  GeneratorSpec spec_ = peeling::specWith(
      {{"pieces", "Arrows", 2, roomOn(kRings), 18, "How many arrows there are."},
       {"rings", "Rings", 1, kRings, kRings, "How many rings may hold arrows, counting out from the sun."},
       {"long", "Long arrows", 0, 100, 30, "The share of the arrows that are long, in percent."}},
      {{kLongMechanic, "Long arrows", "There is a long arrow."}},
      {{"Three rings", 14, {2, 4}, {}, {}, {}, {{"rings", 3}}},
       {"The whole sky", 14, {4, 6}},
       {"Long arrows", 16, {2, 7}, {kLongMechanic}},
       {"Crowded skies", 16, {7, 10}, {}, {kLongMechanic}}});
};

}  // namespace

const Generator& generator() {
  static const SkyGenerator kGenerator;
  return kGenerator;
}

}  // namespace parsmith::sky
