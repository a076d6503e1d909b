#pragma once

#include "editor/pack/pack_controller.hpp"
#include "editor/tabs/saver.hpp"

namespace parsmith::editor {

class Batch;
class GeneratorSession;

// The ways for levels to join the pack. With none open, each first asks where to make one.
class PackAdditions {
 public:
  PackAdditions(Services& services, Tabs& tabs, Saver& saver, PackController& packs)
      : services_(&services), tabs_(&tabs), saver_(&saver), packs_(&packs) {}

  // A level without a file gets one beside the pack.
  void addTab(Tab& tab);
  void addGenerated(GeneratorSession& generator);
  // Those of the batch's rows that are shown, proven and free of problems.
  void addSoundBoards(Batch& batch);
  void askToAddFiles();

 private:
  // One with the id 0 is a whole level file.
  bool addLevels(const std::vector<LevelRef>& refs);

  bool addFiles(const Names& paths);
  // `grown` is the pack with those entries.
  bool addAs(const Names& entries, Pack grown);

  Services* services_;
  Tabs* tabs_;
  Saver* saver_;
  PackController* packs_;
};

}  // namespace parsmith::editor
