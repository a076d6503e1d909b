#pragma once

#include "editor/batch/importer.hpp"
#include "editor/playtesting/playtests.hpp"
#include "editor/session/stage_files.hpp"

namespace parsmith::editor {

// Takes files and folders of any sort to where they belong: a tab, the pack, the importer, the tracing, the
// generator, a playtest or its skin.
class Opener {
 public:
  Opener(Services& services, Tabs& tabs, Importer& importer, PackController& packs, Playtests& playtests,
         StageFiles& stages)

      : services_(&services),
        tabs_(&tabs),
        importer_(&importer),
        packs_(&packs),
        playtests_(&playtests),
        stages_(&stages) {}

  // They are read in the background. One that is already open is brought to the front.
  // While a dialog is open they wait, so that its answer is about what it was asked about.
  void open(const Names& paths);
  // Call it every frame.
  void update();
  // For those of the window's dialogs that are not prompts.
  void noteDialog(bool showing) { dialogShowing_ = showing; }
  // At a quit, and at the next start. Files that have gone meanwhile are passed over.
  void rememberOpen();
  void reopen();
  void askToOpen();
  void askToTrace();

 private:
  struct Opened;

  static Opened readAll(const FileReader& reader, const Names& paths, const ReadOptions& options);
  bool mustWait() const { return dialogShowing_ || services_->prompts.waiting(); }
  void place(Opened opened);
  // Lays the picture on the level in front.
  void trace(Result<Photo> photo);

  Services* services_;
  Tabs* tabs_;
  Importer* importer_;
  PackController* packs_;
  Playtests* playtests_;
  StageFiles* stages_;
  Names waiting_;
  bool dialogShowing_ = false;
};

}  // namespace parsmith::editor
