#include "core/analysis/report.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

template <class Enum>
std::string_view pick(Enum value, std::initializer_list<std::string_view> names) {
  return *std::next(names.begin(), static_cast<int>(value));
}

}  // namespace

std::string_view nameOf(Verdict verdict) {
  return pick(verdict, {"solvable", "unsolvable", "invalid", "unknown"});
}
std::string_view nameOf(IntentStatus status) { return pick(status, {"forced", "bypassed", "unknown"}); }
std::string_view nameOf(Severity severity) { return pick(severity, {"note", "warning", "error"}); }
std::string_view nameOf(Shortfall shortfall) {
  return pick(shortfall, {"time", "memory", "cancelled", "cost", "random", "realtime", "loop"});
}
std::string_view excuseOf(Shortfall shortfall) {
  return pick(shortfall, {"ran out of time", "ran out of memory", "was cancelled", "reached its cost limit",
                          "met a rule that draws random numbers",
                          "cannot judge a game that runs in real time", "met rules that never settle"});
}

IntentStatus IntentRow::status() const {
  if (bypass() != nullptr) return IntentStatus::Bypassed;
  return outcome && std::holds_alternative<Impossible>(*outcome) ? IntentStatus::Forced
                                                                 : IntentStatus::Unknown;
}

bool Report::isAbout(const Level& level) const { return isSamePuzzle(puzzle, level); }

Verdict Report::verdict() const {
  if (!outcome) return Verdict::Invalid;
  if (solution() != nullptr) return Verdict::Solvable;
  return unfinished() != nullptr ? Verdict::Unknown : Verdict::Unsolvable;
}

std::optional<int> Report::par() const {
  if (!outcome || !std::holds_alternative<Optimal>(*outcome)) return std::nullopt;
  return solution()->cost;
}

bool Report::anyIntent(IntentStatus status) const {
  return std::ranges::any_of(intent, [status](const IntentRow& row) { return row.status() == status; });
}

const IntentRow* Report::doubtOnPar() const {
  const IntentRow* open = nullptr;
  for (const IntentRow& row : intent) {
    if (row.bypass() != nullptr && row.bypass()->cost == par()) return &row;
    if (row.unfinished() != nullptr && row.unfinished()->lowerBound <= par()) open = &row;
  }
  return open;
}

std::optional<int> Report::markOn(int cluster) const {
  const auto row = std::ranges::find_if(
      intent, [cluster](const IntentRow& one) { return contains(one.clusters, cluster); });
  return row != intent.end() ? row->mark : std::nullopt;
}

std::vector<Metric> Report::metrics() const {
  std::vector<Metric> all = survey ? survey->metrics : std::vector<Metric>();
  append(all, census);
  return all;
}

bool Report::cutShort() const {
  const auto open = [](const IntentRow& row) {
    return row.unfinished() != nullptr && moreCouldHelp(row.unfinished()->shortfall);
  };
  return unfinished() != nullptr || (par() && finished && (!survey || !survey->isExact())) ||
         uncheckedParts > 0 || std::ranges::any_of(intent, open) || std::ranges::any_of(unrequired, open) ||
         !std::ranges::all_of(census, &Metric::exact);
}

}  // namespace parsmith
