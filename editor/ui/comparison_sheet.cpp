#include "editor/ui/comparison_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/editing.hpp"
#include "editor/ui/board_marks.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {
namespace {

std::vector<Box> differingSpots(const Level& other, const Level& level) {
  const bool alike = other.kind->id() == level.kind->id() && other.bounds() == level.bounds();
  return alike ? differences(schemaOf(level), other, level) : std::vector<Box>();
}

void drawComparedLevel(editor::Comparison& comparison, int which, Box box, bool showsRoutes) {
  Box title = cutTop(box, px(28), px(6));
  const std::string id = fmt::format("compare:{}", which);
  if (button(id + "-back", cutLeft(title, px(28)),
             {icon::kLeft, Look::Plain, true, "The open level before this one."}))
    comparison.step(which, -1);
  if (button(id + "-on", cutRight(title, px(28)), {icon::kRight, Look::Plain, true, "The next open level."}))
    comparison.step(which, 1);
  const auto& [name, level] = comparison.side(which);
  drawText(padded(title, px(6)), name, {colour::kText, Font::Strong, Align::Centre});
  mark(id, title, name);

  const auto views = level.kind->views(level);
  const Scene whole = level.kind->describe(level, views.empty() ? "" : views.front().value);
  Scene scene = whole.shapes.empty() ? level.kind->thumbnail(level) : whole;
  if (const auto report = comparison.report(which); showsRoutes && report && report->solution() != nullptr)
    append(scene.shapes, drawRoute(report->solution()->route, {0xE7EBF2}, 0.07F, RouteStyle::Tinted));
  append(scene.shapes, changeMarks(differingSpots(comparison.side(1 - which).level, level)));
  drawScene(scene, padded(box, 0, px(4)));
}

void drawCompared(editor::Comparison& comparison, const std::vector<editor::Comparison::Row>& rows,
                  float boardHeight, bool showsRoutes) {
  const float names = px(96);
  const float width = (rowSpace().size().x - names - px(16)) / 2;
  Box boards = nextRow(boardHeight);
  cutLeft(boards, names);
  for (const int which : {0, 1})
    drawComparedLevel(comparison, which, cutLeft(boards, width, px(16)), showsRoutes);
  for (const auto& [label, values] : rows) {
    Box row = middleBand(nextRow(px(22)), px(20));
    const bool differs = values[0] != values[1];
    mark("compared:" + label, row, values[0] + " | " + values[1]);
    if (differs) fill(row, colour::kRaised, px(5));
    drawText(padded(cutLeft(row, names), px(6)), label, smallPrint());
    for (const std::string& value : values)
      drawText(
          cutLeft(row, width, px(16)), value,
          {differs ? colour::kText : colour::kMuted, differs ? Font::Strong : Font::Body, Align::Centre});
  }
}

}  // namespace

bool drawComparison(editor::Comparison& comparison, bool showsRoutes) {
  comparison.update();
  const Modal modal("comparison", "Side by side", px(860));
  const auto rows = comparison.rows();
  const float table = px(22) * static_cast<float>(rows.size());
  const float boards = std::clamp(Modal::tallestBody() - table, px(140), px(400));
  Modal::body(boards + table, px(8), [&] { drawCompared(comparison, rows, boards, showsRoutes); });
  Box foot = nextRow(px(32));
  const bool closed = button("compare-close", cutRight(foot, px(92)), {"Close", Look::Primary});
  drawText(foot,
           comparison.busy() ? "Still working…"
                             : "Cells that differ are outlined, and figures that differ are bold.",
           smallPrint());
  return !closed && !takeKey({key::kEscape}) && !takeKey({key::kEnter});
}

}  // namespace parsmith::ui
