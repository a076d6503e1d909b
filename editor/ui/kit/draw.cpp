#include "editor/ui/kit/draw.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "core/base/text.hpp"
#include "editor/ui/kit/frame.hpp"
#include "editor/ui/kit/imgui_versions.hpp"

namespace parsmith::ui {
namespace {

std::uint32_t shown(Colour colour) { return render::packed(colour.faded(ImGui::GetStyle().Alpha)); }

void put(Vec at, std::string_view text, Ink ink) {
  if (text.empty()) return;
  const render::Face& face = faceOf(ink.font);
  ImGui::GetWindowDrawList()->AddText(face.font, face.size, {std::round(at.x), std::round(at.y)},
                                      shown(ink.colour), text.begin(), text.end());
}

float widthOf(std::string_view line, Font font) {
  const render::Face& face = faceOf(font);
  return line.empty()
             ? 0
             : face.font
                   ->CalcTextSizeA(face.size, std::numeric_limits<float>::max(), 0, line.begin(), line.end())
                   .x;
}

float linePitch(Font font) { return faceOf(font).size + px(2); }

// How much of the text goes on one line. ImGui's own wrapping would break "22,921" at its comma.
std::size_t lineLength(std::string_view text, Font font, float width) {
  std::size_t lastSpace = 0;
  float used = 0;
  for (std::size_t at = 0; at < text.size() && text[at] != '\n';) {
    const std::size_t end = at + characterLength(text.substr(at));
    if (text[at] == ' ') lastSpace = at;
    used += widthOf(text.substr(at, end - at), font);
    if (used > width + 1 && at > 0) return lastSpace > 0 ? lastSpace : at;
    at = end;
  }
  return std::min(text.find('\n'), text.size());
}

std::vector<std::string_view> wrapped(std::string_view text, Font font, float width) {
  needCharacters(text);
  std::vector<std::string_view> lines;
  do {
    lines.push_back(text.substr(0, lineLength(text, font, width)));
    text.remove_prefix(lines.back().size());
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  } while (!text.empty());
  return lines;
}

void markCutOff(Box box, std::string_view text) {
  if (frame().probe && !text.empty() && ImGui::IsRectVisible(im(box.min), im(box.max + Vec{1, 1})))
    mark("cut-off:" + std::string(text.substr(0, text.find_first_of("\t\n"))), box);
}

std::string shortened(std::string_view text, Font font, float width) {
  if (measure(text, font).x <= width + 1) return std::string(text);
  std::u32string kept = fromUtf8(text).substr(0, 300);
  while (!kept.empty() && measure(toUtf8(kept) + "…", font).x > width) kept.pop_back();
  return kept.empty() ? "" : toUtf8(kept) + "…";
}

}  // namespace

Box cutLeft(Box& box, float width, float gap) {
  const Box strip{box.min, {std::min(box.max.x, box.min.x + width), box.max.y}};
  box.min.x = std::min(box.max.x, strip.max.x + gap);
  return strip;
}

Box cutRight(Box& box, float width, float gap) {
  const Box strip{{std::max(box.min.x, box.max.x - width), box.min.y}, box.max};
  box.max.x = std::max(box.min.x, strip.min.x - gap);
  return strip;
}

Box cutTop(Box& box, float height, float gap) {
  const Box strip{box.min, {box.max.x, std::min(box.max.y, box.min.y + height)}};
  box.min.y = std::min(box.max.y, strip.max.y + gap);
  return strip;
}

Box cutBottom(Box& box, float height, float gap) {
  const Box strip{{box.min.x, std::max(box.min.y, box.max.y - height)}, box.max};
  box.max.y = std::max(box.min.y, strip.min.y - gap);
  return strip;
}

Box padded(Box box, float sideways, float upright) {
  return {box.min + Vec{sideways, upright}, box.max - Vec{sideways, upright}};
}

Box middleBand(Box box, float height) {
  const float top = std::round(box.centre().y - height / 2);
  return {{box.min.x, top}, {box.max.x, top + height}};
}

Vec windowSize() { return vec(ImGui::GetIO().DisplaySize); }

bool isCompact() { return windowSize().x < px(1060) || windowSize().y < px(570); }

Region::Region(std::string_view id, Box box, bool scrolls) {
  ImGui::SetCursorScreenPos(im(box.min));
  const ImGuiWindowFlags flags =
      scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  ImGui::BeginChild(std::string(id).c_str(), {std::max(1.0F, box.size().x), std::max(1.0F, box.size().y)}, {},
                    flags);
}

Region::~Region() { ImGui::EndChild(); }

Box rowSpace() {
  const Vec top = vec(ImGui::GetCursorScreenPos());
  Box space{top, top + vec(ImGui::GetContentRegionAvail())};
  // A scrollbar takes the place of the right margin, so that its coming does not move anything.
  space.max.x = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - (top.x - ImGui::GetWindowPos().x);
  space.max.x = std::max(space.max.x, space.min.x + px(25));
  return padded(space, px(12));
}

Box nextRow(float height, float gap) {
  Box row = rowSpace();
  row.max.y = row.min.y + height;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2());
  ImGui::Dummy({1, height + gap});
  ImGui::PopStyleVar();
  return row;
}

float heightOfRows() { return ImGui::GetCursorPosY(); }

void withRoom(const char* id, Box box, Vec least, const std::function<void(Box)>& draw) {
  if (box.size().x >= least.x && box.size().y >= least.y) return draw(box);
  const float bar = ImGui::GetStyle().ScrollbarSize;
  const Vec size{std::max(least.x, box.size().x - bar), std::max(least.y, box.size().y - bar)};
  ImGui::SetCursorScreenPos(im(box.min));
  ImGui::SetNextWindowContentSize(im(size));
  ImGui::BeginChild(id, im(box.size()), {}, ImGuiWindowFlags_HorizontalScrollbar);
  const Vec corner = vec(ImGui::GetCursorScreenPos());
  draw({corner, corner + size});
  ImGui::EndChild();
}

void scrollIntoSight(Box box) {
  const float top = ImGui::GetWindowPos().y + px(4);
  const float below = std::max(0.0F, box.max.y + px(8) - top - ImGui::GetWindowHeight());
  if (const float by = std::min(below, box.min.y - top); by != 0) ImGui::SetScrollY(ImGui::GetScrollY() + by);
  wakeIn(0);
}

Clipped::Clipped(Box box) { ImGui::PushClipRect(im(box.min), im(box.max), true); }
Clipped::~Clipped() { ImGui::PopClipRect(); }

Greyed::Greyed(bool greyed) { ImGui::BeginDisabled(greyed); }

Greyed::~Greyed() { ImGui::EndDisabled(); }

void fill(Box box, Colour colour, float radius) {
  if (box.size().x > 0 && box.size().y > 0)
    ImGui::GetWindowDrawList()->AddRectFilled(im(box.min), im(box.max), shown(colour), radius);
}

void outline(Box box, Colour colour, float radius, float width) {
  ImGui::GetWindowDrawList()->AddRect(im(box.min), im(box.max), shown(colour), radius, 0, width);
}

render::ScenePainter painterFor(render::Camera camera, float opacity) {
  return {*ImGui::GetWindowDrawList(), labelFaces(), camera, opacity * ImGui::GetStyle().Alpha};
}

void drawScene(const Scene& scene, Box box, std::span<const Shape> overlay) {
  if (!ImGui::IsRectVisible(im(box.min), im(box.max))) return;
  const auto painter =
      painterFor(render::Camera::fitting(scene.bounds, box).snappedAt(box.centre(), scene.grain));
  painter.paint(scene.shapes);
  const OnBoard onBoard;
  if (!overlay.empty()) painter.paint(filledBox(scene.bounds, 0.4F, colour::kCanvas.faded(0.66F)));
  painter.paint(overlay);
}

Vec measure(std::string_view text, Font font, float wrapWidth) {
  needCharacters(text);
  if (wrapWidth == 0) return {std::ceil(widthOf(text, font)), faceOf(font).size};
  Vec size{0, faceOf(font).size - linePitch(font)};
  for (const std::string_view line : wrapped(text, font, wrapWidth))
    size = {std::max(size.x, std::ceil(widthOf(line, font))), size.y + linePitch(font)};
  return size;
}

void drawText(Box box, std::string_view text, Ink ink) {
  text = text.substr(0, text.find('\n'));
  const std::string line = shortened(text, ink.font, box.size().x);
  const Vec spare = box.size() - measure(line, ink.font);
  if (line != text || spare.y < -px(4)) markCutOff(box, text);
  put(box.min + Vec{spare.x * static_cast<float>(ink.align) / 2, spare.y / 2}, line, ink);
}

std::string sentencesThatFit(Box box, std::string_view text, Font font) {
  std::string shown(text);
  while (!shown.empty() && measure(shown, font, std::max(1.0F, box.size().x)).y > box.size().y) {
    text = text.substr(0, text.rfind(". ") + 1);
    shown = text.empty() ? "" : std::string(text) + " …";
  }
  return shown;
}

void drawSentences(Box box, std::string_view text, Ink ink) {
  const std::string kept = sentencesThatFit(box, text, ink.font);
  if (kept.empty()) return drawText(box, text, ink);
  drawWrapped(middleBand(box, measure(kept, ink.font, box.size().x).y), kept, ink);
}

void drawIfRoom(Box box, std::string_view text, Ink ink) {
  if (measure(text, ink.font).x <= box.size().x) drawText(box, text, ink);
}

void flowText(Box& box, std::string_view text, Ink ink, float gap) {
  drawText(cutLeft(box, measure(text, ink.font).x, gap), text, ink);
}

void drawWrapped(Box box, std::string_view text, Ink ink) {
  const auto lines = wrapped(text, ink.font, box.size().x);
  if (linePitch(ink.font) * static_cast<float>(lines.size()) > box.size().y + px(8)) markCutOff(box, text);
  for (const std::string_view line : lines) {
    put(box.min, line, ink);
    box.min.y += linePitch(ink.font);
  }
}

Box paragraph(std::string_view text, Ink ink, float gap) {
  const Box row = nextRow(measure(text, ink.font, rowSpace().size().x).y, gap);
  drawWrapped(row, text, ink);
  return row;
}

}  // namespace parsmith::ui
