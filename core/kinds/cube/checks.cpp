#include "core/kinds/cube/checks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/cube/pieces.hpp"

namespace parsmith::cube {
namespace {

void checkSymbol(const Surface& surface, const std::string& key, Point cell, Symbol symbol,
                 std::vector<Problem>& problems) {
  const int tile = surface.tileAt(cell);
  const bool marks = key == kPins || key == kLocks;
  const auto complain = [&](const std::string& where, const char* why) {
    problems.push_back(brokenRule(
        "unknown-tile", fmt::format(R"("{}" in "{}" {} {})", toUtf8(symbol), key, where, why), {cell}));
  };
  if (tile < 0) {
    if (symbol != kEmpty) complain("at " + placeName(cell), "is off the net, where only \".\" belongs.");
  } else if (marks) {
    if (symbol != kEmpty && symbol != kMarked)
      complain("on " + surface.nameOf(tile), R"(is neither "*" nor ".".)");
  } else if (!isLegalTile(valueOf(symbol))) {
    complain("on " + surface.nameOf(tile),
             valueOf(symbol) < 0 ? "is not a hex digit. A blank tile is 0." : "has more than two arms.");
  }
}

const char* edgeName(Direction side) {
  if (side == Direction::Up) return "top";
  if (side == Direction::Down) return "bottom";
  return side == Direction::Left ? "left" : "right";
}

}  // namespace

std::vector<Problem> checkLayers(const Level& level) {
  const Surface& surface = surfaceOf(level);
  const int n = surface.size();
  std::vector<Problem> problems;
  for (const auto& [key, grid] : level.layers) {
    const auto odd = std::ranges::find_if(grid.rows(), [n](const auto& row) { return sizeOf(row) != 4 * n; });
    if (grid.height() != 3 * n) {
      problems.push_back(brokenRule(
          "bad-size",
          fmt::format("\"{}\" has {}. A cube of {} needs {} rows of {}, and sizes are from {} to {}.", key,
                      counted(grid.height(), "row"), n, 3 * n, 4 * n, kSmallest, kLargest)));
    } else if (odd != grid.rows().end()) {
      problems.push_back(brokenRule(
          "uneven-rows",
          fmt::format("Row {} of \"{}\" has {}, but a cube of {} needs {}.", odd - grid.rows().begin() + 1,
                      key, counted(sizeOf(*odd), "cell"), n, 4 * n)));
    } else {
      for (const Point cell : Area{0, 0, 4 * n, 3 * n}.cells())
        checkSymbol(surface, key, cell, grid.at(cell), problems);
    }
  }
  return problems;
}

std::vector<Problem> checkTraces(const Level& level) {
  const Surface& surface = surfaceOf(level);
  const Pattern drawn = patternOf(surface, level.layer(kTiles));
  std::vector<Problem> problems;
  for (const Edge end : looseEnds(surface, drawn)) {
    const int other = surface.across(end).tile;
    const bool crosses = surface.sideOf(other) != surface.sideOf(end.tile);
    Problem problem = brokenRule(
        "loose-end",
        fmt::format("Trace stops on {}, at its {} edge{}.", surface.nameOf(end.tile), edgeName(end.side),
                    crosses ? ", where it meets " + surface.sides()[surface.sideOf(other)].name : ""));
    problem.spots = {Box::ofCell(surface.cellOf(end.tile)), Box::ofCell(surface.cellOf(other))};
    problem.drawnByScene = true;
    problems.push_back(std::move(problem));
  }
  if (!level.layers.contains(kStart) && problems.empty()) {
    problems.push_back(
        {"no-scramble", Severity::Note, "There is no scramble yet, so the player gets the drawing itself."});
  }
  if (!seatingFor(surface, arrangementOf(surface, drawn), arrangementOf(surface, startOf(level)))) {
    problems.push_back(brokenRule(
        "foreign-pieces",
        "The scramble in \"start\" is not made of the drawing's pieces. Scramble again to mend it."));
  }
  return problems;
}

}  // namespace parsmith::cube
