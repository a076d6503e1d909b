#include "editor/ui/top_bar.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"
#include "editor/session/workspace.hpp"
#include "editor/ui/export_commands.hpp"
#include "editor/ui/game/game_commands.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/modal.hpp"

namespace parsmith::ui {
namespace {

using editor::Workspace;

void menu(const char* title, const std::function<void()>& items, bool enabled = true) {
  const Vec corner = vec(ImGui::GetCursorScreenPos());
  const bool open = ImGui::BeginMenu(title, enabled);
  const Vec top = ImGui::GetWindowPos().y == 0 && corner.y < px(20) ? Vec{corner.x, px(10)} : corner;
  mark(std::string("menu:") + title, {top, top + measure(title)}, title, enabled);
  if (!open) return;
  items();
  ImGui::EndMenu();
}

constexpr const char* kNewLevelGroup = "New Level";
constexpr const char* kRecentGroup = "Open Recent";
constexpr const char* kImportGroup = "Import";
constexpr const char* kSizeGroup = "Interface Size";
constexpr std::array kInterfaceSizes{80, 90, 100, 110, 125, 150, 200};

void groupMenu(Commands& commands, const char* group) {
  menu(
      group, [&] { commands.groupItems(group); },
      std::ranges::count(commands.all(), group, &Command::group) > 0);
}

void fileMenu(Workspace& workspace, Commands& commands) {
  const auto newLevels = [&] {
    for (const KindPtr& kind : workspace.kinds().all()) commands.menuItem("new:" + kind->id());
  };
  // A menu that is taller than the window would have to be scrolled.
  isCompact() ? menu(kNewLevelGroup, newLevels) : newLevels();
  commands.menuItems({"welcome", "", "open", "open-as", "read-again", "batch"});
  groupMenu(commands, kImportGroup);
  groupMenu(commands, kRecentGroup);
  commands.menuItems({"", "save", "save-as"});
  groupMenu(commands, kExportGroup);
  commands.menuItems({"", "close", "quit"});
}

void sizeItems(const editor::Preferences& preferences, Commands& commands) {
  for (const int percent : kInterfaceSizes)
    commands.menuItem("scale:" + std::to_string(percent), percent == preferences.interfaceScale);
}

float widthOf(const editor::Tab& tab) { return std::min(px(230), tabWidth(tab.document().title())); }

// Every open level by name, for when their tabs do not all fit.
void levelList(Workspace& workspace, Commands& commands, Box box) {
  if (button("all-levels", box,
             {withIcon(icon::kMore, std::to_string(workspace.tabs().all().size())), Look::Quiet, true,
              "All open levels"})) {
    ImGui::OpenPopup("levels");
  }
  ImGui::SetNextWindowPos(im(box.max), ImGuiCond_Always, {1, 0});
  if (!ImGui::BeginPopup("levels")) return;
  for (const auto& tab : workspace.tabs().all()) {
    const std::string id = "level:" + std::to_string(tab->id());
    const std::string title =
        tab->document().title() + (tab->document().hasUnsavedEdits() ? "  (unsaved)" : "");
    commands.add(
        {id, title, {}, true, [&workspace, shown = tab.get()] { workspace.tabs().activate(shown); }});
    commands.menuItem(id, tab.get() == workspace.tabs().active());
  }
  ImGui::EndPopup();
}

void levelTab(Workspace& workspace, Commands& commands, editor::Tab& tab, Box box) {
  const editor::Document& document = tab.document();
  const TabTouch state = tabButton("level:" + std::to_string(tab.id()), box, document.title(),
                                   &tab == workspace.tabs().active(), document.hasUnsavedEdits());
  if (state.body.hovered)
    tooltip(document.title() + "\n" +
            (document.path().empty() ? "Not saved to a file yet" : document.path()));
  if (state.body.pressed || state.body.rightClicked)
    commands.later([&workspace, &tab] { workspace.tabs().activate(&tab); });
  contextMenu("level:" + std::to_string(tab.id()), state.body.rightClicked, [&] {
    commands.menuItems(
        {"save", "save-as", "add-to-pack", "", "duplicate", "compare", "", "close", "close-others"});
  });
  if (state.closed) commands.later([&workspace, &tab] { workspace.saver().close(tab); });
}

void pageTabs(Workspace& workspace, Commands& commands, Box& strip) {
  using editor::Page;
  const auto iconTab = [&](const char* command, const char* icon, Page page) {
    const Box box = middleBand(cutLeft(strip, px(34), px(2)), px(28));
    if (workspace.tabs().isShowing(page)) fill(box, colour::kRaised, px(6));
    commands.toolButton(command, box, icon, Look::Quiet, "page:");
  };
  iconTab("welcome", icon::kHome, Page::Welcome);
  iconTab("generator", icon::kWand, Page::Generator);
  iconTab("batch", icon::kTable, Page::Batch);
  if (const editor::Campaign* campaign = workspace.packs().campaign()) {
    const std::string title = withIcon(icon::kPack, campaign->title());
    const TabTouch state =
        tabButton("page:pack", middleBand(cutLeft(strip, std::min(px(190), tabWidth(title))), px(34)), title,
                  workspace.tabs().isShowing(Page::Pack));
    if (state.body.hovered) tooltip(campaign->path());
    if (state.body.pressed) commands.later([&workspace] { workspace.tabs().show(Page::Pack); });
    if (state.closed) commands.later([&workspace] { workspace.packs().close(); });
    contextMenu("page:pack", state.body.rightClicked, [&] {
      commands.menuItems({"play-through", "send-for-playtest", "export-pack", "", "close-pack"});
    });
  }
  if (const std::string& path = workspace.playtests().path(); !path.empty()) {
    const std::string title = withIcon(icon::kPlayers, "Playtest");
    const TabTouch state = tabButton("page:playtest", middleBand(cutLeft(strip, tabWidth(title)), px(34)),
                                     title, workspace.tabs().isShowing(Page::Playtest));
    if (state.body.hovered) tooltip(path);
    if (state.body.pressed) commands.later([&workspace] { workspace.tabs().show(Page::Playtest); });
    if (state.closed) commands.later([&workspace] { workspace.playtests().close(); });
  }
}

void levelTabs(Workspace& workspace, Commands& commands, Box strip) {
  pageTabs(workspace, commands, strip);
  const auto& tabs = workspace.tabs().all();
  // Long titles give way first, down to a width that still tells them apart.
  const float narrowest = px(isCompact() ? 100 : 124);
  const auto totalWidth = [&](float widest) {
    float total = 0;
    for (const auto& tab : tabs) total += std::min(widest, widthOf(*tab));
    return total;
  };
  float widest = px(230);
  while (widest > narrowest && totalWidth(widest) > strip.size().x) widest -= px(2);
  if (totalWidth(widest) > strip.size().x)
    levelList(workspace, commands, middleBand(cutRight(strip, px(52), px(4)), px(28)));
  // Where some are left out, the row shifts only as far as it must to show the one in front.
  static int first = 0;
  const int room = totalWidth(widest) > strip.size().x
                       ? std::max(1, static_cast<int>(strip.size().x / widest))
                       : sizeOf(tabs);
  if (room < sizeOf(tabs)) widest = std::floor(strip.size().x / static_cast<float>(room));
  const auto front =
      std::ranges::find(tabs, workspace.tabs().active(), [](const auto& tab) { return tab.get(); });
  if (const auto index = static_cast<int>(front - tabs.begin()); front != tabs.end())
    first = std::clamp(first, index - room + 1, index);
  first = std::clamp(first, 0, std::max(0, sizeOf(tabs) - room));
  for (int i = first; i < std::min(sizeOf(tabs), first + room); ++i)
    levelTab(workspace, commands, *tabs[i],
             middleBand(cutLeft(strip, std::min(widest, widthOf(*tabs[i]))), px(34)));
}

}  // namespace

void addMenuCommands(Commands& commands, Workspace& workspace) {
  for (const KindPtr& kind : workspace.kinds().all()) {
    if (kind->foreignFile() == nullptr) continue;
    const std::string suffix = kind->foreignFile()->suffix();
    commands.addToGroup(kImportGroup, {"import:" + suffix, "A " + suffix + " File…", {}, true, [&workspace] {
                                         workspace.opener().askToOpen();
                                       }});
  }
  editor::Preferences& preferences = workspace.preferences();
  for (const std::string& path : preferences.recentFiles) {
    commands.addToGroup(kRecentGroup, {"recent:" + path, fileNameOf(path), {}, true, [&workspace, path] {
                                         workspace.opener().open({path});
                                       }});
  }
  for (const int percent : kInterfaceSizes) {
    commands.addToGroup(kSizeGroup, {"scale:" + std::to_string(percent),
                                     std::to_string(percent) + "%",
                                     {},
                                     true,
                                     [&preferences, percent] { preferences.interfaceScale = percent; }});
  }
}

float drawTopBar(Workspace& workspace, Commands& commands,
                 const std::vector<std::pair<std::string, bool>>& panelCommands) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(9), px(11)});
  const float height = ImGui::GetFrameHeight();
  const bool open = ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar();
  if (!open) return height;
  menu("File", [&] { fileMenu(workspace, commands); });
  menu("Edit", [&] {
    commands.menuItems({"undo", "redo", "show-history", "", "cut", "copy", "paste", "paste-boards", "delete",
                        "select-all", "clear-board", "", "find-command"});
  });
  menu("View", [&] {
    // First, so that a size that is too large can always be taken back.
    menu(kSizeGroup, [&] { sizeItems(workspace.preferences(), commands); });
    commands.menuItem("light-theme", workspace.preferences().lightTheme);
    commands.menuItem("scroll-pans", workspace.preferences().scrollPans);
    ImGui::Separator();
    menu("Panels", [&] {
      for (const auto& [id, shown] : panelCommands) commands.menuItem(id, shown);
    });
    commands.menuItems({"hide-panels", "reset-layout", "", "spoilers"});
    commands.menuItem("routes", workspace.preferences().showRoutes);
    commands.menuItems({"", "zoom-in", "zoom-out", "fit", "", "next-level", "previous-level"});
  });
  menu("Level", [&] {
    commands.menuItems({"fix-par", "play", "show-repairs", "", "turn-left", "turn-right", "mirror-across",
                        "mirror-down", "", "duplicate", "compare", "", "trace"});
  });
  menu("Game", [&] {
    groupMenu(commands, kNewGameGroup);
    commands.menuItems({"", "add-rule", "add-object"});
    menu(kMechanicGroup, [&] { mechanicItems(commands, workspace); });
    commands.menuItems({"", "add-level", "add-message", "generator", "", "show-source"});
    commands.menuItems({"", "send-for-playtest", "review-playtests", "edit-skin"});
  });
  menu("Pack", [&] {
    commands.menuItems({"generator", "", "new-pack", "open-pack", "show-pack", "close-pack", "",
                        "add-to-pack", "add-files", "", "sort-pack", "fix-all-pars", "", "play-through",
                        "stop-playing-through"});
    commands.menuItems({"", "send-for-playtest", "review-playtests", "edit-skin", "", "export-pack"});
  });
  menu("Help",
       [&] { commands.menuItems({"how-it-plays", "glossary", "shortcuts", "find-command", "about"}); });
  levelTabs(workspace, commands,
            {{ImGui::GetCursorScreenPos().x + px(10), 0}, {windowSize().x - px(10), height}});
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace parsmith::ui
