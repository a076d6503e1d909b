#include "core/kinds/chain/generator.hpp"

#include <algorithm>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/whole_targets.hpp"
#include "core/kinds/chain/chain.hpp"
#include "core/kinds/chain/growth.hpp"
#include "core/model/items.hpp"

namespace parsmith::chain {
namespace {

constexpr int kMostDrafted = 60;
constexpr int kMostTaps = 10;
constexpr const char* kDotMechanic = "dot";
constexpr const char* kBigMechanic = "big";

std::vector<int> sizesFor(const Recipe& recipe, int count, Rng& rng) {
  const int usualSmall = wholeShareOf(count, rng.between(50, 70));
  const int usualBig = recipe.allows(kBigMechanic) ? std::max(1, wholeShareOf(count, rng.between(3, 15))) : 0;
  int small = recipe.has("small") ? wholeShareOf(count, recipe.dial("small", 0)) : usualSmall;
  int big = recipe.has("big") ? wholeShareOf(count, recipe.dial("big", 0)) : usualBig;
  // The one that was not asked for gives way.
  if (recipe.has("small")) big = std::min(big, count - small);
  small = std::min(small, count - big);
  std::vector<int> sizes(count, 1);
  std::fill_n(sizes.begin(), small, 0);
  std::fill_n(sizes.rbegin(), big, 2);
  return sizes;
}

Growth growthFor(const Recipe& recipe, const Aim& aim, Rng& rng) {
  const int tenths = static_cast<int>(std::min(aim.best, 30.0) * 10);
  // Finding a root among its followers is worth about two bits.
  const int usualTaps = std::clamp((tenths + rng.between(4, 20)) / 22, 1, kMostTaps);
  const int taps =
      recipe.dial("taps", std::min(usualTaps, std::max(1, recipe.dial("pieces", kMostDrafted) / 3)));
  // A root of one dot can outweigh only a few followers.
  const bool lone = recipe.oneShortest || (recipe.forces(kDotMechanic) && taps == 1);
  const int usualCount = lone ? std::min(3 + tenths / 3, 9 + tenths / 4) : 9 + tenths / 4;
  const int count = recipe.dial("pieces", std::clamp(usualCount + rng.below(4), 3 * taps, 45));
  const int forced = recipe.forces(kDotMechanic) ? 1 : 0;
  return {sizesFor(recipe, count, rng),
          {false, !recipe.has("small"), !recipe.has("big") && recipe.allows(kBigMechanic)},
          taps,
          recipe.oneShortest ? taps : forced,
          aim};
}

class ChainGenerator final : public Generator {
 public:
  const GeneratorSpec& spec() const override { return spec_; }

  std::string conflictIn(const Recipe& recipe) const override {
    const int small = recipe.dial("small", 0);
    const int big = recipe.dial("big", 0);
    if (recipe.dial("taps", 1) > recipe.dial("pieces", kMostDrafted))
      return "Every tap needs a dot of its own.";
    if (recipe.forces(kBigMechanic) && recipe.dial("big", 1) == 0)
      return "A level cannot have big dots with a share of 0.";
    if (small + big > 100) return "The shares of small and big dots add up to more than 100%.";
    const bool oneSize =
        small == 100 || big == 100 || (recipe.dial("small", 1) == 0 && recipe.dial("big", 1) == 0);
    if (oneSize && recipe.oneShortest && recipe.dial("taps", 0) != recipe.dial("pieces", -1))
      return "Dots of one size pop each other, so any of them can start a chain. One shortest solution needs "
             "a mix.";
    return {};
  }

  Proposal draft(const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget) const override {
    const Growth growth = growthFor(recipe, aim, rng);
    auto dots = grow(growth, rng, budget);
    if (!dots) return {.message = "no room for the dots"};
    // Their numbers must not give the roots away.
    rng.shuffle(*dots);
    std::vector<Record> records;
    for (const Dot& dot : *dots) dot.writeTo(records.emplace_back());
    Level level{.kind = kind(), .par = growth.roots, .fields = {{kDots, std::move(records)}}};
    if (recipe.forces(kDotMechanic)) {
      const Web web(*dots);
      const auto popsAlone = [&](const PieceSet& root) {
        return root.size() == 1 ? web.pops[root.first()].size() : 0;
      };
      level.require = {mechanicNaming(kDotPrefix, {std::ranges::max(web.roots(), {}, popsAlone).first()})};
    }
    return {std::move(level)};
  }

  bool shows(const Level& level, const std::string& mechanic) const override {
    if (mechanic == kDotMechanic) return !level.require.empty();
    return std::ranges::count(dotsOf(level), 2, &Dot::size) > 0;
  }

 private:
  GeneratorSpec spec_{
      .dials = {{"pieces", "Dots", 2, kMostDrafted, 20, "How many dots there are."},
                {"taps", "Taps", 1, kMostTaps, 2, "The fewest taps that pop every dot."},
                {"small", "Small dots", 0, 100, 60, "The share of the dots that are small, in percent."},
                {"big", "Big dots", 0, 100, 10, "The share of the dots that are big, in percent."}},
      .forceable = {{kDotMechanic, "One dot", "There is a dot that nothing else pops, so every win taps it."},
                    {kBigMechanic, "Big dots", "There is a big dot, which reaches furthest."}},
      .ramp = {0.7, 9},
      .stages = {{"Small and middling", 14, {0.7, 3}},
                 {"Big dots", 15, {1.5, 5}, {kBigMechanic}},
                 {"The lone dot", 15, {3, 6.5}, {kDotMechanic}, {kBigMechanic}},
                 {"Many chains", 16, {6.5, 9}, {}, {}, {kBigMechanic, kDotMechanic}}}};
};

}  // namespace

const Generator& generator() {
  static const ChainGenerator kGenerator;
  return kGenerator;
}

}  // namespace parsmith::chain
