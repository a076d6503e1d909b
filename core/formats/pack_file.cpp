#include "core/formats/pack_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/limits.hpp"
#include "core/kind/misspelt_keys.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

constexpr const char* kThresholdsKey = "nearCopies";
constexpr const char* kNotesKey = "levelNotes";
constexpr const char* kRisesKey = "risesBy";

Result<void> readWithin(const Member& member, int most, int& number) {
  const auto read = readNumber(member);
  if (!read) return fail(read.error());
  if (*read < 0 || *read > most) return mustBe(member.name, member.value, fmt::format("from 0 to {}", most));
  number = *read;
  return {};
}

Result<void> readEntries(const Member& member, Region& region) {
  auto entries = readNames(member);
  if (!entries) return fail(entries.error());
  for (std::size_t i = 0; i < entries->size(); ++i) {
    if (trimmed((*entries)[i]).empty() || (*entries)[i].find('\0') != std::string::npos)
      return mustBe(member.name, member.value.elements()[i],
                    "a list of level files, and this is no file's name");
  }
  region.entries = std::move(*entries);
  return {};
}

Result<void> readRegions(const Member& regions, Pack& pack) {
  if (!regions.value.isArray()) return mustBe(regions.name, regions.value, "a list, like [{…}, {…}]");
  std::size_t entries = 0;
  for (const JsonText& element : regions.value.elements()) {
    if (!element.isObject())
      return mustBe(regions.name, element, R"(a list like [{"name": "…", "plots": ["a.level.json"]}])");
    Region& region = pack.regions.emplace_back();
    auto read = readObject(regions.name, element, [&](const Member& member) -> Result<void> {
      if (member.name == "name")
        return readString(member).map([&](std::string name) { region.name = std::move(name); });
      if (member.name == "starsToEnter") return readWithin(member, 1'000'000, region.starsToEnter);
      if (member.name == "plots") return readEntries(member, region);
      region.unknownKeys.emplace_back(member.name, RawJson{std::string(member.value.text())});
      return {};
    });
    if (!read) return read;
    entries += region.entries.size();
    if (entries > kMostBoards)
      return fail(
          element.error(fmt::format("The pack lists over {}. Split it.", counted(kMostBoards, "level"))));
    // A slip in this key would otherwise leave its levels unchecked.
    if (memberNamed(element.members(), "plots") == nullptr)
      return fail(element.error("\"plots\" is missing. A region needs it, as a list of level files."));
  }
  return {};
}

Result<void> readThresholds(const Member& object, Thresholds& thresholds) {
  return readObject(object.name, object.value, [&](const Member& member) -> Result<void> {
    if (member.name == "cells") return readWithin(member, 100, thresholds.cells);
    if (member.name == "items") return readWithin(member, 100, thresholds.items);
    return fail(member.key.error(fmt::format(R"("{}" holds only "cells" and "items".)", object.name)));
  });
}

Result<void> readNote(const Member& member, LevelNotes& notes) {
  if (member.name == "notes")
    return readString(member).map([&](std::string text) { notes.text = std::move(text); });
  if (member.name == "tags") return readNames(member).map([&](Names tags) { notes.tags = std::move(tags); });
  if (member.name == "status") {
    notes.status = lowerCase(trimmed(member.value.asString().value_or("?")));
    if (!notes.status.empty() && !contains(kStatuses, notes.status))
      return mustBe(member.name, member.value, R"("draft", "testing" or "final")");
  } else if (member.name == "breather") {
    if (!member.value.asBool()) return mustBe(member.name, member.value, "true or false");
    notes.isBreather = member.value.asBool() == true;
  } else if (member.name != "plot") {
    notes.unknownKeys.emplace_back(member.name, RawJson{std::string(member.value.text())});
  }
  return {};
}

Result<void> readNotes(const Member& list, Pack& pack) {
  constexpr const char* kForm = R"(a list like [{"plot": "a.level.json", "status": "draft"}])";
  if (!list.value.isArray()) return mustBe(list.name, list.value, kForm);
  for (const JsonText& element : list.value.elements()) {
    const Members members = element.members();
    const Member* plot = memberNamed(members, "plot");
    const auto entry = plot != nullptr ? plot->value.asString() : std::nullopt;
    if (!entry) return mustBe(list.name, element, kForm);
    if (pack.notes.contains(*entry))
      return fail(element.error(fmt::format("\"{}\" has notes twice.", *entry)));
    LevelNotes notes;
    if (auto read =
            readObject(list.name, element, [&](const Member& member) { return readNote(member, notes); });
        !read)
      return read;
    pack.setNotes(*entry, std::move(notes));
  }
  return {};
}

std::string notesLine(const std::string& entry, const LevelNotes& notes) {
  Names members{"\"plot\": " + jsonQuoted(entry)};
  Names tags;
  for (const std::string& tag : notes.tags) tags.push_back(jsonQuoted(tag));
  if (notes.isBreather) members.emplace_back("\"breather\": true");
  if (!notes.status.empty()) members.push_back("\"status\": " + jsonQuoted(notes.status));
  if (!tags.empty()) members.push_back("\"tags\": [" + joined(tags, ", ") + "]");
  if (!notes.text.empty()) members.push_back("\"notes\": " + jsonQuoted(notes.text));
  for (const auto& [key, raw] : notes.unknownKeys) members.push_back(jsonQuoted(key) + ": " + raw.text);
  return "{" + joined(members, ", ") + "}";
}

}  // namespace

bool looksLikePack(std::string_view text) {
  if (text.find("\"regions\"") == std::string_view::npos) return false;
  const auto root = JsonText::parse(text);
  const Members members = root ? root->members() : Members();
  return memberNamed(members, "regions") != nullptr && memberNamed(members, "kind") == nullptr;
}

Result<Pack> readPack(std::string_view text) {
  if (trimmed(text).empty()) return fail({"The file is empty."});
  const auto root = JsonText::parse(text);
  if (!root) return fail(root.error());
  if (!root->isObject()) return fail(root->error("A pack is written in braces: {…}."));
  const Members members = root->members();
  if (const auto format = checkFormat(members); !format) return fail(format.error());
  if (memberNamed(members, "regions") == nullptr)
    return fail(root->error("\"regions\" is missing. A pack needs it, as a list."));
  Pack pack;
  const auto read = readObject("", *root, [&](const Member& member) -> Result<void> {
    if (member.name == "name")
      return readString(member).map([&](std::string name) { pack.name = std::move(name); });
    if (member.name == "regions") return readRegions(member, pack);
    if (member.name == kThresholdsKey) return readThresholds(member, pack.thresholds);
    if (member.name == kNotesKey) return readNotes(member, pack);
    if (member.name == kRisesKey)
      return readString(member).map([&](const std::string& id) { pack.risesBy = trimmed(id); });
    if (member.name != "format")
      pack.unknownKeys.emplace_back(member.name, RawJson{std::string(member.value.text())});
    return {};
  });
  return read.map([&] { return std::move(pack); });
}

std::vector<Problem> misspeltKeys(const Pack& pack) {
  std::vector<Problem> slips;
  const auto check = [&](const auto& unknownKeys, const std::string& name, Names known) {
    if (name.empty()) known.emplace_back("name");
    for (const auto& [key, value] : unknownKeys) {
      if (auto slip = slipInKey(key, known)) slips.push_back(std::move(*slip));
    }
  };
  check(pack.unknownKeys, pack.name, {"regions", kThresholdsKey, kNotesKey, kRisesKey});
  for (const auto& [entry, notes] : pack.notes)
    check(notes.unknownKeys, entry, {"breather", "status", "tags", "notes"});
  for (const Region& region : pack.regions) check(region.unknownKeys, region.name, {"plots", "starsToEnter"});
  std::vector<Problem> few;
  addFirstFew(few, std::move(slips));
  return few;
}

std::string writePack(const Pack& pack) {
  const auto withUnknown = [](Names members, const auto& unknownKeys) {
    for (const auto& [key, raw] : unknownKeys) members.push_back(jsonQuoted(key) + ": " + raw.text);
    return members;
  };
  Names regions;
  for (const Region& region : pack.regions) {
    Names entries;
    for (const std::string& entry : region.entries) entries.push_back(jsonQuoted(entry));
    const Names members{"\"name\": " + jsonQuoted(region.name),
                        fmt::format("\"starsToEnter\": {}", region.starsToEnter),
                        "\"plots\": " + jsonBlock(entries, 6, "[]")};
    regions.push_back(jsonBlock(withUnknown(members, region.unknownKeys), 4, "{}"));
  }
  Names members{fmt::format("\"format\": {}", kFormat), "\"name\": " + jsonQuoted(pack.name)};
  if (!pack.risesBy.empty()) members.push_back(jsonQuoted(kRisesKey) + ": " + jsonQuoted(pack.risesBy));
  if (pack.thresholds != Thresholds()) {
    members.push_back(fmt::format(R"("{}": {{"cells": {}, "items": {}}})", kThresholdsKey,
                                  pack.thresholds.cells, pack.thresholds.items));
  }
  members.push_back("\"regions\": " + jsonBlock(regions, 2, "[]"));
  Names notes;
  for (const auto& [entry, own] : pack.notes) notes.push_back(notesLine(entry, own));
  if (!notes.empty()) members.push_back(jsonQuoted(kNotesKey) + ": " + jsonBlock(notes, 2, "[]"));
  return jsonBlock(withUnknown(members, pack.unknownKeys), 0, "{}") + "\n";
}

namespace {

std::string pathBeside(const std::string& packPath, std::string entry) {
  std::ranges::replace(entry, '\\', '/');
  // Entries lie beside the pack itself, not beside a link to it.
  return pathFrom(folderOf(isLink(packPath) ? canonicalPath(packPath) : packPath), entry);
}

// A file's own name may have a # in it, so the files that are there decide.
std::size_t levelMarkIn(const std::string& packPath, const std::string& entry) {
  std::size_t mark = entry.find('#');
  if (mark == std::string::npos || pathExists(pathBeside(packPath, entry))) return entry.size();
  for (; mark != std::string::npos; mark = entry.find('#', mark + 1)) {
    const std::string file = pathBeside(packPath, entry.substr(0, mark));
    if (pathExists(file) && !isFolder(file)) return mark;
  }
  return entry.size();
}

}  // namespace

std::string pathOfEntry(const std::string& packPath, const std::string& entry) {
  return pathBeside(packPath, entry.substr(0, levelMarkIn(packPath, entry)));
}

std::string levelOfEntry(const std::string& packPath, const std::string& entry) {
  return entry.substr(std::min(entry.size(), levelMarkIn(packPath, entry) + 1));
}

std::string entryOfPath(const std::string& packPath, const std::string& path) {
  return wayFrom(folderOf(canonicalPath(packPath)), canonicalPath(path));
}

}  // namespace parsmith
