#include "core/formats/typed/embedded_json.hpp"

#include <algorithm>

#include "core/formats/level_reader.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/text_file.hpp"

namespace parsmith::typed {
namespace {

std::string_view afterAny(std::string_view text, std::string_view skipped) {
  return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

bool startsJson(std::string_view text) {
  text = afterAny(text, " \t");
  if (text.starts_with('[')) text = afterAny(text.substr(1), " \t\r\n");
  return text.starts_with('{') && afterAny(text.substr(1), " \t\r\n").starts_with('"');
}

}  // namespace

std::optional<std::size_t> jsonStart(std::string_view text, std::size_t lineLength) {
  if (startsJson(text)) return 0;
  const std::size_t brace = text.substr(0, lineLength).find('{');
  if (brace == std::string_view::npos || !startsJson(text.substr(brace))) return std::nullopt;
  // After words, it may be only a setting's value.
  const std::string_view object = text.substr(brace, objectLength(text.substr(brace, kLongestLine)));
  return object.find("\"kind\"") != std::string_view::npos ? std::optional(brace) : std::nullopt;
}

std::size_t objectLength(std::string_view text) {
  int depth = 0;
  bool inString = false;
  bool expectsValue = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\n' && (text.substr(at + 1, 3) == "```" || (text.substr(at + 1, 1) == "{" && !expectsValue)))
      return at;
    if (c > ' ') expectsValue = c == '[' || c == ',' || c == ':';
    if (inString && c == '\\') ++at;
    if (c == '"' || (c == '\n' && inString)) inString = !inString;
    if (inString) continue;
    if (c == '{') ++depth;
    if (c == '}' && --depth == 0) return at + 1;
  }
  return text.size();
}

EmbeddedLevels readEmbeddedLevels(std::string_view text, TextPlace place, const Catalog& kinds) {
  EmbeddedLevels found;
  const auto movedBy = [&](const Error& offset) {
    return TextPlace{place.line + offset.line - 1,
                     offset.line > 1 ? offset.column : place.column + offset.column - 1};
  };
  std::size_t counted = 0;
  for (std::string_view rest = afterAny(text, " \t\r\n[");
       rest.starts_with('{') && found.levels.size() <= kMostBoards;) {
    const std::size_t start = text.size() - rest.size();
    place = movedBy(errorAt(text.substr(counted), start - counted, ""));
    counted = start;
    const std::string_view object = rest.substr(0, objectLength(rest));
    if (auto level = readLevel(object, kinds)) {
      found.levels.emplace_back(
          BoardLine{.level = std::move(*level), .line = place.line, .column = place.column});
    } else {
      const TextPlace fault = movedBy(level.error());
      found.levels.emplace_back(
          fail({.message = level.error().message, .line = fault.line, .column = fault.column}));
    }
    found.length = start + object.size();
    rest = afterAny(rest.substr(object.size()), " \t\r\n,");
  }
  return found;
}

}  // namespace parsmith::typed
