#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/pages/pack_page.hpp"

namespace parsmith::ui {
namespace {

void regionHeader(const PackContext& context, int index, int firstEntry, Box row) {
  const Pack& pack = context.campaign.pack();
  const std::string id = fmt::format("region:{}", index);
  const auto swapWith = [&](int other) {
    Pack swapped = pack;
    std::swap(swapped.regions[index], swapped.regions[other]);
    context.edit("Move region", std::move(swapped));
  };
  const int regions = sizeOf(pack.regions);
  if (button(id + "-remove", cutRight(row, px(28)),
             {icon::kDelete, Look::Quiet, regions > 1,
              "Remove this region. Its levels join the next one along."}))
    context.edit("Remove region", editor::withoutRegion(pack, index));
  if (button(id + "-down", cutRight(row, px(28)),
             {icon::kDown, Look::Quiet, index + 1 < regions, "Play this region later."}))
    swapWith(index + 1);
  if (button(id + "-up", cutRight(row, px(28)),
             {icon::kUp, Look::Quiet, index > 0, "Play this region earlier."}))
    swapWith(index - 1);

  std::string name = pack.regions[index].name;
  int stars = pack.regions[index].starsToEnter;
  const bool renamed =
      textField(id + "-name", cutLeft(row, px(200), px(16)), name, {"Name the region"}).changed;
  flowText(row, "Stars to enter", smallPrint(), px(8));
  const bool repriced = numberField(id + "-stars", cutLeft(row, px(104), px(8)), stars, 0, 1'000'000);
  const int onOffer = kStarsALevel * firstEntry;
  drawText(row, fmt::format("of {} on offer before it", onOffer),
           {stars > onOffer ? colour::kBad : colour::kFaint, Font::Small});
  if (!renamed && !repriced) return;
  Pack changed = pack;
  changed.regions[index].name = name;
  changed.regions[index].starsToEnter = stars;
  context.edit(fmt::format("Change region {}", index + 1), std::move(changed), true);
}

}  // namespace

void PackGrid::drawEntry(const PackContext& context, int entry, Box box) {
  const editor::Campaign& campaign = context.campaign;
  const std::string id = fmt::format("entry:{}", entry);
  const Box cross{{box.max.x - px(26), box.min.y + px(4)}, {box.max.x - px(4), box.min.y + px(26)}};
  const Touch removing = touch(id + "-remove", cross);
  LevelCard card = cardOf(context, entry);
  card.selected = entry == revealed_;
  const Touch state = touch(id, box, card.title + " " + card.flag);
  {
    const Greyed greyed(dragging_ && held_ == entry);
    drawLevelCard(box, state, card);
  }
  if (const editor::Playthrough::Progress* game = context.workspace.playthrough().progress();
      game != nullptr && campaign.file(entry).version) {
    if (const auto earned = game->stars.find(campaign.file(entry).ref());
        earned != game->stars.end() && earned->second > 0)
      drawPill({box.min + Vec{px(4), px(4)}, box.min + Vec{px(60), px(26)}},
               fmt::format("{} of {}", earned->second, kStarsALevel), colour::kGood);
  }
  if (state.hovered || removing.hovered) {
    fill(cross, removing.hovered ? colour::kBad : colour::kWindow, px(11));
    drawText(cross, icon::kClose,
             {removing.hovered ? colour::kWindow : colour::kText, Font::Small, Align::Centre});
    const auto& check = campaign.file(entry).check;
    frame().status =
        removing.hovered
            ? "Take it out of the pack. Its file stays."
            : fmt::format("{}  Click to edit, drag to reorder.",
                          check && !check->message.empty() ? check->message : campaign.entry(entry) + ".");
  }
  if (state.pressed) held_ = entry;
  if (state.clicked && held_ && !dragging_) context.openEntry(entry);
  if (removing.clicked)
    context.edit("Remove " + campaign.nameOf(entry), editor::withoutEntry(campaign.pack(), entry));
}

void PackGrid::drawRegion(const PackContext& context, int region, int firstEntry) {
  const int count = sizeOf(context.campaign.pack().regions[region].entries);
  const Box header = nextRow(px(28), px(8));
  if (isVisible(header)) regionHeader(context, region, firstEntry, header);
  Tiles tiles(px(126), 14, px(8));
  // The last offer above the pointer, or at it, wins.
  const auto offer = [&](Box box, int before, bool after) {
    const float x = after ? box.max.x + tiles.gap() / 2 : box.min.x - tiles.gap() / 2;
    gap_ = {region, before, {{x - px(2), box.min.y}, {x + px(2), box.max.y}}};
  };
  for (int i = 0; i < count; ++i) {
    const Box box = tiles.next(levelCardHeight(tiles.width()));
    if (scrollDue_ && firstEntry + i == revealed_) ImGui::SetScrollHereY(0.7F);
    if (isVisible(box)) drawEntry(context, firstEntry + i, box);
    const bool startsRow = box.min.x <= header.min.x;
    if (startsRow && pointer().y >= (i == 0 ? header : box).min.y) offer(box, i, false);
    if (pointer().y >= box.min.y && pointer().x >= box.centre().x) offer(box, i + 1, true);
  }
  if (count == 0) {
    const Box box = nextRow(px(64), px(8));
    outline(box, colour::kLine, px(8));
    drawText(box,
             context.campaign.size() == 0
                 ? "No levels yet. Generate some, add files, or press “Add to pack” in any level."
                 : "Drag levels here.",
             {colour::kMuted, Font::Body, Align::Centre});
    mark(fmt::format("region:{}-empty", region), box);
    if (pointer().y >= header.min.y) offer(box, 0, false);
  }
  nextRow(px(10));
}

void PackGrid::carry(const PackContext& context, Box view) {
  if (!held_ || *held_ >= context.campaign.size() || takeKey({key::kEscape})) {
    held_.reset();
    dragging_ = false;
    return;
  }
  dragging_ = dragging_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(6));
  const bool lands = dragging_ && gap_ && view.inset(-px(40)).contains(pointer());
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    if (lands)
      context.edit("Move " + context.campaign.nameOf(*held_),
                   editor::withEntryMoved(context.campaign.pack(), *held_, gap_->region, gap_->before));
    held_.reset();
    dragging_ = false;
  }
  if (!dragging_) return;
  revealed_ = -1;
  frame().status = "Let go to put it there. Esc cancels.";
  if (lands) fill(gap_->marker, colour::kAccent, px(2));
  if (const editor::PackEntry& file = context.campaign.file(*held_); file.level() != nullptr)
    drawScene(file.thumbnail(file.pictureIsForPlayers), {pointer() + Vec{px(10), px(10)}, pointer() + Vec{px(80), px(80)}});
  const float beyond = pointer().y - std::clamp(pointer().y, view.min.y + px(24), view.max.y - px(24));
  if (beyond == 0) return;
  ImGui::SetScrollY(ImGui::GetScrollY() + beyond * 25 * std::min(ImGui::GetIO().DeltaTime, 0.05F));
  wakeIn(0);
}

void PackGrid::draw(const PackContext& context, Box box) {
  const Region region("entries", box);
  gap_.reset();
  int firstEntry = 0;
  for (int i = 0; i < sizeOf(context.campaign.pack().regions); ++i) {
    drawRegion(context, i, firstEntry);
    firstEntry += sizeOf(context.campaign.pack().regions[i].entries);
  }
  if (context.campaign.pack().regions.empty()) emptyState(icon::kInfo, "This pack has no regions yet.");
  // Past the last entry is the end, where a new region is.
  if (std::exchange(scrollDue_, false) && revealed_ >= firstEntry) ImGui::SetScrollHereY(1);
  carry(context, box);
}

}  // namespace parsmith::ui
