#include "core/kinds/heat/routes.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"

namespace parsmith::heat {
namespace {

// Of a ray that goes up from just right of the anchor's centre.
int crossingOf(Point anchor, Point from, Point to) {
  if ((from.x <= anchor.x) == (to.x <= anchor.x)) return 0;
  const int sign = to.x > from.x ? 1 : -1;
  const int below = (from.y - anchor.y) * (to.x - from.x) + (to.y - from.y) * (anchor.x - from.x);
  return below * sign < 0 ? sign : 0;
}

std::vector<int> wayThroughMetal(const Board& board, int entry, int exit) {
  std::vector<int> previous(board.cellCount(), -1);
  std::vector<int> queue{entry};
  for (std::size_t next = 0; previous[exit] < 0; ++next) {
    for (const int cell : board.neighbours(queue[next])) {
      if (previous[cell] >= 0 || (cell != exit && board.tile(cell) != kMetal)) continue;
      previous[cell] = queue[next];
      queue.push_back(cell);
    }
  }
  std::vector<int> way{exit};
  while (way.back() != entry) way.push_back(previous[way.back()]);
  return {way.rbegin(), way.rend()};
}

}  // namespace

std::vector<int> legTo(const Board& board, const Waking& waking, int cell) {
  const Waking::Cause& cause = waking.causeOf(cell);
  if (cause.beam != nullptr) return {cellOf(cause.from), cause.beam->end};
  return wayThroughMetal(board, waking.causeOf(cause.from).beam->end, cell);
}

std::vector<Vec> wayToCore(const Board& board, const Waking& waking) {
  const auto centreOf = [&](int cell) { return Vec::centreOf(board.inLevel(cell)); };
  std::vector<Vec> way{centreOf(board.core())};
  for (int cell = board.core(); cell != board.source(); cell = waking.before(cell)) {
    const auto leg = legTo(board, waking, cell);
    for (auto passed = leg.rbegin() + 1; passed != leg.rend(); ++passed) way.push_back(centreOf(*passed));
  }
  std::ranges::reverse(way);
  return way;
}

float sweep(const std::vector<Vec>& way, Vec round) {
  float total = 0;
  for (std::size_t i = 1; i < way.size(); ++i) {
    const Vec a = way[i - 1] - round;
    const Vec b = way[i] - round;
    total += std::atan2(a.x * b.y - a.y * b.x, a.dot(b));
  }
  return total;
}

Routes::Routes(const Optics& optics)
    : optics_(&optics),
      board_(&optics.board()),
      waking_(optics),
      lines_(board_->cellCount()),
      plainBeams_(relayAt(board_->cellCount())),
      openings_(board_->cellCount()),
      branches_(board_->cellCount()) {
  idOf({});
  optics.frozen().forEach([&](int cell) {
    openings_[cell] = idOf({{board_->bodyAt(cell), board_->tile(cell) == kIce ? How::Melted : How::Thawed}});
  });
}

Routes::Id Routes::idOf(std::vector<Fact> facts) {
  std::ranges::sort(facts);
  std::vector<Fact> tidy;
  for (const Fact& fact : facts) {
    if (!tidy.empty() && tidy.back().obstacle == fact.obstacle && tidy.back().how == fact.how) {
      tidy.back().crossings += fact.crossings;
    } else {
      tidy.push_back(fact);
    }
  }
  std::erase_if(tidy, [](const Fact& fact) { return fact.how == How::Passed && fact.crossings == 0; });
  const auto [entry, isNew] = ids_.try_emplace(std::move(tidy), sizeOf(signatures_));
  if (isNew) {
    signatures_.push_back({&entry->first});
    factCount_ += entry->first.capacity();
  }
  return entry->second;
}

Routes::Id Routes::merge(Id a, Id b) {
  const auto [entry, isNew] =
      merged_.try_emplace(static_cast<std::uint64_t>(a) << 32U | static_cast<unsigned>(b));
  if (isNew) {
    std::vector<Fact> both = facts(a);
    append(both, facts(b));
    entry->second = idOf(std::move(both));
  }
  return entry->second;
}

// A side branch ends anywhere, so its crossings would depend on which way the ray points.
Routes::Id Routes::withoutSides(Id id) {
  if (signatures_[id].sideless < 0) {
    std::vector<Fact> rest = facts(id);
    std::erase_if(rest, [](const Fact& fact) { return fact.how == How::Passed; });
    const Id sideless = idOf(std::move(rest));
    signatures_[id].sideless = sideless;
  }
  return signatures_[id].sideless;
}

Routes::Id Routes::finished(Id route) {
  if (signatures_[route].finished < 0) {
    std::vector<Fact> rest = facts(route);
    for (const Fact& fact : facts(route)) {
      // Heat that goes through a wall passes it on neither side.
      const int wall =
          fact.how == How::Conducted ? board_->wallAt(board_->obstacles()[fact.obstacle].anchor) : -1;
      std::erase_if(rest, [&](const Fact& other) {
        return other.obstacle == wall ||
               (fact.how == How::Melted && other == Fact{fact.obstacle, How::ShoneThrough});
      });
    }
    const Id id = idOf(std::move(rest));
    signatures_[route].finished = id;
  }
  return signatures_[route].finished;
}

Routes::Id Routes::ofLine(int from, int to) {
  lines_[from].resize(board_->cellCount(), -1);
  if (lines_[from][to] >= 0) return lines_[from][to];
  const Board& board = *board_;
  std::vector<Fact> found;
  const auto through = [&](Point point) {
    const int cell = board.cellAt(point);
    if (board.tile(cell) == kGlass || board.tile(cell) == kIce)
      found.push_back({board.bodyAt(cell), How::ShoneThrough});
  };
  // At a corner that would be shut if this were stone, the line owes its way to the glass or ice.
  const auto between = [&](Point a, Point b) {
    for (const auto& [own, other] : {std::pair(a, b), std::pair(b, a)}) {
      const Symbol opposite = board.tile(board.cellAt(other));
      if (contains(std::u32string{kStone, kMetal, kRiver, board.tile(board.cellAt(own))}, opposite))
        through(own);
    }
  };
  traceLine(board.pointOf(from), board.pointOf(to), through, between);
  for (int wall = 0; wall < sizeOf(board.obstacles()); ++wall) {
    const Obstacle& obstacle = board.obstacles()[wall];
    if (obstacle.material != kStone) continue;
    if (const int crossing =
            crossingOf(board.pointOf(obstacle.anchor), board.pointOf(from), board.pointOf(to)))
      found.push_back({wall, How::Passed, crossing});
  }
  return lines_[from][to] = idOf(std::move(found));
}

const std::vector<Routes::Id>& Routes::fillPlainBeams(Node node) {
  std::vector<Id>& ids = plainBeams_[node];
  ids.assign(board_->cellCount(), kNotPlain);
  for (const Beam& beam : optics_->lamp(node).beams) {
    if (beam.isPlain()) ids[beam.end] = ofLine(cellOf(node), beam.end);
  }
  return ids;
}

Routes::Id Routes::ofCell(int cell) {
  if (cell == board_->source()) return kNoFacts;
  const Waking::Cause& cause = waking_.causeOf(cell);
  Id route = ofCell(waking_.before(cell));
  if (cause.beam == nullptr) {
    const int entry = waking_.causeOf(cause.from).beam->end;
    const auto [known, isNew] = conductions_.try_emplace(entry * board_->cellCount() + cell);
    if (isNew) {
      const auto way = legTo(*board_, waking_, cell);
      known->second = idOf({{board_->bodyAt(entry), How::Conducted}});
      for (std::size_t i = 1; i < way.size(); ++i)
        known->second = join(known->second, ofLine(way[i - 1], way[i]));
    }
    return join(route, known->second);
  }
  route = join(route, ofLine(cellOf(cause.from), cause.beam->end));
  waking_.forEachOpening(cell, [&](int opened) {
    if (branches_[opened] < 0) branches_[opened] = join(openings_[opened], withoutSides(ofCell(opened)));
    route = join(route, branches_[opened]);
  });
  return route;
}

Routes::Id Routes::routeTo(std::span<const Node> nodes, int cell) {
  waking_.run(nodes, cell);
  return ofGoal(cell);
}

Routes::Id Routes::routeAlong(std::span<const Node> chain, int cell) {
  waking_.follow(chain, cell);
  return ofGoal(cell);
}

Routes::Id Routes::ofGoal(int cell) {
  (waking_.hot() & optics_->frozen()).forEach([&](int opened) { branches_[opened] = -1; });
  return ofCell(cell);
}

std::size_t Routes::bytes() const {
  return 100 * signatures_.size() + sizeof(Fact) * factCount_ + 48 * merged_.size();
}

}  // namespace parsmith::heat
