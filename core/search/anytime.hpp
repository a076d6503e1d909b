#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/search/state_space.hpp"

namespace parsmith {

// Finds some win soon, and then shorter ones. It runs beam searches, wider each time. Once there is a win,
// half its work goes on the shortest way through the positions round that win (Nakhost and Müller's plan
// neighbourhood graph search, 2010). All that it does follows from the work that it is given.
class AnytimeSearch {
 public:
  // About what the first beam takes.
  static constexpr std::int64_t kFirstWork = 10'000;

  // The start must not be won. It gives up rather than hold more memory than that.
  AnytimeSearch(StateSpace& space, std::size_t mostBytes);
  ~AnytimeSearch();

  // It must outlive the search, and may change between turns if this is called again.
  void steerBy(const LowerBound& bound);
  // Work is counted in moves looked at.
  void advance(std::int64_t work, Budget& budget);
  const std::optional<MovePath>& best() const { return best_; }
  std::size_t bytes() const;

 private:
  struct Step;
  struct Neighbourhood;
  class Attempt;
  class Beam;
  class Shortening;

  void startAttempt();
  void endAttempt();

  StateSpace* space_;
  std::size_t mostBytes_;
  const LowerBound* bound_ = nullptr;
  std::optional<MovePath> best_;
  std::unique_ptr<Attempt> attempt_;
  bool isBeam_ = true;
  std::size_t width_;
  std::size_t neighbourhood_ = 5000;
  std::int64_t work_ = 0;
  std::int64_t granted_ = 0;
  std::int64_t workOnBeams_ = 0;
  bool isStopped_ = false;
};

}  // namespace parsmith
