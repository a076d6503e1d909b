#include "core/model/goals.hpp"

#include <algorithm>
#include <utility>

#include "core/base/text.hpp"
#include "core/model/blocks.hpp"
#include "core/model/items.hpp"

namespace parsmith {
namespace {

// Calls `change(records)`. An empty list is not kept.
template <class Change>
void editGoals(const Schema& schema, Level& level, const Change& change) {
  const auto field = std::ranges::find(schema.fields, FieldType::Goals, &FieldSpec::type);
  if (field == schema.fields.end()) return;
  std::vector<Record> records = itemsOf(level, field->key);
  change(records);
  if (records == itemsOf(level, field->key)) return;
  if (records.empty()) {
    level.fields.erase(field->key);
  } else {
    level.fields[field->key] = std::move(records);
  }
}

bool isGoalOf(const Record& record, Symbol label) { return record.text(kGoalPiece) == toUtf8(label); }

}  // namespace

std::optional<BlockGoal> BlockGoal::of(const Record& record) {
  const std::u32string label = fromUtf8(record.text(kGoalPiece));
  const auto x = record.number("x");
  const auto y = record.number("y");
  return label.size() == 1 && x && y ? std::optional(BlockGoal{label.front(), {*x, *y}}) : std::nullopt;
}

FieldSpec goalsField(std::string key, int largestSide) {
  return {.key = std::move(key),
          .type = FieldType::Goals,
          .label = "goal",
          .optional = true,
          .members = {{kGoalPiece},
                      {"x", MemberType::Whole, 0, largestSide - 1},
                      {"y", MemberType::Whole, 0, largestSide - 1}},
          .cameLater = true};
}

std::vector<BlockGoal> goalsOf(const Schema& schema, const Level& level) {
  std::vector<BlockGoal> goals;
  for (const FieldSpec& field : schema.fields) {
    if (field.type != FieldType::Goals) continue;
    for (const Record& record : itemsOf(level, field.key)) {
      if (const auto goal = BlockGoal::of(record)) goals.push_back(*goal);
    }
  }
  return goals;
}

std::vector<Point> cellsAtGoal(const Schema& schema, const Level& level, BlockGoal goal) {
  std::vector<Point> cells = cellsOfBlock(schema, level, goal.label);
  const Point corner = Area::around(cells).corner();
  for (Point& cell : cells) cell = cell - corner + goal.corner;
  return cells;
}

void setGoal(const Schema& schema, Level& level, BlockGoal goal) {
  if (const auto own = std::ranges::find(schema.fields, goal.label, &FieldSpec::footprint);
      own != schema.fields.end())
    return movePlace(schema, level, *own, goal.corner);
  const Area box = Area::around(cellsOfBlock(schema, level, goal.label));
  if (box.width == 0) return;
  const Point corner = Area{0, 0, box.width, box.height}.limitOffset(goal.corner, level.bounds());
  editGoals(schema, level, [&](std::vector<Record>& records) {
    auto record =
        std::ranges::find_if(records, [&](const Record& other) { return isGoalOf(other, goal.label); });
    if (record == records.end()) record = records.insert(record, Record{{{kGoalPiece, toUtf8(goal.label)}}});
    record->set("x", corner.x);
    record->set("y", corner.y);
  });
}

void dropGoal(const Schema& schema, Level& level, Symbol label) {
  editGoals(schema, level, [label](std::vector<Record>& records) {
    std::erase_if(records, [label](const Record& record) { return isGoalOf(record, label); });
  });
}

void swapGoals(const Schema& schema, Level& level, Symbol a, Symbol b) {
  const std::vector<BlockGoal> before = goalsOf(schema, level);
  const auto goalOf = [&](Symbol label) -> std::optional<Point> {
    const auto own = std::ranges::find(schema.fields, label, &FieldSpec::footprint);
    if (own != schema.fields.end()) return level.place(own->key);
    const auto found = std::ranges::find(before, label, &BlockGoal::label);
    return found != before.end() ? std::optional(found->corner) : std::nullopt;
  };
  const auto ofA = goalOf(a);
  const auto ofB = goalOf(b);
  // Where only the hero had a goal, the new hero takes that over.
  if (std::ranges::none_of(before, [&](BlockGoal goal) { return goal.label == a || goal.label == b; }))
    return;
  dropGoal(schema, level, a);
  dropGoal(schema, level, b);
  if (ofA) setGoal(schema, level, {b, *ofA});
  if (ofB) setGoal(schema, level, {a, *ofB});
}

}  // namespace parsmith
