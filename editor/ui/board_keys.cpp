#include "editor/ui/board_keys.hpp"

#include <algorithm>
#include <array>

#include "editor/ui/kit/frame.hpp"

namespace parsmith::ui {
namespace {

using editor::Tab;

// In the order of the directions.
constexpr std::array kArrowKeys{key::kUp, key::kRight, key::kDown, key::kLeft};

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
  for (const KeyPress press : frame().keys) {
    if (const auto way = std::ranges::find(kArrowKeys, press.key) - kArrowKeys.begin();
        way < 4 && !press.ctrl)
      game.pressKey(static_cast<GameKey>(way));
  }
}

void takeSelectionKeys(Tab& tab, editor::Prompts& prompts) {
  if (tab.isFloating() && takeKey({key::kEnter})) {
    if (std::string loss = tab.stroke()->preview().remark; !loss.empty()) prompts.notify(std::move(loss));
    tab.endStroke();
  }
  for (std::size_t way = 0; way < kArrowKeys.size(); ++way) {
    if (!takeKey({kArrowKeys[way]})) continue;
    if (std::string refusal = tab.nudge(kDirections[way]); !refusal.empty())
      prompts.notify(std::move(refusal));
  }
}

}  // namespace

void takeBoardKeys(Tab& tab, editor::Prompts& prompts) {
  takeEscape(tab);
  if (Replay* replay = tab.replay()) {
    if (takeKey({key::kLeft})) replay->step(-1);
    if (takeKey({key::kRight})) replay->step(1);
  }
  if (PlaySession* game = tab.play()) {
    takeGameKeys(tab.kind().schema(), *game);
    return;
  }
  takeSelectionKeys(tab, prompts);
  if (takeKey({editor::kSelectKey})) tab.pickTool(editor::kSelectTool);
  if (takeKey({editor::kEraseKey})) tab.pickTool(editor::kEraseTool);
  for (const Brush& brush : tab.kind().schema().brushes) {
    if (takeKey({brush.shortcut})) tab.pickVariantOf(brush);
  }
}

}  // namespace parsmith::ui
