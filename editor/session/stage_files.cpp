#include "editor/session/stage_files.hpp"

#include "core/formats/new_files.hpp"
#include "core/formats/stages_file.hpp"
#include "core/platform/files.hpp"

namespace parsmith::editor {

void StageFiles::askToOpen() {
  services_->prompts.askForFiles(
      {{false, "Open stages", tabs_->usualFolder(), "", {std::string(kStagesSuffix)}},
       [this](const Names& paths) { open(paths.front()); }});
}

void StageFiles::open(const std::string& path) {
  services_->files.load([path](const FileReader& /*reader*/) { return readStagesFile(path); },
                        [this, path](const Result<StageList>& list) { take(path, list); });
}

void StageFiles::take(const std::string& path, const Result<StageList>& list) {
  if (!list) return services_->prompts.tellUnreadable({list.error()});
  const bool isInHand = list->kind.empty() || list->kind == generator_->settings().kind->id();
  const KindPtr kind = isInHand ? generator_->settings().kind : services_->kinds().find(list->kind);
  if (!kind || kind->generator() == nullptr) {
    return services_->prompts.tell(
        "Those stages are for another game",
        "They are for “" + list->kind + "”. If that is your own game, open it and click the wand first.");
  }
  generator_->chooseKind(*kind);
  tabs_->show(Page::Generator);
  unlessUnsaved([this, path, list = *list] { generator_->takeStages(list, path); });
}

void StageFiles::reset() {
  unlessUnsaved([this] { generator_->resetStages(); });
}

void StageFiles::unlessUnsaved(const std::function<void()>& replace) {
  if (!generator_->hasUnsavedStages()) return replace();
  services_->prompts.ask({"Replace your stages?",
                          "Your changes to them are in no file.",
                          {{"Replace them", Question::Weight::Destructive, replace}, {"Cancel"}}});
}

void StageFiles::askToSave() {
  const std::string suffix(kStagesSuffix);
  const auto write = [this, list = generator_->stageList()](const std::string& path) {
    if (const auto done = writeFile(path, writeStages(list)); !done)
      return services_->prompts.tell("The stages could not be saved", done.error().describe());
    if (list == generator_->stageList()) generator_->takeStages(list, path);
    services_->prompts.notify("Saved the stages as " + fileNameOf(path) + ".");
  };
  const std::string own = generator_->stagesPath();
  const auto chosen = [this, write, suffix](const Names& paths) {
    const std::string path = withSuffix(paths.front(), suffix);
    services_->prompts.confirmReplacing(path, [write, path] { write(path); });
  };
  services_->prompts.askForFiles({{true,
                                   "Save the stages",
                                   own.empty() ? tabs_->usualFolder() : folderOf(own),
                                   own.empty() ? generator_->settings().kind->id() + suffix : fileNameOf(own),
                                   {suffix}},
                                  chosen});
}

}  // namespace parsmith::editor
