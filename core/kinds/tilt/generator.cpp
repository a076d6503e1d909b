#include "core/kinds/tilt/generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"

#include "core/kind/proposal.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/tilt/parts.hpp"
#include "core/kinds/tilt/scatter.hpp"
#include "core/kinds/tilt/tilt.hpp"
#include "core/kinds/tilt/tray.hpp"

namespace parsmith::tilt {
namespace {

// Each mechanic is combined with the two before it.
std::vector<Stage> usualStages() {
  constexpr std::array<std::pair<const char*, Element>, 10> kTaught{{{"Pads", Element::Pad},
                                                                     {"Gates", Element::Gate},
                                                                     {"Cracked floor", Element::Crack},
                                                                     {"Portals", Element::Portal},
                                                                     {"Paint", Element::Paint},
                                                                     {"Bumpers", Element::Bumper},
                                                                     {"Keys and locks", Element::Key},
                                                                     {"Conveyors", Element::Conveyor},
                                                                     {"Stones", Element::Stone},
                                                                     {"Switches", Element::Switch}}};
  std::vector<Stage> stages{{"Rolling", 4, {3, 8}}};
  Names taught;
  for (const auto& [name, element] : kTaught) {
    const int step = sizeOf(taught);
    stages.push_back({name,
                      5,
                      {4 + step / 4.0, 10 + step * 0.75},
                      {specOf(element).id},
                      Names(taught.end() - std::min(step, 2), taught.end())});
    stages.back().window = {std::round(stages.back().window.least), std::round(stages.back().window.most)};
    taught.emplace_back(specOf(element).id);
  }
  stages.push_back({"All together", 6, {18, 24}, {}, taught});
  return stages;
}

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
      .ramp = {3, 24},
      .stages = usualStages(),
      .surveyPolls = 10'000};
  for (const Element element : allElements()) {
    const ElementSpec& mechanic = specOf(element);
    spec.forceable.push_back(
        {mechanic.id, capitalised(mechanic.id), fmt::format("It cannot be won without {}.", mechanic.doing)});
  }
  return spec;
}

// The tiles among them, or else the families of the others.
std::vector<Element> elementsIn(const Names& ids, bool tiles) {
  std::vector<Element> elements;
  for (const std::string& id : ids) {
    if ((elementNamed(id) <= Element::Crack) == tiles) addOnce(elements, familyOf(elementNamed(id)));
  }
  return elements;
}

// With one marble, these would change nothing.
bool takesTwoMarbles(Element extra) {
  return extra == Element::Plug || extra == Element::Number || extra == Element::Door ||
         extra == Element::Switch;
}

bool forcesTwoMarbles(const Recipe& recipe) {
  return std::ranges::any_of(elementsIn(recipe.force, false), takesTwoMarbles);
}
int leastExtras(const Recipe& recipe) {
  return recipe.dial("extras", sizeOf(elementsIn(recipe.force, false)));
}
int leastMarbles(const Recipe& recipe) {
  return recipe.dial("pieces", std::max(recipe.dial("holes", 1), forcesTwoMarbles(recipe) ? 2 : 1));
}
int leastSpecials(const Recipe& recipe) {
  return recipe.dial("special", sizeOf(elementsIn(recipe.force, true)));
}
// With two to roll over.
int leastCells(const Recipe& recipe) {
  return leastMarbles(recipe) + recipe.dial("holes", 1) + recipe.dial("obstacles", 0) +
         leastSpecials(recipe) + 2 * leastExtras(recipe) + 2;
}

// Those that are forced, then those that are allowed, and then the rest.
void putInOrder(std::vector<Element>& elements, const Recipe& recipe, bool tiles, Rng& rng) {
  const std::vector<Element> forced = elementsIn(recipe.force, tiles);
  rng.shuffle(elements);
  std::ranges::stable_sort(elements, {}, [&](Element element) {
    return std::pair(!contains(forced, element), !recipe.allows(specOf(element).id));
  });
}

std::vector<Element> extrasFor(const Recipe& recipe, Rng& rng) {
  if (leastExtras(recipe) == 0) return {};
  std::vector<Element> extras = elementsFrom(Element::Portal, Element::Barred);
  std::erase_if(extras, [&](Element extra) {
    return familyOf(extra) != extra || (takesTwoMarbles(extra) && recipe.dial("pieces", 2) < 2);
  });
  putInOrder(extras, recipe, false, rng);
  extras.resize(leastExtras(recipe));
  return extras;
}

Point sizeFor(const Recipe& recipe, const Aim& aim, Rng& rng) {
  int side = 5 + static_cast<int>(std::min(aim.best, 24.0) / 10);
  while (side < kLargestSide - 1 && side * side < 2 * leastCells(recipe)) ++side;
  const int spread = recipe.isLesson ? 1 : 2;
  const int width = recipe.dial("width", side + rng.below(spread));
  Point size{width, recipe.dial("height", side + rng.below(spread))};
  while (!recipe.has("width") && size.x < kLargestSide && size.x * size.y < 2 * leastCells(recipe)) ++size.x;
  while (!recipe.has("height") && size.y < kLargestSide && size.x * size.y < 2 * leastCells(recipe)) ++size.y;
  return size;
}

// Of one or two mechanics, so that a level has a theme.
std::u32string specialsFor(int count, int holes, const Recipe& recipe, Rng& rng) {
  std::vector<Element> themes = elementsFrom(Element::Pad, Element::Crack);
  putInOrder(themes, recipe, true, rng);
  const int forced = std::max(1, sizeOf(elementsIn(recipe.force, true)));
  const int choices = recipe.allowed ? forced : std::max(forced, 2);
  std::u32string specials;
  for (int tile = 0; tile < count; ++tile) {
    const std::u32string_view tiles = tilesOf(themes[tile < forced ? tile : rng.below(choices)]);
    // The first paint is for the marble that has no hole.
    const int colours = contains(specials, kPaints[0]) ? holes + 1 : 1;
    specials += tile >= forced && !recipe.allowed && rng.oneIn(4)
                    ? kPit
                    : rng.pick(tiles == kPaints ? tiles.substr(0, colours) : tiles);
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
  const int fewestMarbles = tier > 0 || std::ranges::any_of(plan.extras, takesTwoMarbles) ? 2 : 1;
  const int marbles = count("pieces", leastMarbles(recipe),
                            recipe.isLesson ? 1 : rng.between(fewestMarbles, tier > 1 ? 3 : 2));
  const int fewestHoles = contains(plan.extras, Element::Door) ? std::min(marbles, 2) : 1;
  const int holes = count("holes", 1, rng.between(fewestHoles, std::min(marbles, kColours - 1)));
  plan.walls = count("obstacles", 0, rng.between(cells / 8, cells / 5));
  // Other mechanics are theme enough.
  const bool wantsTiles =
      plan.extras.empty() && !recipe.isLesson && (!recipe.allowed || leastSpecials(recipe) > 0);
  const int specials =
      count("special", leastSpecials(recipe), wantsTiles ? rng.between(tier > 0 ? 1 : 0, tier + 1) : 0);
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

// What a dial counts stays, and so does a lone shortest solution.
Pruning pruningFor(const Level& level, const Recipe& recipe, Budget& budget) {
  const auto allows = [&](const Level& barer) {
    if ((recipe.has("special") || recipe.has("extras")) &&
        specialParts(barer).size() != specialParts(level).size())
      return false;
    if ((recipe.has("pieces") || recipe.has("holes")) &&
        marbleParts(barer).size() != marbleParts(level).size())
      return false;
    const Optimal best{{.cost = level.par.value_or(0)}};
    return !recipe.oneShortest || kind()->solver().survey(barer, best, budget).shortest.digits == "1";
  };
  return {true, !recipe.has("obstacles"), level.require, allows};
}

// Taking off idle tiles can leave others the only way.
Proposal withAllRequired(Level level, Budget& budget) {
  for (const Mechanic& mechanic : kind()->mechanics(level)) {
    if (!std::holds_alternative<Impossible>(kind()->solver().solve(level, {.off = mechanic.id}, budget)))
      return {.message = "a mechanic plays no part"};
    addOnce(level.require, mechanic.id);
  }
  return {std::move(level)};
}

class TrayGenerator final : public Generator {
 public:
  const GeneratorSpec& spec() const override { return spec_; }

  std::string conflictIn(const Recipe& recipe) const override {
    const int width = recipe.dial("width", kLargestSide);
    const int height = recipe.dial("height", kLargestSide);
    if (leastSpecials(recipe) < sizeOf(elementsIn(recipe.force, true)))
      return "A level cannot force a special tile with no special tiles to spare.";
    if (leastExtras(recipe) < sizeOf(elementsIn(recipe.force, false)))
      return "A level cannot force that mechanic with no other mechanics to spare.";
    if (forcesTwoMarbles(recipe) && leastMarbles(recipe) < 2)
      return "That mechanic takes at least two marbles.";
    if (recipe.dial("holes", 1) > leastMarbles(recipe))
      return fmt::format("{} cannot use {} holes.", counted(leastMarbles(recipe), "marble"),
                         recipe.dial("holes", 1));
    if (leastCells(recipe) > width * height)
      return fmt::format("A board of {} by {} is too small for so many marbles, holes and tiles.", width,
                         height);
    return {};
  }

  Proposal draft(const Recipe& asked, const Aim& aim, Rng& rng, Budget& budget) const override {
    Recipe recipe = asked;
    recipe.force = asked.pickMechanics(rng);
    if (!conflictIn(recipe).empty()) recipe.force = asked.force;
    auto level = scatter(planFor(recipe, aim, rng), recipe, aim, rng, budget);
    if (!level) return {.message = "no board was found that suits the dials"};
    if (recipe.allowsIdle) return {std::move(level)};
    const Level pruned = withoutIdle(*level, *level->par, pruningFor(*level, recipe, budget), budget).level;
    return recipe.has("special") ? Proposal{pruned} : withAllRequired(pruned, budget);
  }

  bool mayLeaveIdle(const Recipe& recipe) const override {
    return recipe.allowsIdle || recipe.has("special") || recipe.has("pieces") || recipe.has("holes");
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
