#include "core/kinds/tilt/parts.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/tilt/features.hpp"
#include "core/model/items.hpp"

namespace parsmith::tilt {
namespace {

Part partAt(Level level, const char* layer, Point cell, std::string_view noun) {
  level.editLayer(layer).set(cell, kEmpty);
  removeItems(schemaOf(level), level, [&](const Item& item) {
    const Feature feature = Feature::of(*item.record);
    return feature.cell == cell && feature.type == Element::Number;
  });
  return {fmt::format("The {} at {}", noun, placeName(cell)), spotsOf({cell}), std::move(level)};
}

// A pair of portals is one part, and so are all the numbers.
bool goesWith(const Feature& one, const Feature& other) {
  if (one.type != other.type) return false;
  return one.type == Element::Number ||
         (one.type == Element::Portal ? one.value == other.value : one.cell == other.cell);
}

void addFeatureParts(const Level& level, std::vector<Part>& parts) {
  const std::vector<Feature> features = featuresOf(level);
  for (const Feature& feature : features) {
    std::vector<Point> cells;
    for (const Feature& other : features) {
      if (goesWith(feature, other)) cells.push_back(other.cell);
    }
    if (cells.front() != feature.cell) continue;
    Level without = level;
    removeItems(schemaOf(level), without,
                [&](const Item& item) { return goesWith(feature, features[item.number]); });
    parts.push_back(
        {feature.type == Element::Number ? "The numbering of the marbles" : capitalised(feature.name()),
         spotsOf(cells), std::move(without)});
  }
}

void addSetting(const Level& level, const char* key, const char* name, std::vector<Part>& parts) {
  parts.push_back({name, {Box::of(level.bounds())}, level});
  parts.back().without.fields.erase(key);
}

std::vector<Point> cellsWith(const Level& level, const std::vector<Feature>& features, Element element) {
  if (element == Element::Stone) return level.layer(kMarbles).cellsOf(kStone);
  if (element == Element::Wrap || element == Element::Barred) {
    const Edges edges = Edges::of(level);
    return (element == Element::Wrap ? edges.wraps() : edges.barred.has_value()) ? level.bounds().cells()
                                                                                 : std::vector<Point>();
  }
  std::vector<Point> cells;
  for (const Symbol tile : tilesOf(element)) append(cells, level.layer(kTiles).cellsOf(tile));
  for (const Feature& feature : features) {
    if (feature.type == element) cells.push_back(feature.cell);
  }
  return cells;
}

}  // namespace

std::vector<Part> specialParts(const Level& level) {
  std::vector<Part> parts;
  for (const Point cell : level.bounds().cells()) {
    const Symbol tile = level.layer(kTiles).at(cell);
    if (const Element element = elementOfTile(tile); tile == kPit || element != Element::None)
      parts.push_back(partAt(level, kTiles, cell, tile == kPit ? "pit" : specOf(element).noun));
  }
  addFeatureParts(level, parts);
  for (const Point cell : level.layer(kMarbles).cellsOf(kStone))
    parts.push_back(partAt(level, kMarbles, cell, "stone"));
  if (Edges::of(level).wraps()) addSetting(level, kWrap, "The wrap", parts);
  if (Edges::of(level).barred) addSetting(level, kBarred, "The bar", parts);
  return parts;
}

std::vector<Part> marbleParts(const Level& level) {
  std::vector<Part> parts;
  for (Hue hue = 0; hue < kColours; ++hue) {
    for (const Point cell : level.layer(kMarbles).cellsOf(kHoles[hue]))
      parts.push_back(partAt(level, kMarbles, cell, std::string(kColourNames[hue]) + " marble"));
  }
  return parts;
}

std::vector<Mechanic> mechanicsOf(const Level& level) {
  const std::vector<Feature> features = featuresOf(level);
  std::vector<Mechanic> all;
  for (const Element element : allElements()) {
    const ElementSpec& spec = specOf(element);
    if (const auto cells = cellsWith(level, features, element);
        !cells.empty() || contains(level.require, spec.id))
      offerMechanic(all, level, {spec.id, std::string("Must ") + spec.demand, spec.doing}, cells);
  }
  offerRequiredFacts(all, level);
  return all;
}

}  // namespace parsmith::tilt
