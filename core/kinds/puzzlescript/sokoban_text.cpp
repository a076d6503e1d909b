#include "core/kinds/puzzlescript/sokoban_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/game.hpp"
#include "core/kinds/puzzlescript/language/sections.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/level_note.hpp"
#include "core/kinds/puzzlescript/puzzlescript.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr std::string_view kRowCharacters = "#@p+P$b*B. -_0123456789|()";

// A line between two walls is a row even with a stray character in it, so that it is reported and not
// skipped.
bool isRow(std::string_view line, bool afterRow) {
  line = trimmed(line);
  const auto strays = std::ranges::count_if(line, [](char c) { return !contains(kRowCharacters, c); });
  const std::size_t first = line.find_first_not_of(" -_0123456789(");
  if (first == std::string_view::npos || !contains(std::string_view("#*B"), line[first])) return false;
  if (strays == 0)
    return contains(line, '#') &&
           (afterRow || std::ranges::count(line, '#') > 1 || line.size() == 1 || first > 0);
  return afterRow && line.size() > 1 && line.ends_with('#');
}

// "3#2(-$)" is "###-$-$". Nothing if the brackets do not match, or the result is larger than any board.
std::optional<std::string> withRunsWrittenOut(std::string_view line) {
  std::string result;
  // For each open bracket: where it starts, and how often it is repeated.
  std::vector<std::pair<std::size_t, std::size_t>> open;
  std::size_t count = 0;
  for (const char c : line) {
    if (c >= '0' && c <= '9') {
      count = std::min<std::size_t>(count * 10 + (c - '0'), kMostCells + 1);
      continue;
    }
    if (c == ')' && open.empty()) return std::nullopt;
    if (c != ')') open.emplace_back(result.size(), std::max<std::size_t>(1, std::exchange(count, 0)));
    if (c == '(') continue;
    if (c != ')') result += c;
    const auto [start, times] = open.back();
    open.pop_back();
    if (start + (result.size() - start) * times > kMostCells) return std::nullopt;
    for (std::size_t i = 1, length = result.size() - start; i < times && length > 0; ++i)
      result += result.substr(start, length);
  }
  return open.empty() && count == 0 ? std::optional(result) : std::nullopt;
}

std::string_view withoutCommentMark(std::string_view line) {
  line = trimmed(line);
  return trimmed(line.substr(std::min(line.size(), line.find_first_not_of(';'))));
}

// "Author" of "Author: A. N. Other", in lower case, or empty.
std::string keyOf(std::string_view line) {
  constexpr std::array kKeys{"title",      "author",   "comment", "comment-end",         "comment_end",
                             "collection", "set",      "date",    "date of last change", "copyright",
                             "email",      "homepage", "url"};
  const std::string key = lowerCase(trimmed(line.substr(0, line.find(':'))));
  return contains(line, ':') && contains(kKeys, key) ? key : "";
}

// The text between boards, in paragraphs. The first is what stands right under a board, and may be empty.
using Paragraph = std::vector<std::string_view>;
using Gap = std::vector<Paragraph>;

std::string keyedTitle(const Gap& gap) {
  for (const Paragraph& paragraph : gap) {
    for (const std::string_view line : paragraph) {
      if (keyOf(line) == "title") return std::string(trimmed(line.substr(line.find(':') + 1)));
    }
  }
  return {};
}

// A title is a line or two. More is a preface or a saved solution.
std::string plainTitle(const Paragraph& paragraph) {
  Names lines;
  for (const std::string_view line : paragraph) {
    if (keyOf(line).empty() && !line.empty()) lines.emplace_back(line);
  }
  const bool isSolution = !lines.empty() && lowerCase(lines.front()).starts_with("solution");
  return lines.size() > 2 || isSolution ? "" : joined(lines, " ");
}

// Gap i is above board i. A collection keeps to one place for its titles, which its last board gives away.
void findTitles(std::vector<SokobanBoard>& boards, const std::vector<Gap>& gaps) {
  const bool keyedBelow = !keyedTitle(gaps.back()).empty();
  const auto isTitledBelow = [](const Gap& gap) {
    return gap.front().size() == 1 && !plainTitle(gap.front()).empty();
  };
  const bool plainBelow = std::all_of(gaps.begin() + 1, gaps.end(), isTitledBelow);
  for (std::size_t i = 0; i < boards.size(); ++i) {
    std::string& title = boards[i].title = keyedTitle(gaps[keyedBelow ? i + 1 : i]);
    if (title.empty() && plainBelow) title = plainTitle(gaps[i + 1].front());
    const auto above =
        std::find_if(gaps[i].rbegin(), gaps[i].rend(), [](const Paragraph& lines) { return !lines.empty(); });
    const bool underLast = i > 0 && gaps[i].size() > 1 && above == gaps[i].rend() - 1;
    if (title.empty() && above != gaps[i].rend() && !underLast) title = plainTitle(*above);
  }
}

class CollectionReader {
 public:
  explicit CollectionReader(std::string_view text) : text_(text) {}

  std::vector<SokobanBoard> read(std::size_t most) {
    for (std::string_view rest = text_;
         !rest.empty() && cells_ <= kMostCellsInFile && (open_ || boards_.size() < most);) {
      const std::string_view line = takeLine(rest);
      ++number_;
      if (!inComment_ && isRow(line, open_)) {
        addRow(line);
      } else {
        addText(line);
      }
    }
    findTitles(boards_, gaps_);
    return std::move(boards_);
  }

 private:
  std::size_t offsetOf(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }

  void addRow(std::string_view line) {
    if (!std::exchange(open_, true)) {
      boards_.push_back({.notes = std::exchange(notes_, {})});
      gaps_.emplace_back(1);
    }
    SokobanBoard& board = boards_.back();
    board.end = offsetOf(line) + line.size();
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    const auto cells = withRunsWrittenOut(line);
    if (!cells) board.fault = fmt::format("The counts and brackets on line {} do not make a row.", number_);
    if (contains(line, '\t'))
      board.fault =
          fmt::format("Line {} has a tab, which could be any number of cells. Write spaces.", number_);
    const std::string all = cells.value_or("#");
    for (std::size_t at = 0; at < all.size();) {
      board.rows.push_back(all.substr(at, all.find('|', at) - at));
      board.places.push_back({number_, 1});
      at += board.rows.back().size() + 1;
    }
    cells_ += sizeOf(all);
  }

  void addText(std::string_view line) {
    open_ = false;
    Gap& gap = gaps_.back();
    const std::string_view words = withoutCommentMark(line);
    const std::string key = keyOf(words);
    // A block of comment can quote a board.
    if (key == "comment" && words.ends_with(':')) inComment_ = hasCommentEnd(line);
    if (key.starts_with("comment") && key.ends_with("end")) inComment_ = false;
    if (trimmed(line).empty()) {
      if (gap.size() == 1 || !gap.back().empty()) gap.emplace_back();
    } else if (isLevelNote(words)) {
      (gap.size() == 1 && !boards_.empty() ? boards_.back().notes : notes_)
          .push_back({words, offsetOf(words), number_});
    } else if (!inComment_) {
      gap.back().push_back(words);
    }
  }

  // Whether the next key that starts with "Comment" ends this one.
  bool hasCommentEnd(std::string_view line) const {
    for (std::string_view rest = text_.substr(offsetOf(line) + line.size()); !rest.empty();) {
      if (const std::string key = keyOf(withoutCommentMark(takeLine(rest))); key.starts_with("comment"))
        return key.ends_with("end");
    }
    return false;
  }

  std::string_view text_;
  std::vector<SokobanBoard> boards_;
  std::vector<Gap> gaps_{Gap(1)};
  // For the next board.
  std::vector<SokobanNote> notes_;
  int number_ = 0;
  long long cells_ = 0;
  bool open_ = false;
  bool inComment_ = false;
};

}  // namespace

std::vector<SokobanBoard> readSokobanBoards(std::string_view text, std::size_t most) {
  return CollectionReader(text).read(most);
}

}  // namespace parsmith::puzzlescript
