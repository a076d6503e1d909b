#pragma once

#include <cstdint>
#include <utility>

#include "core/base/geometry.hpp"

namespace parsmith {

// The same numbers from the same seed with any compiler, which <random>'s distributions do not promise.
class Rng {
 public:
  explicit Rng(std::uint64_t seed) : state_(seed) {}

  int below(int limit) {
    state_ = state_ * 6364136223846793005ULL + 1442695040888963407ULL;
    return static_cast<int>((state_ >> 33U) % static_cast<std::uint64_t>(limit));
  }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool oneIn(int count) { return below(count) == 0; }
  Point cellIn(Area area) {
    const int x = area.x + below(area.width);
    return {x, area.y + below(area.height)};
  }
  template <class List>
  auto pick(const List& list) {
    return list[below(static_cast<int>(list.size()))];
  }
  template <class List>
  void shuffle(List& list) {
    for (int i = static_cast<int>(list.size()); i > 1; --i) std::swap(list[i - 1], list[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace parsmith
