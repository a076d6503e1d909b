#include "app/web/draw_list.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"
#include "core/model/flourishes.hpp"
#include "render/geometry/solid_mesh.hpp"

namespace parsmith::web {
namespace {

void addToList(std::vector<float>& list, const Shape& shape, render::Camera camera) {
  Box box = camera.toScreen(shape.box);
  // Boxes that touch must show no hairline between them.
  if ((shape.form == Form::Box && shape.radius == 0) || shape.form == Form::Picture)
    box = {{std::round(box.min.x), std::round(box.min.y)}, {std::round(box.max.x), std::round(box.max.y)}};
  const std::u32string text = fromUtf8(shape.text);
  list.insert(
      list.end(),
      {static_cast<float>(shape.form), static_cast<float>(shape.colour.rgb), shape.colour.alpha, box.min.x,
       box.min.y, box.max.x, box.max.y, shape.radius * camera.scale,
       shape.stroke > 0 ? std::max(1.0F, shape.stroke * camera.scale) : 0, static_cast<float>(shape.picture),
       shape.turn, static_cast<float>(2 * shape.points.size() + text.size())});
  for (const Vec point : shape.points)
    list.insert(list.end(), {camera.toScreen(point).x, camera.toScreen(point).y});
  for (const char32_t character : text) list.push_back(static_cast<float>(character));
}

}  // namespace

std::vector<float> flatListOf(const Scene& scene, render::Camera camera) {
  std::vector<float> list(1);
  for (Shape& shape : scene.flatShapes()) {
    if (shape.form == Form::Arrow) {
      shape.form = Form::Line;
      const std::size_t count = shape.points.size();
      if (count < 2 || shape.points[count - 2] == shape.points.back()) continue;
      const ArrowHead head = arrowHead(shape.points[count - 2], shape.points.back(), shape.stroke);
      addToList(list, polygon({head.tip, head.right, head.left}, shape.colour), camera);
      shape.points.back() = head.neck;
    }
    addToList(list, shape.blur > 0 ? haloOf(shape) : shape, camera);
  }
  list.front() = static_cast<float>(list.size());
  return list;
}

std::vector<float> solidListOf(const render::Solid& solid) {
  const render::SolidMesh mesh = meshOf(solid, {});
  std::vector<float> list{0, static_cast<float>(mesh.firstDecal)};
  const auto add = [&](const auto&... parts) { (list.insert(list.end(), parts.begin(), parts.end()), ...); };
  add(solid.view(), solid.projection());
  for (const render::Vertex& vertex : mesh.vertices)
    add(vertex.position, vertex.normal, vertex.colour, vertex.box, vertex.style);
  list.front() = static_cast<float>(list.size());
  return list;
}

}  // namespace parsmith::web
