#include "editor/ui/export_commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/export/paper_net.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "editor/session/workspace.hpp"
#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {

namespace {

void addLevelExports(Commands& commands, editor::ExportController& exports, editor::Tab& tab) {
  const auto add = [&](std::string id, std::string label, std::function<void()> run) {
    commands.addToGroup(kExportGroup, {std::move(id), std::move(label), {}, true, std::move(run)});
  };
  add("export-png", "Picture as PNG…", [&exports, &tab] { exports.askForPicture(tab, PictureFormat::Png); });
  add("export-svg", "Picture as SVG…", [&exports, &tab] { exports.askForPicture(tab, PictureFormat::Svg); });
  add("export-players-view", "Picture as a Player Sees It…",
      [&exports, &tab] { exports.askForPlayersView(tab); });
  for (const Choice& view : tab.kind().schema().views) {
    if (foldsUp(tab.level()))
      add("export-net:" + view.value, view.label + " as a Net to Print and Fold…",
          [&exports, &tab, &view] { exports.askForNet(tab, view); });
    if (const ForeignFile* file = tab.kind().foreignFile())
      add("export:" + view.value, view.label + " as " + file->suffix() + "…",
          [&exports, &tab, &view] { exports.askForForeignFile(tab, view); });
  }
}

}  // namespace

void addExportCommands(Commands& commands, editor::Workspace& workspace) {
  editor::ExportController& exports = workspace.exports();
  if (editor::Tab* tab = workspace.tabs().active()) addLevelExports(commands, exports, *tab);
  const editor::Campaign* campaign = workspace.packs().campaign();
  const bool running = exports.progress().has_value();
  commands.add({"export-pack",
                "Export for a Game…",
                {},
                campaign != nullptr && campaign->size() > 0 && !running,
                [&exports] { exports.askToExportPack(); }});
  commands.add({"cancel-export", "Cancel the Export", {}, running, [&exports] { exports.cancel(); }});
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
