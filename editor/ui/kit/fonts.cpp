#include "editor/ui/kit/fonts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/platform/system.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/theme.hpp"

namespace parsmith::ui {
namespace {

constexpr std::array<float, 7> kSizes{16, 14, 15, 16, 22, 36, 64};
constexpr std::array<ImWchar, 3> kIconRange{0xF000, 0xF245, 0};

// For a character that no font has. A question mark would look as if it had been lost.
constexpr ImWchar kMissing = U'□';

struct Library {
  std::array<render::Face, kSizes.size()> faces;
  std::set<char32_t> wanted{U'–', U'“', U'”', U'’', U'…', U'→', U'≥', U'•', U'\uFFFD', kMissing};
  // ImGui reads it until the atlas is built.
  std::vector<ImWchar> ranges;
  bool stale = true;
  std::string regular = findFont("Inter-Regular.otf");
  std::string bold = findFont("Inter-SemiBold.otf");
  std::string mono = findFont("DejaVuSansMono.ttf");
  std::string icons = findFont("forkawesome-webfont.ttf");
  // They are megabytes long, so this is empty until some text needs them.
  std::vector<std::string> eastern;
};

Library& library() {
  static Library fonts;
  return fonts;
}

void merge(const std::string& file, float size, const ImWchar* ranges) {
  if (file.empty()) return;
  ImFontConfig config;
  config.MergeMode = true;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  ImGui::GetIO().Fonts->AddFontFromFileTTF(file.c_str(), size, &config, ranges);
}

render::Face load(Font font) {
  const Library& fonts = library();
  const float size = px(kSizes[static_cast<std::size_t>(font)]);
  const std::string& text = font < Font::Strong ? fonts.regular : fonts.bold;
  const std::string& file = font == Font::Mono ? fonts.mono : text;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = size;
  config.OversampleH = size > 30 ? 1 : 3;
  config.RasterizerMultiply = size > 30 ? 1 : 1.15F;  // Thin light strokes fade on a dark ground.
  keepIconsFree(config);
  ImFont* loaded = file.empty() ? atlas.AddFontDefault(&config)
                                : atlas.AddFontFromFileTTF(file.c_str(), size, &config, fonts.ranges.data());
  if (loaded != nullptr) loaded->FallbackChar = kMissing;
  if (font <= Font::Heading) merge(fonts.icons, std::round(size * 0.86F), kIconRange.data());
  for (const std::string& fallback : fonts.eastern) merge(fallback, size, fonts.ranges.data());
  return {loaded, size};
}

}  // namespace

const render::Face& faceOf(Font font) { return library().faces[static_cast<std::size_t>(font)]; }

std::span<const render::Face> labelFaces() {
  return std::span(library().faces).subspan(static_cast<std::size_t>(Font::Strong));
}

void needCharacters(std::string_view text) {
  if (std::ranges::none_of(text, [](char byte) { return static_cast<unsigned char>(byte) > 0xC3; })) return;
  for (const char32_t character : fromUtf8(text)) {
    const bool icon = character >= 0xE000 && character <= 0xF8FF;
    if (character > 0xFF && character <= 0xFFFF && !icon && library().wanted.insert(character).second)
      library().stale = true;
  }
}

void markFontsStale() { library().stale = true; }

bool fontsNeedRebuilding() { return library().stale; }

void rebuildFonts() {
  Library& fonts = library();
  fonts.stale = false;
  fonts.ranges = {0x20, 0xFF};
  for (const char32_t character : fonts.wanted)
    fonts.ranges.insert(fonts.ranges.end(), 2, static_cast<ImWchar>(character));
  fonts.ranges.push_back(0);
  const auto isEastern = [](char32_t c) {
    return (c >= 0x1100 && c < 0x1200) || (c >= 0x2E80 && c != U'\uFFFD');
  };
  if (fonts.eastern.empty() && std::ranges::any_of(fonts.wanted, isEastern)) {
    for (const char* name : kEasternFonts) fonts.eastern.push_back(findFont(name));
  }
  ImGui::GetIO().Fonts->Clear();
  for (std::size_t i = 0; i < kSizes.size(); ++i) fonts.faces[i] = load(static_cast<Font>(i));
}

}  // namespace parsmith::ui
