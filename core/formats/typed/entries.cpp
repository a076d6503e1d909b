#include "core/formats/typed/entries.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/csv.hpp"
#include "core/formats/typed/spelling.hpp"

namespace parsmith::typed {
namespace {

// They say what comes next, and do not name it.
const Names kBoardLabels{"board", "layout", "grid", "code"};

tl::unexpected<Error> complaint(TextPlace place, std::string_view word, std::string_view what) {
  return fail(
      {.message = fmt::format("{} {}", quoted(word), what), .line = place.line, .column = place.column});
}

Draft draftOf(Spelled spelled, TextPlace place) {
  return {std::move(spelled.guess), place, std::move(spelled.rows)};
}

bool hasFields(const Line& line) { return line.body.find_first_of("\t;,|") != std::string_view::npos; }

// What stands on one side of a board. Only where spaces are all that separates is a name split by them.
Words labelsIn(std::string_view side) {
  const std::size_t mark = side.find_first_of("\t;,|");
  const char separator =
      side.find('\t') != std::string_view::npos ? '\t' : side[mark == std::string_view::npos ? 0 : mark];
  Words labels = mark == std::string_view::npos ? Words{side} : csvFields(side, separator);
  for (std::string_view& label : labels) label = bare(label);
  std::erase_if(labels, [](std::string_view label) { return titleIn(label).empty(); });
  return labels;
}

// "9", "par 9" or "(9 moves)".
std::optional<std::string_view> parIn(std::string_view label) {
  std::optional<std::string_view> number;
  for (std::string_view word : wordsOf(label)) {
    if (word.starts_with('(')) word.remove_prefix(1);
    if (word.ends_with(')') || word.ends_with(':')) word.remove_suffix(1);
    if (!number && numberIn<int>(word)) {
      number = word;
    } else if (word != "-" && word != "–" && lowerCase(word) != "par" && lowerCase(word) != "moves") {
      return std::nullopt;
    }
  }
  return number;
}

// The database's own form, which is held to the letter.
Result<void> checkListLine(const Line& line, const Words& before, const Words& after, bool listHasPars) {
  if (!listHasPars || before.size() != 1 || hasFields(line)) return {};
  if (!numberIn<int>(before[0])) {
    if (before[0].ends_with(':')) return {};
    return complaint(line.placeOf(before[0]), before[0], "is not a par, which is a whole number.");
  }
  if (!after.empty() && !numberIn<long long>(after[0]))
    return complaint(line.placeOf(after[0]), after[0], "is not a count of states, which is a whole number.");
  if (after.size() > 1)
    return complaint(line.placeOf(after[1]), after[1], "is one word too many for `par board states`.");
  return {};
}

void readLabels(std::string_view document, const Line& line, const Words& before, const Words& after,
                bool numbered, Draft& draft) {
  std::optional<std::string_view> name;
  std::optional<std::string_view> par;
  const auto take = [&](std::string_view label, bool following) {
    const bool numbering = !following && (numbered || label.ends_with(':') || label.ends_with(')'));
    const auto number = numbering ? std::nullopt : parIn(label);
    // A number after the board counts its states, unless it stands for the par of a named board.
    const bool counts = following && number == label && (par || !name);
    if (counts && !draft.states) draft.states = numberIn<long long>(label);
    if (!counts && number && !par) par = number;
    if (!number && !name && !contains(kBoardLabels, lowerCase(titleIn(label)))) name = titleIn(label);
  };
  for (const std::string_view label : before) take(label, false);
  for (const std::string_view label : after) take(label, true);
  if (name) draft.settings.push_back({"name", csvValue(*name)});
  if (par) {
    draft.settings.push_back({"par", std::string(*par), line.placeOf(*par)});
    draft.parSlot = slotOf(document, *par);
  } else if (before.empty() && !name && line.body.find_first_of("\"\t;,|(*`") == std::string_view::npos) {
    draft.parSlot = ParSlot{slotOf(document, bare(line.body)).offset, 0, "", " "};
  }
}

std::optional<int> leadingNumberOf(const Line& line) {
  const Words words = line.role == Role::Entry ? wordsOf(line.body) : Words();
  return words.size() > 1 && words[1].size() >= kShortestBoard ? numberIn<int>(words[0]) : std::nullopt;
}

// Those of its words that are boards beyond doubt, and so no names, if it has room for several.
std::vector<Spelled> boardsAbreast(const Line& line, const Guesser& guesser) {
  Words words = wordsOf(line.body);
  std::erase_if(words, [](std::string_view word) { return word.size() < kShortestBoard; });
  std::vector<Spelled> boards;
  for (const std::string_view word : words.size() > 1 ? words : Words()) {
    auto found = findBoard(guesser, word, line.placeOf(word));
    if (found && found->guess.isLikely()) boards.push_back(std::move(*found));
  }
  return boards;
}

std::vector<Result<Draft>> draftsAbreast(const Line& line, std::vector<Spelled> boards) {
  std::vector<Result<Draft>> drafts;
  std::size_t spelled = 0;
  for (const Spelled& board : boards) spelled += wordsOf(board.whole).size();
  for (Spelled& board : boards) {
    const TextPlace place = line.placeOf(board.text);
    Draft draft = draftOf(std::move(board), place);
    if (drafts.empty() && spelled < wordsOf(line.body).size()) {
      draft.remarks.push_back(
          {"left-out", Severity::Warning,
           fmt::format("Line {} has several boards, so its other words and numbers are left out.",
                       line.number)});
    }
    drafts.emplace_back(std::move(draft));
  }
  return drafts;
}

}  // namespace

tl::unexpected<Error> notABoard(TextPlace place, std::string_view word) {
  if (word.empty())
    return fail({.message = "This row has no board.", .line = place.line, .column = place.column});
  return complaint(
      place, word,
      fmt::format(
          "is not a board: it has {}. A board is a grid of three or more rows, or one line: 36 letters "
          "with o for empty and x for a wall, rows joined by /, or a Klotski code.",
          counted(sizeOf(fromUtf8(word)), "character")));
}

ParSlot slotOf(std::string_view document, std::string_view par) {
  return {static_cast<std::size_t>(par.data() - document.data()), par.size()};
}

ListStyle ListStyle::of(const Lines& lines) {
  // Few pars are larger, and few counts of states are so small.
  constexpr int kLargestLikelyPar = 150;
  std::vector<int> numbers;
  std::size_t likelyPars = 0;
  bool withStates = false;
  for (const Line& line : lines) {
    const auto number = leadingNumberOf(line);
    if (!number) continue;
    numbers.push_back(*number);
    const Words words = wordsOf(line.body);
    const auto last = words.size() == 3 ? numberIn<long long>(words[2]) : std::nullopt;
    likelyPars += last && *last <= kLargestLikelyPar && words[1].size() > 32 ? 1 : 0;
    withStates = withStates || (last && !hasFields(line));
  }
  const bool rises =
      numbers.size() >= 2 && std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
  const bool countsUp =
      rises && numbers.back() - static_cast<long long>(numbers.front()) + 1 == sizeOf(numbers);
  // A few pars in a row may rise by one, but hardly from the very start, or for long.
  const bool counts = countsUp && (numbers.front() <= 1 || numbers.size() >= 6);
  const bool parsFollow = rises && numbers.size() >= 3 && likelyPars == numbers.size();
  // The database's own form is never taken for anything else.
  const bool numbered = !withStates && (counts || parsFollow);
  return {!numbers.empty() && !numbered, numbered};
}

std::vector<Result<Draft>> readEntries(std::string_view document, const Line& line, const Guesser& guesser,
                                       ListStyle style) {
  auto found = findBoard(guesser, line.body, line.start());
  if (!found) {
    const Words words = wordsOf(line.body);
    const std::string_view longest =
        words.empty() ? line.body : std::ranges::max(words, {}, &std::string_view::size);
    return {notABoard(line.placeOf(longest), longest)};
  }
  const std::size_t start = found->whole.data() - line.body.data();
  const std::string_view before = line.body.substr(0, start);
  const std::string_view after = line.body.substr(start + found->whole.size());
  // Rows with spaces between them are one board, whatever each may look like.
  auto boards = contains(found->text, ' ') ? std::vector<Spelled>() : boardsAbreast(line, guesser);
  if (boards.size() > 1) return draftsAbreast(line, std::move(boards));

  std::vector<Result<Draft>> drafts;
  if (auto checked = checkListLine(line, wordsOf(before), wordsOf(after), style.hasPars); !checked)
    return {fail(checked.error())};
  const TextPlace place = line.placeOf(found->text);
  Draft draft = draftOf(std::move(*found), place);
  readLabels(document, line, before.empty() ? Words() : labelsIn(before),
             after.empty() ? Words() : labelsIn(after), style.numbered, draft);
  if (style.numbered && leadingNumberOf(line))
    draft.remarks.push_back(
        {"assumed", Severity::Note, "Its first number is read as its name, not its par."});
  drafts.emplace_back(std::move(draft));
  return drafts;
}

}  // namespace parsmith::typed
