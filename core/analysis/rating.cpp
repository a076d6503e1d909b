#include "core/analysis/rating.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith {
namespace {

std::optional<Rating> ratingFrom(const Schema& schema, int par, const std::vector<Metric>& metrics) {
  const auto valueOn = [&](const Scale& scale) -> std::optional<double> {
    if (scale.metric.empty()) return par;
    for (const Metric& metric : metrics) {
      if (metric.id == scale.metric && metric.exact) return metric.value;
    }
    return std::nullopt;
  };
  const auto grade = valueOn(schema.grade);
  const auto curve = valueOn(schema.curve);
  if (!grade || !curve) return std::nullopt;
  return Rating{*grade, *curve, starsFor(*grade, schema.starSteps)};
}

}  // namespace

std::optional<Rating> rate(const Level& level, const Report& report, Budget& budget) {
  const auto par = report.par();
  if (!par) return std::nullopt;
  if (const auto known = ratingFrom(schemaOf(level), *par, report.metrics())) return known;
  return ratingFrom(
      schemaOf(level), *par,
      unlessOutOfMemory([&] { return level.kind->solver().gauge(level, {*report.solution()}, budget); },
                        std::vector<Metric>()));
}

std::string numberOn(const Scale& scale, double value) {
  return fmt::format("{:.{}f}", value, scale.whole ? 0 : 1);
}

std::string describe(const Scale& scale, double value) {
  return scale.whole ? counted(std::llround(value), scale.unit)
                     : fmt::format("{} {}s", numberOn(scale, value), scale.unit);
}

}  // namespace parsmith
