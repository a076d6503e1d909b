#include "core/kind/notation.hpp"

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/tilt/symbols.hpp"
#include "core/kinds/tilt/tilt.hpp"

namespace parsmith::tilt {
namespace {

// A level file has digits for marbles and holes alike, so one grid needs other signs for the marbles.
constexpr std::u32string_view kTypedMarbles = U"RBGY";

class TiltNotation final : public Notation {
 public:
  Reading readGrid(const Grid& typed) const override {
    // A small b is blue paint, unless the marbles are in small letters and a blue one is called for.
    const bool small =
        countOf(typed, kTypedMarbles) == 0 && (countOf(typed, U"rgy") == 0 || typed.has(kHoles[1]));
    const Grid cells = withEachCell(withDots(typed, U"-_"), [small](Symbol symbol) {
      if (symbol == U'b' && !small) return symbol;
      return contains(kTypedMarbles, upperCased(symbol)) ? upperCased(symbol)
                                                         : lowerCased(plainArrow(symbol));
    });
    Grid tiles = withEachCell(cells, [](Symbol symbol) {
      return contains(kTypedMarbles, symbol) || symbol == kStone ? kEmpty : symbol;
    });
    Grid marbles = withEachCell(cells, [](Symbol symbol) {
      if (symbol == kStone) return kStone;
      return contains(kTypedMarbles, symbol) ? kHoles[kTypedMarbles.find(symbol)] : kEmpty;
    });
    marbles.resize(commonSize(cells).x, cells.height());
    const Schema& schema = kind()->schema();
    Reading reading{.level = {.kind = kind(), .layers = {{kTiles, tiles}, {kMarbles, marbles}}}};
    const int strays = filledCount(tiles) - countOf(tiles, schema.layer(kTiles)->symbols);
    if (countOf(marbles, kHoles) == 0)
      reading.fault =
          "There is no marble. In one grid, marbles are R, B, G and Y, and their holes 0, 1, 2 and 3.";
    if (cells.height() < 3 || 2 * strays > filledCount(cells)) return reading;
    reading.likeness = Likeness::Faint;
    if (countOf(marbles, kHoles) > 0 && countOf(tiles, kHoles) > 0 && cells.has(kEmpty) && strays <= 1)
      reading.likeness = strays == 0 ? Likeness::Certain : Likeness::Likely;
    return reading;
  }
};

}  // namespace

const Notation& typedForm() {
  static const TiltNotation kNotation;
  return kNotation;
}

}  // namespace parsmith::tilt
