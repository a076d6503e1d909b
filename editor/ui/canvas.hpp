#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "editor/ui/board_pointer.hpp"
#include "editor/ui/flat_view.hpp"
#include "editor/ui/solid_view.hpp"

namespace parsmith::ui {

// The panel that holds the board: its toolbar, the flat view and, for a scene that has one, the solid one.
class Canvas {
 public:
  void draw(const Context& context, Box box);
  void zoom(int tabId, float factor);
  void fit(int tabId);

 private:
  enum class Showing : std::uint8_t { Flat, Both, Solid };
  struct Views {
    FlatView flat;
    SolidView solid;
    Showing showing = Showing::Both;
    // What the solid was last turned to.
    std::optional<Vec> focus;
    PickId hinted = kNoPick;
  };

  static void drawSwitches(editor::Tab& tab, Views& views, Box row, bool folds);
  static void followFocus(editor::Tab& tab, const Scene& scene, Views& views);
  static void lightHintedBrick(editor::Tab& tab, Scene& scene, Views& views);

  std::map<int, Views> views_;
  BoardPointer pointer_;
  // Made when it is first needed.
  std::optional<render::SolidPainter> painter_;
};

}  // namespace parsmith::ui
