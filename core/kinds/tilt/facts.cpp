#include "core/kinds/tilt/facts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/model/fact_name.hpp"

namespace parsmith::tilt {
namespace {

constexpr const char* kUseVerb = "use";
constexpr const char* kDropVerb = "drop";

std::string idOfFact(Point cell, std::optional<Direction> way = {}) {
  return FactName::at(way ? kDropVerb : kUseVerb, cell, way).id();
}

}  // namespace

std::optional<CellFact> CellFact::named(std::string_view id, const Tray& tray) {
  const FactName name = FactName::of(id);
  if (name.places.size() != 1) return std::nullopt;
  return CellFact{tray.cellAt(name.places.front().corner()), name.way};
}

const char* sideEntered(Direction rolling) {
  return std::array{"from below", "from the left", "from above", "from the right"}[static_cast<int>(rolling)];
}

std::vector<Mechanic> factsOn(const Level& level) {
  std::vector<Mechanic> all;
  const auto offerUse = [&](Point cell, Element element) {
    const std::string thing = fmt::format("the {} at {}", specOf(element).noun, placeName(cell));
    if (std::ranges::count(all, idOfFact(cell), &Mechanic::id) == 0)
      all.push_back({idOfFact(cell), "Must use " + thing, "using " + thing, false, {Box::ofCell(cell)}});
  };
  const Area board = level.bounds();
  if (std::max(board.width, board.height) > kLargestSide) return all;
  for (const Point cell : board.cells()) {
    const Symbol tile = level.layer(kTiles).at(cell);
    if (elementOfTile(tile) != Element::None) offerUse(cell, elementOfTile(tile));
    for (const Direction way : kDirections) {
      if (!contains(kHoles, tile)) break;
      const std::string entry = fmt::format("the hole at {} {}", placeName(cell), sideEntered(way));
      all.push_back(
          {idOfFact(cell, way), "Must enter " + entry, "entering " + entry, false, {Box::ofCell(cell)}});
    }
  }
  for (const Feature& feature : featuresOf(level)) {
    if (feature.type != Element::Number && feature.type != Element::None && board.contains(feature.cell))
      offerUse(feature.cell, feature.type);
  }
  return all;
}

Names factsOfTilts(const Tray& tray, Layout layout, const std::vector<Direction>& tilts) {
  Stepper stepper(tray);
  Names facts;
  for (const Direction tilt : tilts) {
    const Tilting tilting = stepper.tilt(layout, tilt);
    tilting.acted.forEach([&](int cell) { addOnce(facts, idOfFact(tray.pointOf(cell))); });
    for (const Direction way : kDirections) {
      tilting.dropped[static_cast<std::size_t>(way)].forEach(
          [&](int cell) { addOnce(facts, idOfFact(tray.pointOf(cell), way)); });
    }
  }
  return facts;
}

}  // namespace parsmith::tilt
