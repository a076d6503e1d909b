#include "core/formats/typed/settle.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"

namespace parsmith::typed {
namespace {

const LayerSpec* blocksOf(const Guess& guess) {
  return guess.clear ? schemaOf(guess.reading.level).layerOf(LayerRole::Blocks) : nullptr;
}

bool isEmptyAt(const Level& level, Point cell) {
  return std::ranges::all_of(level.layers,
                             [&](const auto& layer) { return layer.second.at(cell) == kEmpty; });
}

bool isWallAt(const Level& level, Point cell) {
  return std::ranges::any_of(schemaOf(level).layers, [&](const LayerSpec& layer) {
    return layer.wall != kEmpty && level.layer(layer.key).at(cell) == layer.wall;
  });
}

bool hasEmptyCell(const Level& level) {
  return std::ranges::any_of(level.bounds().cells(), [&](Point cell) { return isEmptyAt(level, cell); });
}

bool hasRoomToMove(const Level& level) {
  const Grid& blocks = level.layer(schemaOf(level).layerOf(LayerRole::Blocks)->key);
  return std::ranges::any_of(level.bounds().cells(),
                             [&](Point cell) { return blocks.at(cell) == kEmpty && !isWallAt(level, cell); });
}

bool isSign(const std::string& word) { return std::isalnum(static_cast<unsigned char>(word.front())) == 0; }

bool mayMeanWall(const std::string& word) {
  return contains(Names{"block", "blocker", "fixed", "solid", "static"}, lowerCase(word));
}

// Whether the other labels follow each other with no gap, but for the hero's.
bool isUnbrokenRun(std::u32string labels, Symbol without, Symbol hero) {
  std::erase(labels, without);
  std::ranges::sort(labels);
  const auto isGap = [&](Symbol a, Symbol b) { return b != a + 1 && (b != a + 2 || hero != a + 1); };
  return std::ranges::adjacent_find(labels, isGap) == labels.end();
}

class Settler {
 public:
  Settler(Draft& draft, Guesser guesser)
      : draft_(&draft), guesser_(std::move(guesser)), grid_(gridOf(draft.rows)), marks_(draft.marks) {}

  void run() {
    ReadAs& as = guesser_.as;
    if (!as.wall.empty()) marks_.wall = kEmpty;
    if (const auto exit = directionNamed(as.exit)) marks_.exit = exit;
    const bool told = marks_ != Marks{.hasGoal = marks_.hasGoal} || !as.empty.empty() || !as.hero.empty();
    if (told) reread();
    if (as.empty.empty() && !grid_.has(kEmpty)) findEmpty();
    if (!doubt() && blocksOf(guess()) != nullptr) findHero();
    if (!doubt() && guess().clear && (told || !guess().reading.classic)) findMarks();
    if (!doubt() && blocksOf(guess()) != nullptr && as.wall.empty()) findWall();
    noteHero();
  }

  void summarise() {
    if (guess().clear) describe();
    // What is in doubt has not been taken.
    for (const ReadingPart& part : kReadingParts) {
      if (const auto& open = doubt(); open && !(open->answers.front().says.*part.value).empty())
        (draft_->summary.taken.*part.value).clear();
    }
    for (const Symbol symbol : (grid_.has(kEmpty) ? U"." : U"") + grid_.symbols())
      draft_->summary.symbols.push_back(wordOf(symbol));
    draft_->summary.taken = guesser_.as.with(draft_->summary.taken);
  }

 private:
  const Guess& guess() const { return draft_->guess; }
  std::optional<Doubt>& doubt() { return draft_->summary.doubt; }
  std::string wordOf(Symbol symbol) const { return guesser_.symbols.wordOf(symbol); }
  void note(std::string text) { draft_->remarks.push_back({"assumed", Severity::Note, std::move(text)}); }

  void reread() {
    // A word of the wrong length stays wrong.
    std::string fault = guess().reading.fault;
    const KindPtr before = guess().clear ? guess().reading.level.kind : nullptr;
    draft_->guess = guesser_.ofGrid(grid_, marks_);
    if (!guess().clear && before) draft_->guess = guesser_.only(before).ofGrid(grid_, marks_);
    if (guess().reading.fault.empty()) draft_->guess.reading.fault = std::move(fault);
  }

  // The board that these symbols would give, if that is sound with some hero.
  std::optional<Doubt::Answer> trySymbols(const ReadAs& says) const {
    Guesser trial = guesser_;
    trial.as = trial.as.with(says);
    const Guess first = trial.ofGrid(grid_, marks_);
    if (!first.clear) return std::nullopt;
    const Grid plain = trial.symbols.plain(grid_, trial.as);
    for (const Marks& marks : first.reading.level.kind->notation()->plausibleMarks(plain, marks_)) {
      if (Guess other = trial.ofGrid(grid_, marks); other.isSound())
        return Doubt::Answer{says, std::move(other.reading.level)};
    }
    return std::nullopt;
  }

  // Most used first.
  std::u32string symbolsInUse() const {
    std::u32string symbols = grid_.symbols();
    std::ranges::stable_sort(symbols, std::greater(),
                             [&](Symbol symbol) { return countOf(grid_, {&symbol, 1}); });
    symbols.resize(std::min<std::size_t>(symbols.size(), 24));
    return symbols;
  }

  // For a board with no empty cell that its kind knows of. Blocks could never move on such a board.
  void findEmpty() {
    if (!guess().candidates.empty() && hasEmptyCell(guess().reading.level)) return;
    const bool sound = guess().isSound();
    if (sound && blocksOf(guess()) == nullptr) return;
    const std::u32string symbols = symbolsInUse();
    std::vector<Doubt::Answer> answers;
    for (const Symbol symbol : symbols) {
      auto answer = trySymbols({.empty = wordOf(symbol)});
      if (!answer) continue;
      // Elsewhere a stray character is a slip, and not the board's only empty cell.
      const bool ofBlocks = schemaOf(answer->level).layerOf(LayerRole::Blocks) != nullptr;
      if (ofBlocks || symbol == symbols.front()) answers.push_back(std::move(*answer));
    }
    if (answers.empty() && guesser_.as.wall.empty()) answers = emptyAndWall(symbols);
    const auto isLabel = [](const Doubt::Answer& answer) { return !isSign(answer.says.empty); };
    if (sound && !std::ranges::all_of(answers, isLabel)) std::erase_if(answers, isLabel);
    // Its floor may be all ice.
    if (sound && !answers.empty() && hasRoomToMove(guess().reading.level))
      answers.push_back({{.empty = "."}, guess().reading.level});
    // In a kind without blocks, a letter or a digit may mean something else.
    const auto isSure = [&](const Doubt::Answer& answer) {
      return answer.says.wall.empty() &&
             (!isLabel(answer) || schemaOf(answer.level).layerOf(LayerRole::Blocks) != nullptr);
    };
    if (answers.size() == 1 && isSure(answers.front())) {
      guesser_.as.empty = answers.front().says.empty;
      note(guesser_.as.empty + " is read as an empty cell.");
      reread();
    } else if (!answers.empty()) {
      doubt() = {"which symbol is an empty cell", std::move(answers)};
    }
  }

  std::vector<Doubt::Answer> emptyAndWall(std::u32string symbols) const {
    std::erase_if(symbols, [&](Symbol symbol) {
      const auto cells = grid_.cellsOf(symbol);
      return cells.size() > 1 && isConnected(cells) && !isSign(wordOf(symbol));
    });
    std::vector<Doubt::Answer> answers;
    for (const Symbol empty : symbols.substr(0, 3)) {
      for (const Symbol wall : symbols.substr(0, 3)) {
        if (auto answer =
                wall != empty ? trySymbols({.empty = wordOf(empty), .wall = wordOf(wall)}) : std::nullopt)
          answers.push_back(std::move(*answer));
      }
    }
    return answers;
  }

  // The last car that lies along the row, since any other could not get past it.
  std::optional<Point> carInRow(int row) const {
    const Grid& blocks = guess().reading.level.layer(blocksOf(guess())->key);
    for (int x = blocks.width() - 1; x > 0; --x) {
      const Symbol label = blocks.at({x, row - 1});
      if (label != kEmpty && label == blocks.at({x - 1, row - 1}))
        return Point{x, row - 1} + guess().reading.origin;
    }
    return std::nullopt;
  }

  std::optional<Point> cellOfHero(const std::string& word) const {
    if (word.starts_with(kInRow)) return carInRow(numberIn<short>(word.substr(kInRow.size())).value_or(0));
    const Symbol symbol = guesser_.symbols.find(word).value_or(0);
    for (const Symbol each : {symbol, upperCased(symbol), lowerCased(symbol)}) {
      if (grid_.has(each) && each != kEmpty) return grid_.cellsOf(each).front();
    }
    return std::nullopt;
  }

  void findHero() {
    std::string word = guesser_.as.hero;
    if (word.empty() && !marks_.hero && !guess().reading.classic) {
      std::u32string named = grid_.symbols();
      std::erase_if(named, [&](Symbol symbol) { return !meansHero(wordOf(symbol)); });
      if (named.size() == 1) word = wordOf(named.front());
    }
    if (word.empty()) return;
    const auto cell = cellOfHero(word);
    if (!cell) {
      // What is said of a whole text need not fit each of its boards.
      guesser_.as.hero.clear();
      return draft_->remarks.push_back(
          {"left-out", Severity::Warning,
           fmt::format("The hero is said to be {}, which this board does not have.", word)});
    }
    marks_.hero = cell;
    reread();
    if (!guess().reading.hero || grid_.at(*guess().reading.hero) != grid_.at(*cell))
      draft_->guess.reading.fault = fmt::format("The hero is said to be {}, which is no block.", word);
  }

  ReadAs wordsFor(const Marks& marks, const Marks& other) const {
    ReadAs says;
    if (marks.hero && marks.hero != other.hero) says.hero = wordOf(grid_.at(*marks.hero));
    if (marks.wall && marks.wall != other.wall)
      says.wall = marks.wall == kEmpty ? kNoWall : wordOf(*marks.wall);
    if (marks.exit && marks.exit != other.exit) says.exit = nameOf(*marks.exit);
    return says;
  }

  void findMarks() {
    if (!guess().reading.fault.empty()) return;
    const Guesser own = guesser_.only(guess().reading.level.kind);
    const auto all =
        own.given->notation()->plausibleMarks(guesser_.symbols.plain(grid_, guesser_.as), marks_);
    if (all.size() == 1) {
      if (all.front().hero && all.front().hero != guess().reading.hero && !marks_.hero) {
        marks_ = all.front();
        reread();
      }
      return;
    }
    Doubt open;
    bool anySound = false;
    for (const Marks& marks : all) {
      const Guess other = own.ofGrid(grid_, marks);
      anySound = anySound || other.isSound();
      open.answers.push_back(
          {wordsFor(marks, &marks == all.data() ? all.back() : all.front()), other.reading.level});
    }
    const ReadAs& says = open.answers.front().says;
    open.about = "which block is the hero";
    if (says.hero.empty())
      open.about = says.wall.empty() ? "on which side the exit is" : "whether " + says.wall + " is a wall";
    // A board that is broken either way is reported as broken.
    if (anySound) doubt() = std::move(open);
  }

  void noteHero() {
    const LayerSpec* blocks = blocksOf(guess());
    const auto cell = guess().reading.hero;
    if (blocks == nullptr || !cell || contains(blocks->leads, upperCased(grid_.at(*cell)))) return;
    auto& assumptions = draft_->guess.reading.assumptions;
    assumptions.insert(assumptions.begin(), {fmt::format("{} is read as the hero, which Parsmith calls {}.",
                                                         wordOf(grid_.at(*cell)), toUtf8(blocks->leads))});
  }

  // Fills in the parts that were left to the kind.
  void describe() {
    const Reading& reading = guess().reading;
    const Level& level = reading.level;
    ReadAs& taken = draft_->summary.taken;
    taken.kind = level.kind->id();
    taken.exit = reading.exit ? std::string(nameOf(*reading.exit)) : level.fieldOr<std::string>("exit");
    if (reading.hero) taken.hero = wordOf(grid_.at(*reading.hero));
    for (const Point cell : level.bounds().cells()) {
      const std::string word = wordOf(grid_.at(cell + reading.origin));
      if (taken.empty.empty() && isEmptyAt(level, cell)) taken.empty = word;
      if (taken.wall.empty() && isWallAt(level, cell)) taken.wall = word;
    }
  }

  // The one block whose label is of another sort than the rest, as -1 is among 1, 2 and 3.
  std::optional<std::string> oddLabel() const {
    const Reading& reading = guess().reading;
    const Grid& blocks = reading.level.layer(blocksOf(guess())->key);
    const Symbol hero = reading.hero ? grid_.at(*reading.hero) : kEmpty;
    std::u32string labels;
    for (const Point cell : reading.level.bounds().cells()) {
      const Symbol symbol = grid_.at(cell + reading.origin);
      if (blocks.at(cell) != kEmpty && symbol != hero) addOnce(labels, symbol);
    }
    Names odd;
    for (const Symbol symbol : labels) {
      const std::string word = wordOf(symbol);
      const auto isBefore = [&](Symbol other) { return other < symbol && other + 4 > symbol; };
      const bool apart = std::ranges::none_of(labels, isBefore) && isUnbrokenRun(labels, symbol, hero);
      if (isSign(word) || mayMeanWall(word) || (apart && contains(Names{"W", "9", "99"}, word)))
        odd.push_back(word);
    }
    return odd.size() == 1 ? std::optional(odd.front()) : std::nullopt;
  }

  // Such a label could be a wall, but as well a block, or a mark that Parsmith has no meaning for.
  void findWall() {
    const auto word = oddLabel();
    auto answer = word ? trySymbols({.wall = *word}) : std::nullopt;
    if (!answer) return;
    if (!guess().isSound()) return note(fmt::format("If {} is a wall, say {}.", *word, answer->says.flags()));
    // Nobody has two signs for a wall.
    const Level& level = guess().reading.level;
    if (std::ranges::none_of(level.bounds().cells(), [&](Point cell) { return isWallAt(level, cell); }))
      doubt() = {"whether " + *word + " is a wall", {std::move(*answer), {{.wall = kNoWall}, level}}};
  }

  Draft* draft_;
  Guesser guesser_;
  Grid grid_;
  Marks marks_;
};

}  // namespace

void settle(Draft& draft, const std::vector<Setting>& settings, Guesser guesser, bool summarised) {
  if (draft.summary.doubt || draft.exact || draft.rows.empty()) return;
  if (std::max(sizeOf(draft.rows), sizeOf(*std::ranges::max_element(draft.rows, {}, &Cells::size))) >
      kLargestReadableSide)
    return;
  // A board's own settings outrank what is said of the whole text.
  for (const Setting& setting : settings) {
    if (setting.key == "hero") guesser.as.hero = setting.value;
    if (setting.key == "empty") guesser.as.empty = setting.value;
    if (setting.key == "wall") guesser.as.wall = setting.value;
    if (setting.key == "exit") guesser.as.exit = sideIn(setting.value);
    if (setting.key == "goal") draft.marks.hasGoal = true;
  }
  Settler settler(draft, std::move(guesser));
  settler.run();
  if (summarised || draft.summary.doubt || !draft.guess.clear) settler.summarise();
}

}  // namespace parsmith::typed
