#include "core/kinds/sliding/art.hpp"

#include <algorithm>
#include <array>

#include "core/base/text.hpp"

namespace parsmith::sliding {
namespace {

constexpr Colour kInk{0x141821};
constexpr Colour kWhite{0xFFFFFF};

constexpr Colour kPlateColour{0x7FDCA4};
constexpr std::array<Colour, kLockCount> kLockColours{{{0xF5C451}, {0x5FD4E8}, {0xF08BC7}, {0xA9E065}}};
// Cool and muted, so that the hero is the only warm block.
constexpr std::array<Colour, 10> kBlockColours{{{0x6C9FE8},
                                                {0x58BFA8},
                                                {0xA68BE6},
                                                {0xC9B873},
                                                {0x62B5D6},
                                                {0x86BC74},
                                                {0xC98BC0},
                                                {0x8C97D9},
                                                {0x9DB4C4},
                                                {0xB5A08A}}};

void drawPlate(Scene& scene, Vec centre, float size) {
  scene.add(
      outlinedBox(Box::centred(centre, Vec{0.66F, 0.66F} * size), 0.16F * size, 0.06F * size, kPlateColour));
  scene.add(disc(centre, 0.17F * size, kPlateColour));
}

void drawIce(Scene& scene, Vec centre, float size) {
  scene.add(filledBox(Box::centred(centre, Vec{0.95F, 0.95F} * size), 0.09F * size, {0x3E6F94}));
  for (const Vec arm : {Vec{0, 0.29F}, Vec{0.251F, 0.145F}, Vec{0.251F, -0.145F}}) {
    scene.add(line({centre - arm * size, centre + arm * size}, 0.06F * size, {0xD5EEFF}));
  }
}

// Keys and locks carry a number as well as a colour.
void drawKey(Scene& scene, Vec centre, float size, unsigned which) {
  const Colour colour = kLockColours[which];
  const auto at = [&](float x, float y) { return centre + Vec{x, y} * size; };
  scene.add(line({at(0, 0), at(0.35F, 0), at(0.35F, 0.17F)}, 0.085F * size, colour));
  scene.add(line({at(0.2F, 0), at(0.2F, 0.13F)}, 0.085F * size, colour));
  scene.add(disc(at(-0.17F, 0), 0.22F * size, colour));
  scene.add(label(at(-0.17F, 0), 0.34F * size, std::to_string(which + 1), kInk));
}

void drawLock(Scene& scene, Vec centre, float size, unsigned which, bool open) {
  const Colour colour = open ? kLockColours[which].mixedWith(kFloorColour, 0.55F) : kLockColours[which];
  const auto at = [&](float x, float y) { return centre + Vec{x, y} * size; };
  const Box cell = Box::centred(centre, Vec{0.9F, 0.9F} * size);
  if (!open) {
    scene.add(filledBox(cell, 0.09F * size, colour.mixedWith(kInk, 0.76F)));
    scene.add(outlinedBox(cell, 0.09F * size, 0.045F * size, colour));
  }
  scene.add(ring(open ? at(0.2F, -0.15F) : at(0, -0.12F), 0.15F * size, 0.07F * size, colour));
  scene.add(filledBox({at(-0.25F, -0.08F), at(0.25F, 0.3F)}, 0.07F * size, colour));
  scene.add(label(at(0, 0.11F), 0.34F * size, std::to_string(which + 1), kInk));
}

void drawTile(Scene& scene, Symbol tile, Vec centre, float size, Locks opened) {
  const unsigned key = tile - kFirstKey;
  const unsigned lock = tile - kFirstLock;
  const Box box = Box::centred(centre, {size, size});
  if (tile == kPlate) {
    const InSlot slot(scene, {"plate", box});
    drawPlate(scene, centre, size);
  } else if (tile == kIce) {
    const InSlot slot(scene, {"ice", box});
    drawIce(scene, centre, size);
  } else if (key < kLockCount) {
    const InSlot slot(scene, {"key" + std::to_string(key + 1), box});
    drawKey(scene, centre, size, key);
  } else if (lock < kLockCount) {
    const bool open = (opened >> lock & 1U) != 0;
    const InSlot slot(scene, {"lock" + std::to_string(lock + 1), box, 0, open ? 0.25F : 1});
    drawLock(scene, centre, size, lock, open);
  } else {
    scene.add(label(centre, 0.6F * size, toUtf8(tile), kHeroColour));
  }
}

// Rectangles that together cover a shape, overlapping wherever a rounded corner would leave a notch.
std::vector<Area> slabsOf(const Grid& pieces, Symbol label, const std::vector<Point>& cells) {
  const Area box = Area::around(cells);
  if (static_cast<std::size_t>(box.width) * box.height == cells.size()) return {box};
  std::vector<Area> slabs;
  for (const Point cell : cells) {
    const auto own = [&](int x, int y) { return pieces.at(cell + Point{x, y}) == label; };
    if (own(1, 0) && own(0, 1) && own(1, 1)) slabs.push_back({cell.x, cell.y, 2, 2});
    slabs.push_back({cell.x, cell.y, own(1, 0) ? 2 : 1, 1});
    if (own(0, 1)) slabs.push_back({cell.x, cell.y, 1, 2});
  }
  return slabs;
}

void drawAxis(Scene& scene, Area box, Colour colour, PickId pick) {
  if (box.width == box.height) return;
  const Vec along = box.width > box.height ? Vec{1, 0} : Vec{0, 1};
  const Vec across{along.y, along.x};
  const float reach = static_cast<float>(std::max(box.width, box.height)) / 2 - 0.24F;
  for (const float side : {-1.0F, 1.0F}) {
    const Vec tip = Box::of(box).centre() + along * (side * reach) + Vec{0, -0.03F};
    const Vec back = tip - along * (side * 0.1F);
    scene.add(line({back + across * 0.12F, tip, back - across * 0.12F}, 0.05F, colour), pick);
  }
}

// Blocks that keep to a lane have pictures of their own, which point right.
std::string slotOf(Symbol symbol, bool inLanes) {
  return std::string(symbol == kHero ? "hero" : "block") + (inLanes ? "-long" : "");
}

void drawBlock(Scene& scene, const Grid& pieces, Symbol symbol, bool inLanes) {
  const auto pick = static_cast<PickId>(symbol);
  const auto cells = pieces.cellsOf(symbol);
  const auto slabs = slabsOf(pieces, symbol, cells);
  const Colour face = colourOf(symbol);
  const Box box = Box::of(slabs.front());
  const bool turned = inLanes && box.size().y > box.size().x;
  // No picture would fit any other shape.
  const InSlot slot(
      scene, {slabs.size() == 1 ? slotOf(symbol, inLanes) : "",
              turned ? Box::centred(box.centre(), {box.size().y, box.size().x}) : box, turned ? 90.0F : 0});
  for (const Area slab : slabs)
    scene.add(filledBox(Box::of(slab).inset(0.055F), 0.17F, face.mixedWith(kInk, 0.42F)), pick);
  for (const Area slab : slabs) {
    Box top = Box::of(slab).inset(0.055F);
    top.max.y -= 0.07F;
    scene.add(filledBox(top, 0.17F, face), pick);
  }
  if (inLanes && slabs.size() == 1) drawAxis(scene, slabs.front(), face.mixedWith(kInk, 0.35F), pick);
}

// A disc of the block's own colour keeps chains and outlines off its letter.
void drawLetter(Scene& scene, const Grid& pieces, Symbol symbol, bool inLanes) {
  const auto pick = static_cast<PickId>(symbol);
  const auto slabs = slabsOf(pieces, symbol, pieces.cellsOf(symbol));
  const Area largest =
      *std::ranges::max_element(slabs, {}, [](Area slab) { return slab.width * slab.height; });
  const Vec middle = Box::of(largest).centre() + Vec{0, -0.035F};
  const bool hero = symbol == kHero;
  const InSlot slot(scene, {.name = slotOf(symbol, inLanes), .isCaption = true});
  scene.add(disc(middle, hero ? 0.27F : 0.22F, hero ? kWhite : colourOf(symbol)), pick);
  scene.add(label(middle, 0.42F, toUtf8(symbol), colourOf(symbol).mixedWith(kInk, hero ? 0.2F : 0.78F)),
            pick);
}

}  // namespace

Colour colourOf(Symbol label) {
  return label == kHero ? kHeroColour : kBlockColours[(label + 4) % kBlockColours.size()];
}

void drawTiles(Scene& scene, const Level& level, Locks opened) {
  for (const Point cell : level.bounds().cells()) {
    const Symbol tile = level.layer(kTiles).at(cell);
    if (tile == kWall) {
      drawWall(scene, Box::ofCell(cell));
    } else if (tile != kEmpty) {
      drawTile(scene, tile, Vec::centreOf(cell), 1, opened);
    }
  }
}

void drawBlocks(Scene& scene, const Level& level, bool inLanes) {
  const Grid& pieces = level.layer(kPieces);
  for (const Symbol symbol : pieces.symbols()) drawBlock(scene, pieces, symbol, inLanes);
}

void drawBadges(Scene& scene, const Level& level, Locks opened, bool inLanes) {
  for (const Symbol symbol : level.layer(kPieces).symbols())
    drawLetter(scene, level.layer(kPieces), symbol, inLanes);
  for (const Point cell : level.bounds().cells()) {
    const Symbol tile = level.layer(kTiles).at(cell);
    if (tile == kEmpty || level.layer(kPieces).at(cell) == kEmpty) continue;
    const Vec corner = Vec::of(cell) + Vec{0.8F, 0.17F};
    scene.add(filledBox(Box::centred(corner, {0.32F, 0.32F}), 0.08F, kGrout));
    drawTile(scene, tile, corner, 0.3F, opened);
  }
}

void drawTrail(std::vector<Shape>& shapes, const std::vector<Vec>& points, Colour colour) {
  shapes.push_back(arrow(points, 0.23F, kInk));
  shapes.push_back(arrow(points, 0.16F, colour));
}

Scene blockPicture(const std::vector<std::string>& pieces, bool inLanes) {
  const Level level{.layers = {{kPieces, Grid(pieces)}}};
  Scene scene{.bounds = Box::of(level.bounds())};
  drawBlocks(scene, level, inLanes);
  if (level.layer(kPieces).has(kHero)) drawBadges(scene, level, 0, inLanes);
  return scene;
}

Brush tileBrush(std::string id, std::string label, std::string help, char shortcut, Symbol tile) {
  Scene picture{.bounds = Box::ofCell({})};
  picture.add(filledBox(picture.bounds.inset(0.025F), 0.09F, kGrout));
  drawTiles(picture, {.layers = {{kTiles, Grid({toUtf8(tile)})}}}, 0);
  return {.id = std::move(id),
          .label = std::move(label),
          .help = std::move(help),
          .shortcut = shortcut,
          .target = kTiles,
          .symbol = tile,
          .picture = std::move(picture)};
}

Brush wallBrush() { return tileBrush("wall", "Wall", "Nothing passes a wall.", 'W', kWall); }

Brush plateBrush() {
  return tileBrush("plate", "Plate", "Every plate must be under a block for the level to be won.", 'P',
                   kPlate);
}

}  // namespace parsmith::sliding
