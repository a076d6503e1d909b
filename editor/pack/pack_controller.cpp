#include "editor/pack/pack_controller.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/pack_file.hpp"
#include "editor/session/workspace.hpp"

namespace parsmith::editor {

void PackController::update() {
  if (!campaign_) return;
  if (now() >= nextFileCheck_ && !workspace_->prompts().waiting()) {
    nextFileCheck_ = now() + 1;
    if (campaign_->followFiles())
      workspace_->prompts().notify(fileNameOf(campaign_->path()) +
                                   " was changed outside, and has been read again.");
  }
  campaign_->update();
  noteWin();
}

void PackController::open(Source source) {
  const std::string path = canonicalPath(source.path);
  if (source.pack && (!campaign_ || campaign_->path() != path)) {
    playthrough_.reset();
    campaign_.emplace(workspace_->scheduler(), path, std::move(*source.pack), source.file.bytes(),
                      workspace_->usualLimits());
  }
  workspace_->preferences().noteRecent(path);
}

void PackController::close() {
  playthrough_.reset();
  campaign_.reset();
  workspace_->leave(Page::Pack);
}

void PackController::askForNew(const std::function<void()>& then) {
  const auto chosen = [this, then](const Names& paths) {
    const std::string path = withSuffix(paths.front(), kPackSuffix);
    if (!pathExists(path)) {
      create(path, then);
      return;
    }
    workspace_->prompts().ask(
        {fileNameOf(path) + " already exists",
         "Replacing it destroys its list of levels. The level files stay.",
         {{"Choose another name", Question::Weight::Usual, [this, then] { askForNew(then); }},
          {"Replace it", Question::Weight::Destructive, [this, path, then] { create(path, then); }},
          {"Cancel"}}});
  };
  const std::string folder = workspace_->usualFolder();
  workspace_->prompts().askForFiles(
      {{true, "Save the new pack", folder, fileNameOf(unusedPath(folder, "campaign", kPackSuffix))}, chosen});
}

void PackController::create(const std::string& path, const std::function<void()>& then) {
  const std::string name = fileNameOf(path);
  const std::string bytes =
      writePack(packOf(capitalised(name.substr(0, name.size() - kPackSuffix.size())), {}));
  if (!told(writeFile(path, bytes))) return;
  campaign_.reset();
  open(parseSource(path, bytes));
  if (then) {
    then();
  } else {
    workspace_->show(Page::Pack);
  }
}

void PackController::withPack(const std::function<void()>& act) {
  if (campaign_) {
    campaign_->followFiles();
    act();
  } else {
    askForNew(act);
  }
}

bool PackController::told(const Result<void>& result) {
  if (!result) workspace_->prompts().tell("The pack could not be changed", result.error().describe());
  workspace_->suspectFiles();
  return result.has_value();
}

bool PackController::edit(const std::string& name, Pack pack, bool amend) {
  return campaign_ && told(campaign_->edit(name, std::move(pack), amend));
}

void PackController::tellOfTravel(const Result<Names>& spared) {
  if (told(spared.map([](const Names&) {}))) followOwnWrites(*spared);
}

// Open levels take them in quietly, since they are not from outside.
void PackController::followOwnWrites(const Names& spared) {
  for (const auto& tab : workspace_->tabs()) {
    if (campaign_ && campaign_->indexOf(tab->document().path())) tab->document().followFile();
  }
  suspectFiles();
  if (!spared.empty()) workspace_->prompts().tell("Some files were left as they are", joined(spared, "\n"));
}

void PackController::undo() {
  const auto goBack = [this] {
    if (campaign_) tellOfTravel(campaign_->undo());
  };
  if (!campaign_ || !campaign_->wouldUndoOutsideChange()) return goBack();
  workspace_->prompts().ask({"Undo a change that was made outside Parsmith?",
                             "The last change to " + fileNameOf(campaign_->path()) +
                                 " was not made here. Undoing it takes it out of the file.",
                             {{"Undo it", Question::Weight::Destructive, goBack}, {"Cancel"}}});
}

void PackController::redo() {
  if (campaign_) tellOfTravel(campaign_->redo());
}

void PackController::openEntry(int entry) {
  if (campaign_) workspace_->open({pathOfEntry(campaign_->path(), campaign_->entry(entry))});
}

void PackController::saveEntry(int tabId) {
  if (Tab* tab = workspace_->find(tabId)) workspace_->saveForPack(*tab, {}, [](const std::string&) {});
}

void PackController::offerToFixPars() {
  if (!campaign_) return;
  std::vector<ParFix> fixes;
  Names lines;
  for (const ParFix& fix : campaign_->parFixes()) {
    const Tab* tab = workspace_->tabWithFile(fix.source->path);
    const auto stored = fix.source->boards.front().level.par;
    if (tab != nullptr && tab->document().hasUnsavedEdits()) {
      lines.push_back(fix.label + ": left alone, as it is open with unsaved edits");
      continue;
    }
    fixes.push_back(fix);
    lines.push_back(fmt::format(
        "{}: {}{}{}", fix.label,
        stored ? fmt::format("par {} → {}", *stored, fix.par) : fmt::format("gets par {}", fix.par),
        fix.doubt.empty() ? "" : ", ", fix.doubt));
  }
  if (fixes.empty()) {
    workspace_->prompts().tell("No par can be fixed now", lines.empty()
                                                              ? "Every proven par is already in its file."
                                                              : joined(lines, "\n"));
    return;
  }
  const std::string pars = counted(sizeOf(fixes), "par");
  workspace_->prompts().ask(
      {fmt::format("Write {}?", pars),
       "Nothing else in these files will change.\n\n" + joined(lines, "\n"),
       {{"Write " + pars, Question::Weight::Usual, [this, fixes] { fixPars(fixes); }}, {"Cancel"}}});
}

void PackController::fixPars(const std::vector<ParFix>& fixes) {
  Names failures;
  std::vector<FileChange> changes;
  for (const ParFix& fix : fixes) {
    if (const auto written = fix.source->writePars({fix.par})) {
      changes.push_back({fix.source->path, fix.source->file.bytes(), fix.source->bytesWithPars({fix.par})});
    } else {
      failures.push_back(written.error().describe());
    }
  }
  if (campaign_) campaign_->recordChanges("Fix all pars", std::move(changes));
  workspace_->prompts().notify(fmt::format("Wrote {}.", counted(sizeOf(fixes) - sizeOf(failures), "par")));
  followOwnWrites(failures);
}

}  // namespace parsmith::editor
