#include "core/kinds/puzzlescript/script_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/puzzlescript/game_kind.hpp"
#include "core/kinds/puzzlescript/language/readers.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/level_note.hpp"
#include "core/kinds/puzzlescript/puzzlescript.hpp"

namespace parsmith::puzzlescript {
namespace {

// Reads the levels of a game's text, and checks them even if the game cannot be played.
class LevelReader {
 public:
  LevelReader(std::string_view text, const Game& game, KindPtr kind, Faults& faults)
      : text_(text), game_(&game), kind_(std::move(kind)), faults_(&faults) {}

  ScriptLevel read(const WrittenLevel& written) {
    ScriptLevel level{.level = {.kind = kind_},
                      .parSlot = ParSlot{written.rows.front()->offset, 0, "(parsmith: par ",
                                         ")" + std::string(lineEndingOf(text_))}};
    const std::size_t width = fromUtf8(written.rows.front()->code).size();
    // A board past the limit is invalid, and need not be filled out first.
    const bool fits = width * written.rows.size() <= kMostCells;
    if (!fits)
      faults_->tolerate(
          written.rows.front()->number,
          fmt::format("This level has more than {} cells, which is the most that Parsmith runs.",
                      withSeparators(std::to_string(kMostCells))));
    Names rows;
    for (const Line* line : written.rows) {
      std::u32string row = spelt(*line);
      if (fits && row.size() != width) {
        level.remarks.push_back(
            {"uneven-rows", Severity::Warning,
             fmt::format("The row on line {} has {}, but the first has {}. As in PuzzleScript, {}.",
                         line->number, counted(sizeOf(row), "cell"), width,
                         row.size() < width ? "its last character is repeated" : "the rest is cut off")});
        row.resize(width, row.back());
      }
      rows.push_back(toUtf8(row));
      level.rows.push_back(
          {line->number, static_cast<int>(text_.substr(line->offset).find_first_not_of(" \t")) + 1});
      cells_ += sizeOf(row);
    }
    addFirstFew(level.remarks, std::exchange(level.remarks, {}));
    level.level.layers[kTiles] = Grid(rows);
    readNotes(written, level);
    return level;
  }

  long long cells() const { return cells_; }

 private:
  // With each character in the case that the legend has.
  std::u32string spelt(const Line& line) {
    std::u32string row = fromUtf8(line.code);
    for (Symbol& symbol : row) {
      const auto [known, isNew] = spellings_.try_emplace(symbol);
      if (isNew && !faultOfGlyph(symbol, *game_))
        known->second = fromUtf8(game_->find(toUtf8(folded(symbol)))->name).front();
      if (!known->second) faults_->tolerate(line.number, faultOfGlyph(symbol, *game_).value());
      symbol = known->second.value_or(symbol);
    }
    return row;
  }

  static void readNotes(const WrittenLevel& written, ScriptLevel& level) {
    for (const auto* lines : {&written.above, &written.among}) {
      for (const Line* line : *lines) readNotes(*line, lines == &written.above, level);
    }
  }

  static void readNotes(const Line& line, bool above, ScriptLevel& level) {
    for (const Comment& comment : line.comments) {
      if (!isLevelNote(comment.text)) continue;
      if (above && !comment.runsOn) {
        readLevelNote(comment.text, line.offset + comment.offset, line.number, level);
      } else {
        level.remarks.push_back(
            {"misplaced-note", Severity::Warning,
             fmt::format("The note on line {} is ignored. It belongs on one line, above its level.",
                         line.number)});
      }
    }
  }

  std::string_view text_;
  const Game* game_;
  KindPtr kind_;
  Faults* faults_;
  // Nothing for a character that cannot stand in a level.
  std::map<Symbol, std::optional<Symbol>> spellings_;
  long long cells_ = 0;
};

void warnOfLastNote(const Lines& lines, Faults& faults) {
  for (auto line = lines.rbegin(); line != lines.rend() && !isRowOfLevel(*line); ++line) {
    if (std::ranges::any_of(line->comments, isLevelNote, &Comment::text))
      faults.warn(line->number, "This note is ignored, since no level follows it.");
  }
}

std::vector<Error> inLineOrder(std::vector<Error> errors) {
  std::ranges::stable_sort(errors, {}, &Error::line);
  return errors;
}

// With plain line endings, so that they are the same rules however they were saved.
std::string rulesOf(std::string_view text, const Sections& sections) {
  std::string rules;
  for (text = text.substr(0, sections.levelsOffset); !text.empty();) rules.append(takeLine(text)) += '\n';
  return rules;
}

// Null after a fatal fault, and then `broken` is as much of the game as could be read.
KindPtr compile(std::string rules, const Sections& sections, Faults& faults, Game& broken) {
  Faults own;
  Game game = readGame(sections, own);
  faults.addAll(own);
  if (!faults.fatal())
    return kindOf(std::make_shared<const RuleBook>(std::move(game), std::move(own)), std::move(rules));
  broken = std::move(game);
  return nullptr;
}

}  // namespace

Reading readScript(std::string_view text, const KindPtr& known) {
  Faults faults;
  Sections sections = splitSections(text, faults);
  std::string rules = rulesOf(text, sections);
  const bool same = known && known->id() == kKindId && known->rules() == rules;
  if (same) faults.addAll(bookOf(*known)->faults);
  Game broken;
  const KindPtr kind = same ? known : compile(std::move(rules), sections, faults, broken);
  LevelReader reader(text, kind ? bookOf(*kind)->game : broken, kind, faults);
  Script script;
  for (const WrittenLevel& written : readLevels(sections[Section::Levels])) {
    script.levels.push_back(reader.read(written));
    if (reader.cells() <= kMostCellsInFile) continue;
    faults.refuse(written.rows.front()->number,
                  "The levels up to here have more than 20 million cells in all.");
    break;
  }
  warnOfLastNote(sections[Section::Levels], faults);
  if (script.levels.empty()) faults.tolerate(0, "The game has no levels. They go under the heading LEVELS.");
  if (faults.fatal()) script.levels.clear();
  script.errors = inLineOrder(faults.errors());
  script.warnings = inLineOrder(faults.warnings());
  return {std::move(script), faults.fatal() ? nullptr : kind, std::move(sections)};
}

Result<KindPtr> loadRules(std::string_view rules) {
  Faults faults;
  const Sections sections = splitSections(rules, faults);
  Game broken;
  if (KindPtr kind = compile(rulesOf(rules, sections), sections, faults, broken)) return kind;
  return fail(faults.firstFatal());
}

}  // namespace parsmith::puzzlescript
