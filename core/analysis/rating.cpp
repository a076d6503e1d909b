#include "core/analysis/rating.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith {

std::optional<double> Gauge::valueOn(const Scale& scale, Budget& budget) {
  if (scale.metric.empty()) return report_->par();
  const Solver& solver = level_->kind->solver();
  const Optimal best{*report_->solution()};
  const auto search = [&] {
    if (searches_ == 0) return solver.gauge(*level_, best, budget);
    return searches_ == 1 ? solver.survey(*level_, best, budget).metrics : solver.measure(*level_, budget);
  };
  for (;; ++searches_) {
    const auto exact =
        std::ranges::find_if(known_, [&](const Metric& one) { return one.id == scale.metric && one.exact; });
    if (exact != known_.end()) return exact->value;
    // No later search does better on the schema's own scales.
    const Schema& schema = schemaOf(*level_);
    const bool isGauged = scale.metric == schema.grade.metric || scale.metric == schema.curve.metric;
    if (searches_ >= (isGauged ? 1 : 3)) return std::nullopt;
    append(known_, unlessOutOfMemory(search, std::vector<Metric>()));
  }
}

std::optional<Rating> Gauge::rating(std::string_view curve, Budget& budget) {
  const Schema& schema = schemaOf(*level_);
  const auto grade = valueOn(schema.grade, budget);
  const auto height = valueOn(schema.curveBy(curve), budget);
  if (!grade || !height) return std::nullopt;
  return Rating{*grade, *height, starsFor(*grade, schema.starSteps)};
}

std::optional<Rating> rate(const Level& level, const Report& report, Budget& budget, std::string_view curve) {
  return report.par() ? Gauge(level, report).rating(curve, budget) : std::nullopt;
}

std::string numberOn(const Scale& scale, double value) {
  return fmt::format("{:.{}f}", value, scale.whole ? 0 : 1);
}

std::string describe(const Scale& scale, double value) {
  if (scale.unit == "%") return numberOn(scale, value) + "%";
  return scale.whole ? counted(std::llround(value), scale.unit)
                     : fmt::format("{} {}s", numberOn(scale, value), scale.unit);
}

}  // namespace parsmith
