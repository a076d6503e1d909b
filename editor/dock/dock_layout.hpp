#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.hpp"

namespace parsmith::editor {

// A group of tabbed panels, or a split into two nodes.
struct DockNode {
  std::vector<std::string> panels;
  std::string front;

  std::vector<DockNode> children;
  bool sideBySide = false;
  // The first child's part of the room.
  float share = 0.5F;
  // If not 0, the first child is this long at 100% whatever the room, or as long as its contents, until the
  // split is dragged.
  int firstLength = 0;
  // If not 0, that child grows no longer than this at 100%, until the split is dragged.
  int firstMost = 0;
  int secondMost = 0;

  static DockNode group(std::vector<std::string> panels);
  static DockNode split(bool sideBySide, float share, DockNode first, DockNode second);

  friend bool operator==(const DockNode&, const DockNode&) = default;
};

// Where the panels are. One of them, the anchor, cannot be closed, moved or tabbed over.
class DockLayout {
 public:
  DockLayout(DockNode standard, std::string anchor);

  DockNode& root() { return root_; }
  const std::string& anchor() const { return anchor_; }
  // It has a usual place here.
  bool knows(std::string_view panel) const;
  bool isOpen(std::string_view panel) const;

  // Into the group that holds `target`, or with a side into a new group beside it.
  void move(const std::string& panel, const std::string& target, std::optional<Direction> side);
  // Along one whole edge of the window.
  void moveToEdge(const std::string& panel, Direction side);
  void close(const std::string& panel);
  // Brings it to the front. If it is closed, it comes back by its nearest usual neighbour.
  void show(const std::string& panel);
  void reset() { root_ = standard_; }

  std::string toJson() const;
  // Changes nothing unless the text is a layout of known panels, each once, with the anchor alone.
  bool restore(std::string_view json);

 private:
  DockNode standard_;
  DockNode root_;
  std::string anchor_;
};

}  // namespace parsmith::editor
