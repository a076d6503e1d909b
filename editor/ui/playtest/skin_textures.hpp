#pragma once

#include <deque>
#include <span>
#include <vector>

#include "editor/playtesting/skins.hpp"
#include "render/gl/texture.hpp"

namespace parsmith::ui {

// A skin's pictures on the graphics card.
class SkinTextures {
 public:
  // It may be null.
  void use(const editor::SkinPtr& skin);
  const SkinLook& look() const { return look_; }
  std::span<const unsigned> names() const { return names_; }
  // What the board stands on, if the skin says.
  std::optional<Colour> background() const;

 private:
  editor::SkinPtr skin_;
  SkinLook look_;
  std::deque<render::Texture> textures_;
  std::vector<unsigned> names_;
};

}  // namespace parsmith::ui
