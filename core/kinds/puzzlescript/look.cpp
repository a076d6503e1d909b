#include "core/kinds/puzzlescript/look.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr int kSide = 5;
// Solid boxes overlap by this much, or a smoothed picture would show seams between them.
constexpr float kOverlap = 0.008F;

// Takes the largest box of one colour that grows right and then down from the pixel.
Area takeBox(std::string& pixels, int x, int y) {
  const char colour = pixels[y * kSide + x];
  Area box{x, y, 1, 0};
  while (x + box.width < kSide && pixels[y * kSide + x + box.width] == colour) ++box.width;
  const std::string row(box.width, colour);
  for (; y + box.height < kSide && pixels.substr((y + box.height) * kSide + x, box.width) == row;
       ++box.height)
    pixels.replace((y + box.height) * kSide + x, box.width, box.width, '.');
  return box;
}

Shape pixelBox(Area pixels, Colour colour) {
  const Box box{Box::of(pixels).min * (1.0F / kSide), Box::of(pixels).max * (1.0F / kSide)};
  return filledBox(colour.alpha < 1 ? box : box.inset(-kOverlap), 0, colour);
}

}  // namespace

Look::Sprite Look::spriteOf(const Object& object) {
  if (object.colours.empty()) return {};
  std::string pixels;
  for (const std::string& row : object.sprite) pixels += row;
  pixels.resize(std::size_t{kSide} * kSide, object.sprite.empty() ? '0' : '.');
  const auto colourOf = [&](char pixel) { return pixel == '.' ? Colour{0, 0} : object.colours[pixel - '0']; };
  Sprite sprite{.opaque =
                    std::ranges::all_of(pixels, [&](char pixel) { return colourOf(pixel).alpha >= 1; })};
  if (sprite.opaque) {
    const char commonest =
        std::ranges::max(pixels, {}, [&](char pixel) { return std::ranges::count(pixels, pixel); });
    sprite.shapes.push_back(pixelBox({0, 0, kSide, kSide}, colourOf(commonest)));
    std::ranges::replace(pixels, commonest, '.');
  }
  for (int at = 0; at < sizeOf(pixels); ++at) {
    const Colour colour = colourOf(pixels[at]);
    if (colour.alpha > 0) sprite.shapes.push_back(pixelBox(takeBox(pixels, at % kSide, at / kSide), colour));
  }
  return sprite;
}

Look::Look(const Game& game) : game_(&game) {
  for (const Object& object : game.objects) sprites_.push_back(spriteOf(object));
}

Scene Look::draw(const Board& board) const {
  Scene scene{.bounds = Box::of({0, 0, board.width, board.height})};
  scene.add(filledBox(scene.bounds, 0, game_->prelude.background));
  scene.endFloor();
  for (int cell = 0; cell < sizeOf(board.cells); ++cell) {
    Ids objects = board.cells[cell];
    std::ranges::sort(objects, {}, [&](int object) { return game_->layerOf(object); });
    int lowest = sizeOf(objects) - 1;
    while (lowest > 0 && !sprites_[objects[lowest]].opaque) --lowest;
    for (int i = std::max(lowest, 0); i < sizeOf(objects); ++i) {
      for (Shape shape : sprites_[objects[i]].shapes) {
        shape.box = shape.box.movedBy(Vec::of(board.pointOf(cell)));
        scene.add(std::move(shape));
      }
    }
  }
  return scene;
}

}  // namespace parsmith::puzzlescript
