#include "core/kind/findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include "core/base/lists.hpp"

namespace parsmith {

std::string Metric::describe() const {
  if (whole) return Count{fmt::format("{:.0f}", value), exact}.describe();
  return fmt::format("{}{:.1f}", exact ? "" : "at least ", value);
}

bool anyError(const std::vector<Problem>& problems) {
  return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

void addFirstFew(std::vector<Problem>& problems, std::vector<Problem> crowd) {
  constexpr int kListed = 8;
  if (sizeOf(crowd) > kListed + 1) {
    Problem& rest = crowd[kListed];
    rest.message = fmt::format("There are {} more like that.", sizeOf(crowd) - kListed);
    for (std::size_t i = kListed + 1; i < crowd.size(); ++i) append(rest.spots, crowd[i].spots);
    crowd.resize(kListed + 1);
  }
  append(problems, crowd);
}

Metric bitsMetric(double bits) {
  return {"bits", "Hardness",
          "How unlikely it is to make par by moving at random. Each bit halves the chance.", bits, false};
}

Metric statesMetric(const Count& states) {
  return {.id = "states",
          .label = "Positions",
          .help = "How many different positions the player can reach.",
          .value = std::stod(states.digits),
          .exact = states.exact};
}

bool Survey::isExact() const {
  return complete && solutions.exact && std::ranges::all_of(metrics, &Metric::exact);
}

int starsFor(double measure, const std::array<int, 4>& steps) {
  int stars = 1;
  for (const int step : steps) stars += measure > step ? 1 : 0;
  return stars;
}

void addShuffling(Survey& survey, int shuffles, int par) {
  constexpr int kShortestFiddly = 10;
  if (par == 0) return;
  const int percent = (100 * shuffles + par - 1) / par;
  survey.metrics.push_back(
      {"shuffling", "Shuffling",
       "The percentage of par's moves that take no decision: any move keeps to par, or only steps back.",
       static_cast<double>(percent)});
  if (par < kShortestFiddly || 2 * shuffles <= par) return;
  survey.problems.push_back(
      {"fiddly", Severity::Warning,
       fmt::format("The board is fiddly: {} of its {} moves take no decision. There, any move "
                   "keeps to par, or only steps back.",
                   shuffles, par)});
}

}  // namespace parsmith
