#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/kind/generator.hpp"
#include "core/kind/proposal.hpp"
#include "core/kinds/peeling/blocking.hpp"

// What the generators of clear and sky share.
namespace parsmith::peeling {

// A removal order, built from its end: each new piece has a clear way out, and so leaves before all that
// are there. Such a board can always be cleared, and its depth is known as it grows.
class Pile {
 public:
  // With `oneOrder`, every piece must block the one before it.
  Pile(int depth, bool oneOrder) : depth_(depth), oneOrder_(oneOrder) {}

  struct Offer {
    // Those whose way it would be in.
    PieceSet blocked;
    // How many later pieces could stand in its own way.
    int room = 0;
  };
  // How much good it would do when `percentDone` of the board is built. Nothing if it is not allowed.
  std::optional<int> meritOf(const Offer& offer, int percentDone) const;
  void add(const PieceSet& blocked);

 private:
  int heightOver(const PieceSet& blocked) const;

  int depth_;
  bool oneOrder_;
  // For each piece, the longest line of pieces that wait for one another behind it, itself included.
  std::vector<int> heights_;
  int tallest_ = 0;
  PieceSet free_;
};

inline constexpr const char* kOrderMechanic = "before";

// With the order of two pieces as one more thing to force.
GeneratorSpec specWith(std::vector<Dial> dials, std::vector<Choice> forceable, std::vector<Stage> stages);
// How many rounds a draft should take.
int depthFor(const Recipe& recipe, const Aim& aim);
// The level with the `require` that the recipe asks for.
Proposal withIntent(Level level, const Blocking& blocking, const Recipe& recipe);

}  // namespace parsmith::peeling
