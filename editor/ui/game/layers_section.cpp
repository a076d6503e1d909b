#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {
namespace {

// `picked` is the object that can be moved here, or null.
void layerRow(const Context& context, int layer, const ObjectDesign* picked) {
  const GameDesign& design = designOf(context);
  const Names& members = design.layers[layer];
  Card card(px(4));
  Flow flow(px(34), px(3));
  for (const std::string& name : members) {
    const Box box = flow.next(px(34));
    const Touch state = touch("in-layer:" + name, box, std::to_string(layer));
    drawCard(box, state, name == context.game.name);
    drawScene(design.pictures.at(name), box.inset(px(2)));
    if (state.hovered) tooltip(name);
    if (state.clicked) context.game.name = name;
  }
  const bool isGround = std::ranges::find(design.objects, members.front(), &ObjectDesign::name)->ground;
  if (picked != nullptr && (contains(members, picked->name) ? members.size() > 1 : !isGround)) {
    const bool leaves = contains(members, picked->name);
    const std::string label =
        leaves ? fmt::format("Give {} its own row", picked->name) : fmt::format("Move {} here", picked->name);
    const Box box = middleBand(flow.last(chipWidth(label)), px(24));
    if (chip(fmt::format("to-layer:{}", layer), box, {label}))
      editLater(context, "Change what blocks what", SetLayer{picked->name, layer, leaves});
  }
  card.finish(colour::kRaised);
}

}  // namespace

void layersSection(const Context& context) {
  const GameDesign& design = designOf(context);
  nextRow(px(6));
  drawText(nextRow(px(24), px(2)), "What blocks what", {colour::kText, Font::Strong});
  paragraph(
      "Things in one row block each other. Things in different rows can share a cell, with the higher on "
      "top.",
      smallPrint(), px(6));
  const auto picked = std::ranges::find(design.objects, context.game.name, &ObjectDesign::name);
  const ObjectDesign* movable = picked != design.objects.end() && !picked->ground ? &*picked : nullptr;
  for (int layer = sizeOf(design.layers) - 1; layer >= 0; --layer) {
    if (!design.layers[layer].empty()) layerRow(context, layer, movable);
  }
}

}  // namespace parsmith::ui
