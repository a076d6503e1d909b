#include "editor/tools/rule_tools.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::editor {
namespace {

// The cells before the arrow, as they would be written after it.
std::vector<PictureRow> unchanged(std::vector<PictureRow> rows) {
  for (PictureRow& row : rows) {
    for (PictureCell& cell : row)
      std::erase_if(cell.things, [](const RuleThing& one) { return one.modifier == Modifier::Absent; });
  }
  return rows;
}

RuleThing* thingIn(PictureCell& cell, const std::string& name) {
  const auto found = std::ranges::find(cell.things, name, &RuleThing::name);
  return found != cell.things.end() ? &*found : nullptr;
}

void takeOut(PictureCell& cell, const std::string& name) {
  std::erase_if(cell.things, [&](const RuleThing& one) { return one.name == name; });
}

// Those that are there and share the name's layer.
std::vector<RuleThing> rivalsOf(const PictureCell& cell, const GameDesign& design, const std::string& name) {
  const auto layer = design.layerOf.find(name);
  std::vector<RuleThing> rivals;
  for (const RuleThing& other : cell.things) {
    const auto others = design.layerOf.find(other.name);
    if (other.name != name && other.modifier != Modifier::Absent && layer != design.layerOf.end() &&
        others != design.layerOf.end() && layer->second == others->second)
      rivals.push_back(other);
  }
  return rivals;
}

void setThing(PictureCell& cell, const GameDesign& design, const RuleThing& thing) {
  for (const RuleThing& rival :
       thing.modifier != Modifier::Absent ? rivalsOf(cell, design, thing.name) : std::vector<RuleThing>())
    takeOut(cell, rival.name);
  RuleThing* known = thingIn(cell, thing.name);
  (known != nullptr ? *known : cell.things.emplace_back()) = thing;
}

// `thing` is what the cell is to say of the name, if anything.
RulePicture withThing(RulePicture rule, const GameDesign& design, CellPlace place, const std::string& name,
                      const std::optional<RuleThing>& thing) {
  if (place.after && rule.after.empty()) rule.after = unchanged(rule.before);
  PictureCell& cell = (place.after ? rule.after : rule.before)[place.row][place.cell];
  PictureCell was = cell;
  thing ? setThing(cell, design, *thing) : takeOut(cell, name);
  if (place.after || rule.after.empty()) return rule;

  PictureCell& twin = rule.after[place.row][place.cell];
  const RuleThing* old = thingIn(was, name);
  const RuleThing* mirrored = thingIn(twin, name);
  const bool wasThere = old != nullptr && old->modifier != Modifier::Absent;
  const bool alike = wasThere
                         ? mirrored != nullptr && *mirrored == *old
                         : mirrored == nullptr && rivalsOf(twin, design, name) == rivalsOf(was, design, name);
  if (alike)
    thing && thing->modifier != Modifier::Absent ? setThing(twin, design, *thing) : takeOut(twin, name);
  return rule;
}

template <class Change>
RulePicture withBothSides(RulePicture rule, const Change& change) {
  change(rule.before);
  if (!rule.after.empty()) change(rule.after);
  return rule;
}

}  // namespace

const PictureCell& cellAt(const RulePicture& rule, CellPlace place) {
  return (place.after && !rule.after.empty() ? rule.after : rule.before)[place.row][place.cell];
}

bool doesNothing(const RulePicture& rule) {
  return rule == RulePicture{rule.before, unchanged(rule.before), rule.directions, rule.late, rule.joined};
}

RulePicture withThingToggled(RulePicture rule, const GameDesign& design, CellPlace place,
                             const std::string& name) {
  const bool isThere = std::ranges::count(cellAt(rule, place).things, name, &RuleThing::name) > 0;
  return withThing(std::move(rule), design, place, name,
                   isThere ? std::nullopt : std::optional(RuleThing{name}));
}

RulePicture withModifier(RulePicture rule, const GameDesign& design, CellPlace place, const std::string& name,
                         Modifier modifier) {
  return withThing(std::move(rule), design, place, name, RuleThing{name, modifier});
}

std::optional<RulePicture> withGapToggled(RulePicture rule, CellPlace place) {
  const PictureRow& row = rule.before[place.row];
  if (place.cell == 0 || place.cell + 1 == sizeOf(row) || row[place.cell - 1].gap || row[place.cell + 1].gap)
    return std::nullopt;
  const PictureCell cell{.gap = !row[place.cell].gap};
  return withBothSides(std::move(rule), [&](auto& side) { side[place.row][place.cell] = cell; });
}

RulePicture withCellAdded(RulePicture rule, int row) {
  return withBothSides(std::move(rule), [&](auto& side) { side[row].emplace_back(); });
}

RulePicture withCellRemoved(RulePicture rule, CellPlace place) {
  return withBothSides(std::move(rule), [&](std::vector<PictureRow>& side) {
    PictureRow& row = side[place.row];
    if (row.size() == 1 && side.size() == 1) return;
    row.erase(row.begin() + place.cell);
    // A gap needs a cell on each side.
    while (!row.empty() && row.back().gap) row.pop_back();
    while (!row.empty() && row.front().gap) row.erase(row.begin());
    if (row.empty()) side.erase(side.begin() + place.row);
  });
}

RulePicture withRowAdded(RulePicture rule) {
  return withBothSides(std::move(rule), [](auto& side) { side.emplace_back(1); });
}

RulePicture withLate(RulePicture rule, bool late) {
  rule.late = late;
  return withBothSides(std::move(rule), [late](std::vector<PictureRow>& side) {
    for (PictureRow& row : side) {
      for (PictureCell& cell : row) {
        for (RuleThing& thing : cell.things)
          thing.modifier = late && isAboutMovement(thing.modifier) ? Modifier::None : thing.modifier;
      }
    }
  });
}

}  // namespace parsmith::editor
