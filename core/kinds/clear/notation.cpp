#include "core/kind/notation.hpp"

#include "core/base/lists.hpp"
#include "core/kinds/clear/clear.hpp"
#include "core/kinds/clear/pieces.hpp"

namespace parsmith::clear {
namespace {

constexpr std::u32string_view kTypedLetters = U"urdl";

// Each arrow is a block of one cell. Larger blocks, snakes and depth need a level file.
class ClearNotation final : public Notation {
 public:
  Reading readGrid(const Grid& typed) const override {
    Grid cells =
        withEachCell(withDots(typed, U"-_0oO"), [](Symbol symbol) { return lowerCased(plainArrow(symbol)); });
    const bool byLetters = countOf(cells, kTypedArrows) == 0;
    for (std::size_t way = 0; byLetters && way < 4; ++way)
      cells.replace(kTypedLetters[way], kTypedArrows[way]);
    std::vector<Record> blocks;
    for (const Point cell : Area{0, 0, cells.width(), cells.height()}.cells()) {
      if (const std::size_t way = kTypedArrows.find(cells.at(cell)); way != std::u32string_view::npos)
        blocks.push_back({{{"x", cell.x}, {"y", cell.y}, {"w", 1}, {"h", 1}, {"dir", kWays.at(way).name}}});
    }
    const Grid tiles =
        withEachCell(cells, [](Symbol symbol) { return contains(kTypedArrows, symbol) ? kEmpty : symbol; });
    Reading reading{.level = {.kind = kind(), .layers = {{kTiles, tiles}}, .fields = {{kBlocks, blocks}}}};
    const int strays = filledCount(tiles) - countOf(tiles, {&kObstacle, 1});
    if (blocks.empty() || cells.height() < 2 || strays > sizeOf(blocks)) return reading;
    reading.likeness = Likeness::Faint;
    if (strays == 0) reading.likeness = Likeness::Certain;
    if (strays == 1 && !byLetters && blocks.size() > 2) reading.likeness = Likeness::Likely;
    return reading;
  }

  std::vector<Choice> mapSymbols() const override {
    return {{"^", "Block going up"},
            {">", "Block going right"},
            {"v", "Block going down"},
            {"<", "Block going left"}};
  }
};

}  // namespace

const Notation& typedForm() {
  static const ClearNotation kNotation;
  return kNotation;
}

}  // namespace parsmith::clear
