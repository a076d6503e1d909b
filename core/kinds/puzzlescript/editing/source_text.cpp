#include "core/kinds/puzzlescript/editing/source_text.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/level_note.hpp"
#include "core/kinds/puzzlescript/puzzlescript.hpp"

namespace parsmith::puzzlescript {
namespace {

// Each line with its ending. The last has none, and may be empty.
std::vector<std::pair<std::string_view, std::string_view>> piecesOf(std::string_view text) {
  std::vector<std::pair<std::string_view, std::string_view>> pieces;
  do {
    const std::string_view rest = text;
    const std::string_view line = takeLine(text);
    pieces.emplace_back(line, rest.substr(line.size(), rest.size() - text.size() - line.size()));
  } while (!pieces.back().second.empty());
  return pieces;
}

std::string ruleOnLine(int number) { return "rule:" + std::to_string(number); }

bool isAmongCode(const Comment& comment, const Line& line) {
  return comment.offset > line.codeBegin && comment.offset < line.codeEnd;
}

}  // namespace

SourceText::SourceText(std::string_view text) : ending_(lineEndingOf(text)), slots_(1) {
  Faults ignored;
  sections_ = splitSections(text, ignored);
  for (const auto& [raw, ending] : piecesOf(text)) {
    if (!raw.empty() || !ending.empty()) slots_.push_back({.raw = raw, .ending = ending});
  }
  static const Line kNone;
  for (Slot& slot : slots_) slot.line = &kNone;
  for (const Lines& lines : sections_.lines) {
    for (const Line& line : lines) slots_[line.number].line = &line;
  }
  for (const Line& heading : sections_.headings) slots_[heading.number].line = &heading;
}

std::string SourceText::codeOf(int number) const {
  const Slot& slot = slots_[number];
  const Line& line = *slot.line;
  if (slot.code) return *slot.code;
  return line.interrupted ? line.code
                          : std::string(slot.raw.substr(line.codeBegin, line.codeEnd - line.codeBegin));
}

std::string SourceText::textOf(int number) const {
  const Slot& slot = slots_[number];
  const Line& line = *slot.line;
  struct Splice {
    std::size_t begin;
    std::size_t end;
    std::string text;
  };
  std::vector<Splice> splices;
  const bool recoded = slot.code || !slot.before.empty() || !slot.after.empty();
  std::string code = slot.before + codeOf(number) + slot.after;
  for (const Comment& comment : line.comments) {
    const auto changed = slot.comments.find(comment.offset);
    const std::string& text = changed != slot.comments.end() ? changed->second : comment.text;
    const bool gone = changed != slot.comments.end() && text.empty();
    const std::size_t end = comment.offset + comment.text.size();
    if (recoded && isAmongCode(comment, line)) {
      if (!gone) code += " (" + text + ")";
    } else if (gone) {
      const bool spaced = comment.offset > 1 && slot.raw[comment.offset - 2] == ' ';
      splices.push_back({comment.offset - (spaced ? 2 : 1), end + 1, ""});
    } else {
      splices.push_back({comment.offset, end, text});
    }
  }
  if (recoded) splices.push_back({line.codeBegin, line.codeEnd, std::move(code)});
  std::ranges::sort(splices, std::greater(), &Splice::begin);
  std::string text(slot.raw);
  for (const Splice& splice : splices) text.replace(splice.begin, splice.end - splice.begin, splice.text);
  return text;
}

void SourceText::setCode(int number, std::string code) {
  if (code != codeOf(number)) slots_[number].code = std::move(code);
}

void SourceText::setComment(int number, const Comment& comment, std::string text) {
  Slot& slot = slots_[number];
  slot.comments[comment.offset] = std::move(text);
  // A blank line in its place could end a level.
  slot.cut = slot.cut || trimmed(textOf(number)).empty();
}

void SourceText::addComment(int number, const std::string& text, bool beforeCode) {
  if (beforeCode) slots_[number].before = "(" + text + ") ";
  if (!beforeCode) slots_[number].after = " (" + text + ")";
}

void SourceText::erase(int number) {
  if (line(number).startsInComment || line(number).endsInComment) return setCode(number, "");
  cut(number);
}

void SourceText::insertAfter(int number, std::string text, int origin) {
  slots_[number].added.push_back({std::move(text), origin});
}

int SourceText::pastComment(int number) const {
  while (number < lineCount() && line(number).endsInComment) ++number;
  return number;
}

bool SourceText::addToSection(Section section, const Names& lines) {
  int last = sections_.headings[static_cast<int>(section)].number;
  if (last == 0) return false;
  bool empty = true;
  for (const Line& line : sections_[section]) {
    const bool underlines = line.number == last + 1 && line.codeEnd > 0 && empty;
    if (!line.code.empty() || underlines) last = line.number;
    empty = empty && line.code.empty();
  }
  last = pastComment(last);
  if (empty && slots_[last].added.empty()) insertAfter(last, "");
  for (const std::string& text : lines) insertAfter(last, text);
  return true;
}

std::map<std::string, std::string> SourceText::movedRules() const {
  std::map<int, int> places;
  int count = 0;
  for (int number = 0; number <= lineCount(); ++number) {
    if (number > 0 && !slots_[number].cut) ++count;
    if (!slots_[number].cut && slots_[number].code != "") places[number] = count;
    for (const Added& added : slots_[number].added) places[added.origin] = ++count;
  }
  std::map<std::string, std::string> moved;
  for (const Line& line : sections_[Section::Rules]) {
    const auto place = places.find(line.number);
    if (!line.code.empty() && (place == places.end() || place->second != line.number))
      moved[ruleOnLine(line.number)] = place == places.end() ? "" : ruleOnLine(place->second);
  }
  return moved;
}

Names SourceText::updated(const Names& require, const std::map<std::string, std::string>& moved) const {
  Names ids;
  for (std::string id : require) {
    for (const auto* changes : {&renamed_, &moved}) {
      if (const auto change = changes->find(id); change != changes->end()) id = change->second;
    }
    if (!id.empty()) ids.push_back(std::move(id));
  }
  return ids;
}

Names SourceText::updated(const Names& require) const { return updated(require, movedRules()); }

std::string SourceText::joinedLines() const {
  std::string text;
  std::size_t lastEnding = 0;
  const auto add = [&](const std::string& line, std::string_view ending) {
    text.append(line).append(ending);
    lastEnding = ending.size();
  };
  for (int number = 0; number <= lineCount(); ++number) {
    const Slot& slot = slots_[number];
    if (number > 0 && !slot.cut) add(textOf(number), slot.ending.empty() ? ending_ : slot.ending);
    for (const Added& added : slot.added) add(added.text, ending_);
  }
  if (slots_.back().ending.empty()) text.resize(text.size() - lastEnding);
  return text;
}

std::string SourceText::result() const {
  std::string text = joinedLines();
  const auto moved = movedRules();
  if ((moved.empty() && renamed_.empty()) || text.find("rule:") == std::string::npos) return text;
  SourceText again(text);
  for (const Line& line : again.sections()[Section::Levels]) {
    for (const Comment& comment : line.comments) {
      const Names require = comment.runsOn ? Names() : requireIn(comment.text);
      if (const Names wanted = updated(require, moved); wanted != require)
        again.setComment(line.number, comment, withSetting(comment.text, "require", joined(wanted, " ")));
    }
  }
  return again.joinedLines();
}

std::string withTypedLines(std::string_view text, std::string_view typed) {
  const auto old = piecesOf(text);
  auto pieces = piecesOf(typed);
  const int shared = std::min(sizeOf(old), sizeOf(pieces));
  for (int i = 0; i + 1 < sizeOf(pieces); ++i) pieces[i].second = lineEndingOf(text);
  int same = 0;
  for (; same < shared - 1 && old[same].first == pieces[same].first; ++same) pieces[same] = old[same];
  for (int back = 1; back <= shared - same && old.end()[-back].first == pieces.end()[-back].first; ++back)
    pieces.end()[-back] = old.end()[-back];
  std::string result;
  for (const auto& [line, ending] : pieces) result.append(line).append(ending);
  return result;
}

}  // namespace parsmith::puzzlescript
