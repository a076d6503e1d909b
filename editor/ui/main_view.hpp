#pragma once

#include <functional>
#include <string>

#include "editor/ui/canvas.hpp"
#include "editor/ui/dialogs.hpp"
#include "editor/ui/dock_view.hpp"
#include "editor/ui/game/game_view.hpp"
#include "editor/ui/layouts.hpp"
#include "editor/ui/pages/pack_page.hpp"
#include "editor/ui/playtest/playtest_page.hpp"

namespace parsmith::ui {

// Everything in the window.
class MainView {
 public:
  explicit MainView(editor::Workspace& workspace);

  // Between ImGui's NewFrame and Render.
  void draw();
  std::string windowTitle() const;

 private:
  // That of the tab in front.
  editor::DockLayout& layout();
  void followGame(const editor::Tab& tab);
  void showPanel(const std::string& id);
  void addViewCommands(Commands& commands);
  void addSheetCommands(Commands& commands);
  void takeKeys(Commands& commands, editor::Tab* tab);
  void drawDock(const Context& context, Box box);
  bool showsNotice() const;
  void drawPage(Commands& commands, Box box);
  void drawStatusBar(Box bar);
  void drawNotice(Box area);

  editor::Workspace* workspace_;
  Layouts layouts_;
  // By tab.
  std::map<int, GameView> games_;
  DockView dock_;
  Canvas canvas_;
  PackPage packPage_;
  PlaytestView playtestPage_;
  Dialogs dialogs_;
  // Draws the box that lies over the window, if one does. It returns whether that stays open.
  std::function<bool(Commands&)> sheet_;
  bool panelsHidden_ = false;
  std::string notice_;
  const editor::Tab* noticeTab_ = nullptr;
  double noticeEnds_ = 0;
};

}  // namespace parsmith::ui
