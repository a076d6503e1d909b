#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/scene.hpp"
#include "editor/dock/dock_layout.hpp"
#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {

// Draws a layout, and lets the pointer rearrange it. Panels know nothing of it.
class DockView {
 public:
  struct Title {
    std::string panel;
    std::string text;
    // Of things to look at. A tab that has any is the last to go into the menu.
    int count = 0;
  };
  struct Host {
    std::function<Title(const std::string& panel)> titleOf;
    // It returns the height of what the panel holds.
    std::function<float(const std::string& panel, Box box)> draw;
    // A panel that does not suit is left out of its group, unless all of the group is such.
    std::function<bool(const std::string& panel)> suits;
    std::function<float(const std::string& panel)> leastWidthOf;
    // What the panels are about. While it stays the same they do not shrink, so that nothing jumps with each
    // edit.
    int subject = 0;
  };

  void draw(editor::DockLayout& layout, Box area, const Host& host);

 private:
  struct Group {
    std::string panel;
    Box box;
  };
  struct Contents {
    int subject = 0;
    float width = 0;
    float height = 0;
  };
  struct Drop {
    // Empty for an edge of the window.
    std::string target;
    std::optional<Direction> side;
    Box preview;
  };

  void drawNode(editor::DockNode& node, Box box, const std::string& path);
  float leastRoom(const editor::DockNode& node, bool sideways) const;
  float fixedLength(const editor::DockNode& split, float room) const;
  void drawGroup(editor::DockNode& node, Box box);
  void noteHeight(const std::string& panel, float width, float height);
  void drawTabs(editor::DockNode& node, const std::vector<std::string>& panels, const std::string& front,
                Box header);
  void followTab(editor::DockNode& node, const std::string& panel, const TabTouch& tab);
  std::optional<Drop> dropAt(Vec point, Box area) const;
  void finishDrag(Box area);

  // These last one frame.
  editor::DockLayout* layout_ = nullptr;
  const Host* host_ = nullptr;
  std::vector<Group> groups_;
  std::string closing_;

  std::map<std::string, Contents> contents_;
  std::string dragged_;
  bool dragCancelled_ = false;
};

}  // namespace parsmith::ui
