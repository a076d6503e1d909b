#include "core/kinds/klotski/strategies.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "core/base/text.hpp"
#include "core/kinds/klotski/rules.hpp"
#include "core/kinds/sliding/art.hpp"
#include "core/kinds/sliding/replay.hpp"

namespace parsmith::klotski {
namespace {

using namespace sliding;

std::string legName(Point leg) {
  const int length = std::abs(leg.x + leg.y);
  const std::string_view way = nameOf(directionOf(leg));
  return length == 1 ? std::string(way) : fmt::format("{} {}", way, length);
}

// One phrase for each place that the hero rests. Single steps in a row are run together, since
// there the hero rests on every cell anyway.
template <class Cells>
Names journeyOf(const std::vector<Slide<Cells>>& heroMoves, Reach reach) {
  Names phrases;
  Point run;
  for (const Slide<Cells>& slide : heroMoves) {
    if (reach == Reach::Step) {
      const Point step = slide.route.back();
      const bool carriesOn = run != Point{} && directionOf(run) == directionOf(step);
      if (carriesOn) phrases.pop_back();
      run = carriesOn ? run + step : step;
      phrases.push_back(legName(run));
      continue;
    }
    Names legs;
    for (std::size_t i = 1; i < slide.route.size(); ++i)
      legs.push_back(legName(slide.route[i] - slide.route[i - 1]));
    phrases.push_back(joined(legs, " and ") + (legs.size() > 1 ? " in one go" : ""));
  }
  return phrases;
}

template <class Cells>
std::string sentenceOf(const std::vector<Slide<Cells>>& heroMoves, const Board<Cells>& board, int cost) {
  if (cost == 0) return "Starts already solved";
  if (heroMoves.empty())
    return board.plates != 0 ? "Leaves the hero in place and covers the plates" : "Leaves the hero in place";
  const Names journey = journeyOf(heroMoves, board.reach);
  Names phrases;
  for (std::size_t first = 0, end = 0; first < journey.size(); first = end) {
    while (end < journey.size() && journey[end] == journey[first]) ++end;
    const std::size_t times = end - first;
    phrases.push_back(journey[first]);
    if (times > 1) phrases.back() += times == 2 ? " twice" : fmt::format(" ×{}", times);
  }
  if (phrases.size() > 1) phrases.back() = "then " + phrases.back();
  return "Takes the hero " + joined(phrases, ", ");
}

template <class Cells>
std::vector<Shape> sketchOf(const Board<Cells>& board, const std::vector<Slide<Cells>>& heroMoves) {
  if (heroMoves.empty()) return {};
  std::vector<Vec> trail{Box::of(Area::around(board.pointsOf(board.bodies.front().cells))).centre()};
  std::vector<Vec> rests;
  for (const Slide<Cells>& slide : heroMoves) {
    rests.push_back(trail.back());
    for (std::size_t i = 1; i < slide.route.size(); ++i)
      trail.push_back(rests.back() + Vec::of(slide.route[i]));
  }
  std::vector<Shape> shapes;
  drawTrail(shapes, trail, {0xFFFFFF});
  for (const Vec rest : rests) {
    shapes.push_back(disc(rest, 0.22F, {0x141821}));
    shapes.push_back(disc(rest, 0.17F, {0xFFFFFF}));
  }
  return shapes;
}

}  // namespace

template <class Cells>
void explainStrategies(const Board<Cells>& board, const Names& /*require*/,
                       const std::vector<MoveStrategy>& strategies, std::vector<Cluster>& clusters) {
  for (std::size_t i = 0; i < strategies.size(); ++i) {
    auto heroMoves = slidesOf(board, strategies[i].paths.example);
    std::erase_if(heroMoves, [](const Slide<Cells>& slide) { return slide.body != 0; });
    clusters[i].text = sentenceOf(heroMoves, board, strategies[i].cost);
    clusters[i].sketch = sketchOf(board, heroMoves);
    for (std::size_t body = 0; body < board.bodies.size(); ++body) {
      if (!board.bodies[body].named || !strategies[i].paths.always[movedFact(body)]) continue;
      clusters[i].uses.push_back(pieceMechanic(board.bodies[body].labels.front()));
    }
  }
}

template void explainStrategies(const Board<SmallCells>&, const Names&, const std::vector<MoveStrategy>&,
                                std::vector<Cluster>&);
template void explainStrategies(const Board<WideCells>&, const Names&, const std::vector<MoveStrategy>&,
                                std::vector<Cluster>&);

}  // namespace parsmith::klotski
