#include "core/formats/csv.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith {
namespace {

std::size_t closingQuote(std::string_view record, std::size_t opening) {
  std::size_t at = record.find('"', opening + 1);
  while (at != std::string_view::npos && record.substr(at, 2) == "\"\"") at = record.find('"', at + 2);
  return at;
}

std::string csvField(std::string_view text) {
  const std::string_view start = trimmed(text);
  const bool formula = start.find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
  if (!formula && text.find_first_of(",;\"\t\r\n") == std::string_view::npos) return std::string(text);
  std::string field = formula ? "\"'" : "\"";
  for (const char c : text) {
    // Where the list separator is a semicolon or a tab, a spreadsheet starts a cell there despite the quotes.
    if ((field.ends_with(';') || field.ends_with('\t')) && contains(std::string_view("=+-@"), c))
      field += '\'';
    field.append(c == '"' ? 2 : 1, c);
  }
  return field + '"';
}

}  // namespace

std::vector<std::string_view> csvFields(std::string_view record, char separator) {
  std::vector<std::string_view> fields;
  for (std::size_t start = 0; start <= record.size();) {
    const std::size_t first = std::min(record.find_first_not_of(' ', start), record.size());
    const std::size_t closing =
        record.substr(first).starts_with('"') ? closingQuote(record, first) : std::string_view::npos;
    const bool quoted = closing != std::string_view::npos;
    const std::size_t end = std::min(record.find(separator, quoted ? closing : first), record.size());
    const bool wholly = quoted && trimmed(record.substr(closing + 1, end - closing - 1)).empty();
    fields.push_back(
        trimmed(wholly ? record.substr(first + 1, closing - first - 1) : record.substr(first, end - first)));
    start = end + 1;
  }
  return fields;
}

bool endsInsideQuotes(std::string_view record, char separator) {
  for (std::size_t at = 0; (at = record.find_first_not_of(' ', at)) != std::string_view::npos; ++at) {
    if (record[at] == '"') at = closingQuote(record, at);
    if (at == std::string_view::npos) return true;
    at = record.find(separator, at);
    if (at == std::string_view::npos) break;
  }
  return false;
}

std::string csvValue(std::string_view field) {
  std::string value;
  for (std::size_t at = 0; at < field.size(); at += field.substr(at, 2) == "\"\"" ? 2 : 1) value += field[at];
  return value;
}

std::string csvRecord(const std::vector<std::string>& fields) {
  std::vector<std::string> written(fields.size());
  std::ranges::transform(fields, written.begin(), csvField);
  return joined(written, ",") + "\r\n";
}

}  // namespace parsmith
