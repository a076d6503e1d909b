#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/level.hpp"
#include "core/model/schema.hpp"

// Items are numbered from 0, through all of a schema's Items fields in order. Mechanics such as "dot:3" and
// "before:2,5" name them so, and these edits keep `require` in step.
namespace parsmith {

// The cells that tools work on: the grid or, without one, the schema's stage.
inline Area stageOf(const Schema& schema, const Level& level) {
  return schema.layers.empty() ? schema.stage : level.bounds();
}

const std::vector<Record>& itemsOf(const Level& level, std::string_view key);

struct Item {
  const FieldSpec* field;
  const Record* record;
  int number;
  Box box() const { return field->boxOf(*record); }
  // No view stands for all.
  bool isInView(std::string_view view) const {
    return view.empty() || field->isInView == nullptr || field->isInView(*record, view);
  }
};
std::vector<Item> allItems(const Schema& schema, const Level& level);
Record& editItem(const Schema& schema, Level& level, int number);
// Returns its number.
int addItem(const Schema& schema, Level& level, const std::string& key, Record item);
void removeItems(const Schema& schema, Level& level, const std::function<bool(const Item&)>& doomed);

// Whether the level has a tile of the brush, or an item that is marked as its work.
bool hasWorkOf(const Level& level, const Brush& brush);

std::string mechanicNaming(std::string_view prefix, const std::vector<int>& numbers);
// The id with each item's new number, or empty if `renamed` gives -1 for any.
std::string renumbered(const std::string& id, const std::function<int(int)>& renamed);
// Empty unless the id is the prefix and then numbers, written in the one plain way.
std::vector<int> numbersIn(std::string_view id, std::string_view prefix);

}  // namespace parsmith
