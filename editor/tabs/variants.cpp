#include "editor/tabs/variants.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "editor/grading/fix_par.hpp"
#include "editor/tabs/game_actions.hpp"

namespace parsmith::editor {
namespace {

constexpr const char* kNoFigure = "–";

using Figures = std::vector<std::pair<std::string, std::string>>;

// A strategy that is gone is proven less than a mechanic that is forced, so each has a row of its own.
std::string statusOf(const Report& report, bool ofMarks, const char* kept, const char* broken) {
  std::vector<IntentStatus> all;
  for (const IntentRow& row : report.intent) {
    if (row.mark.has_value() == ofMarks) all.push_back(row.status());
  }
  if (contains(all, IntentStatus::Bypassed)) return broken;
  if (contains(all, IntentStatus::Unknown)) return "Unknown";
  return all.empty() || report.verdict() != Verdict::Solvable ? kNoFigure : kept;
}

Figures figuresOf(const Report* report) {
  if (report == nullptr) return {{"Verdict", "Solving…"}};
  Figures figures{{"Verdict", capitalised(nameOf(report->verdict()))},
                  {"Par", parInBrief(report)},
                  {"Required", statusOf(*report, false, "Forced", "Bypassed")}};
  if (!report->puzzle.notIntended.empty())
    figures.emplace_back("Not intended", statusOf(*report, true, "Gone", "Exists"));
  if (const auto& survey = report->survey) {
    if (survey->difficulty > 0)
      figures.emplace_back("Difficulty", fmt::format("{} of 5", survey->difficulty));
    figures.emplace_back("At par", survey->shortest.brief("solution"));
    figures.emplace_back("Strategies",
                         fmt::format("{}{}", survey->complete ? "" : "at least ", survey->clusters.size()));
  }
  for (const Metric& metric : report->metrics()) figures.emplace_back(metric.label, metric.describe());
  return figures;
}

}  // namespace

void duplicateAsVariant(Tabs& tabs, Tab& tab) {
  tab.settleStroke();
  Level copy = tab.level();
  copy.par.reset();
  if (tab.game() == nullptr) {
    copy.name = tab.document().title() + " (variant)";
    tabs.addOnlyCopy(std::move(copy));
  } else if (const int id = tab.document().ref().id;
             tab.editGame("Duplicate level", InsertLevels{entryInView(tab) + 1, {copy}})) {
    tab.goToLevel(id + 1);
  }
}

bool Comparison::isPossible(const Tabs& tabs) {
  int levels = 0;
  for (const auto& tab : tabs.all()) {
    if (!tab->isBroken()) levels += tab->game() != nullptr ? sizeOf(tab->game()->levels()) : 1;
  }
  return levels > 1 && tabs.active() != nullptr && !tabs.active()->isBroken();
}

Comparison::Comparison(Scheduler& scheduler, Limits limits, const Tabs& tabs)
    : graders_{Grader(scheduler, limits), Grader(scheduler, limits)} {
  for (const auto& tab : tabs.all()) {
    if (tab->isBroken()) continue;
    if (tab.get() == tabs.active())
      chosen_[1] = sizeOf(open_) + (tab->game() != nullptr ? tab->document().ref().id - 1 : 0);
    if (tab->game() == nullptr) {
      open_.push_back({tab->document().title(), tab->document().committed()});
      continue;
    }
    int number = 0;
    for (const Level& level : tab->game()->levels())
      open_.push_back({fmt::format("{}, level {}", level.kind->schema().title, ++number), level});
  }
  chosen_[0] = chosen_[1] > 0 ? chosen_[1] - 1 : 1;
}

void Comparison::update() {
  for (const int which : {0, 1}) graders_[which].watch(side(which).level);
}

void Comparison::step(int which, int by) {
  chosen_[which] = (chosen_[which] + by + sizeOf(open_)) % sizeOf(open_);
}

std::vector<Comparison::Row> Comparison::rows() const {
  std::vector<Row> rows;
  for (const int which : {0, 1}) {
    for (auto& [label, value] : figuresOf(report(which).get())) {
      auto row = std::ranges::find(rows, label, &Row::label);
      if (row == rows.end()) row = rows.insert(row, {label, {kNoFigure, kNoFigure}});
      row->values[which] = std::move(value);
    }
  }
  return rows;
}

}  // namespace parsmith::editor
