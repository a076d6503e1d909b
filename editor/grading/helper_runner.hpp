#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/jobs/job.hpp"
#include "core/kind/proposal.hpp"
#include "core/model/schema.hpp"

namespace parsmith::editor {

// The dials of a level's helpers, and the helper that is at work.
class HelperRunner {
 public:
  int& dial(const Dial& spec) { return dials_.try_emplace(spec.id, spec.usual).first->second; }
  // Each run takes it and counts it up, so that pressing again re-rolls.
  int& seed() { return seed_; }

  void start(Scheduler& scheduler, const Helper& helper, const Level& level);
  // Null if none is.
  const Helper* running() const { return job_.running() ? helper_ : nullptr; }
  void cancel() { job_ = {}; }
  // What came of it, once. A proposal for a level that has changed since has no level.
  std::optional<Proposal> take(const Level& now);
  const Helper& last() const { return *helper_; }

 private:
  std::map<std::string, int> dials_;
  int seed_ = 1;
  // One of the kind of `base_`, which keeps it alive.
  const Helper* helper_ = nullptr;
  Level base_;
  Job<Proposal> job_;
};

}  // namespace parsmith::editor
