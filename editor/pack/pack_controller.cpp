#include "editor/pack/pack_controller.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/pack_file.hpp"

namespace parsmith::editor {

void PackController::update() {
  if (!campaign_) return;
  if (!services_->prompts.waiting() && campaign_->followFile())
    services_->prompts.notify(fileNameOf(campaign_->path()) +
                              " was changed outside, and has been read again.");
  campaign_->update();
}

void PackController::open(const VersionPtr& version) {
  const std::string path = canonicalPath(version->source.path);
  if (!campaign_ || campaign_->path() != path) {
    campaign_.emplace(*services_, version);
    ++serial_;
  }
  services_->preferences.noteRecent(path);
}

void PackController::close() {
  campaign_.reset();
  tabs_->leave(Page::Pack);
}

void PackController::askForNew(const std::function<void()>& then) {
  const auto chosen = [this, then](const Names& paths) {
    const std::string path = withSuffix(paths.front(), kPackSuffix);
    if (!pathExists(path)) {
      create(path, then);
      return;
    }
    services_->prompts.ask(
        {fileNameOf(path) + " already exists",
         "Replacing it destroys its list of levels. The level files stay.",
         {{"Choose another name", Question::Weight::Usual, [this, then] { askForNew(then); }},
          {"Replace it", Question::Weight::Destructive, [this, path, then] { create(path, then); }},
          {"Cancel"}}});
  };
  const std::string folder = tabs_->usualFolder();
  services_->prompts.askForFiles(
      {{true, "Save the new pack", folder, fileNameOf(unusedPath(folder, "campaign", kPackSuffix))}, chosen});
}

void PackController::create(const std::string& path, const std::function<void()>& then) {
  const std::string name = fileNameOf(path);
  const std::string bytes =
      writePack(packOf(capitalised(name.substr(0, name.size() - kPackSuffix.size())), {}));
  if (!told(writeFile(path, bytes))) return;
  campaign_.reset();
  open(std::make_shared<const FileVersion>(stampOf(path), bytes,
                                           services_->files.reader().parse(path, bytes)));
  if (then) {
    then();
  } else {
    tabs_->show(Page::Pack);
  }
}

void PackController::withPack(const std::function<void()>& act) {
  if (campaign_) {
    campaign_->lookNow();
    act();
  } else {
    askForNew(act);
  }
}

bool PackController::told(const Result<void>& result) {
  if (!result) services_->prompts.tell("The pack could not be changed", result.error().describe());
  services_->files.suspect();
  return result.has_value();
}

bool PackController::edit(const std::string& name, Pack pack, bool amend) {
  return campaign_ && told(campaign_->edit(name, std::move(pack), amend));
}

void PackController::tellOfUndo(const Result<Names>& spared) {
  if (told(spared.map([](const Names&) {}))) followOwnWrites(*spared);
}

// Open levels take them in quietly, since they are not from outside.
void PackController::followOwnWrites(const Names& spared) {
  for (const auto& tab : tabs_->all()) {
    FileDocument& file = tab->document().file();
    if (!campaign_ || !campaign_->listsLevelOf(file.path())) continue;
    file.lookNow();
    file.followFile();
  }
  if (campaign_) campaign_->lookNow();
  if (!spared.empty()) services_->prompts.tell("Some files were left as they are", joined(spared, "\n"));
}

void PackController::undo() {
  const auto goBack = [this] {
    if (campaign_) tellOfUndo(campaign_->undo());
  };
  if (!campaign_ || !campaign_->history().wouldUndoOutsideChange()) return goBack();
  services_->prompts.ask({"Undo a change that was made outside Parsmith?",
                          "The last change to " + fileNameOf(campaign_->path()) +
                              " was not made here. Undoing it takes it out of the file.",
                          {{"Undo it", Question::Weight::Destructive, goBack}, {"Cancel"}}});
}

void PackController::redo() {
  if (campaign_) tellOfUndo(campaign_->redo());
}

std::string PackController::packOrFile(const std::string& path) const {
  return campaign_ && campaign_->listsLevelOf(path) ? campaign_->path() : path;
}

std::vector<Tab*> PackController::unsavedTabsOf(const std::string& path) const {
  std::vector<Tab*> unsaved;
  for (const auto& tab : tabs_->all()) {
    const Document& document = tab->document();
    if (document.hasUnsavedEdits() && (document.path() == path || packOrFile(document.path()) == path))
      unsaved.push_back(tab.get());
  }
  return unsaved;
}

void PackController::openEntry(int entry) {
  if (campaign_) tabs_->open(campaign_->file(entry).ref());
}

void PackController::offerToFixPars() {
  if (!campaign_) return;
  std::vector<ParFix> fixes;
  Names lines;
  for (const ParFix& fix : campaign_->parFixes()) {
    const Tab* tab = tabs_->withFile(fix.version->source.path);
    const auto stored = fix.version->source.boards[fix.board].level.par;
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
    services_->prompts.tell("No par can be fixed now",
                            lines.empty() ? "Every proven par is already in its file." : joined(lines, "\n"));
    return;
  }
  const std::string pars = counted(sizeOf(fixes), "par");
  services_->prompts.ask(
      {fmt::format("Write {}?", pars),
       "Nothing else in these files will change.\n\n" + joined(lines, "\n"),
       {{"Write " + pars, Question::Weight::Usual, [this, fixes] { fixPars(fixes); }}, {"Cancel"}}});
}

void PackController::fixPars(const std::vector<ParFix>& fixes) {
  Names failures;
  std::vector<FileChange> changes;
  std::map<const Source*, Pars> bySource;
  for (const ParFix& fix : fixes)
    bySource.try_emplace(&fix.version->source, fix.version->source.boards.size()).first->second[fix.board] =
        fix.par;
  long long count = 0;
  for (const auto& [source, pars] : bySource) {
    if (const auto written = source->writePars(pars)) {
      changes.push_back({source->path, source->file.bytes(), source->bytesWithPars(pars).value()});
      count += sizeOf(pars) - std::ranges::count(pars, std::optional<int>());
    } else {
      failures.push_back(written.error().describe());
    }
  }
  if (campaign_) campaign_->recordChanges("Fix all pars", std::move(changes));
  services_->prompts.notify(fmt::format("Wrote {}.", counted(count, "par")));
  followOwnWrites(failures);
}

}  // namespace parsmith::editor
