#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/ui/pages/pack_page.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {
namespace {

// The entries round the one that is open. A number past the end gives the last ones.
void entryStrip(const PackContext& context, int own, Box strip) {
  const editor::Campaign& campaign = context.campaign;
  const float side = strip.size().y;
  const int room = static_cast<int>(strip.size().x / (side + px(4)));
  const int first = std::clamp(own - room / 2, 0, std::max(0, campaign.size() - room));
  for (int entry = first; entry < std::min(campaign.size(), first + room); ++entry) {
    const Box box = cutLeft(strip, side, px(4));
    LevelCard card = cardOf(context, entry);
    if (context.workspace.playthrough().progress() != nullptr) card.flag.clear();
    const Touch state = touch(fmt::format("strip:{}", entry), box, card.title);
    drawCard(box, state, entry == own);
    if (card.picture != nullptr) drawScene(*card.picture, box.inset(px(4)));
    if (!card.flag.empty())
      drawPill({{box.max.x - px(20), box.min.y}, {box.max.x, box.min.y + px(20)}}, "!", card.flagTint);
    if (state.hovered)
      tooltip(fmt::format("{}\n{}{}{}", card.title, card.detail,
                          card.measure.empty() ? "" : " · " + card.measure,
                          card.flag.empty() ? "" : "\n" + card.flag));
    if (state.clicked) context.openEntry(entry);
  }
}

}  // namespace

void packPanel(const Context& context) {
  editor::Campaign* campaign = context.workspace.packs().campaign();
  nextRow(px(2));
  const bool stacks = rowSpace().size().y > rowSpace().size().x / 2;
  Box controls = nextRow(stacks ? px(56) : 0);
  Box strip = nextRow(std::clamp(rowSpace().size().y, px(52), px(stacks ? 64 : 110)));
  if (!stacks) controls = cutLeft(strip, px(140), px(10));
  const auto own = campaign != nullptr ? campaign->indexOf(context.tab.document().ref()) : std::nullopt;
  const Box top = cutTop(controls, px(26), px(2));
  if (own) {
    drawText(top, fmt::format("Level {} of {}", *own + 1, campaign->size()),
             {colour::kText, Font::Strong, Align::Centre});
  } else {
    context.commands.toolButton("add-to-pack", top, withIcon(icon::kPlus, "Add to pack"), Look::Plain);
  }
  if (campaign == nullptr) {
    drawSentences(strip,
                  "A pack is a campaign of levels in play order. Add this level to start one, or open a pack "
                  "from the File menu.",
                  smallPrint());
    return;
  }
  context.commands.toolButton("show-pack", cutTop(controls, px(24)),
                              withIcon(icon::kPack, campaign->title()));
  entryStrip({context.workspace, *campaign, context.commands}, own.value_or(campaign->size()), strip);
}

}  // namespace parsmith::ui
