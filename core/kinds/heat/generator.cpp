#include "core/kinds/heat/generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/heat/board.hpp"
#include "core/kinds/heat/heat.hpp"
#include "core/kinds/heat/narrowing.hpp"
#include "core/kinds/heat/site.hpp"

namespace parsmith::heat {
namespace {

constexpr int kSitesPerDraft = 12;
constexpr double kLongestSpan = 60;

GeneratorSpec makeSpec() {
  return {
      .dials = {{"width", "Width", 5, kLargestSide, 14, "How many cells across."},
                {"height", "Height", 5, kLargestSide, 9, "How many cells down."},
                {kRadius, "Radius", 2, 8, kUsualRadius, "How many cells the source and each relay reach."},
                {kPrisms, "Prisms", 0, 3, 0, "How many prisms the player may use."},
                {"obstacles", "Boulders", 0, 16, 2, "Small stones that stand free inside the rooms."},
                {"special", "Crossings", 1, 6, 2,
                 "Bodies of metal, glass, ice or river that lie between the source and the core."}},
      .forceable = {{"metal", "Metal", "Heat must be conducted through metal."},
                    {"glass", "Glass", "Heat must shine through glass."},
                    {"ice", "Ice", "Heat must get through ice."},
                    {"river", "River", "A river must be thawed."},
                    {kPrismMechanic, "Prism", "A prism must be used."}},
      .ramp = {2, 11},
      .stages = {{"Relays", 7, {1, 4}},
                 {"Metal", 9, {2, 5}, {"metal"}},
                 {"Glass", 9, {2, 6}, {"glass"}, {"metal"}},
                 {"Ice", 9, {2, 7}, {"ice"}, {"metal", "glass"}},
                 {"Rivers", 9, {2, 7}, {"river"}, {"metal", "ice", "glass"}},
                 {"Prisms", 9, {2, 8}, {kPrismMechanic}, {"metal", "ice", "glass"}, {"river"}},
                 {"The long thaw", 8, {9, 11}, {}, {"metal", "glass", "ice", kPrismMechanic}, {"river"}}},
      .surveyPolls = 700};
}

bool lacksPrism(const Recipe& recipe, const std::string& mechanic) {
  return recipe.dial(kPrisms, 1) == 0 && needsPrism(mechanic, recipe.dial(kRadius, kUsualRadius));
}

struct Solved {
  Level level;
  Solution best;
};

// Brings the ends closer until par is low enough. `widest` is par with them furthest apart.
std::optional<Solved> placeEnds(const Site& site, int wanted, int& widest, Budget& budget) {
  std::optional<Solved> solved;
  for (const double apart : {0.9, 0.65, 0.35, 0.0}) {
    Level level = site.withEnds(apart);
    const Outcome outcome = kind()->solver().solve(level, {}, budget);
    const auto* best = std::get_if<Optimal>(&outcome);
    if (best == nullptr || best->solution.cost == 0) break;
    if (!solved) widest = best->solution.cost;
    solved = {std::move(level), best->solution};
    if (best->solution.cost <= wanted || best->solution.cost > wanted + std::max(2, wanted)) break;
  }
  return solved;
}

// Requires all that the level forces. Returns what is wrong with it, or empty.
std::string settleIntent(Level& level, const Recipe& recipe, const Names& wanted, Budget& budget) {
  for (const Mechanic& mechanic : kind()->mechanics(level)) {
    if (std::holds_alternative<Impossible>(kind()->solver().solve(level, {.off = mechanic.id}, budget)))
      level.require.push_back(mechanic.id);
    else if (contains(wanted, mechanic.id) || mechanic.id != kPrismMechanic || !recipe.has(kPrisms))
      return "a mechanic plays no part";
  }
  for (const Part& part : kind()->solver().parts(level)) {
    if (playsTheSame(*part.blocked, *level.par, {}, budget) != false) return "a crossing is idle";
  }
  return {};
}

Proposal finish(Solved solved, const Recipe& recipe, const Names& mechanics, Budget& budget) {
  Level& level = solved.level;
  level.par = solved.best.cost;
  if (recipe.oneShortest) {
    if (!narrowToOneSolution(level, solved.best, budget))
      return {.message = "it has several shortest solutions"};
    const int boulders = countBoulders(level.layer(kTiles));
    if (recipe.dial("obstacles", boulders) != boulders)
      return {.message = "it has the wrong number of boulders"};
  }
  if (std::string fault = settleIntent(level, recipe, mechanics, budget); !fault.empty())
    return {.message = std::move(fault)};
  // Boulders that narrow the solutions to one are not idle.
  if (recipe.allowsIdle || recipe.oneShortest || recipe.has("obstacles")) return {std::move(level)};
  Level pruned =
      withoutIdle(level, solved.best.cost, {.parts = false, .forced = level.require}, budget).level;
  // Open ground shows how a relay works, but is no puzzle after that.
  if (recipe.allowed && solved.best.cost > 1 && mechanics.empty() && !pruned.layer(kTiles).has(kStone))
    return {.message = "nothing is in the way"};
  return {std::move(pruned)};
}

class SiteGenerator final : public Generator {
 public:
  const GeneratorSpec& spec() const override { return spec_; }

  std::string conflictIn(const Recipe& recipe) const override {
    for (const std::string& mechanic : recipe.force) {
      if (!lacksPrism(recipe, mechanic)) continue;
      return mechanic == kPrismMechanic
                 ? "A level cannot force a prism with no prisms."
                 : "At a radius of 2, only a prism is strong enough to melt ice or thaw a river.";
    }
    const int width = recipe.dial("width", kLargestSide);
    const int height = recipe.dial("height", kLargestSide);
    if (recipe.dial("special", 6) < sizeOf(recipe.force)) return "Each mechanic takes a crossing of its own.";
    if (recipe.forces(kPrismMechanic) && std::max(width, height) < recipe.dial(kRadius, 2) + 2)
      return "On so small a board, a relay reaches as far as a prism would need to.";
    // A boulder needs a clear cell all round, and a crossing a wall with a room behind it.
    if (4 * recipe.dial("obstacles", 0) + 6 * recipe.dial("special", 1) > (width - 1) * (height - 1))
      return fmt::format("A board of {} by {} is too small for so many boulders and crossings.", width,
                         height);
    return {};
  }

  Proposal draft(const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget) const override {
    const int wanted = static_cast<int>(std::lround(std::clamp(aim.best, 1.0, kLongestSpan)));
    Names mechanics = recipe.pickMechanics(rng);
    std::erase_if(mechanics, [&](const std::string& mechanic) { return lacksPrism(recipe, mechanic); });
    if (mechanics.empty() && (!recipe.allowed || recipe.has("special") || recipe.dial(kPrisms, 0) > 0))
      mechanics = {pickMechanic(recipe, rng)};
    Proposal nearest{.message = "no layout was found that suits the dials"};
    double span = wanted;
    for (int tried = 0; tried < kSitesPerDraft && budget.allows(); ++tried) {
      const auto site = layOutSite(recipe, mechanics, span, rng);
      int widest = 0;
      auto solved = site ? placeEnds(*site, wanted, widest, budget) : std::nullopt;
      // A route that did not fit was probably too long.
      span = std::clamp(solved ? span + (wanted - widest) / 2.0 : 0.95 * span, 0.0, kLongestSpan);
      if (!solved) continue;
      const int miss = std::abs(solved->best.cost - wanted);
      // One that misses is worth finishing only as a last resort.
      if (miss > 0 && tried < kSitesPerDraft / 2) continue;
      if (nearest.level && miss >= std::abs(*nearest.level->par - wanted)) continue;
      Proposal finished = finish(std::move(*solved), recipe, mechanics, budget);
      if (finished.level && miss == 0) return finished;
      if (finished.level || !nearest.level) nearest = std::move(finished);
    }
    return nearest;
  }

 private:
  std::string pickMechanic(const Recipe& recipe, Rng& rng) const {
    if (recipe.dial(kPrisms, 0) > 0) return kPrismMechanic;
    auto choices = spec_.forceable;
    std::erase_if(choices, [&](const Choice& choice) { return lacksPrism(recipe, choice.value); });
    return rng.pick(choices).value;
  }

  GeneratorSpec spec_ = makeSpec();
};

}  // namespace

const Generator& levelGenerator() {
  static const SiteGenerator kGenerator;
  return kGenerator;
}

}  // namespace parsmith::heat
