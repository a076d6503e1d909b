// The strip of stages over the generator's levels, and the settings of the one in focus.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/platform/files.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/pages/generator_rows.hpp"
#include "editor/ui/pages/pages.hpp"

namespace parsmith::ui {
namespace {

using editor::GeneratorSession;

struct MechanicList {
  Names Stage::* ids;
  const char* label;
  const char* help;
};
constexpr std::array<MechanicList, 3> kMechanicLists{
    {{&Stage::introduces, "New", "It comes alone in a small level that needs it, and is then practised."},
     {&Stage::combines, "Combined",
      "The stage's last levels need one of these too. With nothing new, every level needs two."},
     {&Stage::allows, "Allowed", "These may turn up, but not in a lesson."}}};

std::string mechanicLabel(const GeneratorSpec& spec, const std::string& id) {
  const auto choice = std::ranges::find(spec.forceable, id, &Choice::value);
  return choice != spec.forceable.end() && !choice->label.empty() ? choice->label : id;
}

void mechanicPicker(const GeneratorSpec& spec, Stage& stage, GeneratorSession::Focus& focus) {
  Card card(px(6));
  Flow flow(px(24));
  for (const Choice& choice : spec.forceable) {
    if (choice.label.empty() || focus.list == nullptr || contains(stage.*focus.list, choice.value) ||
        !chip("pick:" + choice.value, flow.next(chipWidth(choice.label)), {choice.label, false, choice.help}))
      continue;
    for (const MechanicList& list : kMechanicLists) std::erase(stage.*list.ids, choice.value);
    (stage.*std::exchange(focus.list, nullptr)).push_back(choice.value);
  }
  card.finish(colour::kWindow);
}

void mechanicRows(const GeneratorSpec& spec, Stage& stage, GeneratorSession::Focus& focus) {
  for (const MechanicList& list : kMechanicLists) {
    const std::string key = lowerCase(list.label);
    Flow flow(px(24));
    const Box caption = flow.next(px(64));
    drawText(caption, list.label, smallPrint());
    if (touch("caption:" + key, caption).hovered) tooltip(list.help);
    for (const std::string& id : Names(stage.*list.ids)) {
      const std::string label = mechanicLabel(spec, id) + " ×";
      if (chip(fmt::format("{}:{}", key, id), flow.next(chipWidth(label)),
               {label, true, "Take it out of this stage."}))
        std::erase(stage.*list.ids, id);
    }
    const bool isOpen = focus.list == list.ids;
    if (chip("add-" + key, flow.next(px(28)), {isOpen ? icon::kMinus : icon::kPlus, false, list.help}))
      focus.list = isOpen ? nullptr : list.ids;
    if (focus.list == list.ids) mechanicPicker(spec, stage, focus);
  }
}

void stageTitleRow(std::vector<Stage>& stages, int& place) {
  nextRow(px(6));
  Box row = nextRow(px(24), px(4));
  const auto tool = [&](const char* id, const char* picture, bool enabled, const char* tip) {
    return button(id, cutRight(row, px(26), px(2)), {picture, Look::Quiet, enabled, tip});
  };
  const int last = sizeOf(stages) - 1;
  const bool removed = tool("stage-remove", icon::kDelete, last > 0, "Remove this stage.");
  const bool later = tool("stage-later", icon::kRight, place < last, "Move it later.");
  const bool earlier = tool("stage-earlier", icon::kLeft, place > 0, "Move it earlier.");
  drawText(row, fmt::format("Stage {} of {}", place + 1, stages.size()), {colour::kText, Font::Strong});
  const int to = place + (later ? 1 : 0) - (earlier ? 1 : 0);
  std::swap(stages[place], stages[to]);
  if (removed) stages.erase(stages.begin() + place);
  place = std::min(to, sizeOf(stages) - 1);
}

std::string mechanicsLine(const GeneratorSpec& spec, const Stage& stage) {
  Names labels;
  for (const std::string& id : stage.introduces.empty() ? stage.combines : stage.introduces)
    labels.push_back(mechanicLabel(spec, id));
  return (stage.introduces.empty() ? "" : "New: ") + joined(labels, ", ");
}

bool stageCard(const GenerationRequest& request, int place, bool selected, Box box) {
  const Stage& stage = request.stages[place];
  const std::string fault = faultIn(request, stage);
  const Touch state = touch(fmt::format("stage:{}", place), box, stage.name);
  drawCard(box, state, selected);
  if (state.hovered) frame().status = fault.empty() ? "Click to change this stage, on the left." : fault;
  box = padded(box, px(8), px(4));
  Box top = cutTop(box, px(19));
  const std::string count = std::to_string(stage.count);
  drawText(cutRight(top, measure(count, Font::Small).x, px(4)), count, smallPrint());
  drawText(top, stage.title(place), {fault.empty() ? colour::kText : colour::kBad, Font::Strong});
  const bool isOpen = stage.window.least <= 0 && stage.window.most >= kNoLimit;
  drawText(cutTop(box, px(16)), isOpen ? "Easy to hard" : describe(request.scale(), stage.window),
           smallPrint());
  drawText(box, mechanicsLine(request.kind->generator()->spec(), stage),
           {stage.introduces.empty() ? colour::kFaint : colour::kGood, Font::Small});
  return state.clicked;
}

// It goes after the one in focus, and may use all that has been taught by then.
void addStage(GeneratorSession& generator) {
  std::vector<Stage> stages = generator.stages();
  const int place = std::min(generator.focus().stage + 1, sizeOf(stages));
  Stage stage{"New stage", 6, stages[place - 1].window};
  for (int i = 0; i < place; ++i) {
    for (const std::string& id : stages[i].introduces) addOnce(stage.allows, id);
  }
  stages.insert(stages.begin() + place, std::move(stage));
  generator.setStages(std::move(stages));
  generator.focus() = {place};
}

}  // namespace

void stageRows(GeneratorSession& generator) {
  const GeneratorSession::Settings& settings = generator.settings();
  const GeneratorSpec& spec = settings.kind->generator()->spec();
  const std::vector<Stage> before = generator.stages();
  std::vector<Stage> stages = before;
  GeneratorSession::Focus& focus = generator.focus();
  focus.stage = std::min(focus.stage, sizeOf(stages) - 1);
  stageTitleRow(stages, focus.stage);
  Stage& stage = stages[focus.stage];
  textField(fmt::format("stage-name:{}", focus.stage), settingRow("Name", "It becomes the name of a region."),
            stage.name, {"Any text"});
  numberField(fmt::format("stage-count:{}", focus.stage),
              settingRow("Its levels", "How many this stage has."), stage.count, 1, kMostGenerated);
  windowRows({.kind = settings.kind, .measure = settings.measure}, stage.window);
  if (!spec.forceable.empty()) mechanicRows(spec, stage, focus);
  boardAndDemandRows(*settings.kind, stage.dials, stage.oneShortest, stage.demands);
  if (stages != before) generator.setStages(std::move(stages));
}

void drawStageStrip(editor::Workspace& workspace, Box& page) {
  const float mostRows = isCompact() && workspace.generator().generation() != nullptr ? 1 : 2;
  GeneratorSession& generator = workspace.generator();
  const GenerationRequest request = generator.request();
  const float height = px(60);
  const float columns = std::max(1.0F, std::floor((page.size().x - px(40)) / px(140)));
  const float rows = std::min(mostRows, std::ceil(static_cast<float>(request.stages.size()) / columns));
  Box box = cutTop(page, px(50) + rows * (height + px(6)), px(5));
  fill(box, colour::kPanel, px(8));
  const Greyed greyed(generator.running());
  Box top = padded(cutTop(box, px(44)), px(14), px(8));
  const auto tool = [&](const char* id, const std::string& label, const char* tip, bool enabled = true) {
    return button(id, cutRight(top, buttonWidth(label), px(5)), {label, Look::Plain, enabled, tip});
  };
  editor::StageFiles& files = workspace.stageFiles();
  if (tool("stages-reset", withIcon(icon::kReset, "Reset"), "Go back to this kind's usual stages."))
    files.reset();
  if (tool("stages-save", withIcon(icon::kSave, "Save…"),
           "Save them as a small file, which the command line takes too."))
    files.askToSave();
  if (tool("stages-open", withIcon(icon::kOpen, "Open…"), "Open stages that you have saved."))
    files.askToOpen();
  if (tool("stage-add", withIcon(icon::kPlus, "Add a stage"), "It goes after the one that is picked.",
           sizeOf(request.stages) < kMostStages))
    addStage(generator);
  flowText(top, "Stages", {colour::kText, Font::Strong}, px(10));
  const std::string file =
      generator.stagesPath().empty() ? "Each becomes a region" : fileNameOf(generator.stagesPath());
  const std::string note = generator.hasUnsavedStages() ? "Not saved" : file;
  drawIfRoom(top, note, smallPrint());
  mark("stages-note", top, note);
  const Region region("stage-cards", padded(box, px(2)));
  Tiles tiles(px(134), static_cast<int>(columns), px(6));
  for (int i = 0; i < sizeOf(request.stages); ++i) {
    const Box card = tiles.next(height);
    if (isVisible(card) && stageCard(request, i, i == generator.focus().stage, card)) generator.focus() = {i};
  }
}

}  // namespace parsmith::ui
