#include "editor/document/preferences.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/text.hpp"
#include "core/formats/json_text.hpp"
#include "core/platform/files.hpp"

namespace parsmith::editor {
namespace {

constexpr std::size_t kMostRecent = 10;

constexpr std::array<std::pair<std::string_view, std::string Preferences::*>, 4> kLayouts{
    {{"layout", &Preferences::layout},
     {"gameLayout", &Preferences::gameLayout},
     {"compactLayout", &Preferences::compactLayout},
     {"compactGameLayout", &Preferences::compactGameLayout}}};

std::string fileIn(const std::string& folder) { return folder + "/settings.json"; }

std::vector<std::string> textsIn(const JsonText& list) {
  std::vector<std::string> texts;
  for (const JsonText& element : list.elements()) {
    if (auto text = element.asString()) texts.push_back(std::move(*text));
  }
  return texts;
}

std::vector<LevelRef> levelsIn(const JsonText& list) {
  std::vector<LevelRef> levels;
  for (const JsonText& element : list.elements()) {
    LevelRef& level = levels.emplace_back();
    for (const auto& [name, key, value] : element.members()) {
      if (name == "file") level.path = value.asString().value_or("");
      if (name == "level") level.id = std::max(1, value.asWholeNumber().value_or(1));
    }
  }
  return levels;
}

void readFiles(const std::string& name, const JsonText& value, Preferences& preferences) {
  if (name == "recentFiles") preferences.recentFiles = textsIn(value);
  if (name == "openLevels") preferences.openLevels = levelsIn(value);
  if (name == "openPack") preferences.openPack = value.asString().value_or("");
  if (name == "frontLevel") preferences.frontLevel = value.asWholeNumber().value_or(0);
}

}  // namespace

Preferences Preferences::load(const std::string& folder) {
  return parse(readFile(fileIn(folder)).value_or(""));
}

Preferences Preferences::parse(std::string_view text) {
  Preferences preferences;
  const auto root = JsonText::parse(text);
  if (!root) return preferences;
  for (const auto& [name, key, value] : root->members()) {
    for (const auto& [layoutName, member] : kLayouts) {
      if (name == layoutName) preferences.*member = value.text();
    }
    if (name == "windowWidth") preferences.windowWidth = value.asWholeNumber().value_or(0);
    if (name == "windowHeight") preferences.windowHeight = value.asWholeNumber().value_or(0);
    if (name == "showRoutes") preferences.showRoutes = value.asBool().value_or(true);
    if (name == "showWhatIf") preferences.showWhatIf = value.asBool().value_or(true);
    if (name == "showSpoilers") preferences.showSpoilers = value.asBool().value_or(true);
    if (name == "lightTheme") preferences.lightTheme = value.asBool().value_or(false);
    if (name == "interfaceScale")
      preferences.interfaceScale = std::clamp(value.asWholeNumber().value_or(100), 50, 300);
    if (name == "scrollPans") preferences.scrollPans = value.asBool().value_or(false);
    readFiles(name, value, preferences);
  }
  return preferences;
}

Result<void> Preferences::save(const std::string& folder) const {
  std::vector<std::string> recent;
  recent.reserve(recentFiles.size());
  for (const std::string& path : recentFiles) recent.push_back(jsonQuoted(path));
  std::vector<std::string> open;
  open.reserve(openLevels.size());
  for (const LevelRef& level : openLevels)
    open.push_back(fmt::format(R"({{"file": {}, "level": {}}})", jsonQuoted(level.path), level.id));
  std::vector<std::string> members{"\"format\": 1",
                                   fmt::format("\"windowWidth\": {}", windowWidth),
                                   fmt::format("\"windowHeight\": {}", windowHeight),
                                   fmt::format("\"showRoutes\": {}", showRoutes),
                                   fmt::format("\"showWhatIf\": {}", showWhatIf),
                                   fmt::format("\"showSpoilers\": {}", showSpoilers),
                                   fmt::format("\"lightTheme\": {}", lightTheme),
                                   fmt::format("\"interfaceScale\": {}", interfaceScale),
                                   fmt::format("\"recentFiles\": [{}]", joined(recent, ", ")),
                                   fmt::format("\"scrollPans\": {}", scrollPans),
                                   fmt::format("\"openLevels\": [{}]", joined(open, ", ")),
                                   "\"openPack\": " + jsonQuoted(openPack),
                                   fmt::format("\"frontLevel\": {}", frontLevel)};
  for (const auto& [name, member] : kLayouts)
    members.push_back(fmt::format("\"{}\": {}", name, (this->*member).empty() ? "{}" : this->*member));
  const std::string text = "{\n  " + joined(members, ",\n  ") + "\n}\n";
  return makeFolders(folder).and_then([&] { return writeFile(fileIn(folder), text); });
}

void Preferences::noteRecent(const std::string& path) {
  std::vector<std::string> files{path};
  for (const std::string& other : recentFiles) {
    if (other != path && files.size() < kMostRecent) files.push_back(other);
  }
  recentFiles = std::move(files);
}

}  // namespace parsmith::editor
