#include <fmt/core.h>

#include <utility>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/pages/pages.hpp"

namespace parsmith::ui {
namespace {

using editor::GeneratorSession;
using editor::Workspace;

void generatorSide(Workspace& workspace, Commands& commands, Box side) {
  GeneratorSession& generator = workspace.generator();
  const std::string fault = generator.isPreparing() ? "" : faultIn(generator.request());
  Box foot = padded(side, px(12), px(6));
  const Box go = cutBottom(foot, px(34), px(6));
  if (!fault.empty()) {
    const Box words = cutBottom(foot, measure(fault, Font::Small, foot.size().x).y, px(6));
    drawWrapped(words, fault, {colour::kBad, Font::Small});
    mark("generate-fault", words, fault);
  }
  if (generator.running()) {
    if (button("generate-cancel", go,
               {"Cancel", Look::Plain, true, "Stop, and keep the levels made so far."}))
      generator.cancel();
  } else if (button("generate-start", go,
                    {withIcon(icon::kWand, "Generate " + counted(generator.settings().count, "level")),
                     Look::Primary, fault.empty() && !generator.isPreparing()})) {
    generator.start(workspace.scheduler());
  }
  side.max.y = foot.max.y;
  const Region region("generator-dials", side);
  const Greyed greyed(generator.running());
  drawGeneratorDials(workspace, commands);
}

void generationHeader(Workspace& workspace, Commands& commands, const GenerationResult& generation, Box box) {
  GeneratorSession& generator = workspace.generator();
  Box top = cutTop(box, px(32), px(4));
  const int chosen = sizeOf(generator.chosen());
  const editor::Campaign* campaign = workspace.packs().campaign();
  const std::string what = generator.anyKept() ? fmt::format("{} kept", chosen) : counted(chosen, "level");
  const Button add{withIcon(icon::kPack, fmt::format("Add {} to {}", what,
                                                     campaign != nullptr ? "the pack" : "a new pack…")),
                   Look::Primary, chosen > 0 && !generator.running(),
                   campaign != nullptr
                       ? fmt::format("Saves them beside “{}”, and adds them at its end.", campaign->title())
                       : "Asks where to put the pack, and saves them beside it."};
  const editor::Tab* game =
      generator.isOnGame() && generation.request.kind->id() == generator.settings().kind->id()
          ? workspace.tabs().find(generator.gameTab())
          : nullptr;
  if (game != nullptr) {
    const Button toGame{withIcon(icon::kGame, fmt::format("Add {} to the game", what)), Look::Primary,
                        add.enabled, fmt::format("Adds them at the end of “{}”.", game->document().title())};
    if (button("add-to-game", cutRight(top, buttonWidth(toGame.label), px(12)), toGame))
      commands.later([&workspace] { workspace.addGeneratedToGame(); });
  } else if (button("add-generated", cutRight(top, buttonWidth(add.label), px(12)), add)) {
    commands.later([&workspace] { workspace.additions().addGenerated(workspace.generator()); });
  }
  const std::string summary = generator.running()
                                  ? fmt::format("{} of {} made, attempt {}…", generation.levels.size(),
                                                generation.request.count, generation.attempts + 1)
                                  : generation.summary();
  drawSentences(
      padded(top, 0, -px(3)), summary,
      {generator.running() || generation.isWhole() ? colour::kText : colour::kWarning, Font::Strong});
  mark("generation", top, summary);
  if (generator.running())
    drawProgress(cutBottom(box, px(4)),
                 static_cast<float>(generation.levels.size()) / static_cast<float>(generation.request.count));
  std::string thrown =
      generation.rejections.empty() ? "" : "Thrown away: " + joined(generation.rejectionList(), ", ") + ". ";
  if (!generator.running() && !generation.isWhole() && !generation.cancelled)
    thrown = "To do better, raise the attempts or loosen the dials. " + thrown;
  drawSentences(box, thrown, smallPrint());
  mark("rejections", box, thrown);
}

std::function<void()> openingOf(Workspace& workspace, Level level) {
  // It has no file yet for a par to be saved in.
  level.par.reset();
  return [&workspace, level] { workspace.tabs().addOnlyCopy(level); };
}

void generatedCard(Workspace& workspace, Commands& commands, GeneratorSession::GeneratedLevel& made,
                   int index, Box box) {
  const std::string id = fmt::format("generated:{}", index);
  const Candidate& candidate = *made.accepted.candidate;
  Box inside = box;
  Box actions = padded(cutBottom(inside, px(28)), px(6), px(2));
  const Box editBox = cutRight(actions, px(44));
  const Touch editing = touch(id + "-edit", editBox);
  const Touch state = touch(id, box, made.report);
  drawCard(box, state, made.kept && !made.inPack);
  const Scale& curve = schemaOf(made.level).curveBy(made.measure);
  LevelCard card{&made.thumbnail(),
                 made.level.name,
                 fmt::format("Par {}", candidate.solution.cost),
                 candidate.rating.stars,
                 made.accepted.isFallback() ? "Fallback" : "",
                 colour::kWarning};
  card.measure = measureOnCard(curve, candidate.rating.curve);
  if (card.flag.empty() && made.accepted.phase == Phase::Lesson) {
    card.flag = "Lesson";
    card.flagTint = colour::kGood;
  }
  drawLevelFace(inside, card);
  if (made.inPack) {
    drawText(actions, withIcon(icon::kCheck, "Added"), {colour::kGood, Font::Small});
  } else {
    drawTick(actions, "Keep", made.kept, state.hovered, Font::Small);
  }
  if (editing.hovered) fill(editBox, colour::kHover, px(6));
  drawText(editBox, "Edit", {colour::kAccent, Font::Small, Align::Centre});
  if (state.hovered) frame().status = made.report + " Keep it to hold it through the next batch.";
  if (editing.hovered) frame().status = "Open a copy in the editor.";
  if (state.clicked && !made.inPack) made.kept = !made.kept;
  if (editing.clicked) commands.later(openingOf(workspace, made.level));
  contextMenu(id, state.rightClicked, [&] {
    if (menuRow("generated-keep", "Keep", {}, made.kept, !made.inPack)) made.kept = !made.kept;
    if (menuRow("generated-edit", "Edit a Copy")) commands.later(openingOf(workspace, made.level));
  });
}

}  // namespace

void drawGeneratorPage(Workspace& workspace, Commands& commands, Box box) {
  box = padded(box, px(5));
  generatorSide(workspace, commands, sidePanel(box, px(300)));
  GeneratorSession& generator = workspace.generator();
  if (generator.settings().target == GeneratorSession::Target::Stages) drawStageStrip(workspace, box);
  fill(box, colour::kPanel, px(8));
  if (generator.generation() == nullptr) {
    Box middle = middleBand(box, px(110));
    drawText(cutTop(middle, px(40)), icon::kWand, {colour::kFaint, Font::Heading, Align::Centre});
    drawText(cutTop(middle, px(30)),
             generator.isOnGame() ? "Press Generate for new levels, varied from your game's own."
                                  : "Pick a kind, and press Generate.",
             {colour::kText, Font::Heading, Align::Centre});
    drawText(middle, "The solver proves every level, and no two in a batch are alike.",
             {colour::kMuted, Font::Body, Align::Centre});
    return;
  }
  cutTop(box, px(10));
  generationHeader(workspace, commands, *generator.generation(), padded(cutTop(box, px(72), px(6)), px(14)));
  cutBottom(box, px(6));
  const Region region("generated", padded(box, px(2)));
  const float leastCard = px(isCompact() ? 120 : 140);
  Tiles tiles(leastCard, 12);
  std::pair<int, std::string> stage;
  for (int i = 0; i < sizeOf(generator.levels()); ++i) {
    const AcceptedLevel& accepted = generator.levels()[i].accepted;
    if (const std::pair own(accepted.stage, accepted.region); std::exchange(stage, own) != own) {
      drawText(nextRow(px(22), px(4)), accepted.region, {colour::kText, Font::Strong});
      tiles = Tiles(leastCard, 12);
    }
    const Box card = tiles.next(levelCardHeight(tiles.width()) + px(24));
    if (isVisible(card)) generatedCard(workspace, commands, generator.levels()[i], i, card);
  }
}

}  // namespace parsmith::ui
