#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/kinds/puzzlescript/language/sections.hpp"
#include "core/model/level.hpp"

namespace parsmith::puzzlescript {

// Changes to some lines of a game's text, which leave every other byte as it is. Lines go by the numbers that
// they had at the start, so one change never shifts another.
class SourceText {
 public:
  // The text must outlive it.
  explicit SourceText(std::string_view text);
  SourceText(const SourceText&) = delete;
  SourceText& operator=(const SourceText&) = delete;

  const Sections& sections() const { return sections_; }
  int lineCount() const { return static_cast<int>(slots_.size()) - 1; }
  const Line& line(int number) const { return *slots_[number].line; }
  // Past either end there is no line, blank or not.
  bool isBlank(int number) const { return number >= 1 && number <= lineCount() && line(number).blank; }
  // With its changes so far.
  std::string textOf(int number) const;
  // Spaced as it was typed.
  std::string codeOf(int number) const;

  // Each leaves the rest of the line.
  void setCode(int number, std::string code);
  // Empty text takes the comment out, brackets and all.
  void setComment(int number, const Comment& comment, std::string text);
  // After the code or, where a message would swallow it there, before.
  void addComment(int number, const std::string& text, bool beforeCode);

  // Of a line that opens or closes a long comment, only the code goes.
  void erase(int number);
  // Takes the line away whatever is on it.
  void cut(int number) { slots_[number].cut = true; }
  bool isCut(int number) const { return slots_[number].cut; }
  // `origin` is the line that it was, if it has moved. Line 0 is the start of the text.
  void insertAfter(int number, std::string text, int origin = 0);
  // The first line from this one on that does not end inside a comment.
  int pastComment(int number) const;
  // After its last code. Returns false if the text has no such section.
  bool addToSection(Section section, const Names& lines);

  // In every level's intent. An empty id takes it out.
  void renameMechanic(const std::string& from, std::string to) { renamed_[from] = std::move(to); }
  // The intent as it must read after the changes, which may have moved the lines that rules go by.
  Names updated(const Names& require) const;

  std::string result() const;

 private:
  struct Added {
    std::string text;
    int origin = 0;
  };

  struct Slot {
    const Line* line = nullptr;
    std::string_view raw;
    std::string_view ending;
    std::optional<std::string> code;
    // By the comment's offset.
    std::map<std::size_t, std::string> comments;
    std::string before;
    std::string after;
    bool cut = false;
    std::vector<Added> added;
  };

  std::map<std::string, std::string> movedRules() const;
  Names updated(const Names& require, const std::map<std::string, std::string>& moved) const;
  std::string joinedLines() const;

  std::string_view ending_;
  Sections sections_;
  // From 1.
  std::vector<Slot> slots_;
  std::map<std::string, std::string> renamed_;
};

// The text with `typed` in its place, in which lines end in line feeds. They end as the text's own do.
std::string withTypedLines(std::string_view text, std::string_view typed);

}  // namespace parsmith::puzzlescript
