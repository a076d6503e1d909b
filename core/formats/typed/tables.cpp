#include "core/formats/typed/tables.hpp"

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/csv.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/typed/entries.hpp"
#include "core/formats/typed/spelling.hpp"

namespace parsmith::typed {
namespace {

// The likeliest first.
const Names kBoardColumns{"board", "layout", "grid",   "board string", "position",
                          "code",  "hex",    "string", "puzzle"};
const Names kStatesColumns{"states", "cluster", "cluster size"};
const Names kLabelColumns{"level", "puzzle", "id", "no", "no.", "#", "number", "card"};

std::string keyOfColumn(const Catalog& kinds, const Names& columns, std::size_t index,
                        std::string_view field) {
  const std::string key = settingKey(kinds, columns[index], field.empty() ? "0" : field);
  // Beside a column called par, one of moves is something else.
  return key == "par" && columns[index] != "par" && contains(columns, "par") ? "" : key;
}

}  // namespace

Words Heading::fieldsOf(std::string_view record) const {
  if (separator_ == ' ') return wordsOf(record);
  return csvFields(record, separator_);
}

std::optional<Heading> Heading::in(const Lines& lines, std::size_t index, const Catalog& kinds) {
  const Line& line = lines[index];
  if (line.role == Role::Entry || line.role == Role::TooLong || line.role == Role::SheetRow)
    return std::nullopt;
  for (const char separator : {'\t', ';', ',', '|', ' '}) {
    Heading heading;
    heading.separator_ = separator;
    const std::string_view record =
        contains(line.text, '"') && separator != ' ' ? heading.recordAt(lines, index) : line.text;
    if (!contains(record, separator) ||
        (record.size() > line.text.size() && std::ranges::any_of(wordsOf(record), isLongWord)))
      continue;
    // The first line of a heading names its column.
    for (const std::string_view field : heading.fieldsOf(record))
      heading.columns_.push_back(
          lowerCase(field == "#" ? field : titleIn(field.substr(0, field.find_first_of("\r\n")))));
    const Names& columns = heading.columns_;
    const auto isKnown = [&](const std::string& column) {
      return !settingKey(kinds, column).empty() || contains(kBoardColumns, column) ||
             contains(kStatesColumns, column) || contains(kLabelColumns, column);
    };
    // A row of walls has many # too.
    const auto known = std::ranges::count_if(std::set(columns.begin(), columns.end()), isKnown);
    if (const auto board = std::ranges::find_first_of(kBoardColumns, columns); board != kBoardColumns.end())
      heading.boardColumn_ = std::ranges::find(columns, *board) - columns.begin();
    const bool spaced = separator == ' ';
    if (spaced ? known > 1 && known == sizeOf(columns) && line.role != Role::Setting
               : known > 1 || contains(columns, "board"))
      return heading;
  }
  return std::nullopt;
}

bool Heading::covers(const Line& line, bool followsRecord) const {
  if (line.role == Role::Fence || line.role == Role::Frame || line.role == Role::TooLong) return false;
  const Words fields = fieldsOf(line.text);
  // A quoted cell goes on in the next line, whatever this one looks like.
  if (separator_ != ' ' && endsInsideQuotes(line.text, separator_)) return true;
  // A name may start as a comment does.
  if (line.role == Role::Comment)
    return followsRecord && separator_ != ' ' && boardColumn_.value_or(0) > 0 &&
           fields.size() == columns_.size() && !line.text.starts_with("//") && !line.text.starts_with("# ") &&
           isLongWord(fields[boardColumn_.value_or(0)]);
  const auto filled = std::ranges::count_if(fields, [](std::string_view field) { return !field.empty(); });
  if (separator_ == ' ') return line.role == Role::Entry && fields.size() == columns_.size();
  if (fields.size() < 2 || filled == 0) return false;
  if (line.role == Role::Entry) return true;
  const bool hasBoard = boardColumn_ && *boardColumn_ < fields.size() && !fields[*boardColumn_].empty();
  return (followsRecord ? fields.size() <= columns_.size() : fields.size() == columns_.size()) &&
         line.role != Role::SheetRow && (filled > 1 || (hasBoard && *boardColumn_ > 0));
}

std::string_view Heading::recordAt(const Lines& lines, std::size_t index) const {
  std::string_view record = lines[index].text;
  const std::size_t last = std::min(lines.size(), index + kLargestReadableSide + 1);
  for (std::size_t more = index + 1; more < last && record.size() <= 2 * kLongestLine; ++more) {
    if (!endsInsideQuotes(record, separator_)) break;
    record = spanOf(record, lines[more].text);
  }
  return record.size() > 2 * kLongestLine || endsInsideQuotes(record, separator_) ? lines[index].text
                                                                                  : record;
}

Result<Draft> Heading::read(std::string_view document, std::string_view record, int line,
                            Guesser guesser) const {
  Words fields = fieldsOf(record);
  fields.resize(std::max(fields.size(), columns_.size()), record.substr(record.size()));
  const auto placeOf = [&](std::string_view part) { return placeIn(record, {line, 1}, part); };
  Draft labels;
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const std::string key = keyOfColumn(*guesser.kinds, columns_, i, fields[i]);
    const bool isLabel = contains(kLabelColumns, columns_[i]) && i != boardColumn_;
    if (key == "par" &&
        fields[i].data() < record.data() + record.size() + (record.ends_with(separator_) ? 1 : 0))
      labels.parSlot = slotOf(document, fields[i]);
    if (fields[i].empty()) continue;
    if (contains(kStatesColumns, columns_[i])) labels.states = numberIn<long long>(fields[i]);
    if (isLabel) labels.settings.insert(labels.settings.begin(), {"name", csvValue(fields[i])});
    if (auto slip = key.empty() && !isLabel && i != boardColumn_
                        ? slipInSetting(*guesser.kinds, columns_[i], placeOf(fields[i]))
                        : std::nullopt)
      labels.remarks.push_back(std::move(*slip));
    if (!key.empty()) labels.settings.push_back({key, csvValue(fields[i]), placeOf(fields[i])});
  }
  if (const auto kind = std::ranges::find(labels.settings, "kind", &Setting::key);
      kind != labels.settings.end()) {
    const auto named = kindTypedAs(*guesser.kinds, kind->value);
    if (!named) return fail({.message = named.error().message, .line = line, .column = kind->place.column});
    guesser.given = *named;
  }
  const std::string_view cell = boardColumn_ ? fields[*boardColumn_] : record;
  auto found = boardColumn_ ? std::optional(spell(guesser, cell, placeOf(cell))) : std::nullopt;
  if (!boardColumn_) found = findBoard(guesser, record, {line, 1});
  if (!found || found->guess.candidates.empty()) return notABoard(placeOf(cell), cell);
  labels.place = placeOf(found->text);
  labels.guess = std::move(found->guess);
  labels.rows = std::move(found->rows);
  return labels;
}

}  // namespace parsmith::typed
