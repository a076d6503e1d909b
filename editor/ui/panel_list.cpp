#include "editor/ui/panel_list.hpp"

#include <algorithm>

#include "editor/ui/game/game_panels.hpp"

namespace parsmith::ui {
namespace {

using editor::DockNode;

constexpr std::array<Panel, 18> kPanels{
    {{.id = "palette", .title = "Palette", .draw = palettePanel, .leastWidth = 84, .suitsPlayers = true},
     {.id = "level", .title = "Level", .draw = levelPanel, .suitsPlayers = true},
     {"helpers", "Helpers", helpersPanel, nullptr,
      [](const Schema& schema) { return !schema.helpers.empty(); }},
     {"intent", "Intent", intentPanel},
     {"verdict", "Verdict", verdictPanel},
     {"figures", "Figures", figuresPanel},
     {.id = "strategies", .title = "Strategies", .draw = strategiesPanel, .spoils = true},
     {.id = "repairs", .title = "Repairs", .draw = repairsPanel, .spoils = true},
     {"warnings", "Warnings", warningsPanel, warningCount},
     {.id = "solution", .title = "Solution", .draw = solutionPanel, .spoils = true},
     {.id = "pack", .title = "Pack", .draw = packPanel, .suitsPlayers = true},
     {.id = "history", .title = "History", .draw = historyPanel, .mendsText = true},
     {"levels", "Levels", levelsPanel},
     {"rules", "Rules", rulesPanel},
     {"objects", "Objects", objectsPanel},
     {.id = "table", .title = "Table", .draw = tablePanel, .spoils = true},
     {.id = "source", .title = "Source", .draw = sourcePanel, .count = errorCount, .mendsText = true},
     {"changes", "Changes", changesPanel, changeCount}}};

DockNode stacked(float share, DockNode top, DockNode bottom) {
  return DockNode::split(false, share, std::move(top), std::move(bottom));
}

// A panel that is alone on top is as tall as what it holds.
DockNode fixedAbove(int height, std::vector<std::string> top, DockNode bottom) {
  DockNode node = stacked(0.35F, DockNode::group(std::move(top)), std::move(bottom));
  node.firstLength = height;
  return node;
}

// Panels gain nothing from a larger window, so all that it adds goes to the board.
DockNode atMost(int first, int second, DockNode split) {
  split.firstMost = first;
  split.secondMost = second;
  return split;
}

// The palette is a rail, and all other panels take turns under the verdict.
DockNode compact(int sideWidth, std::vector<std::string> panels) {
  DockNode side = fixedAbove(106, {"verdict"}, DockNode::group(std::move(panels)));
  return atMost(
      88, 0,
      DockNode::split(
          true, 0.14F, DockNode::group({"palette"}),
          atMost(0, sideWidth, DockNode::split(true, 0.54F, DockNode::group({kCanvas}), std::move(side)))));
}

}  // namespace

std::span<const Panel> allPanels() { return kPanels; }

const Panel& panelNamed(std::string_view id) { return *std::ranges::find(kPanels, id, &Panel::id); }

DockNode levelLayout() {
  const auto group = DockNode::group;
  const DockNode left =
      fixedAbove(200, {"palette"}, fixedAbove(178, {"level"}, group({"helpers", "intent"})));
  const DockNode middle = atMost(0, 124, stacked(0.845F, group({kCanvas}), group({"solution", "pack"})));
  const DockNode right = fixedAbove(
      208, {"verdict"}, stacked(0.62F, group({"strategies", "repairs"}), group({"warnings", "history"})));
  return atMost(
      264, 0,
      DockNode::split(true, 0.205F, left, atMost(0, 360, DockNode::split(true, 0.645F, middle, right))));
}

DockNode gameLayout() {
  const auto group = DockNode::group;
  const DockNode left = fixedAbove(156, {"palette", "level"}, group({"rules", "objects", "table", "source"}));
  const DockNode middle =
      atMost(0, 160, stacked(0.775F, group({kCanvas}), group({"levels", "solution", "pack"})));
  const DockNode right = fixedAbove(
      190, {"verdict"},
      stacked(0.55F, group({"strategies", "intent", "repairs"}), group({"warnings", "changes", "history"})));
  return atMost(
      420, 0,
      DockNode::split(true, 0.3F, left, atMost(0, 360, DockNode::split(true, 0.625F, middle, right))));
}

DockNode compactLevelLayout() {
  return compact(290, {"strategies", "warnings", "level", "intent", "helpers", "solution", "figures",
                       "repairs", "pack", "history"});
}

DockNode compactGameLayout() {
  return compact(330, {"rules", "levels", "warnings", "objects", "strategies", "level", "intent", "solution",
                       "figures", "changes", "repairs", "table", "source", "pack", "history"});
}

}  // namespace parsmith::ui
