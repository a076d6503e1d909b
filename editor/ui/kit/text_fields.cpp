#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/stand_ins.hpp"
#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {
namespace {

int onFieldEvent(ImGuiInputTextCallbackData* data) {
  if (data->EventFlag == ImGuiInputTextFlags_CallbackCharFilter) {
    data->EventChar = static_cast<ImWchar>(characterMeantBy(data->EventChar));
    return 0;
  }
  auto& text = *static_cast<std::string*>(data->UserData);
  text.resize(data->BufTextLen);
  data->Buf = text.data();
  return 0;
}

// Returns whether Enter was pressed.
bool editText(const std::string& label, std::string& text, const Field& field, std::optional<Vec> size) {
  std::string edited = withStandIns(text);
  // There are only some thousands of stand-ins. Without enough, an edit would destroy characters.
  const bool isWhole = withoutStandIns(edited) == text;
  const ImGuiInputTextFlags flags =
      ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_CallbackCharFilter |
      ImGuiInputTextFlags_EnterReturnsTrue | (field.replaces ? ImGuiInputTextFlags_AutoSelectAll : 0) |
      (isWhole ? 0 : ImGuiInputTextFlags_ReadOnly);
  const StandInClipboard clipboard;
  const bool entered = size ? ImGui::InputTextMultiline(label.c_str(), edited.data(), edited.capacity() + 1,
                                                        im(*size), flags, onFieldEvent, &edited)
                            : ImGui::InputTextWithHint(label.c_str(), field.hint, edited.data(),
                                                       edited.capacity() + 1, flags, onFieldEvent, &edited);
  edited.resize(std::strlen(edited.c_str()));
  if (isWhole) text = withoutStandIns(edited);
  return entered;
}

// With a size, it has many lines.
Typing typeInto(std::string_view id, Box box, std::string& text, const Field& field,
                std::optional<Vec> size = std::nullopt) {
  // The field is laid over a row that already has its room, so the layout is put back afterwards.
  ImGuiWindowTempData& layout = ImGui::GetCurrentWindow()->DC;
  const ImVec2 cursor = layout.CursorPos;
  layout.CursorPos = im(box.min);
  if (field.takeFocus) ImGui::SetKeyboardFocusHere();
  // ImGui edits a copy of its own, which must not be written back over a change from elsewhere.
  static struct {
    std::string id;
    std::string given;
    std::string shown;
    bool typed = false;
  } last;
  const std::string before = text;
  const bool wasInUse = last.id == id;
  const std::string label = "##" + std::string(id);
  const bool hasKeyboard = ImGui::GetActiveID() == ImGui::GetID(label.c_str());
  if (wasInUse && hasKeyboard && !last.typed && before != last.given) ImGui::ClearActiveID();
  const bool entered = editText(label, text, field, size);
  const Typing typing{text != before && (!wasInUse || text != last.shown), ImGui::IsItemActive(), entered};
  if (typing.active || wasInUse) last = {std::string(id), before, text, typing.changed};
  layout.CursorPos = cursor;
  needCharacters(text);
  mark(id, box, text);
  return typing;
}

}  // namespace

Typing textField(std::string_view id, Box box, std::string& text, const Field& field) {
  ImGui::SetNextItemWidth(std::max(1.0F, box.size().x));
  ImGui::PushStyleVar(
      ImGuiStyleVar_FramePadding,
      {field.centred ? std::max(0.0F, std::floor((box.size().x - measure(text).x) / 2)) : px(9),
       std::floor((box.size().y - ImGui::GetFontSize()) / 2)});
  const Typing typing = typeInto(id, box, text, field);
  ImGui::PopStyleVar();
  if (typing.active) outline(box, colour::kAccent, px(6));
  return typing;
}

std::optional<std::string> settledField(std::string_view id, Box box, const std::string& value,
                                        const char* hint) {
  // Two may be in use for a frame, as the keyboard passes from one to the other.
  static std::map<std::string, std::string, std::less<>> typed;
  const auto known = typed.find(id);
  const bool wasInUse = known != typed.end();
  std::string text = wasInUse ? known->second : value;
  const bool active = textField(id, box, text, {.hint = hint, .replaces = true}).active;
  if (active) typed[std::string(id)] = text;
  if (active || !wasInUse) return std::nullopt;
  typed.erase(known);
  return text != value ? std::optional(text) : std::nullopt;
}

TextArea textArea(std::string_view id, Box box, std::string& text, int wantedLine) {
  const float margin = px(6);
  pushFace(faceOf(Font::Mono));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {margin, margin});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  const Typing typing = typeInto(id, box, text, {}, box.size());
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ImGui::PopFont();
  const ImVector<ImGuiWindow*>& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
  if (children.empty()) return {typing, box.min.y + margin};
  if (wantedLine > 0) {
    ImGui::SetScrollY(
        children.back(),
        std::max(0.0F, static_cast<float>(wantedLine) * faceOf(Font::Mono).size - box.size().y / 2));
    wakeIn(0);
  }
  return {typing, box.min.y + margin - children.back()->Scroll.y};
}

}  // namespace parsmith::ui
