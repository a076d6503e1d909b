#pragma once

#include <string>
#include <vector>

#include "core/kinds/heat/routes.hpp"

namespace parsmith::heat {

// Puts a strategy into a designer's words.
class Narrator {
 public:
  explicit Narrator(const Board& board);

  // "the long wall", "the metal by the core". No two obstacles have the same.
  const std::string& nameOf(int obstacle) const { return names_[obstacle]; }
  // `example` has followed one of the strategy's solutions, and gives the facts their order.
  std::string sentence(const std::vector<Fact>& facts, const Waking& example, bool prism) const;

 private:
  const Board* board_;
  Names names_;
};

}  // namespace parsmith::heat
