#include "editor/ui/main_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/model/items.hpp"
#include "editor/ui/board_keys.hpp"
#include "editor/ui/command_search.hpp"
#include "editor/ui/comparison_sheet.hpp"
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

bool isMoving(Tab& tab) {
  return (tab.replay() != nullptr && tab.replay()->playing()) ||
         (tab.play() != nullptr && tab.play()->animating());
}

}  // namespace

MainView::MainView(editor::Workspace& workspace) : workspace_(&workspace), layouts_(workspace.preferences()) {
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
  return layouts_.of(tab != nullptr && tab->game() != nullptr);
}

void MainView::followGame(const Tab& tab) {
  GameView& view = games_[tab.id()];
  if (std::exchange(view.version, tab.document().game()) != view.version) {
    view.thumbnails.clear();
    view.plainText.reset();
  }
  if (!std::exchange(view.wasBroken, tab.isBroken()) && tab.isBroken()) layout().show("source");
  const editor::GameGrader* report = tab.gameReport();
  if (report == nullptr || (report->waiting() > 0 && report->changes().empty())) return;
  const bool hasChanges = !report->changes().empty();
  if (std::exchange(view.hadChanges, hasChanges) == hasChanges) return;
  // In a small window, they would hide the rules that are being changed.
  if (!isCompact() && (view.hadChanges || layout().isOpen("warnings")))
    layout().show(view.hadChanges ? "changes" : "warnings");
}

void MainView::showPanel(const std::string& id) {
  panelsHidden_ = false;
  layout().show(id);
}

void MainView::addSheetCommands(Commands& commands) {
  editor::Workspace& workspace = *workspace_;
  const auto showShortcuts = [this] {
    sheet_ = [this](Commands& all) {
      const Tab* tab = workspace_->tabs().active();
      return drawShortcutsSheet(all, tab != nullptr ? &tab->kind().schema() : nullptr);
    };
  };
  // The slash needs Shift on many keyboards.
  commands.add({"shortcuts", "Shortcuts", {key::kF1}, true, showShortcuts});
  commands.add({"shortcuts-too", "Shortcuts", {'/', true}, true, showShortcuts});
  commands.add({"find-command", "Find a Command…", {'P', true, true}, true, [this] {
                  sheet_ = [search = CommandSearch()](Commands& all) mutable { return search.draw(all); };
                }});
  commands.add({"compare",
                "Compare Side by Side…",
                {'D', true, true},
                editor::Comparison::isPossible(workspace.tabs()) &&
                    !workspace.playthrough().isPlaying(*workspace.tabs().active()),
                [this, &workspace] {
                  if (!editor::Comparison::isPossible(workspace.tabs())) return;
                  workspace.tabs().active()->settleStroke();
                  const auto comparison = std::make_shared<editor::Comparison>(
                      workspace.scheduler(), workspace.grading().grader().limits(), workspace.tabs());
                  sheet_ = [comparison, &workspace](Commands& /*all*/) {
                    return drawComparison(*comparison, workspace.preferences().showSpoilers);
                  };
                }});
}

void MainView::addViewCommands(Commands& commands) {
  const bool open = workspace_->tabs().active() != nullptr;
  for (const Panel& panel : allPanels()) {
    commands.addToGroup("Show or Hide a Panel", {"view:" + std::string(panel.id),
                                                 std::string(panel.title),
                                                 {},
                                                 open && layout().knows(panel.id),
                                                 [this, id = std::string(panel.id)] {
                                                   layout().isOpen(id) && !panelsHidden_ ? layout().close(id)
                                                                                         : showPanel(id);
                                                 }});
  }
  editor::Preferences& preferences = workspace_->preferences();
  commands.add({"spoilers",
                preferences.showSpoilers ? "Hide Spoilers" : "Show Spoilers",
                {'H', true},
                true,
                [&preferences] { preferences.showSpoilers = !preferences.showSpoilers; }});
  commands.add({"routes", "Solution on the Board", {}, preferences.showSpoilers, [&preferences] {
                  preferences.showRoutes = !preferences.showRoutes;
                }});
  commands.add({"light-theme", "Light Theme", {}, true, [&preferences] {
                  preferences.lightTheme = !preferences.lightTheme;
                }});
  commands.add({"scroll-pans", "Scrolling Moves the View", {}, true, [&preferences] {
                  preferences.scrollPans = !preferences.scrollPans;
                }});
  commands.add({"show-repairs", "Repairs…", {}, open, [this] { showPanel("repairs"); }});
  commands.add({"show-history", "History…", {}, open, [this] { showPanel("history"); }});
  commands.add({"hide-panels", panelsHidden_ ? "Show Panels" : "Hide Panels", {key::kTab}, open, [this] {
                  panelsHidden_ = !panelsHidden_;
                }});
  commands.add({"reset-layout", "Reset Layout", {}, open, [this] { layout().reset(); }});
  const int id = open ? workspace_->tabs().active()->id() : 0;
  commands.add({"zoom-in", "Zoom In", {'+', true}, open, [this, id] { canvas_.zoom(id, 1.25F); }});
  commands.add({"zoom-out", "Zoom Out", {'-', true}, open, [this, id] { canvas_.zoom(id, 0.8F); }});
  commands.add({"fit", "Fit Board to View", {'0', true}, open, [this, id] { canvas_.fit(id); }});
}

void MainView::drawDock(const Context& context, Box box) {
  if (panelsHidden_) return canvas_.draw(context, padded(box, px(2)));
  const bool isBlind = context.workspace.playthrough().isPlaying(context.tab);
  const auto titleOf = [&](const std::string& id) {
    const Panel& panel = panelNamed(id);
    const int count = panel.count != nullptr && !isBlind ? panel.count(context.tab) : 0;
    return DockView::Title{
        id, count > 0 ? fmt::format("{} ({})", panel.title, count) : std::string(panel.title), count};
  };
  const auto drawPanel = [&](const std::string& id, Box room) {
    if (id == kCanvas) {
      canvas_.draw(context, room);
      return 0.0F;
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
    return heightOfRows() + px(8);
  };
  const auto suits = [&](const std::string& id) {
    return id == kCanvas || panelNamed(id).suits == nullptr ||
           panelNamed(id).suits(context.tab.kind().schema());
  };
  const auto leastWidthOf = [](const std::string& id) {
    return px(id == kCanvas ? 215 : panelNamed(id).leastWidth);
  };
  dock_.draw(layout(), box, {titleOf, drawPanel, suits, leastWidthOf, context.tab.id()});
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
    if (panelsHidden_) {
      const std::string verdict = verdictInBrief(report) + "   ·   Tab shows the panels";
      const Box box = cutRight(bar, measure(verdict, Font::Small).x, px(20));
      if (touch("brief-verdict", box, verdict).clicked) panelsHidden_ = false;
      drawText(box, verdict, {colour::kText, Font::Small});
    }
    // In a narrow window, what the pointer would do matters more.
    if (const float width = measure(facts, Font::Small).x;
        width < bar.size().x / 2 &&
        (!isCompact() || measure(frame().status, Font::Small).x + width + px(20) < bar.size().x))
      drawText(cutRight(bar, width, px(20)), facts, smallPrint());
    mark("solver", bar, workspace_->grading().grader().busy() || report == nullptr ? "busy" : "done");
  }
  if (!showsNotice()) drawSentences(middleBand(bar, px(20)), frame().status, smallPrint());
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
  const float fit = std::min(1.0F, (windowSize().x - px(80)) / measure(notice_, Font::Strong).x);
  const Box box =
      Box::centred(area.centre(), {measure(notice_, Font::Strong).x * fit + px(32), area.size().y - px(2)});
  const render::ScenePainter painter(*ImGui::GetForegroundDrawList(), labelFaces(), {});
  painter.paint(filledBox(box, px(8), colour::kHover));
  painter.paint(outlinedBox(box, px(8), 1, colour::kAccent));
  painter.paint(label(box.centre(), size * fit, notice_, colour::kText));
  mark("notice", box, notice_);
}

void MainView::takeKeys(Commands& commands, Tab* tab) {
  Modal::closeMenusOnEscape();
  const bool typing = ImGui::GetIO().WantTextInput;
  commands.takeShortcuts(typing);
  if (tab != nullptr && !typing) takeBoardKeys(*tab, workspace_->prompts());
}

void MainView::draw() {
  editor::Workspace& workspace = *workspace_;
  workspace.opener().noteDialog(Modal::isAnyOpen());
  // After a sleep, the time that passed must not make an animation jump.
  workspace.update(std::min(ImGui::GetIO().DeltaTime, 0.05F));
  pushFace(faceOf(Font::Body));
  // So that the menus fit.
  ImGui::GetStyle().ItemSpacing = isCompact() ? ImVec2(px(8), px(4)) : ImVec2(px(16), px(10));
  Commands commands;
  commands.addFor(workspace);
  addViewCommands(commands);
  addSheetCommands(commands);
  addMenuCommands(commands, workspace);
  addPackCommands(commands, workspace);
  std::erase_if(games_, [&](const auto& game) { return workspace.tabs().find(game.first) == nullptr; });
  Tab* tab = workspace.tabs().active();
  const bool isGame = tab != nullptr && tab->game() != nullptr;
  if (isGame) followGame(*tab);
  addGameCommands(commands, workspace, isGame ? &games_[tab->id()] : nullptr,
                  [this](const char* panel) { showPanel(panel); });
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

  Box window{{}, windowSize()};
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
    withRoom("page", window, {px(830), px(330)}, [&](Box page) { drawPage(commands, page); });
  }
  drawStatusBar(statusBar);
  drawNotice(statusBar);
  mark("backed-up", {}, {}, workspace.recovery().isBackedUp());
  if (const auto time = workspace.recovery().nextBackupAt()) wakeIn(std::max(0.1, *time - now()));
  if (sheet_ && !workspace.prompts().waiting()) {
    if (!sheet_(commands)) sheet_ = nullptr;
  } else if (!workspace.prompts().waiting() && workspace.importer().legendQuestion() == nullptr) {
    takeKeys(commands, tab);
  }
  dialogs_.draw(workspace);
  ImGui::End();
  ImGui::PopFont();
  commands.runPending();
  if (ImGui::IsAnyMouseDown()) return;
  layouts_.saveTo(workspace.preferences());
}

}  // namespace parsmith::ui
