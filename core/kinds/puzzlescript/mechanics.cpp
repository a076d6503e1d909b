#include "core/kinds/puzzlescript/mechanics.hpp"

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/sentences.hpp"

namespace parsmith::puzzlescript {
namespace {

// Such a rule is an obstacle, and no designer minds a solution that never runs into it.
bool onlyStops(const RulePlan& rule, const Plan& plan) {
  const Slice last = plan.brackets[rule.brackets.end - 1];
  return (rule.commands & Win) == 0 &&
         std::all_of(plan.puts.begin() + rule.head.puts.first,
                     plan.puts.begin() + plan.runs[last.end - 1].puts.end,
                     [](const Put& put) { return put.act == Put::Act::Steer && put.way == Way::None; });
}

}  // namespace

Names idsOf(const WrittenRule& rule) {
  Names ids{"rule:" + std::to_string(rule.line)};
  if (!rule.name.empty()) ids.insert(ids.begin(), "rule:" + rule.name);
  return ids;
}

Names idsIn(const std::vector<Event>& events, const Game& game) {
  std::set<int> fired;
  for (const Event& event : events) {
    if (event.sort == Event::Sort::Fired) fired.insert(event.object);
  }
  Names ids;
  for (const int rule : fired) append(ids, idsOf(game.written[rule]));
  return ids;
}

std::vector<bool> rulesCalled(std::string_view id, const Game& game) {
  std::vector<bool> called;
  called.reserve(game.written.size());
  for (const WrittenRule& rule : game.written) called.push_back(!id.empty() && contains(idsOf(rule), id));
  return called;
}

std::vector<Mechanic> allMechanics(const Game& game) {
  std::vector<Mechanic> all;
  std::set<std::string> listed;
  for (const WrittenRule& rule : game.written) {
    for (const std::string& id : idsOf(rule)) {
      if (!listed.insert(id).second) continue;
      Mechanic& mechanic = all.emplace_back(id, "Must use " + ruleName(rule), "using " + ruleName(rule));
      mechanic.isAlias = id != idsOf(rule).front();
      if (mechanic.isAlias) continue;
      mechanic.name = ruleName(rule);
      mechanic.key =
          rule.name.empty() ? joined(splitWords(folded(rule.code), {"[", "]", "|", "->"}), " ") : id;
    }
  }
  return all;
}

std::vector<Mechanic> mechanicsOn(const Board& board, const Game& game) {
  const LevelRules level = rulesFor(game, board);
  const Bearing bearing = bearingOf(level);
  std::set<std::string> named;
  std::set<std::string> unnamed;
  const Plan plan = makePlan(level);
  for (const RulePlan& rule : plan.rules) {
    // No move can use a rule that cancels it.
    if (!bearing.rules[rule.source] || (rule.commands & (Cancel | Restart)) != 0) continue;
    const WrittenRule& written = game.written[rule.source];
    if (!written.name.empty()) named.insert(idsOf(written).front());
    if (written.name.empty() && !onlyStops(rule, plan)) unnamed.insert(idsOf(written).front());
  }
  // In a long list most rules are bookkeeping, and a warning for each would bury the rest.
  constexpr std::size_t kFewRules = 8;
  if (unnamed.size() > kFewRules) unnamed.clear();
  std::vector<Mechanic> all = allMechanics(game);
  for (Mechanic& mechanic : all)
    mechanic.onBoard = named.contains(mechanic.id) || unnamed.contains(mechanic.id);
  return all;
}

}  // namespace parsmith::puzzlescript
