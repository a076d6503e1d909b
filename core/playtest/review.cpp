#include "core/playtest/review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "core/analysis/analyse.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/playtest/strategy_match.hpp"
#include "core/playtest/surprises.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith {
namespace {

void dealOutRuns(Review& review) {
  for (std::size_t record = 0; record < review.records.all.size(); ++record) {
    const PlayRecord& sent = review.records.all[record];
    Names strays;
    // A board that has moved has the first claim on its new place.
    std::vector<std::size_t> order(sent.visits.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](std::size_t visit) {
      return review.pack.placesOfBoards.contains(sent.visits[visit].board);
    });
    for (const std::size_t visit : order) {
      const auto place = review.pack.placeOf(sent.visits[visit].file, sent.visits[visit].board);
      auto* runs = place ? &review.levels[*place].runs : nullptr;
      // Two spellings of one file must not make two players.
      if (runs == nullptr || (!runs->empty() && runs->back().record == record)) {
        strays.push_back('"' + sent.visits[visit].file + '"');
      } else {
        runs->push_back({{}, record, visit});
      }
    }
    if (strays.empty()) continue;
    const std::string more = strays.size() > 1 ? " and " + counted(sizeOf(strays) - 1, "other level") : "";
    review.strays.push_back({fmt::format("Its play on {}{} is left out, since that is no level of this pack.",
                                         strays.front(), more),
                             sent.path});
  }
}

class LevelReviewer {
 public:
  LevelReviewer(Review& review, std::size_t index, const ExportEffort& effort)
      : review_(&review),
        entry_(&review.pack.levels[index]),
        result_(&review.levels[index]),
        effort_(&effort) {}

  void run() {
    Budget budget = freshBudget();
    const Report report = analyse(level(), entry_->faults, Thoroughness::Par, budget);
    result_->verdict = report.verdict();
    result_->par = report.par();
    result_->difficulty = rate(level(), report, budget).value_or(Rating()).stars;
    playRuns();
    if (report.par() && result_->countOf(RunEnd::Won) > 0) {
      cards_ = unlessOutOfMemory(
          [&] { return level().kind->solver().survey(level(), {*report.solution()}, budget).clusters; },
          std::vector<Cluster>());
    }
    budget.release();
    sortWins();
    tally();
  }

 private:
  // What one list of winning moves does.
  struct Way {
    Names skipped;
    // A card's place, or past those: a mix of several, or none.
    std::size_t card = 0;
  };

  const Level& level() const { return entry_->level; }
  Budget freshBudget() const { return Budget(effort_->limits, effort_->control); }

  void playRuns() {
    const PositionPtr start = entry_->fingerprint.empty() ? nullptr : level().kind->play(level());
    for (ReviewedRun& reviewed : result_->runs) {
      const Visit& visit = review_->visitOf(reviewed);
      Run& run = reviewed;
      if (!start) {
        run = {RunEnd::Unplayable, "The level now breaks a rule."};
      } else if (!visit.board.empty() && visit.board != entry_->fingerprint) {
        run = {RunEnd::Unplayable, "The level has been changed since."};
      } else {
        run = playAgain(visit, start, freshBudget());
      }
    }
  }

  Way wayOf(const Run& run) const {
    Way way;
    const Names uses =
        level().require.empty() ? Names() : level().kind->review(level(), run.winningMoves).uses;
    std::ranges::copy_if(level().require, std::back_inserter(way.skipped),
                         [&](const std::string& id) { return !contains(uses, id); });
    Budget budget = freshBudget();
    const auto followed =
        cards_.empty() ? std::vector<std::size_t>()
                       : clustersFollowedBy(level().kind->solver().factsOf(level(), run.winningMoves, budget),
                                            run.cost, cards_);
    way.card = followed.size() == 1 ? followed.front() : cards_.size() + (followed.empty() ? 1 : 0);
    return way;
  }

  void sortWins() {
    std::map<Names, Way> ways;
    std::map<std::size_t, std::vector<ReviewedRun*>> byCard;
    for (ReviewedRun& run : result_->runs) {
      if (run.end != RunEnd::Won) continue;
      const auto [way, isNew] = ways.try_emplace(run.winningMoves);
      if (isNew) way->second = wayOf(run);
      run.skipped = way->second.skipped;
      byCard[way->second.card].push_back(&run);
    }
    for (const auto& [card, runs] : byCard) {
      StrategyInUse strategy{card == cards_.size() ? "A mix of several strategies"
                                                   : "A way that has no card"};
      if (card < cards_.size()) strategy = {cards_[card].text, cards_[card]};
      for (ReviewedRun* run : runs) {
        run->strategy = result_->strategies.size();
        ++strategy.players;
        strategy.bypassed += run->skipped.empty() ? 0 : 1;
      }
      result_->strategies.push_back(std::move(strategy));
    }
  }

  void tally() {
    std::vector<double> costs;
    std::vector<double> times;
    std::vector<double> felt;
    for (const ReviewedRun& run : result_->runs) {
      if (!run.isPlayable()) continue;
      ++result_->players;
      result_->restarts += run.restarts;
      result_->undos += run.undos;
      if (const int answer = review_->visitOf(run).felt; answer > 0) felt.push_back(answer);
      if (run.end != RunEnd::Won) continue;
      costs.push_back(run.cost);
      times.push_back(run.seconds);
      result_->atPar += run.cost == result_->par ? 1 : 0;
      result_->bypassed += run.skipped.empty() ? 0 : 1;
    }
    result_->won = sizeOf(costs);
    result_->answers = sizeOf(felt);
    result_->medianCost = medianOf(costs);
    result_->medianSeconds = medianOf(times);
    result_->medianFelt = medianOf(felt);
  }

  const Review* review_;
  const PlaytestLevel* entry_;
  LevelReview* result_;
  const ExportEffort* effort_;
  std::vector<Cluster> cards_;
};

}  // namespace

int LevelReview::countOf(RunEnd end) const {
  return static_cast<int>(std::ranges::count(runs, end, &Run::end));
}

Review reviewPlaytest(PlaytestPack pack, Records records, Scheduler& scheduler, const ExportEffort& effort) {
  Review review{std::move(pack), std::move(records)};
  review.levels.resize(review.pack.levels.size());
  dealOutRuns(review);
  scheduler.forEach(
      review.levels.size(), [&](std::size_t index) { LevelReviewer(review, index, effort).run(); },
      [&](std::size_t done) {
        if (effort.progress) effort.progress(done, review.levels.size());
      });
  findSurprises(review.levels);
  return review;
}

std::vector<Trouble> troubleOn(const Review& review, std::size_t level, const Budget& budget) {
  const LevelReview& reviewed = review.levels[level];
  std::vector<Trouble> all(reviewed.runs.size());
  if (reviewed.players == 0) return all;
  const Level& board = review.pack.levels[level].level;
  const PositionPtr start = board.kind->play(board);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const ReviewedRun& run = reviewed.runs[i];
    // No one run may take all the time that is left.
    const double share = std::max(0.25, 1.0 / static_cast<double>(all.size() - i));
    if (run.isPlayable()) {
      all[i] = troubleIn(review.visitOf(run), run, start,
                         reviewed.verdict == Verdict::Solvable || reviewed.won > 0,
                         budget.slice(budget.secondsLeft() * share));
    }
  }
  return all;
}

std::string bypassWarning(const Review& review, std::size_t level) {
  const LevelReview& reviewed = review.levels[level];
  if (reviewed.bypassed == 0) return {};
  const Level& board = review.pack.levels[level].level;
  Names skipped;
  for (const Mechanic& mechanic : board.kind->mechanics(board)) {
    if (std::ranges::any_of(reviewed.runs,
                            [&](const ReviewedRun& run) { return contains(run.skipped, mechanic.id); }))
      addOnce(skipped, mechanic.doing);
  }
  return fmt::format("{} of {} found an unintended way{}.", reviewed.bypassed,
                     counted(reviewed.won, "winner"),
                     skipped.empty() ? "" : ", without " + listed(skipped, "or"));
}

}  // namespace parsmith
