#include "editor/batch/reading_question.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/forms/paragraphs.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/platform/files.hpp"

namespace parsmith::editor {

ReadingQuestion::ReadingQuestion(FileReader reader, Source source)
    : reader_(std::move(reader)),
      bytes_(source.file.bytes()),
      source_(std::move(source)),
      shape_(source_.reading ? source_.reading->shape : ""),
      pasted_(!pathExists(source_.path)),
      chosen_(source_.recalled.value_or(ReadAs())) {
  read();
}

void ReadingQuestion::read() {
  source_ = reader_.parse(source_.path, bytes_, {.fallback = reader_.kinds().find(fallback_), .as = chosen_});
  summary_ = source_.reading.value_or(ReadingSummary{.taken = chosen_});
  if (board() != nullptr) {
    Level level = board()->level;
    level.kind->editor().settle(level);
    summary_.taken = ReadAs{.wall = kNoWall, .exit = level.fieldOr<std::string>("exit")}.with(summary_.taken);
  }

  constexpr int kLinesBefore = 4;
  constexpr std::size_t kMostShown = 300;
  firstLine_ = std::max(1, summary_.firstLine - kLinesBefore);
  lines_.clear();
  forms::TextLines all(source_.file.text);
  while (const auto line = lines_.size() < kMostShown ? all.next() : std::nullopt) {
    if (line->number >= firstLine_)
      lines_.push_back(toUtf8(fromUtf8(line->text.substr(0, 400)).substr(0, 100)));
  }
}

std::vector<Choice> ReadingQuestion::optionsFor(const ReadingPart& part) const {
  std::vector<Choice> options;
  if (part.value == &ReadAs::form)
    return {
        {kGridForm, "Grid of characters"}, {kWordsForm, "Grid of words"}, {kPiecesForm, "List of pieces"}};
  if (part.value == &ReadAs::countFrom) return {{"0", "0"}, {"1", "1"}};
  if (part.value == &ReadAs::kind) {
    for (const KindPtr& kind : reader_.kinds().all()) {
      if (kind->notation() != nullptr) options.push_back({kind->id(), kind->schema().title});
    }
  } else if (part.value == &ReadAs::exit) {
    for (const Direction side : kDirections)
      options.push_back({std::string(nameOf(side)), capitalised(nameOf(side))});
  } else if (part.value == &ReadAs::empty || part.value == &ReadAs::wall || part.value == &ReadAs::hero) {
    if (part.value == &ReadAs::wall) options.push_back({kNoWall, "None"});
    for (const std::string& symbol : summary_.symbols) options.push_back({symbol, symbol});
    // Where each board of a text numbers its hero differently, only its row tells it.
    const bool many = source_.boards.size() + source_.errors.size() > 1;
    for (int row = 2; part.value == &ReadAs::hero && many && row <= 4; ++row)
      options.push_back({std::string(kInRow) + std::to_string(row), "The car in row " + std::to_string(row)});
  }
  return options;
}

std::vector<ReadingQuestion::Row> ReadingQuestion::rows() const {
  const ReadAs& taken = summary_.taken;
  const KindPtr kind = reader_.kinds().find(taken.kind);
  const bool listed = taken.form == kPiecesForm;
  const bool cells = !summary_.symbols.empty();
  const auto applies = [&](std::string ReadAs::* part) {
    if (part == &ReadAs::empty || part == &ReadAs::wall) return cells && !listed;
    if (part == &ReadAs::hero)
      return cells && (!kind || kind->schema().layerOf(LayerRole::Blocks) != nullptr);
    if (part == &ReadAs::exit) return cells && (!kind || kind->schema().field("exit") != nullptr);
    if (part == &ReadAs::size || part == &ReadAs::skip)
      return !(taken.*part).empty() || (listed && part == &ReadAs::size);
    return listed || part == &ReadAs::form || part == &ReadAs::kind;
  };
  std::vector<Row> all;
  for (const ReadingPart& part : kReadingParts) {
    if (applies(part.value))
      all.push_back({&part, taken.*part.value, optionsFor(part), !(chosen_.*part.value).empty()});
  }
  return all;
}

void ReadingQuestion::choose(const ReadAs& parts) {
  ReadAs says = parts;
  if (!says.kind.empty() && !source_.candidates.empty() && !source_.boards.empty())
    fallback_ = std::exchange(says.kind, "");
  // What was said of one form means nothing in another.
  if (!says.form.empty() && says.form != summary_.taken.form) chosen_ = {.kind = chosen_.kind};
  // A symbol can stand for only one thing.
  for (const auto part : {&ReadAs::empty, &ReadAs::wall, &ReadAs::hero}) {
    if (contains(Names{says.empty, says.wall, says.hero}, chosen_.*part)) (chosen_.*part).clear();
  }
  if (!says.skip.empty() && says.size.empty()) says.size = summary_.taken.size;
  chosen_ = chosen_.with(says);
  read();
}

void ReadingQuestion::choose(const ReadingPart& part, const std::string& value) {
  ReadAs says;
  says.*part.value = value;
  choose(says);
}

std::vector<Column> ReadingQuestion::columns() const {
  auto columns = columnsIn(summary_.taken.columns).value_or(std::vector<Column>());
  columns.resize(summary_.headings.size(), Column::Ignore);
  return columns;
}

void ReadingQuestion::chooseColumn(std::size_t index, Column meaning) {
  std::vector<Column> all = columns();
  if (meaning != Column::Ignore) std::ranges::replace(all, meaning, Column{all.at(index)});
  all.at(index) = meaning;
  choose({.columns = textOf(all)});
}

void ReadingQuestion::startOver() {
  chosen_ = {};
  fallback_.clear();
  read();
}

void ReadingQuestion::useReader(FileReader reader) {
  reader_ = std::move(reader);
  read();
}

}  // namespace parsmith::editor
