#include "editor/grading/grader.hpp"

#include <algorithm>

#include "core/analysis/analyse.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/system.hpp"

namespace parsmith::editor {
namespace {

constexpr std::size_t kRemembered = 128;

// A second try starts from nothing, and must not take back what the first one proved.
bool supersedes(const Report& later, const Report& earlier, bool laterWasCancelled) {
  const Unfinished* before = earlier.unfinished();
  const Unfinished* after = later.unfinished();
  if (after != nullptr) {
    return before != nullptr && after->lowerBound >= before->lowerBound &&
           (!before->best || (after->best && after->best->cost <= before->best->cost));
  }
  return before != nullptr || !earlier.finished || (later.finished && !laterWasCancelled);
}

}  // namespace

void Grader::collect() {
  const auto report = job_.take();
  if (!report) return;
  Entry& entry = entries_.front();
  if (!entry.report || supersedes(**report, *entry.report, entry.cancelled)) entry.report = *report;
}

int Grader::bound() const {
  const ReportPtr report = entries_.empty() ? nullptr : entries_.front().report;
  const Unfinished* earlier = report ? report->unfinished() : nullptr;
  return std::max(job_.bound(), earlier != nullptr ? earlier->lowerBound : 0);
}

void Grader::cancel() {
  if (!busy()) return;
  entries_.front().cancelled = true;
  job_.stop();
}

std::list<Grader::Entry>::const_iterator Grader::entryFor(const Level& level) const {
  return std::ranges::find_if(entries_,
                              [&](const Entry& entry) { return isSamePuzzle(entry.puzzle, level); });
}

void Grader::watch(const Level& level) {
  collect();
  if (entries_.empty() || !isSamePuzzle(entries_.front().puzzle, level)) {
    rest();
    if (const auto known = entryFor(level); known != entries_.end()) {
      entries_.splice(entries_.begin(), entries_, known);
    } else {
      entries_.push_front({level.puzzle(), limits_});
      if (entries_.size() > kRemembered) entries_.pop_back();
    }
  }
  if (std::exchange(entries_.front().due, false)) start();
}

void Grader::rest() {
  collect();
  if (!job_.running()) return;
  job_ = {};
  entries_.front().due = true;
}

void Grader::start() {
  started_ = now();
  entries_.front().cancelled = false;
  const Entry& entry = entries_.front();
  job_ = Job<ReportPtr>(
      *scheduler_, [puzzle = entry.puzzle, limits = entry.limits](Control& control, const auto& post) {
        const auto publish = [&](const Report& report) { post(std::make_shared<const Report>(report)); };
        return std::make_shared<const Report>(
            analyse(puzzle, Thoroughness::Full, Budget(limits, &control), publish));
      });
}

ReportPtr Grader::reportFor(const Level& level) const {
  const auto found = entryFor(level);
  return found == entries_.end() ? nullptr : found->report;
}

Limits longerThan(Limits limits) {
  return {limits.seconds * 6, std::max(limits.bytes, std::min(limits.bytes * 4, physicalMemory() / 2))};
}

Limits Grader::longerLimits() const {
  return !entries_.empty() && entries_.front().cancelled ? limits() : longerThan(limits());
}

void Grader::tryLonger() {
  if (entries_.empty() || busy()) return;
  entries_.front().limits = longerLimits();
  start();
}

}  // namespace parsmith::editor
