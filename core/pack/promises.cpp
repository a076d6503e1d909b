#include "core/pack/promises.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith {
namespace {

constexpr const char* kUnknownCode = "difficulty-unknown";

std::optional<PackProblem> nearCopyOf(const std::vector<PlotFacts>& plots, int later, Thresholds thresholds) {
  const PlotFacts& plot = plots[later];
  for (int earlier = 0; earlier < later; ++earlier) {
    const PlotFacts& other = plots[earlier];
    if (other.kind != plot.kind || !other.portrait) continue;
    const std::string how = plot.portrait->resemblance(*other.portrait, thresholds);
    if (how.empty()) continue;
    return PackProblem{"near-copy",
                       Severity::Error,
                       fmt::format("{} is nearly a copy of {}: {}.", plot.label, other.label, how),
                       {earlier, later}};
  }
  return std::nullopt;
}

// The rated plots of each kind, in play order.
std::map<std::string, std::vector<int>> ratedByKind(const std::vector<PlotFacts>& plots) {
  std::map<std::string, std::vector<int>> rated;
  for (int i = 0; i < sizeOf(plots); ++i) {
    if (plots[i].rating) rated[plots[i].kind->schema().id].push_back(i);
  }
  return rated;
}

double heightOf(const PlotFacts& plot) { return plot.rating ? plot.rating->curve : 0; }

PackProblem dropBetween(const std::vector<PlotFacts>& plots, int earlier, int later) {
  const Scale& scale = plots[later].kind->schema().curve;
  const double from = heightOf(plots[earlier]);
  const double to = heightOf(plots[later]);
  const std::string how = numberOn(scale, from) == numberOn(scale, to)
                              ? fmt::format("by {:.1g} of a {}", from - to, scale.unit)
                              : fmt::format("from {} to {}", numberOn(scale, from), describe(scale, to));
  return {"difficulty-drop",
          Severity::Error,
          fmt::format("{} is easier than {} before it: the difficulty drops {}.", plots[later].label,
                      plots[earlier].label, how),
          {earlier, later}};
}

// One problem for all the plots that a test picks.
template <class Test>
void addForAll(std::vector<PackProblem>& problems, const std::vector<PlotFacts>& plots, const Test& test,
               const char* code, const char* wording) {
  PackProblem problem{code, Severity::Warning};
  for (int i = 0; i < sizeOf(plots); ++i) {
    if (test(plots[i])) problem.plots.push_back(i);
  }
  if (problem.plots.empty()) return;
  std::string who = plots[problem.plots.front()].label;
  if (problem.plots.size() > 1) who += fmt::format(" and {} more", problem.plots.size() - 1);
  problem.message = fmt::format(fmt::runtime(wording), who);
  problems.push_back(std::move(problem));
}

}  // namespace

PlotFacts factsOf(const Kind& kind, const Level& level, const Report& report, Budget budget) {
  PlotFacts facts{.kind = &kind, .statesPar = level.par.has_value(), .startsSolved = report.par() == 0};
  if (report.verdict() == Verdict::Invalid) return facts;
  facts.portrait = kind.portray(level);
  facts.rating = rate(kind, level, report, budget);
  facts.unsettled = !facts.rating && report.verdict() != Verdict::Unsolvable;
  return facts;
}

std::vector<PackProblem> findDuplicates(const std::vector<PlotFacts>& plots) {
  std::vector<PackProblem> problems;
  std::map<std::pair<std::string_view, std::string_view>, int> firstOf;
  for (int i = 0; i < sizeOf(plots); ++i) {
    if (!plots[i].portrait) continue;
    const auto [first, isNew] =
        firstOf.try_emplace({plots[i].kind->schema().id, plots[i].portrait->identity()}, i);
    if (isNew) continue;
    problems.push_back({"duplicate",
                        Severity::Error,
                        fmt::format("{} is a copy of {}, turned, mirrored or relabelled at most.",
                                    plots[i].label, plots[first->second].label),
                        {first->second, i}});
  }
  return problems;
}

std::vector<PackProblem> findCopies(const std::vector<PlotFacts>& plots, Thresholds thresholds,
                                    Budget& budget) {
  std::vector<PackProblem> problems;
  const std::vector<PackProblem> duplicates = findDuplicates(plots);
  auto duplicate = duplicates.begin();
  for (int i = 0; i < sizeOf(plots) && budget.allows(); ++i) {
    if (!plots[i].portrait) continue;
    if (duplicate != duplicates.end() && duplicate->plots.back() == i) {
      problems.push_back(*duplicate++);
    } else if (auto near = nearCopyOf(plots, i, thresholds)) {
      problems.push_back(std::move(*near));
    }
  }
  return problems;
}

std::vector<PackProblem> findDrops(const std::vector<PlotFacts>& plots) {
  std::vector<PackProblem> problems;
  for (const auto& [kind, rated] : ratedByKind(plots)) {
    for (std::size_t i = 1; i < rated.size(); ++i) {
      if (isBelow(heightOf(plots[rated[i]]), heightOf(plots[rated[i - 1]])))
        problems.push_back(dropBetween(plots, rated[i - 1], rated[i]));
    }
  }
  std::ranges::sort(problems, {}, [](const PackProblem& problem) { return problem.plots.back(); });
  return problems;
}

std::vector<PackProblem> brokenPromises(const Pack& pack, const std::vector<PlotFacts>& plots,
                                        Thresholds thresholds, Control* control) {
  Budget unlimited({.seconds = 1e9}, control);
  auto problems = findCopies(plots, thresholds, unlimited);
  append(problems, findDrops(plots));
  append(problems, findGaps(pack, plots));
  return problems;
}

std::vector<PackProblem> findGaps(const Pack& pack, const std::vector<PlotFacts>& plots) {
  std::vector<PackProblem> problems;
  addForAll(
      problems, plots, [](const PlotFacts& plot) { return plot.unsettled; }, kUnknownCode,
      "The search ran out before it could measure {}, so the pack is not proven to rise.");
  addForAll(
      problems, plots, [](const PlotFacts& plot) { return !plot.statesPar; }, "no-par",
      "No par is saved for {}.");
  addForAll(
      problems, plots, [](const PlotFacts& plot) { return plot.startsSolved; }, "already-solved",
      "There is nothing for a player to do in {}.");
  int before = 0;
  for (const Region& region : pack.regions) {
    if (region.starsToEnter > kStarsALevel * before) {
      problems.push_back(
          {"locked-region", Severity::Warning,
           fmt::format("“{}” takes {} to enter, but only {} can be earned before it.", region.name,
                       counted(region.starsToEnter, "star"), kStarsALevel * before)});
    }
    before += sizeOf(region.plots);
  }
  return problems;
}

Grade gradeOf(const std::vector<PackProblem>& problems) {
  Grade worst = Grade::Pass;
  for (const PackProblem& problem : problems) {
    if (problem.severity == Severity::Error) return Grade::Fail;
    if (problem.code == kUnknownCode) worst = Grade::Unknown;
  }
  return worst;
}

std::vector<int> orderByDifficulty(const std::vector<PlotFacts>& plots) {
  std::vector<int> order(plots.size());
  std::iota(order.begin(), order.end(), 0);
  for (const auto& [kind, places] : ratedByKind(plots)) {
    std::vector<int> sorted = places;
    std::ranges::stable_sort(sorted, {}, [&](int plot) { return heightOf(plots[plot]); });
    for (std::size_t i = 0; i < places.size(); ++i) order[places[i]] = sorted[i];
  }
  return order;
}

}  // namespace parsmith
