#include "core/kinds/sliding/notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/klotski/klotski.hpp"
#include "core/kinds/klotski/shape_codes.hpp"
#include "core/kinds/sliding/board.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

constexpr Area kClassicBoard{0, 0, 4, 5};
constexpr int kCodeLength = 9;

bool isTwoByTwo(const TypedBlocks& typed, Symbol label) {
  const auto area = typed.rectangleOf(label);
  return area && area->width == 2 && area->height == 2;
}

bool isClassicSize(const TypedBlocks& typed) {
  return commonSize(typed.grid()) == Point{kClassicBoard.width, kClassicBoard.height};
}

// On the classic board the big square is the hero, whatever its letter.
Symbol typedHero(const TypedBlocks& typed) {
  std::u32string squares = typed.labels() + U'X';
  std::erase_if(squares, [&](Symbol label) { return !isTwoByTwo(typed, label); });
  return squares.size() == 1 && (isClassicSize(typed) || !typed.grid().has(kHero)) ? squares.front() : kHero;
}

// In the middle of that side.
Point goalAt(Direction side, const Grid& pieces) {
  const Point size = commonSize(pieces);
  const Area hero = Area::around(pieces.cellsOf(kHero));
  const Point room{std::max(0, size.x - hero.width), std::max(0, size.y - hero.height)};
  const Point step = stepOf(side);
  return {room.x * (1 + step.x) / 2, room.y * (1 + step.y) / 2};
}

void assumeGoal(Reading& reading) {
  const Direction side = reading.exit.value_or(Direction::Down);
  reading.level.setPlace("goal", goalAt(side, reading.level.layer(kPieces)));
  constexpr std::array kPlaces{"top centre", "middle of the right", "bottom centre", "middle of the left"};
  reading.assumptions.push_back(
      {fmt::format("No goal is given, so it is at the {}.", kPlaces.at(static_cast<std::size_t>(side))),
       "goal"});
}

// The classic board may be drawn upside down, with its hero on the usual goal, or on its side.
std::vector<Direction> plausibleExits(const TypedBlocks& typed, Symbol hero) {
  using enum Direction;
  if (typed.opening() || !isTwoByTwo(typed, hero)) return {};
  const Point corner = typed.grid().cellsOf(hero).front();
  if (isClassicSize(typed)) return corner == Point{1, 3} ? std::vector{Up, Down} : std::vector<Direction>();
  if (commonSize(typed.grid()) != Point{kClassicBoard.height, kClassicBoard.width}) return {};
  return corner.x < 2 ? std::vector{Right, Left, Down} : std::vector{Left, Right, Down};
}

// The common code of dnomd343/klotski. One hex digit is the hero's cell. Then two bits tell what starts at
// each cell that is not yet covered: nothing, a wide block, a tall one, or a small one.
std::string layOutCode(std::uint64_t code, Grid& pieces) {
  std::vector<Point> covered;
  const auto put = [&](Area area, Symbol label) {
    const auto cells = area.cells();
    const auto isFree = [&](Point cell) { return kClassicBoard.contains(cell) && !contains(covered, cell); };
    if (!std::ranges::all_of(cells, isFree)) return false;
    for (const Point cell : cells) pieces.set(cell, label);
    append(covered, cells);
    return true;
  };
  const auto head = static_cast<int>(code >> 32U);
  if (!put({head % 4, head / 4, 2, 2}, kHero)) return "The code's first digit puts the hero off the board.";
  auto rest = static_cast<std::uint32_t>(code);
  Symbol label = kHero;
  for (const Point cell : kClassicBoard.cells()) {
    if (contains(covered, cell)) continue;
    const unsigned shape = rest >> 30U;
    rest <<= 2U;
    if (!put({cell.x, cell.y, shape == 1 ? 2 : 1, shape == 2 ? 2 : 1}, shape == 0 ? kEmpty : ++label))
      return fmt::format("The code has a block at {} that does not fit.", placeName(cell));
  }
  return rest == 0 ? "" : "The code has more blocks than the board has room for.";
}

// The zeros at its end may be left off.
std::optional<Reading> readCode(std::string_view word) {
  std::string digits = lowerCase(word);
  const bool marked = digits.starts_with("0x");
  if (marked) digits.erase(0, 2);
  const int length = sizeOf(digits);
  if (length < 2 || length > kCodeLength || digits.find_first_not_of("0123456789abcdef") != std::string::npos)
    return std::nullopt;
  const bool mixed = digits.find_first_of("abcdef") != std::string::npos &&
                     digits.find_first_of("0123456789") != std::string::npos;
  Reading reading{.level = {.kind = kind()}};
  Grid& pieces = reading.level.layers[kPieces] = Grid::blank(kClassicBoard.width, kClassicBoard.height);
  digits.resize(kCodeLength, '0');
  reading.fault = layOutCode(std::stoull(digits, nullptr, 16), pieces);
  reading.level.setPlace("goal", {1, 3});
  const bool likely =
      marked || (mixed && length == kCodeLength) || (mixed && length >= 6 && reading.fault.empty());
  reading.likeness = likely ? Likeness::Likely : Likeness::Faint;
  return reading;
}

// One digit too many, or one character that is no digit.
std::optional<Reading> readMistypedCode(std::string_view word) {
  std::string digits = lowerCase(word);
  const auto isStray = [](unsigned char c) { return std::isxdigit(c) == 0; };
  const auto isCapital = [](unsigned char c) { return std::isupper(c) != 0; };
  const auto isSmall = [](unsigned char c) { return std::islower(c) != 0; };
  const auto figures = std::ranges::count_if(word, [](unsigned char c) { return std::isdigit(c) != 0; });
  const auto strays = std::ranges::count_if(digits, isStray);
  const auto stray = std::ranges::find_if(digits, isStray);
  const bool oneSlip = sizeOf(word) == kCodeLength
                           ? strays == 1 && std::isalpha(static_cast<unsigned char>(*stray)) != 0
                           : sizeOf(word) == kCodeLength + 1 && strays == 0;
  if (!oneSlip || figures < 2 || figures + strays == sizeOf(word) ||
      (std::ranges::any_of(word, isCapital) && std::ranges::any_of(word, isSmall)))
    return std::nullopt;
  const std::string fault = strays == 0
                                ? "The code has 10 digits, but a Klotski code has at most 9."
                                : fmt::format(R"(Character {} of the code is "{}", which is no hex digit.)",
                                              stray - digits.begin() + 1, word[stray - digits.begin()]);
  std::ranges::replace_if(digits, isStray, '0');
  auto reading = readCode("0x" + digits.substr(0, kCodeLength));
  // Other hex numbers, such as a commit's, are in small letters and give no layout.
  if (!reading || (!reading->fault.empty() && std::ranges::any_of(word, isSmall))) return std::nullopt;
  reading->fault = fault;
  return reading;
}

class KlotskiNotation final : public Notation {
 public:
  Names otherNames() const override { return {"huarong dao", "huarongdao", "hua rong dao"}; }

  Reading readGrid(const Grid& grid) const override { return readMarked(grid, {}); }

  Reading readMarked(const Grid& grid, const Marks& marks) const override {
    const TypedBlocks typed(grid);
    const Symbol hero = typed.labelAt(marks.hero).value_or(typedHero(typed));
    Reading reading = typed.readAs(kind(), hero, marks);
    if (isClassicSize(typed) && isTwoByTwo(typed, hero)) {
      partByShape(reading);
      reading.inHeroPlace = InHeroPlace::Hero;
      reading.classic = typed.grid().has(kEmpty) && plausibleExits(typed, hero).empty();
    }
    reading.exit = marks.exit ? marks.exit : typed.opening();
    assumeGoal(reading);
    const Point size = commonSize(typed.grid());
    if (std::min(size.x, size.y) < 3) return reading;
    reading.likeness = Likeness::Faint;
    if (isTwoByTwo(typed, hero) && size.x <= kWidestSide) {
      reading.likeness = isClassicSize(typed) ? Likeness::Certain : Likeness::Likely;
    } else if (isClassicSize(typed) && typed.labels().size() >= 7) {
      reading.likeness = Likeness::Likely;
    }
    return reading;
  }

  // On a board of another size, the one big square may still be meant where A is only the first block in the
  // alphabet.
  std::vector<Marks> plausibleMarks(const Grid& grid, const Marks& known) const override {
    const TypedBlocks typed(grid);
    const Symbol usual = typedHero(typed);
    std::vector<Marks> all;
    for (const Direction side : plausibleExits(typed, typed.labelAt(known.hero).value_or(usual)))
      all.push_back({known.hero, known.wall, side});
    if (!all.empty()) return known.exit || known.hasGoal ? std::vector{known} : all;
    const auto cell = typed.grid().cellsOf(usual);
    if (known.hero || isTwoByTwo(typed, usual) || (!cell.empty() && cell.front() != Point())) return {known};
    if (typed.grid().has(usual)) all.push_back({typed.cellOf(usual), known.wall, known.exit});
    for (const Symbol label : typed.labels()) {
      if (isTwoByTwo(typed, label)) all.push_back({typed.cellOf(label), known.wall, known.exit});
    }
    return all.empty() ? std::vector{known} : all;
  }

  std::optional<Reading> readWord(std::string_view word) const override {
    if (auto coded = readCode(word)) return coded;
    if (auto mistyped = readMistypedCode(word)) return mistyped;
    const bool classic = sizeOf(word) == kClassicBoard.width * kClassicBoard.height;
    // Nine characters are far likelier a mistyped code than a board of 3 by 3, unless some are dots.
    if (sizeOf(word) == kCodeLength && word.find_first_of(".o") == std::string_view::npos)
      return std::nullopt;
    const int width = classic ? kClassicBoard.width : sideOfSquare(sizeOf(word), kSmallSide);
    const auto grid = width > 0 ? foldedWord(word, width) : std::nullopt;
    if (!grid) return std::nullopt;
    Reading reading = readGrid(*grid);
    reading.likeness = reading.likeness == Likeness::Certain ? Likeness::Likely : Likeness::Faint;
    return reading;
  }

  int largestCommonSide() const override { return kSmallSide; }

  Point usualSize(Point filled, Point room) const override {
    const bool fitsClassic = filled.x <= kClassicBoard.width && filled.y <= kClassicBoard.height;
    const int side = std::max(filled.x, filled.y);
    return {std::min(room.x, fitsClassic ? kClassicBoard.width : side),
            std::min(room.y, fitsClassic ? kClassicBoard.height : side)};
  }
};

}  // namespace

const Notation& typedForm() {
  static const KlotskiNotation kNotation;
  return kNotation;
}

}  // namespace parsmith::klotski
