#include "editor/ui/kit/theme.hpp"

#include <imgui_internal.h>

#include <cmath>
#include <utility>

#include "editor/ui/kit/imgui_versions.hpp"

namespace parsmith::ui {
namespace {

constexpr Palette kDark{{0x0F1217}, {0x14181F}, {0x1A1F27}, {0x252B36}, {0x313947}, {0x333B49}, {0xE7EBF2},
                        {0x97A1B3}, {0x626C7E}, {0x6AA6FF}, {0x62D392}, {0xF2BE5C}, {0xFF7D70}};
constexpr Palette kLight{{0xE4E8EE}, {0xE6EAF0}, {0xFCFDFE}, {0xEDF0F5}, {0xD3DAE6}, {0xC4CCD9}, {0x1A2130},
                         {0x525D71}, {0x8590A2}, {0x1B5CCB}, {0x14753F}, {0x955C00}, {0xC22D20}};

Palette& paletteInUse() {
  static Palette current = kDark;
  return current;
}

float& scaleFactor() {
  static float scale = 1;
  return scale;
}

void tint(std::initializer_list<ImGuiCol> parts, Colour colour) {
  for (const ImGuiCol part : parts)
    ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(render::packed(colour));
}

}  // namespace

float px(float length) { return std::round(length * scaleFactor()); }

const Palette& palette() { return paletteInUse(); }

OnBoard::OnBoard() : outer_(std::exchange(paletteInUse(), kDark)) {}

OnBoard::~OnBoard() { paletteInUse() = outer_; }

void applyTheme(float scale, bool light) {
  paletteInUse() = light ? kLight : kDark;
  scaleFactor() = scale;
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
  style.WindowPadding = {px(12), px(10)};
  style.FramePadding = {px(9), px(6)};
  style.WindowBorderSize = 0;
  style.PopupBorderSize = 1;
  style.FrameRounding = px(6);
  style.PopupRounding = px(8);
  style.ScrollbarSize = px(10);
  style.ScrollbarRounding = px(5);
  style.DisabledAlpha = 0.42F;
  style.CircleTessellationMaxError = 0.12F;
  tint({ImGuiCol_Text}, colour::kText);
  tint({ImGuiCol_TextDisabled}, colour::kMuted);
  tint({ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_FrameBg}, colour::kWindow);
  tint({ImGuiCol_PopupBg}, colour::kRaised);
  tint({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab}, colour::kLine);
  tint({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, colour::kFaint);
  tint({ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg}, {0, 0});
  tint({ImGuiCol_Header}, colour::kHover);
  tint({ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg}, colour::kAccent.faded(0.3F));
  tint({ImGuiCol_ModalWindowDimBg}, {0x05070A, light ? 0.35F : 0.62F});

  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // A blink would keep an idle editor drawing.
  leaveCtrlTabAlone(*ImGui::GetCurrentContext());
}

}  // namespace parsmith::ui
