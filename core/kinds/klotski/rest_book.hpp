#pragma once

#include <algorithm>
#include <vector>

#include "core/search/move_search.hpp"

namespace parsmith::klotski {

// A wide board has more places for the hero to rest than Facts has bits, so each gets its bit when it is
// first used.
class RestBook {
 public:
  // It keeps to the bits of `free`.
  explicit RestBook(const Facts& free) : free_(free) {}

  void note(int place, Facts& facts) {
    auto found = std::ranges::find(places_, place);
    while (found == places_.end() && places_.size() < free_.size()) {
      places_.push_back(free_[places_.size()] ? place : -1);
      found = std::ranges::find(places_, place);
    }
    hasLostAny_ = hasLostAny_ || found == places_.end();
    if (found != places_.end()) facts.set(found - places_.begin());
  }
  int placeOf(std::size_t bit) const { return places_.at(bit); }
  bool hasLostAny() const { return hasLostAny_; }
  const Facts& bits() const { return free_; }

 private:
  Facts free_;
  // By bit.
  std::vector<int> places_;
  bool hasLostAny_ = false;
};

}  // namespace parsmith::klotski
