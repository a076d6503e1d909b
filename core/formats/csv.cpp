#include "core/formats/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <optional>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith {
namespace {

struct Field {
  std::optional<std::string> value;
  // Up to its separator, or to where it breaks the rules of quoting.
  std::size_t length = 0;
  bool unclosed = false;
};

// libcsv tells no places, so it is given a byte at a time. Lines and spaces are left to the caller.
Field firstField(std::string_view text, char separator,
                 unsigned char options = CSV_STRICT | CSV_STRICT_FINI) {
  const auto never = [](unsigned char) { return 0; };
  const auto keep = [](void* bytes, std::size_t size, void* field) {
    static_cast<Field*>(field)->value.emplace(static_cast<char*>(bytes), size);
  };
  csv_parser parser{};
  csv_init(&parser, options);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, never);
  csv_set_term_func(&parser, never);
  Field field;
  for (const char& byte : text) {
    if (csv_parse(&parser, &byte, 1, keep, nullptr, &field) == 0 || field.value) break;
    ++field.length;
  }
  field.unclosed = !field.value && csv_fini(&parser, keep, nullptr, &field) != 0;
  csv_free(&parser);
  return field;
}

std::string csvField(std::string_view text) {
  const std::string_view start = trimmed(text);
  const bool formula = start.find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
  if (!formula && text.find_first_of(",;\"\t\r\n") == std::string_view::npos) return std::string(text);
  std::string safe = formula ? "'" : "";
  for (const char c : text) {
    // Where the list separator is a semicolon or a tab, a spreadsheet starts a cell there despite the quotes.
    if ((safe.ends_with(';') || safe.ends_with('\t')) && contains(std::string_view("=+-@"), c)) safe += '\'';
    safe += c;
  }
  std::string field(csv_write(nullptr, 0, safe.data(), safe.size()), '\0');
  csv_write(field.data(), field.size(), safe.data(), safe.size());
  return field;
}

}  // namespace

std::vector<std::string_view> csvFields(std::string_view record, char separator) {
  std::vector<std::string_view> fields;
  for (std::size_t at = 0; at <= record.size(); ++at) {
    at = std::min(record.find_first_not_of(' ', at), record.size());
    const std::string_view rest = record.substr(at);
    const Field field = firstField(rest, separator);
    // In typed text, a stray quote must not swallow the fields after it.
    const std::string_view text = rest.substr(0, rest.find(separator, field.unclosed ? 0 : field.length));
    const bool quoted = text.starts_with('"') && !field.unclosed && trimmed(text).size() == field.length;
    fields.push_back(trimmed(quoted ? text.substr(1, field.length - 2) : text));
    at += text.size();
  }
  return fields;
}

bool endsInsideQuotes(std::string_view record, char separator) {
  for (std::size_t at = 0; (at = record.find_first_not_of(' ', at)) != std::string_view::npos; ++at) {
    const Field field = firstField(record.substr(at), separator);
    at = record.find(separator, at + field.length);
    if (at == std::string_view::npos) return field.unclosed;
  }
  return false;
}

std::string csvValue(std::string_view field) {
  // No text holds a NUL, so nothing separates.
  return firstField('"' + std::string(field) + '"', '\0', 0).value.value_or("");
}

std::string csvRecord(const std::vector<std::string>& fields) {
  std::vector<std::string> written(fields.size());
  std::ranges::transform(fields, written.begin(), csvField);
  return joined(written, ",") + "\r\n";
}

}  // namespace parsmith
