#include "core/export/board_figure.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/export/picture.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

constexpr Colour kBoardGround{0x14181F};
constexpr Colour kLayerCaption{0x97A1B3};

Scene layersSideBySide(const Level& level) {
  const auto layers = level.kind->views(level);
  const int columns = sizeOf(layers) <= 4 ? sizeOf(layers) : (sizeOf(layers) + 1) / 2;
  Scene all;
  for (int i = 0; i < sizeOf(layers); ++i) {
    const Scene layer = level.kind->describe(level, layers[i].value);
    const Vec size = layer.bounds.size();
    const float caption = std::max(0.3F, size.x * 0.07F);
    const Vec pitch = size + Vec{0, 1.5F * caption};
    const Vec place = Vec::of({i % columns, i / columns});
    const Vec corner{place.x * pitch.x, place.y * pitch.y};
    for (const Shape& shape : layer.flatShapes()) all.add(placed(shape, 1, corner - layer.bounds.min));
    all.add(label(corner + Vec{size.x / 2, size.y + caption * 0.4F}, caption,
                  "Layer " + std::to_string(i + 1) + (i == 0 ? " (front)" : ""), kLayerCaption));
    all.bounds.max = {std::max(all.bounds.max.x, corner.x + pitch.x), corner.y + pitch.y};
  }
  return all;
}

Scene sceneToPicture(const Level& level, std::string_view view) {
  if (view == kPlayersView) return playersView(level);
  if (!view.empty()) return level.kind->describe(level, view);
  const Scene usual = level.kind->describe(level, {});
  return usual.stack.depth > 1 ? layersSideBySide(level) : usual;
}

}  // namespace

Result<Figure> boardFigure(const Level& level, std::string_view view, int pixels) {
  const Scene scene = sceneToPicture(level, view);
  // A broken board may have no size at all.
  const Vec size{std::max(1.0F, scene.bounds.size().x), std::max(1.0F, scene.bounds.size().y)};
  const float scale = static_cast<float>(pixels) / std::max(size.x, size.y);
  std::vector<Shape> shapes = scene.flatShapes();
  for (Shape& shape : shapes) shape = placed(shape, scale, scene.bounds.min * -scale);
  return withShapes(
      {.title = level.name.empty() ? schemaOf(level).title : level.name,
       .size = {std::max(1.0F, std::round(size.x * scale)), std::max(1.0F, std::round(size.y * scale))},
       .ground = kBoardGround},
      shapes);
}

}  // namespace parsmith
