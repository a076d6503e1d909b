#pragma once

#include <array>

#include "editor/dock/dock_layout.hpp"
#include "editor/document/preferences.hpp"

namespace parsmith::ui {

// The panels' places, kept apart for levels and games, and for roomy and small windows.
class Layouts {
 public:
  explicit Layouts(const editor::Preferences& preferences);

  // That for the window's present size.
  editor::DockLayout& of(bool game);
  void saveTo(editor::Preferences& preferences) const;

 private:
  std::array<editor::DockLayout, 4> layouts_;
};

}  // namespace parsmith::ui
