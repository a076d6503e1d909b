#include "core/formats/level_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/limits.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/language.hpp"
#include "core/model/goals.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

Record::Scalar scalarOf(const JsonText& value) {
  if (const auto number = value.asWholeNumber()) return *number;
  if (const auto flag = value.asBool()) return *flag;
  if (auto text = value.asString()) return std::move(*text);
  return RawJson{std::string(value.text())};
}

Result<Record> readRecord(const std::string& key, const JsonText& object) {
  if (!object.isObject()) return mustBe(key, object, "written in braces, like {\"x\": 1, …}");
  return membersOf(object).map([](const Members& members) {
    Record record;
    for (const Member& member : members) record.fields.emplace_back(member.name, scalarOf(member.value));
    return record;
  });
}

Result<Value> readPlace(const Member& member) {
  auto record = readRecord(member.name, member.value);
  if (!record) return fail(record.error());
  if (!record->number("x") || !record->number("y"))
    return mustBe(member.name, member.value, R"(two whole numbers, like {"x": 1, "y": 3})");
  return std::move(*record);
}

Result<Value> readItems(const FieldSpec& field, const Member& member) {
  if (!member.value.isArray()) return mustBe(member.name, member.value, "a list, like [{…}, {…}]");
  std::vector<Record> items;
  for (const JsonText& element : member.value.elements()) {
    auto item = readRecord(member.name, element);
    if (!item) return fail(item.error());
    for (const MemberSpec& spec : field.members) {
      if (const std::string plain = lowerCase(trimmed(item->text(spec.key))); contains(spec.choices, plain))
        item->set(spec.key, plain);
    }
    items.push_back(std::move(*item));
  }
  return items;
}

// A list that names no piece is some other tool's.
Result<Value> readGoals(const FieldSpec& field, const Member& member) {
  auto goals = readItems(field, member);
  const auto isOurs = [](const Record& goal) {
    return goal.has(kGoalPiece) && (goal.has("x") || goal.has("y"));
  };
  if (!goals || member.value.elements().empty() ||
      std::ranges::any_of(std::get<std::vector<Record>>(*goals), isOurs))
    return goals;
  return mustBe(member.name, member.value, R"(a list, like [{"piece": "B", "x": 1, "y": 0}])");
}

// "Right" and " right" are the choice "right". Anything else is kept, for validation to report.
std::string spelledAs(const FieldSpec& field, std::string text) {
  for (const Choice& choice : field.choices) {
    if (choice.value == lowerCase(trimmed(text))) return choice.value;
  }
  return text;
}

Result<Value> readField(const FieldSpec& field, const Member& member) {
  switch (field.type) {
    case FieldType::Number: return readNumber(member);
    case FieldType::Links: return readNames(member);
    case FieldType::Place: return readPlace(member);
    case FieldType::Items: return readItems(field, member);
    case FieldType::Goals: return readGoals(field, member);
    case FieldType::Choice:
    case FieldType::Direction: break;
  }
  return readString(member).map([&](std::string text) { return Value(spelledAs(field, std::move(text))); });
}

Result<void> takeField(const FieldSpec& field, const Member& member, Level& level) {
  auto value = readField(field, member);
  if (value) {
    level.fields[field.key] = std::move(*value);
  } else if (field.cameLater) {
    level.unknownKeys.emplace_back(field.key, RawJson{std::string(member.value.text())});
  } else {
    return fail(value.error());
  }
  return {};
}

Result<Grid> readGrid(const Member& member, const Schema& schema) {
  const int largest = std::max(kLargestReadableSide, schema.largestSide);
  const auto rows = readNames(member);
  if (!rows) return fail(rows.error());
  Grid grid(*rows);
  if (std::max(grid.width(), grid.height()) <= largest) return grid;
  return mustBe(member.name, member.value, fmt::format("at most {} cells a side", largest));
}

std::optional<Names> solutionIn(const JsonText& origin) {
  for (const Member& member : origin.members()) {
    if (member.name != "solution") continue;
    Names actions;
    for (const JsonText& action : member.value.elements()) actions.push_back(action.asString().value_or(""));
    return actions;
  }
  return std::nullopt;
}

// Anything else under that key is another tool's.
bool listsStrategies(const JsonText& list) {
  return list.isArray() && std::ranges::any_of(list.elements(), [](const JsonText& element) {
           const Members members = element.members();
           return memberNamed(members, "does") != nullptr || memberNamed(members, "moves") != nullptr;
         });
}

Result<Unintended> readStrategy(const JsonText& object) {
  const auto members =
      object.isObject() ? membersOf(object) : mustBe(kNotIntendedKey, object, "a list like [{…}, {…}]");
  if (!members) return fail(members.error());
  Unintended strategy;
  if (const Member* text = memberNamed(*members, "text")) strategy.text = text->value.asString().value_or("");
  for (const auto& [key, list] : {std::pair("moves", &strategy.moves),
                                  {"does", &strategy.does},
                                  {"avoids", &strategy.avoids},
                                  {"uses", &strategy.uses}}) {
    const Member* member = memberNamed(*members, key);
    if (member == nullptr)
      return fail(object.error(fmt::format("\"{}\" is missing. A strategy needs it, as a list.", key)));
    auto names = readNames(*member);
    if (!names) return fail(names.error());
    *list = std::move(*names);
  }
  return strategy;
}

Result<void> readStrategies(const JsonText& list, Level& level) {
  constexpr std::size_t kMostStrategies = 200;
  const std::vector<JsonText> elements = list.elements();
  if (elements.size() > kMostStrategies)
    return mustBe(kNotIntendedKey, list, fmt::format("at most {} strategies", kMostStrategies));
  for (const JsonText& element : elements) {
    auto strategy = readStrategy(element);
    if (!strategy) return fail(strategy.error());
    level.notIntended.push_back(std::move(*strategy));
  }
  return {};
}

Result<void> readMember(const Schema& schema, const Member& member, Level& level) {
  const std::string& key = member.name;
  if (key == kRulesKey && !level.kind->rules().empty()) return {};
  if (key == kNotIntendedKey && listsStrategies(member.value)) return readStrategies(member.value, level);
  // Anything else under this key is another tool's, and is kept as it is.
  if (key == kTeachingKey) level.teaching = member.value.asString().value_or("");
  if (key == kTeachingKey && !level.teaching.empty()) return {};
  const FieldSpec* field = schema.field(key);
  const bool isLayer = schema.layer(key) != nullptr;
  if (field == nullptr && !isLayer &&
      !contains(Names{"format", "kind", "name", "par", "require", kLockedKey}, key)) {
    level.unknownKeys.emplace_back(key, RawJson{std::string(member.value.text())});
    if (key == kOriginKey) level.generatedSolution = solutionIn(member.value);
    return {};
  }
  if (member.value.isNull()) return {};
  if (isLayer) return readGrid(member, schema).map([&](Grid grid) { level.layers[key] = std::move(grid); });
  if (field != nullptr) return takeField(*field, member, level);
  if (key == "name") return readString(member).map([&](std::string name) { level.name = std::move(name); });
  if (key == "require") return readNames(member).map([&](Names names) { level.require = std::move(names); });
  if (key == kLockedKey)
    return readGrid(member, schema).map([&](Grid grid) { level.locked = std::move(grid); });
  if (key == "par") return readNumber(member).map([&](int par) { level.par = par; });
  return {};
}

Result<KindPtr> readKind(const JsonText& root, const Members& members, const Catalog& kinds) {
  const Member* member = memberNamed(members, "kind");
  if (member == nullptr)
    return fail(root.error(fmt::format("\"kind\" is missing. It must be {}.", listed(kinds.ids(), "or"))));
  const auto id = readString(*member);
  if (!id) return fail(id.error());
  const std::string key = lowerCase(trimmed(*id));
  if (const Language* language = kinds.languageOf(key); language != nullptr && !kinds.find(key)) {
    const Member* rules = memberNamed(members, kRulesKey);
    if (rules == nullptr)
      return fail(root.error(fmt::format(
          "\"{}\" is missing. A {} level needs its game there, a text for each line.", kRulesKey, *id)));
    return readRules(*rules, *language);
  }
  return kinds.named(*id).map_error([&](const Error& error) { return member->value.error(error.message); });
}

}  // namespace

Result<KindPtr> readRules(const JsonText::Member& rules, const Language& language) {
  const auto lines = readNames(rules);
  if (!lines) return fail(lines.error());
  return language.load(joined(*lines, "\n")).map_error([&](const Error& error) {
    const bool onLine = error.line > 0 && rules.value.isArray() && error.line <= sizeOf(*lines);
    return (onLine ? rules.value.elements()[error.line - 1] : rules.value).error(error.message);
  });
}

Result<Level> readLevel(std::string_view text, const Catalog& kinds) {
  if (trimmed(text).empty()) return fail({"The file is empty."});
  const auto root = JsonText::parse(text);
  if (!root) return fail(root.error());
  if (!root->isObject()) return fail(root->error("A level file holds one level, written in braces: {…}."));
  const auto members = membersOf(*root);
  if (!members) return fail(members.error());
  if (const auto format = checkFormat(*members); !format) return fail(format.error());
  const auto kind = readKind(*root, *members, kinds);
  if (!kind) return fail(kind.error());

  const Schema& schema = (*kind)->schema();
  Level level{.kind = *kind};
  for (const Member& member : *members) {
    if (const auto read = readMember(schema, member, level); !read) return fail(read.error());
  }
  for (const LayerSpec& layer : schema.layers) {
    if (layer.optional || level.layers.contains(layer.key)) continue;
    return fail(root->error(fmt::format("\"{}\" is missing. A {} level needs it, with one text for each row.",
                                        layer.key, schema.id)));
  }
  for (const FieldSpec& field : schema.fields) {
    if (field.type != FieldType::Items || field.optional || level.fields.contains(field.key)) continue;
    return fail(
        root->error(fmt::format("\"{}\" is missing. A {} level needs it, as a list.", field.key, schema.id)));
  }
  return level;
}

std::string titleOf(const Level& level, const std::string& path) {
  if (!trimmed(level.name).empty()) return level.name;
  const std::string name = fileNameOf(path);
  return name.substr(0, name.rfind(kLevelSuffix));
}

}  // namespace parsmith
