#include "editor/ui/board_marks.hpp"

#include <algorithm>

#include "editor/ui/kit/draw.hpp"

namespace parsmith::ui {
namespace {

void drawGrip(const render::ScenePainter& painter, Box board, Direction side, Colour tint) {
  const Vec out = Vec::of(stepOf(side));
  const Vec middle =
      board.centre() + Vec{out.x * board.size().x, out.y * board.size().y} * 0.5F + out * 0.12F;
  for (const float along : {-0.13F, 0.0F, 0.13F})
    painter.paint(disc(middle + Vec{out.y, out.x} * along, 0.032F, tint));
}

void drawSpots(const render::ScenePainter& painter, const std::vector<Box>& spots, Colour tint) {
  for (const Box spot : spots) {
    painter.paint(outlinedBox(spot, 0.2F, 0.2F, tint.faded(0.25F)));
    painter.paint(outlinedBox(spot, 0.2F, 0.07F, tint));
  }
}

// An arrow along each piece's way, and the outline of where it should stop.
void drawHint(const render::ScenePainter& painter, const Scene& scene, const Turn& turn) {
  for (const Motion& motion : turn.motions) {
    const auto boxes = scene.boxesOf(motion.pick);
    if (boxes.empty()) continue;
    const Box body =
        *std::ranges::max_element(boxes, {}, [](Box box) { return box.size().x * box.size().y; });
    painter.paint(outlinedBox(body.movedBy(motion.route.back()), 0.17F, 0.05F, colour::kWarning));
    std::vector<Vec> way = motion.route;
    way.front() = motion.at(0.3F / motion.length());
    for (Vec& corner : way) corner = corner + body.centre();
    painter.paint(arrow(way, 0.15F, colour::kWindow));
    painter.paint(arrow(way, 0.1F, colour::kWarning));
  }
}

// Both scenes list their shapes in the same order, so one pass finds what only `scene` has.
std::vector<Shape> shapesNotIn(const Scene& scene, const Scene& other) {
  std::vector<Shape> own;
  auto next = other.shapes.begin();
  for (const Shape& shape : scene.shapes) {
    if (const auto same = std::find(next, other.shapes.end(), shape); same != other.shapes.end()) {
      next = same + 1;
    } else {
      own.push_back(shape);
    }
  }
  return own;
}

}  // namespace

void drawMarks(editor::Tab& tab, const Scene& scene, const render::Camera& camera) {
  const auto painter = painterFor(camera);
  if (const editor::PlaySession* game = tab.play()) {
    if (game->hint() != nullptr && game->drag() == nullptr) drawHint(painter, scene, *game->hint());
    return;
  }
  if (tab.replay() != nullptr) return;
  for (const Direction side : kDirections)
    drawGrip(painter, Box::of(tab.level().bounds()), side, colour::kMuted);
  if (const auto& selection = tab.selection()) {
    painter.paint(filledBox(Box::of(*selection), 0.1F, colour::kAccent.faded(0.16F)));
    painter.paint(outlinedBox(Box::of(*selection), 0.1F, 0.045F, colour::kText));
  }
  if (const Report* report = tab.report()) {
    for (const Problem& fault : report->faults) {
      if (fault.severity == Severity::Error) drawSpots(painter, fault.spots, colour::kBad);
    }
  }
  drawSpots(painter, tab.spots(), colour::kWarning);
  if (tab.stroke() != nullptr) painter.paint(tab.stroke()->preview().guides);
}

void drawHover(const editor::Tab& tab, const render::Camera& camera, Vec pointer,
               std::optional<Direction> edge, const editor::Stroke* stroke) {
  const Area board = tab.level().bounds();
  if (edge) drawGrip(painterFor(camera), Box::of(board), *edge, colour::kText);
  if (!board.contains(pointer.cell())) return;
  if (stroke != nullptr && stroke->preview().level != tab.level()) {
    const Scene before = tab.kind().describe(tab.level());
    const Scene after = tab.kind().describe(stroke->preview().level);
    auto going = shapesNotIn(before, after);
    for (Shape& shape : going) shape.colour = colour::kCanvas;
    painterFor(camera, 0.35F).paint(going);
    painterFor(camera, 0.35F).paint(shapesNotIn(after, before));
  }
  painterFor(camera).paint(
      outlinedBox(Box::ofCell(pointer.cell()).inset(0.02F), 0.11F, 0.025F, colour::kText.faded(0.55F)));
}

}  // namespace parsmith::ui
