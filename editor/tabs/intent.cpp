#include "editor/tabs/intent.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/tabs/tab.hpp"

namespace parsmith::editor {

const Solution* unintendedSolution(const Report& report) {
  const Solution* cheapest = nullptr;
  for (const IntentRow& row : report.intent) {
    if (row.bypass() != nullptr && (cheapest == nullptr || row.bypass()->cost < cheapest->cost))
      cheapest = row.bypass();
  }
  return cheapest;
}

const Solution* intendedSolution(const Level& level, const Report& report) {
  const auto usesAll = [&](const Names& uses) { return containsAll(uses, level.require); };
  if (report.solution() != nullptr && level.notIntended.empty() && usesAll(report.solution()->uses))
    return report.solution();
  for (int i = 0; report.survey && i < sizeOf(report.survey->clusters); ++i) {
    const Cluster& cluster = report.survey->clusters[i];
    if (usesAll(cluster.uses) && !report.markOn(i)) return &cluster.example;
  }
  return nullptr;
}

std::vector<Mechanic> demonstrated(Tab& tab) {
  const Solution* won = tab.play() != nullptr ? tab.play()->win() : nullptr;
  if (won == nullptr) return {};
  auto used = tab.kind().mechanics(tab.level());
  std::erase_if(
      used, [&](const Mechanic& mechanic) { return mechanic.isAlias || !contains(won->uses, mechanic.id); });
  return used;
}

void offerIntent(Tab& tab, Prompts& prompts) {
  constexpr std::size_t kMostListed = 10;
  Names all;
  Names features;
  Names lines;

  for (const Mechanic& mechanic : demonstrated(tab)) {
    all.push_back(mechanic.id);
    if (lines.size() < kMostListed) lines.push_back("•  " + mechanic.demand);
    if (mechanic.onBoard) features.push_back(mechanic.id);
  }
  if (all.size() > lines.size())
    lines.push_back("and " + std::to_string(all.size() - lines.size()) + " more");
  const auto require = [&tab](const Names& ids) { return [&tab, ids] { tab.requireAsShown(ids); }; };
  Question question{"Require what you used?",
                    "The level would have to force these, in place of what is ticked under Intent now:\n\n" +
                        joined(lines, "\n"),
                    {{features.empty() || features == all ? "Require them" : "Require all",
                      Question::Weight::Usual, require(all)}}};
  if (!features.empty() && features != all)
    question.answers.push_back({tab.kind().design() != nullptr ? "Only the main ones" : "All but the pieces",
                                Question::Weight::Plain, require(features)});
  question.answers.push_back({"Cancel"});
  prompts.ask(std::move(question));
}

}  // namespace parsmith::editor
