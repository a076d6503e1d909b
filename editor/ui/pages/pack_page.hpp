#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "editor/pack/entry_filter.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/pages/pages.hpp"

namespace parsmith::ui {

// What every part of the pack page is given.
struct PackContext {
  editor::Workspace& workspace;
  editor::Campaign& campaign;
  Commands& commands;

  // Once the frame is drawn.
  void edit(std::string name, Pack pack, bool amend = false) const;
  void openEntry(int entry) const;
  // Null unless the level is open, with edits that are not saved.
  editor::Tab* tabWithEdits(int entry) const;
};

// The names of the entries that are ticked.
using PickedEntries = std::set<std::string>;

// The regions and their entries, which the pointer picks and reorders.
class PackGrid {
 public:
  void draw(const PackContext& context, Box box);
  // Scrolls to an entry, and marks it.
  void reveal(int entry) {
    revealed_ = entry;
    scrollDue_ = true;
    filter_ = {};
  }

 private:
  struct Gap {
    int region = 0;
    int before = 0;
    Box marker;
  };

  void drawFilter(const PackContext& context, Box row);
  void pick(const editor::Campaign& campaign, int entry);
  void entryMenu(const PackContext& context, int entry);
  void drawRegion(const PackContext& context, int region, int firstEntry);
  void drawEntry(const PackContext& context, int entry, Box box);
  void carry(const PackContext& context, Box view);

  editor::EntryFilter filter_;
  // What that lets through. It lasts one frame.
  std::vector<bool> shown_;
  PickedEntries picked_;
  int lastPicked_ = 0;
  // The entry that the button went down on, and whether it has been dragged since.
  std::optional<int> held_;
  bool dragging_ = false;
  // Where it would land. It lasts one frame.
  std::optional<Gap> gap_;
  int revealed_ = -1;
  bool scrollDue_ = false;
};

class PackPage {
 public:
  void draw(editor::Workspace& workspace, Commands& commands, Box box);

 private:
  enum class List : std::uint8_t { Levels, Mechanics, Problems, Copies, Curve };

  void drawSide(const PackContext& context);
  void drawSwitches(const PackContext& context, Box row);

  List list_ = List::Levels;
  // When it was last drawn, so that levels that have come since are shown.
  int size_ = 0;
  PackGrid grid_;
  // The kind whose curve is shown.
  KindPtr charted_;
  // How far the chart of mechanics is scrolled.
  float mechanicsOffset_ = 0;
};

// Each returns the entry that was clicked.
std::optional<int> drawCurve(const PackContext& context, KindPtr& charted, Box box);
std::optional<int> drawMechanics(const editor::Campaign& campaign, float& offset, Box box);
std::optional<int> drawPackProblems(const PackContext& context);
int packProblemCount(const editor::Campaign& campaign);
// The notes of the picked entries, and what can be done to them all.
void drawPicked(const PackContext& context, PickedEntries& picked, Box box);
void drawCopies(const PackContext& context);
LevelCard cardOf(const PackContext& context, int entry);

}  // namespace parsmith::ui
