#pragma once

#include <cstdint>
#include <string>

#include "editor/playtesting/reviewer.hpp"
#include "editor/playtesting/sender.hpp"
#include "editor/playtesting/skins.hpp"

namespace parsmith::editor {

// The Playtest page, and the pack, game or level that it is about.
class Playtests {
 public:
  enum class View : std::uint8_t { Results, Skin };
  // What a skin is tried on.
  struct Boards {
    PlaytestPack pack;
    SkinSlots slots;
  };

  Playtests(Services& services, Tabs& tabs, Saver& saver, PackController& packs)
      : services_(&services),
        tabs_(&tabs),
        saver_(&saver),
        packs_(&packs),
        skins_(services),
        sender_(services, saver, packs),
        reviewer_(services, tabs) {}

  // Call it every frame. It never waits.
  void update();

  // Empty while the page is closed.
  const std::string& path() const { return path_; }
  View view() const { return view_; }
  bool isShowing(View view) const { return tabs_->isShowing(Page::Playtest) && view_ == view; }
  // Whether there is anything for these two to be about. A level without a file is saved first.
  bool hasSubject() const { return tabs_->active() != nullptr || !pathInFront().empty(); }
  void show(View view);
  void askToSend();
  void close();

  // Each goes to the open pack or game that it was played on, and that review is shown.
  void takeRecords(std::vector<NewFile> records);

  // Null while they are being read.
  const Boards* boards() const { return boards_.value().get(); }
  // The picture or sound that a dropped file goes to, if its name does not say.
  struct Pick {
    std::string name;
    bool isSound = false;
    friend bool operator==(const Pick&, const Pick&) = default;
  };
  Pick& pick() { return pick_; }
  void takeSkinFiles(const Names& paths);
  void askForSkinFile();

  Skins& skins() { return skins_; }
  Sender& sender() { return sender_; }
  Reviewer& reviewer() { return reviewer_; }

 private:
  std::string pathInFront() const;
  void withPathInFront(const std::function<void(const std::string&)>& then);
  void open(const std::string& path, View view);

  Services* services_;
  Tabs* tabs_;
  Saver* saver_;
  PackController* packs_;
  std::string path_;
  View view_ = View::Results;
  bool wasShowing_ = false;
  FromFiles<Boards> boards_;
  Pick pick_;
  Skins skins_;
  Sender sender_;
  Reviewer reviewer_;
};

}  // namespace parsmith::editor
