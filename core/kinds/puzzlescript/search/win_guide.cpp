#include "core/kinds/puzzlescript/search/win_guide.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/base/lists.hpp"

namespace parsmith::puzzlescript {
namespace {

// In a player's steps: what it is worth to have one thing fewer to do, and to bring a thing one cell nearer.
constexpr int kWorthOfTask = 12;
constexpr int kWorthOfCell = 4;
// More cells than these add time, and say little.
constexpr std::size_t kMostListed = 24;

int stepsBetween(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

// 0 if either has none.
int leastSteps(const std::vector<Point>& from, const std::vector<Point>& to) {
  int least = from.empty() || to.empty() ? 0 : kMostCells;
  for (const Point a : from) {
    for (const Point b : to) least = std::min(least, stepsBetween(a, b));
  }
  return least;
}

}  // namespace

void WinGuide::addCells(Word cells, int word, std::vector<Point>& points) const {
  for (; cells != 0 && points.size() < kMostListed; cells &= cells - 1)
    points.push_back(plan_->start.pointOf(64 * word + std::countr_zero(cells)));
}

void WinGuide::listCells(const WinPlan& condition, const CellsOf& cellsOf) {
  for (auto* list : {&subjects_, &places_, &both_}) list->clear();
  for (int word = 0; word < plan_->words; ++word) {
    const Word subject = cellsOf(condition.subject, word);
    const Word place = cellsOf(condition.place, word);
    addCells(subject & ~place, word, subjects_);
    addCells(subject & place, word, both_);
    if (condition.amount != WinCondition::Amount::No) addCells(place & ~subject, word, places_);
  }
}

int WinGuide::effortFor(const WinPlan& condition) {
  if (condition.amount == WinCondition::Amount::No) {
    append(chores_, both_);
    return 2 * kWorthOfTask * sizeOf(both_);
  }
  if (condition.amount == WinCondition::Amount::Some)
    return both_.empty() ? kWorthOfTask + kWorthOfCell * leastSteps(subjects_, places_) : 0;
  // Either may be the one that moves, and a player must get to that.
  if (!subjects_.empty()) append(chores_, condition.subject.planes.empty() ? places_ : subjects_);
  int effort = 0;
  for (const Point subject : subjects_) {
    effort += kWorthOfTask;
    const auto nearest =
        std::ranges::min_element(places_, {}, [&](Point place) { return stepsBetween(subject, place); });
    if (nearest == places_.end()) continue;
    effort += kWorthOfCell * stepsBetween(subject, *nearest);
    places_.erase(nearest);
  }
  return effort;
}

int WinGuide::estimate(const CellsOf& cellsOf) {
  chores_.clear();
  players_.clear();
  int effort = 0;
  for (const WinPlan& condition : plan_->wins) {
    listCells(condition, cellsOf);
    effort += effortFor(condition);
  }
  for (int word = 0; word < plan_->words; ++word) addCells(cellsOf(plan_->player, word), word, players_);
  return effort + leastSteps(players_, chores_);
}

}  // namespace parsmith::puzzlescript
