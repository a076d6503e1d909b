// The part of Workspace that notices what other programs do to the open files.

#include "core/platform/files.hpp"
#include "editor/session/workspace.hpp"

namespace parsmith::editor {

void Workspace::watchFolders(std::function<void()> wake) { folderWatch_.emplace(std::move(wake)); }

// Frames come only with input or news from the watch, so an editor that is left alone does not poll the disk.
void Workspace::followFiles() {
  if (folderWatch_ && folderWatch_->takeChange()) suspectFiles();
  if (now() < nextFileCheck_ || prompts_.waiting()) return;
  nextFileCheck_ = now() + 1;
  if (folderWatch_) folderWatch_->watch(filesInUse());
  for (const auto& tab : tabs_) followFile(*tab);
  if (Tab* tab = active()) askAboutOutsideChange(*tab);
  if (isShowing(Page::Batch)) batch_.followFiles();
}

void Workspace::suspectFiles() {
  nextFileCheck_ = 0;
  packs_.suspectFiles();
}

std::vector<std::string_view> Workspace::filesInUse() {
  std::vector<std::string_view> files;
  if (const Campaign* campaign = packs_.campaign()) files = campaign->files();
  for (const auto& tab : tabs_) {
    if (!tab->document().path().empty()) files.emplace_back(tab->document().path());
  }
  for (const Batch::Row& row : batch_.rows()) {
    if (row.stamp && isShowing(Page::Batch)) files.emplace_back(row.path);
  }
  return files;
}

void Workspace::followFile(Tab& tab) {
  Document& document = tab.document();
  const std::string trouble = document.fileTrouble();
  if (tab.stroke() == nullptr && document.followFile()) {
    tab.select(std::nullopt);
    prompts_.notify(fileNameOf(document.path()) + " was changed outside, and has been read again.");
  } else if (trouble.empty() && !document.fileTrouble().empty()) {
    prompts_.notify(fileNameOf(document.path()) + " was changed outside. " + document.fileTrouble());
  }
}

void Workspace::askAboutOutsideChange(Tab& tab) {
  if (!tab.document().takeNewOutsideChange()) return;
  const auto load = [this, id = tab.id()] {
    Tab* owner = find(id);
    if (owner == nullptr) return;
    owner->cancelStroke();
    owner->select(std::nullopt);
    if (!owner->document().reload())
      prompts_.tell("The file could not be read", "Your edits are still open.");
  };
  prompts_.ask({fileNameOf(tab.document().path()) + " was changed outside Parsmith",
                "You have unsaved edits too. If you load the file, Undo brings your edits back. If you keep "
                "them, you will "
                "be asked again before a save replaces the file.",
                {{"Load the file", Question::Weight::Plain, load}, {"Keep my edits"}}});
}

}  // namespace parsmith::editor
