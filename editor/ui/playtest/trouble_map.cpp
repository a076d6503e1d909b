#include "editor/ui/playtest/trouble_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {
namespace {

// Each has a corner of the cell and a sign of its own, so that colour is not the only cue.
struct TroubleSort {
  const char* id;
  const char* name;
  const char* sign;
  Colour tint;
  Vec corner;
  const char* help;
};
constexpr std::array<TroubleSort, 4> kTroubleSorts{
    {{"paused",
      "Paused",
      icon::kPause,
      {0x6AA6FF},
      {-1, -1},
      "The move that came after ten seconds or more of thought."},
     {"undid", "Undid", icon::kUndo, {0xF2BE5C}, {1, -1}, "A move that was taken back."},
     {"gave-up", "Gave up", icon::kClose, {0xE7EBF2}, {-1, 1}, "The last move of a run that did not win."},
     {"dead-end",
      "Dead end",
      icon::kBan,
      {0xFF7A6B},
      {1, 1},
      "Proven: a move after which the level could not be won."}}};

// For each sort, how many there are at each half cell.
using TroubleCounts = std::array<std::map<std::pair<int, int>, int>, kTroubleSorts.size()>;

TroubleCounts countsOf(const std::vector<Trouble>& troubles) {
  TroubleCounts counts;
  const auto count = [&](std::size_t sort, Vec place) {
    ++counts[sort][{std::lround(2 * place.x), std::lround(2 * place.y)}];
  };
  for (const Trouble& trouble : troubles) {
    for (const Vec place : trouble.pauses) count(0, place);
    for (const Vec place : trouble.undos) count(1, place);
    if (trouble.gaveUp) count(2, *trouble.gaveUp);
    for (const DeadEnd& deadEnd : trouble.deadEnds) count(3, deadEnd.place);
  }
  return counts;
}

void drawBadge(Vec centre, const std::string& text, Colour tint) {
  const Box badge = Box::centred(centre, {std::max(px(17), measure(text, Font::Small).x + px(8)), px(17)});
  fill(badge.inset(-px(1)), {0x0F1217}, px(10));
  fill(badge, tint, px(9));
  drawText(badge, text, {{0x0F1217}, Font::Small, Align::Centre});
}

Scene boardOfRuns(const Level& level) {
  if (anyError(level.kind->validate(level))) return level.kind->describe(level, {});
  Scene scene = level.kind->play(level)->scene();
  // A board in 3D is seen from the front.
  return scene.shapes.empty() ? level.kind->describe(level, {}) : scene;
}

}  // namespace

void drawTroubleMap(const Level& level, const std::vector<Trouble>& troubles, Box box) {
  const TroubleCounts counts = countsOf(troubles);
  const Scene scene = boardOfRuns(level);
  const float height = std::min(box.size().y - px(52),
                                box.size().x * scene.bounds.size().y / std::max(0.1F, scene.bounds.size().x));
  const Box board = cutTop(box, std::round(height), px(6));
  drawScene(scene, board);
  const auto camera = render::Camera::fitting(scene.bounds, board).snappedAt(board.centre(), scene.grain);
  const float apart = std::min(px(9), 0.25F * camera.scale);
  Box row;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const TroubleSort& sort = kTroubleSorts[index];
    if (index % 2 == 0) row = cutTop(box, px(22));
    Box key = cutLeft(row, std::floor(box.size().x / 2));
    int total = 0;
    for (const auto& [place, count] : counts[index]) {
      total += count;
      drawBadge(camera.toScreen(Vec::of({place.first, place.second}) * 0.5F) + sort.corner * apart,
                count > 1 ? fmt::format("{} {}", sort.sign, count) : sort.sign, sort.tint);
    }
    const std::string text = fmt::format("{} ({})", sort.name, total);
    if (touch(std::string("trouble:") + sort.id, key, text).hovered) tooltip(sort.help);
    drawBadge(cutLeft(key, px(22), px(3)).centre(), sort.sign, sort.tint);
    drawText(key, text, smallPrint());
  }
}

}  // namespace parsmith::ui
