#pragma once

#include <cstddef>
#include <list>
#include <memory>

#include "core/analysis/report.hpp"
#include "core/jobs/job.hpp"
#include "core/model/level.hpp"

namespace parsmith::editor {

using ReportPtr = std::shared_ptr<const Report>;

// The budget of a second try.
Limits longerThan(Limits limits);

// Grades one level at a time in the background, and remembers recent results. A report is only
// ever found by the exact puzzle and rules that it is about, so a late one cannot label another board.
class Grader {
 public:
  explicit Grader(Scheduler& scheduler, Limits limits = {}) : scheduler_(&scheduler), limits_(limits) {}

  // Takes in what has arrived, and turns to this level if it is another. It never waits.
  void watch(const Level& level);
  void rest();
  // Null until the verdict is in.
  ReportPtr reportFor(const Level& level) const;

  // These are about the watched level.
  bool busy() const { return job_.running(); }
  double secondsSpent() const { return now() - started_; }
  Limits limits() const { return entries_.empty() ? limits_ : entries_.front().limits; }
  // The least cost that the running search has not ruled out.
  int bound() const;
  // What was proven so far is kept.
  void cancel();
  // The budget that `tryLonger` would give. It grows only once it has been used up.
  Limits longerLimits() const;
  void tryLonger();

 private:
  struct Entry {
    Level puzzle;
    Limits limits;
    ReportPtr report;
    bool cancelled = false;
    // It has not been graded, or its grading was interrupted.
    bool due = true;
  };

  std::list<Entry>::const_iterator entryFor(const Level& level) const;
  void collect();
  void start();

  Scheduler* scheduler_;
  Limits limits_;
  // Most recently watched first. The job, if any, belongs to the first.
  std::list<Entry> entries_;
  Job<ReportPtr> job_;
  double started_ = 0;
};

}  // namespace parsmith::editor
