#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/csv.hpp"
#include "core/formats/forms/forms.hpp"
#include "core/formats/forms/paragraphs.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/typed/grids.hpp"

namespace parsmith::forms {
namespace {

constexpr std::size_t kLongestCellWord = 24;

// Without the brackets and quotes that a program's source puts round them.
typed::Words cellWordsOf(const TextLine& line) {
  std::string_view text = line.text;
  if (text.size() > kLongestLine) return {};
  if (const std::size_t open = text.find_last_of("[{("); open != std::string_view::npos)
    text = text.substr(open + 1, text.find_first_of("]})", open) - open - 1);
  const std::size_t mark = text.find_first_of("\t;,");
  typed::Words words = mark == std::string_view::npos ? typed::wordsOf(text) : csvFields(text, text[mark]);
  for (std::string_view& word : words) {
    if (word.size() >= 2 && word.starts_with('\'') && word.ends_with('\''))
      word = word.substr(1, word.size() - 2);
  }
  return words;
}

// A word that stands beside its like is a block's, or the floor's.
bool repeatsWord(const std::vector<typed::Words>& rows) {
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      const std::string_view word = rows[y][x];
      const bool twin = (x > 0 && rows[y][x - 1] == word) || (y > 0 && rows[y - 1][x] == word);
      if (twin && !word.empty() && !typed::Symbols::ofShort(word)) return true;
    }
  }
  return false;
}

std::optional<typed::Draft> wordGridIn(const std::vector<TextLine>& lines, typed::Guesser& guesser) {
  std::vector<typed::Words> words;
  words.reserve(lines.size());
  for (const TextLine& line : lines) words.push_back(cellWordsOf(line));
  const auto isRow = [&](const typed::Words& row) {
    return row.size() == words.back().size() && row.size() >= 3 && sizeOf(row) <= kLargestReadableSide &&
           std::ranges::all_of(row, [](std::string_view word) { return word.size() <= kLongestCellWord; });
  };
  if (words.size() < 3 || !std::ranges::all_of(words, isRow) ||
      (guesser.as.form.empty() && !repeatsWord(words)))
    return std::nullopt;
  // A spreadsheet writes a separator after the last cell as readily as before it.
  const auto endsBlank = [](const typed::Words& row) { return row.back().empty(); };
  const bool marked = std::ranges::any_of(
      words, [](const typed::Words& row) { return std::ranges::any_of(row, typed::meansEmpty); });
  while (marked && std::ranges::all_of(words, endsBlank))
    std::ranges::for_each(words, [](typed::Words& row) { row.pop_back(); });

  guesser.symbols = {};
  typed::Rows rows;
  for (std::size_t y = 0; y < words.size(); ++y) {
    typed::Cells& row = rows.emplace_back();
    for (const std::string_view word : words[y])
      row.push_back({word.empty() ? typed::kBlankCell : guesser.symbols.add(word), lines[y].placeOf(word)});
  }
  const bool hasBlanks =
      std::ranges::any_of(words, [](const typed::Words& row) { return contains(row, ""); });
  auto drafts = hasBlanks ? typed::sheetDrafts(rows, guesser) : std::vector{typed::draftOf(rows, guesser)};
  if (drafts.size() != 1) return std::nullopt;
  drafts[0].summary.taken.form = kWordsForm;
  drafts[0].marks.wall = kEmpty;
  return std::move(drafts[0]);
}

}  // namespace

void addWordGrid(const PieceTable& table, typed::Guesser guesser, TypedBoards& found) {
  if (table.fault) return found.errors.push_back(*table.fault);
  typed::Rows rows;
  for (const PieceTable::Row& words : table.rows) {
    typed::Cells& row = rows.emplace_back();
    for (const std::string& word : words.fields)
      row.push_back({trimmed(word).empty() ? kEmpty : guesser.symbols.add(word), words.place});
  }
  typed::Draft draft = typed::draftOf(std::move(rows), guesser);
  draft.summary.taken.form = kWordsForm;
  if (!table.exit.empty() || table.goal)
    draft.guess.reading.fault =
        "Beside a grid, the exit must be a side, such as \"right\", and the goal a text, such as \"1,3\".";
  found.add(std::move(draft), table.preamble, guesser);
}

std::optional<TypedBoards> readWordGrids(std::string_view text, typed::Guesser guesser) {
  TypedBoards found;
  typed::Preamble preamble;
  std::vector<TextLine> rows;
  const auto finish = [&] {
    // Blank rows of a sheet are the board's, if the board needs them.
    if (std::ranges::all_of(rows, isBlankLine, &TextLine::text)) {
      rows.clear();
      return true;
    }
    auto draft = wordGridIn(std::exchange(rows, {}), guesser);
    if (draft) found.add(std::move(*draft), std::exchange(preamble, {}), guesser);
    return draft && found.boards.size() + found.errors.size() <= kMostBoards;
  };
  TextLines lines(text);
  while (const auto line = lines.next()) {
    // Rows that are too few for a board go with those beyond a blank line.
    if (trimmed(line->text).empty() && !rows.empty() && rows.size() < cellWordsOf(rows.front()).size())
      continue;
    const typed::Words words = cellWordsOf(*line);
    const auto filled = std::ranges::count_if(words, [](std::string_view word) { return !word.empty(); });
    const bool listed = line->text.find_first_of("\t;,") != std::string_view::npos;
    const bool titleRow = rows.empty() && filled == 1 && contains(words[0], ' ');
    if (words.size() >= 3 && !titleRow && (listed || words.size() > 3) &&
        sizeOf(rows) <= kLargestReadableSide) {
      rows.push_back(*line);
    } else if (!finish() || (!isBlankLine(line->text) && preamble.hasTitle())) {
      return std::nullopt;
    } else if (!isBlankLine(line->text) && line->text.find_first_of("[{(") == std::string_view::npos) {
      // Only a title is known to change nothing.
      if (contains(line->text, ':')) return std::nullopt;
      preamble.setTitle(typed::titleIn(line->text));
    }
  }
  return finish() && found.summary ? std::optional(std::move(found)) : std::nullopt;
}

}  // namespace parsmith::forms
