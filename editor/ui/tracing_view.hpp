#pragma once

#include <memory>
#include <optional>

#include "editor/tools/tracing.hpp"
#include "editor/ui/pointing.hpp"
#include "render/gl/texture.hpp"

namespace parsmith::ui {

// The picture that is being traced: its controls, its handles, and the picture itself.
class TracingView {
 public:
  // It may take the picture away.
  static void drawControls(std::optional<editor::Tracing>& tracing, Box row);
  // While it is being placed. Returns its frame and handles.
  std::vector<Shape> place(editor::Tracing& tracing, const std::optional<Pointing>& pointing, float pixel);
  void draw(const editor::Tracing& tracing, render::Camera camera);

 private:
  std::shared_ptr<const editor::Photo> uploaded_;
  std::optional<render::Texture> texture_;
  // The corner in hand, or -1 for the whole picture.
  int grabbed_ = -1;
  Vec last_;
};

}  // namespace parsmith::ui
