#include "core/kinds/puzzlescript/editing/outline.hpp"

#include <algorithm>
#include <utility>

#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/levels.hpp"
#include "core/kinds/puzzlescript/level_note.hpp"

namespace parsmith::puzzlescript {

std::vector<EntryLines> outlineOf(const Lines& lines) {
  std::vector<EntryLines> entries;
  std::vector<int> notes;
  int levels = 0;
  int commentsFrom = 0;
  bool open = false;
  for (const Line& line : lines) {
    const bool row = isRowOfLevel(line);
    open = open && !line.blank && (row || line.code.empty());
    if (open) {
      entries.back().last = line.number;
      if (row) entries.back().code.push_back(line.number);
      continue;
    }
    const auto isNote = [](const Comment& comment) { return !comment.runsOn && isLevelNote(comment.text); };
    if (std::ranges::any_of(line.comments, isNote)) notes.push_back(line.number);
    if (commentsFrom == 0 && !line.startsInComment) commentsFrom = line.number;
    const int first = commentsFrom > 0 ? commentsFrom : line.number;
    if (!line.code.empty()) entries.push_back({-1, {line.number}, first, line.number});
    if (row) {
      entries.back().level = levels++;
      entries.back().notes = std::exchange(notes, {});
    }
    open = row;
    if (line.blank || line.codeEnd > 0) commentsFrom = 0;
  }
  return entries;
}

std::string messageOn(const Line& line) {
  return std::string(trimmed(std::string_view(line.code).substr(std::string_view("message").size())));
}

}  // namespace parsmith::puzzlescript
