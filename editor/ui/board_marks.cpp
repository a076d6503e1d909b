#include "editor/ui/board_marks.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/model/locks.hpp"
#include "editor/tabs/intent.hpp"
#include "editor/ui/kit/frame.hpp"
#include "editor/ui/kit/theme.hpp"

namespace parsmith::ui {
namespace {

using Shapes = std::vector<Shape>;

void addGrip(Shapes& shapes, Box board, Direction side, Colour tint) {
  const Vec out = Vec::of(stepOf(side));
  const Vec middle =
      board.centre() + Vec{out.x * board.size().x, out.y * board.size().y} * 0.5F + out * 0.12F;
  for (const float along : {-0.13F, 0.0F, 0.13F})
    shapes.push_back(disc(middle + Vec{out.y, out.x} * along, 0.032F, tint));
}

void addSpots(Shapes& shapes, const std::vector<Box>& spots, Colour tint) {
  for (const Box spot : spots) {
    shapes.push_back(outlinedBox(spot.inset(0.04F), 0.18F, 0.2F, tint.faded(0.25F)));
    shapes.push_back(outlinedBox(spot.inset(0.04F), 0.18F, 0.07F, tint));
  }
}

// An arrow along each piece's way, and the outline of where it should stop. A sheet's pieces fly, and
// are only pointed out.
void addHint(Shapes& shapes, const Scene& scene, const Turn& turn) {
  append(shapes, turn.cue);
  addSpots(shapes, turn.spots, colour::kWarning);
  for (const Motion& motion : turn.motions) {
    const auto boxes = scene.boxesOf(motion.pick);
    if (boxes.empty()) continue;
    const Box body =
        *std::ranges::max_element(boxes, {}, [](Box box) { return box.size().x * box.size().y; });
    if (!scene.sheet.panels.empty()) {
      addSpots(shapes, {body}, colour::kWarning);
      continue;
    }
    shapes.push_back(outlinedBox(body.movedBy(motion.route.back()), 0.17F, 0.05F, colour::kWarning));
    std::vector<Vec> way = motion.route;
    way.front() = motion.at(0.3F / motion.length());
    for (Vec& corner : way) corner = corner + body.centre();
    shapes.push_back(arrow(way, 0.15F, colour::kWindow));
    shapes.push_back(arrow(way, 0.1F, colour::kWarning));
  }
}

void addLocks(Shapes& shapes, const Level& level) {
  for (const Point cell : level.locked.cellsOf(kLocked)) {
    const Vec corner = Vec::of(cell) + Vec{0.22F, 0.22F};
    shapes.push_back(outlinedBox(Box::ofCell(cell).inset(0.03F), 0.1F, 0.03F, colour::kText.faded(0.45F)));
    shapes.push_back(disc(corner, 0.17F, colour::kWindow.faded(0.85F)));
    shapes.push_back(label(corner, 0.24F, icon::kLock, colour::kText));
  }
}

void addMirrors(Shapes& shapes, Box board, editor::Mirrors mirrors) {
  const auto addAxis = [&](Vec reach) {
    append(shapes, dashedLine({board.centre() - reach, board.centre() + reach}, 0.05F, colour::kAccent));
  };
  if (mirrors.leftRight) addAxis({0, board.size().y / 2});
  if (mirrors.upDown) addAxis({board.size().x / 2, 0});
}

// The way round, over the way that was meant.
void addBypass(Shapes& shapes, const editor::Tab& tab, const Route& bypass) {
  if (const Solution* intended = tab.intended())
    append(shapes, drawRoute(intended->route, colour::kGood, 1.35F * routeWidth(tab), RouteStyle::Dashed));
  append(shapes, drawRoute(bypass, colour::kBad, routeWidth(tab)));
}

void addOutcome(Shapes& shapes, const editor::Tab& tab, const Report& report, bool showRoutes) {
  if (const auto* impossible = report.outcome ? std::get_if<Impossible>(&*report.outcome) : nullptr) {
    for (const Box cell : showRoutes ? impossible->reached : std::vector<Box>())
      shapes.push_back(outlinedBox(cell.inset(0.08F), 0.08F, 0.04F, colour::kWarning.faded(0.55F)));
  }
  if (!showRoutes || report.solution() == nullptr) return;
  if (const Solution* bypass = editor::unintendedSolution(report)) {
    addBypass(shapes, tab, bypass->route);
  } else {
    const Route& route = report.solution()->route;
    append(shapes, drawRoute(route, colour::kText, 0.6F * routeWidth(tab),
                             route.tints.empty() ? RouteStyle::Dashed : RouteStyle::Tinted));
  }
}

// Both scenes list their shapes in the same order, so one pass finds what only `scene` has.
void addGhosts(Shapes& shapes, const Scene& scene, const Scene& other, std::optional<Colour> tint) {
  auto next = other.shapes.begin();
  for (const Shape& shape : scene.shapes) {
    if (const auto same = std::find(next, other.shapes.end(), shape); same != other.shapes.end()) {
      next = same + 1;
    } else if (shape.blur == 0) {
      shapes.push_back(shape);
      shapes.back().colour = tint.value_or(shape.colour).faded(0.35F);
    }
  }
}

}  // namespace

float routeWidth(const editor::Tab& tab) {
  return std::max(0.09F, 0.008F * static_cast<float>(std::max(tab.stage().width, tab.stage().height)));
}

Shapes changeMarks(const std::vector<Box>& spots) {
  const OnBoard onBoard;
  Shapes shapes;
  addSpots(shapes, spots, colour::kGood);
  return shapes;
}

Shapes outlineOfPiece(const Scene& scene, PickId pick, Colour tint) {
  Shapes shapes;
  const auto& facets = scene.sheet.facets;
  const auto picked = std::ranges::find(facets, pick, &Sheet::Facet::pick);
  for (const Sheet::Facet& facet : facets) {
    if (picked != facets.end() && facet.piece == picked->piece)
      shapes.push_back(outlinedBox(Box::ofCell(facet.cell).inset(0.07F), 0.1F, 0.06F, tint));
  }
  return shapes;
}

Shapes marksOf(editor::Tab& tab, const Scene& scene, bool showRoutes) {
  if (const PlaySession* game = tab.play()) {
    Shapes shapes = outlineOfPiece(scene, game->held(), colour::kAccent);
    if (game->hint() != nullptr && game->drag() == nullptr) addHint(shapes, scene, *game->hint());
    return shapes;
  }
  if (tab.glance().level) return tab.glance().shapes;
  Shapes shapes;
  if (const Replay* replay = tab.replay()) {
    append(shapes, replay->backdrop());
    if (replay->isUnintended()) addBypass(shapes, tab, replay->route());
    addSpots(shapes, replay->marks(), colour::kWarning);
    return shapes;
  }
  for (const Direction side : kDirections) {
    if (tab.kind().schema().hasFrame()) addGrip(shapes, Box::of(tab.stage()), side, colour::kMuted);
  }
  addLocks(shapes, tab.level());
  addMirrors(shapes, Box::of(tab.stage()), tab.mirrorsInUse());
  if (showRoutes) append(shapes, tab.kind().editor().annotate(tab.level(), tab.view()));
  if (const auto& selection = tab.selection()) {
    shapes.push_back(filledBox(Box::of(*selection), 0.1F, colour::kAccent.faded(0.16F)));
    shapes.push_back(outlinedBox(Box::of(*selection), 0.1F, 0.045F, colour::kText));
  }
  if (const Report* report = tab.report()) {
    for (const Problem& fault : report->faults) {
      if (fault.severity == Severity::Error && !fault.drawnByScene)
        addSpots(shapes, fault.spots, colour::kBad);
    }
    if (tab.glance().shapes.empty()) addOutcome(shapes, tab, *report, showRoutes);
  }
  append(shapes, tab.glance().shapes);
  addSpots(shapes, tab.spots(), colour::kWarning);
  if (tab.stroke() != nullptr) append(shapes, tab.stroke()->preview().guides);
  return shapes;
}

Shapes hoverMarks(editor::Tab& tab, Vec pointer, std::optional<Direction> edge,
                  const editor::Stroke* stroke) {
  Shapes shapes;
  const Area board = tab.stage();
  if (edge) addGrip(shapes, Box::of(board), *edge, colour::kText);
  if (const int item = tab.kind().editor().itemAt(tab.level(), pointer, tab.view()); item >= 0) {
    Inspection inspection = tab.kind().editor().inspect(tab.level(), item, tab.view());
    if (!inspection.text.empty()) frame().status = inspection.text;
    return std::move(inspection.shapes);
  }
  const Scene before = tab.scene();
  if (before.sheet.panels.empty() ? !board.contains(pointer.cell())
                                  : before.sheet.facetAt(pointer.cell()) == nullptr)
    return shapes;
  if (stroke != nullptr && stroke->preview().level != tab.level()) {
    const Scene after = tab.kind().describe(stroke->preview().level, tab.view());
    // A new item that stands freely takes nothing away, though it may recolour others.
    if (tab.kind().schema().mostItems == 0 || tab.kind().schema().oneThingACell)
      addGhosts(shapes, before, after, colour::kCanvas);
    addGhosts(shapes, after, before, std::nullopt);
  }
  if (tab.kind().schema().layers.empty()) return shapes;
  shapes.push_back(outlinedBox(Box::ofCell(pointer.cell()).inset(0.04F), 0.11F,
                               before.sheet.panels.empty() ? 0.025F : 0.06F, colour::kText.faded(0.6F)));
  return shapes;
}

}  // namespace parsmith::ui
