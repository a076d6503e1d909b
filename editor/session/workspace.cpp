#include "editor/session/workspace.hpp"

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/session/samples.hpp"

namespace parsmith::editor {

Workspace::Workspace(FileReader reader, Preferences preferences, std::function<void()> wake, Limits limits)
    : services_(std::move(reader), std::move(preferences), limits, std::move(wake)),
      samples_(samplesOf(kinds())),
      saver_(services_, tabs_,
             [this](const Tab& tab) { batch_.followSave(tab.id(), tab.document().ref()); }) {}

void Workspace::update(float seconds) {
  opener_.update();
  files().update();
  tabs_.update();
  grading_.update(tabs_.active(), seconds);
  exports_.update();
  packs_.update();
  playthrough_.update();
  playtests_.update();
  const Tab* game =
      tabs_.isShowing(Page::Generator) && generator_.isOnGame() ? tabs_.find(generator_.gameTab()) : nullptr;
  if (game != nullptr) generateFor(*game);
  generator_.update();
  batch_.update();
  recovery_.update();
}

void Workspace::useKinds(const Catalog& kinds) {
  FileReader reader = files().reader();
  const Catalog before = std::exchange(reader.kinds(), kinds);
  files().useReader(std::move(reader));
  samples_ = samplesOf(kinds);
  exports_.cancel();
  packs_.update();
  for (const KindPtr& kind : kinds.all()) {
    if (before.find(kind->id()) == kind) continue;
    tabs_.useKind(kind);
    batch_.useKind(kind);
    importer_.useKind(kind);
    for (Level& kept : generator_.useKind(kind)) tabs_.addOnlyCopy(std::move(kept));
  }
}

void Workspace::generateFor(const Tab& tab) {
  if (tab.game() == nullptr || tab.isBroken()) return;
  for (Level& kept : generator_.chooseGame(scheduler(), tab.id(), tab.document().game()))
    tabs_.addOnlyCopy(std::move(kept));
}

void Workspace::showGenerator() {
  if (const Tab* tab = tabs_.active()) generateFor(*tab);
  tabs_.show(Page::Generator);
}

void Workspace::addGeneratedToGame() {
  Tab* tab = tabs_.find(generator_.gameTab());
  if (tab == nullptr) return;
  auto chosen = generator_.chosen();
  std::erase_if(chosen, [&](const auto* made) { return made->level.kind->id() != tab->kind().id(); });
  std::vector<Level> levels;
  levels.reserve(chosen.size());
  for (const auto* made : chosen) levels.push_back(made->accepted.candidate->level);
  tabs_.activate(tab);
  const int before = sizeOf(tab->game()->levels());
  if (levels.empty() ||
      !tab->editGame("Add generated levels", InsertLevels{sizeOf(tab->game()->entries()), levels}))
    return;
  for (auto* made : chosen) made->inPack = true;
  tab->goToLevel(before + 1);
  prompts().notify("Added " + counted(sizeOf(levels), "level") + " at the end of the game.");
}

void Workspace::quit() {
  if (prompts().waiting()) return;
  const auto end = [this] {
    quit_ = true;
    opener_.rememberOpen();
    recovery_.discardAll();
  };
  saver_.askAboutAll([this, end] {
    Names atRisk;
    if (generator_.anyKept()) atRisk.emplace_back("the levels that you kept");
    if (generator_.anyUnsavedStages()) atRisk.emplace_back("the stages that you changed");
    if (batch_.holdsOnlyCopies()) atRisk.emplace_back("the boards that you pasted");
    if (atRisk.empty()) return end();
    tabs_.show(generator_.anyKept() || generator_.anyUnsavedStages() ? Page::Generator : Page::Batch);
    prompts().ask({"Quit without " + listed(atRisk) + "?",
                   "Those that you have not saved or added to a pack are in no file.",
                   {{"Quit anyway", Question::Weight::Destructive, end}, {"Cancel"}}});
  });
}

}  // namespace parsmith::editor
