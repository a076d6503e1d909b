#include "core/kinds/heat/glow.hpp"

#include <algorithm>
#include <cmath>

#include "core/kinds/heat/waking.hpp"

namespace parsmith::heat {
namespace {

// How long one cell takes to change, in rounds.
constexpr float kFade = 0.5F;

bool gains(const Glow::Cell& from, const Glow::Cell& to) {
  return to.heat > from.heat || to.roused > from.roused;
}

struct Span {
  float first = 1e9F;
  float last = 0;
  // Where the win starts to spread.
  float thaw = 0;
};

Span spanOf(const Glow& from, const Glow& to) {
  Span span;
  for (std::size_t i = 0; i < to.cells.size(); ++i) {
    if (!gains(from.cells[i], to.cells[i])) continue;
    span.first = std::min(span.first, to.cells[i].arrival);
    span.last = std::max(span.last, to.cells[i].arrival);
  }
  span.first = std::min(span.first, span.last);
  span.thaw = span.last;
  span.last += kFade + (to.won && !from.won ? 1.5F : 0);
  return span;
}

}  // namespace

Glow::Glow(const Board& board, std::vector<Placed> placed)
    : Glow(Area::between(board.inLevel(0), board.inLevel(board.cellCount() - 1))) {
  nodes = std::move(placed);
  Nodes laid;
  for (const Placed& node : nodes) laid.push_back(board.nodeOf(node));
  const Optics optics(board, laid, true);
  Waking waking(optics);
  waking.run(laid);
  won = waking.hot().has(board.core());
  for (const Node node : waking.awake()) {
    const int from = cellOf(node);
    const int round = from == board.source() ? 0 : waking.causeOf(from).round + 1;
    const auto range = static_cast<float>((isPrism(node) ? 2 : 1) * board.radius());
    for (const Beam& beam : optics.lamp(node).beams) {
      Cell& cell = at(board.inLevel(beam.end));
      const auto tier = static_cast<float>(optics.tierOf(beam, waking.hot()));
      if (tier <= cell.heat) continue;
      cell.heat = tier;
      cell.arrival =
          static_cast<float>(round) + Vec::of(board.pointOf(beam.end) - board.pointOf(from)).length() / range;
    }
  }
  at(board.inLevel(board.source())) = {kStrong, 1};
  for (int index = 0; index < board.cellCount(); ++index) {
    Cell& cell = at(board.inLevel(index));
    cell.green = won ? 1 : 0;
    if (!waking.hot().has(board.standIn(index))) continue;
    const Waking::Cause& cause = waking.causeOf(board.standIn(index));
    cell.roused = 1;
    const bool isNode = board.ground().has(index);
    if (isNode) cell.heat = kStrong;
    if (isNode || index == board.core()) {
      cell.arrival = static_cast<float>(cause.round + 1);
      if (cause.beam != nullptr) links.push_back({board.inLevel(cellOf(cause.from)), board.inLevel(index)});
    } else {
      cell.arrival = static_cast<float>(cause.round) + 0.3F +
                     Vec::of(board.pointOf(index) - board.pointOf(cause.beam->end)).length() / 12;
    }
  }
}

float secondsToBlend(const Glow& from, const Glow& to) {
  const Span span = spanOf(from, to);
  return std::clamp(0.3F * (span.last - span.first), 0.2F, 1.8F);
}

Glow foretaste(const Glow& from, const Glow& to) {
  Glow mixed = to;
  for (std::size_t i = 0; i < mixed.cells.size(); ++i) {
    mixed.cells[i].green = from.cells[i].green;
    mixed.cells[i].roused = std::lerp(from.cells[i].roused, to.cells[i].roused, 0.5F);
    mixed.cells[i].faint = gains(from.cells[i], to.cells[i]) && from.cells[i].heat == 0;
  }
  return mixed;
}

Glow blend(const Glow& from, const Glow& to, float share) {
  const Span span = spanOf(from, to);
  const float time = std::lerp(span.first, span.last, share);
  const auto since = [&](float start) { return std::clamp((time - start) / kFade, 0.0F, 1.0F); };
  Point core;
  if (!to.links.empty())
    core = std::ranges::max(to.links, {}, [&](const Glow::Link& link) { return to.at(link.to).arrival; }).to;
  const float across = Vec::of(to.area.lastCell()).length() + 1;
  Glow mixed = to;
  for (const Point point : to.area.cells()) {
    const Glow::Cell& before = from.at(point);
    Glow::Cell& cell = mixed.at(point);
    const float done = gains(before, cell) ? since(cell.arrival) : share;
    cell.heat = std::lerp(before.heat, cell.heat, done);
    cell.roused = std::lerp(before.roused, cell.roused, done);
    cell.green = std::lerp(before.green, cell.green,
                           cell.green > before.green
                               ? since(span.thaw + 1.5F * Vec::of(point - core).length() / across)
                               : share);
  }
  return mixed;
}

}  // namespace parsmith::heat
