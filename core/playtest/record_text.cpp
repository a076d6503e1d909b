#include "core/playtest/record_text.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/formats/text_file.hpp"
#include "core/playtest/record.hpp"

namespace parsmith {
namespace {

// What a mail program may put between the parts of a record.
constexpr std::string_view kMailFiller = " \t\r\n>";

// The first brace that has a key after it.
std::size_t startOfRecord(std::string_view text) {
  std::size_t brace = text.find('{');
  while (brace != std::string_view::npos) {
    const std::size_t next = text.find_first_not_of(kMailFiller, brace + 1);
    if (next == std::string_view::npos || text[next] == '"') break;
    brace = text.find('{', next);
  }
  return brace;
}

// Takes a quoted text off the front of `rest`. A break within it stood for a space, and is put after it.
void copyQuoted(std::string_view& rest, std::string& json) {
  std::size_t breaks = 0;
  std::size_t at = 1;
  for (json += '"'; at < rest.size() && rest[at] != '"';) {
    const bool isBreak = rest[at] == '\n' || rest[at] == '\r';
    const std::size_t end = std::min(
        rest.size(), isBreak ? rest.find_first_not_of(kMailFiller, at) : at + (rest[at] == '\\' ? 2 : 1));
    const std::string_view part = rest.substr(at, end - at);
    if (isBreak) breaks += std::ranges::count(part, '\n');
    if (!isBreak || json.back() != ' ') json += isBreak ? " " : part;
    at = end;
  }
  json += rest.substr(at, 1);
  json.append(breaks, '\n');
  rest.remove_prefix(std::min(rest.size(), at + 1));
}

std::string withPlainSpaces(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\u00A0";
  std::string plain;
  for (std::size_t at = 0; (at = text.find(kNoBreakSpace)) != std::string_view::npos;
       text.remove_prefix(at + kNoBreakSpace.size()))
    plain.append(text.substr(0, at)).push_back(' ');
  return plain.append(text);
}

}  // namespace

Result<std::string> recordTextIn(std::string_view bytes) {
  const auto file = TextFile::decode(bytes);
  if (!file) return fail(file.error());
  std::string text = withPlainSpaces(file->text);
  const std::size_t start = startOfRecord(text);
  if (start == std::string::npos) return text;
  std::u32string before = fromUtf8(text.substr(0, start));
  std::ranges::replace_if(before, [](char32_t c) { return c != U'\n' && c != U'\r'; }, U' ');
  std::string json = toUtf8(before) + '{';
  std::string_view rest = std::string_view(text).substr(start + 1);
  for (int depth = 1; depth > 0 && !rest.empty();) {
    const char next = rest.front();
    if (next == '"') {
      copyQuoted(rest, json);
      continue;
    }
    depth += (next == '{' ? 1 : 0) - (next == '}' ? 1 : 0);
    json += next == '>' ? ' ' : next;
    rest.remove_prefix(1);
  }
  if (looksLikeRecord(rest))
    return fail({"There is more than one record here. Bring them in one at a time."});
  // A brace too many must not pass for the end, with levels left over.
  return rest.find("\"events\"") == std::string_view::npos ? json : json.append(rest);
}

}  // namespace parsmith
