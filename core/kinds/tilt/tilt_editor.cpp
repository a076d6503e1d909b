#include "core/kinds/tilt/tilt_editor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/tilt/features.hpp"
#include "core/model/items.hpp"

namespace parsmith::tilt {
namespace {

template <class Doomed>
void removeFeatures(Level& level, const Doomed& doomed) {
  removeItems(schemaOf(level), level, [&](const Item& item) { return doomed(Feature::of(*item.record)); });
}

void clearCellFor(Level& level, const Feature& feature) {
  if (!feature.isOnFloor() || misfitOf(feature, level).empty()) return;
  if (level.layer(kTiles).at(feature.cell) != kEmpty) level.editLayer(kTiles).set(feature.cell, kEmpty);
  if (feature.isSolid()) level.editLayer(kMarbles).set(feature.cell, kEmpty);
}

// It takes the place of what is in its way.
void putFeature(Level& level, const Feature& feature) {
  clearCellFor(level, feature);
  removeFeatures(level, [&](const Feature& other) {
    return other.clashesWith(feature) || (other.cell == feature.cell && !misfitOf(other, level).empty());
  });
  addItem(schemaOf(level), level, kFeatures, feature.record());
}

std::vector<int> valuesOf(const Level& level, Element type) {
  std::vector<int> values;
  for (const Feature& feature : featuresOf(level)) {
    if (feature.type == type) values.push_back(feature.value);
  }
  return values;
}

int leastUnused(const std::vector<int>& values, int from) {
  while (contains(values, from)) ++from;
  return from;
}

// Those from `first` on are new. Portals get a letter of their own, if theirs has its pair already.
void settleAdded(Level& level, int first) {
  const std::vector<Feature> features = featuresOf(level);
  std::map<int, int> fresh;
  for (int item = first; item < sizeOf(features); ++item) {
    const Feature& feature = features[item];
    clearCellFor(level, feature);
    const auto isTwin = [&](const Feature& other) { return feature.isTiedTo(other); };
    if (feature.type != Element::Portal ||
        std::count_if(features.begin(), features.begin() + first, isTwin) < 2)
      continue;
    const int value =
        fresh.try_emplace(feature.value, leastUnused(valuesOf(level, Element::Portal), 0)).first->second;
    editItem(schemaOf(level), level, item).set("value", value);
  }
}

// A click gives a partner to a portal that has lost its own.
ItemEdit addPortals(Level& level, Point first, Point last) {
  const std::vector<int> values = valuesOf(level, Element::Portal);
  if (first != last) {
    for (const Point cell : {first, last}) putFeature(level, {cell, Element::Portal, leastUnused(values, 0)});
    return {"Add portals"};
  }
  const auto lone =
      std::ranges::find_if(values, [&](int value) { return std::ranges::count(values, value) == 1; });
  if (lone == values.end()) return {"Add portals", "Drag to where its partner goes."};
  putFeature(level, {first, Element::Portal, *lone});
  return {"Add a portal"};
}

// For what goes on a hole or a marble.
ItemEdit toggleFeature(Level& level, Feature feature) {
  const std::string noun = specOf(feature.type).noun;
  const auto isThere = [&](const Feature& other) { return other.clashesWith(feature); };
  if (std::ranges::any_of(featuresOf(level), isThere)) {
    removeFeatures(level, isThere);
    return {"Take off the " + noun};
  }
  if (!misfitOf(feature, level).empty())
    return {"Add the " + noun, feature.isOnHole() ? "Click a hole." : "Click a marble."};
  if (feature.type == Element::Number) feature.value = leastUnused(valuesOf(level, Element::Number), 1);
  putFeature(level, feature);
  return {"Add the " + noun};
}

ItemEdit moveFeature(Level& level, int item, Point by) {
  Record& record = editItem(schemaOf(level), level, item);
  Feature feature = Feature::of(record);
  if (by == Point()) return {};
  feature.cell = feature.cell + by;
  feature.writeTo(record);
  return {"Move feature", level.bounds().contains(feature.cell) ? "" : "That is off the board."};
}

}  // namespace

void TiltEditor::settle(Level& level) const {
  for (const char* key : {kWrap, kBarred}) {
    if (level.fieldOr<std::string>(key) == "none") level.fields.erase(key);
  }
}

// Painting over a feature, or over its hole or marble, takes it away. One that is pasted takes the place of
// what was there.
void TiltEditor::carryOver(const Level& before, Level& level) const {
  const std::vector<Record>& old = itemsOf(before, kFeatures);
  if (before.bounds() != level.bounds()) return;
  if (itemsOf(level, kFeatures).size() > old.size()) settleAdded(level, sizeOf(old));
  std::vector<Feature> added;
  for (const Record& record : itemsOf(level, kFeatures)) {
    if (!contains(old, record)) added.push_back(Feature::of(record));
  }
  removeItems(schemaOf(level), level, [&](const Item& item) {
    const Feature feature = Feature::of(*item.record);
    if (!contains(old, *item.record)) return false;
    const bool isSpoilt = misfitOf(feature, before).empty() && !misfitOf(feature, level).empty();
    const bool isRepeat = &*std::ranges::find(itemsOf(level, kFeatures), *item.record) != item.record &&
                          item.number >= sizeOf(old);
    return isSpoilt || isRepeat ||
           std::ranges::any_of(added, [&](const Feature& other) { return other.clashesWith(feature); });
  });
}

void TiltEditor::spellOut(Level& level) const {
  for (const char* key : {kWrap, kBarred}) level.fields.try_emplace(key, "none");
}

Level TiltEditor::transform(const Level& level, Symmetry symmetry) const {
  Level image = KindEditor::transform(level, symmetry);
  const auto moved = [&](Point cell) { return imageOf(cell, level.bounds(), symmetry); };
  for (int item = 0; item < sizeOf(itemsOf(level, kFeatures)); ++item) {
    Record& record = editItem(schemaOf(level), image, item);
    const Feature feature = Feature::of(record);
    record.set("x", moved(feature.cell).x);
    record.set("y", moved(feature.cell).y);
    if (feature.type == Element::Bumper && feature.value <= 1) record.set("value", 1 - feature.value);
    if (const auto way = directionNamed(record.text("dir")))
      record.set("dir", std::string(nameOf(directionOf(moved(stepOf(*way)) - moved({})))));
  }
  if (const Edges edges = Edges::of(level); isTurn(symmetry) && edges.wrapsAcross != edges.wrapsDown)
    image.fields[kWrap] = edges.wrapsAcross ? "y" : "x";
  return image;
}

int TiltEditor::itemAt(const Level& level, Vec point, std::string_view /*view*/) const {
  const std::vector<Record>& records = itemsOf(level, kFeatures);
  int item = sizeOf(records) - 1;
  while (item >= 0 && Feature::of(records[item]).cell != point.cell()) --item;
  return item;
}

// Shows what it is paired with.
Inspection TiltEditor::inspect(const Level& level, int item, std::string_view /*view*/) const {
  const std::vector<Feature> features = featuresOf(level);
  const Feature& feature = features[item];
  Inspection inspection;
  for (const Feature& other : features) {
    if (feature.isTiedTo(other) || &other == &feature)
      inspection.shapes.push_back(
          outlinedBox(Box::ofCell(other.cell).inset(0.02F), 0.11F, 0.04F, {0xFFFFFF, 0.8F}));
  }
  return inspection;
}

ItemEdit TiltEditor::dragItem(Level& level, const ItemDrag& drag) const {
  const Point first = drag.way.front().cell();
  const Point last = drag.way.back().cell();
  if (drag.item >= 0 && (first != last || drag.brush == nullptr))
    return moveFeature(level, drag.item, last - first);
  if (drag.brush == nullptr) return {};
  Feature feature = Feature::of(drag.brush->item);
  feature.cell = level.bounds().nearest(last);
  if (!feature.isOnFloor()) return toggleFeature(level, feature);
  if (feature.type == Element::Portal) return addPortals(level, level.bounds().nearest(first), feature.cell);
  if (!contains(itemsOf(level, kFeatures), feature.record())) putFeature(level, feature);
  return {"Add " + lowerCase(drag.brush->label)};
}

}  // namespace parsmith::tilt
