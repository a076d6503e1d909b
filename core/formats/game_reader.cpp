#include "core/formats/game_reader.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/text_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/language.hpp"

namespace parsmith {
namespace {

std::vector<JsonText> listUnder(const JsonText& object, std::string_view key) {
  const Members members = object.members();
  const Member* member = memberNamed(members, key);
  return member == nullptr ? std::vector<JsonText>() : member->value.elements();
}

// For each game that the file carries, a catalog in which its id means that game.
Result<std::vector<Catalog>> catalogsOfGames(const JsonText& root, const Catalog& kinds) {
  std::vector<Catalog> catalogs;
  for (const JsonText& game : listUnder(root, "games")) {
    const Members members = game.members();
    const Member* id = memberNamed(members, "kind");
    const Member* rules = memberNamed(members, kRulesKey);
    const Language* language = id != nullptr ? kinds.languageOf(id->value.asString().value_or("")) : nullptr;
    if (language == nullptr || rules == nullptr)
      return fail(game.error("A game needs a \"kind\" that Parsmith knows, and its \"rules\"."));
    const auto kind = readRules(*rules, *language);
    if (!kind) return fail(kind.error());
    catalogs.emplace_back(kinds).add(*kind);
  }
  return catalogs;
}

const Catalog& catalogFor(const JsonText& level, const std::vector<Catalog>& games, const Catalog& kinds) {
  const Members members = level.members();
  const Member* game = memberNamed(members, "game");
  const int index = game != nullptr ? game->value.asWholeNumber().value_or(-1) : -1;
  return index >= 0 && index < sizeOf(games) ? games[index] : kinds;
}

// An export gives every level every kind's keys, and calls a flag "isLong" where a level has "long".
Result<Level> exportedLevel(const JsonText& object, const Catalog& kinds) {
  const Members members = object.members();
  const Member* id = memberNamed(members, "kind");
  const KindPtr kind = id != nullptr ? kinds.find(id->value.asString().value_or("")) : nullptr;
  Names kept;
  for (const Member& member : members) {
    const std::string& key = member.name;
    if (contains(Names{"kind", "name", "par", "require"}, key) ||
        (kind && (kind->schema().layer(key) != nullptr || kind->schema().field(key) != nullptr)))
      kept.push_back(jsonQuoted(key) + ":" + std::string(member.value.text()));
  }
  auto level = readLevel("{" + joined(kept, ",") + "}", kinds);
  if (!level) return level;
  for (const FieldSpec& field : kind->schema().fields) {
    const auto found = level->fields.find(field.key);
    auto* items = found == level->fields.end() ? nullptr : std::get_if<std::vector<Record>>(&found->second);
    if (items == nullptr) continue;
    for (Record& item : *items) {
      for (const MemberSpec& member : field.members)
        std::ranges::for_each(item.fields, [&](auto& own) {
          own.first = own.first == "is" + capitalised(member.key) ? member.key : own.first;
        });
    }
  }
  return level;
}

}  // namespace

bool looksLikeGameFile(std::string_view text) {
  if (text.find("\"levels\"") == std::string_view::npos) return false;
  const auto root = JsonText::parse(text);
  const auto regions = root ? listUnder(*root, "regions") : std::vector<JsonText>();
  const auto holdsLevels = [](const JsonText& region) {
    const auto levels = listUnder(region, "levels");
    return !levels.empty() && levels.front().isObject() && listUnder(region, "plots").empty();
  };
  return std::ranges::any_of(regions, holdsLevels);
}

std::vector<Result<BoardLine>> readGameFile(std::string_view text, const Catalog& kinds) {
  const auto root = JsonText::parse(text);
  if (!root) return {fail(root.error())};
  if (const auto format = checkFormat(root->members()); !format) return {fail(format.error())};
  const auto games = catalogsOfGames(*root, kinds);
  if (!games) return {fail(games.error())};
  std::vector<Result<BoardLine>> boards;
  std::size_t passed = 0;
  int line = 1;
  for (const JsonText& region : listUnder(*root, "regions")) {
    for (const JsonText& object : listUnder(region, "levels")) {
      if (boards.size() == kMostBoards)
        return {fail(object.error("The file has over " + counted(kMostBoards, "level") + "."))};
      line += errorAt(text.substr(passed), object.offset() - passed, "").line - 1;
      passed = object.offset();
      if (auto level = exportedLevel(object, catalogFor(object, *games, kinds))) {
        boards.emplace_back(BoardLine{.level = std::move(*level), .line = line, .column = 1});
      } else {
        boards.emplace_back(fail({.message = level.error().message, .line = line}));
      }
    }
  }
  return boards;
}

}  // namespace parsmith
