#include "core/kind/notation.hpp"

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/cube/cube.hpp"
#include "core/kinds/cube/net.hpp"

namespace parsmith::cube {
namespace {

constexpr std::u32string_view kTypedDigits = U"0123456789abcdef";

// The top and the bottom are often typed without the dots beside them.
std::u32string rowOnNet(std::u32string row, int size) {
  const std::u32string margin(size, kEmpty);
  if (sizeOf(row) == size) row = margin + row;
  if (sizeOf(row) == 2 * size && row.starts_with(margin)) row += margin + margin;
  return row;
}

class CubeNotation final : public Notation {
 public:
  Reading readGrid(const Grid& typed) const override {
    const Grid cells = withEachCell(withDots(typed, U"-_"), lowerCased);
    const int size = (cells.height() + 1) / 3;
    Names rows;
    int fitting = 0;
    for (const std::u32string& row : cells.rows()) {
      const bool inBelt = sizeOf(rows) >= size && sizeOf(rows) < 2 * size;
      rows.push_back(toUtf8(inBelt ? row : rowOnNet(row, size)));
      fitting += countOf(Grid({rows.back()}), kTypedDigits) == (inBelt ? 4 * size : size) ? 1 : 0;
    }
    Reading reading{.level = {.kind = kind(), .layers = {{kTiles, Grid(rows)}}}};
    if (size < kSmallest || 4 * countOf(cells, kTypedDigits) < 3 * filledCount(cells)) return reading;
    if (cells.width() >= 4 * size - 1) reading.likeness = Likeness::Faint;
    if (cells.width() >= 4 * size - 1 && 3 * fitting >= 2 * cells.height())
      reading.likeness = fitting == 3 * size ? Likeness::Certain : Likeness::Likely;
    return reading;
  }

  Point usualSize(Point filled, Point /*room*/) const override { return filled; }

  std::vector<Choice> mapSymbols() const override {
    std::vector<Choice> tiles;
    for (unsigned arms = 0; arms < kTypedDigits.size(); ++arms) {
      if (!isLegalTile(static_cast<int>(arms))) continue;
      Names ways;
      for (const Direction way : kDirections) {
        if ((arms >> static_cast<unsigned>(way) & 1U) != 0) ways.emplace_back(nameOf(way));
      }
      tiles.push_back({toUtf8(kTypedDigits[arms]), arms == 0 ? "Blank tile" : "Trace " + listed(ways)});
    }
    return tiles;
  }

  Symbol turned(Symbol symbol, const Turning& turning) const override {
    if (valueOf(symbol) < 0) return symbol;
    unsigned arms = 0;
    for (unsigned way = 0; way < 4; ++way)
      arms |= (static_cast<unsigned>(valueOf(symbol)) >> way & 1U) << static_cast<unsigned>(turning.at(way));
    return kTypedDigits[arms];
  }
};

}  // namespace

const Notation& typedForm() {
  static const CubeNotation kNotation;
  return kNotation;
}

}  // namespace parsmith::cube
