#include "core/kind/notation.hpp"

#include "core/kind/kind.hpp"
#include "core/kinds/heat/board.hpp"
#include "core/kinds/heat/heat.hpp"

namespace parsmith::heat {
namespace {

class HeatNotation final : public Notation {
 public:
  Reading readGrid(const Grid& typed) const override {
    const Grid tiles = withEachCell(withDots(typed, U"-_0oO"), [](Symbol symbol) {
      const Symbol capital = upperCased(symbol);
      return capital == kSource || capital == kCore ? capital : lowerCased(symbol);
    });
    const Schema& schema = kind()->schema();
    Reading reading{.level = {.kind = kind(), .layers = {{kTiles, tiles}}}};
    const int strays = filledCount(tiles) - countOf(tiles, schema.layer(kTiles)->symbols);
    const int sources = countOf(tiles, {&kSource, 1});
    const int cores = countOf(tiles, {&kCore, 1});
    const bool open = tiles.has(kEmpty);
    if (strays == 0 && sources == 1 && cores == 1 && (open || tiles.height() > 1)) {
      reading.likeness = Likeness::Certain;
    } else if (tiles.height() > 1 && open && (sources == 1 || cores == 1) &&
               strays <= (sources == cores ? 2 : 0)) {
      reading.likeness = Likeness::Likely;
    } else if (tiles.height() > 1 && 2 * strays <= filledCount(tiles)) {
      reading.likeness = Likeness::Faint;
    }
    return reading;
  }
};

}  // namespace

const Notation& typedForm() {
  static const HeatNotation kNotation;
  return kNotation;
}

}  // namespace parsmith::heat
