#include "core/analysis/changes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

// Pairs the items of two lists, in as many rounds as there are ways to know one.
class Pairing {
 public:
  Pairing(std::size_t before, std::size_t after) : taken_(before), matches_(after, -1) {}

  void pair(int before, int after) { taken_[matches_[after] = before] = true; }

  // An empty key matches nothing.
  template <class List, class Key>
  void byKey(const List& before, const List& after, const Key& keyOf) {
    std::map<std::string, std::deque<int>> waiting;
    for (int i = 0; i < sizeOf(before); ++i) {
      if (!taken_[i]) waiting[keyOf(before[i])].push_back(i);
    }
    waiting.erase("");
    for (int i = 0; i < sizeOf(after); ++i) {
      const auto found = matches_[i] < 0 ? waiting.find(keyOf(after[i])) : waiting.end();
      if (found == waiting.end() || found->second.empty()) continue;
      pair(found->second.front(), i);
      found->second.pop_front();
    }
  }

  // What is left is the same item, edited, if it follows the same one and `fits`.
  template <class Fits>
  std::vector<int> byOrder(const Fits& fits) {
    int next = 0;
    for (int i = 0; i < sizeOf(matches_); ++i) {
      if (matches_[i] < 0 && next < sizeOf(taken_) && !taken_[next] && fits(next, i)) pair(next, i);
      if (matches_[i] >= 0) next = matches_[i] + 1;
    }
    return matches_;
  }

 private:
  std::vector<bool> taken_;
  std::vector<int> matches_;
};

std::string outcomeOf(const Report& report) {
  if (const auto par = report.par()) return fmt::format("par {}", *par);
  if (const Solution* best = report.solution())
    return fmt::format("par {}–{}", report.unfinished()->lowerBound, best->cost);
  return std::string(nameOf(report.verdict()));
}

void compareOutcomes(const Report& before, const Report& after, Change& change) {
  const bool settled = before.unfinished() == nullptr && after.unfinished() == nullptr;
  if (settled && outcomeOf(before) == outcomeOf(after)) return;
  const std::string now = before.par() && after.par() ? std::to_string(*after.par()) : outcomeOf(after);
  change.clauses.push_back(outcomeOf(before) == now ? now + " before and after"
                                                    : outcomeOf(before) + " → " + now);
  const bool lost = after.verdict() == Verdict::Unsolvable || after.verdict() == Verdict::Invalid;
  change.breaks = lost && before.solution() != nullptr;
  change.proven =
      settled || change.breaks || (after.solution() != nullptr && before.verdict() == Verdict::Unsolvable);
  change.witnessIsOld = after.solution() == nullptr;
  if (const Solution* win = change.witnessIsOld ? before.solution() : after.solution()) change.witness = *win;
}

// A rule goes by its name, and any other mechanic by its id.
std::string nameFor(const Mechanic& mechanic) { return mechanic.name.empty() ? mechanic.id : mechanic.name; }

struct NeedLists {
  Names skips;
  Names needs;
  Names open;
};

// Either row may be null. A version that lacks a mechanic does without it.
void compareRows(const MechanicNeed* before, const MechanicNeed* after, Change& change, NeedLists& lists) {
  if (before == nullptr && after == nullptr) return;
  const Need was = before != nullptr ? before->need : Need::Skippable;
  const Need is = after != nullptr ? after->need : Need::Skippable;
  const std::string name = nameFor((after != nullptr ? after : before)->mechanic);
  if (was == Need::Unknown || is == Need::Unknown) {
    lists.open.push_back(name);
  } else if (was == Need::Needed && is != Need::Needed) {
    lists.skips.push_back(name);
    change.skips.push_back(before->mechanic.id);
    if (after != nullptr && change.skips.size() == 1) change.witness = after->without;
  } else if (was != Need::Needed && is == Need::Needed) {
    lists.needs.push_back(name);
    change.needs.push_back(after->mechanic.id);
  }
}

void compareNeeds(const Needs& before, const Needs& after, Change& change) {
  Pairing pairing(before.rows.size(), after.rows.size());
  pairing.byKey(before.rows, after.rows, [](const MechanicNeed& row) {
    return row.mechanic.key.empty() ? row.mechanic.id : row.mechanic.key;
  });
  // A rule that has been edited or named has another key, but not another place.
  const auto matches = pairing.byOrder([&](int old, int row) {
    return !before.rows[old].mechanic.key.empty() && !after.rows[row].mechanic.key.empty() &&
           before.rows.size() == after.rows.size();
  });
  NeedLists lists;
  for (int i = 0; i < sizeOf(after.rows); ++i)
    compareRows(matches[i] >= 0 ? &before.rows[matches[i]] : nullptr, &after.rows[i], change, lists);
  for (int i = 0; i < sizeOf(before.rows); ++i) {
    if (!contains(matches, i)) compareRows(&before.rows[i], nullptr, change, lists);
  }
  if (!lists.skips.empty()) change.clauses.push_back("now skips " + listed(lists.skips));
  if (!lists.needs.empty()) change.clauses.push_back("now needs " + listed(lists.needs));
  if (!lists.open.empty()) change.clauses.push_back("not known whether it needs " + listed(lists.open, "or"));
  change.proven = change.proven || !lists.skips.empty() || !lists.needs.empty();
  if (!change.witness) change.witness = *after.report.solution();
}

}  // namespace

std::vector<int> matchLevels(const std::vector<const Level*>& before,
                             const std::vector<const Level*>& after) {
  const auto boardOf = [](const Level* level) {
    return level != nullptr
               ? level->kind->id() + puzzleKey({.layers = level->layers, .fields = level->fields})
               : "";
  };
  const auto nameOfLevel = [](const Level* level) { return level != nullptr ? level->name : ""; };
  Pairing pairing(before.size(), after.size());
  // Two levels may have one board, and then the one that is in the same place has the better claim.
  for (int i = 0; i < sizeOf(after) && before.size() == after.size(); ++i) {
    if (before[i] != nullptr && after[i] != nullptr && before[i]->name == after[i]->name &&
        before[i]->layers == after[i]->layers && before[i]->fields == after[i]->fields)
      pairing.pair(i, i);
  }
  pairing.byKey(before, after,
                [&](const Level* level) { return level != nullptr ? level->name + puzzleKey(*level) : ""; });
  pairing.byKey(before, after, boardOf);
  pairing.byKey(before, after, nameOfLevel);
  return pairing.byOrder([](int, int) { return true; });
}

std::vector<int> matchLevels(const std::vector<Level>& before, const std::vector<Level>& after) {
  const auto placesOf = [](const std::vector<Level>& levels) {
    std::vector<const Level*> places(levels.size());
    std::ranges::transform(levels, places.begin(), [](const Level& level) { return &level; });
    return places;
  };
  return matchLevels(placesOf(before), placesOf(after));
}

std::vector<bool> movedLevels(const std::vector<int>& matches) {
  // The longest rising run: `ends` has the last item of the best run of each length.
  std::vector<int> ends;
  std::vector<int> previous(matches.size(), -1);
  std::vector<bool> moved(matches.size());
  for (int i = 0; i < sizeOf(matches); ++i) {
    if (matches[i] < 0) continue;
    moved[i] = true;
    const auto at = std::ranges::lower_bound(ends, matches[i], {}, [&](int end) { return matches[end]; });
    if (at != ends.begin()) previous[i] = at[-1];
    (at == ends.end() ? ends.emplace_back() : *at) = i;
  }
  for (int i = ends.empty() ? -1 : ends.back(); i >= 0; i = previous[i]) moved[i] = false;
  return moved;
}

Change changeBetween(const Needs& before, const Needs& after) {
  Change change;
  if (before.report.isAbout(after.report.puzzle) && before.report.faults.size() == after.report.faults.size())
    return change;
  compareOutcomes(before.report, after.report, change);
  if (before.report.solution() != nullptr && after.report.solution() != nullptr)
    compareNeeds(before, after, change);
  const auto bypassesIn = [](const Report& report) {
    return std::ranges::count(report.intent, IntentStatus::Bypassed, &IntentRow::status);
  };
  if (bypassesIn(after.report) <= bypassesIn(before.report)) return change;
  if (change.skips.empty()) change.clauses.emplace_back("now skips something that it requires");
  change.breaks = change.proven = true;
  change.witness =
      *std::ranges::find(after.report.intent, IntentStatus::Bypassed, &IntentRow::status)->bypass();
  change.witnessIsOld = false;
  return change;
}

std::string levelLabel(int place, const std::string& name) {
  return fmt::format("Level {}{}", place + 1, trimmed(name).empty() ? "" : " “" + name + "”");
}

}  // namespace parsmith
