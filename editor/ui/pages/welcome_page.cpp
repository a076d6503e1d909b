

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/language.hpp"
#include "core/platform/files.hpp"
#include "core/platform/system.hpp"
#include "editor/session/samples.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/pages/pages.hpp"

namespace parsmith::ui {
namespace {

using editor::Workspace;

void kindCard(Workspace& workspace, const Kind& kind, Box box) {
  const Schema& schema = kind.schema();
  const Touch state = touch("new:" + schema.id, box, schema.title);
  drawCard(box, state, false);
  box = box.inset(px(10));
  drawScene(kind.thumbnail(kind.starter()), cutLeft(box, box.size().y, px(12)));
  box = padded(box, 0, px(1));
  drawText(cutTop(box, px(24), px(4)), schema.title, {colour::kText, Font::Heading});
  drawText(cutBottom(box, px(20)), withIcon(icon::kPlus, "New level"), {colour::kAccent, Font::Strong});
  drawWrapped(box, schema.tagline, {colour::kMuted});
  if (state.hovered) frame().status = fmt::format("Start a new {} level.", schema.title);
  if (state.clicked) workspace.tabs().add(kind.starter());
}

void sampleCard(Workspace& workspace, const Level& level, Box box) {
  const Touch state = touch("sample:" + level.name, box, level.name);
  drawCard(box, state, false, colour::kPanel);
  box = box.inset(px(5));
  drawScene(level.kind->thumbnail(level), cutTop(box, box.size().x));
  drawText(cutTop(box, px(17)), level.name, {colour::kText, Font::Small, Align::Centre});
  const std::string par = fmt::format("Par {}", level.par.value_or(0));
  drawText(box, par, {colour::kMuted, Font::Small, Align::Centre});
  if (state.hovered) frame().status = fmt::format("Open a copy of “{}”.", level.name);
  if (state.clicked) workspace.tabs().add(level);
}

void samplesHeading(Workspace& workspace, Commands& commands, const Kind& kind) {
  Box row = nextRow(px(24), px(6));
  flowText(row, kind.schema().title + " samples", {colour::kText, Font::Strong}, px(12));
  const Button offer{withIcon(icon::kPack, "Open as a pack"), Look::Quiet, true,
                     "Your own copy of them, as a small campaign."};
  if (!button("sample-pack:" + kind.id(), cutLeft(row, buttonWidth(offer.label)), offer)) return;
  commands.later([&workspace, &kind] {
    if (const auto path = editor::copySamplePack(kind, settingsFolder() + "/samples")) {
      workspace.opener().open({*path});
    } else {
      workspace.prompts().tell("The samples could not be copied", path.error().describe());
    }
  });
}

void starterCard(Commands& commands, const Starter& starter, Box box) {
  const Touch state = touch("starter:" + starter.id, box, starter.title);
  drawCard(box, state, false);
  box = box.inset(px(8));
  drawText(cutBottom(box, px(18), px(6)), starter.mechanics.empty() ? "No rules yet" : starter.title,
           {colour::kText, Font::Strong, Align::Centre});
  drawScene(starter.picture, box);
  if (state.hovered) {
    tooltip(starter.tagline);
    frame().status = "Start a game of your own from this one.";
  }
  if (state.clicked) commands.runLater("new-game:" + starter.id);
}

void ownGame(Workspace& workspace, Commands& commands) {
  Box row = nextRow(px(22), px(8));
  flowText(row, "Your own game", {colour::kText, Font::Strong}, px(12));
  drawText(row, "Pick one to start from. Then change its rules by clicking.", {colour::kMuted});
  Tiles cards(px(112), 7, px(8));
  for (const LanguagePtr& language : workspace.kinds().languages()) {
    for (const Starter& starter : language->starters()) starterCard(commands, starter, cards.next(px(116)));
  }
  nextRow(px(10));
}

void gallery(Workspace& workspace, Commands& commands) {
  nextRow(px(22));
  ownGame(workspace, commands);
  heading("Start a level");
  Tiles cards(px(290), 4);
  for (const KindPtr& kind : workspace.kinds().all()) kindCard(workspace, *kind, cards.next(px(124)));
  for (const KindPtr& kind : workspace.kinds().all()) {
    nextRow(px(14));
    samplesHeading(workspace, commands, *kind);
    Tiles tiles(px(102), 8);
    for (const Level& level : workspace.samples()) {
      if (level.kind == kind) sampleCard(workspace, level, tiles.next(tiles.width() + px(36)));
    }
  }
}

void recentFiles(Workspace& workspace, Commands& commands) {
  heading("Recent");
  const Names& files = workspace.preferences().recentFiles;
  if (files.empty())
    paragraph("Levels that you open or save are listed here. You can also drop files on this window.",
              smallPrint(), 0);
  for (int i = 0; i < sizeOf(files); ++i) {
    Box row = nextRow(px(44), px(2));
    const Touch state = touch(fmt::format("recent:{}", i), row, files[i]);
    drawCard(row, state, false, colour::kPanel);
    row = padded(row, px(8), px(5));
    drawText(cutLeft(row, px(24)), files[i].ends_with(kPackSuffix) ? icon::kPack : icon::kFile,
             {colour::kMuted});
    drawText(cutTop(row, px(18)), fileNameOf(files[i]));
    drawText(row, folderOf(files[i]), smallPrint());
    if (state.hovered) frame().status = files[i];
    if (state.clicked) commands.later([&workspace, path = files[i]] { workspace.opener().open({path}); });
  }
}

}  // namespace

void drawWelcomePage(Workspace& workspace, Commands& commands, Box box) {
  box = padded(box, px(5));

  {
    const Region region("welcome-side", padded(sidePanel(box, px(290)), px(8)));
    nextRow(px(14));
    drawText(nextRow(px(40), px(2)), "Parsmith", {colour::kText, Font::Display});
    paragraph("Draw a puzzle level, and see it graded as you draw.", {colour::kMuted}, px(20));
    commands.toolButton("open", nextRow(px(34), px(6)),
                        withIcon(icon::kOpen, isCompact() ? "Open…" : "Open a level, game or pack…"),
                        Look::Plain);
    commands.toolButton("batch", nextRow(px(34), px(6)), withIcon(icon::kTable, "Check many boards…"),
                        Look::Plain);
    commands.toolButton("generator", nextRow(px(34), px(6)), withIcon(icon::kWand, "Generate levels…"),
                        Look::Plain);
    commands.toolButton("new-pack", nextRow(px(34), px(24)), withIcon(icon::kPack, "New pack…"), Look::Plain);
    recentFiles(workspace, commands);
  }
  const Region region("welcome", padded(box, std::max(px(10), std::floor((box.size().x - px(1360)) / 2))));
  gallery(workspace, commands);
}

}  // namespace parsmith::ui
