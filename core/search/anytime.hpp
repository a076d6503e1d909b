#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/search/move_search.hpp"

namespace parsmith {

// A kind's positions by number, so that the anytime search is compiled only once.
class StateSpace {
 public:
  struct Step {
    std::uint32_t to = 0;
    MoveCode move = 0;
    bool isNew = false;
    bool wins = false;
  };

  virtual ~StateSpace() = default;

  // Forgets all but the start, which is 0. Others are numbered as they are first seen.
  virtual void clear() = 0;
  // Replaces `steps` with the state's moves. False if it cannot, for want of memory or because of the rules.
  virtual bool expand(std::uint32_t state, std::vector<Step>& steps, Budget& budget,
                      std::size_t otherBytes) = 0;
  // Lower is likelier to be near a win. It is only a guess, and nothing that is proven rests on it.
  virtual int estimate(std::uint32_t state) = 0;
};

// Finds some win soon, and then shorter ones. It runs beam searches, wider each time. Once there is a win,
// half its work goes on the shortest way through the positions round that win (Nakhost and Müller's plan
// neighbourhood graph search, 2010). All that it does follows from the work that it is given.
class AnytimeSearch {
 public:
  // The start must not be won.
  explicit AnytimeSearch(StateSpace& space) : space_(&space) {}

  // Work is counted in moves looked at. A turn is always finished, and what it overspends is owed.
  void advance(std::int64_t work, Budget& budget);
  const std::optional<MovePath>& best() const { return best_; }

 private:
  // An estimate, and its state.
  using Ranked = std::pair<int, std::uint32_t>;

  // Adds the new states of the last expansion. Returns whether one wins, which is then the best.
  bool takeSteps(std::uint32_t from, PositionMap& tree, std::vector<Ranked>& fresh);
  // These return false if there is no point in going on.
  bool runBeam(Budget& budget);
  bool shorten(Budget& budget);
  bool expand(std::uint32_t state, std::size_t otherBytes, Budget& budget);

  StateSpace* space_;
  std::optional<MovePath> best_;
  std::vector<StateSpace::Step> steps_;
  std::size_t width_ = 50;
  std::size_t neighbourhood_ = 5000;
  std::int64_t work_ = 0;
  std::int64_t granted_ = 0;
  std::int64_t workOnBeams_ = 0;
  std::uint32_t expansions_ = 0;
  bool isStopped_ = false;
};

}  // namespace parsmith
