#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/language/colours.hpp"
#include "core/kinds/puzzlescript/language/readers.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

// An object is a line of names, a line of colours, and perhaps a sprite.
class ObjectReader {
 public:
  ObjectReader(Game& game, Faults& faults) : game_(&game), faults_(&faults) {}

  void read(const Line& line) {
    if (line.blank) finish();
    if (line.code.empty()) return;
    if (next_ == Next::Colours) return readColours(line);
    const bool drawn = std::string_view(".0123456789").find(line.code.front()) != std::string::npos;
    if (next_ == Next::Sprite && (drawn || !object().sprite.empty())) return readRow(line);
    readNames(line);
  }

  void finish() {
    if (next_ == Next::Colours) {
      faults_->tolerate(object().line,
                        fmt::format("{} needs a colour on the line below its name.", object().name));
    } else if (next_ == Next::Sprite && !object().sprite.empty()) {
      faults_->warn(object().line, fmt::format("The sprite of {} has fewer than 5 rows.", object().name));
    }
    next_ = Next::Names;
  }

 private:
  enum class Next : std::uint8_t { Names, Colours, Sprite };

  Object& object() { return game_->objects.back(); }

  void readNames(const Line& line) {
    const std::vector<std::string> names = splitWords(line.code);
    if (!isName(names.front())) {
      faults_->warn(line.number, fmt::format("{} is ignored. An object's name is made of letters, digits and "
                                             "_, and a sprite is 5 rows right under its colours.",
                                             quote(names.front())));
      return;
    }
    if (const Meaning* taken = game_->find(folded(names.front()))) {
      faults_->refuse(line.number, fmt::format("The name {} is already used, on line {}.",
                                               quote(names.front()), taken->line));
    }
    game_->objects.push_back({.name = names.front(), .line = line.number});
    for (const std::string& name : names)
      define({.name = name, .line = line.number, .objects = {sizeOf(game_->objects) - 1}}, *game_, *faults_);
    next_ = Next::Colours;
  }

  void readColours(const Line& line) {
    object().bodyLines.push_back(line.number);
    for (const std::string& word : colourWordsIn(line.code)) {
      const auto colour = colourCalled(folded(word), game_->prelude.palette);
      if (!colour) {
        faults_->tolerate(
            line.number,
            fmt::format("{} is no colour for {}. Write a name such as pink, or a code such as #1A2B3C.",
                        quote(word), object().name));
      }
      object().colours.push_back(colour.value_or(Colour{0xFF00FF}));
    }
    if (sizeOf(object().colours) > kMostColours)
      faults_->tolerate(line.number, fmt::format("{} has more than 10 colours.", object().name));
    next_ = Next::Sprite;
  }

  void readRow(const Line& line) {
    object().bodyLines.push_back(line.number);
    std::string row;
    for (const char pixel : line.code) {
      const bool digit = pixel >= '0' && pixel <= '9';
      const bool coloured = digit && pixel - '0' < sizeOf(object().colours);
      if (digit && !coloured && sizeOf(row) < kSpriteSide) {
        faults_->tolerate(
            line.number, fmt::format("The sprite of {} uses colour {}, but its colours are numbered 0 to {}.",
                                     object().name, pixel, object().colours.size() - 1));
      } else if (!digit && pixel != '.') {
        faults_->tolerate(line.number,
                          fmt::format("The sprite of {} may hold only digits and dots.", object().name));
      }
      row += coloured ? pixel : '.';
    }
    if (sizeOf(row) != kSpriteSide)
      faults_->warn(line.number, fmt::format("This row of the sprite of {} is not 5 wide.", object().name));
    row.resize(kSpriteSide, '.');
    object().sprite.push_back(std::move(row));
    if (sizeOf(object().sprite) == kSpriteSide) next_ = Next::Names;
  }

  Game* game_;
  Faults* faults_;
  Next next_ = Next::Names;
};

}  // namespace

void readObjects(const Lines& lines, Game& game, Faults& faults) {
  ObjectReader reader(game, faults);
  for (const Line& line : lines) {
    if (sizeOf(game.objects) > kMostObjects) return;
    reader.read(line);
  }
  reader.finish();
}

}  // namespace parsmith::puzzlescript
