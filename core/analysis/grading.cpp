#include "core/analysis/grading.hpp"

#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"

namespace parsmith {

void LevelFacts::rateAfresh(const Level& level, const Report& report, const std::string& metric,
                            Budget& budget) {
  curve = metric;
  rating = rate(level, report, budget, metric);
  unsettled = !rating && report.verdict() != Verdict::Unsolvable;
}

Grading gradeLevel(const Level& level, std::vector<Problem> faults, const GradingOptions& options,
                   Control* control) {
  Grading grading{analyse(level, std::move(faults), options.thoroughness, Budget(options.limits, control))};
  const Report& report = grading.report;
  grading.grade = gradeOf(report, level.par);
  grading.problems = problemsOf(report, level.par);
  LevelFacts& facts = grading.facts = {
      .kind = level.kind, .statesPar = level.par.has_value(), .startsSolved = report.par() == 0};
  if (options.comparison == Comparison::None || report.verdict() == Verdict::Invalid) return grading;
  facts.signature = level.kind->solver().signature(level);
  if (options.comparison == Comparison::Copies) return grading;
  Budget budget(options.limits, control);
  facts.rateAfresh(level, report, options.curve, budget);
  budget = Budget(options.limits, control);
  facts.mechanics = rolesOn(level, report, budget);
  return grading;
}

}  // namespace parsmith
