#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/formats/board_lines.hpp"
#include "core/formats/typed/cells.hpp"

namespace parsmith::forms {

struct TextLine {
  int number = 0;
  std::string_view text;

  TextPlace placeOf(std::string_view part) const { return typed::placeIn(text, {number, 1}, part); }
};

// Takes a text's lines one at a time, so that a form can give up on a long text at once.
class TextLines {
 public:
  explicit TextLines(std::string_view text) : rest_(text) {}

  std::optional<TextLine> next();
  // The next lines that are not blank, up to a blank one. It takes no more than a board could have.
  std::vector<TextLine> paragraph();

 private:
  std::string_view rest_;
  int number_ = 0;
};

// It has nothing but spaces, separators, brackets and fences.
bool isBlankLine(std::string_view text);
// One or two small numbers, as in "6 6" or "6x6", or none if the line has anything else.
std::vector<int> numbersOnLine(std::string_view text);

}  // namespace parsmith::forms
