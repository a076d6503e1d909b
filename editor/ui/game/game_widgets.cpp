// What several of the game's panels share.
#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {

void editLater(const Context& context, std::string step, GameEdit edit, std::function<void()> then) {
  context.commands.later([&tab = context.tab, version = context.tab.document().game(), step = std::move(step),
                          edit = std::move(edit), then = std::move(then)] {
    // An edit names things as they were when it was asked for.
    if (tab.document().game() == version && tab.editGame(step, edit) && then) then();
  });
}

void showSource(const Context& context, int line) {
  context.game.wantedLine = line;
  context.commands.runLater("show-source");
}

Touch nameTile(std::string_view id, Box box, const GameDesign& design, const std::string& name,
               bool selected) {
  const Touch state = touch(id, box, selected ? "selected" : "");
  drawCard(box, state, selected, colour::kWindow);
  Box inside = padded(box, px(1), px(3));
  drawText(cutBottom(inside, px(14), px(1)), name,
           {selected ? colour::kText : colour::kMuted, Font::Small, Align::Centre});
  drawScene(design.pictures.at(name), inside);
  return state;
}

std::optional<std::string> nameTiles(std::string_view idPrefix, const GameDesign& design,
                                     const Names& selected, bool groupsToo) {
  Tiles tiles(px(70), 12, px(4));
  std::optional<std::string> clicked;
  const auto offer = [&](const std::string& name, const std::string& tip) {
    const Touch state = nameTile(fmt::format("{}:{}", idPrefix, name), tiles.next(px(52)), design, name,
                                 contains(selected, name));
    if (state.hovered) tooltip(tip);
    if (state.clicked) clicked = name;
  };
  for (const bool ground : {false, true}) {
    for (const ObjectDesign& object : design.objects) {
      if (object.ground == ground) offer(object.name, object.name);
    }
  }
  for (const GroupDesign& group : groupsToo ? design.groups : std::vector<GroupDesign>())
    offer(group.name, fmt::format("{}: any of {}", group.name, listed(group.members, "or")));
  return clicked;
}

NeedLook lookOf(Need need) {
  switch (need) {
    case Need::Needed: return {"Needed", colour::kGood, "Proven: this level cannot be won without it."};
    case Need::Skippable: return {"Can be skipped", colour::kWarning, "This level can be won without it."};
    case Need::NeverUsed:
      return {"Never used", colour::kMuted,
              "Proven: it cannot fire in this level, whatever the player does."};
    case Need::Forbids: return {"Stops moves", colour::kMuted, "It calls a move off, so no win can use it."};
    case Need::SetsUp:
      return {"Runs at the start", colour::kMuted,
              "It fires as the level starts. No move of a win has to use it."};
    case Need::Unknown: break;
  }
  return {"Unknown", colour::kMuted, "The level has no known win, or the search ran out."};
}

}  // namespace parsmith::ui
