#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/base/hash.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/cube/actions.hpp"
#include "core/kinds/cube/cube.hpp"
#include "core/kinds/cube/joining_search.hpp"
#include "core/kinds/cube/look.hpp"
#include "core/kinds/cube/solver.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith::cube {
namespace {

// Each cluster holds an example with its picture, so there cannot be millions.
constexpr std::size_t kMostClusters = 2000;

struct Signature {
  bool other = false;
  std::vector<Trace> traces;
  friend auto operator<=>(const Signature&, const Signature&) = default;
};

Signature strategyOf(const Puzzle& puzzle, const Arrangement& arrangement) {
  return {!puzzle.isDrawing(arrangement), tracesOf(*puzzle.surface, patternOf(*puzzle.surface, arrangement))};
}

// One number for it all, since more traces are no detour, but another strategy.
FactIds idOfStrategy(const Signature& signature) {
  std::uint64_t id = signature.other ? 1 : 2;
  for (const auto& [first, second] : signature.traces)
    id = hashOf(std::array{id, static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(second)});
  return {id};
}

struct Group {
  int cost = 0;
  unsigned long long count = 0;
  Arrangement example;
};

// Says only what differs from the drawing, since a large cube has dozens of traces.
std::string sentenceOf(const Signature& signature, const std::vector<Trace>& drawn) {
  if (!signature.other)
    return "Puts the drawing back: " +
           (drawn.size() > 4 ? counted(sizeOf(drawn), "trace") : describeTraces(drawn));
  if (signature.traces == drawn) return "Makes traces of the drawing's lengths, but along other routes";
  std::vector<Trace> gained;
  std::vector<Trace> lost;
  std::ranges::set_difference(signature.traces, drawn, std::back_inserter(gained), std::greater());
  std::ranges::set_difference(drawn, signature.traces, std::back_inserter(lost), std::greater());
  return fmt::format("Makes {} in place of {}", describeTraces(gained), describeTraces(lost));
}

void addClusters(const Puzzle& puzzle, const std::map<Signature, Group>& groups,
                 const std::vector<Trace>& drawn, bool counted, Survey& survey) {
  std::vector<const std::pair<const Signature, Group>*> order;
  order.reserve(groups.size());
  for (const auto& entry : groups) order.push_back(&entry);
  std::ranges::stable_sort(order, {}, [](const auto* entry) {
    return std::tuple(entry->second.cost, entry->first.other, ~entry->second.count);
  });
  // Writing out thousands would keep a search that is out of time going.
  if (!counted && order.size() > 100) order.erase(order.begin() + 100, order.end());
  for (const auto* entry : order) {
    const auto& [signature, group] = *entry;
    const Solution example = solutionOf(puzzle, unmoved(*puzzle.surface), group.example);
    // Only the cheapest few, and the drawing, are ever shown as cards.
    const bool pictured = survey.clusters.size() < 12 || !signature.other;
    survey.clusters.push_back(
        {group.cost, Tally(group.count).toCount(counted), sentenceOf(signature, drawn), example.uses, example,
         pictured ? sketchOf(*puzzle.surface, patternOf(*puzzle.surface, group.example), example.marks)
                  : std::vector<Shape>()});
    survey.clusters.back().facts = idOfStrategy(signature);
  }
}

void compareWithDrawing(const Puzzle& puzzle, int par, Survey& survey) {
  const auto drawing = puzzle.cheapestDrawing();
  if (!drawing) {
    survey.problems.push_back(
        {"drawing-pinned-out", Severity::Warning,
         "The drawing cannot be put back, since a piece is pinned away from its place."});
    return;
  }
  const Solution restoring = solutionOf(puzzle, unmoved(*puzzle.surface), *drawing);
  survey.metrics.push_back({"restore", "Scrambled", "How many pieces must move to put the drawing back.",
                            static_cast<double>(restoring.cost)});
  if (restoring.cost == par) return;
  survey.problems.push_back({"par-below-drawing",
                             Severity::Warning,
                             fmt::format("Putting the drawing back moves {}, but par is only {}.",
                                         counted(restoring.cost, "piece"), par),
                             {},
                             restoring});
}

}  // namespace

FactIds factsOfArrangement(const Puzzle& puzzle, const Arrangement& arrangement) {
  return idOfStrategy(strategyOf(puzzle, arrangement));
}

Survey surveyOf(const Puzzle& puzzle, int par, Budget& budget) {
  const Surface& surface = *puzzle.surface;
  JoiningSearch search(surface, puzzle.start);
  std::map<Signature, Group> groups;
  unsigned long long total = 0;
  bool allListed = true;
  bool finished = true;
  Survey survey{.clustersCountAll = true, .difficulty = starsFor(par, kind()->schema().starSteps)};
  // One cost at a time, so that a search that is cut short has the cheapest.
  for (int wanted = par; wanted <= par + kNearPar && finished; ++wanted) {
    const auto found = [&](const Arrangement& arrangement, int cost, int& /*limit*/) {
      if (cost != wanted) return;
      ++total;
      Signature signature = strategyOf(puzzle, arrangement);
      if (const auto known = groups.find(signature); known != groups.end()) {
        ++known->second.count;
      } else if (groups.size() < kMostClusters || !signature.other) {
        groups.emplace(std::move(signature), Group{cost, 1, arrangement});
      } else {
        allListed = false;
      }
    };
    const auto mayGoOn = [&] { return budget.allows(); };
    finished = unlessOutOfMemory(
        [&] { return !search.run({&puzzle.pinned, &puzzle.start, wanted, found, mayGoOn}).interrupted; },
        false);
    if (wanted == par) survey.shortest = Tally(std::max(total, 1ULL)).toCount(finished);
  }
  survey.solutions = Tally(std::max(total, 1ULL)).toCount(finished);
  survey.complete = finished && allListed;

  const auto drawn = tracesOf(surface, patternOf(surface, puzzle.drawings.front()));
  addClusters(puzzle, groups, drawn, finished, survey);
  compareWithDrawing(puzzle, par, survey);
  survey.metrics.push_back(
      {"traces", "Traces", "How many separate traces the drawing has.", static_cast<double>(drawn.size())});
  survey.metrics.push_back(
      {"looseEnds", "Breaks", "How many loose ends the scramble gives the player.",
       static_cast<double>(looseEnds(surface, patternOf(surface, puzzle.start)).size())});
  return survey;
}

}  // namespace parsmith::cube
