#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {

// A box in the middle of the window that holds all input. Rows are taken from it as from a region.
// It shows in each frame in which one with its id is made.
class Modal {
 public:
  Modal(const char* id, std::string_view title, float width);
  Modal(const Modal&) = delete;
  Modal& operator=(const Modal&) = delete;
  ~Modal();

  // The most that the part between the title and the buttons can have.
  static float tallestBody();
  // That part, whose rows `draw` takes. If they are too tall they scroll, and the buttons stay in sight.
  static void body(float height, float gap, const std::function<void()>& draw);

  // Call it after the frame's modals, so that those that were not made in it close.
  static void closeUnused();
  static void closeMenusOnEscape();
  static bool isAnyOpen();

 private:
  bool open_;
};

// A small box under another, which a click elsewhere closes. With a width, rows are taken from it as from a
// region. Without one, it is a menu.
class Popup {
 public:
  Popup(const std::string& id, bool opensNow, Box under, float width = 0);
  Popup(const Popup&) = delete;
  Popup& operator=(const Popup&) = delete;
  ~Popup();

  bool isOpen() const { return open_; }
  // The one that is being drawn.
  static void close();

 private:
  bool open_ = false;
};

// A menu that opens at the pointer.
void contextMenu(const std::string& id, bool opensNow, const std::function<void()>& items);

// In the menu that is open. Returns whether it was picked.
bool menuRow(const std::string& id, const std::string& label, const std::string& keys = {},
             bool ticked = false, bool enabled = true);

// Each returns the one that was picked.
std::optional<std::size_t> choiceMenu(const std::string& id, bool opensNow, Box under,
                                      const std::vector<Segment>& choices);
// A segmented control for where there is little room.
std::optional<std::size_t> dropDown(const std::string& id, Box box, const std::vector<Segment>& choices);

}  // namespace parsmith::ui
