#include "core/kinds/clear/look.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/peeling/diagram.hpp"
#include "core/model/board_frame.hpp"

namespace parsmith::clear {
namespace {

using peeling::DrawState;

constexpr Colour kInk{0x141821};

// The player must not see the rounds, so a game's colours go by direction.
Colour colourOf(const Piece& piece, int number, const DrawState& state) {
  if (state.blamed.has(number % 256)) return peeling::kBlame;
  const int round = state.editing ? 0 : 1 + (piece.isSnake() ? number : piece.way);
  const Colour colour = peeling::colourOfRound(number < sizeOf(state.rounds) ? state.rounds[number] : round);
  return number == state.lit ? colour.mixedWith({0xFFFFFF}, 0.35F) : colour;
}

// Out of the board is a dot in a ring, and into it a cross in one.
void drawArrow(Scene& scene, Vec centre, Spot step, Colour colour) {
  const Vec ahead = Vec::of(step.flat);
  const Vec aside{-ahead.y, ahead.x};
  if (step.z == 0) {
    scene.add(line({centre - ahead * 0.2F, centre + ahead * 0.05F}, 0.1F, colour));
    scene.add(polygon({centre + ahead * 0.27F, centre + aside * 0.19F, centre - aside * 0.19F}, colour));
    return;
  }
  scene.add(ring(centre, 0.2F, 0.055F, colour));
  if (step.z < 0) scene.add(disc(centre, 0.085F, colour));
  for (const Vec arm : {Vec{0.13F, 0.13F}, Vec{0.13F, -0.13F}}) {
    if (step.z > 0) scene.add(line({centre - arm, centre + arm}, 0.055F, colour));
  }
}

void drawBlock(Scene& scene, const Piece& piece, Colour colour, float travel) {
  Box box = Box::of(piece.area).inset(0.055F).movedBy(Vec::of(piece.step().flat) * travel);
  if (piece.step().z != 0) box = box.inset(0.14F * travel * static_cast<float>(piece.step().z));
  {
    // Red says what is in the way, and no picture may hide that.
    const InSlot slot(
        scene, {colour.rgb == peeling::kBlame.rgb ? "" : "block", box.inset(-0.055F), 0, colour.alpha});
    scene.add(filledBox(box, 0.15F, colour.mixedWith({kInk.rgb, colour.alpha}, 0.42F)));
    box.max.y -= 0.06F;
    scene.add(filledBox(box, 0.15F, colour));
  }
  drawArrow(scene, box.centre(), piece.step(), kInk.faded(0.85F * colour.alpha));
}

// Its body follows its head along the way that it lay, and then straight on.
void drawSnake(Scene& scene, const Piece& piece, Colour colour, float travel, Box stage) {
  const auto along = [&](float distance) {
    const int leg = std::clamp(static_cast<int>(distance), 0, sizeOf(piece.body) - 1);
    const Point step =
        leg + 1 < sizeOf(piece.body) ? piece.body[leg + 1] - piece.body[leg] : piece.step().flat;
    const Vec at = Vec::centreOf(piece.body[leg]) + Vec::of(step) * (distance - static_cast<float>(leg));
    return Vec{std::clamp(at.x, stage.min.x, stage.max.x), std::clamp(at.y, stage.min.y, stage.max.y)};
  };
  const float head = travel + static_cast<float>(piece.body.size() - 1);
  std::vector<Vec> points{along(travel)};
  for (int bend = static_cast<int>(travel) + 1; static_cast<float>(bend) < head; ++bend)
    points.push_back(along(static_cast<float>(bend)));
  points.push_back(along(head));
  scene.add(line(points, 0.62F, colour.mixedWith(kInk, 0.42F)));
  scene.add(line(points, 0.5F, colour));
  if (!stage.inset(0.01F).contains(points.back())) return;
  scene.add(disc(points.back(), 0.41F, colour.mixedWith(kInk, 0.42F)));
  scene.add(disc(points.back(), 0.36F, colour));
  drawArrow(scene, points.back(), piece.step(), kInk.faded(0.85F));
}

void drawObstacles(Scene& scene, const Level& level, const std::vector<Piece>& pieces,
                   const DrawState& state) {
  const Grid& tiles = level.layer(kTiles);
  for (const Point cell : level.bounds().cells()) {
    const Symbol tile = tiles.at(cell);
    if (tile == kObstacle) drawWall(scene, Box::ofCell(cell));
    if (tile != kObstacle && tile != kEmpty)
      scene.add(label(Vec::centreOf(cell), 0.6F, toUtf8(tile), peeling::kBlame));
  }
  if (state.blamed.size() != 1 || !state.editing) return;
  const Piece& stuck = pieces[state.blamed.first()];
  for (const Spot leader : stuck.step().z == 0 ? stuck.front() : std::vector<Spot>()) {
    Point cell = leader.flat;
    while (level.bounds().contains(cell) && tiles.at(cell) != kObstacle) cell = cell + stuck.step().flat;
    if (tiles.at(cell) == kObstacle)
      scene.add(outlinedBox(Box::ofCell(cell).inset(0.04F), 0.1F, 0.09F, peeling::kBlame));
  }
}

// A block fades as it goes over the edge.
float opacityOf(const Piece& block, float travel, Box board) {
  const Vec centre = Box::of(block.area).centre() + Vec::of(block.step().flat) * travel;
  const float out = std::max({board.min.x - centre.x, board.min.y - centre.y, centre.x - board.max.x,
                              centre.y - board.max.y, block.step().z != 0 ? travel : 0});
  return travel > 0 ? std::clamp(1 - out, 0.0F, 1.0F) : 1;
}

void drawLayer(Scene& scene, const Level& level, const std::vector<Piece>& pieces, const DrawState& state) {
  const int layer = std::min(layerOf(state.editing.value_or("")), depthOf(level) - 1);
  const Box board = Box::of(level.bounds());
  // A block behind the last layer shows on it, so that it can be erased.
  const auto isShown = [&](const Piece& piece) {
    return piece.inLayer(layer) || (layer == depthOf(level) - 1 && piece.z > layer);
  };
  for (const Piece& piece : pieces) {
    if (!isShown(piece) && piece.inLayer(layer - 1))
      scene.add(outlinedBox(Box::of(piece.area).inset(0.14F), 0.1F, 0.03F, {0x97A1B3, 0.3F}));
  }
  for (int number = 0; number < sizeOf(pieces); ++number) {
    const Piece& piece = pieces[number];
    if (state.gone.has(number % 256) || !isShown(piece)) continue;
    const float travel = number == state.moving ? state.travel : 0;
    const Colour colour = colourOf(piece, number, state);
    if (piece.isSnake()) {
      drawSnake(scene, piece, colour, travel, board.inset(-0.3F));
    } else {
      drawBlock(scene, piece, colour.faded(opacityOf(piece, travel, board)), travel);
    }
    if (state.editing) scene.add(label(badgeOf(piece), 0.29F, std::to_string(number), kInk.faded(0.8F)));
  }
}

Brick brickOf(const Piece& piece, int number, const DrawState& state) {
  const Spot step = piece.step();
  const float travel = number == state.moving ? state.travel : 0;
  return {Box::of(piece.area).movedBy(Vec::of(step.flat) * travel),
          static_cast<float>(piece.z) + static_cast<float>(step.z) * travel,
          static_cast<float>(piece.depth),
          {step.flat.x, step.flat.y, step.z},
          colourOf(piece, number, state),
          number};
}

}  // namespace

int layerOf(std::string_view view) { return view.empty() ? 0 : view.front() - '0'; }

Vec badgeOf(const Piece& piece) {
  return piece.isSnake() ? Vec::centreOf(piece.body.front())
                         : Vec::of(piece.area.corner()) + Vec{0.28F, 0.22F};
}

Scene drawLevel(const Level& level, const DrawState& state) {
  const auto pieces = piecesOf(level);
  const bool deep = depthOf(level) > 1;
  Scene scene;
  if (!deep || state.editing) {
    scene = flooredBoard(level.bounds());
    drawObstacles(scene, level, pieces, state);
    drawLayer(scene, level, pieces, state);
  }
  if (!deep) return scene;
  scene.stack = {level.bounds(), depthOf(level),
                 state.editing ? std::min(layerOf(*state.editing), depthOf(level) - 1) : -1};
  for (int number = 0; number < sizeOf(pieces); ++number) {
    if (!state.gone.has(number % 256) && !pieces[number].isSnake())
      scene.stack.bricks.push_back(brickOf(pieces[number], number, state));
  }
  return scene;
}

Scene drawOblique(const Level& level) {
  const Vec back{0.45F, -0.35F};
  const Box front = Box::of(level.bounds());
  const Vec far = back * static_cast<float>(depthOf(level));
  Scene scene{.bounds = Box{{0, far.y}, {front.max.x + far.x, front.max.y}}.inset(-0.3F)};
  scene.add(filledBox(front.movedBy(far), 0.05F, kGrout));
  const auto pieces = piecesOf(level);
  std::vector<std::pair<Spot, int>> cubes;
  for (int number = 0; number < sizeOf(pieces); ++number) {
    for (const Spot spot : pieces[number].cells()) cubes.emplace_back(spot, number);
  }
  std::ranges::sort(cubes, {}, [](const auto& cube) {
    return std::array{-cube.first.z, -cube.first.flat.y, cube.first.flat.x};
  });
  for (const auto& [spot, number] : cubes) {
    const Colour colour = colourOf(pieces[number], number, {});
    const Box face = Box::ofCell(spot.flat).inset(0.04F).movedBy(back * static_cast<float>(spot.z));
    const Vec corner{face.max.x, face.min.y};
    const Vec deep = back * 0.92F;
    scene.add(
        polygon({face.min, corner, corner + deep, face.min + deep}, colour.mixedWith({0xFFFFFF}, 0.25F)));
    scene.add(polygon({corner, face.max, face.max + deep, corner + deep}, colour.mixedWith(kInk, 0.4F)));
    scene.add(filledBox(face, 0, colour));
    drawArrow(scene, face.centre(), pieces[number].step(), kInk.faded(0.8F));
  }
  return scene;
}

std::vector<Shape> drawLane(const Piece& piece, int steps, Colour colour) {
  const Box lead = piece.isSnake() ? Box::ofCell(piece.body.back()) : Box::of(piece.area);
  const Vec ahead = Vec::of(piece.step().flat);
  std::vector<Shape> shapes;
  // A faint lane is one of many, and needs no outline to say whose it is.
  if (colour.alpha == 1)
    shapes.push_back(outlinedBox(lead.inset(0.04F), piece.isSnake() ? 0.46F : 0.16F, 0.06F, colour));
  if (piece.step().z != 0) return shapes;
  const Vec start = lead.centre() + Vec{ahead.x * lead.size().x, ahead.y * lead.size().y} * 0.5F;
  shapes.push_back(
      arrow({start - ahead * 0.04F, start + ahead * (static_cast<float>(steps) + 0.1F)}, 0.06F, colour));
  return shapes;
}

Scene pictureOf(const Piece& piece) {
  Scene scene{.bounds = Box::of(piece.area)};
  const Colour colour = peeling::colourOfRound(piece.isSnake() ? 1 : 3);
  if (piece.isSnake()) {
    drawSnake(scene, piece, colour, 0, scene.bounds);
  } else {
    drawBlock(scene, piece, colour, 0);
  }
  return scene;
}

}  // namespace parsmith::clear
