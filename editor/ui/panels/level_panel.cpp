#include <cmath>

#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "editor/ui/game/game_panels.hpp"

namespace parsmith::ui {
namespace {

Box labelledRow(std::string_view label) {
  Box row = nextRow(px(28), px(6));
  drawText(cutLeft(row, px(46), px(4)), label, smallPrint());
  return row;
}

void nameRow(editor::Tab& tab) {
  // The letters of one visit to the field are one undo step.
  static bool typing = false;
  std::string name = tab.level().name;
  const std::string spare =
      tab.game() != nullptr ? "Level " + std::to_string(tab.document().ref().id) : tab.document().title();
  const Typing field =
      textField("name:" + std::to_string(tab.id()), labelledRow("Name"), name, {spare.c_str()});
  if (field.changed) tab.rename(name, typing);
  typing = field.active && (typing || field.changed);
}

void tellLoss(const editor::Tab& tab, const Level& before, editor::Prompts& prompts) {
  if (std::string loss = editor::resizeLoss(tab.kind().schema(), before, tab.level()); !loss.empty())
    prompts.notify(std::move(loss));
}

void sizeRow(editor::Tab& tab, editor::Prompts& prompts) {
  const Schema& schema = tab.kind().schema();
  Point size = tab.kind().editor().boardSize(tab.level());
  Box row = labelledRow("Size");
  const float each = schema.oneSize ? row.size().x : std::floor((row.size().x - px(18)) / 2);
  const bool wider = stepper("width", cutLeft(row, each), size.x, schema.smallestSide, schema.largestSide);
  const bool taller = !schema.oneSize &&
                      stepper("height", cutRight(row, each), size.y, schema.smallestSide, schema.largestSide);
  drawIfRoom(row, "×", {colour::kMuted, Font::Body, Align::Centre});
  if (!wider && !taller) return;
  const Level before = tab.level();
  tab.resize(size.x, size.y);
  tellLoss(tab, before, prompts);
}

void choiceRow(editor::Tab& tab, const FieldSpec& field) {
  const auto settledValue = [&](const Level& level) {
    return settled(level).fieldOr(field.key, field.usual);
  };
  const auto current = tab.level().fieldOr<std::string>(field.key, settledValue(tab.level()));
  std::vector<Segment> segments;
  for (const Choice& choice : field.choices) {
    Level trial = tab.level();
    trial.fields[field.key] = choice.value;
    // A choice that the kind would take back at once does not suit this board.
    const bool suits = settledValue(trial) == choice.value;
    segments.push_back({field.key + ":" + choice.value, choice.label, choice.value == current, suits,
                        suits ? choice.help : field.whyNot});
  }
  if (const auto picked = segmented(labelledRow(field.label), segments))
    tab.setField(field, field.choices[*picked].value);
}

void numberRow(editor::Tab& tab, const FieldSpec& field, editor::Prompts& prompts) {
  int value = settled(tab.level()).fieldOr<int>(field.key, field.least);
  if (!stepper(field.key, labelledRow(field.label), value, field.least, field.most)) return;
  const Level before = tab.level();
  tab.setField(field, value);
  tellLoss(tab, before, prompts);
}

}  // namespace

void levelPanel(const Context& context) {
  editor::Tab& tab = context.tab;
  const Greyed greyed(tab.play() != nullptr);
  nextRow(px(4));
  nameRow(tab);
  if (!tab.kind().schema().layers.empty()) sizeRow(tab, context.workspace.prompts());
  if (tab.game() != nullptr) {
    if (const auto title =
            settledField("game-title", labelledRow("Game"), designOf(context).title, "The game's title"))
      editLater(context, "Rename the game", SetTitle{*title});
  } else if (const auto text = settledField("teaching:" + std::to_string(tab.id()), labelledRow("Teach"),
                                            tab.level().teaching, "What to tell the player")) {
    tab.setTeaching(*text);
  }
  // Fields of the other types are edited on the board.
  for (const FieldSpec& field : tab.kind().schema().fields) {
    if (!field.choices.empty()) choiceRow(tab, field);
    if (field.type == FieldType::Number) numberRow(tab, field, context.workspace.prompts());
  }
}

}  // namespace parsmith::ui
