#include "editor/ui/export_commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/export/paper_net.hpp"
#include "core/kind/kind.hpp"
#include "editor/session/workspace.hpp"
#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {

void addExportCommands(Commands& commands, editor::Workspace& workspace) {
  editor::ExportController& exports = workspace.exports();
  const editor::Campaign* campaign = workspace.packs().campaign();
  const bool running = exports.progress().has_value();
  commands.add({"export-pack",
                "Export for a Game…",
                {},
                campaign != nullptr && campaign->size() > 0 && !running,
                [&exports] { exports.askToExportPack(); }});
  commands.add({"cancel-export", "Cancel the Export", {}, running, [&exports] { exports.cancel(); }});
}

void pictureMenuItems(Commands& commands, editor::Workspace& workspace) {
  editor::Tab& tab = *workspace.tabs().active();
  editor::ExportController& exports = workspace.exports();
  const auto item = [&](const std::string& id, std::string label, std::function<void()> run) {
    commands.add({id, std::move(label), {}, true, std::move(run)});
    commands.menuItem(id);
  };
  item("export-png", "As PNG…", [&exports, &tab] { exports.askForPicture(tab, PictureFormat::Png); });
  item("export-svg", "As SVG…", [&exports, &tab] { exports.askForPicture(tab, PictureFormat::Svg); });
  item("export-players-view", "As a Player Sees It…", [&exports, &tab] { exports.askForPlayersView(tab); });
  if (!foldsUp(tab.level())) return;
  for (const Choice& view : tab.kind().schema().views) {
    item("export-net:" + view.value, view.label + " as a Net to Print and Fold…",
         [&exports, &tab, &view] { exports.askForNet(tab, view); });
  }
}

void drawPackExport(Commands& commands, editor::Workspace& workspace) {
  Box row = nextRow(px(30), px(6));
  const auto progress = workspace.exports().progress();
  if (!progress) {
    commands.toolButton("export-pack", row, withIcon(icon::kExport, "Export for a game…"), Look::Plain);
    return;
  }
  commands.toolButton("cancel-export", cutRight(row, px(70), px(8)), "Cancel", Look::Plain);
  const std::string text = fmt::format("Exporting: {} of {} checked", progress->done, progress->total);
  mark("export-progress", row, text);
  drawText(cutTop(row, px(18)), text, smallPrint());
  drawProgress(row, static_cast<float>(progress->done) / static_cast<float>(std::max(1, progress->total)));
}

}  // namespace parsmith::ui
