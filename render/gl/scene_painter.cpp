#include "render/gl/scene_painter.hpp"

#include <imgui.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "core/model/flourishes.hpp"

namespace parsmith::render {
namespace {

ImVec2 im(Vec point) { return {point.x, point.y}; }

}  // namespace

std::uint32_t packed(Colour colour) {
  const auto alpha = static_cast<std::uint32_t>(std::lround(std::clamp(colour.alpha, 0.0F, 1.0F) * 255));
  return IM_COL32(colour.rgb >> 16U & 0xFFU, colour.rgb >> 8U & 0xFFU, colour.rgb & 0xFFU, alpha);
}

void ScenePainter::paint(std::span<const Shape> shapes) const {
  for (const Shape& shape : shapes) paint(shape);
}

void ScenePainter::paint(const Shape& shape) const {
  if (shape.blur > 0) {
    paint(haloOf(shape));
    return;
  }
  const std::uint32_t colour = packed(shape.colour.faded(opacity_));
  switch (shape.form) {
    case Form::Box: paintBox(shape, colour); break;
    case Form::Line:
    case Form::Arrow: paintLine(shape, colour); break;
    case Form::Polygon: paintPolygon(shape, colour); break;
    case Form::Label: paintLabel(shape, colour); break;
    case Form::Picture: paintPicture(shape, colour); break;
  }
}

void ScenePainter::paintBox(const Shape& shape, std::uint32_t colour) const {
  const Box box = camera_.toScreen(shape.box);
  const float radius = shape.radius * camera_.scale;
  const float stroke = std::max(1.0F, shape.stroke * camera_.scale);
  const bool round = 2.01F * radius >= std::max(box.size().x, box.size().y);
  if (round && shape.stroke > 0) {
    list_->AddCircle(im(box.centre()), radius, colour, 0, stroke);
  } else if (round) {
    list_->AddCircleFilled(im(box.centre()), radius, colour);
  } else if (shape.stroke > 0) {
    list_->AddRect(im(box.min), im(box.max), colour, radius, 0, stroke);
  } else {
    list_->AddRectFilled(im(box.min), im(box.max), colour, radius);
  }
}

// Each leg is drawn alone, with round ends, so that a line can double back on itself.
void ScenePainter::paintLine(const Shape& shape, std::uint32_t colour) const {
  const float width = std::max(1.0F, shape.stroke * camera_.scale);
  for (std::size_t i = 1; i < shape.points.size(); ++i) {
    const Vec from = camera_.toScreen(shape.points[i - 1]);
    Vec to = camera_.toScreen(shape.points[i]);
    if (from == to) continue;
    if (shape.form == Form::Arrow && i + 1 == shape.points.size()) {
      const ArrowHead head = arrowHead(from, to, width);
      list_->AddTriangleFilled(im(head.tip), im(head.right), im(head.left), colour);
      to = head.neck;
    }
    list_->PathLineTo(im(from));
    list_->PathLineTo(im(to));
    list_->PathStroke(colour, 0, width);
    if (width < 2.5F || shape.colour.alpha * opacity_ < 1) continue;
    list_->AddCircleFilled(im(from), width / 2, colour);
    list_->AddCircleFilled(im(to), width / 2, colour);
  }
}

// ImGui smooths the edge properly only if the corners go clockwise.
void ScenePainter::paintPolygon(const Shape& shape, std::uint32_t colour) const {
  const std::size_t count = shape.points.size();
  float area = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec next = shape.points[(i + 1) % count];
    area += shape.points[i].x * next.y - shape.points[i].y * next.x;
  }
  for (std::size_t i = 0; i < count; ++i)
    list_->PathLineTo(im(camera_.toScreen(shape.points[area > 0 ? i : count - 1 - i])));
  list_->PathFillConvex(colour);
}

void ScenePainter::paintPicture(const Shape& shape, std::uint32_t colour) const {
  const Box box = camera_.toScreen(shape.box);
  const Vec up = Vec::atAngle(shape.turn) * (box.size().y / 2);
  const Vec right = Vec::atAngle(shape.turn + 90) * (box.size().x / 2);
  const Vec centre = box.centre();
  // An ImTextureID is a pointer in some versions of ImGui, and a number in others.
  list_->AddImageQuad(std::bit_cast<ImTextureID>(std::uintptr_t{textures_[shape.picture]}),
                      im(centre + up - right), im(centre + up + right), im(centre - up + right),
                      im(centre - up - right), {0, 0}, {1, 0}, {1, 1}, {0, 1}, colour);
}

void ScenePainter::paintLabel(const Shape& shape, std::uint32_t colour) const {
  const Box box = camera_.toScreen(shape.box);
  const float size = box.size().y;
  if (size < 6) return;
  const auto large = std::ranges::find_if(faces_, [size](const Face& face) { return face.size >= size; });
  ImFont* font = large == faces_.end() ? faces_.back().font : large->font;
  const ImVec2 extent = font->CalcTextSizeA(size, std::numeric_limits<float>::max(), 0, shape.text.c_str());
  list_->AddText(font, size, im(box.centre() - Vec{extent.x, extent.y} * 0.5F + Vec{0.5F, 0.5F}), colour,
                 shape.text.c_str());
}

}  // namespace parsmith::render
