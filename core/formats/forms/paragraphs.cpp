#include "core/formats/forms/paragraphs.hpp"

#include "core/base/numbers.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/read_as.hpp"
#include "core/formats/typed/comments.hpp"

namespace parsmith::forms {

std::optional<TextLine> TextLines::next() {
  if (rest_.empty()) return std::nullopt;
  const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
  const TextLine line{++number_, rest_.substr(0, end)};
  rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end, 2) == "\r\n" ? 2 : 1)));
  return line;
}

std::vector<TextLine> TextLines::paragraph() {
  std::vector<TextLine> lines;
  while (const auto line = lines.size() < 2 * std::size_t{kLargestReadableSide} ? next() : std::nullopt) {
    if (!isBlankLine(line->text)) {
      lines.push_back(*line);
    } else if (!lines.empty()) {
      break;
    }
  }
  return lines;
}

bool isBlankLine(std::string_view text) {
  return text.size() <= kLongestLine &&
         typed::withoutFences(text).find_first_not_of(" \t,;[]{}()\"\x1A") == std::string_view::npos;
}

std::vector<int> numbersOnLine(std::string_view text) {
  text = text.size() <= 40 ? typed::bare(text) : "";
  if (const auto number = text.size() <= 2 ? numberIn<int>(text) : std::nullopt) return {*number};
  if (const auto pair = text.size() <= 7 ? pairIn(text) : std::nullopt) return {pair->x, pair->y};
  return {};
}

}  // namespace parsmith::forms
