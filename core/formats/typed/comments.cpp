#include "core/formats/typed/comments.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/typed/spelling.hpp"

namespace parsmith::typed {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

// A # is also a wall, so it starts a comment only where a row could not go on.
std::size_t hashComment(std::string_view text) {
  if (!contains(text, '#')) return kNowhere;
  const Words words = wordsOf(text);
  const std::string_view first = words.front();
  const bool listEntry = first.size() == 37 && isLongWord(first);
  const bool heading = first.find_first_not_of('#') == kNowhere && words.size() > 1 &&
                       std::any_of(words.begin() + 1, words.end(),
                                   [](std::string_view word) { return isProse(fromUtf8(word)); });
  const bool alone = trimmed(text) == "#" && std::ranges::count(text, '\t') < 2;
  if (first.starts_with('#') && (listEntry || (heading && (first.size() > 1 || words.size() < 4)) || alone))
    return 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool besideWord =
        (i > 0 && !isOneCell(words[i - 1])) || (i + 1 < words.size() && !isOneCell(words[i + 1]));
    const bool numbersBoard = i > 0 && i + 2 < words.size() &&
                              isDigit(static_cast<unsigned char>(words[i + 1].front())) &&
                              isLongWord(words[i + 2]);
    if (words[i] == "#" && besideWord && !numbersBoard) return words[i].data() - text.data();
  }
  return kNowhere;
}

// Two slashes are also part of an address, and a slip among rows that slashes join.
std::size_t slashComment(std::string_view text) {
  for (std::size_t at = text.find("//"); at != kNowhere; at = text.find("//", at + 2)) {
    const std::size_t wordStart = text.find_last_of(" \t", at) + 1;
    const std::string_view before = text.substr(wordStart, at - wordStart);
    const std::string_view after = text.substr(at + 2, text.find_first_of(" \t", at) - at - 2);
    const bool amidRows = contains(before, '/') && !after.empty() && !isProse(fromUtf8(after));
    if (!before.ends_with(':') && !amidRows) return at;
  }
  return kNowhere;
}

// What follows an opening fence, if it is not the first row.
bool namesLanguage(std::string_view word) {
  static const Names kInCapitals{"ASCII", "CSV", "JSON", "TEXT", "TSV", "TXT"};
  const bool small = word.empty() || lowerCase(word.substr(1)) == word.substr(1);
  return contains(kInCapitals, word) || (small && !contains(word, '.') && word.find("ooo") == kNowhere &&
                                         word.size() < 20 && !word.starts_with('#'));
}

// The length of [code], [/code], [code=text], <pre> or the like at the start of the text, or 0.
std::size_t tagLength(std::string_view text) {
  static const Names kTags{"code", "pre", "quote", "tt", "font"};
  if (!text.starts_with('[') && !text.starts_with('<')) return 0;
  const std::size_t end = text.find(text.front() == '[' ? ']' : '>');
  if (end == kNowhere) return 0;
  std::string_view name = text.substr(1, end - 1);
  if (name.starts_with('/')) name.remove_prefix(1);
  return contains(kTags, lowerCase(name.substr(0, name.find_first_of("= ")))) ? end + 1 : 0;
}

}  // namespace

std::string_view withoutFences(std::string_view text) {
  const std::string_view start = trimmed(text);
  if (start == "~~~" || (start.starts_with("~~~") && isProse(fromUtf8(start.substr(3)))))
    return text.substr(0, 0);
  if (start.starts_with("```")) {
    text = start.substr(std::min(start.find_first_not_of('`'), start.size()));
    if (namesLanguage(trimmed(text))) return text.substr(0, 0);
  }
  while (tagLength(trimmed(text)) > 0) text = trimmed(text).substr(tagLength(trimmed(text)));
  for (std::size_t open = 0; (open = text.find_last_of("[<")) != kNowhere;) {
    const std::string_view tail = trimmed(text.substr(open));
    if (tagLength(tail) != tail.size()) break;
    text = text.substr(0, open);
  }
  return text;
}

std::string_view withoutComment(std::string_view text) {
  for (const auto& [opening, closing] :
       {std::pair<std::string_view, std::string_view>("/*", "*/"), {"<!--", "-->"}}) {
    const std::size_t end = trimmed(text).starts_with(opening) ? text.find(closing) : kNowhere;
    if (end != kNowhere) text.remove_prefix(end + closing.size());
  }
  const std::string_view start = trimmed(text);
  for (const std::string_view mark : {"sep=", "\"sep=", "<!--", "/*", "; ", "-- ", "% "}) {
    // The last three can also start a row.
    const bool beforeWords =
        std::ranges::any_of(wordsOf(start.substr(0, start.starts_with(mark) ? 80 : 0)),
                            [](std::string_view word) { return isProse(fromUtf8(word)); });
    if (start.starts_with(mark) && (!mark.ends_with(' ') || beforeWords)) return text.substr(0, 0);
  }
  text = text.substr(0, slashComment(text));
  return text.substr(0, hashComment(text));
}

}  // namespace parsmith::typed
