#include "editor/ui/kit/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "editor/ui/kit/imgui_versions.hpp"

namespace parsmith::ui {
namespace {

Touch touchWith(ImGuiButtonFlags buttons, std::string_view id, Box box, std::string_view text, bool enabled) {
  const ImRect rect(im(box.min), im(box.max));
  const ImGuiID key = ImGui::GetID(id.begin(), id.end());
  Touch result;
  if (ImGui::GetCurrentWindow()->SkipItems || !ImGui::ItemAdd(rect, key)) return result;
  const bool greyed = (ImGui::GetCurrentContext()->CurrentItemFlags & ImGuiItemFlags_Disabled) != 0;
  mark(id, box, text, enabled && !greyed);
  result.clicked = ImGui::ButtonBehavior(rect, key, &result.hovered, &result.held, buttons) && enabled;
  result.rightClicked = result.hovered && enabled && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  result.held = result.held && enabled;
  result.pressed = result.held && ImGui::IsItemActivated();
  return result;
}

void drawTabGround(Box box, bool front) {
  fill(padded(box, 0, px(3)), front ? colour::kRaised : colour::kRaised.faded(0.55F), px(6));
}

// Leaves `box` as the room between them.
void stepButtons(std::string_view id, Box& box, int& value, int least, int most) {
  fill(box, colour::kWindow, px(6));
  const float side = std::min(box.size().y, std::round(box.size().x / 3));
  const std::string name(id);
  if (button(name + "-less", cutLeft(box, side), {icon::kMinus, Look::Quiet, value > least}))
    value = std::min(value - 1, most);
  if (button(name + "-more", cutRight(box, side), {icon::kPlus, Look::Quiet, value < most}))
    value = std::max(value + 1, least);
}

}  // namespace

Touch touch(std::string_view id, Box box, std::string_view text, bool enabled) {
  return touchWith(ImGuiButtonFlags_MouseButtonLeft, id, box, text, enabled);
}

Touch touchWithAnyButton(std::string_view id, Box box) {
  return touchWith(ImGuiButtonFlags_MouseButtonMask_, id, box, {}, true);
}

Vec pointer() { return vec(ImGui::GetMousePos()); }

bool lastIsHovered() { return ImGui::IsItemHovered(); }

void tooltip(std::string_view text) {
  // It waits for the pointer to stay a moment, so that passing over a toolbar shows nothing.
  const float wait = 0.4F - ImGui::GetCurrentContext()->HoveredIdTimer;
  if (text.empty() || ImGui::IsAnyMouseDown()) return;
  if (wait > 0) {
    wakeIn(wait);
    return;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(9), px(7)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
  ImGui::BeginTooltip();
  const Vec corner = vec(ImGui::GetCursorScreenPos());
  const Vec size = measure(text, Font::Small, px(280));
  ImGui::Dummy(im(size));
  drawWrapped({corner, corner + Vec{px(280), size.y}}, text, {colour::kText, Font::Small});
  ImGui::EndTooltip();
  ImGui::PopStyleVar(3);
}

float buttonWidth(std::string_view label) { return measure(label, Font::Strong).x + px(24); }

std::string withIcon(std::string_view icon, std::string_view label) {
  return std::string(icon) + "  " + std::string(label);
}

bool button(std::string_view id, Box box, const Button& button) {
  const Touch state = touch(id, box, button.label, button.enabled);
  const bool primary = button.look == Look::Primary && button.enabled;
  const bool lit = state.hovered && button.enabled;
  Colour ground = primary ? colour::kAccent : colour::kHover;
  if (lit) ground = ground.mixedWith(state.held ? colour::kWindow : colour::kText, primary ? 0.2F : 0.09F);
  if (button.look != Look::Quiet || lit) fill(box, button.enabled ? ground : ground.faded(0.5F), px(6));
  Colour ink = button.look == Look::Danger ? colour::kBad : colour::kText;
  if (button.look == Look::Quiet && !lit) ink = colour::kText.mixedWith(colour::kMuted, 0.5F);
  if (primary) ink = colour::kWindow;
  const Font font = button.look == Look::Primary ? Font::Strong : Font::Body;
  const bool fits = measure(button.label, font).x <= box.size().x;
  drawText(box, button.label,
           {button.enabled ? ink : colour::kFaint, fits ? font : Font::Small, Align::Centre});
  if (state.hovered) tooltip(button.tip);
  return state.clicked;
}

void drawCard(Box box, const Touch& touch, bool selected, Colour rest) {
  const Colour ground = touch.hovered ? colour::kHover : rest;
  fill(box, selected ? colour::kRaised.mixedWith(colour::kAccent, 0.16F) : ground, px(8));
  if (selected) outline(box, colour::kAccent, px(8), px(1.4F));
}

float chipWidth(std::string_view label) { return measure(label, Font::Small).x + px(16); }

bool chip(std::string_view id, Box box, const Chip& chip) {
  const Touch state = touch(id, box, chip.selected ? "selected" : "");
  drawCard(box, state, chip.selected, colour::kRaised.mixedWith(colour::kHover, 0.7F));
  drawText(box, chip.label,
           {chip.selected || state.hovered ? colour::kText : colour::kMuted, Font::Small, Align::Centre});
  if (state.hovered) tooltip(chip.tip);
  return state.clicked;
}

void scrollSideways(std::string_view id, Box& box, float& offset, float length, bool takesWheel) {
  const float room = box.size().x;
  if (length > room) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsWindowHovered()) offset -= px(60) * (io.MouseWheelH + (takesWheel ? io.MouseWheel : 0));
    const Box bar = cutBottom(box, px(10), px(2));
    const Touch state = touch(id, bar);
    const float thumb = std::max(px(30), room * room / length);
    if (state.held) offset = (pointer().x - bar.min.x - thumb / 2) / (room - thumb) * (length - room);
    const float left = bar.min.x + std::clamp(offset / (length - room), 0.0F, 1.0F) * (room - thumb);
    fill(middleBand({{left, bar.min.y}, {left + thumb, bar.max.y}}, px(6)),
         state.hovered || state.held ? colour::kFaint : colour::kLine, px(3));
  }
  offset = std::clamp(offset, 0.0F, std::max(0.0F, length - room));
}

std::optional<std::size_t> segmented(Box box, const std::vector<Segment>& segments) {
  fill(box, colour::kWindow, px(7));
  Box rest = box.inset(px(2));
  float spare = rest.size().x;
  for (const Segment& segment : segments) spare -= measure(segment.label, Font::Small).x;
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < segments.size(); ++i) {
    const Segment& segment = segments[i];
    const Box part =
        cutLeft(rest, measure(segment.label, Font::Small).x + spare / static_cast<float>(segments.size()));
    const Touch state = touch(segment.id, part, segment.selected ? "selected" : "", segment.enabled);
    if (segment.selected) {
      fill(part, colour::kRaised.mixedWith(colour::kAccent, 0.34F), px(5));
    } else if (state.hovered && segment.enabled) {
      fill(part, colour::kRaised, px(5));
    }
    const Colour ink = segment.selected ? colour::kText : colour::kMuted;
    drawText(part, segment.label, {segment.enabled ? ink : ink.faded(0.4F), Font::Small, Align::Centre});
    if (state.hovered) tooltip(segment.tip);
    if (state.clicked) clicked = i;
  }
  return clicked;
}

void drawTick(Box box, std::string_view label, bool ticked, bool hovered, Font font) {
  const Box square = middleBand(cutLeft(box, px(17), px(8)), px(17));
  fill(square, ticked ? colour::kAccent : colour::kWindow, px(4));
  if (ticked) {
    drawText(square, icon::kCheck, {colour::kWindow, Font::Small, Align::Centre});
  } else {
    outline(square, hovered ? colour::kAccent : colour::kFaint, px(4));
  }
  drawText(box, label, {ticked || hovered ? colour::kText : colour::kMuted, font});
}

bool checkbox(std::string_view id, Box box, std::string_view label, bool& value) {
  const Touch state = touch(id, box, value ? "ticked" : "");
  if (state.clicked) value = !value;
  drawTick(box, label, value, state.hovered);
  return state.clicked;
}

bool stepper(std::string_view id, Box box, int& value, int least, int most) {
  const int before = value;
  stepButtons(id, box, value, least, most);
  drawText(box, std::to_string(value), {colour::kText, Font::Strong, Align::Centre});
  mark(id, box, std::to_string(value));
  return value != before;
}

bool numberField(std::string_view id, Box box, int& value, int least, int most) {
  const int before = value;
  stepButtons(id, box, value, least, most);
  std::string text = std::to_string(value);
  if (textField(id, box, text, {.replaces = true, .centred = true}).changed) {
    int typed = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), typed).ec == std::errc())
      value = std::clamp(typed, least, most);
  }
  return value != before;
}

bool slider(std::string_view id, Box box, int& value, int least, int most, bool unset) {
  auto place = static_cast<float>(value - least);
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, ImGui::GetStyle().Alpha * (unset ? 0.3F : 1));
  const bool held = scrubber(id, box, place, most - least);
  ImGui::PopStyleVar();
  if (held) value = least + static_cast<int>(std::lround(place));
  return held;
}

bool scrubber(std::string_view id, Box box, float& value, int steps) {
  const Touch state = touch(id, box);
  const Box track = middleBand(padded(box, px(8)), px(4));
  const float perStep = std::max(1.0F, track.size().x) / static_cast<float>(std::max(1, steps));
  if (state.held) value = std::clamp((pointer().x - track.min.x) / perStep, 0.0F, static_cast<float>(steps));
  const bool released = ImGui::IsItemDeactivated();
  if (released) value = std::round(value);
  const Vec knob{track.min.x + value * perStep, track.centre().y};
  fill(track, colour::kLine, px(2));
  fill({track.min, {knob.x, track.max.y}}, colour::kAccent, px(2));
  const auto painter = painterFor({});
  for (int step = 0; step <= steps && perStep > px(10); ++step) {
    const Vec tick{track.min.x + static_cast<float>(step) * perStep, knob.y};
    painter.paint(disc(tick, px(3), tick.x <= knob.x ? colour::kAccent : colour::kFaint));
  }
  painter.paint(disc(knob, px(state.hovered || state.held ? 8 : 7), colour::kText));
  return state.held || released;
}

// However short its name, its middle is clear of the cross.
float tabWidth(std::string_view label) { return std::max(px(24), measure(label).x) + px(40); }

float plainTabWidth(std::string_view label) { return measure(label).x + px(14); }

Touch plainTab(std::string_view id, Box box, std::string_view label, bool front) {
  const Touch state = touch(id, box, label);
  if (front || state.hovered) drawTabGround(box, front);
  drawText(box, label, {front ? colour::kText : colour::kMuted, Font::Body, Align::Centre});
  return state;
}

TabTouch tabButton(std::string_view id, Box box, std::string_view label, bool front, bool unsaved) {
  Box rest = box;
  cutLeft(rest, px(12));
  cutRight(rest, px(5));
  const Box cross = middleBand(cutRight(rest, px(20), px(2)), px(20));
  const Touch closing = touch(std::string(id) + "-close", cross);
  const Touch body = touch(id, box, unsaved ? std::string(label) + " *" : label);
  const bool hovered = body.hovered || closing.hovered;
  if (front || hovered) drawTabGround(box, front);
  if (!front && !hovered && !unsaved) rest.max.x = cross.max.x;
  drawText(rest, label, {front ? colour::kText : colour::kMuted});
  if (closing.hovered) fill(cross, colour::kHover, px(5));
  if (unsaved && !closing.hovered) {
    painterFor({}).paint(disc(cross.centre(), px(4), colour::kAccent));
  } else if (front || hovered) {
    drawText(cross, "×", {closing.hovered ? colour::kText : colour::kMuted, Font::Body, Align::Centre});
  }
  return {body, closing.clicked || (body.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Middle))};
}

float starsWidth(int outOf, Font font) {
  return static_cast<float>(outOf) * (measure(icon::kStar, font).x + px(2));
}

void drawStars(Box box, int earned, int outOf, Font font) {
  for (int i = 0; i < outOf; ++i) {
    flowText(box, i < earned ? icon::kStar : icon::kStarEmpty,
             {i < earned ? colour::kWarning : colour::kFaint, font}, px(2));
  }
}

void drawDifficulty(Box box, int difficulty) {
  const float pitch = std::floor(box.size().x / 5);
  const float gap = std::max(1.0F, std::round(pitch / 4));
  for (int bar = 1; bar <= 5; ++bar) {
    Box column = cutLeft(box, pitch - gap, gap);
    fill(cutBottom(column, std::round(column.size().y * static_cast<float>(bar + 1) / 6)),
         bar <= difficulty ? colour::kAccent : colour::kFaint.faded(0.4F), gap / 2);
  }
}

void emptyState(std::string_view icon, std::string_view text, Colour tint) {
  const float indent = px(24);
  Box row = nextRow(measure(text, Font::Body, rowSpace().size().x - indent).y + px(8), px(8));
  cutTop(row, px(6));
  drawWrapped(cutLeft(row, indent), icon, {tint});
  drawWrapped(row, text, {colour::kMuted});
}

}  // namespace parsmith::ui
