#include "editor/session/workspace.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/source.hpp"
#include "core/formats/typed/writer.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/registry.hpp"
#include "core/platform/files.hpp"
#include "core/platform/system.hpp"

namespace parsmith::editor {
namespace {

// More files than this go to the batch, since their tabs would not fit.
constexpr std::size_t kMostAsTabs = 8;

std::string describeAll(const std::vector<Error>& errors) {
  constexpr int kListed = 5;
  Names paragraphs;
  for (const Error& error : errors) {
    if (sizeOf(paragraphs) == kListed) break;
    const std::string place =
        error.line > 0 ? fmt::format(", line {}, column {}", error.line, error.column) : "";
    paragraphs.push_back(fmt::format("{}{}\n{}", error.file, place, error.message));
  }
  if (sizeOf(errors) > kListed) paragraphs.push_back(fmt::format("And {} more.", sizeOf(errors) - kListed));
  return joined(paragraphs, "\n\n");
}

}  // namespace

Workspace::Workspace(Preferences preferences, std::function<void()> wake, Limits limits)
    : preferences_(std::move(preferences)),
      scheduler_({.wake = std::move(wake)}),
      limits_(limits),
      grader_(scheduler_, limits) {}

void Workspace::update(float seconds) {
  followFiles();
  if (Tab* tab = active()) {
    if (auto message = tab->finishHelper()) prompts_.notify(std::move(*message));
    grader_.watch(tab->level());
    tab->update(grader_, seconds);
    updateAdvice(*tab);
  } else {
    whatIf_.rest();
    grader_.rest();
  }
  exports_.update();
  packs_.update();
  generator_.update();
  batch_.update();
  updateJournal();
}

Tab* Workspace::find(int id) {
  const auto found = std::ranges::find(tabs_, id, [](const auto& tab) { return tab->id(); });
  return found == tabs_.end() ? nullptr : found->get();
}

Tab* Workspace::tabWithFile(const std::string& path) {
  const auto found =
      std::ranges::find(tabs_, canonicalPath(path), [](const auto& tab) { return tab->document().path(); });
  return found == tabs_.end() ? nullptr : found->get();
}

void Workspace::activate(const Tab* tab) {
  if (Tab* leaving = active(); leaving != nullptr && leaving != tab) leaving->cancelStroke();
  activeId_ = tab != nullptr ? tab->id() : 0;
  nextFileCheck_ = 0;
}

void Workspace::show(Page page) {
  activate(nullptr);
  page_ = page;
  suspectFiles();
}

void Workspace::leave(Page page) {
  const bool wasShowing = isShowing(page);
  if (page_ == page) page_ = Page::Welcome;
  if (wasShowing && !tabs_.empty()) activate(tabs_.back().get());
}

Tab& Workspace::addTab(Document document) {
  Tab& tab = *tabs_.emplace_back(std::make_unique<Tab>(++lastId_, std::move(document)));
  activate(&tab);
  return tab;
}

Tab& Workspace::add(Level level) { return addTab(Document(std::move(level))); }

void Workspace::open(const std::vector<std::string>& paths, bool asRecent) {
  std::vector<Error> errors;
  Names all;
  for (const std::string& path : paths) {
    auto files = isFolder(path) ? filesIn(path) : Names{path};
    if (!files) {
      errors.push_back(files.error());
      continue;
    }
    // A folder with a pack in it opens as that.
    const auto pack = std::ranges::find_if(
        *files, [](const std::string& file) { return lowerCase(file).ends_with(kPackSuffix); });
    append(all, pack != files->end() ? Names{*pack} : *files);
  }
  tellUnreadable(errors);
  openFiles(all, asRecent);
}

void Workspace::openFiles(const Names& files, bool asRecent) {
  const bool many = files.size() > kMostAsTabs;
  std::vector<Source> others;
  for (const std::string& path : files) {
    if (const Tab* tab = many ? nullptr : tabWithFile(path)) {
      activate(tab);
      continue;
    }
    if (isPhotoName(path)) {
      trace(path);
      continue;
    }
    Source source = readSource(path, importer_.options());
    if (asRecent && !many && (!source.boards.empty() || source.map))
      preferences_.noteRecent(canonicalPath(path));
    if (source.pack || (source.isLevelFile && source.errors.empty() && !many)) {
      openLevelOrPack(std::move(source));
    } else {
      others.push_back(std::move(source));
    }
  }
  importer_.take(std::move(others));
}

void Workspace::openLevelOrPack(Source source) {
  if (source.pack) {
    packs_.open(std::move(source));
    show(Page::Pack);
  } else {
    addTab({std::move(source.boards.front().level), canonicalPath(source.path), std::move(source.file)});
  }
}

void Workspace::tellUnreadable(const std::vector<Error>& errors) {
  if (!errors.empty()) prompts_.tell("That could not be read", describeAll(errors));
}

std::string Workspace::usualFolder() {
  Names candidates = preferences_.recentFiles;
  if (const Tab* tab = active()) candidates.insert(candidates.begin(), tab->document().path());
  for (const std::string& file : candidates) {
    if (isFolder(folderOf(file))) return folderOf(file);
  }
  return homeFolder();
}

void Workspace::askToOpen() {
  FileRequest request{.title = "Open levels, boards or a pack",
                      .folder = usualFolder(),
                      .endings = {".json", ".txt", ".csv", ".tsv", ".md", ".tmj", ".tmx"}};
  for (const KindPtr& kind : allKinds()) {
    if (const ForeignFile* foreign = kind->foreignFile()) request.endings.push_back(foreign->suffix());
  }
  prompts_.askForFiles({request, [this](const Names& paths) { open(paths); }});
}

void Workspace::remove(int id) {
  const auto at = std::ranges::find(tabs_, id, [](const auto& tab) { return tab->id(); });
  if (at == tabs_.end()) return;
  const auto next = tabs_.erase(at);
  if (activeId_ != id) return;
  activeId_ = 0;
  if (!tabs_.empty()) activate(next == tabs_.end() ? tabs_.back().get() : next->get());
}

void Workspace::askAboutUnsaved(Tab& tab, const std::function<void()>& then,
                                std::optional<Question::Answer> forAll) {
  activate(&tab);
  tab.cancelStroke();
  const Saving saving{.tabId = tab.id(), .level = tab.level(), .then = then};
  Question question{fmt::format("Save “{}”?", tab.document().title()),
                    tab.document().fileHasChanged()
                        ? "Its file was changed or removed outside Parsmith, so this may be the only copy."
                        : "Its changes will be lost if you do not.",
                    {{"Save", Question::Weight::Usual, [this, saving] { saveInPlace(saving); }},
                     {"Discard changes", Question::Weight::Destructive, then}}};
  if (forAll) question.answers.push_back(std::move(*forAll));
  question.answers.push_back({"Cancel"});
  prompts_.ask(std::move(question));
}

void Workspace::close(Tab& tab) {
  followFile(tab);
  if (tab.document().hasUnsavedEdits()) {
    askAboutUnsaved(tab, [this, id = tab.id()] { remove(id); });
  } else {
    remove(tab.id());
  }
}

void Workspace::quit() {
  if (!prompts_.waiting()) quitAfter(0);
}

// Tabs stay open until all are answered for, so that cancelling half way loses nothing.
void Workspace::quitAfter(std::size_t firstUnchecked) {
  for (std::size_t i = firstUnchecked; i < tabs_.size(); ++i) {
    followFile(*tabs_[i]);
    if (!tabs_[i]->document().hasUnsavedEdits()) continue;
    const auto unsaved = std::count_if(tabs_.begin() + static_cast<int>(i), tabs_.end(),
                                       [](const auto& tab) { return tab->document().hasUnsavedEdits(); });
    const Question::Answer forAll{fmt::format("Discard all {}", unsaved), Question::Weight::Destructive,
                                  [this] { quitAfter(tabs_.size()); }};
    askAboutUnsaved(
        *tabs_[i], [this, i] { quitAfter(i + 1); }, unsaved > 1 ? std::optional(forAll) : std::nullopt);
    return;
  }
  Names atRisk;
  if (generator_.anyKept()) atRisk.emplace_back("the levels that you kept");
  if (batch_.holdsOnlyCopies()) atRisk.emplace_back("the boards that you pasted");
  if (atRisk.empty()) {
    quit_ = true;
    return;
  }
  show(generator_.anyKept() ? Page::Generator : Page::Batch);
  prompts_.ask({"Quit without " + listed(atRisk) + "?",
                "Those that you have not saved or added to a pack are in no file.",
                {{"Quit anyway", Question::Weight::Destructive, [this] { quit_ = true; }}, {"Cancel"}}});
}

void Workspace::copy(const Tab& tab) {
  clipboard_ = tab.copy();
  copiedText_ = typedText(tab.level());
  systemClipboard_.write(copiedText_);
  prompts_.notify(tab.selection() ? "Copied the selection." : "Copied the whole board.");
}

void Workspace::paste(Tab& tab) {
  if (const std::string text = systemClipboard_.read();
      !clipboard_ || (!text.empty() && text != copiedText_)) {
    importer_.paste(text);
    return;
  }
  tab.pickTool(kSelectTool);
  tab.begin(beginPaste(tab.level(), *clipboard_, tab.view()), true);
  tab.moveStroke(Box::of(tab.stage()).centre());
}

}  // namespace parsmith::editor
