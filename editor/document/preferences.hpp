#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/source.hpp"

namespace parsmith::editor {

// What the editor remembers between runs.
struct Preferences {
  // Newest first.
  std::vector<std::string> recentFiles;
  // What was open at the last quit. `frontLevel` counts from 1, and is 0 for a page.
  std::vector<LevelRef> openLevels;
  std::string openPack;
  int frontLevel = 0;
  // As DockLayout writes it.
  std::string layout;
  std::string gameLayout;
  // The same, for a small window.
  std::string compactLayout;
  std::string compactGameLayout;
  int windowWidth = 0;
  int windowHeight = 0;
  // Whether the best solution is drawn on the board while editing.
  bool showRoutes = true;
  // Under Intent. It is not saved.
  bool showFacts = false;
  bool showWhatIf = true;
  // Off, it hides all that gives a solution away.
  bool showSpoilers = true;
  bool lightTheme = false;
  // As suits a trackpad. Otherwise the wheel zooms.
  bool scrollPans = false;
  // Of the size that suits the screen, in percent.
  int interfaceScale = 100;

  // A missing or damaged file gives the defaults.
  static Preferences load(const std::string& folder);
  static Preferences parse(std::string_view text);
  Result<void> save(const std::string& folder) const;
  void noteRecent(const std::string& path);

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

}  // namespace parsmith::editor
