#include "core/kinds/sliding/notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/gridlock/gridlock.hpp"
#include "core/kinds/gridlock/lanes.hpp"
#include "core/kinds/gridlock/layout.hpp"
#include "core/kinds/gridlock/typed_hero.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

Likeness likenessOf(const TypedBlocks& typed, Symbol hero) {
  const Point size = commonSize(typed.grid());
  if (std::min(size.x, size.y) < 3) return Likeness::None;
  const std::u32string labels = typed.labels();
  const int cars = std::ranges::count_if(labels, [&](Symbol label) { return isTypedCar(typed, label); });
  const bool hasHero = isTypedCar(typed, hero);
  if (hasHero && cars == sizeOf(labels)) return size.x <= kLargestSide ? Likeness::Certain : Likeness::Likely;
  if (size.x > kSmallSide) return Likeness::Faint;
  if (const auto area = typed.rectangleOf(hero); area && area->width == 2 && area->height == 2)
    return Likeness::Faint;
  const bool classic = size == Point{kClassicSide, kClassicSide} && typed.grid().has(hero);
  const bool mostlyCars = 3 * cars >= 2 * sizeOf(labels) && (hasHero || cars >= 3);
  return mostlyCars || (classic && 2 * cars >= sizeOf(labels) - 1) ? Likeness::Likely : Likeness::Faint;
}

InHeroPlace whatIsInHeroPlace(const TypedBlocks& typed, Symbol hero) {
  if (isInClassicPlace(typed, hero)) return InHeroPlace::Hero;
  const auto isThere = [&](Symbol label) { return isInClassicPlace(typed, label); };
  return std::ranges::any_of(typed.labels(), isThere) ? InHeroPlace::OtherBlock : InHeroPlace::Nothing;
}

bool isAxis(const std::string& word) { return lowerCase(word) == "h" || lowerCase(word) == "v"; }

// `x y h 2`
std::optional<Area> listedCar(const Names& words) {
  if (words.size() != 4 || !isAxis(words[2])) return std::nullopt;
  const auto x = numberIn<short>(words[0]);
  const auto y = numberIn<short>(words[1]);
  const auto length = numberIn<short>(words[3]);
  if (!x || !y || !length || *length < 1) return std::nullopt;
  return lowerCase(words[2]) == "h" ? Area{*x, *y, *length, 1} : Area{*x, *y, 1, *length};
}

// Says what is wrong, if anything. All of the car that has room is put down.
std::string parkCar(Grid& pieces, const Names& words, Symbol label) {
  const auto car = listedCar(words);
  if (!car) return "A car is its column, its row, h or v, and its length, such as: 1 2 h 2";
  std::string fault;
  for (const Point cell : car->cells()) {
    if (!Area{0, 0, pieces.width(), pieces.height()}.contains(cell)) return "This car reaches off the board.";
    if (pieces.at(cell) == kEmpty) {
      pieces.set(cell, label);
    } else {
      fault = fmt::format("This car overlaps {} at {}.", blockName(pieces.at(cell)), placeName(cell));
    }
  }
  return fault;
}

class GridlockNotation final : public Notation {
 public:
  Names otherNames() const override { return {"rush hour", "rushhour", "rush-hour"}; }

  Reading readGrid(const Grid& grid) const override { return readMarked(grid, {}); }

  Reading readMarked(const Grid& grid, const Marks& marks) const override {
    const TypedBlocks typed(grid);
    const Symbol hero = typed.labelAt(marks.hero).value_or(typedHero(typed));
    Reading reading = typed.readAs(kind(), hero, marks);
    reading.likeness = likenessOf(typed, hero);
    if (reading.likeness == Likeness::Certain &&
        commonSize(typed.grid()) == Point{kClassicSide, kClassicSide})
      reading.inHeroPlace = whatIsInHeroPlace(typed, hero);
    reading.classic = reading.inHeroPlace == InHeroPlace::Hero && (hero == kHero || hero == U'X');
    reading.exit = marks.exit ? marks.exit : typed.opening();
    if (reading.exit) reading.level.fields[kExit] = std::string(nameOf(*reading.exit));
    return reading;
  }

  std::vector<Marks> plausibleMarks(const Grid& grid, const Marks& known) const override {
    return plausibleMarksOf(grid, known);
  }

  // A square board, row by row. A classic one with a few characters too many or too few is a broken one.
  std::optional<Reading> readWord(std::string_view word) const override {
    const int length = sizeOf(word);
    const int side = sideOfSquare(length, kLargestSide);
    if (side == 0 && std::abs(length - kClassicSide * kClassicSide) > 5) return std::nullopt;
    const auto grid = foldedWord(word, side > 0 ? side : kClassicSide);
    if (!grid) return std::nullopt;
    Reading reading = readGrid(*grid);
    const bool hasTwins = std::ranges::adjacent_find(word, [](char a, char b) {
                            return a == b && std::isalnum(static_cast<unsigned char>(a)) != 0;
                          }) != word.end();
    if (side == 0) {
      reading.fault = fmt::format("It has {}, but a 6 by 6 board has 36.", counted(length, "character"));
    }
    // No kind has rows longer than 32.
    if (length > 32 && (hasTwins || reading.likeness >= Likeness::Likely)) {
      reading.likeness = Likeness::Certain;
    } else {
      reading.likeness = std::min(reading.likeness, Likeness::Likely);
    }
    return reading;
  }

  bool isPiece(const Names& words) const override {
    return words.size() >= 3 && words.size() <= 5 && numberIn<int>(words[0]) && isAxis(words[2]);
  }

  // Princeton's jams.txt. The first car is the hero.
  Reading readPieces(int side, const std::vector<Names>& pieces) const override {
    Reading reading{.level = {.kind = kind()}, .likeness = Likeness::Certain};
    Grid& grid = reading.level.layers[kPieces] = Grid::blank(side, side);
    const std::u32string labels = kHero + piecesLayer().symbols;
    for (int i = 0; i < sizeOf(pieces); ++i) {
      const std::string fault =
          i < sizeOf(labels) ? parkCar(grid, pieces[i], labels[i]) : "There are too many cars.";
      if (fault.empty() || !reading.fault.empty()) continue;
      reading.fault = fault;
      reading.faultyPiece = i;
    }
    return reading;
  }

  int largestCommonSide() const override { return kSmallSide; }

  Point usualSize(Point filled, Point room) const override {
    const int side = std::max({filled.x, filled.y, std::min({kClassicSide, room.x, room.y})});
    return {std::min(side, room.x), std::min(side, room.y)};
  }
};

}  // namespace

const Notation& typedForm() {
  static const GridlockNotation kNotation;
  return kNotation;
}

}  // namespace parsmith::gridlock
