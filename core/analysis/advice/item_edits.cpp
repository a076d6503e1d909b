// Edits to items, made by handing the kind the clicks and drags that a designer would.
#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/advice/edits.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/model/items.hpp"

namespace parsmith {
namespace {

constexpr std::array kWayNames{"up",   "up and right",  "right", "down and right",
                               "down", "down and left", "left",  "up and left"};

// Without a grid there are no rows to count.
std::string placeOn(const Schema& schema, Point cell) {
  if (!schema.layers.empty()) return placeName(cell);
  constexpr std::array kNinths{"top left", "top",         "top right", "left",        "middle",
                               "right",    "bottom left", "bottom",    "bottom right"};
  return fmt::format("the {}",
                     kNinths[3 * (3 * cell.y / schema.stage.height) + 3 * cell.x / schema.stage.width]);
}

bool isRequired(const Level& level, const std::vector<Mechanic>& mechanics, const Item& item) {
  return std::ranges::any_of(mechanics, [&](const Mechanic& mechanic) {
    return contains(level.require, mechanic.id) &&
           std::ranges::any_of(mechanic.spots, [&](Box spot) { return spot.contains(item.box().centre()); });
  });
}

Record recordOf(const Schema& schema, const Level& level, int number) {
  const auto items = number >= 0 ? allItems(schema, level) : std::vector<Item>();
  return number >= 0 && number < sizeOf(items) ? *items[number].record : Record();
}

// " (now left)", for an item's size or way that has changed. A snake's path is in capitals, and says nothing.
std::string newChoices(const Record& before, const Record& after) {
  Names choices;
  for (const auto& [key, value] : after.fields) {
    const std::string text = after.text(key);
    if (text != before.text(key) && !text.empty() && text == lowerCase(text)) choices.push_back(text);
  }
  return choices.empty() ? "" : " (now " + joined(choices, ", ") + ")";
}

void addDrag(std::vector<Edit>& edits, Edit edit, ItemDrag drag, std::string detail) {
  edit.apply = [drag = std::move(drag), detail = std::move(detail)](Level& level, Budget&) {
    const Record before = recordOf(schemaOf(level), level, drag.item);
    const ItemEdit done = level.kind->editor().dragItem(level, drag);
    if (!done.refusal.empty() || done.name.empty()) return std::string();
    return done.name + detail + newChoices(before, recordOf(schemaOf(level), level, drag.item));
  };
  edits.push_back(std::move(edit));
}

// A point at which the pointer is on the item. The middle of a bent one is not.
std::optional<Vec> gripOf(const Level& level, const Item& item, const std::string& view) {
  const Box box = item.box();
  if (level.kind->editor().itemAt(level, box.centre(), view) == item.number) return box.centre();
  for (const Point cell : Area::between(box.min.cell(), box.max.cell()).cells()) {
    if (level.kind->editor().itemAt(level, Vec::centreOf(cell), view) == item.number)
      return Vec::centreOf(cell);
  }
  return std::nullopt;
}

std::vector<const Brush*> itemBrushesFor(const Level& level) {
  std::vector<const Brush*> brushes;
  for (const Brush& brush : schemaOf(level).brushes) {
    if (brush.gesture == Gesture::DragItem && (!brush.isRare || hasWorkOf(level, brush)))
      brushes.push_back(&brush);
  }
  return brushes;
}

void addChanges(const std::vector<const Brush*>& brushes, const Item& item, Vec grip, const std::string& view,
                std::vector<Edit>& edits) {
  const std::string number = fmt::format(" {}", item.number);
  const Box near = item.box();
  for (const Brush* brush : brushes)
    addDrag(edits, {.weight = 2, .area = near}, {brush, item.number, view, {grip}}, number);
  for (int degrees = 0; degrees < 360; degrees += 45) {
    const Vec way = Vec::atAngle(static_cast<float>(degrees));
    for (int halves = 1; halves <= 4; ++halves) {
      addDrag(edits, {.weight = 2 + halves, .area = near},
              {nullptr, item.number, view, {grip, grip + way * (0.51F * static_cast<float>(halves))}, true},
              fmt::format("{} {}{}", number, halves == 1 ? "a little " : "", kWayNames[degrees / 45]));
    }
    for (const Brush* brush : brushes) {
      if (brush->variant.empty())
        addDrag(edits, {.weight = 4, .area = near}, {brush, item.number, view, {grip, grip + way}, true},
                number);
    }
  }
}

// A piece that the intent names may have to go anywhere, such as into the way of another.
void addLongMoves(const Level& level, const Item& item, Vec grip, const std::string& view,
                  std::vector<Edit>& edits) {
  for (const Point cell : stageOf(schemaOf(level), level).cells()) {
    addDrag(edits, {.weight = 9, .area = item.box()},
            {nullptr, item.number, view, {grip, Vec::centreOf(cell)}, true},
            fmt::format(" {} to {}", item.number, placeOn(schemaOf(level), cell)));
  }
}

void addAdditions(const Level& level, const std::string& view, std::vector<Edit>& edits) {
  const Schema& schema = schemaOf(level);
  const auto brushes = itemBrushesFor(level);
  for (const Point cell : stageOf(schema, level).cells()) {
    const Vec at = Vec::centreOf(cell);
    if (level.kind->editor().itemAt(level, at, view) >= 0) continue;
    const std::string where = " at " + placeOn(schema, cell);
    for (const Brush* brush : brushes) {
      addDrag(edits, {Edit::Nature::Adds, 5, Box::ofCell(cell)}, {brush, -1, view, {at}}, where);
      for (const Direction way : kDirections) {
        if (brush->variant.empty())
          addDrag(edits, {Edit::Nature::Adds, 7, Box::ofCell(cell)},
                  {brush, -1, view, {at, at + Vec::of(stepOf(way))}, true}, where);
      }
    }
  }
}

}  // namespace

void addItemEdits(const Level& level, std::vector<Edit>& edits) {
  const Schema& schema = schemaOf(level);
  if (schema.mostItems == 0) return;
  Names views;
  for (const Choice& view : level.kind->views(level)) views.push_back(view.value);
  if (views.empty()) views.emplace_back();
  const auto mechanics = level.require.empty() ? std::vector<Mechanic>() : level.kind->mechanics(level);
  for (const Item& item : allItems(schema, level)) {
    edits.push_back({Edit::Nature::Removes, 5, item.box(),
                     [&schema, number = item.number, label = item.field->label](Level& edited, Budget&) {
                       removeItems(schema, edited, [&](const Item& one) { return one.number == number; });
                       return fmt::format("Take away {} {}", lowerCase(label), number);
                     }});
    for (const std::string& view : views) {
      const auto grip = gripOf(level, item, view);
      if (!grip) continue;
      addChanges(itemBrushesFor(level), item, *grip, view, edits);
      if (isRequired(level, mechanics, item)) addLongMoves(level, item, *grip, view, edits);
      break;
    }
  }
  for (const std::string& view : views) addAdditions(level, view, edits);
}

}  // namespace parsmith
