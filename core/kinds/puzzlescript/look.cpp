#include "core/kinds/puzzlescript/look.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr int kSide = kSpriteSide;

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
  return filledBox(box, 0, colour);
}

// A digit or a full stop for each pixel.
std::string digitsOf(const Object& object) {
  std::string pixels;
  for (const std::string& row : object.sprite) pixels += row;
  pixels.resize(std::size_t{kSide} * kSide, object.sprite.empty() && !object.colours.empty() ? '0' : '.');
  return pixels;
}

}  // namespace

SpritePixels pixelsOf(const Object& object) {
  SpritePixels pixels;
  std::ranges::transform(digitsOf(object), pixels.begin(), [&](char digit) {
    return digit == '.' || object.colours[digit - '0'].alpha == 0 ? kClear : object.colours[digit - '0'];
  });
  return pixels;
}

Look::Sprite Look::spriteOf(const Object& object) {
  std::string pixels = digitsOf(object);
  const auto colourOf = [&](char pixel) { return pixel == '.' ? Colour{0, 0} : object.colours[pixel - '0']; };
  Sprite sprite{.opaque =
                    std::ranges::all_of(pixels, [&](char pixel) { return colourOf(pixel).alpha >= 1; })};
  sprite.slot = lowerCase(object.name);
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
  Scene scene{.bounds = Box::of({0, 0, board.width, board.height}), .grain = kSide};
  scene.add(filledBox(scene.bounds, 0, game_->prelude.background));
  scene.endFloor();
  for (int cell = 0; cell < sizeOf(board.cells); ++cell) {
    Ids objects = board.cells[cell];
    std::ranges::sort(objects, {}, [&](int object) { return game_->layerOf(object); });
    int lowest = sizeOf(objects) - 1;
    while (lowest > 0 && !sprites_[objects[lowest]].opaque) --lowest;
    for (int i = std::max(lowest, 0); i < sizeOf(objects); ++i)
      add(scene, objects[i], Box::ofCell(board.pointOf(cell)));
  }
  return scene;
}

void Look::add(Scene& scene, int object, Box box) const {
  const float side = box.size().x;
  const InSlot slot(scene, {sprites_[object].slot, box});
  for (Shape shape : sprites_[object].shapes) {
    shape.box = {box.min + shape.box.min * side, box.min + shape.box.max * side};
    scene.add(std::move(shape));
  }
}

Scene Look::portrait(const Ids& objects) const {
  Scene scene = draw({1, 1, {{game_->background.objects.front()}}});
  const int across = objects.size() > 1 ? 2 : 1;
  const float side = 1.0F / static_cast<float>(across);
  for (int i = 0; i < std::min(sizeOf(objects), across * across); ++i) {
    // Two stand corner to corner.
    const int place = objects.size() == 2 ? 3 * i : i;
    const Vec corner = Vec::of({place % across, place / across}) * side;
    const Box box{corner, corner + Vec{side, side}};
    add(scene, objects[i], box);
    if (sprites_[objects[i]].shapes.empty())
      scene.add(outlinedBox(box.inset(0.2F * side), 0.1F, 0.05F, {0x97A1B3}));
  }
  return scene;
}

}  // namespace parsmith::puzzlescript
