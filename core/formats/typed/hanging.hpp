#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "core/formats/typed/lines.hpp"

namespace parsmith::typed {

// A setting between two boards belongs to the lower one, unless the layout shows that it hangs from the
// upper.
class HangingSettings {
 public:
  // The lines are views of the text.
  HangingSettings(std::string_view text, const Lines& lines);

  // The indices of those that hang from the board whose last line is just before `end`.
  std::vector<std::size_t> below(std::size_t end) const;
  // Where a line of par would go for the board on these lines, to be read as its own.
  ParSlot slotFor(std::size_t first, std::size_t end) const;

 private:
  bool is(std::size_t index, Role role) const {
    return index < lines_->size() && (*lines_)[index].role == role;
  }
  bool isBoxEdge(std::size_t index) const;
  bool touchesOnlyNextBoard(std::size_t index, std::size_t end) const;
  std::vector<std::size_t> directlyBelow(std::size_t end) const;

  std::string_view text_;
  const Lines* lines_;
  // Over the first board.
  std::set<std::string> keysAbove_;
  // Under the last board, and not over the first.
  std::set<std::string> keysBelow_;
};

}  // namespace parsmith::typed
