#pragma once

#include <string>
#include <vector>

#include "core/kinds/puzzlescript/language/sections.hpp"

namespace parsmith::puzzlescript {

// Where one level or message is in the text.
struct EntryLines {
  // Its place among the levels, or -1.
  int level = -1;
  // Its rows, or its message.
  std::vector<int> code;
  // With the comments that touch it.
  int first = 0;
  int last = 0;
  // The lines that hold a level's notes. They may be further up than `first`.
  std::vector<int> notes;
};

// From the lines of the LEVELS section.
std::vector<EntryLines> outlineOf(const Lines& lines);
std::string messageOn(const Line& line);

}  // namespace parsmith::puzzlescript
