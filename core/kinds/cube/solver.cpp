#include "core/kinds/cube/solver.hpp"

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/cube/actions.hpp"
#include "core/kinds/cube/joining_formula.hpp"
#include "core/kinds/cube/joining_search.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith::cube {
namespace {

// About as long as it takes to set up the formula and answer an easy question.
constexpr unsigned kPollsBeforeFormula = 150;

class Solver {
 public:
  Solver(const Puzzle& puzzle, const Query& query, Budget& budget)
      : puzzle_(&puzzle),
        query_(&query),
        budget_(&budget),
        search_(*puzzle.surface, puzzle.start),
        avoidsDrawing_(query.off == kDrawingMechanic) {
    if (!avoidsDrawing_) answer_.best = puzzle.cheapestDrawing();
    if (answer_.best) bestCost_ = differences(*answer_.best, puzzle.start);
  }

  Answer run() {
    if (!fitsInMemory([&] { search(); })) stop(Shortfall::Memory);
    return std::move(answer_);
  }

 private:
  // Each round rules out one more cost. A way round the drawing may be far dearer than par, with many
  // rounds nearly alike before it, so those take growing strides.
  void search() {
    for (int round = 0; answer_.lowerBound < bestCost_; ++round) {
      if (answer_.lowerBound > query_->costLimit) return stop(Shortfall::CostLimit);
      if (round == 2 && avoidsDrawing_ && !answer_.best && !mayHaveRival()) break;
      if (round == 2 && answer_.best) polish();
      const int stride = avoidsDrawing_ && round > 4 ? 2 * (round - 4) : 0;
      const auto result = search_.run(
          {&puzzle_->pinned, &puzzle_->start, std::min(bestCost_ - 1, answer_.lowerBound + stride),
           [this](const Arrangement& found, int cost, int& limit) { take(found, cost, limit); },
           [this] { return mayGoOn() && polls_ < kPollsBeforeFormula; }});
      if (result.interrupted) return budget_->allows() ? askFormula() : stop(budget_->shortfall());
      if (result.nextCost == 0) break;
      answer_.lowerBound = std::min(bestCost_, std::max(result.nextCost, answer_.lowerBound + stride + 1));
      budget_->reportBound(answer_.lowerBound);
    }
  }

  // It tries the lower bound and the best solution in turn, with more patience each time that neither gives
  // way.
  void askFormula() {
    JoiningFormula formula(*puzzle_, avoidsDrawing_, [this] { return budget_->allows(); });
    for (int conflicts = 1000; answer_.lowerBound < bestCost_;) {
      if (answer_.lowerBound > query_->costLimit) return stop(Shortfall::CostLimit);
      if (!budget_->allows()) return stop(budget_->shortfall());
      if (!ask(formula, answer_.lowerBound, conflicts) &&
          !ask(formula, std::min(bestCost_ - 1, query_->costLimit), conflicts))
        conflicts += std::min(conflicts / 2, 100'000);
    }
  }

  // Returns whether either bound has moved.
  bool ask(JoiningFormula& formula, int mostChanges, int conflicts) {
    JoiningFormula::Reply reply = formula.seek(mostChanges, conflicts);
    if (reply.found) {
      bestCost_ = differences(*reply.found, puzzle_->start);
      answer_.best = std::move(reply.found);
    } else if (reply.isRefuted) {
      budget_->reportBound(answer_.lowerBound = mostChanges + 1);
    } else {
      return false;
    }
    showProgress();
    return true;
  }

  void showProgress() const {
    if (!query_->progress || !answer_.best) return;
    query_->progress({.lowerBound = answer_.lowerBound,
                      .best = solutionOf(*puzzle_, unmoved(*puzzle_->surface), *answer_.best)});
  }

  void stop(Shortfall shortfall) {
    if (answer_.lowerBound < bestCost_) answer_.shortfall = shortfall;
  }

  void take(const Arrangement& found, int cost, int& limit) {
    if (avoidsDrawing_ && puzzle_->isDrawing(found)) return;
    answer_.best = found;
    bestCost_ = cost;
    limit = cost <= answer_.lowerBound ? -1 : cost - 1;
  }

  bool mayGoOn() {
    if (++polls_ % 64 == 0) showProgress();
    return budget_->allows();
  }

  bool mayHaveRival() {
    const Rival rival = findRival(*puzzle_, puzzle_->pinned, kPollsBeforeFormula, *budget_);
    answer_.best = rival.arrangement;
    if (answer_.best) bestCost_ = differences(*answer_.best, puzzle_->start);
    return rival.interrupted || answer_.best;
  }

  // Looks for cheaper solutions near the best, by freeing a few of its changed places at a time.
  void polish() {
    Rng rng(1);
    for (int tries = 0;
         tries < 3 * bestCost_ && bestCost_ > answer_.lowerBound + 3 && polls_ < kPollsBeforeFormula;
         ++tries) {
      const Arrangement around = *answer_.best;
      Flags fixed(around.size());
      for (std::size_t place = 0; place < around.size(); ++place) {
        fixed[place] =
            puzzle_->pinned[place] || around[place] == puzzle_->start[place] || rng.below(bestCost_) >= 14;
      }
      int polls = 0;
      search_.run({&fixed, &around, bestCost_ - 1,
                   [this](const Arrangement& found, int cost, int& limit) { take(found, cost, limit); },
                   [&] { return ++polls < 8 && mayGoOn(); }});
    }
  }

  const Puzzle* puzzle_;
  const Query* query_;
  Budget* budget_;
  JoiningSearch search_;
  bool avoidsDrawing_;
  Answer answer_;
  int bestCost_ = sizeOf(puzzle_->start) + 1;
  unsigned polls_ = 0;
};

}  // namespace

// Searching out from the drawing meets its small variations first, which are the usual rivals.
Rival findRival(const Puzzle& puzzle, const Flags& pins, int patience, Budget& budget) {
  Rival rival;
  const auto found = [&](const Arrangement& arrangement, int /*cost*/, int& limit) {
    if (puzzle.isDrawing(arrangement)) return;
    rival.arrangement = arrangement;
    limit = -1;
  };
  JoiningSearch search(*puzzle.surface, puzzle.drawings.front());
  rival.interrupted =
      search
          .run({&pins, &puzzle.start, sizeOf(pins), found, [&] { return --patience > 0 && budget.allows(); }})
          .interrupted;
  return rival;
}

Answer findCheapest(const Puzzle& puzzle, const Query& query, Budget& budget) {
  return Solver(puzzle, query, budget).run();
}

Outcome outcomeOf(const Puzzle& puzzle, const Seating& from, const Answer& answer) {
  std::optional<Solution> best;
  if (answer.best) best = solutionOf(puzzle, from, *answer.best);
  if (answer.shortfall) return Unfinished{*answer.shortfall, answer.lowerBound, std::move(best)};
  if (best) return Optimal{std::move(*best)};
  const Surface& surface = *puzzle.surface;
  for (const Edge end : looseEnds(surface, patternOf(surface, puzzle.start))) {
    if (!puzzle.pinned[surface.placeOf(end.tile)] ||
        !puzzle.pinned[surface.placeOf(surface.across(end).tile)])
      continue;
    return Impossible{"A trace stops between two pinned pieces, on " + surface.nameOf(end.tile) + "."};
  }
  return Impossible{"No arrangement that leaves the pinned pieces in place is joined."};
}

}  // namespace parsmith::cube
