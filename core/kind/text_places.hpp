#pragma once

#include <cstddef>
#include <string>

namespace parsmith {

// Both count from 1.
struct TextPlace {
  int line = 0;
  int column = 0;

  // "At line 5, column 6: ", or empty for no place.
  std::string prefix() const {
    return line > 0 ? "At line " + std::to_string(line) + ", column " + std::to_string(column) + ": " : "";
  }
};

// Where a par stands or, with no length, where one would go and what would go round it.
struct ParSlot {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string before;
  std::string after;
};

}  // namespace parsmith
