#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/platform/folder_watch.hpp"
#include "editor/batch/batch.hpp"
#include "editor/batch/importer.hpp"
#include "editor/document/journal.hpp"
#include "editor/document/preferences.hpp"
#include "editor/document/prompts.hpp"
#include "editor/generate/generator_session.hpp"
#include "editor/grading/fix_par.hpp"
#include "editor/grading/what_if.hpp"
#include "editor/pack/export_controller.hpp"
#include "editor/pack/pack_controller.hpp"
#include "editor/tabs/tab.hpp"

namespace parsmith::editor {

// What the window shows when no level is in front.
enum class Page : std::uint8_t { Welcome, Generator, Pack, Batch };

// The desktop's. Without one, text is copied nowhere and none is pasted.
struct SystemClipboard {
  std::function<std::string()> read = [] { return std::string(); };
  std::function<void(const std::string&)> write = [](const std::string&) {};
};

// The whole editor without its window: the open levels, and every step that touches a file.
// Nothing here overwrites another file or drops unsaved work without a question.
class Workspace {
 public:
  explicit Workspace(Preferences preferences = {}, std::function<void()> wake = {}, Limits limits = {});

  // Call it every frame. It never waits.
  void update(float seconds);

  const std::vector<std::unique_ptr<Tab>>& tabs() const { return tabs_; }
  // Null on a page.
  Tab* active() { return find(activeId_); }
  void activate(const Tab* tab);
  // Null if there is none.
  Tab* find(int id);
  Tab* tabWithFile(const std::string& path);

  bool isShowing(Page page) const { return activeId_ == 0 && page_ == page; }
  void show(Page page);
  // For a page that is closing.
  void leave(Page page);

  Tab& add(Level level);
  // Files and folders. One that is already open is brought to the front.
  void open(const std::vector<std::string>& paths, bool asRecent = true);
  void askToOpen();
  void tellUnreadable(const std::vector<Error>& errors);
  void askToTrace();
  // Lays the picture on the level in front.
  void trace(const std::string& path);
  void save(Tab& tab);
  void askToSaveAs(Tab& tab);
  // Sees that its file is up to date, with its par if that is beyond doubt, and then hands over the path. A
  // level with neither a file nor a name is asked for one.
  void saveForPack(Tab& tab, const std::string& sparePath,
                   const std::function<void(const std::string&)>& then);
  // One view of the level, as its kind's foreign file.
  void askToExport(Tab& tab, const Choice& view);
  void fixPar(Tab& tab);
  // Undoing or redoing Fix Par changes the file too, where that can destroy nothing.
  void undo(Tab& tab);
  void redo(Tab& tab);
  void close(Tab& tab);
  void quit();
  // From now on unsaved work is copied there. What an earlier run left there is offered back.
  void keepJournalIn(const std::string& folder);
  // From now on, `wake` is called when an open file may have changed.
  void watchFolders(std::function<void()> wake);
  // The next update looks at the disk.
  void suspectFiles();
  // The last thing before the editor ends. What is unsaved stays in the journal, unless the designer has
  // quit.
  void closeJournal();
  bool isBackedUp() const { return journal_ && journal_->isUpToDate(); }
  std::optional<double> nextBackupAt() const { return journal_ ? journal_->retryAt() : std::nullopt; }
  bool hasQuit() const { return quit_; }

  void useClipboard(SystemClipboard clipboard) { systemClipboard_ = std::move(clipboard); }
  // Other programs get the whole level, as text.
  void copy(const Tab& tab);
  // What was copied here, unless another program has copied something since.
  void paste(Tab& tab);
  // As a new level, or into the batch.
  void pasteBoards() { importer_.paste(systemClipboard_.read()); }
  void startPlaying(Tab& tab) { tab.startPlaying(scheduler_, grader_.limits()); }

  ExportController& exports() { return exports_; }
  void findRepairs(Tab& tab, Goal goal, bool applyBest = false);
  // As one undo step.
  void applyRepair(Tab& tab, const Repair& repair);
  // It is about the level in front.
  WhatIf& whatIf() { return whatIf_; }

  Prompts& prompts() { return prompts_; }
  PackController& packs() { return packs_; }
  GeneratorSession& generator() { return generator_; }
  Batch& batch() { return batch_; }
  Importer& importer() { return importer_; }
  std::string usualFolder();
  Limits usualLimits() const { return limits_; }
  Grader& grader() { return grader_; }
  Scheduler& scheduler() { return scheduler_; }
  Preferences& preferences() { return preferences_; }

 private:
  // One save, carried through its questions. It names the tab by id, since that may close meanwhile.
  struct Saving {
    int tabId = 0;
    Level level;
    std::string notice;
    std::function<void()> then;
  };

  Tab& addTab(Document document);
  void remove(int id);
  void followFiles();
  std::vector<std::string_view> filesInUse();
  void followFile(Tab& tab);
  void updateAdvice(Tab& tab);
  void askAboutOutsideChange(Tab& tab);
  Journal::Entries unsavedWork() const;
  void updateJournal();
  void restoreLeftBehind();
  void openFiles(const Names& files, bool asRecent);
  void openLevelOrPack(Source source);
  void askAboutUnsaved(Tab& tab, const std::function<void()>& then,
                       std::optional<Question::Answer> forAll = {});
  void quitAfter(std::size_t firstUnchecked);

  void travel(Tab& tab, const std::string& stepName, void (Tab::*move)());
  void saveInPlace(const Saving& saving);
  void askForName(const Saving& saving, const std::string& folder = {});
  void saveUnlessInConflict(const Saving& saving, const std::string& path);
  void write(const Saving& saving, const std::string& path);

  Preferences preferences_;
  // Declared before all that holds a job, so that it is the last to go and waits for their threads.
  Scheduler scheduler_;
  Limits limits_;
  Grader grader_;
  ExportController exports_{*this};
  PackController packs_{*this};
  GeneratorSession generator_;
  Batch batch_{scheduler_, limits_};
  Importer importer_{*this};
  WhatIf whatIf_;
  std::optional<Journal> journal_;
  std::optional<FolderWatch> folderWatch_;
  Prompts prompts_;
  std::vector<std::unique_ptr<Tab>> tabs_;
  int activeId_ = 0;
  Page page_ = Page::Welcome;
  int lastId_ = 0;
  std::optional<Clip> clipboard_;
  SystemClipboard systemClipboard_;
  std::string copiedText_;
  double nextFileCheck_ = 0;
  bool quit_ = false;
};

}  // namespace parsmith::editor
