#include "core/kinds/heat/look.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/model/board_frame.hpp"

namespace parsmith::heat {
namespace {

constexpr Colour kInk{0x111722};
constexpr Colour kCold{0x26344B};
constexpr Colour kThawed{0x2F5540};
constexpr Colour kFlame{0xFFD874};
constexpr Colour kFire{0xFF7A2F};
constexpr Colour kFrost{0xDDF3FF};
// By tier. Orange on the cold blue would mix to brown, so the weak tiers are redder.
constexpr std::array<Colour, 4> kHeat{{{0xB0407A}, {0xF0506A}, {0xFF8A3C}, {0xFFD060}}};

Colour colourOf(Symbol tile) {
  switch (tile) {
    case kStone: return {0x666B75};
    case kGlass: return {0x5CD6B5};
    case kMetal: return {0xB98A6A};
    case kIce: return {0xBFE4FA};
    case kRiver: return {0x6F9EE0};
    case kSource: return kFlame;
    case kCore: return {0xC9A6FF};
    default: return kFire;
  }
}

// One cell of a material, and how it joins its neighbours.
struct Patch {
  const Grid* tiles;
  Point cell;
  float roused;

  bool joins(Direction side) const { return tiles->at(cell + stepOf(side)) == tiles->at(cell); }
  Vec at(float x, float y) const { return Vec::of(cell) + Vec{x, y}; }
  // It reaches over to the cells that it joins, so that a body looks like one thing.
  void fill(Scene& scene, float inset, float radius, Colour colour) const {
    const Box box = Box::ofCell(cell).inset(inset);
    scene.add(filledBox(box, radius, colour));
    const bool left = joins(Direction::Left);
    const bool up = joins(Direction::Up);
    if (left) scene.add(filledBox({at(-inset - radius, inset), at(inset + radius, 1 - inset)}, 0, colour));
    if (up) scene.add(filledBox({at(inset, -inset - radius), at(1 - inset, inset + radius)}, 0, colour));
    if (left && up && tiles->at(cell - Point{1, 1}) == tiles->at(cell))
      scene.add(filledBox(Box::centred(at(0, 0), {0.5F, 0.5F}), 0, colour));
  }
};

// What heat has changed is drawn as usual, since a skin has one picture of each thing.
std::string slotOf(const Patch& patch) {
  const Symbol tile = patch.tiles->at(patch.cell);
  if (tile == kSource) return "source";
  if (tile == kStone) return "wall";
  if (patch.roused > 0 && tile != kGlass) return {};
  if (tile == kCore) return "core";
  if (tile == kIce) return "ice-block";
  const auto material = std::ranges::find(kMaterials, tile, &Material::symbol) - kMaterials.begin();
  return material < sizeOf(kMaterials) ? kMaterials[material].name : "";
}

void drawBody(Scene& scene, const Patch& patch) {
  const InSlot slot(scene, {slotOf(patch)});
  const Symbol tile = patch.tiles->at(patch.cell);
  const Colour colour = colourOf(tile);
  if (tile == kStone) patch.fill(scene, 0.02F, 0.14F, colour.mixedWith(kInk, 0.45F));
  if (tile == kMetal) patch.fill(scene, 0.04F, 0.06F, colour.mixedWith(kFire, patch.roused));
  if (tile == kRiver) patch.fill(scene, 0.04F, 0.24F, colour.mixedWith({0x1F58C4}, patch.roused));
}

void drawStone(Scene& scene, const Patch& patch) {
  const Colour colour = colourOf(kStone);
  const float split = (patch.cell.x + patch.cell.y) % 2 == 0 ? 0.6F : 0.38F;
  scene.add(filledBox({patch.at(0.08F, 0.08F), patch.at(split - 0.03F, 0.47F)}, 0.1F, colour));
  scene.add(filledBox({patch.at(split + 0.03F, 0.08F), patch.at(0.92F, 0.47F)}, 0.1F,
                      colour.mixedWith(kInk, 0.14F)));
  scene.add(filledBox({patch.at(0.08F, 0.53F), patch.at(0.92F, 0.92F)}, 0.1F, colour.mixedWith(kInk, 0.07F)));
}

void drawGlass(Scene& scene, const Patch& patch) {
  const Colour colour = colourOf(kGlass);
  const Box pane = Box::ofCell(patch.cell).inset(0.07F);
  scene.add(filledBox(pane, 0.05F, colour.faded(0.26F)));
  scene.add(outlinedBox(pane, 0.05F, 0.055F, colour));
  scene.add(line({patch.at(0.22F, 0.55F), patch.at(0.55F, 0.22F)}, 0.06F, kFrost.faded(0.85F)));
  scene.add(line({patch.at(0.36F, 0.7F), patch.at(0.72F, 0.34F)}, 0.035F, kFrost.faded(0.6F)));
}

void drawMetal(Scene& scene, const Patch& patch) {
  const Colour bright = Colour{0xE3C2A6}.mixedWith(kFlame, patch.roused);
  scene.add(outlinedBox(Box::ofCell(patch.cell).inset(0.3F), 0.03F, 0.05F, bright));
  for (const Vec rivet : {Vec{0.17F, 0.17F}, Vec{0.83F, 0.17F}, Vec{0.17F, 0.83F}, Vec{0.83F, 0.83F}})
    scene.add(disc(patch.at(rivet.x, rivet.y), 0.055F, {0x5A3B2A}));
}

void drawIce(Scene& scene, const Patch& patch) {
  const Vec centre = patch.at(0.5F, 0.5F);
  const float left = 1 - patch.roused;
  if (patch.roused > 0) {
    scene.add(filledBox(Box::centred(centre, Vec{0.74F, 0.46F}), 0.23F, {0x4A8FD0, 0.85F}));
    scene.add(line({patch.at(0.32F, 0.45F), patch.at(0.5F, 0.45F)}, 0.05F, kFrost));
  }
  if (left <= 0) return;
  scene.add(filledBox(Box::centred(centre, Vec{0.92F, 0.92F} * left), 0.16F, colourOf(kIce)));
  for (const Vec arm : {Vec{0, 0.3F}, Vec{0.26F, 0.15F}, Vec{0.26F, -0.15F}})
    scene.add(line({centre - arm * left, centre + arm * left}, 0.06F, {0x4F93C9}));
}

// Waves, which are jagged while they are frozen.
void drawRiver(Scene& scene, const Patch& patch) {
  for (const float row : {0.34F, 0.66F}) {
    std::vector<Vec> wave;
    for (int i = 0; i <= 8; ++i) {
      const float along = static_cast<float>(i) / 8;
      const float smooth = std::sin(along * 3 * std::numbers::pi_v<float>);
      const float jagged = 1.4F * (std::abs(static_cast<float>(i % 4) - 2) - 1);
      wave.push_back(patch.at(0.2F + 0.6F * along, row + 0.055F * std::lerp(jagged, smooth, patch.roused)));
    }
    scene.add(line(std::move(wave), 0.05F, kFrost.mixedWith({0x7FB2FF}, patch.roused).faded(0.95F)));
  }
}

void drawSource(Scene& scene, const Patch& patch) {
  const Vec centre = patch.at(0.5F, 0.5F);
  scene.add(disc(centre, 0.5F, {0x6B2410}));
  for (int ray = 0; ray < 8; ++ray) {
    const Vec out = Vec::atAngle(45.0F * static_cast<float>(ray));
    scene.add(line({centre + out * 0.32F, centre + out * 0.42F}, 0.07F, kFlame));
  }
  scene.add(disc(centre, 0.25F, kFlame));
  scene.add(disc(centre, 0.15F, {0xFFFBE8}));
}

void drawCore(Scene& scene, const Patch& patch) {
  const Colour colour = colourOf(kCore).mixedWith({0xFFFBE8}, patch.roused);
  const Vec centre = patch.at(0.5F, 0.5F);
  if (patch.roused > 0) scene.add(disc(centre, 0.5F + 0.3F * patch.roused, kFlame.faded(0.4F)));
  scene.add(disc(centre, 0.47F, Colour{0x2A1F4D}.mixedWith(kFire, patch.roused)));
  scene.add(ring(centre, 0.43F, 0.06F, colour));
  scene.add(polygon(
      {patch.at(0.5F, 0.2F), patch.at(0.73F, 0.5F), patch.at(0.5F, 0.8F), patch.at(0.27F, 0.5F)}, colour));
}

void drawDetail(Scene& scene, const Patch& patch) {
  const InSlot slot(scene, {slotOf(patch), Box::ofCell(patch.cell)});
  switch (const Symbol tile = patch.tiles->at(patch.cell)) {
    case kEmpty: break;
    case kStone: drawStone(scene, patch); break;
    case kGlass: drawGlass(scene, patch); break;
    case kMetal: drawMetal(scene, patch); break;
    case kIce: drawIce(scene, patch); break;
    case kRiver: drawRiver(scene, patch); break;
    case kSource: drawSource(scene, patch); break;
    case kCore: drawCore(scene, patch); break;
    default: scene.add(label(patch.at(0.5F, 0.5F), 0.6F, toUtf8(tile), kFire));
  }
}

Colour colourOf(const Glow::Cell& glow) {
  const int below = std::min(2, static_cast<int>(glow.heat));
  return kHeat[below].mixedWith(kHeat[below + 1], glow.heat - static_cast<float>(below));
}

void drawGround(Scene& scene, Point cell, const Glow::Cell& glow) {
  const float lit = std::min(1.0F, glow.heat);
  // Red on green would be brown too.
  const Colour ground = kCold.mixedWith(kThawed, glow.green * (glow.faint ? 1 : 1 - lit));
  const float wash = glow.faint ? 0 : 0.14F * lit + 0.2F * glow.heat;
  const InSlot slot(scene, {"ground", Box::ofCell(cell)});
  scene.add(filledBox(Box::ofCell(cell).inset(0.02F), 0.08F,
                      ground.mixedWith(kHeat[0].mixedWith({0xF0483C}, glow.heat / 3), wash)));
}

// A hotter tier is larger as well as brighter.
void drawEmber(Scene& scene, Point cell, const Glow::Cell& glow) {
  const float lit = std::min(1.0F, glow.heat);
  const float size = 0.03F * lit + 0.045F * glow.heat;
  Shape halo = disc(Vec::centreOf(cell), 1.4F * size, colourOf(glow).faded(0.8F * lit));
  halo.blur = 0.16F + 0.09F * glow.heat;
  scene.add(std::move(halo));
  scene.add(disc(Vec::centreOf(cell), 0.6F * size, colourOf(glow).mixedWith({0xFFFBE8}, 0.5F).faded(lit)));
}

void drawTiles(Scene& scene, const Grid& tiles, const Glow& glow) {
  const auto cells = glow.area.cells();
  for (const Point cell : cells) drawGround(scene, cell, glow.at(cell));
  scene.endFloor();
  for (const Point cell : cells) drawBody(scene, {&tiles, cell, glow.at(cell).roused});
  for (const Point cell : cells) {
    const bool covered = contains(std::u32string{kStone, kMetal, kRiver}, tiles.at(cell)) &&
                         (tiles.at(cell) != kRiver || glow.at(cell).roused < 1);
    if (glow.at(cell).heat > 0 && !covered) drawEmber(scene, cell, glow.at(cell));
  }
  for (const Glow::Link& link : glow.links) {
    const Vec from = Vec::centreOf(link.from);
    scene.add(line({from, Vec::centreOf(link.to)}, 0.09F, {0xFFF3D0, 0.85F * glow.at(link.to).roused}));
  }
  for (const Point cell : cells) drawDetail(scene, {&tiles, cell, glow.at(cell).roused});
}

// It shares neither outline nor colour with a relay.
std::vector<Shape> drawPrism(Vec centre, Vec ahead, float awake) {
  const Vec aside{-ahead.y, ahead.x};
  const auto triangle = [&](float size, Colour colour) {
    const Vec back = centre - ahead * (0.7F * size);
    return polygon({centre + ahead * size, back + aside * (0.9F * size), back - aside * (0.9F * size)},
                   colour);
  };
  return {triangle(0.52F, kInk), triangle(0.4F, Colour{0x4F7F9C}.mixedWith({0x6FE7FF}, awake)),
          triangle(0.16F, Colour{0x8FA3C2}.mixedWith({0xFFFFFF}, awake))};
}

Brush tileBrush(const char* name, const char* help, char shortcut, Symbol tile) {
  Scene picture{.bounds = Box::ofCell({})};
  drawTiles(picture, Grid({toUtf8(tile)}), Glow({0, 0, 1, 1}));
  return {.id = name,
          .label = capitalised(name),
          .help = help,
          .shortcut = shortcut,
          .target = kTiles,
          .symbol = tile,
          .picture = std::move(picture)};
}

}  // namespace

std::vector<Shape> drawNode(const Placed& node, float awake) {
  const Vec centre = Vec::centreOf(node.cell);
  if (node.aim) return drawPrism(centre, Vec::of(stepOf(*node.aim)), awake);
  std::vector<Shape> shapes{disc(centre, 0.4F, kInk),
                            ring(centre, 0.28F, 0.08F, Colour{0x8FA3C2}.mixedWith({0xFFF3D0}, awake))};
  if (awake > 0) shapes.push_back(disc(centre, 0.16F * awake, kFire));
  return shapes;
}

void addNode(Scene& scene, const Placed& node, float awake) {
  const float turn = 90 * (static_cast<float>(node.aim.value_or(Direction::Right)) - 1);
  const InSlot slot(
      scene, {node.aim ? kPrismTool : kRelayTool, Box::ofCell(node.cell), turn, 0.55F + 0.45F * awake});
  append(scene.shapes, drawNode(node, awake));
}

Scene drawBoard(const Level& level, const Glow& glow) {
  Scene scene = framedBoard(level.bounds());
  drawTiles(scene, level.layer(kTiles), glow);
  for (const Placed& node : glow.nodes) addNode(scene, node, glow.at(node.cell).roused);
  return scene;
}

Scene drawThumbnail(const Level& level) {
  const Grid& tiles = level.layer(kTiles);
  Scene scene{.bounds = Box::of(level.bounds()).inset(-0.2F)};
  scene.add(filledBox(scene.bounds, 0.4F, kCold));
  for (const Point cell : level.bounds().cells()) {
    const Symbol tile = tiles.at(cell);
    if (tile != kEmpty && tile != kSource && tile != kCore)
      scene.add(filledBox(Box::ofCell(cell), 0, colourOf(tile)));
  }
  for (const Symbol end : {kSource, kCore}) {
    for (const Point cell : tiles.cellsOf(end)) {
      scene.add(disc(Vec::centreOf(cell), 0.95F, (end == kSource ? kFire : colourOf(end)).faded(0.4F)));
      scene.add(disc(Vec::centreOf(cell), 0.55F, colourOf(end)));
    }
  }
  return scene;
}

std::vector<Shape> drawRoom(const std::vector<Point>& cheapest, const std::vector<Point>& dearer) {
  std::vector<Shape> shapes;
  shapes.reserve(2 * cheapest.size() + dearer.size());
  for (const Point cell : dearer)
    shapes.push_back(outlinedBox(Box::ofCell(cell).inset(0.36F), 0.04F, 0.04F, {0xFFFFFF, 0.6F}));
  for (const Point cell : cheapest) {
    shapes.push_back(filledBox(Box::ofCell(cell).inset(0.07F), 0.1F, {0xFFFFFF, 0.24F}));
    shapes.push_back(outlinedBox(Box::ofCell(cell).inset(0.07F), 0.1F, 0.05F, {0xFFFFFF, 0.85F}));
  }
  return shapes;
}

std::vector<Brush> brushes() {
  std::vector<Brush> all{
      tileBrush("stone", "Blocks heat.", 'W', kStone),
      tileBrush("glass", "Lets heat through, but nothing can stand on it.", 'G', kGlass),
      tileBrush("metal", "Blocks heat, but any heat on it wakes every node that touches it.", 'M', kMetal),
      tileBrush("ice", "Weakens heat by a tier. Strong heat melts it.", 'I', kIce),
      tileBrush("river", "Blocks heat until Strong heat on any part thaws it all.", 'R', kRiver),
      tileBrush("source", "Where the heat starts.", 'S', kSource),
      tileBrush("core", "Any heat here wins the level.", 'C', kCore)};
  // Ice in other kinds is for sliding on, so it must not paste as this.
  all[3].id = "ice-block";
  return all;
}

std::vector<Brush> playTools() {
  const auto picture = [](const Placed& node) {
    Scene scene{Box::ofCell({})};
    addNode(scene, node, 1);
    return scene;
  };
  return {{.id = kRelayTool,
           .label = "Relay",
           .help = "Once awake, it shines all round.",
           .shortcut = 'R',
           .picture = picture({})},
          {.id = kPrismTool,
           .label = "Prism",
           .help = "Once awake, it shines one way, twice as far.",
           .shortcut = 'P',
           .picture = picture({{}, Direction::Right})}};
}

}  // namespace parsmith::heat
