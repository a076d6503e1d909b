#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "editor/ui/game/game_commands.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/kit/modal.hpp"

namespace parsmith::ui {
namespace {

void needPill(const Context& context, int index, Box& row) {
  editor::Tab& tab = context.tab;
  const RuleDesign& rule = designOf(context).rules[index];
  const int level = tab.document().ref().id - 1;
  const editor::GameGrader* report = tab.document().hasDraft() ? nullptr : tab.gameReport();
  const Needs* needs = report != nullptr ? report->needsOf(level) : nullptr;
  const MechanicNeed* known = needs != nullptr ? needs->rowOf(rule.mechanic) : nullptr;
  const Need need = known != nullptr ? known->need : Need::Unknown;
  NeedLook look = lookOf(need);
  if (needs == nullptr || (need == Need::Unknown && report->isProvisional(level)))
    look = {"Checking…", colour::kMuted, ""};
  const bool isIdle = rule.picture && editor::doesNothing(*rule.picture);
  if (isIdle)
    look = {"Does nothing yet", colour::kMuted, "Its two pictures are the same. Change a cell of After."};
  const bool watchable = need == Need::Skippable && known->without && !isIdle;
  const std::string label = watchable ? withIcon(icon::kPlay, look.label) : look.label;
  const Box pill = middleBand(cutRight(row, measure(label, Font::Small).x + px(14), px(6)), px(21));
  const Touch state = touch(fmt::format("need:{}", index), pill, look.label);
  fill(pill, look.tint.faded(state.hovered && watchable ? 0.3F : 0.14F), px(10));
  drawText(pill, label, {look.tint, Font::Small, Align::Centre});
  if (state.hovered) tooltip(std::string(look.help) + (watchable ? " Click to watch how." : ""));
  if (state.clicked && watchable) tab.watch("A win without " + known->mechanic.name, *known->without);
}

// What the picture of a closed rule does not show.
std::string tagsOf(const RulePicture& picture) {
  Names tags;
  if (picture.joined) tags.emplace_back("with the rule above");
  Names ways;
  for (const Direction way : picture.directions) ways.emplace_back(nameOf(way));
  if (!ways.empty() && ways.size() < 4) tags.push_back(listed(ways, "or") + " only");
  if (picture.late) tags.emplace_back("after moving");
  return joined(tags, " · ");
}

void ruleHeader(const Context& context, int index, bool isOpen, bool firing) {
  const RuleDesign& rule = designOf(context).rules[index];
  Box row = nextRow(px(26), px(4));
  if (rule.mechanic.empty()) return drawText(row, rule.text, {colour::kText, Font::Mono});
  if (context.workspace.preferences().showSpoilers && !context.tab.isBroken()) needPill(context, index, row);
  if (isOpen) {
    if (const auto name = settledField(fmt::format("rule-name:{}", index), row, rule.name, "Name this rule"))
      editLater(context, "Name rule", NameRule{index, *name});
    return;
  }
  if (firing) flowText(row, icon::kAction, {colour::kWarning}, px(6));
  flowText(row, titleOf(rule), {rule.name.empty() ? colour::kMuted : colour::kText, Font::Strong}, px(8));
  if (rule.picture) drawText(row, tagsOf(*rule.picture), smallPrint());
}

void ruleButtons(const Context& context, int index) {
  const GameDesign& design = designOf(context);
  const RuleDesign& rule = design.rules[index];
  GameView& view = context.game;
  Box row = nextRow(px(26));
  if (button("rule-done", cutRight(row, buttonWidth("Done"), px(8)), {"Done"})) view.rule = -1;
  const auto press = [&](const char* id, const char* icon, bool enabled, const char* tip) {
    return button(id, cutLeft(row, px(28), px(2)), {icon, Look::Quiet, enabled, tip});
  };
  if (press("rule-up", icon::kUp, index > 0, "Move it up. Rules run from the top down."))
    editLater(context, "Move rule", MoveRule{index, index - 1}, [&view, index] { view.openRule(index - 1); });
  if (press("rule-down", icon::kDown, index + 1 < sizeOf(design.rules),
            "Move it down. Rules run from the top down."))
    editLater(context, "Move rule", MoveRule{index, index + 2}, [&view, index] { view.openRule(index + 1); });
  if (press("rule-copy", icon::kCopy, rule.picture && !rule.picture->joined, "Add a copy of it at the end."))
    editLater(context, "Copy rule", AddRule{*rule.picture},
              [&view, last = sizeOf(design.rules)] { view.openRule(last); });
  if (press("rule-source", icon::kCode, true, "Show it as text.")) showSource(context, rule.line);
  if (press("rule-delete", icon::kDelete, true, "Delete the rule."))
    editLater(context, "Delete rule", RemoveRule{index}, [&view] { view.rule = -1; });
  const Button more{withIcon(icon::kPlus, "Elsewhere"), Look::Quiet, true,
                    "Also look for something anywhere else on the board, such as a far-off door."};
  if (rule.picture && button("add-row", cutLeft(row, px(100)), more)) {
    editLater(context, "Add cell", SetRule{index, editor::withRowAdded(*rule.picture)},
              [&view, place = editor::CellPlace{false, sizeOf(rule.picture->before), 0}] {
                view.cell = place;
                view.revealsRule = 3;
              });
  }
}

void ruleInWords(const Context& context, int index, bool isOpen) {
  const RuleDesign& rule = designOf(context).rules[index];
  if (!rule.picture && !rule.mechanic.empty()) paragraph(rule.text, {colour::kText, Font::Mono}, px(4));
  const std::string sentence = rule.sentence.empty()
                                   ? "Pictures cannot show a random or rigid rule, so it is edited as text."
                                   : rule.sentence;
  mark(fmt::format("sentence:{}", index),
       paragraph(sentence, {isOpen ? colour::kText : colour::kMuted, Font::Small}, px(isOpen ? 8 : 0)),
       sentence);
  for (const SourceNote& note : context.tab.game()->notes()) {
    if (note.line == rule.line && !context.tab.isBroken())
      paragraph(withIcon(icon::kWarning, note.message), {colour::kWarning, Font::Small}, px(4));
  }
}

void ruleCard(const Context& context, int index, const Names& fired) {
  const RuleDesign& rule = designOf(context).rules[index];
  GameView& view = context.game;
  const bool isOpen = view.rule == index;
  // Rules that share a name are one mechanic, but each has an id by its line too.
  const bool firing = contains(fired, fmt::format("rule:{}", rule.line));
  Card card;
  ruleHeader(context, index, isOpen, firing);
  if (rule.picture) drawRule(context, index, isOpen);
  ruleInWords(context, index, isOpen);
  if (isOpen && rule.picture) ruleControls(context, index);
  if (isOpen) ruleButtons(context, index);
  const Box box = card.box();
  const Touch state = touch(fmt::format("rule:{}", index), box, firing ? "firing" : "", !isOpen);
  card.finish(isOpen ? colour::kRaised
                     : (state.hovered ? colour::kHover : colour::kRaised)
                           .mixedWith(colour::kWarning, firing ? 0.2F : 0));
  if (firing || isOpen) outline(box, firing ? colour::kWarning : colour::kAccent, px(8), px(firing ? 2 : 1));
  if (state.hovered && !isOpen) frame().status = "Click to edit this rule.";
  if (state.clicked) view.openRule(index);
  if (isOpen && view.revealsRule > 0) {
    --view.revealsRule;
    scrollIntoSight(box);
  }
}

}  // namespace

void rulesPanel(const Context& context) {
  const GameDesign& design = designOf(context);
  nextRow(px(4));
  Box row = nextRow(px(28), px(8));
  context.commands.toolButton("add-rule", cutLeft(row, std::floor(row.size().x / 2) - px(3), px(6)),
                              withIcon(icon::kPlus, "New rule"), Look::Plain);
  const bool listsMechanics = button(
      "add-mechanic", row,
      {withIcon(icon::kMore, "Add a mechanic"), Look::Plain, true, "Ready-made rules, with their objects."});
  if (const Popup popup("mechanics", listsMechanics, row); popup.isOpen())
    mechanicItems(context.commands, context.workspace);
  if (design.rules.empty())
    emptyState(
        icon::kInfo,
        "With no rules, the player just walks. A rule looks for some cells, and says what they become.");
  const Names fired = context.tab.firing();
  for (int index = 0; index < sizeOf(design.rules); ++index) ruleCard(context, index, fired);
  winsSection(context);
  if (context.game.revealsEnd > 0) {
    --context.game.revealsEnd;
    scrollIntoSight(nextRow(1));
  }
}

}  // namespace parsmith::ui
