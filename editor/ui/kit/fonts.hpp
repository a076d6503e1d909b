#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "render/gl/scene_painter.hpp"

namespace parsmith::ui {

// The last four are one bold font at rising sizes.
enum class Font : std::uint8_t { Body, Small, Mono, Strong, Heading, Display, Poster };

const render::Face& faceOf(Font font);
std::span<const render::Face> labelFaces();

// Characters beyond Latin are loaded only once some text needs them.
void needCharacters(std::string_view text);
void markFontsStale();
bool fontsNeedRebuilding();
// Between frames only. The font texture must be uploaded again afterwards.
void rebuildFonts();

}  // namespace parsmith::ui
