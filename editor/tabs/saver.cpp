#include "editor/tabs/saver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "core/base/text.hpp"
#include "core/formats/new_files.hpp"
#include "editor/grading/fix_par.hpp"

namespace parsmith::editor {
namespace {

using Weight = Question::Weight;

constexpr const char* kFixParStep = "Fix Par";

std::string suggestedName(const Document& document) {
  if (!document.path().empty()) return fileNameOf(document.path());
  return stemOf(document.title()) + document.file().suffix();
}

const char* whatIsAtRisk(const Document& document) {
  if (document.path().empty()) return "It is in no file, and will be lost if you do not.";
  return document.file().fileHasChanged()
             ? "Its file was changed or removed outside Parsmith, so this may be the only copy."
             : "Its changes will be lost if you do not.";
}

}  // namespace

void Saver::save(Tab& tab) {
  tab.settleStroke();
  saveInPlace({tab.id(), tab.level()});
}

void Saver::askToSaveAs(Tab& tab) {
  tab.settleStroke();
  askForName({tab.id(), tab.level()});
}

void Saver::saveForPack(Tab& tab, const std::string& sparePath,
                        const std::function<void(const std::string&)>& then) {
  tab.settleStroke();
  tabs_->checkFile(tab);
  const Document& document = tab.document();
  if (!document.path().empty() && !document.hasUnsavedEdits()) {
    then(document.path());
    return;
  }
  Saving saving{tab.id(), tab.level(), "",
                [this, id = tab.id(), then] { then(tabs_->find(id)->document().path()); }};
  if (const FixParOffer offer = offerFixPar(document, tab.report()); offer.par && offer.warning.empty())
    saving.level.par = offer.par;
  if (document.path().empty() && (tab.game() != nullptr || trimmed(tab.level().name).empty()))
    return askForName(saving, folderOf(sparePath));
  saveUnlessInConflict(saving, document.path().empty() ? sparePath : document.path());
}

void Saver::fixPar(Tab& tab) {
  const FixParOffer offer = offerFixPar(tab.document(), tab.report());
  if (!offer.par) return;
  tab.settleStroke();
  Saving saving{tab.id(), tab.level(), fmt::format("Wrote par {} into", *offer.par)};
  if (tab.document().hasEditsBesidesPar()) {
    saving.notice = fmt::format("Saved your edits and par {} into", *offer.par);
  }
  saving.level.par = offer.par;
  if (offer.warning.empty()) {
    saveInPlace(saving);
    return;
  }
  Question question{"Write this par anyway?", offer.warning};
  question.answers.push_back(
      {fmt::format("Write par {}", *offer.par), Weight::Usual, [this, saving] { saveInPlace(saving); }});
  if (offer.bypassed) {
    question.answers.push_back({"Watch it", Weight::Plain, [this, id = tab.id(), row = *offer.bypassed] {
                                  if (Tab* owner = tabs_->find(id)) owner->watchBypass(row);
                                }});
  }
  question.answers.push_back({"Cancel"});
  services_->prompts.ask(std::move(question));
}

void Saver::undo(Tab& tab) { undoOrRedo(tab, tab.document().file().undoName(), &Tab::undo); }

void Saver::redo(Tab& tab) { undoOrRedo(tab, tab.document().file().redoName(), &Tab::redo); }

void Saver::goToStep(Tab& tab, int done) {
  tab.cancelStroke();
  tab.backToEditing();
  const FileDocument& file = tab.document().file();
  while (file.stepsDone() > done && file.canUndo()) undo(tab);
  while (file.stepsDone() < done && file.canRedo()) redo(tab);
}

void Saver::undoOrRedo(Tab& tab, const std::string& stepName, void (Tab::*move)()) {
  Document& document = tab.document();
  const Contents before = document.file().contents();
  (tab.*move)();
  if (stepName != kFixParStep || document.file().contents() == before || !document.hasUnsavedEdits()) return;
  const std::string path = document.path();
  // The step may have been made on another level of the file.
  const auto& levels = document.file().contents().levels;
  const auto par = std::ranges::mismatch(levels, before.levels).in1->par;
  const bool inStep = before == document.file().saved() && pathExists(path) &&
                      document.file().conflictAt(path) == FileDocument::Conflict::None;
  if (!inStep || !document.file().saveAs(services_->files, path, document.file().contents())) {
    services_->prompts.notify(fileNameOf(path) + " stays as it is until you save.");
  } else if (par) {
    services_->prompts.notify(fmt::format("Put par {} back in {}.", *par, fileNameOf(path)));
  } else {
    services_->prompts.notify(fmt::format("Took par back out of {}.", fileNameOf(path)));
  }
}

void Saver::close(Tab& tab) {
  tab.settleStroke();
  tabs_->checkFile(tab);
  // The edits stay open while another tab has the file.
  if (tab.document().hasUnsavedEdits() && !tabs_->sharesFile(tab)) {
    askAboutUnsaved(tab, [this, id = tab.id()] { tabs_->remove(id); });
  } else {
    tabs_->remove(tab.id());
  }
}

// Tabs stay open until all are answered for, so that cancelling half way loses nothing.
void Saver::askAboutAll(const std::function<void()>& then, std::size_t first) {
  if (Tab* front = tabs_->active()) front->settleStroke();
  const std::vector<Tab*> tabs = tabs_->onePerFile();
  for (std::size_t i = first; i < tabs.size(); ++i) {
    tabs_->checkFile(*tabs[i]);
    if (!tabs[i]->document().hasUnsavedEdits()) continue;
    const auto unsaved = std::count_if(tabs.begin() + static_cast<int>(i), tabs.end(),
                                       [](const Tab* tab) { return tab->document().hasUnsavedEdits(); });
    const Question::Answer forAll{fmt::format("Discard all {}", unsaved), Weight::Destructive, then};
    return askAboutUnsaved(
        *tabs[i], [this, then, i] { askAboutAll(then, i + 1); },
        unsaved > 1 ? std::optional(forAll) : std::nullopt);
  }
  then();
}

void Saver::askAboutUnsaved(Tab& tab, const std::function<void()>& then,
                            std::optional<Question::Answer> forAll) {
  tabs_->activate(&tab);
  const Saving saving{.tabId = tab.id(), .level = tab.level(), .then = then};
  Question question{fmt::format("Save “{}”?", tab.document().title()),
                    whatIsAtRisk(tab.document()),
                    {{"Save", Weight::Usual, [this, saving] { saveInPlace(saving); }},
                     {"Discard changes", Weight::Destructive, then}}};
  if (forAll) question.answers.push_back(std::move(*forAll));
  question.answers.push_back({"Cancel"});
  services_->prompts.ask(std::move(question));
}

void Saver::saveInPlace(const Saving& saving) {
  const Tab* tab = tabs_->find(saving.tabId);
  if (tab == nullptr) return;
  if (const std::string path = tab->document().path(); !path.empty()) {
    saveUnlessInConflict(saving, path);
  } else {
    askForName(saving);
  }
}

void Saver::askForName(const Saving& saving, const std::string& folder) {
  const Tab* tab = tabs_->find(saving.tabId);
  if (tab == nullptr) return;
  FileRequest request{true, tab->game() != nullptr ? "Save the game" : "Save the level",
                      folder.empty() ? tabs_->usualFolder() : folder, suggestedName(tab->document())};
  if (tab->game() != nullptr) request.endings = {tab->document().file().suffix()};
  services_->prompts.askForFiles(
      {request, [this, saving, suffix = tab->document().file().suffix()](const Names& paths) {
         saveUnlessInConflict(saving, withSuffix(paths.front(), suffix));
       }});
}

void Saver::saveUnlessInConflict(const Saving& saving, const std::string& path) {
  const Tab* tab = tabs_->find(saving.tabId);
  if (tab == nullptr) return;
  const std::string name = fileNameOf(path);
  const Question::Answer elsewhere{"Choose another name", Weight::Usual,
                                   [this, saving] { askForName(saving); }};
  const Question::Answer replace{"Replace it", Weight::Destructive,
                                 [this, saving, path] { write(saving, path); }};
  const FileDocument& file = tab->document().file();
  const FileDocument::Conflict conflict = file.conflictAt(path);
  if (const Tab* holder = tabs_->withFile(path); holder != nullptr && &holder->document().file() != &file) {
    services_->prompts.ask({name + " is open in another tab",
                            "Close that tab first if you mean to replace it.",
                            {elsewhere, {"Cancel"}}});
  } else if (conflict == FileDocument::Conflict::OtherFile) {
    services_->prompts.ask({name + " already exists",
                            "Replacing it destroys what it holds now.",
                            {elsewhere, replace, {"Cancel"}}});
  } else if (conflict == FileDocument::Conflict::ChangedOutside) {
    services_->prompts.ask({name + " was changed outside Parsmith",
                            std::string(trimmed(file.trouble().value_or(Error()).message +
                                                " Replacing it destroys those changes.")),
                            {elsewhere, replace, {"Cancel"}}});
  } else {
    write(saving, path);
  }
}

void Saver::write(const Saving& saving, const std::string& path) {
  Tab* tab = tabs_->find(saving.tabId);
  if (tab == nullptr) return;
  Document& document = tab->document();
  // A par is proven for one board, and must not follow it through an edit made while a question was open.
  Level expected = document.committed();
  expected.par = saving.level.par;
  if (expected != saving.level) {
    services_->prompts.tell("Nothing was saved",
                            "The level changed while the question was open. Please try again.");
    return;
  }
  if (const auto saved = document.contentsWith(saving.level).and_then([&](const Contents& contents) {
        return document.file().saveAs(services_->files, path, contents);
      });
      !saved) {
    services_->prompts.ask(
        {"The level could not be saved",
         saved.error().describe() + "\n\nThe file is as it was, and your work is still open.",
         {{"Save somewhere else", Weight::Usual, [this, saving] { askForName(saving); }}, {"Cancel"}}});
    return;
  }
  document.commit(kFixParStep, saving.level);  // Only Fix Par saves a level that is not the document's own.
  services_->preferences.noteRecent(document.path());
  saved_(*tab);
  services_->prompts.notify(
      fmt::format("{} {}.", saving.notice.empty() ? "Saved" : saving.notice, fileNameOf(path)));
  if (saving.then) saving.then();
}

}  // namespace parsmith::editor
