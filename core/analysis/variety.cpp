#include "core/analysis/variety.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith {

std::optional<Variety> varietyOf(const Survey& survey) {
  if (survey.clusters.size() > 4) return Variety::Wide;
  if (!survey.complete) return std::nullopt;
  return survey.clusters.size() > 1 ? Variety::Few : Variety::One;
}

std::string_view nameOf(Variety variety) {
  return std::array{"one", "few", "wide"}[static_cast<int>(variety)];
}

std::string describeVariety(const Survey& survey, const std::vector<std::string>& required) {
  const int count = sizeOf(survey.clusters);
  if (count == 0) return "The search stopped before it found the strategies.";
  std::string text =
      fmt::format("{}{} {}.", survey.complete ? "" : "at least ", withSeparators(std::to_string(count)),
                  count == 1 ? "strategy" : "strategies");
  if (const auto variety = varietyOf(survey))
    text.insert(
        0,
        std::array{"One way through: ", "A few ways through: ", "Wide open: "}[static_cast<int>(*variety)]);
  text = capitalised(text);
  if (required.empty()) return text;
  const auto intended = std::ranges::count_if(
      survey.clusters, [&](const Cluster& cluster) { return containsAll(cluster.uses, required); });
  if (count == 1)
    return text + (intended == 1 ? " It uses what you require." : " It skips what you require.");
  if (intended == count) return text + " All of them use what you require.";
  if (intended == 0) return text + " None of them uses what you require.";
  return fmt::format("{} {} of them {} what you require.", text, withSeparators(std::to_string(intended)),
                     intended == 1 ? "uses" : "use");
}

}  // namespace parsmith
