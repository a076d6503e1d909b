#pragma once

#include "core/jobs/job.hpp"
#include "core/model/level.hpp"
#include "core/play/play_session.hpp"

namespace parsmith::editor {

// A game with the solver at hand, for hints and to play itself.
class AssistedPlay : public PlaySession {
 public:
  AssistedPlay(Scheduler& scheduler, Level level, Limits limits = {});

  // Call it every frame.
  void update(float seconds);
  void askHint() { search(false); }
  void autoSolve() { search(true); }

 private:
  void search(bool toPlayOut);
  std::string adviceOn(const Outcome& outcome) const;

  Scheduler* scheduler_;
  Limits limits_;
  Job<Outcome> search_;
};

}  // namespace parsmith::editor
