#include "core/kinds/puzzlescript/level_note.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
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

// Each strategy is five parts, with | after each: its sentence, and then its four lists of words.
constexpr std::array kWordLists{&Unintended::moves, &Unintended::does, &Unintended::avoids,
                                &Unintended::uses};

bool readUnintended(std::string_view text, Level& level) {
  constexpr std::size_t kParts = 1 + kWordLists.size();
  if (!text.ends_with('|') || std::ranges::count(text, '|') % kParts != 0) return false;
  const auto next = [&] {
    const std::string_view part = text.substr(0, text.find('|'));
    text.remove_prefix(part.size() + 1);
    return trimmed(part);
  };
  while (!text.empty()) {
    Unintended& strategy = level.notIntended.emplace_back(Unintended{std::string(next())});
    for (const auto list : kWordLists) strategy.*list = splitWords(withPlainSpaces(next()));
  }
  return true;
}

// A note can hold neither brackets nor the marks between its parts.
std::string noteText(const std::string& text) {
  std::string plain = withoutBrackets(text);
  std::ranges::replace(plain, ';', ',');
  return plain;
}

std::string textOfUnintended(const Level& level) {
  Names parts;
  for (const Unintended& strategy : level.notIntended) {
    parts.push_back(strategy.text);
    for (const auto list : kWordLists) parts.push_back(joined(strategy.*list, " "));
  }
  for (std::string& part : parts) {
    std::ranges::replace(part, '|', '/');
    part = noteText(part) + " |";
  }
  return joined(parts, " ");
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
  } else if (key == "unintended") {
    if (!readUnintended(value, level))
      return Problem{"bad-setting", Severity::Error,
                     "A strategy under \"unintended\" has five parts, with | after each."};
  } else if (key != "par") {
    return Problem{
        "unknown-key", Severity::Warning,
        fmt::format(
            "{} is ignored. A note can have name, par, require, locked and unintended, with ; between.",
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
  std::string name = noteText(level.name);
  // The reader drops one of these after a key.
  if (name.starts_with(':') || name.starts_with('=')) name.insert(0, "= ");
  Names locks;
  for (const Point cell : level.locked.cellsOf(kLocked))
    locks.push_back(fmt::format("{},{}", cell.y + 1, cell.x + 1));
  return {{"name", name},
          {"par", level.par ? std::to_string(*level.par) : ""},
          {"require", joined(level.require, " ")},
          {"locked", joined(locks, " ")},
          {"unintended", textOfUnintended(level)}};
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
