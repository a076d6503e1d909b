#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/pages/pages.hpp"

namespace parsmith::ui {
namespace {

using editor::GeneratorSession;
using Target = GeneratorSession::Target;

Box settingRow(std::string_view label, std::string_view help, float height = px(26)) {
  Box row = nextRow(height, px(4));
  const Box caption = cutLeft(row, px(92), px(4));
  drawText(caption, label, smallPrint());
  if (touch(fmt::format("caption:{}", label), caption).hovered) tooltip(help);
  return row;
}

void sectionTitle(std::string_view title) {
  nextRow(px(6));
  drawText(nextRow(px(20), px(4)), title, {colour::kText, Font::Strong});
}

bool kindTile(const std::string& id, Box box, const Level& level, bool selected) {
  const Touch state = touch("generate-kind:" + id, box, selected ? "selected" : "");
  drawCard(box, state, selected);
  box = box.inset(px(3));
  drawText(cutBottom(box, px(15)), schemaOf(level).title,
           {selected ? colour::kText : colour::kMuted, Font::Small, Align::Centre});
  drawScene(level.kind->thumbnail(level), box);
  return state.clicked;
}

void kindChooser(editor::Workspace& workspace, Commands& commands) {
  GeneratorSession& generator = workspace.generator();
  Tiles tiles(px(56), 4, px(5));
  for (const KindPtr& kind : workspace.kinds().all()) {
    if (kind->generator() != nullptr &&
        kindTile(kind->id(), tiles.next(px(52)), kind->starter(), generator.settings().kind == kind))
      generator.chooseKind(*kind);
  }
  for (const auto& tab : workspace.tabs().all()) {
    if (tab->game() == nullptr || tab->isBroken()) continue;
    if (kindTile("game" + std::to_string(tab->id()), tiles.next(px(52)), tab->level(),
                 generator.isOnGame() && generator.gameTab() == tab->id()))
      commands.later([&workspace, game = tab.get()] { workspace.generateFor(*game); });
  }
}

void windowRow(const char* id, const char* label, const GeneratorSession::Settings& settings, double& value) {
  const Scale& scale = settings.kind->schema().grade;
  const int least = scale.whole ? 1 : 0;
  const int most = static_cast<int>(std::ceil(1.6 * settings.kind->generator()->spec().ramp.most));
  const double step = scale.whole ? 1 : 0.5;
  Box row = settingRow(label, "In the measure that this kind's stars go by.", px(20));
  drawText(cutRight(row, px(66)), describe(scale, value), {colour::kText, Font::Small, Align::Right});
  int steps = static_cast<int>(std::lround((value - least) / step));
  if (slider(id, row, steps, 0, static_cast<int>((most - least) / step))) value = least + steps * step;
}

void targetRows(GeneratorSession::Settings& settings) {
  const auto segment = [&](const char* id, const char* label, Target target, const char* tip) {
    return Segment{id, label, settings.target == target, true, tip};
  };
  if (const auto picked = segmented(
          nextRow(px(26), px(6)),
          {segment("target:ramp", "Rising", Target::Ramp,
                   "Climb from easy to hard in even steps, as a campaign does."),
           segment("target:stars", "Stars", Target::Stars, "Give every level the same rating."),
           segment("target:between", "Between", Target::Between, "Keep every level within a range.")}))
    settings.target = static_cast<Target>(*picked);
  if (settings.target != Target::Stars) {
    Window& window = settings.window;
    windowRow("window-least", "From", settings, window.least);
    window.most = std::max(window.least, window.most);
    windowRow("window-most", "To", settings, window.most);
    window.least = std::min(window.least, window.most);
    return;
  }
  Box row = nextRow(px(44), px(4));
  for (int stars = 1; stars <= 5; ++stars) {
    const Box box = cutLeft(row, px(28));
    const bool lit = stars <= settings.stars;
    drawText(box, lit ? icon::kStar : icon::kStarEmpty,
             {lit ? colour::kWarning : colour::kFaint, Font::Heading, Align::Centre});
    if (touch(fmt::format("target-stars:{}", stars), box).clicked) settings.stars = stars;
  }
  const Schema& schema = settings.kind->schema();
  drawText(row, describe(schema.grade, windowOfStars(schema, settings.stars)),
           {colour::kMuted, Font::Small, Align::Right});
}

void switchRow(std::string_view id, std::string_view label, std::string_view help, bool& value) {
  const Box row = nextRow(px(24), px(2));
  checkbox(id, row, label, value);
  if (lastIsHovered()) tooltip(help);
}

void generatorDial(const Dial& dial, Recipe& recipe) {
  const std::string id = "dial:" + dial.id;
  if (dial.isSwitch()) {
    bool on = recipe.dial(dial.id, 0) == 1;
    switchRow(id, dial.label, dial.help, on);
    recipe.dials[dial.id] = 1;
    if (!on) recipe.dials.erase(dial.id);
    return;
  }
  Box row = settingRow(dial.label, dial.help, px(20));
  Box figure = cutRight(row, px(50));
  int value = recipe.dial(dial.id, dial.usual);
  if (!recipe.has(dial.id)) {
    drawText(figure, "Auto", {colour::kFaint, Font::Small, Align::Right});
  } else if (button(id + "-auto", cutRight(figure, px(20), px(2)),
                    {"×", Look::Quiet, true, "Let the generator choose."})) {
    recipe.dials.erase(dial.id);
  } else {
    drawText(figure, std::to_string(value), {colour::kText, Font::Small, Align::Right});
  }
  if (slider(id, row, value, dial.least, dial.most, !recipe.has(dial.id))) recipe.dials[dial.id] = value;
}

void forceRows(const GeneratorSpec& spec, Recipe& recipe) {
  if (spec.forceable.empty()) return;
  drawText(nextRow(px(20), px(2)), "Must force", smallPrint());
  Flow flow(px(24));
  for (const Choice& choice : spec.forceable) {
    const bool selected = recipe.force == choice.value;
    if (!choice.label.empty() && chip("force:" + choice.value, flow.next(chipWidth(choice.label)),
                                      {choice.label, selected, choice.help}))
      recipe.force = selected ? "" : choice.value;
  }
}

}  // namespace

void drawGeneratorDials(editor::Workspace& workspace, Commands& commands) {
  GeneratorSession& generator = workspace.generator();
  GeneratorSession::Settings& settings = generator.settings();
  nextRow(px(6));
  kindChooser(workspace, commands);
  nextRow(px(4));
  numberField("generate-count", settingRow("Levels", "How many to make."), settings.count, 1, kMostGenerated);
  Box seed = settingRow("Seed", "The same seed and dials always give the same levels.");
  if (button("next-seed", cutRight(seed, px(26), px(4)),
             {icon::kShuffle, Look::Plain, true, "Take another seed."}))
    generator.nextSeed();
  textField("generate-seed", seed, settings.seed, {"Any text"});
  sectionTitle("Difficulty");
  targetRows(settings);
  const GeneratorSpec& spec = settings.kind->generator()->spec();
  if (!spec.dials.empty()) sectionTitle("Board");
  for (const Dial& dial : spec.dials) {
    if (!dial.isSwitch()) generatorDial(dial, settings.recipe);
  }
  sectionTitle("Demands");
  switchRow("one-shortest", "Only one shortest solution",
            "Throw away levels that can be won at par in more than one way.", settings.recipe.oneShortest);
  for (const Dial& dial : spec.dials) {
    if (dial.isSwitch()) generatorDial(dial, settings.recipe);
  }
  forceRows(spec, settings.recipe);
  nextRow(px(4));
  numberField(
      "generate-attempts",
      settingRow("Attempts", "How often to try for each level, before falling back on the nearest miss."),
      settings.attempts, 1, kMostAttempts);
}

}  // namespace parsmith::ui
