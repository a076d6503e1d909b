#pragma once

#include <optional>
#include <vector>

#include "editor/ui/panels/panels.hpp"
#include "editor/ui/pointing.hpp"

namespace parsmith::ui {

// What the pointer does on the board, in either view: drawing and playing.
class BoardPointer {
 public:
  // Returns what to draw under the pointer.
  std::vector<Shape> act(const Context& context, const std::optional<Pointing>& pointing);

 private:
  std::vector<Shape> startStroke(editor::Tab& tab, const Pointing& pointing, Vec at);

  // The right button went down on the selection.
  bool menuIsDue_ = false;
  // Just after a stroke, a ghost of the next one would look like part of it.
  std::optional<Point> ghostOffAt_;
};

}  // namespace parsmith::ui
