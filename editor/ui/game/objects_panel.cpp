#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "editor/tabs/game_actions.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/kit/imgui_versions.hpp"

namespace parsmith::ui {
namespace {

// Clear shows as a chequer.
void drawPixel(Box box, Colour pixel) {
  if (pixel.alpha < 1) {
    fill(box, colour::kWindow);
    fill({box.min, box.centre()}, colour::kLine);
    fill({box.centre(), box.max}, colour::kLine);
  }
  fill(box, pixel);
}

// A quick pointer must skip no pixel.
void paintLine(SpritePixels& pixels, Vec from, Vec to, Colour paint) {
  const int steps = 1 + static_cast<int>(4 * (to - from).length());
  for (int step = 1; step <= steps; ++step) {
    const Point at = (from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps))).cell();
    if (Area{0, 0, kSpriteSide, kSpriteSide}.contains(at)) pixels[at.y * kSpriteSide + at.x] = paint;
  }
}

void pixelGrid(const Context& context, const ObjectDesign& object, Box box) {
  GameView& view = context.game;
  const float side = box.size().x / kSpriteSide;
  const Touch state = touchWithAnyButton("sprite", box);
  const Area grid{0, 0, kSpriteSide, kSpriteSide};
  const auto pixelAt = [&](Vec point) { return ((point - box.min) * (1 / side)).cell(); };
  if (state.held) {
    if (!view.painting) view.painting = object.pixels;
    std::vector<Vec> passed = state.pressed ? std::vector<Vec>() : frame().trail;
    passed.push_back(pointer());
    const Colour paint = ImGui::IsMouseDown(ImGuiMouseButton_Right) ? kClear : view.colour;
    Vec from = state.pressed ? pointer() : pointer() - vec(ImGui::GetIO().MouseDelta);
    for (const Vec to : passed)
      paintLine(*view.painting, (std::exchange(from, to) - box.min) * (1 / side), (to - box.min) * (1 / side),
                paint);
  }
  const SpritePixels pixels = view.painting.value_or(object.pixels);
  if (view.painting && !state.held)
    editLater(context, "Paint sprite", SetSprite{object.name, *std::exchange(view.painting, std::nullopt)});
  for (const Point at : grid.cells()) {
    const Box pixel{box.min + Vec::of(at) * side, box.min + Vec::of(at + Point{1, 1}) * side};
    drawPixel(pixel, pixels[at.y * kSpriteSide + at.x]);
    if (state.hovered && pixelAt(pointer()) == at) outline(pixel, colour::kText, 0, px(2));
  }
  outline(box, colour::kLine, 0);
  if (state.hovered)
    frame().status = "Click or drag to paint with the colour in hand. The right button clears.";
}

void swatches(const Context& context, const ObjectDesign& object, Box box) {
  std::vector<Colour> colours{kClear};
  append(colours, designOf(context).palette);
  for (const Colour pixel : object.pixels) addOnce(colours, pixel);
  addOnce(colours, context.game.colour);
  const float side = px(22);
  Box row;
  for (int i = 0; i < sizeOf(colours); ++i) {
    if (row.size().x < side) row = cutTop(box, side, px(3));
    const Box swatch = cutLeft(row, side, px(3));
    const bool selected = colours[i] == context.game.colour;
    if (touch(fmt::format("colour:{}", i), swatch, selected ? "selected" : "").clicked)
      context.game.colour = colours[i];
    drawPixel(swatch, colours[i]);
    outline(selected ? swatch.inset(-px(1)) : swatch, selected ? colour::kText : colour::kLine, 0,
            selected ? px(2) : 1);
  }
}

void renameRow(const Context& context, const std::string& name, bool essential) {
  Box row = nextRow(px(28), px(6));
  const Button remove{icon::kDelete, Look::Quiet, !essential,
                      essential ? "Every game needs it." : "Delete it."};
  if (button("name-delete", cutRight(row, px(28), px(4)), remove))
    editLater(context, "Delete " + name, RemoveName{name});
  const Greyed greyed(essential);
  const auto typed = settledField("object-name:" + name, row, name, "Name");
  if (!typed) return;
  // A name is one word.
  std::string word(trimmed(*typed));
  std::ranges::replace(word, ' ', '_');
  editLater(context, "Rename " + name, Rename{name, word}, [&view = context.game, name, word] {
    if (view.name == name) view.name = word;
  });
}

// The three answers that most objects need. The list of layers has the rest.
void blockingRow(const Context& context, const ObjectDesign& object) {
  const GameDesign& design = designOf(context);
  const auto player = design.layerOf.find(design.player);
  if (object.ground || player == design.layerOf.end() || object.name == design.player) return;
  const int own = design.layerOf.at(object.name);
  const std::vector<Segment> segments{
      {"lies:under", "On the floor", own < player->second, player->second > 0, "The player walks over it."},
      {"lies:level", "Blocks the player", own == player->second, true,
       "It blocks the player and all that does, and is blocked by them."},
      {"lies:over", "Overhead", own > player->second, true, "The player walks under it."}};
  const auto picked = segmented(nextRow(px(26)), segments);
  if (!picked || segments[*picked].selected) return;
  const std::array layers{player->second - 1, player->second, sizeOf(design.layers) - 1};
  editLater(context, "Change what blocks what", SetLayer{object.name, layers[*picked], picked != 1});
}

void objectEditor(const Context& context, const ObjectDesign& object) {
  Card card;
  renameRow(context, object.name, object.essential);
  Box row = nextRow(kSpriteSide * px(28), px(8));
  pixelGrid(context, object, cutLeft(row, row.size().y, px(12)));
  swatches(context, object, row);
  blockingRow(context, object);
  card.finish(colour::kRaised);
}

void groupEditor(const Context& context, const GroupDesign& group) {
  Card card;
  renameRow(context, group.name, group.essential);
  paragraph("In a rule, a group stands for any one of these:", smallPrint(), px(6));
  if (const auto name = nameTiles("member", designOf(context), group.members, false)) {
    Names members = group.members;
    if (std::erase(members, *name) == 0) members.push_back(*name);
    editLater(context, "Change group", SetGroup{group.name, std::move(members)});
  }
  card.finish(colour::kRaised);
}

}  // namespace

void objectsPanel(const Context& context) {
  const GameDesign& design = designOf(context);
  GameView& view = context.game;
  nextRow(px(4));
  Box row = nextRow(px(28), px(8));
  context.commands.toolButton("add-object", cutLeft(row, std::floor(row.size().x / 2) - px(3), px(6)),
                              withIcon(icon::kPlus, "New object"), Look::Plain);
  if (button("add-group", row,
             {withIcon(icon::kPlus, "New group"), Look::Plain, true,
              "One name for several objects, so that one rule does for all."})) {
    const std::string name = editor::unusedName(design, "Group");
    editLater(context, "Add group", SetGroup{name, {design.objects.back().name}},
              [&view, name] { view.name = name; });
  }
  if (!design.pictures.contains(view.name)) view.name = design.player;
  const std::string shown = view.name;
  if (const auto name = nameTiles("object", design, {shown})) view.name = *name;
  nextRow(px(4));
  if (const auto object = std::ranges::find(design.objects, shown, &ObjectDesign::name);
      object != design.objects.end())
    objectEditor(context, *object);
  if (const auto group = std::ranges::find(design.groups, shown, &GroupDesign::name);
      group != design.groups.end())
    groupEditor(context, *group);
  layersSection(context);
}

}  // namespace parsmith::ui
