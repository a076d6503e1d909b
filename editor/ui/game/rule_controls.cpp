// What the open rule is edited with, under its picture.
#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/game/modifiers.hpp"
#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {
namespace {

class RuleControls {
 public:
  RuleControls(const Context& context, int index)
      : context_(&context),
        design_(&designOf(context)),
        rule_(&*design_->rules[index].picture),
        index_(index) {}

  void draw() const {
    std::optional<editor::CellPlace>& place = context_->game.cell;
    if (place && (place->row >= sizeOf(rule_->before) || place->cell >= sizeOf(rule_->before[place->row])))
      place.reset();
    if (place) cellEditor(*place);
    if (!place) paragraph("Click a cell to say what is in it.", {colour::kAccent, Font::Small}, px(6));
    directionRow();
    timingRow();
    commandRow();
  }

 private:
  void change(const char* step, RulePicture picture, std::function<void()> then = {}) const {
    editLater(*context_, step, SetRule{index_, std::move(picture)}, std::move(then));
  }

  void cellEditor(editor::CellPlace place) const {
    const PictureCell& cell = editor::cellAt(*rule_, place);
    GameView& view = context_->game;
    Box row = nextRow(px(24), px(3));
    const Button remove{"Remove cell", Look::Quiet,
                        rule_->before.size() > 1 || rule_->before.front().size() > 1};
    if (button("remove-cell", cutRight(row, px(88)), remove))
      change("Remove cell", editor::withCellRemoved(*rule_, place), [&view] { view.cell.reset(); });
    const auto gapped = editor::withGapToggled(*rule_, place);
    if (gapped && chip("gap", cutRight(row, chipWidth("Any distance")),
                       {"Any distance", cell.gap, "It stands for any number of cells, or none."}))
      change("Change cell", *gapped);
    drawText(row, place.after ? "Afterwards it has:" : "The cell has:", {colour::kText, Font::Small});
    if (cell.gap) return;
    Names present;
    for (const RuleThing& thing : cell.things) present.push_back(thing.name);
    if (const auto name = nameTiles("put", *design_, present))
      change("Change cell", editor::withThingToggled(*rule_, *design_, place, *name),
             [&view, name] { view.thing = *name; });
    const auto thing = std::ranges::find(cell.things, view.thing, &RuleThing::name);
    if (!cell.things.empty()) modifierChips(place, thing != cell.things.end() ? *thing : cell.things.front());
    fill(middleBand(nextRow(px(9), px(2)), 1), colour::kLine);
  }

  void modifierChips(editor::CellPlace place, const RuleThing& thing) const {
    using enum Modifier;
    drawText(nextRow(px(18), px(3)), thing.name + ":", {colour::kText, Font::Small});
    std::vector<Modifier> offered{None, Absent};
    if (!rule_->late)
      append(offered, {Forward, Back, ToLeft, ToRight, Moving, Stationary, Action, Up, Down, Left, Right});
    if (place.after) std::erase_if(offered, [](Modifier one) { return one == Absent || one == Stationary; });
    addOnce(offered, thing.modifier);
    Flow flow(px(24));
    for (const Modifier modifier : offered) {
      const ModifierLook& look = lookOf(modifier);
      const std::string plain = place.after && !rule_->late ? "Stands still" : look.label;
      const std::string label = modifier == None ? plain : fmt::format("{} {}", look.icon, look.label);
      if (chip(fmt::format("modifier:{}", look.id), flow.next(chipWidth(label)),
               {label, modifier == thing.modifier, look.help}))
        change("Change movement", editor::withModifier(*rule_, *design_, place, thing.name, modifier));
    }
  }

  static Box settingRow(const char* label) {
    Box row = nextRow(px(26), px(4));
    drawText(cutLeft(row, px(46)), label, smallPrint());
    return row;
  }

  void directionRow() const {
    using enum Direction;
    const std::vector<std::pair<Segment, std::vector<Direction>>> choices{
        {{.id = "runs:any", .label = "Any way", .tip = "The cells may run in any of the four directions."},
         {}},
        {{.id = "runs:up", .label = icon::kUp, .tip = "Only with each cell above the one before."}, {Up}},
        {{.id = "runs:down",
          .label = icon::kDown,
          .tip = "Only with each cell below the one before, as for gravity."},
         {Down}},
        {{.id = "runs:left", .label = icon::kLeft, .tip = "Only from right to left."}, {Left}},
        {{.id = "runs:right", .label = icon::kRight, .tip = "Only from left to right, as it is drawn."},
         {Right}},
        {{.id = "runs:across", .label = icon::kMirrorAcross, .tip = "Only along a row."}, {Left, Right}},
        {{.id = "runs:upright", .label = icon::kMirrorDown, .tip = "Only along a column."}, {Up, Down}}};
    std::vector<Segment> segments;
    for (const auto& [segment, ways] : choices) {
      segments.push_back(segment);
      segments.back().selected = std::ranges::is_permutation(ways, rule_->directions) ||
                                 (ways.empty() && rule_->directions.size() == 4);
    }
    const auto picked = segmented(settingRow("Runs"), segments);
    if (!picked) return;
    RulePicture turned = *rule_;
    turned.directions = choices[*picked].second;
    change("Change direction", std::move(turned));
  }

  void timingRow() const {
    const auto picked =
        segmented(settingRow("When"),
                  {{"when:early", "Before things move", !rule_->late, true,
                    "A key gives the player an arrow. These rules can pass it on, or take it away."},
                   {"when:late", "After they have", rule_->late, true,
                    "It looks at where things have ended up, so it has no arrows."}});
    if (!picked || rule_->late == (picked == 1)) return;
    std::optional<RulePicture>& early = context_->game.early;
    if (picked == 1) early = *rule_;
    const bool comesBack = picked == 0 && early && editor::withLate(*early, true) == *rule_;
    change("Change timing", comesBack ? *early : editor::withLate(*rule_, picked == 1));
  }

  void commandRow() const {
    struct Offer {
      const char* id;
      const char* label;
      bool RulePicture::* flag;
      const char* tip;
    };
    constexpr std::array kOffers{
        Offer{"then:again", "Go again", &RulePicture::again,
              "All the rules run once more, with no key. Things fall or roll on this way."},
        Offer{"then:cancel", "Cancel", &RulePicture::cancel, "The whole move is called off."},
        Offer{"then:win", "Win", &RulePicture::win, "The level is won."},
        Offer{"then:restart", "Restart", &RulePicture::restart, "The level starts again."}};
    Box row = settingRow("Then");
    for (const Offer& offer : kOffers) {
      if (!chip(offer.id, cutLeft(row, chipWidth(offer.label), px(4)),
                {offer.label, rule_->*offer.flag, offer.tip}))
        continue;
      RulePicture changed = *rule_;
      changed.*offer.flag = !(changed.*offer.flag);
      change("Change rule", std::move(changed));
    }
  }

  const Context* context_;
  const GameDesign* design_;
  const RulePicture* rule_;
  int index_;
};

}  // namespace

void ruleControls(const Context& context, int index) { RuleControls(context, index).draw(); }

}  // namespace parsmith::ui
