#include "core/kinds/puzzlescript/level_note.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/model/locks.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr std::string_view kOpening = "parsmith";

// What follows a word, without the colon or equals sign that people put between.
std::string_view after(std::string_view text, std::size_t word) {
  text = trimmed(text.substr(word));
  return text.starts_with(':') || text.starts_with('=') ? trimmed(text.substr(1)) : text;
}

std::string keyOfSetting(std::string_view setting) {
  return lowerCase(setting.substr(0, nameLength(setting)));
}

// "2,3 2,4" are the third and fourth cells of the second row.
void readLocks(std::string_view cells, Level& level) {
  for (const std::string& word : splitWords(withPlainSpaces(cells))) {
    const std::size_t comma = std::min(word.find(','), word.size() - 1);
    const Point cell{numberIn<int>(word.substr(comma + 1)).value_or(0) - 1,
                     numberIn<int>(word.substr(0, comma)).value_or(0) - 1};
    const Area board = level.bounds();
    if (!board.contains(cell)) continue;
    if (level.locked.height() == 0) level.locked = Grid::blank(board.width, board.height);
    level.locked.set(cell, kLocked);
  }
}

// Returns what is wrong with it, if anything.
std::optional<Problem> readSetting(std::string_view setting, std::size_t offset, ScriptLevel& read) {
  const std::string key = keyOfSetting(setting);
  const std::string_view value = after(setting, key.size());
  Level& level = read.level;
  if (key == "name") {
    level.name = value;
  } else if (key == "require") {
    for (std::string& id : splitWords(withPlainSpaces(value), {","})) {
      if (id != ",") level.require.push_back(std::move(id));
    }
  } else if (key == "locked") {
    readLocks(value, level);
  } else if (key != "par") {
    return Problem{
        "unknown-key", Severity::Warning,
        fmt::format("{} is ignored. A note can have name, par, require and locked, with ; between.",
                    quote(setting))};
  } else if (const auto par = numberIn<int>(value); par && *par >= 0 && !level.par) {
    level.par = par;
    read.parSlot = ParSlot{offset + static_cast<std::size_t>(value.data() - setting.data()), value.size()};
  } else {
    return Problem{"bad-setting", Severity::Error,
                   level.par
                       ? "The level has two pars."
                       : fmt::format("Par must be a whole number, not {}. Put ; between the parts of a note.",
                                     quote(value))};
  }
  return std::nullopt;
}

}  // namespace

bool isLevelNote(std::string_view comment) {
  comment = trimmed(comment);
  return lowerCase(comment.substr(0, kOpening.size())) == kOpening &&
         trimmed(comment.substr(kOpening.size())).starts_with(':');
}

void readLevelNote(std::string_view comment, std::size_t offset, int line, ScriptLevel& level) {
  const std::size_t body = comment.find(':') + 1;
  if (!level.level.par)
    level.parSlot = ParSlot{offset + body, 0, " par ", trimmed(comment.substr(body)).empty() ? "" : ";"};
  for (std::size_t at = body; at < comment.size();) {
    const std::string_view part = comment.substr(at, comment.find(';', at) - at);
    at += part.size() + 1;
    const std::string_view setting = trimmed(part);
    if (setting.empty()) continue;
    if (auto problem =
            readSetting(setting, offset + static_cast<std::size_t>(setting.data() - comment.data()), level)) {
      problem->message.insert(0, fmt::format("On line {}: ", line));
      level.remarks.push_back(std::move(*problem));
    }
  }
}

Names requireIn(std::string_view comment) {
  ScriptLevel read;
  if (isLevelNote(comment)) readLevelNote(comment, 0, 0, read);
  return read.level.require;
}

std::vector<std::pair<std::string, std::string>> settingsOf(const Level& level) {
  std::string name = withoutBrackets(level.name);
  std::ranges::replace(name, ';', ',');
  // The reader drops one of these after a key.
  if (name.starts_with(':') || name.starts_with('=')) name.insert(0, "= ");
  Names locks;
  for (const Point cell : level.locked.cellsOf(kLocked))
    locks.push_back(fmt::format("{},{}", cell.y + 1, cell.x + 1));
  return {{"name", name},
          {"par", level.par ? std::to_string(*level.par) : ""},
          {"require", joined(level.require, " ")},
          {"locked", joined(locks, " ")}};
}

std::string withSetting(std::string_view note, std::string_view key, std::string_view value) {
  const std::size_t body = note.find(':') + 1;
  Names parts;
  bool placed = value.empty();
  for (std::size_t at = body; at < note.size();) {
    const std::string_view part = note.substr(at, note.find(';', at) - at);
    at += part.size() + 1;
    if (trimmed(part).empty()) continue;
    if (keyOfSetting(trimmed(part)) != key) {
      parts.emplace_back(part);
    } else if (!std::exchange(placed, true)) {
      parts.push_back(fmt::format(" {} {}", key, value));
    }
  }
  if (!placed) parts.push_back(fmt::format(" {} {}", key, value));
  if (parts.empty()) return {};
  return (note.empty() ? std::string(kOpening) + ":" : std::string(note.substr(0, body))) +
         joined(parts, ";");
}

std::string noteOf(const Level& level) {
  std::string note;
  for (const auto& [key, value] : settingsOf(level)) note = withSetting(note, key, value);
  return note;
}

}  // namespace parsmith::puzzlescript
