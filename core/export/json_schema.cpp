#include "core/export/json_schema.hpp"

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/language.hpp"

namespace parsmith {
namespace {

using Rule = nlohmann::ordered_json;

Rule numberRule(const char* type, int least, int most) {
  return {{"type", type}, {"minimum", least}, {"maximum", most}};
}

Rule textRule() { return {{"type", "string"}}; }

Rule listRule(const Rule& items) { return {{"type", "array"}, {"items", items}}; }

Rule objectRule(const Names& required, const Rule& properties) {
  return {{"type", "object"}, {"required", required}, {"properties", properties}};
}

std::string rowPattern(const LayerSpec& layer) {
  std::string symbols = ".";
  for (const Symbol symbol : layer.symbols) {
    if (std::u32string_view(U"\\[]-").find(symbol) != std::u32string_view::npos) symbols += '\\';
    symbols += toUtf8(symbol);
  }
  return "^[" + symbols + "]*$";
}

Rule layerRule(const Schema& schema, const LayerSpec& layer) {
  Rule row = textRule();
  if (layer.role == LayerRole::Tiles) row["pattern"] = rowPattern(layer);
  if (!schema.hasFrame()) return listRule(row);
  row["minLength"] = schema.smallestSide;
  row["maxLength"] = schema.largestSide;
  Rule rows = listRule(row);
  rows["minItems"] = schema.smallestSide;
  rows["maxItems"] = schema.largestSide;
  return rows;
}

Rule memberRule(const MemberSpec& member) {
  switch (member.type) {
    case MemberType::Whole: return numberRule("integer", member.least, member.most);
    case MemberType::Real: return numberRule("number", member.least, member.most);
    case MemberType::Flag: return {{"type", "boolean"}};
    case MemberType::Text: break;
  }
  return member.choices.empty() ? textRule() : Rule{{"enum", member.choices}};
}

Rule itemsRule(const Schema& schema, const FieldSpec& field) {
  Names required;
  Rule members;
  for (const MemberSpec& member : field.members) {
    if (!member.optional) required.push_back(member.key);
    members[member.key] = memberRule(member);
  }
  Rule items = listRule(objectRule(required, members));
  if (field.type == FieldType::Items) items["maxItems"] = schema.mostItems;
  return items;
}

Rule fieldRule(const Schema& schema, const FieldSpec& field) {
  switch (field.type) {
    case FieldType::Number: return numberRule("integer", field.least, field.most);
    case FieldType::Links: return listRule(textRule());
    case FieldType::Items:
    case FieldType::Goals: return itemsRule(schema, field);
    case FieldType::Place: {
      const Rule cell = numberRule("integer", 0, schema.largestSide - 1);
      return objectRule({"x", "y"}, {{"x", cell}, {"y", cell}});
    }
    case FieldType::Choice:
    case FieldType::Direction: break;
  }
  Names values;
  for (const Choice& choice : field.choices) values.push_back(choice.value);
  return {{"enum", values}};
}

Rule kindRule(const Schema& schema) {
  Names required;
  Rule keys;
  for (const LayerSpec& layer : schema.layers) {
    if (!layer.optional) required.push_back(layer.key);
    keys[layer.key] = layerRule(schema, layer);
  }
  for (const FieldSpec& field : schema.fields) {
    if (field.type == FieldType::Place || (field.type == FieldType::Items && !field.optional))
      required.push_back(field.key);
    keys[field.key] = fieldRule(schema, field);
  }
  return {{"if", objectRule({"kind"}, {{"kind", {{"const", schema.id}}}})},
          {"then", objectRule(required, keys)}};
}

}  // namespace

std::string levelJsonSchema(const Catalog& catalog) {
  Rule kinds = Rule::array();
  for (const KindPtr& kind : catalog.all()) {
    kinds.push_back(kindRule(kind->schema()));
  }
  Names ids = catalog.ids();
  for (const LanguagePtr& language : catalog.languages()) {
    if (language->kindId().empty()) continue;
    kinds.push_back(
        {{"if", objectRule({"kind"}, {{"kind", {{"const", ids.emplace_back(language->kindId())}}}})},
         {"then", objectRule({kRulesKey}, {{kRulesKey, listRule(textRule())}})}});
  }
  Rule rule{{"$schema", "http://json-schema.org/draft-07/schema#"},
            {"title", "Parsmith level"},
            {"description", "The form of a NAME.level.json file. `parsmith-cli check` checks its rules too."},
            {"$comment", "Written by `parsmith-cli schema`."}};
  rule.update(objectRule(
      {"kind"},
      {{"format", {{"const", kFormat}}},
       {"kind", {{"enum", ids}}},
       {"name", textRule()},
       {"par", {{"type", "integer"}, {"minimum", 0}}},
       {"require", listRule(textRule())},
       {kTeachingKey, {{"description", "A text that a playtest shows as the level starts."}}},
       {kNotIntendedKey, {{"description", "Strategies that must not exist, as the editor writes them."}}},
       {kLockedKey, listRule(textRule())}}));
  rule["allOf"] = kinds;
  return rule.dump(2) + "\n";
}

}  // namespace parsmith
