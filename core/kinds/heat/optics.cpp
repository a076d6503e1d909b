#include "core/kinds/heat/optics.hpp"

#include <algorithm>
#include <tuple>

#include "core/base/lists.hpp"

namespace parsmith::heat {
namespace {

int squareOf(Point offset) { return offset.x * offset.x + offset.y * offset.y; }

int tierAt(Point offset, int range) {
  int tier = 0;
  for (int thirds = 1; thirds <= kStrong; ++thirds)
    tier += 9 * squareOf(offset) <= thirds * thirds * range * range ? 1 : 0;
  return tier;
}

bool isSolid(Symbol tile) { return tile == kStone || tile == kMetal; }

// The least tier that does anything to a tile.
int tierNeeded(Symbol tile) {
  if (tile == kIce || tile == kRiver) return kStrong;
  return tile == kEmpty || tile == kCore || tile == kMetal ? 1 : kStrong + 1;
}

}  // namespace

const Beam* Optics::Lamp::beamTo(int cell) const {
  const auto found = std::ranges::lower_bound(beams, cell, {}, &Beam::end);
  return found != beams.end() && found->end == cell ? &*found : nullptr;
}

Optics::Optics(const Board& board, const Nodes& nodes, bool toAnyCell)
    : board_(&board), lampOf_(relayAt(board.cellCount())), unlocks_(board.cellCount()) {
  for (int cell = 0; cell < board.cellCount(); ++cell) {
    if (board.tile(cell) == kIce || board.tile(cell) == kRiver) frozen_.add(board.standIn(cell));
    if (board.tile(cell) != kMetal) continue;
    metal_.add(board.standIn(cell));
    for (const int next : board.neighbours(cell)) {
      if (board.ground().has(next)) unlocks_[board.standIn(cell)].add(next);
    }
  }
  lamps_.reserve(nodes.size() + 1);
  addLamp(relayAt(board.source()), toAnyCell);
  for (const Node node : nodes) addLamp(node, toAnyCell);
}

std::optional<Beam> Optics::aim(Point from, Point offset, int range) {
  const Board& board = *board_;
  const int end = board.cellAt(from + offset);
  const int first = sizeOf(cells_);
  bool blocked = !board.canMelt(end);
  gates_.clear();
  // A cell is in the way as a corner between itself and itself would be.
  const auto between = [&](Point one, Point other) {
    int a = board.cellAt(one);
    int b = board.cellAt(other);
    if (board.tile(a) != kRiver) std::swap(a, b);
    if (board.tile(a) != kRiver) {
      blocked = blocked || (isSolid(board.tile(a)) && isSolid(board.tile(b)));
    } else if (board.tile(b) == kRiver || isSolid(board.tile(b))) {
      gates_.push_back(board.standIn(a));
      gates_.push_back(board.standIn(board.tile(b) == kRiver ? b : a));
    }
  };
  const auto through = [&](Point point) {
    if (board.tile(board.cellAt(point)) == kIce) cells_.push_back(board.cellAt(point));
    between(point, point);
  };
  traceLine(from, from + offset, through, between);
  if (blocked) {
    cells_.resize(first);
    return std::nullopt;
  }
  const int tier = tierAt(offset, range);
  const int spare = tier - tierNeeded(board.tile(end));
  const Beam beam{static_cast<std::int16_t>(end),
                  static_cast<std::int16_t>(board.standIn(end)),
                  static_cast<std::int8_t>(tier),
                  static_cast<std::int8_t>(board.shinesThroughIce() ? spare : std::min(spare, 0)),
                  static_cast<std::uint8_t>(sizeOf(cells_) - first),
                  static_cast<std::uint8_t>(gates_.size() / 2),
                  first};
  append(cells_, gates_);
  return beam;
}

void Optics::addLamp(Node node, bool toAnyCell) {
  const Board& board = *board_;
  const Point from = board.pointOf(cellOf(node));
  const int range = (isPrism(node) ? 2 : 1) * board.radius();
  const Area lit = isPrism(node) ? Area::between({}, stepOf(aimOf(node)) * range)
                                 : Area::between({-range, -range}, {range, range});
  lampOf_[node] = sizeOf(lamps_);
  Lamp& lamp = lamps_.emplace_back();
  for (Point offset = lit.corner(); offset.y <= lit.lastCell().y; ++offset.y) {
    for (offset.x = lit.x; offset.x <= lit.lastCell().x; ++offset.x) {
      if (offset == Point{} || !board.area().contains(from + offset)) continue;
      if (tierAt(offset, range) < (toAnyCell ? 1 : tierNeeded(board.tile(board.cellAt(from + offset)))))
        continue;
      if (const auto beam = aim(from, offset, range)) lamp.beams.push_back(*beam);
    }
  }
  index(lamp);
  std::ranges::sort(lamp.onBodies, {}, [&](int which) {
    const Beam& beam = lamp.beams[which];
    return std::tuple(!beam.isPlain(), squareOf(board.pointOf(beam.end) - from), which);
  });
}

void Optics::index(Lamp& lamp) {
  for (int which = 0; which < sizeOf(lamp.beams); ++which) {
    const Beam& beam = lamp.beams[which];
    if (beam.spare < 0) continue;
    lamp.reach.add(beam.target);
    if (frozen_.has(beam.target) || metal_.has(beam.target)) {
      lamp.onBodies.push_back(which);
      addOnce(lamp.bodies, int{beam.target});
    }
    if (beam.isSure()) {
      lamp.sure.add(beam.target);
      continue;
    }
    lamp.waiting.push_back(which);
    for (const auto& awaited :
         {gatesOf(beam), iceOf(beam).first(beam.iceCount > beam.spare ? beam.iceCount : 0)}) {
      for (const int cell : awaited) {
        addOnce(lamp.awaited, cell);
        unlocks_[cell].add(beam.target);
      }
    }
  }
}

int Optics::tierOf(const Beam& beam, const CellSet& hot) const {
  const auto gates = gatesOf(beam);
  for (std::size_t i = 0; i < gates.size(); i += 2) {
    if (!hot.has(gates[i]) && !hot.has(gates[i + 1])) return 0;
  }
  int tier = int{beam.tier};
  for (const int ice : iceOf(beam)) tier -= hot.has(ice) ? 0 : 1;
  return std::max(tier, 0);
}

bool Optics::reachesColdBody(Node node, const CellSet& hot) const {
  return std::ranges::any_of(lamp(node).bodies, [&](int body) { return !hot.has(body); });
}

void Optics::shine(const Lamp& lamp, CellSet& hot) const {
  const auto open = std::ranges::count_if(lamp.awaited, [&](int cell) { return hot.has(cell); });
  hot = hot | (open == sizeOf(lamp.awaited) ? lamp.reach : lamp.sure);
  if (open == 0 || open == sizeOf(lamp.awaited)) return;
  for (const int which : lamp.waiting) {
    const Beam& beam = lamp.beams[which];
    if (!hot.has(beam.target) && acts(beam, hot)) hot.add(beam.target);
  }
}

void Optics::ignite(CellSet& hot, std::span<const Node> awake, std::size_t firstNew) const {
  const auto fresh = awake.subspan(firstNew);
  // Most nodes heat only ground, and then nothing more follows.
  if (std::ranges::none_of(fresh, [&](Node node) { return reachesColdBody(node, hot); })) {
    for (const Node node : fresh) shine(lamp(node), hot);
    return;
  }
  const CellSet before = hot;
  for (const Node node : fresh) shine(lamp(node), hot);
  CellSet untried = frozen_ - before;
  while (untried.meets(hot)) {
    const CellSet opened = untried & hot;
    untried = untried - opened;
    for (const Node node : awake) {
      if (std::ranges::any_of(lamp(node).awaited, [&](int cell) { return opened.has(cell); }))
        shine(lamp(node), hot);
    }
  }
  ((hot - before) & metal_).forEach([&](int body) { hot |= unlocks_[body]; });
}

void wakeOn(const CellSet& hot, Nodes& awake, Nodes& asleep) {
  std::erase_if(asleep, [&](Node node) {
    if (hot.has(cellOf(node))) awake.push_back(node);
    return hot.has(cellOf(node));
  });
}

void Optics::spread(CellSet& hot, Nodes& awake, Nodes& asleep) const {
  while (true) {
    const std::size_t firstNew = awake.size();
    wakeOn(hot, awake, asleep);
    if (awake.size() == firstNew) return;
    ignite(hot, awake, firstNew);
  }
}

CellSet Optics::heatOf(Nodes nodes) const {
  CellSet hot;
  Nodes awake{relayAt(board_->source())};
  ignite(hot, awake, 0);
  spread(hot, awake, nodes);
  return hot;
}

}  // namespace parsmith::heat
