#include "core/kinds/tilt/solver.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/path_outcome.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/tilt/facts.hpp"
#include "core/kinds/tilt/rules.hpp"
#include "core/kinds/tilt/tilt.hpp"
#include "core/kinds/tilt/trails.hpp"
#include "core/search/move_survey.hpp"

namespace parsmith::tilt {
namespace {

std::vector<Direction> tiltsOf(const MovePath& path) {
  std::vector<Direction> tilts;
  tilts.reserve(path.size());
  for (const MoveCode code : path) tilts.push_back(kDirections[code]);
  return tilts;
}

// Its place is given only where the board has another that would be called the same.
std::string tileName(const Tray& tray, int cell) {
  const auto nounAt = [&](int at) -> std::string {
    const Symbol tile = tray.tile(at);
    if (contains(kHoles, tile)) return fmt::format("{} hole", kColourNames[tile - kHoles[0]]);
    if (contains(kPaints, tile)) return fmt::format("{} paint", kColourNames[tile - kPaints[0]]);
    return tray[at].element != Element::None ? specOf(tray[at].element).noun : "";
  };
  int alike = 0;
  for (int other = 0; other < tray.cellCount(); ++other) alike += nounAt(other) == nounAt(cell) ? 1 : 0;
  return "the " + nounAt(cell) + (alike > 1 ? " at " + placeName(tray.pointOf(cell)) : "");
}

std::string usedThing(const Tray& tray, const FactBook::Fact& fact) {
  if (fact.element == Element::Stone) return "a stone";
  if (fact.element != Element::None) return fact.element == Element::Wrap ? "the wrap" : "the numbers";
  const Tray::Cell& cell = tray[fact.cell];
  if (cell.hasIce || cell.hasPlug)
    return (cell.hasIce ? "the ice on " : "the plug of ") + tileName(tray, fact.cell);
  // Both ends act at once, and one name will do.
  if (cell.element != Element::Portal) return tileName(tray, fact.cell);
  const bool onePair = std::ranges::count(tray.features(), Element::Portal, &Feature::type) == 2;
  return onePair ? "the portals" : tileName(tray, std::min(fact.cell, cell.value));
}

std::string sentenceOf(const Tray& tray, const FactBook& book, const Facts& facts) {
  Names tiles;
  std::map<int, Names> sides;
  for (std::size_t i = 0; i < book.facts.size(); ++i) {
    const auto [cell, way, element] = book.facts[i];
    if (facts[i] && way) sides[cell].emplace_back(sideEntered(*way));
    if (facts[i] && !way) addOnce(tiles, usedThing(tray, book.facts[i]));
  }
  Names holes;
  for (const auto& [cell, from] : sides) holes.push_back(tileName(tray, cell) + " " + listed(from));
  Names clauses;
  if (!tiles.empty()) clauses.push_back("uses " + listed(tiles));
  if (!holes.empty()) clauses.push_back("enters " + joined(holes, ", and "));
  return clauses.empty() ? "Has nothing to do" : capitalised(joined(clauses, "; "));
}

// A book numbers the facts as it meets them, and these numbers are the same in any.
FactIds idsIn(const FactBook& book, const Facts& facts) {
  return factIdsOf(facts, [&](std::size_t bit) {
    const auto [cell, way, element] = book.facts[bit];
    return static_cast<std::uint64_t>(element) << 16U |
           (5 * static_cast<std::uint64_t>(cell) + (way ? static_cast<std::uint64_t>(*way) : 4));
  });
}

}  // namespace

Solution writeSolution(const Tray& tray, Layout layout, const std::vector<Direction>& tilts) {
  Solution solution{.cost = sizeOf(tilts)};
  for (const std::string& fact : tray.requiredFacts().empty() ? Names() : factsOfTilts(tray, layout, tilts)) {
    if (contains(tray.requiredFacts(), fact)) solution.uses.push_back(fact);
  }
  Stepper stepper(tray);
  Trails trails(tray);
  Elements used = 0;
  for (const Direction way : tilts) {
    solution.actions.emplace_back(nameOf(way));
    if (stepper.barMatters(layout)) used |= bitOf(Element::Barred);
    const Layout before = layout;
    Trace trace;
    used |= stepper.tilt(layout, way, &trace).used;
    trails.extend(before, trace);
  }
  solution.route = trails.route();
  for (const Element element : allElements()) {
    if ((used & bitOf(element)) != 0) solution.uses.emplace_back(specOf(element).id);
  }
  return solution;
}

Outcome solveFrom(const Tray& tray, const Layout& layout, const Query& query, Budget& budget) {
  if (std::string reason = findHopeless(tray, layout, query.off); !reason.empty())
    return Impossible{std::move(reason)};
  FactBook book;
  Effort effort;
  Outcome outcome = outcomeOfSearch(
      *makeSearch(tray, layout, query.off, book), query, budget,
      [&](const MovePath& path) { return writeSolution(tray, layout, tiltsOf(path)); }, &effort);
  // A long search does not note where the marbles get to.
  if (!std::holds_alternative<Impossible>(outcome) || effort.ranLong) return outcome;
  Impossible impossible;
  book.entered.forEach([&](int cell) { impossible.reached.push_back(Box::ofCell(tray.pointOf(cell))); });
  return impossible;
}

Survey surveyOf(const Tray& tray, int par, Budget& budget) {
  FactBook book;
  MoveSurvey moves = surveyMoves(*makeSearch(tray, tray.start(), {}, book), par, kNearPar, budget);
  Survey survey{.shortest = moves.shortest,
                .solutions = moves.solutions,
                .complete = moves.complete && !book.overflowed};
  if (book.overflowed) moves.strategies.clear();
  Facts shared = moves.strategies.size() > 1 ? ~Facts() : Facts();
  for (const MoveStrategy& strategy : moves.strategies) shared &= strategy.signature;
  for (const MoveStrategy& strategy : moves.strategies) {
    Cluster cluster{.cost = strategy.cost,
                    .count = strategy.paths.count,
                    .example = writeSolution(tray, tray.start(), tiltsOf(strategy.paths.example)),
                    .facts = idsIn(book, strategy.signature)};
    const Facts own = strategy.signature & ~shared;
    // In a long list, what all strategies do goes without saying.
    const bool cut = strategy.signature.count() > 4 && own.any() && shared.any();
    cluster.text =
        sentenceOf(tray, book, cut ? own : strategy.signature) + (cut ? ", among other things" : "");
    cluster.uses = cluster.example.uses;
    cluster.sketch = drawRoute(cluster.example.route, {0xFFFFFF}, 0.16F, RouteStyle::Tinted);
    survey.clusters.push_back(std::move(cluster));
  }
  if (moves.bits) {
    survey.metrics.push_back(bitsMetric(*moves.bits));
    survey.difficulty = starsFor(*moves.bits, kind()->schema().starSteps);
  }
  if (moves.shuffles) addShuffling(survey, *moves.shuffles, par);
  return survey;
}

FactIds factsOfGame(const Tray& tray, const Names& actions) {
  MovePath path;
  for (const std::string& action : actions)
    path.push_back(static_cast<MoveCode>(directionNamed(action).value()));
  FactBook book;
  const Facts facts = makeSearch(tray, tray.start(), {}, book)->factsAlong(path);
  return idsIn(book, facts);
}

std::vector<Metric> gaugeOf(const Tray& tray, int par, Budget& budget) {
  FactBook book;
  const auto bits = bitsAtPar(*makeSearch(tray, tray.start(), {}, book), par, budget);
  return bits ? std::vector{bitsMetric(*bits)} : std::vector<Metric>();
}

Count countStates(const Tray& tray, Budget& budget) {
  FactBook book;
  return makeSearch(tray, tray.start(), {}, book)->countStates(budget);
}

}  // namespace parsmith::tilt
