#pragma once

#include <algorithm>

#include "core/base/text.hpp"
#include "core/formats/source.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {

inline const Names kJam{"BB...C", "D..E.C", "DAAE.C", "D..E..", "F...GG", "F.HHH."};
inline const Names kCourt{"BAAC", "BAAC", "DDEE", "FGHI", "J..K"};

inline std::string linesFrom(const Names& rows, const std::string& between = "",
                             const std::string& start = "", const std::string& end = "") {
  std::string text;
  for (const std::string& row : rows) {
    Names cells;
    for (const char cell : row) cells.push_back({cell});
    text.append(start).append(joined(cells, between)).append(end).append("\n");
  }
  return text;
}

inline std::string swapped(std::string text, char from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, 1, to);
  return text;
}

inline BoardLine onlyBoard(const std::string& text, const ReadOptions& options = {}) {
  const Source source = parseSource("a.txt", text, options);
  INFO(text);
  REQUIRE_MESSAGE(source.errors.empty(), source.errors.front().describe());
  REQUIRE(source.boards.size() == 1);
  return source.boards.front();
}

inline std::string firstFault(const BoardLine& board) {
  const Report report = gradeBoard(board, {Thoroughness::Par, kAmple}).report;
  REQUIRE(report.verdict() == Verdict::Invalid);
  return report.faults.front().message;
}

inline Names answersTo(const std::string& text) {
  const Source source = parseSource("a.txt", text);
  INFO(text);
  CHECK(source.boards.empty());
  Names flags;
  if (source.reading && source.reading->doubt) {
    for (const Doubt::Answer& answer : source.reading->doubt->answers) flags.push_back(answer.says.flags());
  }
  return flags;
}

inline bool hasRemark(const BoardLine& board, std::string_view code) {
  const std::vector<Problem> faults = faultsOf(board);
  return std::ranges::find(faults, code, &Problem::code) != faults.end();
}

}  // namespace parsmith::test
