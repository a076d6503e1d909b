#include "core/formats/level_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/json_text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/language.hpp"

namespace parsmith {
namespace {

std::string onePerLine(const Names& elements) {
  return elements.empty() ? "[]" : "[\n    " + joined(elements, ",\n    ") + "\n  ]";
}

struct ToJson {
  std::string operator()(int number) const { return std::to_string(number); }
  std::string operator()(bool flag) const { return flag ? "true" : "false"; }
  std::string operator()(const std::string& text) const { return jsonQuoted(text); }
  std::string operator()(const RawJson& raw) const { return raw.text; }

  std::string operator()(const Names& names) const { return "[" + joined(each(names), ", ") + "]"; }
  std::string operator()(const std::vector<Record>& items) const { return onePerLine(each(items)); }

  std::string operator()(const Record& record) const {
    Names members;
    for (const auto& [key, value] : record.fields)
      members.push_back(jsonQuoted(key) + ": " + std::visit(*this, value));
    return "{" + joined(members, ", ") + "}";
  }

  std::string operator()(const Unintended& strategy) const {
    return fmt::format(
        "{{\n      \"text\": {},\n      \"moves\": {},\n      \"does\": {},\n      \"avoids\": {},\n      "
        "\"uses\": {}\n    }}",
        (*this)(strategy.text), (*this)(strategy.moves), (*this)(strategy.does), (*this)(strategy.avoids),
        (*this)(strategy.uses));
  }

  std::string operator()(const Grid& grid) const {
    Names rows;
    for (const auto& row : grid.rows()) rows.push_back(jsonQuoted(toUtf8(row)));
    return onePerLine(rows);
  }

  template <class T>
  Names each(const std::vector<T>& values) const {
    Names written;
    for (const T& value : values) written.push_back((*this)(value));
    return written;
  }
};

}  // namespace

Names linesOfRules(const Kind& kind) {
  Names lines;
  for (std::string_view rest = kind.rules(); !rest.empty();
       rest.remove_prefix(std::min(rest.size(), lines.back().size() + 1)))
    lines.emplace_back(rest.substr(0, rest.find('\n')));
  return lines;
}

std::string writeLevel(const Level& level) {
  const Schema& schema = schemaOf(level);
  Names members;
  const auto put = [&](const std::string& key, const auto& value) {
    members.push_back(jsonQuoted(key) + ": " + ToJson()(value));
  };
  const auto putFields = [&](bool items) {
    for (const FieldSpec& field : schema.fields) {
      const auto found = level.fields.find(field.key);
      if (found == level.fields.end() || items != field.isList()) continue;
      std::visit([&](const auto& value) { put(field.key, value); }, found->second);
    }
  };
  put("format", kFormat);
  put("kind", schema.id);
  if (!level.name.empty()) put("name", level.name);
  if (level.par) put("par", *level.par);
  if (!level.require.empty()) put("require", level.require);
  if (!level.teaching.empty()) put(kTeachingKey, level.teaching);
  putFields(false);
  for (const LayerSpec& layer : schema.layers) {
    if (level.layers.contains(layer.key)) put(layer.key, level.layer(layer.key));
  }
  putFields(true);
  if (level.locked.height() > 0) put(kLockedKey, level.locked);
  if (!level.notIntended.empty()) put(kNotIntendedKey, RawJson{onePerLine(ToJson().each(level.notIntended))});
  if (!level.kind->rules().empty())
    put(kRulesKey, RawJson{onePerLine(ToJson().each(linesOfRules(*level.kind)))});
  for (const auto& [key, raw] : level.unknownKeys) {
    const bool isReplaced = (key == kTeachingKey && !level.teaching.empty()) ||
                            (key == kNotIntendedKey && !level.notIntended.empty()) ||
                            level.fields.contains(key);
    if (!isReplaced) put(key, raw);
  }
  return "{\n  " + joined(members, ",\n  ") + "\n}\n";
}

std::string withPar(std::string_view levelText, int par) {
  const auto members = JsonText::parse(levelText).value().members();
  const auto named = [&](std::string_view name) {
    return std::ranges::find(members, name, &JsonText::Member::name);
  };
  std::string text(levelText);
  if (const auto old = named("par"); old != members.end()) {
    if (old->value.asWholeNumber() == par) return text;
    return text.replace(old->value.offset(), old->value.text().size(), std::to_string(par));
  }
  // A new key goes where a save would put it, spaced like the key before it.
  const JsonText::Member& before = named("name") != members.end() ? *named("name") : *named("kind");
  const std::size_t keyEnd = before.key.offset() + before.key.text().size();
  const std::size_t indent = text.find_last_not_of(" \t\r\n", before.key.offset() - 1) + 1;
  return text.insert(before.value.offset() + before.value.text().size(),
                     fmt::format(",{}\"par\"{}{}", levelText.substr(indent, before.key.offset() - indent),
                                 levelText.substr(keyEnd, before.value.offset() - keyEnd), par));
}

}  // namespace parsmith
