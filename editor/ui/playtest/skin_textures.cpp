#include "editor/ui/playtest/skin_textures.hpp"

namespace parsmith::ui {

void SkinTextures::use(const editor::SkinPtr& skin) {
  if (std::exchange(skin_, skin) == skin) return;
  look_ = skin ? skin->look() : SkinLook();
  textures_.clear();
  names_.clear();
  for (const std::string& slot : look_.pictures) {
    const SkinPicture& picture = skin->pictures.at(slot);
    names_.push_back(textures_.emplace_back(picture.size, picture.rgba, picture.isSharp).name());
  }
}

std::optional<Colour> SkinTextures::background() const {
  if (!skin_ || !skin_->settings.colours.contains("background")) return std::nullopt;
  return skin_->settings.colours.at("background");
}

}  // namespace parsmith::ui
