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

Popup::Popup(const std::string& id, bool opensNow, Box under, float width) {
  const std::string name = "popup:" + id;
  if (opensNow) ImGui::OpenPopup(name.c_str());
  if (!ImGui::IsPopupOpen(name.c_str())) return;
  const Vec window = vec(ImGui::GetIO().DisplaySize);
  const bool above = under.max.y > window.y / 2;
  ImGui::SetNextWindowPos(
      {std::min(under.min.x, window.x - width), above ? under.min.y - px(3) : under.max.y + px(3)},
      ImGuiCond_Always, {0, above ? 1.0F : 0.0F});
  if (width > 0) ImGui::SetNextWindowSizeConstraints({width, 0}, {width, window.y / 2 - px(40)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {width > 0 ? 0 : px(12), px(10)});
  open_ = ImGui::BeginPopup(name.c_str());
  ImGui::PopStyleVar();
}

Popup::~Popup() {
  if (open_) ImGui::EndPopup();
}

void Popup::close() { ImGui::CloseCurrentPopup(); }

void contextMenu(const std::string& id, bool opensNow, const std::function<void()>& items) {
  const std::string name = "context:" + id;
  if (opensNow) ImGui::OpenPopup(name.c_str());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(12), px(10)});
  const bool open = ImGui::BeginPopup(name.c_str());
  ImGui::PopStyleVar();
  if (!open) return;
  items();
  ImGui::EndPopup();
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
