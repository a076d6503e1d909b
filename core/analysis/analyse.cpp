#include "core/analysis/analyse.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <new>
#include <tuple>

#include "core/analysis/unintended.hpp"
#include "core/base/lists.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith {
namespace {

class Analysis {
 public:
  Analysis(const Level& level, const Budget& budget, const std::function<void(const Report&)>& publish)
      : solver_(&level.kind->solver()),
        level_(&level),
        budget_(budget),
        publish_(&publish),
        report_{.puzzle = level.puzzle()} {}

  Report run(std::vector<Problem> faults, Thoroughness thoroughness) {
    report_.faults = std::move(faults);
    if (!anyError(report_.faults)) grade(thoroughness);
    report_.finished = true;
    return std::move(report_);
  }

 private:
  // Returns whether it got its whole answer.
  using Task = std::function<bool(Budget&)>;

  void grade(Thoroughness thoroughness) {
    const double start = now();
    const double secondsForWalls = budget_.secondsLeft() / 5;
    double nextShowing = start + 0.1;
    const auto progress = [&](const Unfinished& known) {
      if (now() < nextShowing) return;
      nextShowing = now() + 0.1;
      report_.outcome = known;
      publish();
    };
    report_.outcome = solveLevel(*level_, {.progress = progress}, budget_);
    report_.secondsForPar = now() - start;
    budget_.stopReporting();  // Other searches have bounds too, but not on par.
    if (thoroughness == Thoroughness::Par) return;
    const bool full = thoroughness == Thoroughness::Full;
    const bool finishedPar = report_.unfinished() == nullptr;
    if (report_.verdict() != Verdict::Unsolvable) listMechanics(full);
    publish();

    std::vector<Task> tasks;
    addIntentTasks(report_.intent, tasks);
    if (!level_->notIntended.empty())
      tasks.emplace_back([this](Budget& budget) { return checkMarks(budget); });
    if (const auto* best = std::get_if<Optimal>(&*report_.outcome); best != nullptr && full) {
      // Someone who is watching gets a first look at a long survey.
      if (*publish_)
        tasks.emplace_back([this, best](Budget& budget) { return glanceAtSurvey(*best, budget); });
      tasks.emplace_back([this, best](Budget& budget) {
        return (report_.survey && report_.survey->isExact()) || survey(*best, budget);
      });
      addIntentTasks(report_.unrequired, tasks);
      // On a level that starts solved, everything is idle and one warning says so.
      if (best->solution.cost > 0) addIdleTask(best->solution.cost, tasks);
    }
    runAll(tasks);
    if (full && finishedPar) {
      report_.census =
          unlessOutOfMemory([&] { return solver_->measure(*level_, budget_); }, std::vector<Metric>());
    }
    if (full && report_.par() > 0) checkWalls(budget_.slice(secondsForWalls));
  }

  // Each task first gets a short turn, so that a hard one cannot starve the easy ones behind it.
  void runAll(const std::vector<Task>& tasks) {
    const double turn = budget_.secondsLeft() / 8;
    std::vector<const Task*> hard;
    for (const Task& task : tasks) {
      Budget budget = &task == &tasks.back() && hard.empty() ? budget_ : budget_.slice(turn);
      if (!task(budget)) hard.push_back(&task);
      publish();
    }
    for (const Task* task : hard) {
      // With no more time than before, a second try would only replace its answer with a worse one.
      if (budget_.secondsLeft() <= turn || !budget_.allows()) return;
      (*task)(budget_);
      publish();
    }
  }

  void listMechanics(bool unrequiredToo) {
    const auto mechanics = level_->kind->mechanics(*level_);
    Names listed;
    for (const std::string& id : level_->require) addOnce(listed, id);
    for (const std::string& id : listed)
      report_.intent.push_back({*std::ranges::find(mechanics, id, &Mechanic::id)});
    for (int mark = 0; mark < sizeOf(level_->notIntended); ++mark)
      report_.intent.push_back(rowOfMark(*level_, mark));
    if (!unrequiredToo || report_.par().value_or(0) == 0) return;
    for (const Mechanic& mechanic : mechanics) {
      if (mechanic.onBoard && !contains(listed, mechanic.id)) report_.unrequired.push_back({mechanic});
    }
  }

  void addIntentTasks(std::vector<IntentRow>& rows, std::vector<Task>& tasks) {
    for (IntentRow& row : rows) {
      if (!row.mark) tasks.emplace_back([this, &row](Budget& budget) { return checkIntent(row, budget); });
    }
  }

  bool checkIntent(IntentRow& row, Budget& budget) {
    const auto par = report_.par();
    const bool parAvoidsIt = par && !contains(report_.solution()->uses, row.mechanic.id);
    Outcome outcome = parAvoidsIt ? *report_.outcome : solveLevel(*level_, {.off = row.mechanic.id}, budget);
    auto* unfinished = std::get_if<Unfinished>(&outcome);
    const int known =
        std::max(report_.unfinished() != nullptr ? report_.unfinished()->lowerBound : par.value_or(0),
                 row.unfinished() != nullptr ? row.unfinished()->lowerBound : 0);
    if (unfinished != nullptr) unfinished->lowerBound = std::max(unfinished->lowerBound, known);
    if (const Solution* best = report_.solution(); unfinished != nullptr && !unfinished->best &&
                                                   best != nullptr &&
                                                   !contains(best->uses, row.mechanic.id)) {
      unfinished->best = *best;
    }
    const bool moreTimeHelps = unfinished != nullptr && unfinished->shortfall == Shortfall::Time;
    if (solutionOf(outcome) != nullptr || row.bypass() == nullptr) row.outcome = std::move(outcome);
    if (row.bypass() != nullptr) adopt(*row.bypass());
    return !moreTimeHelps;
  }

  bool checkMarks(Budget& budget) {
    if (const auto* best = std::get_if<Optimal>(&*report_.outcome);
        best != nullptr && !(report_.survey && report_.survey->complete)) {
      // Something is held back, to look through what the survey finds.
      Budget surveying = budget.slice(budget.secondsLeft() * 0.9);
      survey(*best, surveying);
    }
    bool settled = true;
    for (IntentRow& row : report_.intent) {
      if (!row.mark) continue;
      lookForStrategy(*level_, row, report_.survey ? &*report_.survey : nullptr, budget);
      settled = settled && row.unfinished() == nullptr;
    }
    return settled;
  }

  // A bypass wins the real level too, so it counts for a level whose own search came up short.
  void adopt(const Solution& solution) {
    auto* bounds = std::get_if<Unfinished>(&*report_.outcome);
    if (bounds == nullptr || (bounds->best && bounds->best->cost <= solution.cost)) return;
    bounds->best = solution;
    if (solution.cost == bounds->lowerBound) report_.outcome = Optimal{solution};
  }

  bool survey(const Optimal& best, Budget& budget) {
    const Count one{"1", false};
    Survey found =
        unlessOutOfMemory([&] { return solver_->survey(*level_, best, budget); }, Survey{one, one});
    // A second try that is cancelled may know less than the first did.
    const auto knowledge = [](const Survey& s) {
      return std::tuple(s.isExact(), s.complete, s.solutions.exact, s.clusters.size(), s.shortest.exact);
    };
    if (!report_.survey || knowledge(found) >= knowledge(*report_.survey)) {
      // Marks point at clusters by their places, which are the same in any complete survey.
      for (IntentRow& row : report_.intent) {
        if (!report_.survey || !report_.survey->complete) row.clusters.clear();
      }
      report_.survey = std::move(found);
    }
    return report_.survey->isExact();
  }

  bool glanceAtSurvey(const Optimal& best, const Budget& budget) {
    Budget glance = budget.slice(0.15);
    survey(best, glance);
    return true;
  }

  void addIdleTask(int par, std::vector<Task>& tasks) {
    parts_ = solver_->parts(*level_);
    tasks.emplace_back([this, par](Budget& budget) {
      std::erase_if(parts_, [&](const Part& part) { return checkPart(part, par, budget); });
      report_.uncheckedParts = sizeOf(parts_);
      return parts_.empty();
    });
  }

  // Returns whether the question is settled.
  bool checkPart(const Part& part, int par, Budget& budget) {
    if (contains(report_.solution()->uses, part.spares)) return true;
    const auto same = idles(part, budget);
    if (same != true) return same.has_value();
    const bool guards = guardsIntent(part, budget);
    report_.idleParts.push_back(
        {"idle", guards ? Severity::Note : Severity::Warning,
         fmt::format(
             "{} is idle: par is still {} without it.{}", part.name, par,
             guards ? " But without it, the level could be won in a way that you did not intend." : ""),
         part.spots});
    return true;
  }

  // They come last, and get little time: there may be many, and an idle one does no harm.
  void checkWalls(Budget budget) {
    for (const Part& wall : solver_->walls(*level_)) {
      const auto same = idles(wall, budget);
      report_.uncheckedParts += same ? 0 : 1;
      if (same != true || guardsIntent(wall, budget)) continue;
      report_.idleWalls.push_back(
          {"idle-wall", Severity::Note,
           fmt::format("{} is idle: par is still {} without it.", wall.name, report_.par().value_or(0)),
           wall.spots});
    }
  }

  std::optional<bool> idles(const Part& part, Budget& budget) const {
    return unlessOutOfMemory([&] { return isIdle(part, report_.par().value_or(0), budget); },
                             std::optional<bool>());
  }

  bool guardsIntent(const Part& part, Budget& budget) const {
    const Names demands = demandsOf(part.without);
    return std::ranges::any_of(report_.intent, [&](const IntentRow& row) {
      return row.status() == IntentStatus::Forced && contains(demands, row.mechanic.id) &&
             checkDemand(part.without, row.mechanic.id, budget).bypass() != nullptr;
    });
  }

  void publish() const {
    if (*publish_) (*publish_)(report_);
  }

  const Solver* solver_;
  const Level* level_;
  Budget budget_;
  const std::function<void(const Report&)>* publish_;
  Report report_;
  // Those still to be checked.
  std::vector<Part> parts_;
};

}  // namespace

Report analyse(const Level& level, Thoroughness thoroughness, const Budget& budget,
               const std::function<void(const Report&)>& publish) {
  return Analysis(level, budget, publish).run(level.kind->validate(level), thoroughness);
}

Report analyse(const Level& level, std::vector<Problem> faults, Thoroughness thoroughness,
               const Budget& budget) {
  return Analysis(level, budget, {}).run(std::move(faults), thoroughness);
}

}  // namespace parsmith
