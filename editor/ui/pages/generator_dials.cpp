#include <fmt/core.h>

#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/pages/generator_rows.hpp"
#include "editor/ui/pages/pages.hpp"

namespace parsmith::ui {
namespace {

using editor::GeneratorSession;
using Target = GeneratorSession::Target;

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

void measureRows(GeneratorSession& generator) {
  const GeneratorSession::Settings& settings = generator.settings();
  const Schema& schema = settings.kind->schema();
  const std::string inUse = settings.measure.empty() ? schema.grade.id() : settings.measure;
  Flow flow(px(24));
  drawText(flow.next(px(64)), "Measure", smallPrint());
  for (const Scale& scale : schema.scales) {
    if (chip("measure:" + scale.id(), flow.next(chipWidth(scale.label)),
             {scale.label, scale.id() == inUse,
              "Set the difficulty in this measure, and order the levels by it."}))
      generator.setMeasure(scale.metric == schema.grade.metric ? "" : scale.id());
  }
}

void targetRows(GeneratorSession& generator) {
  GeneratorSession::Settings& settings = generator.settings();
  const auto segment = [&](const char* id, const char* label, Target target, const char* tip) {
    return Segment{id, label, settings.target == target, true, tip};
  };
  if (const auto picked = segmented(
          nextRow(px(26), px(6)),
          {segment("target:stages", "Stages", Target::Stages,
                   "A campaign that brings in one mechanic at a time."),
           segment("target:ramp", "Rising", Target::Ramp, "Climb from easy to hard in even steps."),
           segment("target:stars", "Even", Target::Stars,
                   "Give every level the same difficulty, from 1 to 5."),
           segment("target:between", "Between", Target::Between, "Keep every level within a range.")}))
    settings.target = static_cast<Target>(*picked);
  if (settings.target != Target::Stars) {
    measureRows(generator);
    if (settings.target != Target::Stages)
      windowRows({.kind = settings.kind, .measure = settings.measure}, settings.window);
    return;
  }
  Box row = nextRow(px(44), px(4));
  Box bars = middleBand(cutLeft(row, px(110)), px(30));
  drawDifficulty(bars, settings.stars);
  for (int stars = 1; stars <= 5; ++stars) {
    if (touch(fmt::format("target-stars:{}", stars), cutLeft(bars, px(22))).clicked) settings.stars = stars;
  }
  const Schema& schema = settings.kind->schema();
  drawText(row, describe(schema.grade, windowOfStars(schema, settings.stars)),
           {colour::kMuted, Font::Small, Align::Right});
}

void forceRows(const GeneratorSpec& spec, Recipe& recipe) {
  if (spec.forceable.empty()) return;
  drawText(nextRow(px(20), px(2)), "Must force", smallPrint());
  Flow flow(px(24));
  for (const Choice& choice : spec.forceable) {
    const bool selected = recipe.forces(choice.value);
    if (choice.label.empty() || !chip("force:" + choice.value, flow.next(chipWidth(choice.label)),
                                      {choice.label, selected, choice.help}))
      continue;
    if (std::erase(recipe.force, choice.value) == 0) recipe.force.push_back(choice.value);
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
  targetRows(generator);
  Recipe& recipe = settings.recipe;
  if (settings.target == Target::Stages) {
    stageRows(generator);
    sectionTitle("All stages");
  } else {
    boardAndDemandRows(*settings.kind, recipe.dials, recipe.oneShortest, recipe.demands);
    forceRows(settings.kind->generator()->spec(), recipe);
  }
  switchRow("allow-idle", "Allow decoys", "Keep pieces, tiles and walls that par does not depend on.",
            recipe.allowsIdle);
  nextRow(px(4));
  numberField(
      "generate-attempts",
      settingRow("Attempts", "How often to try for each level, before falling back on the nearest miss."),
      settings.attempts, 1, kMostAttempts);
}

}  // namespace parsmith::ui
