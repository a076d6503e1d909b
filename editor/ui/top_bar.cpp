#include "editor/ui/top_bar.hpp"

#include <algorithm>
#include <cmath>

#include "core/kinds/registry.hpp"
#include "core/platform/files.hpp"
#include "editor/model/workspace.hpp"
#include "editor/ui/kit/imgui_versions.hpp"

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

// An empty id is a dividing line.
void items(Commands& commands, std::initializer_list<std::string_view> ids) {
  for (const std::string_view id : ids) {
    if (id.empty()) {
      ImGui::Separator();
    } else {
      commands.menuItem(id);
    }
  }
}

void fileMenu(Workspace& workspace, Commands& commands) {
  for (const Kind* kind : allKinds()) {
    const std::string id = "new:" + kind->schema().id;
    commands.add({id, "New " + kind->schema().title + " Level", {}, true, [&workspace, kind] {
                    workspace.add(kind->starter());
                  }});
    commands.menuItem(id);
  }
  items(commands, {"welcome", "", "open"});
  const Names& recent = workspace.preferences().recentFiles;
  const auto recentItems = [&] {
    for (const std::string& path : recent) {
      commands.add(
          {"recent:" + path, fileNameOf(path), {}, true, [&workspace, path] { workspace.open({path}); }});
      commands.menuItem("recent:" + path);
    }
  };
  menu("Open Recent", recentItems, !recent.empty());
  items(commands, {"", "save", "save-as", "", "close", "quit"});
}

void levelTabs(Workspace& workspace, Commands& commands, Box strip) {
  const bool home = workspace.active() == nullptr;
  const Box homeBox = middleBand(cutLeft(strip, px(34), px(4)), px(28));
  if (home) fill(homeBox, colour::kRaised, px(6));
  commands.toolButton("welcome", homeBox, icon::kHome);
  const auto widthOf = [](const editor::Tab& tab) {
    return std::min(px(230), tabWidth(tab.document().title()));
  };
  float wanted = 0;
  for (const auto& tab : workspace.tabs()) wanted += widthOf(*tab);
  // The tab in front keeps its whole name, and the others share what is left.
  const float front = home ? 0 : widthOf(*workspace.active());
  const float squeeze = std::clamp((strip.size().x - front) / std::max(1.0F, wanted - front), 0.0F, 1.0F);
  for (const auto& owned : workspace.tabs()) {
    editor::Tab& tab = *owned;
    const editor::Document& document = tab.document();
    const bool active = &tab == workspace.active();
    const Box box = middleBand(cutLeft(strip, active ? front : std::floor(widthOf(tab) * squeeze)), px(34));
    const TabTouch state = tabButton("level:" + std::to_string(tab.id()), box, document.title(), active,
                                     document.hasUnsavedEdits());
    if (state.body.hovered)
      tooltip(document.title() + "\n" +
              (document.path().empty() ? "Not saved to a file yet" : document.path()));
    if (state.body.pressed) commands.later([&workspace, &tab] { workspace.activate(&tab); });
    if (state.closed) commands.later([&workspace, &tab] { workspace.close(tab); });
  }
}

}  // namespace

float drawTopBar(Workspace& workspace, Commands& commands,
                 const std::vector<std::pair<std::string, bool>>& panelCommands) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(9), px(11)});
  const float height = ImGui::GetFrameHeight();
  const bool open = ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar();
  if (!open) return height;
  menu("File", [&] { fileMenu(workspace, commands); });
  menu("Edit",
       [&] { items(commands, {"undo", "redo", "", "cut", "copy", "paste", "delete", "select-all"}); });
  menu("View", [&] {
    for (const auto& [id, shown] : panelCommands) commands.menuItem(id, shown);
    items(commands, {"reset-layout", "", "zoom-in", "zoom-out", "fit", "", "next-level", "previous-level"});
  });
  menu("Level", [&] {
    items(commands, {"fix-par", "play", "", "turn-left", "turn-right", "mirror-across", "mirror-down"});
  });
  menu("Help", [&] { items(commands, {"how-it-plays", "glossary", "about"}); });
  levelTabs(workspace, commands,
            {{ImGui::GetCursorScreenPos().x + px(10), 0}, {ImGui::GetIO().DisplaySize.x - px(10), height}});
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace parsmith::ui
