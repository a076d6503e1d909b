#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/kinds/puzzlescript/language/faults.hpp"

namespace parsmith::puzzlescript {

struct Comment {
  std::string text;
  // Of its first character within the line, counting bytes from 0.
  std::size_t offset = 0;
  // Of one that runs on, only the first line is kept.
  bool runsOn = false;
};

struct Line {
  int number = 0;
  // Of its first byte in the text.
  std::size_t offset = 0;
  // Without comments, and trimmed.
  std::string code;
  std::vector<Comment> comments;
  // Nothing but spaces, and not inside a comment. Such a line ends a level or an object.
  bool blank = false;
  // There is code on both sides of a comment.
  bool interrupted = false;
  // Where the code starts and ends within the line, in bytes. Without any, both are 0.
  std::size_t codeBegin = 0;
  std::size_t codeEnd = 0;
  // Inside a comment that runs over several lines.
  bool startsInComment = false;
  bool endsInComment = false;
};
using Lines = std::vector<Line>;

enum class Section : std::uint8_t { Prelude, Objects, Legend, Sounds, Layers, Rules, WinConditions, Levels };

struct Sections {
  std::array<Lines, 8> lines;
  // One that the text lacks is on line 0.
  std::array<Line, 8> headings;
  // Where the line after the LEVELS heading starts, or the text's length.
  std::size_t levelsOffset = 0;

  const Lines& operator[](Section section) const { return lines[static_cast<int>(section)]; }
};

std::string_view headingOf(Section section);

// Takes the first line off a text, with its ending: LF, CRLF or CR.
std::string_view takeLine(std::string_view& text);

Sections splitSections(std::string_view text, Faults& faults);
// Whether a text has enough of the headings to be meant as a game.
bool looksLikeGame(std::string_view text);

}  // namespace parsmith::puzzlescript
