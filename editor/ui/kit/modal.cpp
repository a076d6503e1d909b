#include "editor/ui/kit/modal.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {
namespace {

bool begin(const char* id, float width) {
  const Vec window = vec(ImGui::GetIO().DisplaySize);
  if (!ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
  const float fitted = std::min(width, window.x - px(20));
  ImGui::SetNextWindowPos(im(window * 0.5F), ImGuiCond_Always, {0.5F, 0.55F});
  ImGui::SetNextWindowSizeConstraints({fitted, 0}, {fitted, window.y - px(50)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(20)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(10));
  ImGui::PushStyleColor(ImGuiCol_PopupBg, render::packed(colour::kPanel));
  const bool open = ImGui::BeginPopupModal(
      id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
  return open;
}

}  // namespace

Modal::Modal(const char* id, std::string_view title, float width) : open_(begin(id, width)) {
  mark("modal", paragraph(title, {colour::kText, Font::Heading}, px(10)), title);
}

Modal::~Modal() {
  if (open_) ImGui::EndPopup();
}

bool Modal::isAnyOpen() { return ImGui::GetTopMostPopupModal() != nullptr; }

void Modal::closeMenusOnEscape() {
  const bool menuIsOpen = !ImGui::GetCurrentContext()->OpenPopupStack.empty() && !isAnyOpen();
  if (menuIsOpen && takeKey({key::kEscape})) ImGui::ClosePopupToLevel(0, true);
}

void Modal::closeUnused() {
  // The shade behind a modal fades in and out over several frames.
  if (const float shade = ImGui::GetCurrentContext()->DimBgRatio; shade > 0 && shade < 1) wakeIn(0);
  if (const ImGuiWindow* modal = ImGui::GetTopMostPopupModal(); modal != nullptr && !modal->Active)
    ImGui::ClosePopupToLevel(0, true);
}

}  // namespace parsmith::ui
