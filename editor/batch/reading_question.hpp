#pragma once

#include <string>
#include <vector>

#include "core/formats/file_reader.hpp"

namespace parsmith::editor {

// A text that waits to be told how it is read. Each answer reads it again at once.
class ReadingQuestion {
 public:
  // One part of the reading, and what it could be. One with no options is a pair of numbers, or the columns.
  struct Row {
    const ReadingPart* part = nullptr;
    std::string value;
    std::vector<Choice> options;
    // By the designer, and not by the reader.
    bool chosen = false;
  };

  ReadingQuestion(FileReader reader, Source source);

  // As the reading now stands.
  const Source& source() const { return source_; }
  const ReadingSummary& summary() const { return summary_; }
  // The one that the summary is of. Null while there is none.
  const BoardLine* board() const { return summary_.board ? &source_.boards.at(*summary_.board) : nullptr; }
  // Some lines of the text round it, and the number of the first.
  const Names& lines() const { return lines_; }
  int firstLine() const { return firstLine_; }
  // Those that apply to it.
  std::vector<Row> rows() const;

  const ReadAs& chosen() const { return chosen_; }
  void choose(const ReadAs& parts);
  void choose(const ReadingPart& part, const std::string& value);
  // A column that had this meaning takes the other's.
  void chooseColumn(std::size_t index, Column meaning);
  std::vector<Column> columns() const;
  void startOver();
  void useReader(FileReader reader);

  // That of the text as it is read without help, or empty if nothing can be remembered for it.
  const std::string& shape() const { return shape_; }
  bool isPasted() const { return pasted_; }
  bool remember = true;

 private:
  void read();
  std::vector<Choice> optionsFor(const ReadingPart& part) const;

  FileReader reader_;
  std::string bytes_;
  Source source_;
  ReadingSummary summary_;
  std::string shape_;
  bool pasted_;
  ReadAs chosen_;
  // For a text of several kinds, where an answer is only for the boards in doubt.
  std::string fallback_;
  Names lines_;
  int firstLine_ = 1;
};

}  // namespace parsmith::editor
