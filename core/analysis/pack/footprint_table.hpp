#pragma once

#include <functional>
#include <vector>

#include "core/analysis/pack/bit_block.hpp"
#include "core/kind/level_signature.hpp"

namespace parsmith {

// Footprints of one shape: a row for each feature and place, with a bit in it for each footprint. A probe
// reads only the rows that it names, and adds them up for a whole block of footprints at once.
class FootprintTable {
 public:
  // Each number must be above the last.
  void add(int number, const Footprint& footprint);
  // The least number that the probe finds and `accept` takes, or `limit` if there is none below that.
  // `accept` may also be shown a few that cost a little too much.
  int first(const Probe& probe, int limit, const std::function<bool(int)>& accept) const;

 private:
  using Row = std::vector<BitBlock>;
  using Rows = std::vector<const BitBlock*>;
  // The first two rows, in which nobody has a bit and everybody has.
  static constexpr int kNobody = 0;
  static constexpr int kEverybody = 1;

  Rows rowsOf(const std::vector<int>& features) const;
  Rows rowsBeyond(const std::vector<int>& places) const;

  std::vector<int> numbers_;
  std::vector<Row> rows_{2};
  // The row of each, which is kNobody until some footprint has it.
  std::vector<int> rowOfFeature_;
  std::vector<int> rowOfPlace_;
};

}  // namespace parsmith
