#pragma once

#include <imgui.h>

#include <array>
#include <bit>

#include "core/model/scene.hpp"
#include "render/gl/scene_painter.hpp"

// Every difference between Dear ImGui 1.86 and 1.92 that Parsmith meets.

// From 1.92, glyphs load when they are first drawn and the backend uploads them itself.
#define PARSMITH_IMGUI_LOADS_GLYPHS (IMGUI_VERSION_NUM >= 19200)

namespace parsmith::ui {

inline ImVec2 im(Vec point) { return {point.x, point.y}; }
inline Vec vec(ImVec2 point) { return {point.x, point.y}; }

inline void pushFace(const render::Face& face) {
#if PARSMITH_IMGUI_LOADS_GLYPHS
  ImGui::PushFont(face.font, face.size);
#else
  ImGui::PushFont(face.font);
#endif
}

// Inter has glyphs of its own where the icons are.
inline void keepIconsFree([[maybe_unused]] ImFontConfig& config) {
#if PARSMITH_IMGUI_LOADS_GLYPHS
  static constexpr std::array<ImWchar, 3> kIcons{0xE000, 0xF8FF, 0};
  config.GlyphExcludeRanges = kIcons.data();
#endif
}

// A pointer until 1.91, and a number since.
inline ImTextureID textureId(unsigned texture) {
  return std::bit_cast<ImTextureID>(
      static_cast<std::conditional_t<sizeof(ImTextureID) == 8, std::uint64_t, std::uint32_t>>(texture));
}

// Overrules whatever the backend has just polled.
inline void setMouse(Vec position, const std::array<bool, 3>& buttons) {
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;
  io.AddMousePosEvent(position.x, position.y);
  for (int i = 0; i < 3; ++i) io.AddMouseButtonEvent(i, buttons[i]);
#else
  io.MousePos = im(position);
  for (int i = 0; i < 3; ++i) io.MouseDown[i] = buttons[i];
#endif
}

// The functions through which ImGui reaches the desktop's clipboard.
#if IMGUI_VERSION_NUM >= 19110
inline auto& clipboardReader() { return ImGui::GetPlatformIO().Platform_GetClipboardTextFn; }
inline auto& clipboardWriter() { return ImGui::GetPlatformIO().Platform_SetClipboardTextFn; }
#else
inline auto& clipboardReader() { return ImGui::GetIO().GetClipboardTextFn; }
inline auto& clipboardWriter() { return ImGui::GetIO().SetClipboardTextFn; }
#endif

// Until 1.87, Ctrl+C in a text field is the key in C's place on an American keyboard.
inline constexpr bool kImguiGoesByPlace = IMGUI_VERSION_NUM < 18700;

// ImGui's own Ctrl+Tab would switch between its windows rather than between levels.
inline void leaveCtrlTabAlone([[maybe_unused]] auto& context) {
#if IMGUI_VERSION_NUM >= 18900
  context.ConfigNavWindowingKeyNext = context.ConfigNavWindowingKeyPrev = ImGuiKey_None;
#else
  context.IO.KeyMap[ImGuiKey_Tab] = -1;
#endif
}

}  // namespace parsmith::ui
