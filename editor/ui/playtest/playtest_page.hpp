#pragma once

#include "editor/ui/pages/pages.hpp"
#include "editor/ui/playtest/skin_textures.hpp"

namespace parsmith::ui {

struct ReviewContext {
  editor::Reviewer& reviewer;
  const Review& review;
  Commands& commands;
};

// The plots of the whole pack.
void drawReviewCharts(const ReviewContext& context, Box box);
// All about the level that is picked.
void drawLevelReview(const ReviewContext& context, Box box);

class SkinView {
 public:
  // Into the region that is open.
  static void drawSettings(editor::Workspace& workspace, Commands& commands);
  void draw(editor::Playtests& playtests, Commands& commands, Box box);

 private:
  void drawPreview(const PlaytestPack& pack, Box box);
  void drawSlot(editor::Playtests& playtests, const std::string& name, const SlotInUse& use, Box box) const;

  SkinTextures textures_;
  int previewed_ = 0;
};

class PlaytestView {
 public:
  void draw(editor::Workspace& workspace, Commands& commands, Box box);

 private:
  SkinView skin_;
  // In a small window, in place of the picked level.
  bool showsCharts_ = false;
};

void addPlaytestCommands(Commands& commands, editor::Workspace& workspace);

}  // namespace parsmith::ui
