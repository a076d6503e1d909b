#include "core/formats/board_settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <array>
#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/misspelt_keys.hpp"

namespace parsmith {
namespace {

Names partsOf(std::string_view value, std::string_view separators) {
  Names parts;
  for (std::size_t at = 0; (at = value.find_first_not_of(separators, at)) != std::string_view::npos;) {
    parts.emplace_back(value.substr(at, value.find_first_of(separators, at) - at));
    at += parts.back().size();
  }
  return parts;
}

// "12", "12.0" as a spreadsheet may write it, or "12 moves".
std::optional<int> leadingNumber(std::string_view value) {
  std::string_view word = value.substr(0, value.find_first_of(" \r\n"));
  if (const std::size_t point = word.find_first_of(".,");
      point != std::string_view::npos && word.find_first_not_of('0', point + 1) == std::string_view::npos)
    word = word.substr(0, point);
  const auto number = numberIn<int>(word);
  return number && *number >= -1'000'000 && *number <= 1'000'000 ? number : std::nullopt;
}

std::string choiceIn(const FieldSpec& field, const std::string& value) {
  for (const std::string& word : partsOf(lowerCase(value), " ,.\r\n")) {
    for (const std::string& meant : {word, sideIn(word)}) {
      if (std::ranges::find(field.choices, meant, &Choice::value) != field.choices.end()) return meant;
    }
  }
  return value;
}

// A character, or a small number.
bool isOneSymbol(std::string_view word) {
  return fromUtf8(word).size() == 1 || (word.size() == 2 && numberIn<int>(word));
}

// They say how the cells are read, and have had their say by now.
bool isSymbolKey(std::string_view key) { return key == "hero" || key == "empty" || key == "wall"; }

// Each returns what the value should have been, or empty.
std::string_view setField(Level& level, const FieldSpec& field, const std::string& value) {
  if (field.type == FieldType::Number) {
    const auto number = leadingNumber(value);
    if (!number) return "a whole number";
    level.fields[field.key] = *number;
  } else if (field.type == FieldType::Place) {
    const Names parts = partsOf(lowerCase(value), " ,;(){}[]\"xy=:\r\n");
    if (parts.size() != 2 || !leadingNumber(parts[0]) || !leadingNumber(parts[1]))
      return "x and y, counted from 0, such as 1,3";
    level.setPlace(field.key, {*leadingNumber(parts[0]), *leadingNumber(parts[1])});
  } else if (field.type == FieldType::Links) {
    level.fields[field.key] = partsOf(value, " ,;\r\n");
  } else {
    level.fields[field.key] = choiceIn(field, value);
  }
  return {};
}

std::string_view setPar(Level& level, const std::string& value) {
  level.par = leadingNumber(value);
  return level.par ? "" : "a whole number";
}

void applySetting(const Schema& schema, const Setting& setting, BoardLine& board) {
  const std::string where = setting.place.prefix();
  std::string_view wanted;
  if (setting.key == "name") {
    board.level.name = setting.value;
  } else if (setting.key == "require") {
    board.level.require = partsOf(setting.value, " ;,\r\n");
  } else if (setting.key == "par") {
    wanted = setPar(board.level, setting.value);
  } else if (const FieldSpec* field = schema.field(setting.key)) {
    wanted = setField(board.level, *field, setting.value);
  } else if (setting.key != "kind" && !isSymbolKey(setting.key)) {
    board.remarks.push_back(
        {"left-out", Severity::Warning,
         fmt::format("{}A {} level has no \"{}\", so that is left out.", where, schema.id, setting.key)});
  }
  if (wanted.empty()) return;
  // A board can be graded without its par, but not without its rules.
  board.remarks.push_back(
      {"bad-setting", setting.key == "par" ? Severity::Warning : Severity::Error,
       fmt::format(R"({}"{}" is "{}", but must be {}.)", where, setting.key, setting.value, wanted)});
}

}  // namespace

std::string settingKey(const Catalog& kinds, std::string_view word, std::string_view value) {
  static const Names kPars{"par",       "min moves", "minimum moves", "optimal",      "optimal moves",
                           "saved par", "storedpar", "minmoves",      "minimummoves", "optimalmoves"};
  std::string key = lowerCase(trimmed(word));
  std::ranges::replace(key, '_', ' ');
  if (contains(kPars, key) || (key == "moves" && leadingNumber(value))) return "par";
  if (key == "moves" && partsOf(value, " ,").size() > 3) return "";  // They are a solution.
  if (key == "title") return "name";
  if (key == "walls") key = "wall";
  if (contains(Names{"red car", "main car", "target car", "hero car", "player"}, key)) key = "hero";
  if (contains(Names{"exit side", "exit direction", "exitside", "direction"}, key) && !sideIn(value).empty())
    key = "exit";
  if (isSymbolKey(key)) return isOneSymbol(trimmed(value)) ? key : "";
  if (key == "kind" || key == "name" || key == "require") return key;
  return isFieldKey(kinds, key) ? key : "";
}

std::optional<Problem> slipInSetting(const Catalog& kinds, std::string_view word, TextPlace place) {
  if (word.size() > 20 || !settingKey(kinds, word).empty()) return std::nullopt;
  // Too many words are one letter from "name" or "par".
  Names keys{"require"};
  for (const KindPtr& kind : kinds.all()) {
    for (const FieldSpec& field : kind->schema().fields) {
      if (!field.isList()) keys.push_back(field.key);
    }
  }
  auto slip = slipInKey(word, keys);
  if (slip) slip->message.insert(0, place.prefix());
  return slip;
}

std::string sideIn(std::string_view value) {
  static const std::array<Names, 4> kWords{
      {{"up", "top", "north"}, {"right", "east"}, {"down", "bottom", "south"}, {"left", "west"}}};
  for (const std::string& word : partsOf(lowerCase(value), " ,.\r\n")) {
    for (const Direction side : kDirections) {
      if (contains(kWords.at(static_cast<std::size_t>(side)), word)) return std::string(nameOf(side));
    }
  }
  return "";
}

bool isFieldKey(const Catalog& kinds, std::string_view key) {
  return std::ranges::any_of(kinds.all(), [&](const KindPtr& kind) {
    const FieldSpec* field = kind->schema().field(key);
    return field != nullptr && !field->isList();
  });
}

Result<KindPtr> kindTypedAs(const Catalog& kinds, std::string_view name) {
  for (const KindPtr& kind : kinds.all()) {
    if (kind->notation() != nullptr && contains(kind->notation()->otherNames(), lowerCase(trimmed(name))))
      return kind;
  }
  return kinds.named(name);
}

bool isLayerKey(const Catalog& kinds, std::string_view key) {
  return std::ranges::any_of(kinds.all(),
                             [&](const KindPtr& kind) { return kind->schema().layer(key) != nullptr; });
}

BoardLine boardOf(Reading reading, TextPlace place, const std::vector<Setting>& settings) {
  BoardLine board{.level = std::move(reading.level), .line = place.line, .column = place.column};
  if (!reading.fault.empty())
    board.remarks.push_back({"bad-notation", Severity::Error, place.prefix() + reading.fault});
  for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
    // A kind with no such field may have found a use for the exit while it read the cells.
    if (setting->key != "exit" || !reading.exit || schemaOf(board.level).field("exit") != nullptr)
      applySetting(schemaOf(board.level), *setting, board);
    const auto later = std::ranges::find(setting + 1, settings.end(), setting->key, &Setting::key);
    if (later == settings.end() || later->value == setting->value || setting->key == "name") continue;
    board.remarks.push_back(
        {"left-out", Severity::Warning,
         fmt::format(R"({}This board has "{}" twice, so {} is left out and {} is used.)",
                     setting->place.prefix(), setting->key, setting->value, later->value)});
  }
  for (Assumption& assumption : reading.assumptions) {
    if (std::ranges::find(settings, assumption.field, &Setting::key) == settings.end())
      board.remarks.push_back({"assumed", Severity::Note, std::move(assumption.text)});
  }
  return board;
}

std::optional<std::string> settingText(const Value& value) {
  if (const auto* number = std::get_if<int>(&value)) return std::to_string(*number);
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* names = std::get_if<Names>(&value)) return joined(*names, " ");
  const auto* place = std::get_if<Record>(&value);
  if (place == nullptr) return std::nullopt;
  return fmt::format("{},{}", place->number("x").value_or(0), place->number("y").value_or(0));
}

}  // namespace parsmith
