#pragma once

#include <map>
#include <string>

#include "editor/pack/pack_controller.hpp"
#include "editor/tabs/live_grading.hpp"
#include "editor/tabs/saver.hpp"

namespace parsmith::editor {

// The open pack being played in order, as a player would meet it.
class Playthrough {
 public:
  struct Progress {
    // The best so far.
    std::map<LevelRef, int> stars;
    int entry = 0;
    int tabId = 0;
    // The tab was opened for this, and goes when the next level comes.
    bool borrowed = false;

    int total() const;
  };

  Playthrough(Services& services, Tabs& tabs, Saver& saver, LiveGrading& grading, PackController& packs)
      : services_(&services), tabs_(&tabs), saver_(&saver), grading_(&grading), packs_(&packs) {}

  // Call it every frame.
  void update();
  // Null unless one is under way.
  const Progress* progress() const { return isUnderWay() ? &progress_ : nullptr; }
  bool isOn(const Tab& tab) const { return isUnderWay() && progress_.tabId == tab.id(); }
  // Then nothing on screen may tell how to win.
  bool isPlaying(Tab& tab) const { return isOn(tab) && tab.play() != nullptr; }
  // Or goes on.
  void start();
  // On to the next level, if the stars allow.
  void next();
  void stop();

 private:
  bool isUnderWay() const { return pack_ != 0 && pack_ == packs_->serial(); }
  void play(int entry);
  void dropBorrowedTab();

  Services* services_;
  Tabs* tabs_;
  Saver* saver_;
  LiveGrading* grading_;
  PackController* packs_;
  // The serial of the pack that is being played.
  int pack_ = 0;
  Progress progress_;
};

}  // namespace parsmith::editor
