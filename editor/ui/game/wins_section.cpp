#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/kit/modal.hpp"

namespace parsmith::ui {
namespace {

using Amount = WinDesign::Amount;

// Returns the name that was picked, which is empty for anywhere.
std::optional<std::string> namePicker(const std::string& id, Box box, const GameDesign& design,
                                      const std::string& name, bool offersAnywhere) {
  const Touch state = touch(id, box, name);
  drawCard(box, state, false, colour::kWindow);
  Box inside = box.inset(px(2));
  if (!name.empty()) drawScene(design.pictures.at(name), cutLeft(inside, inside.size().y));
  drawText(padded(inside, px(4)), name.empty() ? "anything" : name, {colour::kText, Font::Small});
  const Popup popup(id, state.clicked, box, px(330));
  if (!popup.isOpen()) return std::nullopt;
  auto picked = nameTiles("pick", design, {name});
  if (offersAnywhere && button("pick-anywhere", nextRow(px(26)), {"Anything at all"})) picked = "";
  if (picked) Popup::close();
  return picked;
}

void winRow(const Context& context, int index) {
  const GameDesign& design = designOf(context);
  const WinDesign& before = design.wins[index];
  WinDesign condition = before;
  const auto idOf = [&](const char* part) { return fmt::format("win:{}:{}", index, part); };
  Box row = nextRow(px(32), px(5));
  if (button(idOf("delete"), cutRight(row, px(24), px(2)),
             {icon::kDelete, Look::Quiet, true, "Delete this condition."}))
    editLater(context, "Delete win condition", RemoveWin{index});
  const auto amount =
      segmented(middleBand(cutLeft(row, px(124), px(5)), px(28)),
                {{idOf("no"), "No", before.amount == Amount::No, true, "Not one of them may be."},
                 {idOf("some"), "Some", before.amount == Amount::Some, true, "At least one of them must be."},
                 {idOf("all"), "Every", before.amount == Amount::All, !before.place.empty(),
                  "All of them must be. It needs something to be on."}});
  if (row.size().x < px(190)) row = nextRow(px(32), px(9));
  const float half = std::floor((row.size().x - px(24)) / 2);
  const auto subject = namePicker(idOf("subject"), cutLeft(row, half), design, before.subject, false);
  drawText(cutLeft(row, px(24)), "on", {colour::kMuted, Font::Small, Align::Centre});
  const auto place = namePicker(idOf("place"), row, design, before.place, before.amount != Amount::All);
  if (amount) condition.amount = static_cast<Amount>(*amount);
  condition.subject = subject.value_or(before.subject);
  condition.place = place.value_or(before.place);
  if (amount || subject || place) editLater(context, "Change win condition", SetWin{index, condition});
}

// The newest object is the likeliest to want one.
WinDesign likelyCondition(const GameDesign& design) { return {Amount::No, design.objects.back().name, ""}; }

}  // namespace

void winsSection(const Context& context) {
  const GameDesign& design = designOf(context);
  nextRow(px(8));
  Box row = nextRow(px(26), px(2));
  const Button add{withIcon(icon::kPlus, "Condition"), Look::Quiet, true,
                   "Add something else that must be so for a win."};
  if (button("add-win", cutRight(row, buttonWidth(add.label)), add))
    editLater(context, "Add win condition", SetWin{sizeOf(design.wins), likelyCondition(design)},
              [&view = context.game] { view.revealsEnd = 3; });
  drawText(row, "How to win", {colour::kText, Font::Strong});
  paragraph(design.wins.empty() ? "With no condition, only a rule can win a level."
                                : "A level is won when all of these are so. “On” means in the same cell.",
            smallPrint(), px(6));
  for (int index = 0; index < sizeOf(design.wins); ++index) winRow(context, index);
  nextRow(px(4));
}

}  // namespace parsmith::ui
