#include "core/analysis/advice/repair.hpp"

#include <fmt/core.h>

#include "core/analysis/unintended.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith {

std::string Repair::describe() const {
  std::string text;
  for (const std::string& step : steps)
    text += text.empty() ? step : "; then " + lowerCase(step.substr(0, 1)) + step.substr(1);
  return text + ".";
}

std::string Advice::summary() const {
  if (!refusal.empty()) return refusal;
  if (goal == Goal::Simpler && !repairs.empty())
    return cutShort ? "The search was cut short, so more may be idle."
                    : "The first of these takes away all that was found idle.";
  const std::string tries = counted(tried, "edit");
  if (!repairs.empty()) {
    return fmt::format("{} from {} tried{}.", counted(sizeOf(repairs), "proven repair"), tries,
                       cutShort ? ", before the search was cut short" : "");
  }
  if (cutShort)
    return fmt::format("Nothing found in {} before the search was cut short. There may still be a way.",
                       tries);
  if (tried == 0) return "No small edit of the board mends that.";
  return fmt::format("None of the {} that were tried does it. A larger change may.", tries);
}

std::string Advice::outcomeOf(const Schema& schema, const Repair& repair) const {
  std::string text = par && par != repair.par ? fmt::format("Par {} → {}", *par, repair.par)
                                              : fmt::format("Par {}", repair.par);
  if (rating && repair.rating && !schema.grade.metric.empty())
    text += fmt::format(", {} → {}", numberOn(schema.grade, rating->grade),
                        parsmith::describe(schema.grade, repair.rating->grade));
  if (!demandsOf(repair.level).empty()) text += fmt::format(", intent {}", nameOf(repair.intent));
  return text;
}

}  // namespace parsmith
