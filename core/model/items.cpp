#include "core/model/items.hpp"

#include <algorithm>
#include <charconv>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith {
namespace {

std::vector<Record>& listOf(Level& level, const std::string& key) {
  return std::get<std::vector<Record>>(level.fields.try_emplace(key, std::vector<Record>()).first->second);
}

// `renamed` holds each item's new number, or -1 if it is gone.
void renumber(Level& level, const std::vector<int>& renamed) {
  Names kept;
  for (const std::string& id : level.require) {
    std::string moved =
        renumbered(id, [&](int number) { return number < sizeOf(renamed) ? renamed[number] : number; });
    if (!moved.empty()) kept.push_back(std::move(moved));
  }
  level.require = std::move(kept);
}

}  // namespace

const std::vector<Record>& itemsOf(const Level& level, std::string_view key) {
  static const std::vector<Record> kNone;
  const auto* items = level.field<std::vector<Record>>(key);
  return items != nullptr ? *items : kNone;
}

std::vector<Item> allItems(const Schema& schema, const Level& level) {
  std::vector<Item> items;
  for (const FieldSpec& field : schema.fields) {
    if (field.type != FieldType::Items) continue;
    for (const Record& record : itemsOf(level, field.key)) items.push_back({&field, &record, sizeOf(items)});
  }
  return items;
}

Record& editItem(const Schema& schema, Level& level, int number) {
  const Item item = allItems(schema, level).at(number);
  auto& list = listOf(level, item.field->key);
  return list[item.record - list.data()];
}

int addItem(const Schema& schema, Level& level, const std::string& key, Record item) {
  auto& list = listOf(level, key);
  list.push_back(std::move(item));
  int added = 0;
  std::vector<int> renamed;
  for (const Item& other : allItems(schema, level)) {
    if (other.record == &list.back()) {
      added = other.number;
    } else {
      renamed.push_back(other.number);
    }
  }
  renumber(level, renamed);
  return added;
}

void removeItems(const Schema& schema, Level& level, const std::function<bool(const Item&)>& doomed) {
  std::map<const FieldSpec*, std::vector<Record>> lists;
  std::vector<int> renamed;
  int kept = 0;
  for (const Item& item : allItems(schema, level)) {
    auto& list = lists[item.field];
    renamed.push_back(doomed(item) ? -1 : kept++);
    if (renamed.back() >= 0) list.push_back(*item.record);
  }
  for (auto& [field, list] : lists) {
    if (list.empty() && field->optional) {
      level.fields.erase(field->key);
    } else {
      level.fields[field->key] = std::move(list);
    }
  }
  renumber(level, renamed);
}

bool hasWorkOf(const Level& level, const Brush& brush) {
  if (brush.item.fields.empty())
    return brush.gesture == Gesture::PaintCells && level.layer(brush.target).has(brush.symbol);
  return std::ranges::any_of(itemsOf(level, brush.target), [&](const Record& item) {
    return std::ranges::all_of(brush.item.fields, [&](const auto& member) {
      return (item.has(member.first) ? *item.find(member.first) : Record::Scalar(0)) == member.second;
    });
  });
}

std::string mechanicNaming(std::string_view prefix, const std::vector<int>& numbers) {
  Names parts;
  for (const int number : numbers) parts.push_back(std::to_string(number));
  return std::string(prefix) + joined(parts, ",");
}

std::string renumbered(const std::string& id, const std::function<int(int)>& renamed) {
  const std::string prefix = id.substr(0, id.find(':') + 1);
  auto numbers = numbersIn(id, prefix);
  if (numbers.empty()) return id;
  std::ranges::transform(numbers, numbers.begin(), renamed);
  return contains(numbers, -1) ? "" : mechanicNaming(prefix, numbers);
}

std::vector<int> numbersIn(std::string_view id, std::string_view prefix) {
  std::vector<int> numbers;
  for (std::size_t at = prefix.size(); at < id.size(); at = std::min(id.find(',', at), id.size()) + 1) {
    int number = 0;
    std::from_chars(id.data() + at, id.data() + id.size(), number);
    numbers.push_back(std::max(number, 0));
  }
  return mechanicNaming(prefix, numbers) == id ? numbers : std::vector<int>();
}

}  // namespace parsmith
