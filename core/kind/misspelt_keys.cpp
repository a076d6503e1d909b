#include "core/kind/misspelt_keys.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/model/items.hpp"

namespace parsmith {
namespace {

std::string bareKey(std::string_view key) {
  std::string letters = lowerCase(key);
  std::erase_if(letters, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return letters;
}

// A slip adds, drops or changes a letter, or swaps two.
bool isWithinSlips(std::string_view a, std::string_view b, int slips) {
  const std::size_t same = std::ranges::mismatch(a, b).in1 - a.begin();
  a.remove_prefix(same);
  b.remove_prefix(same);
  if (a.empty() || b.empty()) return sizeOf(a) + sizeOf(b) <= slips;
  const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  const auto after = [&](std::size_t inA, std::size_t inB) {
    return isWithinSlips(a.substr(inA), b.substr(inB), slips - 1);
  };
  return slips > 0 && (after(1, 0) || after(0, 1) || after(1, 1) || (swapped && after(2, 2)));
}

Problem ignoredFor(std::string_view key, std::string_view meant) {
  return {"unknown-key", Severity::Warning,
          fmt::format(R"("{}" is not known, and is ignored. "{}" may be meant.)", key, meant)};
}

Problem ignoredForItsType(const FieldSpec& field) {
  Names choices;
  for (const Choice& choice : field.choices) choices.push_back('"' + choice.value + '"');
  return {"unknown-key", Severity::Warning,
          fmt::format(R"("{}" is ignored, because it is not {}.)", field.key,
                      choices.empty() ? "a list like [{…}, {…}]" : listed(choices, "or"))};
}

void addSlipsInItems(const Level& level, const FieldSpec& field, std::vector<Problem>& problems) {
  Names seen;
  for (const Record& item : itemsOf(level, field.key)) {
    Names missing;
    for (const MemberSpec& member : field.members) {
      if (!item.has(member.key)) missing.push_back(member.key);
    }
    for (const auto& [key, value] : item.fields) {
      const bool known = std::ranges::find(field.members, key, &MemberSpec::key) != field.members.end();
      if (known || seen.size() >= 10 || contains(seen, key)) continue;
      // Items have short keys, so "width" is taken for "w".
      const auto spelledOut = std::ranges::find_if(missing, [word = bareKey(key)](const std::string& own) {
        return own.size() > 1 ? word.starts_with(own) || word == "is" + own
                              : contains(Names{"width", "height", "depth"}, word) && word.starts_with(own);
      });
      const auto slip = spelledOut != missing.end() ? ignoredFor(key, *spelledOut) : slipInKey(key, missing);
      if (!slip) continue;
      seen.push_back(key);
      problems.push_back(*slip);
    }
  }
}

}  // namespace

std::optional<Problem> slipInKey(std::string_view key, const Names& known) {
  const std::string typed = bareKey(key);
  for (const int slips : {0, 1, 2}) {
    for (const std::string& own : known) {
      const std::string wanted = bareKey(own);
      const bool longer = slips == 2 && wanted.size() > 6 && typed.starts_with(wanted);
      if (longer || (sizeOf(wanted) >= 3 * slips && isWithinSlips(typed, wanted, slips)))
        return ignoredFor(key, own);
    }
  }
  return std::nullopt;
}

std::vector<Problem> misspeltKeys(const Level& level) {
  const Schema& schema = schemaOf(level);
  std::vector<Problem> problems;
  for (const FieldSpec& field : schema.fields) {
    if (field.isList()) addSlipsInItems(level, field, problems);
  }
  if (level.unknownKeys.empty()) return problems;
  Names known{"require", "lockedCells", "notIntended"};
  for (const LayerSpec& layer : schema.layers) known.push_back(layer.key);
  for (const FieldSpec& field : schema.fields) known.push_back(field.key);
  // Beside these, "game" or "car" is a key of the designer's own.
  if (!level.par) known.emplace_back("par");
  if (level.name.empty()) known.emplace_back("name");
  std::vector<Problem> slips;
  for (const auto& [key, value] : level.unknownKeys) {
    if (const FieldSpec* field = schema.field(key)) {
      slips.push_back(ignoredForItsType(*field));
    } else if (key == "notIntended") {
      if (value.text != "[]" && value.text != "null") slips.push_back(ignoredForItsType({key}));
    } else if (auto slip = slipInKey(key, known)) {
      slips.push_back(std::move(*slip));
    }
  }
  addFirstFew(problems, std::move(slips));
  return problems;
}

}  // namespace parsmith
