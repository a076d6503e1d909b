#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/analysis/advice/edits.hpp"
#include "core/analysis/advice/repair.hpp"

namespace parsmith {

// A level on the way to a repair.
struct Draft {
  Repair repair;
  // What still stands between it and Goal::Force.
  std::optional<Solution> bypass;
  std::string bypassed;
  // Where the trouble is, if that is known. Further edits are tried only there.
  std::vector<Box> focus;
  // Where the bypassed mechanic is, if the bypass has no route to follow. Edits there are the likeliest.
  std::vector<Box> subject;
};

bool overlapsAny(Box box, const std::vector<Box>& spots);

bool touchesLocked(const std::vector<Point>& locked, const std::vector<Box>& spots);

struct TrialResult {
  enum class Status : std::uint8_t {
    Void,  // The edit could not be made, or changes nothing that it may.
    Fails,
    Unknown,   // A search ran out.
    Advances,  // Not yet, but worth another edit.
    Succeeds,
  };
  Status status = Status::Void;
  Draft draft;
};

// Makes one edit to a draft, and has the solver say whether the goal is met. Any thread may use it.
class RepairTester {
 public:
  // The level must be settled. The report and the rating are its own.
  RepairTester(const Level& level, const Report& report, Goal goal, std::optional<Rating> rating);

  // The level as it is.
  const Draft& start() const { return start_; }
  // Nothing if the edit is void.
  std::optional<Draft> edited(const Draft& draft, const Edit& edit, Budget& budget) const;
  TrialResult test(Draft draft, Budget& budget) const;

 private:
  using Status = TrialResult::Status;
  Status forForce(Draft& draft, Budget& budget) const;
  Status forSolvable(Draft& draft, Budget& budget) const;
  Status forDifficulty(Draft& draft, Budget& budget) const;
  // Succeeds with a proven par, which it fills in.
  Status solve(Draft& draft, Report& report, Budget& budget) const;
  // Succeeds if all are forced. Otherwise it notes the first bypass. It sets the repair's intent.
  Status checkForced(Draft& draft, const Names& mechanics, Budget& budget) const;

  const Level* level_;
  Goal goal_;
  int par_;
  std::optional<Rating> rating_;
  // Of an invalid level.
  std::size_t faults_;
  std::size_t warnings_;
  std::vector<Point> locked_;
  // What is required, and not known to be bypassed.
  Names forced_;
  Draft start_;
};

}  // namespace parsmith
