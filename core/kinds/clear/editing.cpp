#include "core/kinds/clear/editing.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kinds/clear/look.hpp"
#include "core/model/board_frame.hpp"
#include "core/model/items.hpp"

namespace parsmith::clear {
namespace {

constexpr std::string_view kSnakeBrush = "snake";
constexpr std::string_view kAimBrush = "aim";
constexpr std::string_view kDeepenBrush = "deepen";

// Going back over the last cell takes it off again. Cells that are taken are not entered.
Piece snakeAlong(const Level& level, const ItemDrag& drag, std::vector<Point> body) {
  const auto pieces = piecesOf(level);
  const auto isTaken = [&](Point cell) {
    const auto owner =
        std::ranges::find_if(pieces, [&](const Piece& piece) { return piece.covers(cell, 0); });
    return contains(body, cell) || level.layer(kTiles).at(cell) != kEmpty ||
           (owner != pieces.end() && owner - pieces.begin() != drag.item);
  };
  for (const Vec point : drag.way) {
    for (const Point cell : cellsAfter(body.back(), level.bounds().nearest(point.cell()))) {
      if (body.size() > 1 && cell == body[body.size() - 2]) {
        body.pop_back();
      } else if (isTaken(cell)) {
        break;
      } else {
        body.push_back(cell);
      }
    }
  }
  return {std::move(body)};
}

ItemEdit draw(const Schema& schema, Level& level, const ItemDrag& drag) {
  const Point start = drag.way.front().cell();
  const bool isSnake = drag.brush->id == kSnakeBrush;
  ItemEdit edit{isSnake ? "Draw snake" : "Draw block"};
  if (drag.brush->target != kBlocks && !isSnake) return edit;
  if (isSnake && depthOf(level) > 1) return {edit.name, "Snakes need a flat board, of Depth 1."};
  const Piece piece =
      isSnake ? snakeAlong(level, drag, {start})
              : Piece{.area = Area::between(start, level.bounds().nearest(drag.way.back().cell())),
                      .z = layerOf(drag.view),
                      .way = static_cast<int>(drag.brush->symbol)};
  if (piece.body.size() == 1) return edit;
  Record record;
  // The direction goes last in the file, so the sizes must have their places first.
  if (!isSnake) record.fields = {{"x", 0}, {"y", 0}, {"z", 0}, {"w", 1}, {"h", 1}, {"d", 1}};
  if (depthOf(level) == 1)
    std::erase_if(record.fields,
                  [](const auto& member) { return member.first == "z" || member.first == "d"; });
  piece.writeTo(record);
  addItem(schema, level, isSnake ? kSnakes : kBlocks, std::move(record));
  return edit;
}

void turn(Piece& piece, const Level& level) {
  std::ranges::reverse(piece.body);
  piece.way = (piece.way + 1) % (depthOf(level) > 1 ? 6 : 4);
}

// One layer deeper or, where there is no room, back to one layer.
void deepen(Piece& piece, const Level& level) {
  const int next = piece.z + piece.depth;
  const auto isInWay = [&](const Piece& other) {
    return std::ranges::any_of(piece.area.cells(), [&](Point cell) { return other.covers(cell, next); });
  };
  piece.depth = next < depthOf(level) && std::ranges::none_of(piecesOf(level), isInWay) ? piece.depth + 1 : 1;
}

ItemEdit change(Piece& piece, const Level& level, const ItemDrag& drag) {
  const std::string_view tool = drag.brush != nullptr ? drag.brush->id : std::string_view();
  const Point start = drag.way.front().cell();
  if (tool == kDeepenBrush) {
    if (depthOf(level) == 1) return {"Deepen block", "The board is flat. Raise its Depth first."};
    deepen(piece, level);
    return {"Deepen block"};
  }
  if (tool == kAimBrush && drag.moved && !piece.isSnake()) {
    piece.way = static_cast<int>(directionOf(drag.way.back() - drag.way.front()));
    return {"Aim block"};
  }
  if (tool == kSnakeBrush && drag.moved && piece.isSnake() && start == piece.body.back()) {
    if (Piece longer = snakeAlong(level, drag, piece.body); longer.body.size() > 1) piece = std::move(longer);
    return {"Reshape snake"};
  }
  if (drag.moved || drag.brush == nullptr) {
    piece = piece.movedBy(piece.area.limitOffset(drag.way.back().cell() - start, level.bounds()));
    return {"Move piece"};
  }
  const int chosen = static_cast<int>(drag.brush->symbol);
  if (drag.brush->target == kBlocks && !piece.isSnake() && piece.way != chosen) {
    piece.way = chosen;
  } else {
    turn(piece, level);
  }
  return {"Turn piece"};
}

Scene aimPicture() {
  Scene scene{.bounds = Box::ofCell({})};
  for (const Direction side : kDirections) {
    const Vec out = Vec::of(stepOf(side));
    scene.add(
        arrow({scene.bounds.centre() + out * 0.1F, scene.bounds.centre() + out * 0.38F}, 0.08F, {0xE8ECF2}));
  }
  return scene;
}

}  // namespace

std::vector<Brush> brushes() {
  std::vector<Brush> all;
  all.reserve(kWays.size());
  for (int way = 0; way < sizeOf(kWays); ++way) {
    all.push_back({.id = std::string("block-") + kWays[way].name,
                   .label = "Block",
                   .help = "It slides off the way that its arrow points.",
                   .shortcut = 'B',
                   .gesture = Gesture::DragItem,
                   .target = kBlocks,
                   .symbol = static_cast<Symbol>(way),
                   .picture = pictureOf({.area = {0, 0, 1, 1}, .way = way}),
                   .instructions = "Drag out a block. Drag one to move it, or click it to set its arrow.",
                   .variant = capitalised(kWays[way].name)});
  }
  all.push_back(
      {.id = std::string(kSnakeBrush),
       .label = "Snake",
       .help = "It slithers out after its head. For flat boards only.",
       .shortcut = 'S',
       .gesture = Gesture::DragItem,
       .target = kSnakes,
       .picture = pictureOf({.body = {{0, 1}, {0, 0}, {1, 0}}, .area = {0, 0, 2, 2}, .way = 1}),
       .instructions = "Drag from tail to head. Drag a head to reshape it; click a snake to reverse it."});
  all.push_back({.id = std::string(kAimBrush),
                 .label = "Aim",
                 .help = "Sets a piece's arrow.",
                 .shortcut = 'A',
                 .gesture = Gesture::DragItem,
                 .target = kDepth,
                 .picture = aimPicture(),
                 .instructions = "Drag from a block the way that it should go, or click to turn it."});
  const Level deep{.layers = {{kTiles, Grid({"."})}},
                   .fields = {{kDepth, 2}, {kBlocks, std::vector<Record>{{{{"d", 2}, {"dir", "back"}}}}}}};
  all.push_back(
      {.id = std::string(kDeepenBrush),
       .label = "Deepen",
       .help = "Makes a block span more layers, on a board with depth.",
       .shortcut = 'D',
       .gesture = Gesture::DragItem,
       .target = kDepth,
       .picture = drawOblique(deep),
       .instructions = "Click a block to stretch it a layer back. With no room, it goes back to one."});
  Scene wall{.bounds = Box::ofCell({})};
  drawWall(wall, wall.bounds);
  all.push_back({.id = "wall",
                 .label = "Obstacle",
                 .help = "It never leaves. For flat boards only.",
                 .shortcut = 'W',
                 .target = kTiles,
                 .symbol = kObstacle,
                 .picture = std::move(wall)});
  all.push_back(peeling::orderBrush());
  return all;
}

ItemEdit dragPiece(const Schema& schema, Level& level, const ItemDrag& drag) {
  if (drag.item < 0) return draw(schema, level, drag);
  Piece piece = pieceOf(level, drag.item);
  ItemEdit edit = change(piece, level, drag);
  piece.writeTo(editItem(schema, level, drag.item));
  return edit;
}

}  // namespace parsmith::clear
