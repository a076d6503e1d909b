#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/modal.hpp"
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
  const bool isTight = row.size().x < px(330);
  const float nameWidth = std::clamp(row.size().x - px(isTight ? 125 : 300), px(70), px(200));
  const bool renamed =
      textField(id + "-name", cutLeft(row, nameWidth, px(isTight ? 8 : 16)), name, {"Name the region"})
          .changed;
  flowText(row, isTight ? icon::kStar : "Stars to enter", smallPrint(), px(8));
  const bool repriced = numberField(id + "-stars", cutLeft(row, px(104), px(8)), stars, 0, 1'000'000);
  const int onOffer = kStarsALevel * firstEntry;
  const std::string offer = fmt::format("of {} on offer before it", onOffer);
  drawIfRoom(row, measure(offer, Font::Small).x <= row.size().x ? offer : fmt::format("of {}", onOffer),
             {stars > onOffer ? colour::kBad : colour::kFaint, Font::Small});
  if (!renamed && !repriced) return;
  Pack changed = pack;
  changed.regions[index].name = name;
  changed.regions[index].starsToEnter = stars;
  context.edit(fmt::format("Change region {}", index + 1), std::move(changed), true);
}

Box emptyRegion(int region, bool isPackEmpty) {
  const Box box = nextRow(px(64), px(8));
  outline(box, colour::kLine, px(8));
  drawText(box,
           isPackEmpty ? "No levels yet. Generate some, add files, or press “Add to pack” in any level."
                       : "Drag levels here.",
           {colour::kMuted, Font::Body, Align::Centre});
  mark(fmt::format("region:{}-empty", region), box);
  return box;
}

void flagRest(const editor::Campaign& campaign, int entry, LevelCard& card) {
  if (!card.flag.empty()) return;
  if (campaign.notesOn(entry).isBreather) card.flag = "Breather";
  if (!campaign.lessonsOf(entry).empty()) card.flag = "New: " + joined(campaign.lessonsOf(entry), ", ");
  card.flagTint = colour::kAccent;
}

// At the top of a card: the stars of a play-through, or else its status and whether it has notes.
void drawBadges(const PackContext& context, int entry, Box box) {
  const editor::Campaign& campaign = context.campaign;
  const Box strip = padded(cutTop(box, px(30)), px(26));
  const LevelNotes& notes = campaign.notesOn(entry);
  if (const editor::Playthrough::Progress* game = context.workspace.playthrough().progress();
      game != nullptr && campaign.file(entry).version) {
    if (const auto earned = game->stars.find(campaign.file(entry).ref());
        earned != game->stars.end() && earned->second > 0)
      drawPill(strip, fmt::format("{} of {}", earned->second, kStarsALevel), colour::kGood);
    return;
  }
  Names parts;
  if (!notes.text.empty() || !notes.tags.empty()) parts.emplace_back(icon::kPencil);
  if (!notes.status.empty()) parts.push_back(capitalised(notes.status));
  if (!parts.empty())
    drawPill(strip, joined(parts, "  "), notes.status == kStatuses.back() ? colour::kGood : colour::kMuted);
}

void tellOfNotes(const LevelNotes& notes) {
  Names lines;
  if (!notes.tags.empty()) lines.push_back("Tags: " + joined(notes.tags, ", "));
  if (!notes.text.empty()) lines.push_back(notes.text);
  if (!lines.empty()) tooltip(joined(lines, "\n"));
}

void takeOut(const PackContext& context, int entry) {
  context.edit("Remove " + context.campaign.nameOf(entry),
               editor::withoutEntry(context.campaign.pack(), entry));
}

void drawCorner(Box corner, const char* sign, bool isLit, Colour light) {
  fill(corner, isLit ? light : colour::kWindow, px(11));
  drawText(corner, sign, {isLit ? colour::kWindow : colour::kText, Font::Small, Align::Centre});
}

// Each returns the one that was clicked.
std::optional<std::size_t> filterChips(const std::vector<Segment>& filters, Box& row) {
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < filters.size(); ++i) {
    const Segment& filter = filters[i];
    if (chip(filter.id, middleBand(cutLeft(row, chipWidth(filter.label), px(4)), px(24)),
             {filter.label, filter.selected, filter.tip}))
      clicked = i;
  }
  return clicked;
}

std::optional<std::size_t> filterMenu(const std::vector<Segment>& filters, Box& row) {
  const Chip look{withIcon("Filter", icon::kDip), std::ranges::any_of(filters, &Segment::selected)};
  const Box box = middleBand(cutLeft(row, chipWidth(look.label), px(4)), px(24));
  return choiceMenu("filters", chip("filters", box, look), box, filters);
}

}  // namespace

void PackGrid::pick(const editor::Campaign& campaign, int entry) {
  if (ImGui::GetIO().KeyShift && !picked_.empty() && lastPicked_ < campaign.size()) {
    for (int between = std::min(entry, lastPicked_); between <= std::max(entry, lastPicked_); ++between) {
      if (shown_[between]) picked_.insert(campaign.entry(between));
    }
  } else if (picked_.erase(campaign.entry(entry)) == 0) {
    picked_.insert(campaign.entry(entry));
  }
  lastPicked_ = entry;
}

void PackGrid::drawFilter(const PackContext& context, Box row) {
  const bool isTight = row.size().x < px(680);
  textField("pack-search", cutLeft(row, std::min(px(190), row.size().x - px(175)), px(6)), filter_.search,
            {isTight ? "Search" : "Search the levels"});
  std::vector<Segment> filters{{"filter:problems", "With problems", filter_.onlyProblems, true,
                                "Show only the levels that have a problem."},
                               {"filter:rests", "Lessons", filter_.onlyRests, true,
                                "Show only breathers, and the first level that requires each mechanic."}};
  for (const std::string status : kStatuses)
    filters.push_back({"filter:" + status, capitalised(status), filter_.status == status, true,
                       "Show only the levels with this status."});
  if (const auto toggled = isTight ? filterMenu(filters, row) : filterChips(filters, row); toggled == 0) {
    filter_.onlyProblems = !filter_.onlyProblems;
  } else if (toggled == 1) {
    filter_.onlyRests = !filter_.onlyRests;
  } else if (toggled) {
    filter_.status = filters[*toggled].selected ? "" : kStatuses.at(*toggled - 2);
  }
  shown_ = filter_.matchesIn(context.campaign);
  const auto count = std::ranges::count(shown_, true);
  const std::string label = count == context.campaign.size()
                                ? "Select all"
                                : fmt::format("Select {}{}", isTight ? "" : "these ", count);
  if (!button("pick-all", cutRight(row, buttonWidth(label)),
              {label, Look::Quiet, count > 0, "Then give them tags or a status, or move them."}))
    return;
  picked_.clear();
  for (int entry = 0; entry < context.campaign.size(); ++entry) {
    if (shown_[entry]) picked_.insert(context.campaign.entry(entry));
  }
}

void PackGrid::drawEntry(const PackContext& context, int entry, Box box) {
  const editor::Campaign& campaign = context.campaign;
  const std::string id = fmt::format("entry:{}", entry);
  const Box cross{{box.max.x - px(26), box.min.y + px(4)}, {box.max.x - px(4), box.min.y + px(26)}};
  const Box tick{box.min + Vec{px(4), px(4)}, box.min + Vec{px(26), px(26)}};
  const bool isPicked = picked_.contains(campaign.entry(entry));
  const Touch removing = touch(id + "-remove", cross);
  const Touch picking = touch(id + "-pick", tick, isPicked ? "picked" : "");
  LevelCard card = cardOf(context, entry);
  if (context.workspace.playthrough().progress() == nullptr) flagRest(campaign, entry, card);
  card.selected = entry == revealed_ || isPicked;
  const Touch state = touch(id, box, card.title + " " + card.flag);
  {
    const Greyed greyed(dragging_ && held_ == entry);
    drawLevelCard(box, state, card);
  }
  drawBadges(context, entry, box);
  const bool isPointedAt = state.hovered || removing.hovered || picking.hovered;
  if (isPointedAt || isPicked) drawCorner(tick, icon::kCheck, isPicked || picking.hovered, colour::kAccent);
  if (isPointedAt) {
    drawCorner(cross, icon::kClose, removing.hovered, colour::kBad);
    const auto& check = campaign.file(entry).check;
    frame().status =
        fmt::format("{}  Click to edit, drag to reorder.",
                    check && !check->message.empty() ? check->message : campaign.entry(entry) + ".");
  }
  if (removing.hovered) frame().status = "Take it out of the pack. Its file stays.";
  if (picking.hovered)
    frame().status = "Select it, to give it notes, tags or a status. Hold Shift for a run of levels.";
  if (state.hovered && !dragging_) tellOfNotes(campaign.notesOn(entry));
  if (state.pressed) held_ = entry;
  const bool isClicked = state.clicked && held_ && !dragging_;
  if (picking.clicked || (isClicked && (ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift))) {
    pick(campaign, entry);
  } else if (isClicked) {
    context.openEntry(entry);
  }
  if (removing.clicked) takeOut(context, entry);
  contextMenu(id, state.rightClicked, [&] { entryMenu(context, entry); });
}

void PackGrid::entryMenu(const PackContext& context, int entry) {
  const auto item = [&](const char* id, const char* label, std::function<void()> run) {
    context.commands.addMenuItem({id, label, {}, true, std::move(run)});
  };
  item("entry-edit", "Edit", [context, entry] { context.openEntry(entry); });
  item("entry-notes", "Notes, Tags and Status…",
       [this, name = context.campaign.entry(entry)] { picked_ = {name}; });
  item("entry-remove", "Take Out of the Pack", [context, entry] { takeOut(context, entry); });
}

void PackGrid::drawRegion(const PackContext& context, int region, int firstEntry) {
  const int count = sizeOf(context.campaign.pack().regions[region].entries);
  if (filter_ != editor::EntryFilter() &&
      std::none_of(shown_.begin() + firstEntry, shown_.begin() + firstEntry + count, std::identity()))
    return;
  const Box header = nextRow(px(28), px(8));
  if (isVisible(header)) regionHeader(context, region, firstEntry, header);
  Tiles tiles(px(126), 14, px(8));
  // The last offer above the pointer, or at it, wins.
  const auto offer = [&](Box box, int before, bool after) {
    const float x = after ? box.max.x + tiles.gap() / 2 : box.min.x - tiles.gap() / 2;
    gap_ = {region, before, {{x - px(2), box.min.y}, {x + px(2), box.max.y}}};
  };
  for (int i = 0; i < count; ++i) {
    if (!shown_[firstEntry + i]) continue;
    const Box box = tiles.next(levelCardHeight(tiles.width()));
    if (scrollDue_ && firstEntry + i == revealed_) ImGui::SetScrollHereY(0.7F);
    if (isVisible(box)) drawEntry(context, firstEntry + i, box);
    const bool startsRow = box.min.x <= header.min.x;
    if (startsRow && pointer().y >= (i == 0 ? header : box).min.y) offer(box, i, false);
    if (pointer().y >= box.min.y && pointer().x >= box.centre().x) offer(box, i + 1, true);
  }
  if (count == 0) {
    const Box box = emptyRegion(region, context.campaign.size() == 0);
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
    drawScene(file.thumbnail(file.pictureIsForPlayers),
              {pointer() + Vec{px(10), px(10)}, pointer() + Vec{px(80), px(80)}});
  const float beyond = pointer().y - std::clamp(pointer().y, view.min.y + px(24), view.max.y - px(24));
  if (beyond == 0) return;
  ImGui::SetScrollY(ImGui::GetScrollY() + beyond * 25 * std::min(ImGui::GetIO().DeltaTime, 0.05F));
  wakeIn(0);
}

void PackGrid::draw(const PackContext& context, Box box) {
  if (!picked_.empty()) drawPicked(context, picked_, cutRight(box, px(isCompact() ? 250 : 270)));
  drawFilter(context, padded(cutTop(box, px(28), px(8)), px(12)));
  const Region region("entries", box);
  gap_.reset();
  int firstEntry = 0;
  for (int i = 0; i < sizeOf(context.campaign.pack().regions); ++i) {
    drawRegion(context, i, firstEntry);
    firstEntry += sizeOf(context.campaign.pack().regions[i].entries);
  }
  if (context.campaign.pack().regions.empty()) emptyState(icon::kInfo, "This pack has no regions yet.");
  if (firstEntry > 0 && !contains(shown_, true))
    emptyState(icon::kInfo, "No level fits that search and those filters.");
  // Past the last entry is the end, where a new region is.
  if (std::exchange(scrollDue_, false) && revealed_ >= firstEntry) ImGui::SetScrollHereY(1);
  carry(context, box);
}

}  // namespace parsmith::ui
