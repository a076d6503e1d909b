#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/search/lower_bound.hpp"
#include "core/search/move_search.hpp"
#include "core/search/rows.hpp"

namespace parsmith {

// A kind's rules over rows of words, so that the searches of hard levels are compiled only once.
//
// A proof may use a folded form of the rules, in which like positions are one state. Moves that a player can
// make come only from `listMoves`.
class StateSpace {
 public:
  using Words = std::vector<std::uint64_t>;

  struct Traits {
    std::size_t stateWords = 0;
    std::size_t hintWords = 0;
    // Every move can be undone by one move.
    bool isReversible = false;
    // Several threads may use it at once.
    bool isShareable = true;
  };

  virtual ~StateSpace() = default;

  virtual Traits traits() const = 0;
  virtual Words start() const = 0;
  // The one won state, if there is only one and the moves are reversible.
  virtual std::optional<Words> goal() const = 0;

  // Each parent is a state and its hint. Each successor is a word, a state and its hint. That word is twice
  // the parent's index, plus one for a win.
  virtual void expand(const RowBuffer& parents, RowBuffer& successors) const = 0;
  // Each row is a word and a state. That word is twice the move's code, plus one for a win.
  virtual void listMoves(const std::uint64_t* state, RowBuffer& moves) const = 0;
  // The hash of the state that stands for this one in a proof.
  virtual std::uint64_t foldedHash(const std::uint64_t* state) const = 0;

  // Lower is likelier to be near a win. It is only a guess, and nothing that is proven rests on it. Only one
  // thread may ask at a time.
  virtual int estimate(const std::uint64_t* state) = 0;
  virtual LowerBound bound(BoundSize size, Budget& budget) const = 0;

  // As in rule_extras.hpp.
  virtual std::optional<Shortfall> interruption() const = 0;
  virtual void resume() const = 0;
  virtual std::size_t bytes() const = 0;
};

}  // namespace parsmith
