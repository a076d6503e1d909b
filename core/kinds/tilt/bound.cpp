#include "core/kinds/tilt/bound.hpp"

#include <algorithm>
#include <bit>

namespace parsmith::tilt {
namespace {

constexpr int kNever = 255;

bool takesAny(Symbol tile, unsigned hues) {
  return tile - kHoles[0] < kColours && (hues >> (tile - kHoles[0]) & 1U) != 0;
}

// Lowers each entry to one more than the least of those that it leads to, until none changes.
template <class Leads>
void relax(const std::vector<std::pair<std::uint16_t, Leads>>& moves, std::vector<std::uint8_t>& tilts) {
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& [from, leads] : moves) {
      int least = kNever;
      for (const int to : leads) least = std::min<int>(least, tilts[to]);
      // A way that is too long for a byte is told as shorter, which a bound may do.
      const int total = least == kNever ? kNever : std::min(least + 1, kNever - 1);
      changed = changed || total < tilts[from];
      tilts[from] = static_cast<std::uint8_t>(std::min<int>(tilts[from], total));
    }
  }
}

// Each cell and colour in which a marble could end a tilt, or `dropped`.
void addStops(const Tray& tray, int cell, int hue, Direction way, int dropped, std::vector<int>& stops) {
  for (int at = tray.next(cell, way); at >= 0 && tray.tile(at) != kPit; at = tray.next(at, way)) {
    if (tray[at].element == Element::Paint) hue = static_cast<int>(tray.tile(at) - kPaints[0]);
    const bool drops = tray.tile(at) == kHoles[hue];
    stops.push_back(drops ? dropped : at * kColours + hue);
    if (drops || tray.tile(at) == kPad) return;
  }
}

std::vector<std::uint8_t> ownTilts(const Tray& tray) {
  const int dropped = tray.cellCount() * kColours;
  std::vector<std::pair<std::uint16_t, std::vector<int>>> moves(dropped);
  for (int from = 0; from < dropped; ++from) {
    moves[from].first = static_cast<std::uint16_t>(from);
    for (const Direction way : kDirections)
      addStops(tray, from / kColours, from % kColours, way, dropped, moves[from].second);
  }
  std::vector<std::uint8_t> tilts(dropped + 1, kNever);
  tilts[dropped] = 0;
  relax(moves, tilts);
  return tilts;
}

// Rolls marbles that have no colour, and that any of those colours' holes takes.
class BlindRoller {
 public:
  static constexpr int kFallen = -1;

  BlindRoller(const Tray& tray, unsigned hues) : tray_(&tray), hues_(hues), ends_(tray.cellCount() + 1) {
    for (int cell = 0; cell <= tray.cellCount(); ++cell) {
      for (const Direction way : kDirections) ends_[cell][static_cast<int>(way)] = endOf(cell, way, kFallen);
    }
  }

  // Where two of them end. The lower cell comes first.
  std::pair<int, int> roll(int low, int high, Direction way) const {
    const bool isRising = way == Direction::Right || way == Direction::Down;
    const int front = ends_[isRising ? high : low][static_cast<int>(way)];
    const int behind = isRising ? low : high;
    const int alone = ends_[behind][static_cast<int>(way)];
    const bool inLine = (isSideways(way) ? low / tray_->width() == high / tray_->width()
                                         : (high - low) % tray_->width() == 0);
    return {front, inLine ? endOf(behind, way, front) : alone};
  }

 private:
  int endOf(int cell, Direction way, int taken) const {
    const int gone = tray_->cellCount();
    if (cell == gone) return gone;
    for (int next = tray_->next(cell, way); next >= 0 && next != taken; next = tray_->next(cell, way)) {
      cell = next;
      if (takesAny(tray_->tile(cell), hues_)) return gone;
      if (tray_->tile(cell) == kPit) return kFallen;
      if (tray_->tile(cell) == kPad) break;
    }
    return cell;
  }

  const Tray* tray_;
  unsigned hues_;
  std::vector<std::array<int, 4>> ends_;
};

std::vector<std::uint8_t> pairTilts(const Tray& tray, unsigned hues, bool singlesOnly) {
  const int gone = tray.cellCount();
  const auto indexOf = [gone](int a, int b) {
    return static_cast<std::uint16_t>(std::min(a, b) * (gone + 1) + std::max(a, b));
  };
  const BlindRoller roller(tray, hues);
  std::vector<std::pair<std::uint16_t, std::array<std::uint16_t, 4>>> moves;
  for (int low = 0; low < gone; ++low) {
    for (int high = singlesOnly ? gone : low + 1; high <= gone; ++high) {
      if (tray.tile(low) == kWall || (high < gone && tray.tile(high) == kWall)) continue;
      auto& [from, leads] = moves.emplace_back(indexOf(low, high), std::array<std::uint16_t, 4>());
      for (const Direction way : kDirections) {
        const auto [a, b] = roller.roll(low, high, way);
        leads[static_cast<int>(way)] = std::min(a, b) == BlindRoller::kFallen ? from : indexOf(a, b);
      }
    }
  }
  std::vector<std::uint8_t> tilts(indexOf(gone, gone) + 1);
  for (const auto& move : moves) tilts[move.first] = kNever;
  relax(moves, tilts);
  return tilts;
}

}  // namespace

Bound::Bound(const Tray& tray, const Layout& start, BoundSize size) : cells_(tray.cellCount()), own_(cells_) {
  const std::vector<std::uint8_t> own = ownTilts(tray);
  for (int cell = 0; cell < cells_; ++cell) {
    for (int hue = 0; hue < kColours; ++hue) own_[cell][hue] = own[cell * kColours + hue];
    if (tray[cell].element == Element::Paint) painted_ |= 1U << (tray.tile(cell) - kPaints[0]);
  }
  unsigned all = painted_;
  for (const Body& marble : start.bodies) all |= 1U << marble.hue;
  for (unsigned hues = 0; hues < kHueSets; ++hues) {
    if ((hues & ~all) == 0 && (painted_ & ~hues) == 0)
      pairs_[hues] = pairTilts(tray, hues, size == BoundSize::Small && std::popcount(all & ~hues) > 1);
  }
}

int Bound::tiltsFor(const Marble* marbles, int count) const {
  unsigned hues = painted_;
  std::uint8_t most = 0;
  for (int i = 0; i < count; ++i) {
    hues |= 1U << marbles[i].hue;
    most = std::max(most, own_[marbles[i].cell][marbles[i].hue]);
  }
  const std::uint8_t* pairs = pairs_[hues].data();
  for (int i = 0; i < count; ++i) {
    const std::uint8_t* with = pairs + static_cast<std::ptrdiff_t>(marbles[i].cell) * (cells_ + 1);
    most = std::max(most, with[cells_]);
    for (int other = i + 1; other < count; ++other) most = std::max(most, with[marbles[other].cell]);
  }
  return most == kNever ? LowerBound::kDead : most;
}

std::size_t Bound::bytes() const {
  std::size_t bytes = 0;
  for (const PairTable& table : pairs_) bytes += table.size();
  return bytes;
}

}  // namespace parsmith::tilt
