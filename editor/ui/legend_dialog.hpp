#pragma once

#include <map>
#include <memory>

#include "editor/batch/importer.hpp"
#include "editor/ui/kit/draw.hpp"
#include "render/gl/texture.hpp"

namespace parsmith::ui {

// Asks what each tile of a map stands for.
class LegendDialog {
 public:
  // The importer must have such a question.
  void draw(editor::Importer& importer);

 private:
  void drawTiles(editor::LegendQuestion& question, Box box);
  void drawPicture(const std::shared_ptr<const editor::Photo>& picture, Box box);

  std::map<std::shared_ptr<const editor::Photo>, render::Texture> textures_;
};

}  // namespace parsmith::ui
