#pragma once

#include <string>
#include <vector>

#include "core/kinds/heat/routes.hpp"

namespace parsmith::heat {

// Puts a strategy into a designer's words.
class SentenceWriter {
 public:
  explicit SentenceWriter(const Board& board);

  // "the long wall", "the metal by the core". No two obstacles have the same.
  const std::string& nameOf(int obstacle) const { return names_[obstacle]; }
  struct Usage {
    // How far along the route.
    float when = 0;
    std::string verb;
    std::string object;
  };
  // `example` has followed one of the strategy's solutions, and gives the facts their order.
  std::vector<Usage> usagesOf(const std::vector<Fact>& facts, const Waking& example) const;
  // One for each strategy. A long one keeps to the usages that the fewest others share.
  Names sentences(std::vector<std::vector<Usage>> strategies) const;

 private:
  std::string withoutUsages() const;

  const Board* board_;
  Names names_;
};

}  // namespace parsmith::heat
