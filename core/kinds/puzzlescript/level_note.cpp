#include "core/kinds/puzzlescript/level_note.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr std::string_view kOpening = "parsmith";

// What follows a word, without the colon or equals sign that people put between.
std::string_view after(std::string_view text, std::size_t word) {
  text = trimmed(text.substr(word));
  return text.starts_with(':') || text.starts_with('=') ? trimmed(text.substr(1)) : text;
}

// Returns what is wrong with it, if anything.
std::optional<Problem> readSetting(std::string_view setting, std::size_t offset, ScriptLevel& read) {
  const std::string key = lowerCase(setting.substr(0, nameLength(setting)));
  const std::string_view value = after(setting, key.size());
  Level& level = read.level;
  if (key == "name") {
    level.name = value;
  } else if (key == "require") {
    for (std::string& id : splitWords(withPlainSpaces(value), {","})) {
      if (id != ",") level.require.push_back(std::move(id));
    }
  } else if (key != "par") {
    return Problem{
        "unknown-key", Severity::Warning,
        fmt::format("{} is ignored. A note can have name, par and require, with ; between.", quote(setting))};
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

}  // namespace parsmith::puzzlescript
