#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "editor/ui/board_pointer.hpp"
#include "editor/ui/flat_view.hpp"
#include "editor/ui/playtest/skin_textures.hpp"
#include "editor/ui/solid_view.hpp"
#include "editor/ui/tracing_view.hpp"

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
    TracingView tracing;
    Showing showing = isCompact() ? Showing::Flat : Showing::Both;
    // What the solid was last turned to.
    std::optional<Vec> focus;
    PickId hinted = kNoPick;
  };

  // Lets the pointer do its work, which may change the scene, and returns what to draw over that.
  std::vector<Shape> actAndMark(const Context& context, Views& views, const std::optional<Pointing>& pointing,
                                Scene& scene);
  void drawFlat(const Context& context, Views& views, const Scene& scene, const std::vector<Shape>& marks,
                Box box);
  static void drawSwitches(editor::Tab& tab, Views& views, Box row, bool folds);
  static void followFocus(editor::Tab& tab, const Scene& scene, Views& views);
  static void lightHintedBrick(editor::Tab& tab, Scene& scene, Views& views);

  std::map<int, Views> views_;
  BoardPointer pointer_;
  SkinTextures skin_;
  // Made when it is first needed.
  std::optional<render::SolidPainter> painter_;
};

}  // namespace parsmith::ui
