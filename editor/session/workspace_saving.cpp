// The part of Workspace that writes files.
#include <fmt/core.h>

#include "core/base/text.hpp"
#include "core/formats/foreign.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/new_files.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"
#include "editor/session/workspace.hpp"

namespace parsmith::editor {
namespace {

using Weight = Question::Weight;

constexpr const char* kFixParStep = "Fix Par";

std::string suggestedName(const Document& document) {
  if (!document.path().empty()) return fileNameOf(document.path());
  return stemOf(document.title()) + std::string(kLevelSuffix);
}

}  // namespace

void Workspace::save(Tab& tab) {
  tab.cancelStroke();
  saveInPlace({tab.id(), tab.level()});
}

void Workspace::askToSaveAs(Tab& tab) {
  tab.cancelStroke();
  askForName({tab.id(), tab.level()});
}

void Workspace::saveForPack(Tab& tab, const std::string& sparePath,
                            const std::function<void(const std::string&)>& then) {
  tab.cancelStroke();
  followFile(tab);
  const Document& document = tab.document();
  if (!document.path().empty() && !document.hasUnsavedEdits()) {
    then(document.path());
    return;
  }
  Saving saving{tab.id(), tab.level(), "",
                [this, id = tab.id(), then] { then(find(id)->document().path()); }};
  if (const FixParOffer offer = offerFixPar(document, tab.report()); offer.par && offer.warning.empty())
    saving.level.par = offer.par;
  if (document.path().empty() && trimmed(tab.level().name).empty())
    return askForName(saving, folderOf(sparePath));
  saveUnlessInConflict(saving, document.path().empty() ? sparePath : document.path());
}

void Workspace::askToExport(Tab& tab, const Choice& view) {
  tab.cancelStroke();
  const auto bytes = tab.level().kind->foreignFile()->write(tab.level(), view.value);
  if (!bytes) {
    prompts_.tell("The level cannot be exported", bytes.error().message);
    return;
  }
  exports_.askToWrite(tab, lowerCase(view.label), tab.kind().foreignFile()->suffix(), *bytes);
}

void Workspace::fixPar(Tab& tab) {
  const FixParOffer offer = offerFixPar(tab.document(), tab.report());
  if (!offer.par) return;
  tab.cancelStroke();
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
                                  if (Tab* owner = find(id)) owner->watchBypass(row);
                                }});
  }
  question.answers.push_back({"Cancel"});
  prompts_.ask(std::move(question));
}

void Workspace::undo(Tab& tab) { travel(tab, tab.document().undoName(), &Tab::undo); }

void Workspace::redo(Tab& tab) { travel(tab, tab.document().redoName(), &Tab::redo); }

void Workspace::travel(Tab& tab, const std::string& stepName, void (Tab::*move)()) {
  Document& document = tab.document();
  const Level before = document.committed();
  (tab.*move)();
  packs_.suspectFiles();
  if (stepName != kFixParStep || document.committed() == before || !document.hasUnsavedEdits()) return;
  const std::string path = document.path();
  const auto par = document.committed().par;
  const bool inStep =
      before == document.saved() && pathExists(path) && document.conflictAt(path) == Document::Conflict::None;
  if (!inStep || !document.saveAs(path, document.committed())) {
    prompts_.notify(fileNameOf(path) + " stays as it is until you save.");
  } else if (par) {
    prompts_.notify(fmt::format("Put par {} back in {}.", *par, fileNameOf(path)));
  } else {
    prompts_.notify(fmt::format("Took par back out of {}.", fileNameOf(path)));
  }
}

void Workspace::saveInPlace(const Saving& saving) {
  const Tab* tab = find(saving.tabId);
  if (tab == nullptr) return;
  if (const std::string path = tab->document().path(); !path.empty()) {
    saveUnlessInConflict(saving, path);
  } else {
    askForName(saving);
  }
}

void Workspace::askForName(const Saving& saving, const std::string& folder) {
  const Tab* tab = find(saving.tabId);
  if (tab == nullptr) return;
  prompts_.askForFiles(
      {{true, "Save the level", folder.empty() ? usualFolder() : folder, suggestedName(tab->document())},
       [this, saving](const Names& paths) {
         saveUnlessInConflict(saving, withSuffix(paths.front(), kLevelSuffix));
       }});
}

void Workspace::saveUnlessInConflict(const Saving& saving, const std::string& path) {
  const Tab* tab = find(saving.tabId);
  if (tab == nullptr) return;
  const std::string name = fileNameOf(path);
  const Question::Answer elsewhere{"Choose another name", Weight::Usual,
                                   [this, saving] { askForName(saving); }};
  const Question::Answer replace{"Replace it", Weight::Destructive,
                                 [this, saving, path] { write(saving, path); }};
  const Document::Conflict conflict = tab->document().conflictAt(path);
  if (const Tab* holder = tabWithFile(path); holder != nullptr && holder != tab) {
    prompts_.ask({name + " is open in another tab",
                  "Close that tab first if you mean to replace it.",
                  {elsewhere, {"Cancel"}}});
  } else if (conflict == Document::Conflict::OtherFile) {
    prompts_.ask({name + " already exists",
                  "Replacing it destroys what it holds now.",
                  {elsewhere, replace, {"Cancel"}}});
  } else if (conflict == Document::Conflict::ChangedOutside) {
    prompts_.ask(
        {name + " was changed outside Parsmith",
         std::string(trimmed(tab->document().fileTrouble() + " Replacing it destroys those changes.")),
         {elsewhere, replace, {"Cancel"}}});
  } else {
    write(saving, path);
  }
}

void Workspace::write(const Saving& saving, const std::string& path) {
  Tab* tab = find(saving.tabId);
  if (tab == nullptr) return;
  Document& document = tab->document();
  // A par is proven for one board, and must not follow it through an edit made while a question was open.
  Level expected = document.committed();
  expected.par = saving.level.par;
  if (expected != saving.level) {
    prompts_.tell("Nothing was saved", "The level changed while the question was open. Please try again.");
    return;
  }
  if (const auto saved = document.saveAs(path, saving.level); !saved) {
    prompts_.ask(
        {"The level could not be saved",
         saved.error().describe() + "\n\nThe file is as it was, and your work is still open.",
         {{"Save somewhere else", Weight::Usual, [this, saving] { askForName(saving); }}, {"Cancel"}}});
    return;
  }
  document.commit(kFixParStep, saving.level);  // Only Fix Par saves a level that is not the document's own.
  preferences_.noteRecent(document.path());
  batch_.followSave(tab->id(), document.path());
  suspectFiles();
  prompts_.notify(fmt::format("{} {}.", saving.notice.empty() ? "Saved" : saving.notice, fileNameOf(path)));
  if (saving.then) saving.then();
}

}  // namespace parsmith::editor
