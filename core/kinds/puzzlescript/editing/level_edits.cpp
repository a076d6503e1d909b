// Edits to the LEVELS section.
#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/editing/edits.hpp"
#include "core/kinds/puzzlescript/editing/outline.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/level_note.hpp"

namespace parsmith::puzzlescript {
namespace {

using Outline = std::vector<EntryLines>;

Outline outlineIn(const Editing& editing) { return outlineOf(editing.text.sections()[Section::Levels]); }

Result<Grid> writableGrid(const Editing& editing, const Level& level) {
  auto grid = editing.lettering.gridOf(level);
  for (const std::u32string& row : grid ? grid->rows() : std::vector<std::u32string>()) {
    const Line line{.code = toUtf8(row)};
    if (!isRowOfLevel(line) || line.code.find_first_not_of('=') == std::string::npos)
      return fail({fmt::format("PuzzleScript would not read {} as a row of a level.", quote(line.code))});
  }
  return grid;
}

// A cell that has not changed keeps its case.
std::string respelt(const std::string& code, std::u32string row) {
  const std::u32string typed = fromUtf8(code);
  for (std::size_t x = 0; x < std::min(row.size(), typed.size()); ++x) {
    if (folded(typed[x]) == folded(row[x])) row[x] = typed[x];
  }
  return toUtf8(row);
}

void writeRows(SourceText& text, const std::vector<int>& lines, const Grid& before, const Grid& after) {
  const auto& old = before.rows();
  const auto& rows = after.rows();
  // Rows that come or go at the top leave those below as they are. The first line stays the first if it has a
  // comment, which may be the level's note.
  const Line& top = text.line(lines.front());
  const int shared =
      std::min(sizeOf(old), sizeOf(rows)) - (top.comments.empty() && !top.startsInComment ? 0 : 1);
  int below = 0;
  while (old.size() != rows.size() && below < shared && old.end()[-below - 1] == rows.end()[-below - 1])
    ++below;
  const int kept = std::min(sizeOf(old), sizeOf(rows)) - below;
  const auto rewrite = [&](int from, int to) {
    const std::string code = text.codeOf(lines[from]);
    // The first row gives the width, so it cannot be a short one.
    if (old[from] != rows[to] || (to == 0 && fromUtf8(code).size() != rows[to].size()))
      text.setCode(lines[from], respelt(code, rows[to]));
  };
  for (int y = 0; y < kept; ++y) rewrite(y, y);
  for (int up = 1; up <= below; ++up) rewrite(sizeOf(old) - up, sizeOf(rows) - up);
  for (int y = kept; y < sizeOf(old) - below; ++y)
    text.line(lines[y]).comments.empty() ? text.erase(lines[y]) : text.setCode(lines[y], "");
  const std::string indent =
      top.startsInComment || !top.comments.empty() ? "" : text.textOf(top.number).substr(0, top.codeBegin);
  for (int y = kept; y < sizeOf(rows) - below; ++y)
    text.insertAfter(kept > 0 ? text.pastComment(lines[kept - 1]) : top.number - 1, indent + toUtf8(rows[y]));
}

void writeNote(SourceText& text, const EntryLines& entry, const Level& before, const Level& after) {
  auto changes = settingsOf(after);
  std::erase_if(changes, [old = settingsOf(before)](const auto& setting) { return contains(old, setting); });
  if (changes.empty()) return;
  if (entry.notes.empty()) {
    const int row = entry.code.front();
    return text.insertAfter((text.line(row).startsInComment ? entry.first : row) - 1,
                            "(" + noteOf(after) + ")");
  }
  // A setting that changes is left in the last note alone.
  for (const int number : entry.notes) {
    for (const Comment& comment : text.line(number).comments) {
      if (comment.runsOn || !isLevelNote(comment.text)) continue;
      const bool isLast = number == entry.notes.back();
      std::string note = comment.text;
      for (const auto& [key, value] : changes) note = withSetting(note, key, isLast ? value : "");
      text.setComment(number, comment, note);
      if (isLast) std::ranges::for_each(changes, [](auto& change) { change.second.clear(); });
    }
  }
}

Result<Names> linesOf(const Editing& editing, const std::vector<Level>& levels) {
  Names lines;
  for (const Level& level : levels) {
    const auto grid = writableGrid(editing, level);
    if (!grid) return fail(grid.error());
    if (!lines.empty()) lines.emplace_back();
    if (const std::string note = noteOf(level); !note.empty()) lines.push_back("(" + note + ")");
    for (const std::u32string& row : grid->rows()) lines.push_back(toUtf8(row));
  }
  return lines;
}

// A note that stands apart from its level would go to whatever level came between them.
void gatherNotes(SourceText& text, const Outline& outline, int fromEntry) {
  const auto next = std::find_if(outline.begin() + fromEntry, outline.end(),
                                 [](const auto& one) { return one.level >= 0; });
  for (const int number : next != outline.end() ? next->notes : std::vector<int>()) {
    if (number >= outline[fromEntry].first) continue;
    text.insertAfter(next->first - 1, text.textOf(number));
    text.cut(number);
  }
}

Written put(const Editing& editing, const Outline& outline, int beforeEntry, const Names& lines) {
  SourceText& text = editing.text;
  if (outline.empty()) return editing.addTo(Section::Levels, lines);
  const bool atEnd = beforeEntry >= sizeOf(outline);
  const int after = atEnd ? outline.back().last : outline[beforeEntry].first - 1;
  if (!text.isBlank(after)) text.insertAfter(after, "");
  for (const std::string& line : lines) text.insertAfter(after, line);
  if (after < text.lineCount() && !text.isBlank(after + 1)) text.insertAfter(after, "");
  if (!atEnd) gatherNotes(text, outline, beforeEntry);
  return {};
}

// For an entry whose lines have all gone: one blank line is enough between its neighbours, and they need one.
void closeGap(SourceText& text, const EntryLines& entry) {
  const bool atEnd = entry.last == text.lineCount();
  if (text.isBlank(entry.first - 1) && (atEnd || text.isBlank(entry.last + 1))) {
    text.cut(atEnd ? entry.first - 1 : entry.last + 1);
  } else if (!atEnd && !text.isBlank(entry.first - 1) && !text.isBlank(entry.last + 1)) {
    text.insertAfter(entry.last, "");
  }
}

// The designer's comments stay.
void eraseEntry(SourceText& text, const EntryLines& entry) {
  for (const int number : entry.code)
    text.line(number).comments.empty() ? text.erase(number) : text.setCode(number, "");
  for (const int number : entry.notes) {
    for (const Comment& comment : text.line(number).comments) {
      if (!comment.runsOn && isLevelNote(comment.text)) text.setComment(number, comment, "");
    }
  }
  bool leavesComments = false;
  for (int number = entry.first; number <= entry.last; ++number)
    leavesComments = leavesComments || !text.isCut(number);
  if (!leavesComments) closeGap(text, entry);
}

// On one line, and not taken for a comment.
std::string messageLine(std::string_view typed) {
  std::string text(trimmed(withPlainSpaces(typed)));
  if (text.starts_with('(')) text.insert(0, "- ");
  return text.empty() ? "message" : "message " + text;
}

}  // namespace

Written write(const Editing& editing, const SetLevel& edit) {
  const Outline outline = outlineIn(editing);
  const auto entry = std::ranges::find(outline, edit.index, &EntryLines::level);
  if (entry == outline.end()) return write(editing, InsertLevels{sizeOf(outline), {edit.level}});
  return writableGrid(editing, edit.level).map([&](const Grid& grid) {
    const Level& before = editing.levels[edit.index];
    writeNote(editing.text, *entry, before, edit.level);
    writeRows(editing.text, entry->code, before.layer(kTiles), grid);
  });
}

Written write(const Editing& editing, const InsertLevels& edit) {
  return linesOf(editing, edit.levels).and_then([&](const Names& lines) {
    return put(editing, outlineIn(editing), edit.beforeEntry, lines);
  });
}

Written write(const Editing& editing, const ReplaceLevels& edit) {
  SourceText& text = editing.text;
  const Outline outline = outlineIn(editing);
  return linesOf(editing, edit.levels).and_then([&](const Names& lines) -> Written {
    if (outline.empty()) return editing.addTo(Section::Levels, lines);
    // The comments among the old levels are about those, and go with them.
    int first = outline.front().first;
    for (const EntryLines& entry : outline)
      first = entry.notes.empty() ? first : std::min(first, entry.notes.front());
    for (int number = first; number <= outline.back().last; ++number) text.cut(number);
    for (const std::string& line : lines) text.insertAfter(first - 1, line);
    if (outline.back().last < text.lineCount() && !text.isBlank(outline.back().last + 1))
      text.insertAfter(first - 1, "");
    return {};
  });
}

Written write(const Editing& editing, const InsertMessage& edit) {
  return put(editing, outlineIn(editing), edit.beforeEntry, {messageLine(edit.text)});
}

Written write(const Editing& editing, const SetMessage& edit) {
  const int number = outlineIn(editing).at(edit.entry).code.front();
  if (messageOn(editing.text.line(number)) != edit.text) editing.text.setCode(number, messageLine(edit.text));
  return {};
}

Written write(const Editing& editing, const CopyEntry& edit) {
  const EntryLines entry = outlineIn(editing).at(edit.entry);
  if (entry.level < 0)
    return write(editing, InsertMessage{edit.entry + 1, messageOn(editing.text.line(entry.code.front()))});
  Level copy = editing.levels[entry.level];
  if (!copy.name.empty()) copy.name += " copy";
  return write(editing, InsertLevels{edit.entry + 1, {std::move(copy)}});
}

Written write(const Editing& editing, const MoveEntry& edit) {
  if (edit.beforeEntry == edit.entry || edit.beforeEntry == edit.entry + 1) return {};
  SourceText& text = editing.text;
  const Outline outline = outlineIn(editing);
  const EntryLines& entry = outline.at(edit.entry);
  // A note above a message is the next level's, and stays behind.
  const auto next = std::find_if(outline.begin() + edit.entry, outline.end(),
                                 [](const auto& one) { return one.level >= 0; });
  std::vector<int> numbers = entry.notes;
  for (int number = entry.first; number <= entry.last; ++number) {
    if (next == outline.end() || !contains(next->notes, number) || entry.level >= 0) addOnce(numbers, number);
  }
  std::ranges::sort(numbers);
  Names lines;
  for (const int number : numbers) {
    lines.push_back(text.textOf(number));
    text.cut(number);
  }
  closeGap(text, entry);
  return put(editing, outline, edit.beforeEntry, lines);
}

Written write(const Editing& editing, const RemoveEntry& edit) {
  const EntryLines entry = outlineIn(editing).at(edit.entry);
  if (entry.level >= 0 && editing.levels.size() == 1) return fail({"A game needs at least one level."});
  eraseEntry(editing.text, entry);
  return {};
}

}  // namespace parsmith::puzzlescript
