// The strip of a game's levels and messages.
#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/analysis/judge.hpp"
#include "core/base/lists.hpp"
#include "editor/tabs/game_actions.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/kit/modal.hpp"

namespace parsmith::ui {
namespace {

struct StripVerdict {
  std::string text;
  Colour tint = colour::kMuted;
  std::string help;
};

StripVerdict verdictOn(const editor::Tab& tab, int index) {
  const editor::GameGrader* grader = tab.gameReport();
  const Needs* needs = grader != nullptr ? grader->needsOf(index) : nullptr;
  if (needs == nullptr || (needs->report.unfinished() != nullptr && grader->isProvisional(index)))
    return {tab.isBroken() ? "" : "Solving…"};
  const Report& report = needs->report;
  const std::optional<int> stored = tab.game()->levels()[index].par;
  const std::string_view flaw = flawOf(report, stored);
  if (flaw.empty()) return {fmt::format("{} Par {}", icon::kCheck, *report.par()), colour::kGood, "Solvable"};
  const auto problems = problemsOf(report, stored);
  // Its par is still what the designer wants to know.
  if (report.par() && gradeOf(report, std::nullopt) != Grade::Fail)
    return {fmt::format("{} Par {}", icon::kWarning, *report.par()), colour::kWarning,
            problems.front().message};
  return {std::string(flaw), gradeOf(report, stored) == Grade::Fail ? colour::kBad : colour::kWarning,
          problems.empty() ? "" : problems.front().message};
}

int pickedEntry(const Context& context) {
  const std::vector<GameEntry>& entries = context.tab.game()->entries();
  int& message = context.game.message;
  if (message >= sizeOf(entries) || (message >= 0 && entries[message].level >= 0)) message = -1;
  return message >= 0 ? message : editor::entryInView(context.tab);
}

void moveEntryLater(const Context& context, int entry, int before) {
  const bool isMessage = context.tab.game()->entries()[entry].level < 0;
  editLater(context, isMessage ? "Move message" : "Move level", MoveEntry{entry, before},
            [&view = context.game, &tab = context.tab, isMessage, place = before - (before > entry ? 1 : 0)] {
              view.message = isMessage ? place : -1;
              if (!isMessage) tab.goToLevel(tab.game()->entries()[place].level + 1);
            });
}

struct EntryAction {
  const char* id;
  const char* icon;
  const char* label;
  std::string tip;
  bool enabled;
  void (*run)(const Context&, int entry);
};

std::vector<EntryAction> actionsOn(const GameSource& game, int entry) {
  const int count = sizeOf(game.entries());
  const bool exists = entry < count;
  const bool isMessage = exists && game.entries()[entry].level < 0;
  const std::string what = isMessage ? "message" : "level";
  return {
      {"entry-earlier", icon::kLeft, "Move Earlier", "Move this " + what + " earlier. You can drag it, too.",
       exists && entry > 0, [](const Context& context, int at) { moveEntryLater(context, at, at - 1); }},
      {"entry-later", icon::kRight, "Move Later", "Move this " + what + " later.", entry + 1 < count,
       [](const Context& context, int at) { moveEntryLater(context, at, at + 2); }},
      {"entry-copy", icon::kCopy, "Duplicate", "Copy this " + what + ".", exists,
       [](const Context& context, int at) {
         context.commands.later([&tab = context.tab, at] { editor::copyEntry(tab, at); });
       }},
      {"entry-delete", icon::kDelete, "Delete", "Delete this " + what + ".",
       exists && (isMessage || game.levels().size() > 1), [](const Context& context, int at) {
         editLater(context, context.tab.game()->entries()[at].level < 0 ? "Delete message" : "Delete level",
                   RemoveEntry{at}, [&view = context.game] { view.message = -1; });
       }}};
}

void stripButtons(const Context& context, int picked) {
  const GameSource& game = *context.tab.game();
  Flow flow(px(26));
  for (const auto& [id, label] : {std::pair("add-level", "Level"), {"add-message", "Message"}}) {
    const std::string text = withIcon(icon::kPlus, label);
    context.commands.toolButton(id, flow.next(buttonWidth(text) - px(6)), text, Look::Plain);
  }
  Box buttons = flow.next(px(27) * 4);
  for (const EntryAction& action : actionsOn(game, picked)) {
    if (button(action.id, cutLeft(buttons, px(26), px(1)),
               {action.icon, Look::Quiet, action.enabled, action.tip}))
      action.run(context, picked);
  }
  if (context.game.message < 0) {
    const std::string label = withIcon(icon::kWand, "Generate…");
    if (flow.spare() >= buttonWidth(label))
      context.commands.toolButton("generator", flow.last(buttonWidth(label)), label, Look::Quiet, "strip:");
  } else if (const auto text = settledField(fmt::format("message:{}", picked), flow.rest(px(90)),
                                            game.entries()[picked].message, "What it says")) {
    editLater(context, "Change message", SetMessage{picked, *text});
  }
}

void levelFace(const Context& context, int index, Box box, bool hovered) {
  const Level& level = context.tab.game()->levels()[index];
  const StripVerdict verdict = verdictOn(context.tab, index);
  const Box foot = cutBottom(box, px(16), px(2));
  drawText(foot, verdict.text, {verdict.tint, Font::Small, Align::Centre});
  mark(fmt::format("level-verdict:{}", index + 1), foot, verdict.text);
  const auto [picture, isNew] = context.game.thumbnails.try_emplace(index);
  if (isNew) picture->second = level.kind->thumbnail(level);
  drawScene(picture->second, box);
  const std::string number = std::to_string(index + 1);
  const Box corner{box.min, box.min + Vec{measure(number, Font::Small).x + px(8), px(17)}};
  fill(corner, colour::kWindow.faded(0.85F), px(4));
  drawText(corner, number, {colour::kText, Font::Small, Align::Centre});
  if (hovered) tooltip(levelLabel(index, level.name) + (verdict.help.empty() ? "" : "\n" + verdict.help));
}

void entryCard(const Context& context, int index, Box box, bool selected) {
  const GameEntry& entry = context.tab.game()->entries()[index];
  const Touch state =
      touch(entry.level < 0 ? fmt::format("entry:{}", index) : fmt::format("game-level:{}", entry.level + 1),
            box, selected ? "selected" : entry.message);
  drawCard(box, state, selected);
  if (entry.level >= 0) {
    levelFace(context, entry.level, box.inset(px(4)), state.hovered);
  } else {
    drawText(box, icon::kMessage, {colour::kMuted, Font::Body, Align::Centre});
    if (state.hovered) tooltip("A message to the player:\n" + entry.message);
  }
  contextMenu(fmt::format("entry:{}", index), state.rightClicked, [&] {
    for (const EntryAction& action : actionsOn(*context.tab.game(), index)) {
      if (menuRow(action.id, action.label, {}, false, action.enabled)) action.run(context, index);
    }
  });
  if (state.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(8))) context.game.draggedEntry = index;
  if (!state.clicked || context.game.draggedEntry >= 0) return;
  context.game.message = entry.level < 0 ? index : -1;
  if (entry.level >= 0)
    context.commands.later([&tab = context.tab, id = entry.level + 1] { tab.goToLevel(id); });
}

// `edges` has where each card starts, and where one more would.
void followDrag(const Context& context, const std::vector<float>& edges, Box strip) {
  GameView& view = context.game;
  const float at = pointer().x - strip.min.x + view.stripScroll;
  const auto nearest = std::ranges::min_element(edges, {}, [&](float edge) { return std::abs(edge - at); });
  const float x = strip.min.x + *nearest - view.stripScroll - px(2);
  fill({{x - px(1), strip.min.y}, {x + px(2), strip.max.y}}, colour::kAccent, px(1));
  if (const float beyond = pointer().x - std::clamp(pointer().x, strip.min.x, strip.max.x); beyond != 0) {
    view.stripScroll += std::clamp(beyond, -px(20), px(20));
    wakeIn(0);
  }
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  if (const int entry = std::exchange(view.draggedEntry, -1); entry + 1 < sizeOf(edges))
    moveEntryLater(context, entry, static_cast<int>(nearest - edges.begin()));
}

}  // namespace

void levelsPanel(const Context& context) {
  GameView& view = context.game;
  const int picked = pickedEntry(context);
  stripButtons(context, picked);
  Box strip = nextRow(std::clamp(rowSpace().size().y - px(2), px(60), px(150)));
  std::vector<float> edges{0};
  const float width = std::max(px(84), strip.size().y - px(10));
  for (const GameEntry& entry : context.tab.game()->entries())
    edges.push_back(edges.back() + (entry.level < 0 ? px(30) : width) + px(4));
  if (std::exchange(view.centredEntry, picked) != picked && picked + 1 < sizeOf(edges))
    view.stripScroll = std::max(std::min(view.stripScroll, edges[picked] - px(30)),
                                edges[picked + 1] + px(30) - strip.size().x);
  scrollSideways("strip-scroll", strip, view.stripScroll, edges.back(), true);
  const Clipped clipped(padded(strip, -px(3)));
  for (int index = 0; index + 1 < sizeOf(edges); ++index) {
    const float left = strip.min.x + edges[index] - std::round(view.stripScroll);
    const Box box{{left, strip.min.y}, {left + edges[index + 1] - edges[index] - px(4), strip.max.y}};
    if (isVisible(box)) entryCard(context, index, box, index == picked);
  }
  if (view.draggedEntry >= 0) followDrag(context, edges, strip);
}

}  // namespace parsmith::ui
