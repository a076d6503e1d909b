#include "core/formats/typed/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/csv.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/typed/embedded_json.hpp"
#include "core/formats/typed/entries.hpp"
#include "core/formats/typed/grids.hpp"
#include "core/formats/typed/hanging.hpp"
#include "core/formats/typed/piece_lists.hpp"
#include "core/formats/typed/preamble.hpp"
#include "core/formats/typed/spelling.hpp"
#include "core/formats/typed/tables.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::typed {
namespace {

bool looksLikeCells(const Line& line) {
  const std::u32string symbols = symbolsOf(line.cells);
  const bool hasFloor =
      symbols.find(U"..") != std::u32string::npos || symbols.find(U"ooo") != std::u32string::npos;
  const bool longWord = symbols.size() >= 20 && wordsOf(line.body).size() == 1 && !contains(symbols, U'/');
  return (hasFloor || longWord) && symbols.find_first_not_of(kEmpty) != std::u32string::npos;
}

// "#12 board", in a list where 12 would be a par. Elsewhere it is the board's number.
bool isCommentedOut(const Line& line) { return trimmed(line.body).starts_with('#'); }

// Two rows of a board.
bool isFragment(const Block& block) {
  const auto hasFloor = [](const Line* row) {
    return symbolsOf(row->cells).find(kEmpty) < row->cells.size() - 1 && wordsOf(row->body).size() == 1;
  };
  return block.lines.size() == 2 && block.lines[0]->cells.size() == block.lines[1]->cells.size() &&
         std::ranges::any_of(block.lines, hasFloor);
}

// Walks down the lines. Titles and settings wait for the board that follows them.
class Reader {
 public:
  Reader(std::string_view text, const Lines& lines, Guesser guesser)
      : text_(text),
        lines_(&lines),
        guesser_(std::move(guesser)),
        list_(ListStyle::of(lines)),
        hanging_(text, lines) {}

  TypedBoards read() {
    while (at_ < lines_->size() && found_.boards.size() + found_.errors.size() <= kMostBoards) {
      if (!readJson() && !readPieceList() && !readTable()) readByRole();
    }
    warnOfUnusedSettings();
    if (found_.boards.size() + found_.errors.size() <= kMostBoards) return std::move(found_);
    return {.errors = {
                {fmt::format("There are over {}, which is more than Parsmith reads at once. Split the file.",
                             counted(kMostBoards, "board"))}}};
  }

 private:
  const Catalog& kinds() const { return *guesser_.kinds; }
  const Line& line() const { return (*lines_)[at_]; }
  bool is(std::size_t index, Role role) const {
    return index < lines_->size() && (*lines_)[index].role == role;
  }
  std::size_t offsetOf(std::string_view part) const { return part.data() - text_.data(); }

  void skipTo(std::size_t offset) {
    do {
      ++at_;
    } while (at_ < lines_->size() && offsetOf(line().text) < offset);
  }

  void warnOfUnusedSettings() {
    if (!found_.boards.empty()) append(found_.boards.back().remarks, preamble_.remarks);
    if (preamble_.settings.empty() || found_.boards.empty()) return;
    const Setting& setting = preamble_.settings.front();
    found_.boards.back().remarks.push_back({"left-out", Severity::Warning,
                                            fmt::format("{}No board follows this \"{}\", so it is left out.",
                                                        setting.place.prefix(), setting.key)});
  }

  void complain(TextPlace place, std::string message) {
    add(fail({.message = std::move(message), .line = place.line, .column = place.column}));
  }

  void add(Result<Draft> draft) { found_.add(std::move(draft), std::exchange(preamble_, {}), guesser_); }

  // "requires: ice" would otherwise pass for a title.
  bool readMisspeltSetting() {
    const std::string_view body = line().body;
    const std::size_t sign = body.find_first_of(":=");
    if (sign == std::string_view::npos || bare(body.substr(sign + 1)).empty()) return false;
    auto slip = slipInSetting(kinds(), titleIn(body.substr(0, sign)), line().start());
    if (!slip) return false;
    const bool hangs = !found_.boards.empty() && !is(at_ - 1, Role::Blank) &&
                       (at_ + 1 == lines_->size() || is(at_ + 1, Role::Blank));
    (hangs ? found_.boards.back().remarks : preamble_.remarks).push_back(std::move(*slip));
    ++at_;
    return true;
  }

  void readByRole() {
    const Role role = line().role;
    if ((role == Role::Prose || role == Role::Row) && readMisspeltSetting()) return;
    if (role == Role::Row) return readRows();
    if (role == Role::SheetRow) return readSheet();
    if (role == Role::Setting && line().setting->value.empty()) return readLayers();
    if (role == Role::Setting && !taken_.contains(at_)) noteSetting(line());
    if (role == Role::Entry) readListLine(at_);
    if (role == Role::Prose) readProse(at_);
    if (role == Role::Comment) noteComment();
    if (role == Role::Blank) preamble_.noteBlank();
    if (role == Role::TooLong)
      complain({line().number, 1}, fmt::format("The line is over {} long, far too much for a board.",
                                               counted(kLongestLine, "byte")));
    ++at_;
  }

  // A rule in a comment may be switched off, or meant.
  void noteComment() {
    preamble_.noteComment(line().text);
    const auto setting = settingIn(titleIn(line().text), kinds());
    if (!setting || setting->value.empty() || contains(Names{"par", "name", "kind"}, setting->key) ||
        preamble_.remarks.size() > 10)
      return;
    preamble_.remarks.push_back(
        {"left-out", Severity::Warning,
         fmt::format(
             "{}This \"{}\" is in a comment, so it is left out. To use it, take away the comment's mark.",
             TextPlace{line().number, 1}.prefix(), setting->key)});
  }

  void noteSetting(const Line& from) {
    const TypedSetting setting = *from.setting;
    const TextPlace place = from.placeOf(setting.value);
    if (setting.key == "par") {
      // Of "12 moves" only the number is the par, but all of "about 12" is.
      const std::string_view first = wordsOf(setting.value).front();
      preamble_.parSlot =
          slotOf(text_, isDigit(static_cast<unsigned char>(first.front())) ? first : setting.value);
    }
    if (setting.key != "kind") {
      preamble_.settings.push_back({setting.key, csvValue(setting.value), place});
    } else if (const auto kind = kindTypedAs(kinds(), setting.value)) {
      guesser_.given = *kind;
    } else {
      found_.errors.push_back({.message = kind.error().message, .line = place.line, .column = place.column});
    }
  }

  // The settings that hang from a board. Its kind is noted at once, since that decides how it is read.
  std::vector<std::size_t> takeSettingsBelow(std::size_t end) {
    std::vector<std::size_t> others;
    for (const std::size_t index : hanging_.below(end)) {
      if (!taken_.insert(index).second) continue;
      if ((*lines_)[index].setting->key == "kind") {
        noteSetting((*lines_)[index]);
      } else {
        others.push_back(index);
      }
    }
    return others;
  }

  // What stands above goes to the first, and what hangs below to the last.
  template <class Drafts>
  void addAll(Drafts drafts, const std::vector<std::size_t>& below) {
    for (auto& draft : drafts) {
      for (const std::size_t index : &draft == &drafts.back() ? below : std::vector<std::size_t>())
        noteSetting((*lines_)[index]);
      add(std::move(draft));
    }
  }

  // One word alone in the midst of a list is a board gone wrong, unless every board there has a title.
  void readProse(std::size_t index) {
    const Line& prose = (*lines_)[index];
    const bool amidList =
        list_.hasPars && is(index - 1, Role::Entry) && is(index + 1, Role::Entry) && !titledEntry_;
    if (amidList && wordsOf(prose.body).size() == 1 && !prose.body.starts_with('#') &&
        !trimmed(prose.body).ends_with(':'))
      return readListLine(index);
    if (std::ranges::any_of(wordsOf(prose.body), looksSpelled)) return readListLine(index);
    preamble_.noteProse(prose.body);
  }

  // A title over several entries is the list's, and names none of them.
  void readListLine(std::size_t index) {
    const Line& entry = (*lines_)[index];
    if (list_.hasPars && isCommentedOut(entry)) return;
    const std::size_t next = index + (is(index + 1, Role::Blank) ? 2 : 1);
    const bool wordFollows = is(index + 1, Role::Row) && (*lines_)[index + 1].cells.size() >= kShortestBoard;
    if (is(index + 1, Role::Entry) || wordFollows || (is(index - 1, Role::Blank) && is(next, Role::Entry)))
      preamble_.forgetTitles();
    titledEntry_ = preamble_.hasTitle();
    const auto below = takeSettingsBelow(index + 1);
    addAll(readEntries(text_, entry, guesser_, list_), below);
  }

  bool isListOfWords(const Block& block) const {
    const std::size_t sample = std::min<std::size_t>(block.lines.size(), 20);
    const auto boards =
        std::count_if(block.lines.begin(), block.lines.begin() + sample, [&](const Line* row) {
          const auto board = findBoard(guesser_, row->body, {});
          return board && (board->guess.isLikely() || (guesser_.given != nullptr && block.lines.size() == 1));
        });
    return 2 * static_cast<std::size_t>(boards) >= sample;
  }

  // A line or two that are no grid.
  void readStrays(const Block& block) {
    if (isFragment(block))
      return complain(block.lines.front()->cells.front().place,
                      "These two rows look like part of a board, which has three or more.");
    for (const Line* stray : block.lines) {
      const std::size_t index = stray->number - 1;
      const Words words = wordsOf(stray->body);
      const bool listLike =
          list_.hasPars && words.size() > 1 && numberIn<int>(words[0]) && words[1].size() > 5;
      if (listLike || looksLikeCells(*stray)) {
        readListLine(index);
      } else {
        readProse(index);
      }
    }
  }

  void readRows() {
    const std::size_t start = at_;
    const Block block = blockAt(*lines_, start, guesser_);
    at_ = block.end;
    const auto below = takeSettingsBelow(block.end);
    Draft draft = plainDraft(block, guesser_);
    draft.parSlot = hanging_.slotFor(start, block.end);
    const bool sound = draft.guess.isSound();
    if (!sound && isListOfWords(block)) {
      release(below);
      for (const Line* word : block.lines) readListLine(word->number - 1);
    } else if (auto others = otherReadings(block, draft, guesser_); !others.empty()) {
      giveSlots(others);
      addAll(std::move(others), below);
    } else if (!sound && !draft.guess.isLikely() && (block.lines.size() < 3 || isWordList(block))) {
      release(below);
      readStrays(block);
    } else {
      addAll(std::vector{std::move(draft)}, below);
    }
  }

  // Boards that stand side by side have no line of their own for a par.
  void giveSlots(std::vector<Draft>& drafts) const {
    if (drafts.size() > 1 && drafts[0].place.line == drafts[1].place.line) return;
    for (Draft& draft : drafts)
      draft.parSlot = hanging_.slotFor(draft.place.line - 1, draft.rows.back().front().place.line);
  }

  void release(const std::vector<std::size_t>& settings) {
    for (const std::size_t index : settings) taken_.erase(index);
  }

  static bool isWordList(const Block& block) {
    const std::size_t width = block.lines.front()->cells.size();
    return std::ranges::all_of(
               block.lines,
               [](const Line* row) { return isProse(symbolsOf(row->cells)) || row->cells.size() < 3; }) &&
           std::ranges::any_of(block.lines,
                               [&](const Line* row) { return row->cells.size() != width || width < 3; });
  }

  void readSheet() {
    const Block block = sheetAt(*lines_, at_);
    at_ = block.end;
    const auto below = takeSettingsBelow(at_);
    auto drafts = sheetDrafts(block.rows(), guesser_);
    if (drafts.empty()) release(below);
    addAll(std::move(drafts), below);
  }

  // "tiles:" and its rows, then "pieces:" and its rows.
  void readLayers() {
    const std::size_t start = at_;
    std::map<std::string, Grid, std::less<>> layers;
    Draft draft{.place = {line().number, 1}, .exact = true};
    for (std::size_t next = at_; is(next, Role::Setting);) {
      const TypedSetting label = *(*lines_)[next].setting;
      if (!label.value.empty() || layers.contains(label.key) || !is(next + 1, Role::Row)) break;
      const Block block = runAt(*lines_, next + 1);
      draft.rows = block.rows();
      const Grid& grid = layers[label.key] = gridOf(draft.rows);
      next = at_ = block.end;
      if (std::max(grid.width(), grid.height()) > kLargestReadableSide) return add(std::move(draft));
      while (is(next, Role::Blank)) ++next;
    }
    // "Start:" is a layer of a cube, but as often a title.
    if (layers.empty() || (layers.size() == 1 && Guesser{&kinds()}.ofLayers(layers).candidates.empty())) {
      at_ = start + 1;
      return readProse(start);
    }
    const auto below = takeSettingsBelow(at_);
    draft.guess = guesser_.ofLayers(layers);
    draft.parSlot = hanging_.slotFor(start, at_);
    addAll(std::vector{std::move(draft)}, below);
  }

  bool readJson() {
    std::string_view rest = text_.substr(offsetOf(line().text));
    const auto start = line().role != Role::Comment ? jsonStart(rest, line().text.size()) : std::nullopt;
    if (!start) return false;
    rest.remove_prefix(*start);
    EmbeddedLevels embedded = readEmbeddedLevels(rest, line().placeOf(rest), kinds());
    for (Result<BoardLine>& level : embedded.levels) {
      if (level) found_.boards.push_back(std::move(*level));
      if (!level) found_.errors.push_back(level.error());
    }
    preamble_ = {};
    skipTo(offsetOf(rest) + embedded.length);
    return true;
  }

  bool readPieceList() {
    auto list = pieceListAt(*lines_, at_, kinds());
    if (!list) return false;
    if (!list->title.empty()) preamble_.setTitle(list->title);
    at_ = list->end;
    add(std::move(list->draft));
    return true;
  }

  bool readTable() {
    if (auto heading = Heading::in(*lines_, at_, kinds())) {
      heading_ = std::move(heading);
      preamble_.forgetTitles();
      const std::string_view record = heading_->recordAt(*lines_, at_);
      skipTo(offsetOf(record) + record.size());
      afterRecord_ = at_;
      return true;
    }
    if (!heading_ || !heading_->covers(line(), at_ == afterRecord_)) return false;
    const std::string_view record = heading_->recordAt(*lines_, at_);
    preamble_.forgetTitles();
    add(heading_->read(text_, record, line().number, guesser_));
    skipTo(offsetOf(record) + record.size());
    afterRecord_ = at_;
    return true;
  }

  std::string_view text_;
  const Lines* lines_;
  Guesser guesser_;
  ListStyle list_;
  HangingSettings hanging_;
  // The lines of settings that a board above them has taken.
  std::set<std::size_t> taken_;
  std::size_t at_ = 0;
  Preamble preamble_;
  std::optional<Heading> heading_;
  std::size_t afterRecord_ = 0;
  bool titledEntry_ = false;
  TypedBoards found_;
};

}  // namespace
}  // namespace parsmith::typed

namespace parsmith {

TypedBoards readTypedBoards(std::string_view text, typed::Guesser guesser) {
  const auto lines = typed::linesOf(text, guesser.only(guesser.given));
  if (!lines) return {.errors = {lines.error()}};
  TypedBoards found = typed::Reader(text, *lines, guesser).read();
  if (found.candidates.empty() || found.boards.empty() || guesser.fallback != nullptr) return found;
  // Among boards that are all of one kind, a doubtful one is of that kind too.
  guesser.fallback = found.boards.front().level.kind;
  const bool alike = std::ranges::all_of(
      found.boards, [&](const BoardLine& board) { return board.level.kind == guesser.fallback; });
  return alike ? typed::Reader(text, *lines, guesser).read() : found;
}

}  // namespace parsmith
