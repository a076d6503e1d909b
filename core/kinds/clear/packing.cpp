#include "core/kinds/clear/packing.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/base/lists.hpp"
#include "core/kind/whole_targets.hpp"
#include "core/kinds/peeling/peeling_kind.hpp"
#include "core/kinds/peeling/pile.hpp"

namespace parsmith::clear {
namespace {

// Which cells are taken, and which of the others still have a way out.
class Vacancies {
 public:
  explicit Vacancies(const Lattice& lattice)
      : lattice_(lattice), cells_(lattice.cellCount(), (1U << lattice.usefulWays()) - 1) {}

  bool isEmpty(Spot spot) const { return lattice_.contains(spot) && (at(spot) & kTaken) == 0; }
  bool isClear(Spot from, int way) const { return (at(from) >> way & 1U) != 0; }
  // Empty cells with no way out. They can be filled only by a piece that reaches in.
  int shutIn() const { return static_cast<int>(std::ranges::count(cells_, 0)); }
  // On a flat board, how many of the other empty cells have no empty neighbour, one, and so on.
  std::array<int, 5> byNeighbours() const {
    std::array<int, 5> counts{};
    for (Point cell; cell.y < lattice_.area.height; ++cell.y) {
      for (cell.x = 0; cell.x < lattice_.area.width; ++cell.x) {
        if (at({cell}) == 0 || !isEmpty({cell})) continue;
        int neighbours = 0;
        for (int way = 0; way < 4; ++way) neighbours += isEmpty({cell + kWays[way].step.flat}) ? 1 : 0;
        ++counts[neighbours];
      }
    }
    return counts;
  }

  void take(Spot spot) {
    cells_[lattice_.indexOf(spot)] |= kTaken;
    for (int way = 0; way < lattice_.usefulWays(); ++way) {
      const Spot back{kWays[way].step.flat * -1, -kWays[way].step.z};
      for (Spot behind = spot + back; lattice_.contains(behind) && isClear(behind, way);
           behind = behind + back)
        cells_[lattice_.indexOf(behind)] &= ~(1U << way);
    }
  }

 private:
  static constexpr unsigned kTaken = 0x80;
  unsigned at(Spot spot) const { return cells_[lattice_.indexOf(spot)]; }

  Lattice lattice_;
  // kTaken, and a bit for each way that is clear from there to the edge.
  std::vector<std::uint8_t> cells_;
};

int bendsIn(const std::vector<Point>& body) {
  int bends = 0;
  for (std::size_t i = 2; i < body.size(); ++i)
    bends += body[i] - body[i - 1] != body[i - 1] - body[i - 2] ? 1 : 0;
  return bends;
}

// Adds pieces in the reverse of an order in which they can leave.
class Packer {
 public:
  Packer(const Packing& packing, Rng& rng)
      : plan_(&packing),
        rng_(&rng),
        pile_(packing.rounds, packing.oneOrder),
        vacancies_(packing.lattice),
        lanes_(packing.lattice.cellCount()) {
    for (const Point cell : packing.obstacles) vacancies_.take({cell});
  }

  const std::vector<Piece>& pieces() const { return pieces_; }
  bool isFull() const {
    return plan_->pieces > 0 ? sizeOf(pieces_) == plan_->pieces : covered_ >= plan_->cells;
  }

  bool addOne() {
    if (sizeOf(pieces_) == peeling::kMostPieces) return false;
    const bool snake = snakes_ < wholeShareOf(sizeOf(pieces_) + 1, plan_->snakes);
    auto best = bestOfAFew(snake);
    if (!best && snake && !plan_->exactSnakes) best = bestOfAFew(false);
    if (best) add(*best);
    return best.has_value();
  }

  void add(const Piece& piece) {
    const auto cells = piece.cells();
    pile_.add(lanesOver(cells));
    for (const Spot spot : cells) vacancies_.take(spot);
    for (const Spot leader : piece.front()) {
      for (Spot spot = leader + piece.step(); lattice().contains(spot); spot = spot + piece.step())
        lanes_[lattice().indexOf(spot)].add(sizeOf(pieces_));
    }
    covered_ += sizeOf(cells);
    snakes_ += piece.isSnake() ? 1 : 0;
    joints_ += std::max(0, sizeOf(piece.body) - 2);
    bends_ += bendsIn(piece.body);
    pieces_.push_back(piece);
  }

 private:
  struct Lengths {
    int least;
    int most;
    int ideal;
  };
  struct Pick {
    std::optional<Piece> piece;
    int merit = 0;
  };

  const Lattice& lattice() const { return plan_->lattice; }

  PieceSet lanesOver(const std::vector<Spot>& cells) const {
    PieceSet crossed;
    for (const Spot spot : cells) crossed |= lanes_[lattice().indexOf(spot)];
    return crossed;
  }

  // Those that leave a sum that the pieces still to come can make.
  Lengths lengthsFor(bool snake) const {
    const int cellsLeft = plan_->cells - covered_;
    Lengths lengths{snake ? 2 : 1, plan_->longest};
    const int usual = snake ? rng_->between(std::min(3, lengths.most), lengths.most)
                            : rng_->between(1, plan_->snakes > 0 ? std::min(3, lengths.most) : lengths.most);
    const int toCome = (plan_->pieces > 0 ? plan_->pieces : peeling::kMostPieces) - sizeOf(pieces_) - 1;
    // The last gaps are small, so it keeps a little ahead.
    const int pace = (cellsLeft * 9 / 8 + rng_->below(toCome + 1)) / (toCome + 1);
    lengths.ideal = plan_->pieces > 0 ? pace + rng_->between(-1, 1) + (snake ? 1 : 0) : std::max(usual, pace);
    if (plan_->exactCells) {
      const int snakesToCome =
          plan_->exactSnakes ? wholeShareOf(plan_->pieces, plan_->snakes) - snakes_ - (snake ? 1 : 0) : 0;
      lengths.least = std::max(lengths.least, cellsLeft - toCome * plan_->longest);
      lengths.most = std::min(lengths.most, cellsLeft - (plan_->pieces > 0 ? toCome + snakesToCome : 0));
    }
    lengths.ideal = std::max(lengths.least, std::min(lengths.ideal, lengths.most));
    return lengths;
  }

  std::optional<Piece> barAt(Spot anchor, int length) const {
    const int way = rng_->below(lattice().usefulWays());
    const Spot step = kWays[way].step;
    const int before = rng_->below(length);
    const Spot first = anchor + Spot{step.flat * -before, step.z * -before};
    Spot last = first;
    for (int i = 1; i < length && vacancies_.isEmpty(last); ++i) last = last + step;
    if (!vacancies_.isEmpty(last)) return std::nullopt;
    return Piece{.area = Area::between(first.flat, last.flat),
                 .z = std::min(first.z, last.z),
                 .depth = std::abs(last.z - first.z) + 1};
  }

  std::optional<Piece> snakeFrom(Point end, int length) const {
    int bends = plan_->bendiness ? wholeShareOf(joints_ + length - 2, *plan_->bendiness) - bends_
                                 : rng_->below(length - 1);
    std::vector<Point> body{end};
    const auto isOpen = [&](Direction way) {
      return vacancies_.isEmpty({body.back() + stepOf(way)}) && !contains(body, body.back() + stepOf(way));
    };
    Direction way = rng_->pick(kDirections);
    for (int left = length - 1; left > 0; --left) {
      if (body.size() > 1 && bends > 0 && (!isOpen(way) || rng_->below(left) < bends)) {
        --bends;
        way = turnedRight(way, rng_->oneIn(2) ? 1 : -1);
        if (!isOpen(way)) way = turnedRight(way, 2);
      }
      if (!isOpen(way)) return std::nullopt;
      body.push_back(body.back() + stepOf(way));
    }
    return Piece{body, Area::around(body)};
  }

  struct Waste {
    // Empty cells that no piece is likely to fill, and those that few could.
    int lost = 0;
    int awkward = 0;
  };
  Waste wasteIn(const Vacancies& vacancies) const {
    if (!plan_->exactCells || !plan_->exactSnakes || plan_->snakes == 0) return {vacancies.shutIn()};
    const auto counts = vacancies.byNeighbours();
    return {vacancies.shutIn() + counts[0], 4 * counts[1] + counts[2]};
  }

  // What it costs to leave the board so. Nothing if that gives up a cell that the fill needs.
  std::optional<int> costOf(const Vacancies& after) const {
    const auto [lost, awkward] = wasteIn(after);
    const int spare = lattice().cellCount() - sizeOf(plan_->obstacles) - plan_->cells;
    if (plan_->exactCells && lost > spare && lost > wasteIn(vacancies_).lost) return std::nullopt;
    // The cells to spare must last until the end.
    const int overspent = std::max(0, lost - spare * (percentDone() + 10) / 110);
    return 2 * lost + 40 * overspent + (spare * 5 < plan_->cells ? 8 * awkward : 0);
  }

  int percentDone() const {
    return plan_->pieces > 0 ? 100 * sizeOf(pieces_) / plan_->pieces : 100 * covered_ / plan_->cells;
  }

  // Tries the shape with each way to aim it. Returns whether any is allowed.
  bool consider(const Piece& shape, int bonus, Pick& best) const {
    const auto cells = shape.cells();
    Vacancies after = vacancies_;
    for (const Spot spot : cells) after.take(spot);
    const PieceSet blocked = lanesOver(cells);
    std::optional<int> waste;
    for (Piece& piece : shape.aimings(lattice().usefulWays())) {
      const auto front = piece.front();
      if (!std::ranges::all_of(front, [&](Spot leader) { return after.isClear(leader, piece.way); }))
        continue;
      int room = 0;
      for (Spot spot = front[0] + piece.step(); lattice().contains(spot); spot = spot + piece.step()) ++room;
      const auto merit = pile_.meritOf({blocked, room}, percentDone());
      if (!merit) continue;
      if (!waste) waste = costOf(after);
      if (!waste) return false;
      // A bar that leaves sideways shuts off several lanes, and looks less natural.
      const int total = *merit + bonus - *waste - 4 * sizeOf(front) + rng_->below(8);
      if (!best.piece || total > best.merit) best = {std::move(piece), total};
    }
    return waste.has_value();
  }

  std::optional<Piece> bestOfAFew(bool snake) const {
    const Lengths lengths = lengthsFor(snake);
    std::vector<int> empty;
    std::vector<int> inLanes;
    for (int index = 0; index < lattice().cellCount(); ++index) {
      if (!vacancies_.isEmpty(lattice().spotAt(index))) continue;
      empty.push_back(index);
      if (!lanes_[index].empty()) inLanes.push_back(index);
    }
    Pick best;
    if (empty.empty() || lengths.least > lengths.most) return best.piece;
    for (int tries = 0, found = 0; tries < 400 && found < 24; ++tries) {
      const Spot anchor = lattice().spotAt(rng_->pick(inLanes.empty() || tries % 2 == 0 ? empty : inLanes));
      const int length = rng_->oneIn(3) ? rng_->between(lengths.least, lengths.most) : lengths.ideal;
      const auto shape = snake ? snakeFrom(anchor.flat, length) : barAt(anchor, length);
      if (shape && consider(*shape, -8 * std::abs(length - lengths.ideal), best)) ++found;
    }
    return best.piece;
  }

  const Packing* plan_;
  Rng* rng_;
  peeling::Pile pile_;
  Vacancies vacancies_;
  // For each cell, the pieces that cross it as they leave.
  std::vector<PieceSet> lanes_;
  std::vector<Piece> pieces_;
  int covered_ = 0;
  int snakes_ = 0;
  int joints_ = 0;
  int bends_ = 0;
};

}  // namespace

std::optional<std::vector<Piece>> pack(const Packing& packing, Rng& rng, Budget& budget) {
  Packer packer(packing, rng);
  for (int setbacks = 0; !packer.isFull();) {
    if (!budget.allows()) return std::nullopt;
    if (packer.addOne()) continue;
    if (packing.pieces == 0 && !packing.exactCells && !packer.pieces().empty()) break;
    if (++setbacks > 60) return std::nullopt;
    // The last few are taken back, and more of them each time.
    const std::vector<Piece> placed = packer.pieces();
    packer = Packer(packing, rng);
    for (int i = 0, kept = sizeOf(placed) - rng.between(1, 2 + setbacks / 4); i < kept; ++i)
      packer.add(placed[i]);
  }
  return packer.pieces();
}

}  // namespace parsmith::clear
