#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/model/scene.hpp"
#include "editor/dock/dock_layout.hpp"

namespace parsmith::ui {

// Draws a layout, and lets the pointer rearrange it. Panels know nothing of it.
class DockView {
 public:
  struct Host {
    std::function<std::string(const std::string& panel)> titleOf;
    std::function<void(const std::string& panel, Box box)> draw;
    // A panel that does not suit is left out of its group, unless all of the group is such.
    std::function<bool(const std::string& panel)> suits;
    // The height of what a panel holds, if that is known, and otherwise 0.
    std::function<float(const std::string& panel)> heightOf;
  };

  void draw(editor::DockLayout& layout, Box area, const Host& host);

 private:
  struct Group {
    std::string panel;
    Box box;
  };
  struct Drop {
    // Empty for an edge of the window.
    std::string target;
    std::optional<Direction> side;
    Box preview;
  };

  void drawNode(editor::DockNode& node, Box box, const std::string& path);
  float fixedLength(const editor::DockNode& split) const;
  void drawGroup(editor::DockNode& node, Box box);
  std::optional<Drop> dropAt(Vec point, Box area) const;
  void finishDrag(Box area);

  // These last one frame.
  editor::DockLayout* layout_ = nullptr;
  const Host* host_ = nullptr;
  std::vector<Group> groups_;
  std::string closing_;

  std::string dragged_;
  bool dragCancelled_ = false;
};

}  // namespace parsmith::ui
