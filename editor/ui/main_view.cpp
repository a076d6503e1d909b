#include "editor/ui/main_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/model/items.hpp"
#include "editor/ui/game/game_commands.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/help_texts.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/pages/batch_page.hpp"
#include "editor/ui/panel_list.hpp"
#include "editor/ui/shortcuts_sheet.hpp"
#include "editor/ui/top_bar.hpp"

namespace parsmith::ui {
namespace {

using editor::Tab;

void takeEscape(Tab& tab) {
  if (!takeKey({key::kEscape})) return;
  if (PlaySession* game = tab.play();
      game != nullptr && (game->drag() != nullptr || game->held() != kNoPick || game->isPressed())) {
    game->cancelDrag();
  } else if (tab.stroke() != nullptr) {
    tab.cancelStroke();
  } else {
    tab.select(std::nullopt);
    tab.backToEditing();
  }
}

void takeGameKeys(const Schema& schema, PlaySession& game) {
  for (const Brush& tool : schema.playTools) {
    if (takeKey({tool.shortcut})) game.pickTool(tool.id);
  }
  if (schema.playsByKeys) {
    if (takeKey({'X'}) || takeKey({key::kEnter})) game.pressKey(GameKey::Action);
    if (takeKey({'Z'})) game.undo();
    if (takeKey({'R'})) game.reset();
  }
  constexpr std::array kKeys{key::kUp, key::kRight, key::kDown, key::kLeft};
  for (const KeyPress press : frame().keys) {
    if (const auto way = std::ranges::find(kKeys, press.key) - kKeys.begin(); way < 4 && !press.ctrl)
      game.pressKey(static_cast<GameKey>(way));
  }
}

// The keys that need no Ctrl.
void takeBoardKeys(Tab& tab) {
  takeEscape(tab);
  if (Replay* replay = tab.replay()) {
    if (takeKey({key::kLeft})) replay->step(-1);
    if (takeKey({key::kRight})) replay->step(1);
  }
  if (PlaySession* game = tab.play()) {
    takeGameKeys(tab.kind().schema(), *game);
    return;
  }
  if (takeKey({editor::kSelectKey})) tab.pickTool(editor::kSelectTool);
  if (takeKey({editor::kEraseKey})) tab.pickTool(editor::kEraseTool);
  for (const Brush& brush : tab.kind().schema().brushes) {
    if (takeKey({brush.shortcut})) tab.pickVariantOf(brush);
  }
}

bool isMoving(Tab& tab) {
  return (tab.replay() != nullptr && tab.replay()->playing()) ||
         (tab.play() != nullptr && tab.play()->animating());
}

}  // namespace

MainView::MainView(editor::Workspace& workspace)
    : workspace_(&workspace), levelLayout_(levelLayout(), kCanvas), gameLayout_(gameLayout(), kCanvas) {
  levelLayout_.restore(workspace.preferences().layout);
  gameLayout_.restore(workspace.preferences().gameLayout);
  workspace.clipboard().use({[] {
                               const char* text = ImGui::GetClipboardText();
                               return std::string(text != nullptr ? text : "");
                             },
                             [](const std::string& text) { ImGui::SetClipboardText(text.c_str()); }});
}

std::string MainView::windowTitle() const {
  const Tab* tab = workspace_->tabs().active();
  if (workspace_->tabs().isShowing(editor::Page::Pack))
    return workspace_->packs().campaign()->title() + " – Parsmith";
  if (workspace_->tabs().isShowing(editor::Page::Playtest)) return "Playtest – Parsmith";
  if (tab == nullptr) return "Parsmith";
  return fmt::format("{}{} – Parsmith", tab->document().hasUnsavedEdits() ? "• " : "",
                     tab->document().title());
}

editor::DockLayout& MainView::layout() {
  const Tab* tab = workspace_->tabs().active();
  return tab != nullptr && tab->game() != nullptr ? gameLayout_ : levelLayout_;
}

void MainView::followGame(const Tab& tab) {
  GameView& view = games_[tab.id()];
  if (std::exchange(view.version, tab.document().game()) != view.version) {
    view.thumbnails.clear();
    view.plainText.reset();
  }
  if (!std::exchange(view.wasBroken, tab.isBroken()) && tab.isBroken()) gameLayout_.show("source");
  const editor::GameGrader* report = tab.gameReport();
  if (report == nullptr || (report->waiting() > 0 && report->changes().empty())) return;
  const bool hasChanges = !report->changes().empty();
  if (std::exchange(view.hadChanges, hasChanges) == hasChanges) return;
  if (view.hadChanges || gameLayout_.isOpen("warnings"))
    gameLayout_.show(view.hadChanges ? "changes" : "warnings");
}

void MainView::addViewCommands(Commands& commands) {
  const bool open = workspace_->tabs().active() != nullptr;
  for (const Panel& panel : allPanels()) {
    commands.add({"view:" + std::string(panel.id),
                  std::string(panel.title),
                  {},
                  open,
                  [this, id = std::string(panel.id)] {
                    if (layout().isOpen(id)) {
                      layout().close(id);
                    } else {
                      layout().show(id);
                    }
                  }});
  }
  editor::Preferences& preferences = workspace_->preferences();
  commands.add({"spoilers",
                preferences.showSpoilers ? "Hide Spoilers" : "Show Spoilers",
                {'H', true},
                true,
                [&preferences] { preferences.showSpoilers = !preferences.showSpoilers; }});
  commands.add({"light-theme", "Light Theme", {}, true, [&preferences] {
                  preferences.lightTheme = !preferences.lightTheme;
                }});
  commands.add({"shortcuts", "Shortcuts", {'/', true}, true, [this] { showingShortcuts_ = true; }});
  commands.add({"show-repairs", "Repairs…", {}, open, [this] { layout().show("repairs"); }});
  commands.add({"reset-layout", "Reset Layout", {}, open, [this] { layout().reset(); }});
  const int id = open ? workspace_->tabs().active()->id() : 0;
  commands.add({"zoom-in", "Zoom In", {'=', true}, open, [this, id] { canvas_.zoom(id, 1.25F); }});
  commands.add({"zoom-out", "Zoom Out", {'-', true}, open, [this, id] { canvas_.zoom(id, 0.8F); }});
  commands.add({"fit", "Fit Board to View", {'0', true}, open, [this, id] { canvas_.fit(id); }});
}

void MainView::drawDock(const Context& context, Box box) {
  const bool isBlind = context.workspace.playthrough().isPlaying(context.tab);
  const auto titleOf = [&](const std::string& id) {
    const Panel& panel = panelNamed(id);
    const int count = panel.count != nullptr && !isBlind ? panel.count(context.tab) : 0;
    return count > 0 ? fmt::format("{} ({})", panel.title, count) : std::string(panel.title);
  };
  const auto drawPanel = [&](const std::string& id, Box room) {
    if (id == kCanvas) {
      canvas_.draw(context, room);
      return;
    }
    cutBottom(room, px(4));
    const Region region(id, room);
    const Panel& panel = panelNamed(id);
    if (panel.suits != nullptr && !panel.suits(context.tab.kind().schema())) {
      emptyState(icon::kInfo, "This kind of level has no use for this panel.");
    } else if (panel.spoils && !context.workspace.preferences().showSpoilers) {
      emptyState(icon::kEyeShut, "Spoilers are hidden. The eye above the board shows them again.");
    } else if (isBlind && !panel.suitsPlayers) {
      emptyState(icon::kEyeShut, "Hidden while you play the pack through.");
    } else {
      const Greyed greyed(context.tab.isBroken() && !panel.mendsText);
      panel.draw(context);
    }
  };
  const auto suits = [&](const std::string& id) {
    return id == kCanvas || panelNamed(id).suits == nullptr ||
           panelNamed(id).suits(context.tab.kind().schema());
  };
  const auto heightOf = [&](const std::string& id) {
    return id != kCanvas && panelNamed(id).height != nullptr
               ? panelNamed(id).height(context.tab.kind().schema())
               : 0;
  };
  dock_.draw(layout(), box, {titleOf, drawPanel, suits, heightOf});
}

void MainView::drawPage(Commands& commands, Box box) {
  editor::Workspace& workspace = *workspace_;
  if (workspace.tabs().isShowing(editor::Page::Pack)) return packPage_.draw(workspace, commands, box);
  if (workspace.tabs().isShowing(editor::Page::Playtest)) return playtestPage_.draw(workspace, commands, box);
  if (workspace.tabs().isShowing(editor::Page::Generator)) return drawGeneratorPage(workspace, commands, box);
  if (workspace.tabs().isShowing(editor::Page::Batch)) return drawBatchPage(workspace, commands, box);
  drawWelcomePage(workspace, commands, box);
}

bool MainView::showsNotice() const {
  return now() < noticeEnds_ && noticeTab_ == workspace_->tabs().active();
}

void MainView::drawStatusBar(Box bar) {
  bar = padded(bar, px(14));
  if (const Tab* tab = workspace_->tabs().active()) {
    const Report* report = tab->report();
    const Point size = tab->kind().editor().boardSize(tab->level());
    const Schema& schema = tab->kind().schema();
    std::string facts = schema.title;
    if (const auto cell = std::exchange(frame().cell, std::nullopt))
      facts = fmt::format("{}   ·   {}", placeName(*cell), facts);
    if (!schema.layers.empty()) facts += fmt::format("  {} × {}", size.x, size.y);
    if (schema.mostItems > 0 && !schema.oneThingACell)
      facts += "   ·   " + counted(sizeOf(allItems(schema, tab->level())), "piece");
    if (report != nullptr && report->par()) facts += "   ·   solved in " + duration(report->secondsForPar);
    drawText(cutRight(bar, measure(facts, Font::Small).x, px(20)), facts, smallPrint());
    mark("solver", bar, workspace_->grading().grader().busy() || report == nullptr ? "busy" : "done");
  }
  if (!showsNotice()) drawText(bar, frame().status, smallPrint());
}

void MainView::drawNotice(Box area) {
  if (auto notice = workspace_->prompts().takeNotice()) {
    notice_ = std::move(*notice);
    noticeTab_ = workspace_->tabs().active();
    noticeEnds_ = now() + 4;
  }
  if (!showsNotice()) return;
  wakeIn(noticeEnds_ - now());
  const float size = faceOf(Font::Strong).size;
  const float fit =
      std::min(1.0F, (ImGui::GetIO().DisplaySize.x - px(80)) / measure(notice_, Font::Strong).x);
  const Box box =
      Box::centred(area.centre(), {measure(notice_, Font::Strong).x * fit + px(32), area.size().y - px(2)});
  const render::ScenePainter painter(*ImGui::GetForegroundDrawList(), labelFaces(), {});
  painter.paint(filledBox(box, px(8), colour::kHover));
  painter.paint(outlinedBox(box, px(8), 1, colour::kAccent));
  painter.paint(label(box.centre(), size * fit, notice_, colour::kText));
  mark("notice", box, notice_);
}

void MainView::draw() {
  editor::Workspace& workspace = *workspace_;
  workspace.opener().noteDialog(Modal::isAnyOpen());
  // After a sleep, the time that passed must not make an animation jump.
  workspace.update(std::min(ImGui::GetIO().DeltaTime, 0.05F));
  pushFace(faceOf(Font::Body));
  Commands commands;
  commands.addFor(workspace);
  addViewCommands(commands);
  addPackCommands(commands, workspace);
  std::erase_if(games_, [&](const auto& game) { return workspace.tabs().find(game.first) == nullptr; });
  Tab* tab = workspace.tabs().active();
  const bool isGame = tab != nullptr && tab->game() != nullptr;
  if (isGame) followGame(*tab);
  addGameCommands(commands, workspace, isGame ? &games_[tab->id()] : nullptr,
                  [this](const char* panel) { gameLayout_.show(panel); });
  addPlaytestCommands(commands, workspace);
  if (workspace.playtests().reviewer().takeWatched()) layout().show("solution");
  addBatchCommands(commands, workspace);
  addHelpCommands(commands, workspace);
  std::vector<std::pair<std::string, bool>> panelCommands;
  panelCommands.reserve(allPanels().size());
  for (const Panel& panel : allPanels()) {
    if (layout().knows(panel.id))
      panelCommands.emplace_back("view:" + std::string(panel.id), layout().isOpen(panel.id));
  }

  Box window{{}, vec(ImGui::GetIO().DisplaySize)};
  cutTop(window, drawTopBar(workspace, commands, panelCommands));
  ImGui::SetNextWindowPos(im(window.min));
  ImGui::SetNextWindowSize(im(window.size()));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
  ImGui::Begin("main", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  const Box statusBar = cutBottom(window, px(26));
  if (tab != nullptr) {
    drawDock({workspace, *tab, commands, games_[tab->id()]}, window);
    if (isMoving(*tab)) wakeIn(0);
  } else {
    drawPage(commands, window);
  }
  drawStatusBar(statusBar);
  drawNotice(statusBar);
  mark("backed-up", {}, {}, workspace.recovery().isBackedUp());
  if (const auto time = workspace.recovery().nextBackupAt()) wakeIn(std::max(0.1, *time - now()));
  if (showingShortcuts_ && !workspace.prompts().waiting()) {
    showingShortcuts_ = drawShortcutsSheet(commands, tab != nullptr ? &tab->kind().schema() : nullptr);
  } else if (!workspace.prompts().waiting() && workspace.importer().legendQuestion() == nullptr) {
    Modal::closeMenusOnEscape();
    const bool typing = ImGui::GetIO().WantTextInput;
    commands.takeShortcuts(typing);
    if (tab != nullptr && !typing) takeBoardKeys(*tab);
  }
  dialogs_.draw(workspace);
  ImGui::End();
  ImGui::PopFont();
  commands.runPending();
  if (ImGui::IsAnyMouseDown()) return;
  workspace.preferences().layout = levelLayout_.toJson();
  workspace.preferences().gameLayout = gameLayout_.toJson();
}

}  // namespace parsmith::ui
