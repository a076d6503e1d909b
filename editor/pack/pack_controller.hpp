#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "editor/pack/campaign.hpp"
#include "editor/tabs/tab.hpp"

namespace parsmith::editor {

class Workspace;

// A pack being played in order, as a player would meet it.
struct Playthrough {
  // The best so far, by file.
  std::map<std::string, int> stars;
  int entry = 0;
  int tabId = 0;
  // The tab was opened for this, and goes when the next level comes.
  bool borrowed = false;

  int total() const;
};

// Every step that the designer takes with the open pack, with its questions and messages.
class PackController {
 public:
  explicit PackController(Workspace& workspace) : workspace_(&workspace) {}

  // Null if no pack is open.
  Campaign* campaign() { return campaign_ ? &*campaign_ : nullptr; }
  void update();
  // The next update looks at the disk.
  void suspectFiles() { nextFileCheck_ = 0; }

  // It takes the place of the one that is open.
  void open(Source source);
  void close();
  void askForNew(const std::function<void()>& then = {});
  // Returns whether it was done. If not, the designer has been told why.
  bool edit(const std::string& name, Pack pack, bool amend = false);
  void undo();
  void redo();

  // With no pack open, these first ask where to make one. A level without a file gets one beside the pack.
  void addTab(Tab& tab);
  void addGenerated();
  // Those of the batch's rows that are shown, proven and free of problems.
  void addSoundBoards();
  void askToAddFiles();

  void openEntry(int entry);
  // With its par, if that is proven beyond doubt.
  void saveEntry(int tabId);
  void offerToFixPars();

  // Null unless one is under way.
  const Playthrough* playthrough() const { return playthrough_ ? &*playthrough_ : nullptr; }
  bool isPlayingThrough(const Tab& tab) const { return playthrough_ && playthrough_->tabId == tab.id(); }
  void playThrough();
  // On to the next level, if the stars allow.
  void playNext();
  void stopPlaying();

 private:
  void withPack(const std::function<void()>& act);
  void create(const std::string& path, const std::function<void()>& then);
  bool told(const Result<void>& result);
  void tellOfTravel(const Result<Names>& spared);
  void followOwnWrites(const Names& spared);
  bool addFiles(const Names& paths);
  void fixPars(const std::vector<ParFix>& fixes);
  void play(int entry);
  void noteWin();
  void dropBorrowedTab();

  Workspace* workspace_;
  std::optional<Campaign> campaign_;
  std::optional<Playthrough> playthrough_;
  double nextFileCheck_ = 0;
};

}  // namespace parsmith::editor
