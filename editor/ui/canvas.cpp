#include "editor/ui/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "editor/ui/board_marks.hpp"
#include "editor/ui/canvas_bars.hpp"
#include "editor/ui/what_if_marks.hpp"

namespace parsmith::ui {
namespace {

// Null unless there is a picture and the level is being edited.
editor::Tracing* tracingOf(editor::Tab& tab) {
  std::optional<editor::Tracing>& tracing = tab.tracing();
  return tracing && tab.play() == nullptr && tab.replay() == nullptr ? &*tracing : nullptr;
}

}  // namespace

void Canvas::zoom(int tabId, float factor) {
  views_[tabId].flat.zoom(factor);
  views_[tabId].solid.zoom(factor);
}

void Canvas::fit(int tabId) {
  views_[tabId].flat.fit();
  views_[tabId].solid.fit();
}

void Canvas::drawSwitches(editor::Tab& tab, Views& views, Box row, bool folds) {
  row = padded(row, px(10), px(1));
  const auto choices = tab.kind().views(tab.level());
  const bool editing = tab.play() == nullptr && tab.replay() == nullptr;
  std::vector<Segment> segments;
  segments.reserve(choices.size());
  for (const Choice& view : choices)
    segments.push_back({"view:" + view.value, view.label, view.value == tab.view(), true, view.help});
  float width = 0;
  for (const Choice& view : choices) width += measure(view.label, Font::Small).x + px(22);
  if (const auto picked = editing ? segmented(cutLeft(row, width), segments) : std::nullopt)
    tab.setView(choices[*picked].value);
  const auto picked = segmented(cutRight(row, px(150)),
                                {{"show:flat", folds ? "Net" : "Flat", views.showing == Showing::Flat},
                                 {"show:both", "Both", views.showing == Showing::Both},
                                 {"show:solid", "3D", views.showing == Showing::Solid}});
  if (picked) views.showing = static_cast<Showing>(*picked);
}

// The solid turns to a warning that is clicked, and to a hint or a move that would be out of sight.
void Canvas::followFocus(editor::Tab& tab, const Scene& scene, Views& views) {
  PlaySession* game = tab.play();
  const Turn* hint = game != nullptr ? game->hint() : nullptr;
  const Motion* motion = hint != nullptr && !hint->motions.empty() ? &hint->motions.front() : nullptr;
  if (!scene.flights.empty() && (game == nullptr || game->solving())) motion = &scene.flights.front().motion;
  std::optional<Vec> focus;
  if (!tab.spots().empty()) focus = tab.spots().front().centre();
  if (motion != nullptr) {
    const auto boxes = scene.boxesOf(motion->pick);
    if (!boxes.empty()) focus = boxes.front().centre() + (hint != nullptr ? Vec{} : motion->route.back());
  }
  if (focus && focus != views.focus)
    views.solid.turnTo(scene, *focus, tab.spots().empty() ? *focus : tab.spots().back().centre(),
                       motion != nullptr);
  views.focus = focus;
}

void Canvas::lightHintedBrick(editor::Tab& tab, Scene& scene, Views& views) {
  const PlaySession* game = tab.play();
  const PickId hinted = game != nullptr && game->hint() != nullptr ? game->hint()->pick : kNoPick;
  const auto brick = std::ranges::find(scene.stack.bricks, hinted, &Brick::pick);
  const bool isNew = std::exchange(views.hinted, hinted) != hinted;
  if (brick == scene.stack.bricks.end()) return;
  scene.lifted = hinted;
  if (isNew) views.solid.turnTo(scene, *brick);
}

std::vector<Shape> Canvas::actAndMark(const Context& context, Views& views,
                                      const std::optional<Pointing>& pointing, Scene& scene) {
  editor::Tab& tab = context.tab;
  const OnBoard onBoard;
  if (editor::Tracing* tracing = tracingOf(tab); tracing != nullptr && tracing->placing)
    return views.tracing.place(*tracing, pointing && !pointing->leaps ? pointing : std::nullopt,
                               1 / views.flat.camera().scale);
  const std::vector<Shape> hover = pointer_.act(context, pointing);
  if (tab.play() != nullptr || (pointing && (pointing->touch.held || pointing->touch.clicked)))
    scene = tab.scene();
  const editor::Preferences& preferences = context.workspace.preferences();
  std::vector<Shape> marks = marksOf(tab, scene, preferences.showRoutes && preferences.showSpoilers);
  // A stack of bricks that is shown alone has no cells to put the map on.
  const bool hasCells = !scene.sheet.panels.empty() || scene.stack.depth == 0 ||
                        (!scene.shapes.empty() && views.showing != Showing::Solid);
  if (hasCells && !tab.glance().level)
    append(marks, whatIfMarks(context, pointing ? pointing->at : std::nullopt, marks));
  append(marks, hover);

  return marks;
}

void Canvas::drawFlat(const Context& context, Views& views, const Scene& scene,
                      const std::vector<Shape>& marks, Box box) {
  editor::Tab& tab = context.tab;
  const OnBoard onBoard;
  const editor::Tracing* tracing = tracingOf(tab);
  skin_.use(context.workspace.playtests().skins().skin());
  if (const auto background = skin_.background()) fill(box.inset(px(2)), *background, px(6));
  mark("skin", box, std::to_string(skin_.names().size()));
  const Captions captions = tab.play() != nullptr ? Captions::Hide : Captions::Keep;
  views.flat.draw(skinned(scene, skin_.look(), captions), marks, tab.stage(), box, skin_.names(), [&] {
    if (tracing != nullptr) views.tracing.draw(*tracing, views.flat.camera());
  });
}

void Canvas::draw(const Context& context, Box box) {
  editor::Tab& tab = context.tab;
  Views& views = views_[tab.id()];

  const Region region("canvas", box, false);
  drawToolbar(context, cutTop(box, px(isCompact() ? 38 : 44)));
  box = padded(box, px(4), 0);
  cutBottom(box, px(4));
  fill(box, colour::kCanvas, px(6));
  drawBanner(context, cutTop(box, px(38)));
  const Greyed greyed(tab.isBroken());
  drawOptions(context, box);
  // It keeps its room in every mode, so that the board never jumps.
  if (context.workspace.preferences().showWhatIf && !isCompact()) {
    box.min.y -= px(3);
    whatIfKey(context, padded(cutTop(box, px(16), px(3)), px(12)));
  }
  if (tracingOf(tab) != nullptr) TracingView::drawControls(tab.tracing(), cutTop(box, px(30)));

  Scene scene = tab.scene();
  const bool folds = !scene.sheet.panels.empty();
  const bool hasSolid = folds || scene.stack.depth > 0;
  const bool hasBoth = hasSolid && !scene.shapes.empty();
  if (hasBoth) drawSwitches(tab, views, cutTop(box, px(28)), folds);
  const bool flat = hasBoth ? views.showing != Showing::Solid : !hasSolid;
  const bool solid = hasBoth ? views.showing != Showing::Flat : hasSolid;
  Box solidBox = box;
  if (flat && solid)
    solidBox =
        cutRight(box, std::round(std::max(box.size().x * 0.41F, std::min(px(270), box.size().x * 0.6F))));
  if (solid && folds) views.solid.drawControls(scene, solidBox);

  std::optional<Pointing> pointing;
  if (flat)
    pointing = views.flat.point(box, tab.stroke() != nullptr && !tab.isFloating(),
                                context.workspace.preferences().scrollPans);
  if (auto onSolid =
          solid ? views.solid.point(scene, solidBox, tab.play() == nullptr && tab.replay() == nullptr)
                : std::nullopt)
    pointing = std::move(onSolid);
  std::vector<Shape> marks = actAndMark(context, views, pointing, scene);
  if (flat) drawFlat(context, views, scene, marks, box);
  if (!solid) return;

  if (!painter_) painter_.emplace();
  followFocus(tab, scene, views);
  lightHintedBrick(tab, scene, views);
  views.solid.draw(*painter_, scene, marks, solidBox);
}

}  // namespace parsmith::ui
