#include "core/kinds/tilt/generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/tilt/parts.hpp"
#include "core/kinds/tilt/scatter.hpp"
#include "core/kinds/tilt/tilt.hpp"
#include "core/kinds/tilt/tray.hpp"

namespace parsmith::tilt {
namespace {

GeneratorSpec makeSpec() {
  GeneratorSpec spec{
      .dials = {{"width", "Width", 3, kLargestSide, 6, "How many cells across."},
                {"height", "Height", 3, kLargestSide, 6, "How many cells down."},
                {"pieces", "Marbles", 1, 6, 2, "How many marbles must drop."},
                {"holes", "Holes", 1, kColours - 1, 2, "How many holes, each of its own colour."},
                {"obstacles", "Walls", 0, 40, 6, "Cells that stop a marble."},
                {"special", "Special tiles", 0, 8, 2, "Pads, gates, paint, cracked floor and pits, in all."},
                {"extras", "Other mechanics", 0, 3, 1,
                 "How many of portals, doors, stones and the rest each level has."}},
      .ramp = {3, 24}};
  for (const Element element : allElements()) {
    const ElementSpec& mechanic = specOf(element);
    spec.forceable.push_back(
        {mechanic.id, capitalised(mechanic.id), fmt::format("It cannot be won without {}.", mechanic.doing)});
  }
  return spec;
}

bool forcesTile(const Recipe& recipe) { return elementNamed(recipe.force) <= Element::Crack; }

// With one marble, these would change nothing.
bool takesTwoMarbles(Element extra) {
  return extra == Element::Plug || extra == Element::Number || extra == Element::Door ||
         extra == Element::Switch;
}

int leastExtras(const Recipe& recipe) {
  return recipe.dial("extras", recipe.force.empty() || forcesTile(recipe) ? 0 : 1);
}
int leastMarbles(const Recipe& recipe) {
  return recipe.dial("pieces", std::max(recipe.dial("holes", 1),
                                        takesTwoMarbles(familyOf(elementNamed(recipe.force))) ? 2 : 1));
}
int leastSpecials(const Recipe& recipe) { return recipe.dial("special", forcesTile(recipe) ? 1 : 0); }
// With two to roll over.
int leastCells(const Recipe& recipe) {
  return leastMarbles(recipe) + recipe.dial("holes", 1) + recipe.dial("obstacles", 0) +
         leastSpecials(recipe) + 2 * leastExtras(recipe) + 2;
}

std::vector<Element> extrasFor(const Recipe& recipe, Rng& rng) {
  if (leastExtras(recipe) == 0) return {};
  const Element forced = familyOf(elementNamed(recipe.force));
  std::vector<Element> extras = elementsFrom(Element::Portal, Element::Barred);
  std::erase_if(extras, [&](Element extra) {
    return familyOf(extra) != extra || (takesTwoMarbles(extra) && recipe.dial("pieces", 2) < 2);
  });
  rng.shuffle(extras);
  std::ranges::stable_partition(extras, [&](Element extra) { return extra == forced; });
  extras.resize(leastExtras(recipe));
  return extras;
}

Point sizeFor(const Recipe& recipe, const Aim& aim, Rng& rng) {
  int side = 5 + static_cast<int>(std::min(aim.best, 24.0) / 10);
  while (side < kLargestSide - 1 && side * side < 2 * leastCells(recipe)) ++side;
  const int width = recipe.dial("width", side + rng.below(2));
  Point size{width, recipe.dial("height", side + rng.below(2))};
  while (!recipe.has("width") && size.x < kLargestSide && size.x * size.y < 2 * leastCells(recipe)) ++size.x;
  while (!recipe.has("height") && size.y < kLargestSide && size.x * size.y < 2 * leastCells(recipe)) ++size.y;
  return size;
}

// Of one or two mechanics, so that a level has a theme.
std::u32string specialsFor(int count, int holes, const Recipe& recipe, Rng& rng) {
  std::vector<Element> themes = elementsFrom(Element::Pad, Element::Crack);
  rng.shuffle(themes);
  std::ranges::stable_partition(themes, [&](Element theme) { return specOf(theme).id == recipe.force; });
  std::u32string specials;
  for (int tile = 0; tile < count; ++tile) {
    const std::u32string_view tiles = tilesOf(themes[tile == 0 ? 0 : rng.below(2)]);
    // The first paint is for the marble that has no hole.
    const int colours = contains(specials, kPaints[0]) ? holes + 1 : 1;
    specials +=
        tile > 0 && rng.oneIn(4) ? kPit : rng.pick(tiles == kPaints ? tiles.substr(0, colours) : tiles);
  }
  return specials;
}

ScatterPlan planFor(const Recipe& recipe, const Aim& aim, Rng& rng) {
  ScatterPlan plan{.size = sizeFor(recipe, aim, rng), .extras = extrasFor(recipe, rng)};
  const int cells = plan.size.x * plan.size.y;
  int spare = cells - leastCells(recipe);
  // A dial's value, or else as near to the wish as there is room for.
  const auto count = [&](const char* dial, int least, int wish) {
    const int more = recipe.has(dial) ? 0 : std::clamp(wish - least, 0, spare / 2);
    spare -= more;
    return recipe.dial(dial, least + more);
  };
  const int tier = static_cast<int>(std::min(aim.best, 21.0) / 7);
  const int marbles = count(
      "pieces", leastMarbles(recipe),
      rng.between(tier > 0 || std::ranges::any_of(plan.extras, takesTwoMarbles) ? 2 : 1, tier > 1 ? 3 : 2));
  const int fewestHoles = contains(plan.extras, Element::Door) ? std::min(marbles, 2) : 1;
  const int holes = count("holes", 1, rng.between(fewestHoles, std::min(marbles, kColours - 1)));
  plan.walls = count("obstacles", 0, rng.between(cells / 8, cells / 5));
  // Other mechanics are theme enough.
  const int specials = count("special", leastSpecials(recipe),
                             plan.extras.empty() ? rng.between(tier > 0 ? 1 : 0, tier + 1) : 0);
  plan.holes = kHoles.substr(0, holes);
  // A plug matters only where another marble of that colour has somewhere else to go.
  if (contains(plan.extras, Element::Plug))
    plan.holes = kHoles.substr(0, recipe.has("holes") ? holes - 1 : 1);
  const int hues = std::max(1, sizeOf(plan.holes));
  if (contains(plan.extras, Element::Plug)) plan.holes += kHoles[0];
  plan.specials = specialsFor(specials, hues, recipe, rng);
  for (int marble = 0; marble < marbles; ++marble) plan.marbles += plan.holes[marble % sizeOf(plan.holes)];
  if (contains(plan.specials, kPaints[0])) plan.marbles[0] = kHoles[hues];
  return plan;
}

class TrayGenerator final : public Generator {
 public:
  const GeneratorSpec& spec() const override { return spec_; }

  std::string conflictIn(const Recipe& recipe) const override {
    const int width = recipe.dial("width", kLargestSide);
    const int height = recipe.dial("height", kLargestSide);
    if (forcesTile(recipe) && leastSpecials(recipe) == 0)
      return "A level cannot force a special tile with no special tiles.";
    if (!recipe.force.empty() && !forcesTile(recipe) && leastExtras(recipe) == 0)
      return "A level cannot force that mechanic with no other mechanics.";
    if (takesTwoMarbles(familyOf(elementNamed(recipe.force))) && leastMarbles(recipe) < 2)
      return "That mechanic takes at least two marbles.";
    if (recipe.dial("holes", 1) > leastMarbles(recipe))
      return fmt::format("{} cannot use {} holes.", counted(leastMarbles(recipe), "marble"),
                         recipe.dial("holes", 1));
    if (leastCells(recipe) > width * height)
      return fmt::format("A board of {} by {} is too small for so many marbles, holes and tiles.", width,
                         height);
    return {};
  }

  Proposal draft(const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget) const override {
    auto level = scatter(planFor(recipe, aim, rng), recipe, aim, rng, budget);
    if (!level) return {.message = "no board was found that suits the dials"};
    if (recipe.has("special")) return {std::move(level)};
    // Taking off idle tiles keeps par, but can change the bits, and leave other tiles the only way.
    auto tidied = kind()->editor().propose(*level, {}, budget).level;
    if (tidied && leastExtras(recipe) > 0) return {.message = "a special tile is idle"};
    if (tidied) level = std::move(tidied);
    for (const Mechanic& mechanic : kind()->mechanics(*level)) {
      if (!std::holds_alternative<Impossible>(kind()->solver().solve(*level, {.off = mechanic.id}, budget)))
        return {.message = "a mechanic plays no part"};
      addOnce(level->require, mechanic.id);
    }
    // One that only keeps the intent forced has been left on.
    for (const Part& part : specialParts(*level)) {
      if (playsTheSame(part.without, *level->par, {}, budget) != false)
        return {.message = "a special tile is idle"};
    }
    return {std::move(level)};
  }

 private:
  GeneratorSpec spec_ = makeSpec();
};

}  // namespace

const Generator& levelGenerator() {
  static const TrayGenerator kGenerator;
  return kGenerator;
}

}  // namespace parsmith::tilt
