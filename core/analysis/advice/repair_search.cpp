#include <algorithm>
#include <deque>
#include <limits>
#include <map>
#include <queue>
#include <set>
#include <tuple>
#include <utility>

#include "core/analysis/advice/simplify.hpp"
#include "core/analysis/advice/trial.hpp"
#include "core/analysis/analyse.hpp"
#include "core/analysis/unintended.hpp"
#include "core/base/lists.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"

namespace parsmith {
namespace {

using Status = TrialResult::Status;

constexpr std::size_t kMostShown = 8;
constexpr std::size_t kChunk = 48;
// Each trial has this fixed share of the memory, so that more cores never make it fail.
constexpr unsigned kMostThreads = 4;
// Drafts are kept in memory until the search ends.
constexpr std::size_t kMostDrafts = 20'000;

constexpr const char* kUngraded = "The search ran out before it could grade the level as it is.";

// Fills in why there is nothing to search for, if so.
void refuseIfIdle(Advice& advice, const Level& level, const Report& report) {
  const Verdict verdict = report.verdict();
  const bool broken = verdict == Verdict::Invalid || verdict == Verdict::Unsolvable;
  const bool open = advice.goal == Goal::Force && !report.anyIntent(IntentStatus::Bypassed);
  if (verdict == Verdict::Unknown || (open && report.anyIntent(IntentStatus::Unknown))) {
    advice.refusal = kUngraded;
    advice.cutShort = true;
  } else if (advice.goal == Goal::Solvable) {
    advice.needless = !broken;
    if (advice.needless) advice.refusal = "The level is solvable already.";
  } else if (broken) {
    advice.refusal = "Make the level solvable first.";
  } else if (open) {
    advice.needless = !demandsOf(level).empty();
    advice.refusal = advice.needless ? "All that the level requires is forced already."
                                     : "The level requires nothing, so it has no shortcut to close.";
  }
}

// Every edit settles the level, and that alone mends some slips of typing.
std::optional<Repair> tidying(const RepairTester& tester, const Report& report, Budget& budget) {
  if (report.verdict() != Verdict::Invalid) return std::nullopt;
  Draft draft = tester.start();
  const bool uneven = std::ranges::count(report.faults, "uneven-rows", &Problem::code) > 0;
  draft.repair.steps = {uneven ? "Fill out the short rows with empty cells"
                               : "Make the settings suit the board"};
  draft.repair.spots = draft.focus;
  TrialResult result = tester.test(std::move(draft), budget);
  return result.status == Status::Succeeds ? std::optional(std::move(result.draft.repair)) : std::nullopt;
}

class RepairSearch {
 public:
  RepairSearch(const RepairTester& tester, Advice& advice, Scheduler& scheduler, const Budget& budget,
               const std::function<void(const Advice&)>& publish)
      : tester_(&tester),
        advice_(&advice),
        scheduler_(&scheduler),
        budget_(budget),
        trialSeconds_(budget.secondsLeft() / 8),
        publish_(&publish) {}

  void run() {
    seen_.insert(puzzleKey(tester_->start().repair.level));
    const bool deepens = advice_->goal == Goal::Force || advice_->goal == Goal::Solvable;
    tryEach(editsFor(tester_->start().repair.level),
            deepens ? budget_.slice(budget_.secondsLeft() * 0.6) : budget_, deepens);
    if (deepens && found_.empty()) {
      tryEach(structures(), budget_.slice(budget_.secondsLeft() / 2), true);
      trySeveral();
    }
    advice_->cutShort = advice_->cutShort || (!budget_.allows() && found_.empty());
  }

 private:
  struct Job {
    const Draft* draft;
    const Edit* edit;
    int priority;
  };
  struct Node {
    Draft draft;
    int priority = 0;
    // Listed when it is first taken up.
    std::optional<std::vector<Edit>> edits;
    std::size_t next = 0;
  };

  // A level that cannot be won should keep what was drawn, so there things are moved before any is removed.
  std::vector<Edit> editsFor(const Level& level) const {
    std::vector<Edit> edits = editsOf(level);
    if (advice_->goal != Goal::Solvable) return edits;
    append(edits, tileMovesOf(level));
    std::ranges::stable_sort(edits, {}, &Edit::weight);
    return edits;
  }

  std::vector<Edit> structures() const {
    const Draft& start = tester_->start();
    const Level& level = start.repair.level;
    std::vector<Edit> edits;
    if (!start.bypass) return edits;
    for (Structure& structure : level.kind->editor().structures(level, start.bypassed)) {
      edits.push_back({Edit::Nature::Builds, structure.weight, Box::of(level.bounds()),
                       [structure = std::move(structure)](Level& built, Budget&) {
                         structure.build(built);
                         return structure.text;
                       }});
    }
    std::ranges::stable_sort(edits, {}, &Edit::weight);
    return edits;
  }

  int removalsIn(const Repair& repair) const { return advice_->goal == Goal::Solvable ? repair.removals : 0; }

  // Whether an edit of that weight could no longer be among the best.
  bool isOutdone(int weight) const {
    const auto kept =
        std::ranges::count_if(found_, [&](const Repair& repair) { return removalsIn(repair) == 0; });
    return kept > 0 && (kept >= static_cast<int>(kMostShown) || weight > 2 * found_.front().weight + 4);
  }

  void tryEach(const std::vector<Edit>& edits, Budget budget, bool lightestWins) {
    const Draft& start = tester_->start();
    for (const Edit& edit : edits) leastRank_ = std::min(leastRank_, rankOf(edit, start));
    for (std::size_t first = 0; first < edits.size(); first += kChunk) {
      if (lightestWins && isOutdone(edits[first].weight)) return;
      std::vector<Job> jobs;
      for (std::size_t i = first; i < std::min(edits.size(), first + kChunk); ++i)
        jobs.push_back({&start, &edits[i], rankOf(edits[i], start)});
      runJobs(jobs, budget);
      if (!budget.allows()) {
        advice_->cutShort = true;
        return;
      }
    }
  }

  // Best first, by how likely each edit is to help.
  void trySeveral() {
    // After the first find, it looks a little further for others. With a structure in hand, it gives up
    // sooner.
    const std::size_t structures = found_.size();
    int chunksLeft = structures > 0 ? 60 : std::numeric_limits<int>::max();
    for (bool hasFound = false; chunksLeft-- > 0 && !queue_.empty() && budget_.allows();) {
      if (found_.size() > structures && !std::exchange(hasFound, true)) chunksLeft = 4;
      std::vector<Job> jobs;
      while (jobs.size() < kChunk && !queue_.empty() && budget_.allows()) {
        const auto [priority, index] = queue_.top();
        queue_.pop();
        Node& node = nodes_[index];
        if (node.edits) jobs.push_back({&node.draft, &(*node.edits)[node.next++], priority});
        if (!node.edits) node.edits = furtherEdits(node.draft);
        if (node.next < node.edits->size())
          queue_.emplace(node.priority + rankOf((*node.edits)[node.next], node.draft), index);
      }
      runJobs(jobs, budget_);
    }
  }

  // Lower is likelier. Walls that seal a gap close shortcuts, and taking things away frees a level.
  int rankOf(const Edit& edit, const Draft& draft) const {
    if (advice_->goal == Goal::Solvable) return edit.nature == Edit::Nature::Removes ? 2 : 4 + edit.weight;
    if (edit.nature == Edit::Nature::Seals) return 2 + edit.weight / 3;
    return edit.weight +
           (edit.nature == Edit::Nature::Changes && overlapsAny(edit.area, draft.subject) ? 0 : 7);
  }

  std::vector<Edit> furtherEdits(const Draft& draft) const {
    constexpr std::size_t kMostEach = 150;
    auto edits = editsFor(draft.repair.level);
    std::vector<std::pair<int, std::size_t>> ranked;
    for (std::size_t i = 0; i < edits.size(); ++i) {
      if (draft.focus.empty() || overlapsAny(edits[i].area, draft.focus))
        ranked.emplace_back(rankOf(edits[i], draft), i);
    }
    std::ranges::sort(ranked);
    std::vector<Edit> likeliest;
    for (std::size_t i = 0; i < std::min(ranked.size(), kMostEach); ++i)
      likeliest.push_back(std::move(edits[ranked[i].second]));
    return likeliest;
  }

  // The results are taken in order, so that the number of threads changes nothing.
  void runJobs(const std::vector<Job>& jobs, const Budget& budget) {
    const auto slice = [&] { return budget.slice(trialSeconds_, 1.0 / kMostThreads); };
    std::vector<std::optional<Draft>> drafts(jobs.size());
    std::vector<TrialResult> results(jobs.size());
    const auto forEachJob = [&](const auto& work) {
      const auto run = [&](std::size_t i) {
        try {
          if (Budget own = slice(); own.allows()) work(i, own);
        } catch (const std::bad_alloc&) {
          results[i] = {Status::Unknown};
        }
      };
      scheduler_->forEach(jobs.size(), run, {}, kMostThreads);
    };
    forEachJob(
        [&](std::size_t i, Budget& own) { drafts[i] = tester_->edited(*jobs[i].draft, *jobs[i].edit, own); });
    for (auto& draft : drafts) {
      // A structure must not hide the same repair in plain edits, which ranks higher.
      if (draft && !draft->repair.isStructure && !seen_.insert(puzzleKey(draft->repair.level)).second)
        draft.reset();
    }
    forEachJob([&](std::size_t i, Budget& own) {
      if (drafts[i]) results[i] = tester_->test(std::move(*drafts[i]), own);
    });
    for (std::size_t i = 0; i < jobs.size(); ++i) take(std::move(results[i]), jobs[i].priority);
    rank();
    if (*publish_) (*publish_)(*advice_);
  }

  void take(TrialResult result, int priority) {
    advice_->tried += result.status == Status::Void ? 0 : 1;
    advice_->cutShort = advice_->cutShort || result.status == Status::Unknown;
    if (result.status == Status::Succeeds) {
      found_.push_back(std::move(result.draft.repair));
    } else if (result.status == Status::Advances && !result.draft.repair.isStructure &&
               sizeOf(result.draft.repair.steps) < kMostEdits && nodes_.size() < kMostDrafts) {
      queue_.emplace(priority + leastRank_, nodes_.size());
      nodes_.push_back({std::move(result.draft), priority});
    }
  }

  void rank() {
    if (advice_->goal == Goal::Harder || advice_->goal == Goal::Easier) {
      rankByDifficulty();
      return;
    }
    std::ranges::stable_sort(found_, {}, [&](const Repair& repair) {
      return std::tuple(repair.isStructure, repair.steps.size(), repair.par == 0, removalsIn(repair),
                        repair.intent != IntentStatus::Forced, repair.weight, repair.spots.size(),
                        advice_->par ? std::abs(repair.par - *advice_->par) : -repair.par);
    });
    advice_->repairs.clear();
    for (const Repair& repair : found_) {
      if (hasRoomFor(repair)) advice_->repairs.push_back(repair);
    }
  }

  // Two that read the same, or end the same, are no choice.
  bool hasRoomFor(const Repair& repair) const {
    const auto isSame = [&](const Repair& shown) {
      return shown.steps == repair.steps || shown.level == repair.level;
    };
    return advice_->repairs.size() < kMostShown && std::ranges::none_of(advice_->repairs, isSame);
  }

  // The hardest first: the boldest step up, or the gentlest step down. A few of each par give a choice.
  void rankByDifficulty() {
    const auto gradeOf = [](const Repair& repair) { return repair.rating.value_or(Rating()).grade; };
    const auto movesBoth = [&](const Repair& repair) {
      return repair.par != advice_->par && gradeOf(repair) != advice_->rating.value_or(Rating()).grade;
    };
    if (std::ranges::any_of(found_, movesBoth)) std::erase_if(found_, std::not_fn(movesBoth));
    std::ranges::stable_sort(found_, {}, [&](const Repair& repair) {
      return std::tuple(-repair.par, -gradeOf(repair), repair.weight);
    });
    std::map<int, std::size_t> ofPar;
    for (const Repair& repair : found_) ofPar[repair.par] = 0;
    const std::size_t each = std::max<std::size_t>(2, kMostShown / std::max<std::size_t>(1, ofPar.size()));
    advice_->repairs.clear();
    for (const Repair& repair : found_) {
      if (hasRoomFor(repair) && ofPar[repair.par]++ < each) advice_->repairs.push_back(repair);
    }
  }

  const RepairTester* tester_;
  Advice* advice_;
  Scheduler* scheduler_;
  Budget budget_;
  double trialSeconds_;
  const std::function<void(const Advice&)>* publish_;
  // Of any single edit. A node waits this long to have its own listed, which is costly.
  int leastRank_ = std::numeric_limits<int>::max();
  std::set<std::string> seen_;
  std::vector<Repair> found_;
  std::deque<Node> nodes_;
  // The priority of a node's next edit, and the node.
  std::priority_queue<std::pair<int, std::size_t>, std::vector<std::pair<int, std::size_t>>, std::greater<>>
      queue_;
};

}  // namespace

Advice findRepairs(const Level& level, Goal goal, Scheduler& scheduler, Budget budget,
                   const std::function<void(const Advice&)>& publish) {
  budget.stopReporting();
  const Level start = settled(level);
  const Report report = analyse(level, Thoroughness::Intent, budget.slice(budget.secondsLeft() / 2));
  Advice advice{goal, report.par()};
  refuseIfIdle(advice, level, report);
  if (!advice.refusal.empty()) return advice;
  const bool movesPar = goal == Goal::Harder || goal == Goal::Easier;
  if (movesPar) advice.rating = rate(level, report, budget);
  if ((movesPar && !advice.rating) || (goal == Goal::Simpler && !report.par())) {
    advice.refusal = kUngraded;
    advice.cutShort = true;
    return advice;
  }
  if (goal == Goal::Simpler) {
    simplify(start, report, advice, budget);
    return advice;
  }
  const RepairTester tester(start, report, goal, advice.rating);
  if (auto tidied = tidying(tester, report, budget)) {
    advice.repairs = {std::move(*tidied)};
    advice.tried = 1;
    return advice;
  }
  try {
    RepairSearch(tester, advice, scheduler, budget, publish).run();
  } catch (const std::bad_alloc&) {
    advice.cutShort = true;  // The drafts took it all. The repairs that were found are proven all the same.
  }
  return advice;
}

}  // namespace parsmith
