#pragma once

#include <optional>
#include <string>

#include "core/analysis/report.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

// How hard a level is. Every figure in it is exact.
struct Rating {
  // On the schema's scales of these names.
  double grade = 0;
  double curve = 0;
  int stars = 0;

  friend bool operator==(const Rating&, const Rating&) = default;
};

// A solved level's figures. It takes what it can from the report, and searches for the rest as they are asked
// for, the cheapest way first.
class Gauge {
 public:
  // The report must have a par. Both must outlive it.
  Gauge(const Level& level, const Report& report)
      : level_(&level), report_(&report), known_(report.metrics()) {}

  // Nothing if the budget runs out.
  std::optional<double> valueOn(const Scale& scale, Budget& budget);
  // With that metric for the curve, if the kind has it.
  std::optional<Rating> rating(std::string_view curve, Budget& budget);

 private:
  const Level* level_;
  const Report* report_;
  std::vector<Metric> known_;
  int searches_ = 0;
};

// Nothing without a proven par, or if the budget runs out.
std::optional<Rating> rate(const Level& level, const Report& report, Budget& budget,
                           std::string_view curve = {});

// "12 moves", "7.3 bits".
std::string describe(const Scale& scale, double value);
std::string numberOn(const Scale& scale, double value);
// Rounding can differ between two mirror images, which must not count as a drop.
inline bool isBelow(double value, double other) { return value < other - 1e-6; }

}  // namespace parsmith
