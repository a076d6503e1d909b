#include "core/analysis/advice/effect.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/analyse.hpp"

namespace parsmith {
namespace {

std::string verdictChange(const Effect& effect) {
  const bool same = effect.before == effect.after;
  if (effect.after == Verdict::Invalid)
    return same ? "The level still breaks a rule" : "The level breaks a rule";
  if (effect.after == Verdict::Unsolvable)
    return same ? "The level stays unsolvable" : "The level becomes unsolvable";
  if (!effect.par) return "The search ran out before it could tell";
  if (!same) return fmt::format("The level becomes solvable, with par {}", *effect.par);
  if (effect.parChange == 0) return fmt::format("Par stays {}", *effect.par);
  return fmt::format("Par goes {} by {}, to {}", effect.parChange > 0 ? "up" : "down",
                     std::abs(effect.parChange), *effect.par);
}

}  // namespace

std::string Effect::describe() const {
  std::string text = verdictChange(*this);
  if (dropsDemand) text += ", and part of the intent goes with it";
  if (opensBypass) text += ", and it opens a bypass";
  if (closesBypass) text += opensBypass ? " but closes another" : ", and it closes a bypass";
  return text + (unsettled && par ? ". Whether the intent holds is not known." : ".");
}

bool isBaseline(const Report& report) {
  if (!report.outcome) return report.finished;

  return report.unfinished() == nullptr && !report.anyIntent(IntentStatus::Unknown);
}

Effect effectOf(const Report& baseline, const Level& edited, const Budget& budget) {
  const Report report = analyse(edited, Thoroughness::Intent, budget);
  Effect effect{baseline.verdict(), report.verdict(), report.par()};
  effect.unsettled = report.unfinished() != nullptr || report.anyIntent(IntentStatus::Unknown);
  if (const auto earlier = baseline.par(); earlier && effect.par) effect.parChange = *effect.par - *earlier;
  // Taking an item away renumbers the rows, but keeps their order.
  effect.dropsDemand = effect.par && report.intent.size() < baseline.intent.size();
  for (std::size_t i = 0; i < report.intent.size() && !effect.dropsDemand; ++i) {
    const bool wasBypassed =
        i < baseline.intent.size() && baseline.intent[i].status() == IntentStatus::Bypassed;
    const IntentStatus status = report.intent[i].status();
    effect.opensBypass = effect.opensBypass || (status == IntentStatus::Bypassed && !wasBypassed);
    effect.closesBypass = effect.closesBypass || (status == IntentStatus::Forced && wasBypassed);
  }
  return effect;
}

}  // namespace parsmith
