#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/csv.hpp"
#include "core/formats/forms/paragraphs.hpp"
#include "core/formats/forms/piece_table.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/typed/comments.hpp"
#include "core/formats/typed/lines.hpp"
#include "core/formats/typed/spelling.hpp"

namespace parsmith::forms {
namespace {

constexpr std::string_view kBetweenFields = " \t,;|()[]{}\"':=";

typed::Words fieldsOnLine(std::string_view text) {
  typed::Words fields;
  for (std::size_t at = 0; (at = text.find_first_not_of(kBetweenFields, at)) != std::string_view::npos;
       at += fields.back().size())
    fields.push_back(text.substr(at, text.find_first_of(kBetweenFields, at) - at));
  return fields;
}

// "X02H2", with a field in each character.
bool isCompactPiece(std::string_view word) {
  const auto digits = std::ranges::count_if(word, [](unsigned char c) { return std::isdigit(c) != 0; });
  return (word.size() == 4 || word.size() == 5) && digits >= 2 &&
         std::ranges::all_of(word, [](unsigned char c) { return std::isalnum(c) != 0; }) &&
         word.find_first_of("HVRDhv") != std::string_view::npos;
}

// "{x: 1, y: 2, …}" or "Car(x=1, y=2, …)".
NamedFields namedFieldsOn(const typed::Words& fields) {
  NamedFields named;
  for (std::size_t i = 0; i + 1 < fields.size(); ++i) {
    const std::string_view between(fields[i].end(), fields[i + 1].begin());
    if (between.find_first_of(":=") != std::string_view::npos) named.emplace_back(fields[i], fields[i + 1]);
  }
  return named;
}

Names headingsOf(const NamedFields& fields) {
  Names headings;
  for (const auto& field : fields) headings.push_back(field.first);
  return headings;
}

// Walks down the lines. Each function returns whether the line was of its sort.
class PieceLines {
 public:
  explicit PieceLines(const Catalog& kinds) : kinds_(&kinds) {}

  bool read(const TextLine& line) {
    if (line.text.size() > kLongestLine || tables_.size() > kMostBoards || table_.rows.size() > kMostPieces)
      return false;
    if (isBlankLine(line.text)) return parted_ = true;
    const std::string_view body = line.text.starts_with("#,") ? line.text : typed::withoutComment(line.text);
    const typed::Words fields = fieldsOnLine(body);
    if (fields.empty() || trimmed(body).starts_with("sep=")) return true;
    if (headings_.empty() && std::ranges::any_of(fields, typed::isLongWord)) return false;
    if (trimmed(body) == ".") {
      endTable();
      return true;
    }
    return readSize(body) || readRecord(line, body) || readPiece(line, fields) || readHeadings(body) ||
           readSetting(line, body) || readTitle(body, fields);
  }

  // A quoted cell goes on in the next line.
  bool endsInsideCell(std::string_view text) const {
    return !headings_.empty() && separator_ != ' ' && text.size() <= kLongestLine &&
           endsInsideQuotes(text, separator_);
  }

  // Once its headings have shown what a text is, no other reader may make something else of it.
  std::vector<PieceTable> failAt(const TextLine& line) && {
    if (headings_.empty() || (tables_.empty() && table_.rows.empty())) return {};
    if (table_.rows.size() <= kMostPieces)
      table_.fault = {.message = "This line is no piece, so the list is not read past it.",
                      .line = line.number,
                      .column = 1};
    if (table_.headings.empty()) table_.headings = headings_;
    table_.rows.push_back({{}, {line.number, 1}});
    return std::move(*this).finish();
  }

  std::vector<PieceTable> finish() && {
    if (!tables_.empty() && table_.rows.empty()) {
      append(tables_.back().preamble.settings, table_.preamble.settings);
      append(tables_.back().preamble.remarks, table_.preamble.remarks);
    }
    endTable();
    return std::move(tables_);
  }

 private:
  void endTable() {
    if (table_.rows.empty()) return;
    tables_.push_back(std::exchange(table_, {}));
    counts_ = strays_ = 0;
  }

  // A blank line starts another board only where the list starts again, since some files have one between all
  // rows.
  void startRow(TextPlace place, const Names& fields) {
    const bool again =
        !table_.rows.empty() && std::ranges::any_of(table_.rows, [&](const PieceTable::Row& row) {
          return !fields.empty() && !row.fields.empty() && row.fields.front() == fields.front();
        });
    if (std::exchange(parted_, false) && again && table_.rows.size() > 1 && !spaced_) endTable();
    if (table_.rows.empty()) table_.place = place;
    if (table_.rows.size() == 1) spaced_ = place.line > table_.place.line + 1;
  }

  // The first number is the board's side. A second, on a line of its own, counts the pieces.
  bool readSize(std::string_view body) {
    const std::vector<int> numbers = numbersOnLine(body);
    if (numbers.empty()) return false;
    endTable();
    if (counts_++ == 0) table_.sizes = {{numbers.front(), numbers.back()}, {numbers.back(), numbers.front()}};
    return counts_ <= 2;
  }

  bool readHeadings(std::string_view body) {
    const std::size_t mark = body.find_first_of("\t;,|");
    const char separator = mark == std::string_view::npos ? ' ' : body[mark];
    const typed::Words names = separator == ' ' ? typed::wordsOf(body) : csvFields(body, separator);
    Names split;
    for (const std::string_view name : names) append(split, {std::string(name), std::string(name) + " 1"});
    if (names.size() > kMostColumns || !describesPiece(split)) return false;
    endTable();
    headings_ = {names.begin(), names.end()};
    separator_ = separator;
    return true;
  }

  bool readRecord(const TextLine& line, std::string_view body) {
    if (headings_.empty()) return false;
    typed::Words values = separator_ == ' ' ? typed::wordsOf(body) : csvFields(body, separator_);
    for (std::string_view& value : values) {
      // A spreadsheet may write 2 as 2.0.
      const std::size_t point = value.find('.');
      if (numberIn<int>(value.substr(0, point)) &&
          value.find_first_not_of(".0", point) == std::string_view::npos)
        value = value.substr(0, point);
    }
    const auto isNumber = [](std::string_view value) { return numberIn<int>(value) || pairIn(value); };
    if (body.find_first_not_of("|-: \t") == std::string_view::npos) return true;
    if (values.size() < 3 || std::ranges::none_of(values, isNumber)) return false;
    NamedFields fields;
    std::string level;
    for (std::size_t i = 0; i < std::min(values.size(), kMostColumns); ++i) {
      const std::string heading = i < headings_.size() ? headings_[i] : fmt::format("column {}", i + 1);
      const typed::Words parts = fieldsOnLine(values[i]);
      if (columnHeaded(heading) == Column::Level) level = csvValue(values[i]);
      if (parts.size() == 2 && numberIn<int>(parts[0]) && numberIn<int>(parts[1])) {
        append(fields, {{heading + " 1", std::string(parts[0])}, {heading + " 2", std::string(parts[1])}});
      } else if (!values[i].empty() || (i < headings_.size() && !heading.empty())) {
        fields.emplace_back(heading, csvValue(values[i]));
      }
    }
    if (!level.empty() && std::exchange(level_, level) != level) {
      endTable();
      table_.preamble.setTitle(level);
    }
    startRow({line.number, 1}, level_.empty() && !fields.empty() ? Names{fields.front().second} : Names());
    noteSettings(fields, {line.number, 1});
    table_.addRow(fields, {line.number, 1});
    return true;
  }

  // A column such as "exit" or "par" speaks of the whole board, in one row or in each.
  void noteSettings(const NamedFields& fields, TextPlace place) {
    auto& settings = table_.preamble.settings;
    for (const auto& [heading, value] : fields) {
      const std::string key =
          columnHeaded(heading) || value.empty() ? "" : settingKey(*kinds_, heading, value);
      const auto isSame = [&](const Setting& setting) {
        return setting.key == key && setting.value == value;
      };
      if (!key.empty() && std::ranges::none_of(settings, isSame)) settings.push_back({key, value, place});
    }
  }

  bool readPiece(const TextLine& line, const typed::Words& fields) {
    if (const NamedFields named = namedFieldsOn(fields); describesPiece(headingsOf(named))) {
      // The line holds several pieces.
      if (const Names names = headingsOf(named); std::set(names.begin(), names.end()).size() < names.size())
        return false;
      startRow(line.placeOf(fields[0]), {named.front().second});
      table_.addRow(named, line.placeOf(fields[0]));
      return true;
    }
    if (std::ranges::all_of(fields, isCompactPiece)) {
      if (fields.size() > 2) endTable();
      for (const std::string_view word : fields) {
        Names characters;
        for (const char c : word) characters.push_back({c});
        addUnnamed(std::move(characters), line.placeOf(word));
      }
    } else if (fields.size() >= 3 && fields.size() <= 10 &&
               std::ranges::count_if(
                   fields, [](std::string_view field) { return numberIn<int>(field).has_value(); }) >= 2) {
      addUnnamed({fields.begin(), fields.end()}, line.placeOf(fields[0]));
    } else {
      return false;
    }
    return table_.headings.empty();
  }

  void addUnnamed(Names fields, TextPlace place) {
    startRow(place, fields);
    table_.addUnnamedRow(std::move(fields), place);
  }

  bool readSetting(const TextLine& line, std::string_view body) {
    const std::size_t sign = body.find_first_of(":=,;\t ", body.find_first_not_of(' '));
    if (sign == std::string_view::npos) return false;
    const std::string_view word = typed::bare(body.substr(0, sign));
    const std::string_view value =
        typed::bare(body.substr(std::min(body.find_first_not_of(":=,;\t ", sign), body.size())));
    const std::vector<int> numbers = numbersOnLine(value);
    const std::string key = value.empty() ? "" : settingKey(*kinds_, word, value);
    const bool sized = plainHeading(word).ends_with("size") && !numbers.empty();
    auto slip =
        key.empty() && body[sign] == ':' ? slipInSetting(*kinds_, word, {line.number, 1}) : std::nullopt;
    if (key.empty() && !sized && !slip) return false;
    if (parted_) endTable();
    if (sized) {
      table_.sizes = {{numbers.front(), numbers.back()}, {numbers.back(), numbers.front()}};
    } else if (slip) {
      table_.preamble.remarks.push_back(std::move(*slip));
    } else if (key == "exit" && !numbers.empty()) {
      table_.exit = numbers;
    } else {
      table_.preamble.settings.push_back({key, csvValue(value), line.placeOf(value)});
    }
    return true;
  }

  // Any other line could hold a board or a piece, so there may be only a few, and only between boards.
  bool readTitle(std::string_view body, const typed::Words& fields) {
    if (!table_.rows.empty() && !parted_ &&
        (fields.size() > 2 || body.find_first_of(",;\t") != std::string_view::npos ||
         isCompactSlip(fields))) {
      if (table_.headings.empty())
        table_.addUnnamedRow({fields.begin(), fields.end()}, {table_.rows.back().place.line + 1, 1});
      return table_.headings.empty();
    }
    if (!headings_.empty() && fields.size() > 2 && contains(body, separator_)) return false;
    endTable();
    if (body.find_first_of("[{(") == std::string_view::npos) table_.preamble.noteProse(body);
    return ++strays_ <= 3 && std::ranges::none_of(fields, typed::isLongWord) &&
           body.find("..") == std::string_view::npos;
  }

  bool isCompactSlip(const typed::Words& fields) const {
    return fields.size() == 1 && std::abs(sizeOf(fields[0]) - sizeOf(table_.rows.back().fields)) <= 1;
  }

  const Catalog* kinds_;
  std::vector<PieceTable> tables_;
  PieceTable table_;
  Names headings_;
  char separator_ = ',';
  std::string level_;
  int counts_ = 0;
  int strays_ = 0;
  bool parted_ = false;
  bool spaced_ = false;
};

}  // namespace

std::vector<PieceTable> tablesInText(std::string_view text, const Catalog& kinds) {
  PieceLines pieces(kinds);
  TextLines lines(text);
  while (auto line = lines.next()) {
    while (const auto more = pieces.endsInsideCell(line->text) ? lines.next() : std::nullopt)
      line->text = typed::spanOf(line->text, more->text);
    if (!pieces.read(*line)) return std::move(pieces).failAt(*line);
  }
  return std::move(pieces).finish();
}

}  // namespace parsmith::forms
