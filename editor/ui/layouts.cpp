#include "editor/ui/layouts.hpp"

#include "editor/ui/panel_list.hpp"

namespace parsmith::ui {
namespace {

using editor::Preferences;

constexpr std::array kSavedLayouts{&Preferences::layout, &Preferences::gameLayout,
                                   &Preferences::compactLayout, &Preferences::compactGameLayout};

}  // namespace

Layouts::Layouts(const Preferences& preferences)
    : layouts_{{{levelLayout(), kCanvas},
                {gameLayout(), kCanvas},
                {compactLevelLayout(), kCanvas},
                {compactGameLayout(), kCanvas}}} {
  for (std::size_t i = 0; i < layouts_.size(); ++i) layouts_[i].restore(preferences.*kSavedLayouts[i]);
}

editor::DockLayout& Layouts::of(bool game) { return layouts_[(isCompact() ? 2 : 0) + (game ? 1 : 0)]; }

void Layouts::saveTo(Preferences& preferences) const {
  for (std::size_t i = 0; i < layouts_.size(); ++i) preferences.*kSavedLayouts[i] = layouts_[i].toJson();
}

}  // namespace parsmith::ui
