#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/playtest/playtest_page.hpp"

namespace parsmith::ui {
namespace {

using editor::Playtests;
using editor::Skins;

// Rows of hues, from dark to light, and a row of greys.
std::optional<Colour> colourGrid() {
  constexpr int kHues = 12;
  constexpr std::array<std::pair<float, float>, 6> kShades{
      {{0.55F, 0.14F}, {0.6F, 0.32F}, {0.65F, 0.6F}, {0.6F, 0.95F}, {0.14F, 0.96F}, {0, 0}}};
  std::optional<Colour> picked;
  Tiles tiles(px(10), kHues, px(3));
  for (const auto& [saturation, value] : kShades) {
    for (int hue = 0; hue < kHues; ++hue) {
      const float share = static_cast<float>(hue) / kHues;
      const ImU32 bgr = ImColor::HSV(share, saturation, saturation > 0 ? value : 0.06F + share);
      const Colour colour{(bgr & 0xFFU) << 16U | (bgr & 0xFF00U) | (bgr >> 16U & 0xFFU)};
      const Box box = tiles.next(tiles.width());
      const Touch state = touch("shade:" + textOf(colour), box);
      fill(box, colour, px(3));
      outline(box, state.hovered ? colour::kText : colour::kLine, px(3));
      if (state.clicked) picked = colour;
    }
  }
  return picked;
}

void colourRow(editor::Workspace& workspace, Commands& commands, const SkinSettings& settings,
               const std::string& key) {
  const auto set = [&](std::optional<Colour> colour) {
    commands.later([&skins = workspace.playtests().skins(), key, colour] {
      skins.change([&](SkinSettings& changed) {
        colour ? void(changed.colours[key] = *colour) : void(changed.colours.erase(key));
      });
    });
  };
  const auto own = settings.colours.find(key);
  const bool isSet = own != settings.colours.end();
  Box row = nextRow(px(28), px(5));
  drawText(cutLeft(row, px(82)), capitalised(key), smallPrint());
  const Box swatch = cutLeft(row, px(40), px(6));
  const Touch state = touch("swatch:" + key, swatch);
  fill(swatch, isSet ? own->second : colour::kRaised, px(5));
  outline(swatch, state.hovered ? colour::kText : colour::kFaint, px(5));
  if (!isSet) drawText(swatch, icon::kMore, {colour::kMuted, Font::Small, Align::Centre});
  if (const auto typed =
          settledField("skin-colour:" + key, row, isSet ? textOf(own->second) : "", "As usual")) {
    const auto colour = colourTypedAs(*typed);
    colour || trimmed(*typed).empty() ? set(colour)
                                      : workspace.prompts().notify("A colour is written like #F2BE5C.");
  }
  const Popup popup("colours:" + key, state.clicked, swatch, px(300));
  if (!popup.isOpen()) return;
  const auto picked = colourGrid();
  if (!button("usual-colour", nextRow(px(26)), {"As usual"}) && !picked) return;
  set(picked);
  Popup::close();
}

void pickedRow(Playtests& playtests, Commands& commands, const Skin& skin, Box row) {
  const Playtests::Pick pick = playtests.pick();
  if (pick.name.empty()) {
    drawSentences(
        row,
        "Click a thing, and drop a file on this window. Files with these names can be dropped all at once.",
        smallPrint());
    return;
  }
  const bool isSet = pick.isSound ? skin.sounds.contains(pick.name) : skin.pictures.contains(pick.name);
  if (button("skin-remove", cutRight(row, buttonWidth("Use the usual"), px(6)),
             {"Use the usual", Look::Plain, isSet}))
    commands.later([&playtests, pick] { playtests.skins().remove(pick.name, pick.isSound); });
  if (button("skin-choose", cutRight(row, buttonWidth("Choose a file…"), px(6)),
             {"Choose a file…", Look::Primary}))
    commands.later([&playtests] { playtests.askForSkinFile(); });
  drawSentences(
      row, fmt::format("Drop a {} for “{}” on this window.", pick.isSound ? "sound" : "picture", pick.name),
      {colour::kText, Font::Small});
}

// Returns the room over its name.
Box pickableTile(Playtests& playtests, const Playtests::Pick& pick, bool isSet, Box box) {
  const Touch state = touch((pick.isSound ? "sound:" : "slot:") + pick.name, box, isSet ? "set" : "usual");
  drawCard(box, state, playtests.pick() == pick);
  if (state.clicked) playtests.pick() = playtests.pick() == pick ? Playtests::Pick() : pick;
  box = padded(box, px(3), px(5));
  drawText(cutBottom(box, px(16), px(3)), pick.name,
           {isSet ? colour::kText : colour::kMuted, Font::Small, Align::Centre});
  return box;
}

}  // namespace

void SkinView::drawSettings(editor::Workspace& workspace, Commands& commands) {
  Skins& skins = workspace.playtests().skins();
  if (!skins.skin()) return;
  const Skin& skin = *skins.skin();
  heading("Start from");
  Box row = nextRow(px(30), px(14));
  const float width = std::floor(row.size().x / 2) - px(3);
  static const auto kShipped = shippedSkins();
  for (const auto& [name, files] : kShipped) {
    if (button("shipped:" + name, cutLeft(row, width, px(6)),
               {capitalised(name), Look::Plain, true,
                "It takes the place of the pictures, sounds and colours."}))
      commands.later([&skins, shipped = name] { skins.startFrom(shipped); });
  }
  heading("Title and colours");
  if (const auto title = settledField("skin-title", nextRow(px(30), px(8)), skin.settings.title,
                                      "The title that players see"))
    commands.later(
        [&skins, title] { skins.change([&](SkinSettings& settings) { settings.title = *title; }); });
  for (const char* key : kColourKeys) colourRow(workspace, commands, skin.settings, key);
  nextRow(px(6));
  paragraph("Saved as you go, in the folder " + fileNameOf(skins.folder()) +
                ". Files that are replaced are kept there, in .replaced.",
            smallPrint(), px(8));
  for (Error warning : skin.warnings) {
    warning.file = fileNameOf(warning.file);
    mark("skin-warning:" + warning.file,
         paragraph(warning.describe(), {colour::kWarning, Font::Small}, px(6)), warning.message);
  }
}

void SkinView::drawSlot(Playtests& playtests, const std::string& name, const SlotInUse& use, Box box) const {
  const Names& slots = textures_.look().pictures;
  const auto index = static_cast<int>(std::ranges::find(slots, name) - slots.begin());
  const Box room = pickableTile(playtests, {name}, index < sizeOf(slots), box);
  if (index == sizeOf(slots)) return drawScene(use.picture, room);
  const Box picture{{}, Vec::of(playtests.skins().skin()->pictures.at(name).size)};
  painterFor(render::Camera::fitting(picture, room))
      .with(textures_.names())
      .paint({.form = Form::Picture, .colour = {0xFFFFFF}, .box = picture, .picture = index});
}

void SkinView::drawPreview(const PlaytestPack& pack, Box box) {
  fill(box, textures_.background().value_or(colour::kCanvas), px(8));
  if (pack.levels.empty()) return;
  Box row = padded(cutBottom(box, px(40)), px(8), px(6));
  fill(row, colour::kPanel, px(6));
  previewed_ -=
      button("preview-back", cutLeft(row, px(32)), {icon::kLeft, Look::Quiet, true, "The level before"}) ? 1
                                                                                                         : 0;
  previewed_ +=
      button("preview-on", cutRight(row, px(32)), {icon::kRight, Look::Quiet, true, "The next level"}) ? 1
                                                                                                       : 0;
  previewed_ = (previewed_ + sizeOf(pack.levels)) % sizeOf(pack.levels);
  const PlaytestLevel& shown = pack.levels[previewed_];
  drawText(row, shown.title, {colour::kText, Font::Small, Align::Centre});
  const Scene scene =
      skinned(anyError(shown.faults) ? shown.level.kind->describe(shown.level, {}) : playersView(shown.level),
              textures_.look(), Captions::Hide);
  box = box.inset(px(12));
  painterFor(render::Camera::fitting(scene.bounds, box).snappedAt(box.centre(), scene.grain))
      .with(textures_.names())
      .paint(scene.shapes);
}

void SkinView::draw(Playtests& playtests, Commands& commands, Box box) {
  const Playtests::Boards* boards = playtests.boards();
  const editor::SkinPtr skin = playtests.skins().skin();
  textures_.use(skin);
  if (boards == nullptr || !skin) return fill(box, colour::kPanel, px(8));
  const Box top = cutTop(box, px(48), px(5));
  fill(top, colour::kPanel, px(8));
  pickedRow(playtests, commands, *skin, padded(top, px(14), px(9)));
  drawPreview(boards->pack, cutRight(box, std::round(box.size().x * 0.42F), px(5)));
  fill(box, colour::kPanel, px(8));
  const Region region("skin-slots", padded(box, px(2), px(4)));
  heading("Pictures");
  if (boards->slots.empty())
    paragraph("These levels have nothing that a picture could stand for.", smallPrint(), px(8));
  Tiles pictures(px(84), 10, px(6));
  for (const auto& [name, use] : boards->slots) {
    if (const Box tile = pictures.next(px(88)); isVisible(tile)) drawSlot(playtests, name, use, tile);
  }
  nextRow(px(6));
  heading("Sounds, which only the page plays");
  Tiles sounds(px(84), 10, px(6));
  for (const char* name : kSoundNames) {
    const bool isSet = skin->sounds.contains(name);
    drawText(pickableTile(playtests, {name, true}, isSet, sounds.next(px(64))), icon::kSound,
             {isSet ? colour::kAccent : colour::kFaint, Font::Heading, Align::Centre});
  }
}

}  // namespace parsmith::ui
