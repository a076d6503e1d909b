#pragma once

#include <string_view>

namespace parsmith::ui {

// A box in the middle of the window that holds all input. Rows are taken from it as from a region.
// It shows in each frame in which one with its id is made.
class Modal {
 public:
  Modal(const char* id, std::string_view title, float width);
  Modal(const Modal&) = delete;
  Modal& operator=(const Modal&) = delete;
  ~Modal();

  // Call it after the frame's modals, so that those that were not made in it close.
  static void closeUnused();
  static void closeMenusOnEscape();
  static bool isAnyOpen();

 private:
  bool open_;
};

}  // namespace parsmith::ui
