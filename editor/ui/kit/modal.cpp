#include "editor/ui/kit/modal.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {
namespace {

bool begin(const char* id, float width) {
  const Vec window = windowSize();
  if (!ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
  const float fitted = std::min(width, window.x - px(20));
  ImGui::SetNextWindowPos(im(window * 0.5F), ImGuiCond_Always, {0.5F, isCompact() ? 0.5F : 0.52F});
  ImGui::SetNextWindowSizeConstraints({fitted, 0}, {fitted, window.y - px(isCompact() ? 16 : 50)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(isCompact() ? 12 : 20)});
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

float Modal::tallestBody() { return windowSize().y - px(isCompact() ? 130 : 200); }

void Modal::body(float height, float gap, const std::function<void()>& draw) {
  const Box room = nextRow(std::min(height, tallestBody()), gap);
  const ImVec2 below = ImGui::GetCursorScreenPos();
  {
    const Region region("modal-body", padded(room, -px(12)), height > tallestBody());
    draw();
  }
  ImGui::SetCursorScreenPos(below);
}

Popup::Popup(const std::string& id, bool opensNow, Box under, float width) {
  const std::string name = "popup:" + id;
  if (opensNow) ImGui::OpenPopup(name.c_str());
  if (!ImGui::IsPopupOpen(name.c_str())) return;
  const Vec window = windowSize();
  const bool above = under.max.y > window.y / 2;
  // A menu's width is not known yet, so it opens towards the middle.
  const bool leftwards = width == 0 && under.centre().x > window.x / 2;
  ImGui::SetNextWindowPos({leftwards ? under.max.x : std::min(under.min.x, window.x - width),
                           above ? under.min.y - px(3) : under.max.y + px(3)},
                          ImGuiCond_Always, {leftwards ? 1.0F : 0.0F, above ? 1.0F : 0.0F});
  const float tallest = std::max(px(120), (above ? under.min.y : window.y - under.max.y) - px(12));
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width > 0 ? width : window.x, tallest});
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

bool menuRow(const std::string& id, const std::string& label, const std::string& keys, bool ticked,
             bool enabled) {
  needCharacters(label);
  ImGui::PushID(id.c_str());
  const bool picked = ImGui::MenuItem(label.c_str(), keys.c_str(), ticked, enabled);
  ImGui::PopID();
  const Box box{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
  mark("menu:" + id, box, label, enabled);
  if (box.max.x > windowSize().x) mark("cut-off:" + label, box);
  return picked;
}

std::optional<std::size_t> dropDown(const std::string& id, Box box, const std::vector<Segment>& choices) {
  const auto current = std::ranges::find_if(choices, &Segment::selected);
  const Button face{withIcon(current != choices.end() ? current->label : "–", icon::kDip)};
  return choiceMenu(id, button(id, box, face), box, choices);
}

std::optional<std::size_t> choiceMenu(const std::string& id, bool opensNow, Box under,
                                      const std::vector<Segment>& choices) {
  const Popup menu(id, opensNow, under);
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; menu.isOpen() && i < choices.size(); ++i) {
    if (menuRow(choices[i].id, choices[i].label, {}, choices[i].selected, choices[i].enabled)) picked = i;
    if (lastIsHovered()) tooltip(choices[i].tip);
  }
  return picked;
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
