#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/colours.hpp"
#include "core/kinds/puzzlescript/language/readers.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr std::array kSettings{"title",       "author",        "homepage",          "background_color",
                               "text_color",  "color_palette", "again_interval",    "key_repeat_interval",
                               "flickscreen", "zoomscreen",    "realtime_interval", "youtube"};
constexpr std::array kSwitches{"noaction",
                               "noundo",
                               "norestart",
                               "norepeat_action",
                               "run_rules_on_level_start",
                               "require_player_movement",
                               "debug",
                               "verbose_logging",
                               "throttle_movement",
                               "scanline"};

struct Setting {
  std::string value;
  int line = 0;
};
using Settings = std::map<std::string, Setting, std::less<>>;

Settings readSettings(const Lines& lines, Faults& faults) {
  Settings settings;
  for (const Line& line : lines) {
    if (line.code.empty()) continue;
    const std::string_view code = line.code;
    const std::string key = folded(code.substr(0, nameLength(code)));
    const std::string value(trimmed(code.substr(nameLength(code))));
    if (!contains(kSettings, key) && !contains(kSwitches, key)) {
      faults.tolerate(line.number, fmt::format("{} is no setting. If it is a remark, put it in (brackets).",
                                               quote(splitWords(code).front())));
    } else if (contains(kSettings, key) && value.empty()) {
      faults.tolerate(line.number, fmt::format("The setting {} needs a value after it.", key));
    } else {
      if (contains(kSwitches, key) && !value.empty())
        faults.warn(line.number, fmt::format("{} takes no value, so {} is ignored.", key, quote(value)));
      if (!settings.insert_or_assign(key, Setting{value, line.number}).second)
        faults.warn(line.number, fmt::format("{} was set before. This line replaces it.", key));
    }
  }
  return settings;
}

void readColours(const Settings& settings, Prelude& prelude, Faults& faults) {
  if (const auto found = settings.find("color_palette"); found != settings.end()) {
    const auto palette = paletteCalled(folded(found->second.value));
    prelude.palette = palette.value_or(prelude.palette);
    if (!palette)
      faults.tolerate(found->second.line, fmt::format("There is no palette {}.", quote(found->second.value)));
  }
  for (const std::string_view key : {"background_color", "text_color"}) {
    const auto found = settings.find(key);
    if (found == settings.end()) continue;
    const auto colour = colourCalled(folded(found->second.value), prelude.palette);
    if (colour && key == "background_color") prelude.background = *colour;
    if (!colour) {
      faults.tolerate(found->second.line,
                      fmt::format("{} is no colour. Write a name such as pink, or a code such as #1A2B3C.",
                                  quote(found->second.value)));
    }
  }
}

}  // namespace

void readPrelude(const Lines& lines, Game& game, Faults& faults) {
  Settings settings = readSettings(lines, faults);
  Prelude& prelude = game.prelude;
  readColours(settings, prelude, faults);
  prelude.noAction = settings.contains("noaction");
  prelude.noUndo = settings.contains("noundo");
  prelude.noRestart = settings.contains("norestart");
  prelude.realTime = settings.contains("realtime_interval");
  prelude.requirePlayerMovement = settings.contains("require_player_movement");
  prelude.runRulesOnStart = settings.contains("run_rules_on_level_start");
  prelude.title = settings["title"].value;
  prelude.author = settings["author"].value;
}

}  // namespace parsmith::puzzlescript
