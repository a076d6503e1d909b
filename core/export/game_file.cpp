#include "core/export/game_file.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/language.hpp"
#include "core/kind/net.hpp"
#include "core/model/items.hpp"
#include "core/play/stars.hpp"

namespace parsmith {
namespace {

using GameJson = nlohmann::ordered_json;

GameJson gameItem(const FieldSpec& field, const Record& record) {
  GameJson item;
  for (const MemberSpec& member : field.members) {
    const std::string& key = member.key;
    switch (member.type) {
      case MemberType::Text: item[key] = record.text(key); break;
      case MemberType::Whole: item[key] = record.number(key).value_or(0); break;
      case MemberType::Real: item[key] = record.real(key).value_or(0); break;
      case MemberType::Flag: {
        // "long" is a keyword in C#, and "isLong" is not.
        const bool* flag = record.get<bool>(key);
        item["is" + capitalised(key)] = flag != nullptr && *flag;
      }
    }
  }
  return item;
}

// A field that the level lacks is empty or 0.
GameJson gameField(const FieldSpec& field, const Level& level) {
  switch (field.type) {
    case FieldType::Number: return level.fieldOr<int>(field.key);
    case FieldType::Choice:
    case FieldType::Direction: return level.fieldOr<std::string>(field.key);
    case FieldType::Links: return level.fieldOr<Names>(field.key);
    case FieldType::Place: {
      const Point place = level.place(field.key).value_or(Point());
      return {{"x", place.x}, {"y", place.y}};
    }
    case FieldType::Items:
    case FieldType::Goals: break;
  }
  GameJson items = GameJson::array();
  for (const Record& record : itemsOf(level, field.key)) items.push_back(gameItem(field, record));
  return items;
}

Names gameRows(const Level& level, const std::string& key) {
  Grid grid = level.layer(key);
  grid.resize(level.bounds().width, level.bounds().height);
  Names rows;
  for (const auto& row : grid.rows()) rows.push_back(toUtf8(row));
  return rows;
}

void putBoard(GameJson& json, const Schema& schema, const Level& level) {
  for (const LayerSpec& layer : schema.layers) json[layer.key] = gameRows(level, layer.key);
  for (const FieldSpec& field : schema.fields) json[field.key] = gameField(field, level);
}

GameJson gameSeams(const Level& level) {
  GameJson seams = GameJson::array();
  if (level.kind->net() == nullptr) return seams;
  for (const Seam& seam : level.kind->net()->seams(level)) {
    seams.push_back({{"x", seam.from.x},
                     {"y", seam.from.y},
                     {"edge", nameOf(seam.fromSide)},
                     {"toX", seam.to.x},
                     {"toY", seam.to.y},
                     {"toEdge", nameOf(seam.toSide)}});
  }
  return seams;
}

std::string gameLevel(const std::string& entry, const ProvenLevel& proven, const Catalog& kinds,
                      Kinds& games) {
  Level level = proven.level;
  level.kind->editor().spellOut(level);
  const int par = proven.best.solution.cost;
  GameJson json{{"file", entry},
                {"kind", level.kind->id()},
                {"name", titleOf(level, entry)},
                {"unit", schemaOf(level).unit},
                {"par", par},
                {"threeStars", par},
                {"twoStars", twoStarCost(schemaOf(level), par)},
                {"difficulty", proven.difficulty},
                {"require", level.require},
                {"solution", proven.best.solution.actions},
                {"width", level.kind->editor().boardSize(level).x},
                {"height", level.kind->editor().boardSize(level).y}};
  // Every kind's keys come first, empty, so that all levels have one shape.
  for (const KindPtr& any : kinds.all()) putBoard(json, any->schema(), Level());
  putBoard(json, schemaOf(level), level);
  json["seams"] = gameSeams(level);
  if (!level.kind->rules().empty()) {
    const auto known = std::ranges::find(games, level.kind->rules(), &Kind::rules);
    json["game"] = known - games.begin();
    if (known == games.end()) games.push_back(level.kind);
  }
  return json.dump(-1, ' ', false, GameJson::error_handler_t::replace);
}

// Nothing in a pack of built-in kinds.
std::string gamesOf(const Kinds& games) {
  Names lines;
  for (const KindPtr& game : games)
    lines.push_back("\n  " + GameJson{{"kind", game->id()}, {kRulesKey, linesOfRules(*game)}}.dump());
  return games.empty() ? "" : fmt::format(", \"games\": [{}\n]", joined(lines, ","));
}

}  // namespace

std::string writeGameFile(const Pack& pack, const std::vector<ProvenLevel>& levels, const Catalog& kinds) {
  auto next = levels.begin();
  Names regions;
  Kinds games;
  for (const Region& region : pack.regions) {
    Names lines;
    for (const std::string& entry : region.entries)
      lines.push_back("\n    " + gameLevel(entry, *next++, kinds, games));
    regions.push_back(fmt::format("\n  {{\"name\": {}, \"starsToEnter\": {}, \"levels\": [{}\n  ]}}",
                                  jsonQuoted(region.name), region.starsToEnter, joined(lines, ",")));
  }
  return fmt::format("{{\"format\": {}, \"name\": {}, \"regions\": [{}\n]{}}}\n", kFormat,
                     jsonQuoted(pack.name), joined(regions, ","), gamesOf(games));
}

}  // namespace parsmith
