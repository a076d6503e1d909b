#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "core/io/typed/lines.hpp"

namespace parsmith::typed {

// A setting between two boards belongs to the lower one, unless the layout shows that it hangs from the
// upper.
class HangingSettings {
 public:
  explicit HangingSettings(const Lines& lines);

  // The indices of those that hang from the board whose last line is just before `end`.
  std::vector<std::size_t> below(std::size_t end) const;

 private:
  bool is(std::size_t index, Role role) const {
    return index < lines_->size() && (*lines_)[index].role == role;
  }
  std::vector<std::size_t> directlyBelow(std::size_t end) const;

  const Lines* lines_;
  // No board has these above it that could not have them below, and the last board does have them below.
  std::set<std::string> keysBelow_;
};

}  // namespace parsmith::typed
