#include "core/kinds/puzzlescript/language/sections.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <optional>

#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr std::array<std::string_view, 8> kHeadings{
    "", "OBJECTS", "LEGEND", "SOUNDS", "COLLISIONLAYERS", "RULES", "WINCONDITIONS", "LEVELS"};

std::optional<int> headingCalled(std::string_view word) {
  if (word.size() < kHeadings[5].size() || word.size() > kHeadings[4].size()) return std::nullopt;
  const std::string key = lowerCase(word);
  for (int section = 1; section < static_cast<int>(kHeadings.size()); ++section) {
    if (key == lowerCase(kHeadings[section])) return section;
  }
  return std::nullopt;
}

// Takes comments out of one line after another. They nest, and run over lines.
class CommentStripper {
 public:
  explicit CommentStripper(Faults& faults) : faults_(&faults) {}

  Line strip(std::string_view raw, int number, Section section) {
    Line line{.number = number, .blank = depth_ == 0 && trimmed(withPlainSpaces(raw)).empty()};
    line.startsInComment = depth_ > 0;
    std::size_t beforeComment = 0;
    for (std::size_t at = 0; at < raw.size(); ++at) {
      if (depth_ > 0) {
        skipComment(raw, at, line);
      } else if (raw[at] == '(') {
        if (beforeComment == 0) beforeComment = trimmed(line.code).size();
        if (section != Section::Levels) line.code += ' ';
        depth_ = 1;
        openedOn_ = number;
        openedAt_ = at + 1;
      } else if (startsMessage(raw, at, line.code, section)) {
        for (; at < raw.size(); ++at) addCode(raw, at, line);
        break;
      } else if (raw[at] == ')') {
        faults_->warn(number, "This \")\" closes no comment, and is ignored.");
      } else {
        addCode(raw, at, line);
      }
    }
    if (depth_ > 0 && openedOn_ == number)
      line.comments.push_back({std::string(raw.substr(openedAt_)), openedAt_, true});
    line.endsInComment = depth_ > 0;
    line.interrupted = beforeComment > 0 && trimmed(line.code).size() > beforeComment;
    line.code = std::string(trimmed(withPlainSpaces(line.code)));
    return line;
  }

  void finish() {
    if (depth_ > 0) faults_->warn(openedOn_, "This comment is never closed, so all that follows is ignored.");
  }

 private:
  static void addCode(std::string_view raw, std::size_t at, Line& line) {
    line.code += raw[at];
    if (raw[at] == ' ' || raw[at] == '\t') return;
    if (line.codeEnd == 0) line.codeBegin = at;
    line.codeEnd = at + 1;
  }

  void skipComment(std::string_view raw, std::size_t at, Line& line) {
    depth_ += raw[at] == '(' ? 1 : 0;
    if (raw[at] != ')' || --depth_ > 0 || openedOn_ != line.number) return;
    line.comments.push_back({std::string(raw.substr(openedAt_, at - openedAt_)), openedAt_});
  }

  // In the text of a message, brackets are only brackets.
  static bool startsMessage(std::string_view raw, std::size_t at, std::string_view before, Section section) {
    constexpr std::string_view kWord = "message";
    if ((raw[at] != 'm' && raw[at] != 'M') || lowerCase(raw.substr(at, kWord.size())) != kWord) return false;
    const std::string_view rest = raw.substr(at + kWord.size());
    if (section == Section::Levels) return trimmed(before).empty() && !trimmed(rest).starts_with('(');
    const bool wordStarts =
        !before.empty() && std::string_view(" \t]>").find(before.back()) != std::string::npos;
    return section == Section::Rules && wordStarts && nameLength(rest) == 0;
  }

  Faults* faults_;
  int depth_ = 0;
  int openedOn_ = 0;
  std::size_t openedAt_ = 0;
};

void checkHeading(const Line& line, int heading, int last, std::bitset<8>& met, Faults& faults) {
  const std::string_view name = kHeadings[heading];
  if (line.code.size() > name.size())
    faults.tolerate(line.number, fmt::format("Only a comment may follow the heading {} on its line.", name));
  if (met[heading]) {
    faults.refuse(line.number, fmt::format("This is a second {} section. A game has one of each.", name));
  } else if (heading < last) {
    faults.refuse(line.number, fmt::format("{} must come before {}.", name, kHeadings[last]));
  } else if (heading > last + 1) {
    faults.tolerate(line.number, fmt::format("The {} section must come before {}, even if it is empty.",
                                             kHeadings[heading - 1], name));
  }
  met[heading] = true;
}

}  // namespace

std::string_view headingOf(Section section) { return kHeadings[static_cast<int>(section)]; }

std::string_view takeLine(std::string_view& text) {
  const std::string_view line(text.begin(),
                              std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

Sections splitSections(std::string_view text, Faults& faults) {
  Sections sections{.levelsOffset = text.size()};
  CommentStripper stripper(faults);
  std::bitset<8> met;
  int section = 0;
  int number = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t offset = text.size() - rest.size();
    Line line = stripper.strip(takeLine(rest), ++number, static_cast<Section>(section));
    line.offset = offset;
    if (line.code.find_first_not_of('=') == std::string::npos) line.code.clear();
    const std::string_view code = line.code;
    // Among the levels, a heading's letters could be a row.
    const auto heading = headingCalled(code.substr(0, nameLength(code.substr(0, 20))));
    if (heading && static_cast<Section>(section) != Section::Levels) {
      checkHeading(line, *heading, section, met, faults);
      section = *heading;
      if (static_cast<Section>(section) == Section::Levels) sections.levelsOffset = text.size() - rest.size();
      sections.headings[section] = std::move(line);
    } else {
      sections.lines[section].push_back(std::move(line));
    }
  }
  stripper.finish();
  return sections;
}

bool looksLikeGame(std::string_view text) {
  std::bitset<8> met;
  while (!text.empty()) {
    const std::string_view line = takeLine(text);
    if (const auto heading = headingCalled(trimmed(line.substr(0, line.find('('))))) met[*heading] = true;
  }
  // A list of boards may well have headings such as "Legend", "Rules" and "Levels".
  return met.count() >= 3 && (met[1] || met[4]);
}

}  // namespace parsmith::puzzlescript
