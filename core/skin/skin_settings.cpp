#include <fmt/core.h>

#include <charconv>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/text_file.hpp"
#include "core/skin/skin.hpp"

namespace parsmith {
namespace {

void readColours(const Member& colours, SkinSettings& settings, std::vector<Error>& warnings) {
  if (!colours.value.isObject())
    warnings.push_back(
        mustBe(colours.name, colours.value, R"(written in braces, like {"accent": "#F2BE5C"})").value());
  for (const auto& [name, key, value] : colours.value.members()) {
    const auto colour = colourTypedAs(value.asString().value_or(""));
    if (!contains(kColourKeys, name)) {
      warnings.push_back(key.error(fmt::format("There is no colour \"{}\". A skin has {}.", name,
                                               listed({kColourKeys.begin(), kColourKeys.end()}))));
    } else if (!colour) {
      warnings.push_back(mustBe(name, value, R"(a colour like "#F2BE5C")").value());
    } else {
      settings.colours[name] = *colour;
    }
  }
}

}  // namespace

std::optional<Colour> colourTypedAs(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('#')) text.remove_prefix(1);
  std::string digits;
  for (const char digit : text) digits.append(text.size() == 3 ? 2 : 1, digit);
  Colour colour;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, colour.rgb, 16).ptr != end)
    return std::nullopt;
  return colour;
}

std::string textOf(Colour colour) { return fmt::format("#{:06X}", colour.rgb); }

Result<SkinSettings> readSkinSettings(std::string_view bytes, std::vector<Error>& warnings) {
  const auto file = TextFile::decode(bytes);
  if (!file) return fail(file.error());
  const auto root = JsonText::parse(file->text);
  if (!root) return fail(root.error());
  if (!root->isObject()) return fail(root->error("A skin's settings are written in braces: {…}."));
  const auto members = membersOf(*root);
  if (!members) return fail(members.error());
  if (const auto format = checkFormat(*members); !format) return fail(format.error());
  SkinSettings settings;
  for (const Member& member : *members) {
    if (member.name == "colours" || member.name == "colors") {
      readColours(member, settings, warnings);
    } else if (member.name == "title") {
      const auto title = readString(member);
      settings.title = title.value_or("");
      if (!title) warnings.push_back(title.error());
    } else if (member.name != "format") {
      settings.unknownKeys.emplace_back(member.name, RawJson{std::string(member.value.text())});
    }
  }
  return settings;
}

std::string writeSkinSettings(const SkinSettings& settings) {
  Names colours;
  for (const auto& [name, colour] : settings.colours)
    colours.push_back(fmt::format(R"("{}": "{}")", name, textOf(colour)));
  Names members{fmt::format("\"format\": {}", kFormat), "\"title\": " + jsonQuoted(settings.title),
                "\"colours\": {" + joined(colours, ", ") + "}"};
  for (const auto& [key, raw] : settings.unknownKeys) members.push_back(jsonQuoted(key) + ": " + raw.text);
  return "{\n  " + joined(members, ",\n  ") + "\n}\n";
}

}  // namespace parsmith
