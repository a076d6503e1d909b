#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "core/kinds/puzzlescript/engine/looks.hpp"
#include "core/kinds/puzzlescript/engine/player.hpp"
#include "core/search/move_search.hpp"

// What tells one way through a level from another.
namespace parsmith::puzzlescript {

struct Fact {
  enum class Sort : std::uint8_t {
    Fires,    // The rule `object` fires.
    Ends,     // The piece is on the cell `detail` at the win. Only for those that a win condition places.
    Leaves,   // Any other piece first moves in the Way `detail`.
    Changes,  // Or it first turns into the object `detail`.
    Goes,     // A piece is removed in a move that it began on the cell `detail`.
    Last,     // It is the last to go, of those that a win condition wants gone.
  };
  Sort sort = Sort::Fires;
  // A piece is something that the designer drew, and is known by its object and its cell there.
  int object = 0;
  int cell = 0;
  int detail = 0;

  friend auto operator<=>(const Fact&, const Fact&) = default;
};

// A search does not tell two crates apart. So that facts can, this gives the corridor a node for each way in
// which the pieces can have come to a board. It has the same solutions, and `facts` says what each bit means.
// Where that takes too many facts or nodes, it leaves out the finer sorts. Nothing if even rules are too
// many.
std::optional<Corridor> withFacts(const Corridor& corridor, const Plan& plan, const Bearing& bearing,
                                  const Snapshot& start, std::vector<Fact>& facts, Budget& budget);

}  // namespace parsmith::puzzlescript
