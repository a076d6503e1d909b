#pragma once

#include "core/kinds/puzzlescript/engine/planes.hpp"
#include "core/kinds/puzzlescript/engine/watch.hpp"

namespace parsmith::puzzlescript {

// The first cell of each run of a bracket.
using Match = std::array<int, 3>;
using Matches = std::vector<Match>;

// Finds where brackets match, in the order in which PuzzleScript scans.
template <int Width>
class Matcher {
 public:
  Matcher(const Plan& plan, const Planes<Width>& planes, Watch& watch)
      : plan_(&plan), tests_(plan.tests.data()), masks_(plan.masks.data()), planes_(&planes), watch_(&watch) {
    for (Words& found : found_) found.resize(plan.words);
  }

  // Fills `found(index)`, and returns whether it has anything.
  bool scan(const RunPlan& run, int index = 0) {
    return planes_->filterAll(tests_ + run.tests.first, tests_ + run.tests.end, masks_ + run.mask,
                              found_[index].data());
  }
  const Words& found(int index = 0) const { return found_[index]; }

  bool matchesAt(const RunPlan& run, int cell) const {
    return filter(run, cell >> 6, Word{1} << (cell & 63)) != 0;
  }
  bool matchesAt(Slice runs, const Match& match) const {
    for (int i = 0; i < runs.size(); ++i) {
      if (!matchesAt(plan_->runs[runs.first + i], match[i])) return false;
    }
    return true;
  }

  // The cells of `found()`: by columns, or for a horizontal rule by rows.
  const Ids& inOrder(const RulePlan& rule) {
    cells_.clear();
    for (int word = 0; word < planes_->width(); ++word)
      forEachBit(found_[0][word], word, [&](int cell) { cells_.push_back(cell); });
    if (rule.horizontal && cells_.size() > 1) sortByRows();
    return cells_;
  }

  bool list(const RulePlan& rule, Slice runs, Matches& matches) {
    matches.clear();
    for (int i = 0; i < runs.size(); ++i) {
      if (!scan(plan_->runs[runs.first + i], i)) return false;
    }
    for (const int cell : inOrder(rule)) {
      if (runs.size() == 1) {
        matches.push_back({cell});
      } else if (!listAcrossGaps(rule, runs, cell, matches)) {
        return false;
      }
    }
    return !matches.empty();
  }

  // For a bracket of one run or two: leaves in `found` the cells that are part of some match.
  bool scanAll(const RulePlan& rule, Slice runs) {
    const RunPlan* run = &plan_->runs[runs.first];
    if (!scan(run[0])) return false;
    if (runs.size() == 1) return true;
    if (!scan(run[1], 2)) return false;
    Word any = 0;
    std::ranges::fill(found_[1], 0);
    for (int word = 0; word < planes_->width(); ++word) {
      forEachBit(std::exchange(found_[0][word], 0), word, [&](int cell) {
        Word partnered = 0;
        for (int gap = run[0].length, room = roomFrom(cell, rule); gap < room; ++gap) {
          const int other = cell + gap * rule.step;
          const Word bit = found_[2][other >> 6] & Word{1} << (other & 63);
          found_[1][other >> 6] |= bit;
          partnered |= bit;
        }
        if (partnered != 0) setBit(found_[0].data(), cell);
        any |= partnered;
      });
    }
    return any != 0;
  }

 private:
  // More would take too much memory, and could never be applied in time.
  static constexpr std::size_t kMostMatches = 8'000'000;

  Word filter(const RunPlan& run, int word, Word cells) const {
    return planes_->filter(tests_ + run.tests.first, tests_ + run.tests.end, word, cells);
  }

  [[gnu::noinline]] void sortByRows() {
    const int height = plan_->start.height;
    for (int& cell : cells_) cell = cell % height * kMostCells + cell;
    std::ranges::sort(cells_);
    for (int& cell : cells_) cell %= kMostCells;
  }

  // The cells from this one to the edge.
  int roomFrom(int cell, const RulePlan& rule) const {
    const Point point = plan_->start.pointOf(cell);
    const int along = rule.horizontal ? point.x : point.y;
    return rule.step < 0 ? along + 1 : (rule.horizontal ? plan_->start.width : plan_->start.height) - along;
  }

  // Shortest gaps first.
  bool listAcrossGaps(const RulePlan& rule, Slice runs, int cell, Matches& matches) {
    const int room = roomFrom(cell, rule);
    const RunPlan* run = &plan_->runs[runs.first];
    for (int second = run[0].length; second < room; ++second) {
      if (!bitAt(found_[1].data(), cell + second * rule.step)) continue;
      if (runs.size() == 2) matches.push_back({cell, cell + second * rule.step});
      for (int third = second + run[1].length; runs.size() == 3 && third < room; ++third) {
        if (bitAt(found_[2].data(), cell + third * rule.step))
          matches.push_back({cell, cell + second * rule.step, cell + third * rule.step});
      }
    }
    watch_->stopped = watch_->stopped || matches.size() > kMostMatches;
    return watch_->spend(runs.size() == 3 ? room * room : room);
  }

  const Plan* plan_;
  const Test* tests_;
  const Word* masks_;
  const Planes<Width>* planes_;
  Watch* watch_;
  std::array<Words, 3> found_;
  Ids cells_;
};

}  // namespace parsmith::puzzlescript
