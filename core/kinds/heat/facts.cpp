#include "core/kinds/heat/facts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "core/base/lists.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/heat/heat_position.hpp"
#include "core/kinds/heat/sentences.hpp"

namespace parsmith::heat {
namespace {

constexpr const char* kRoundVerb = "round";

std::vector<Point> cellsInLevel(const Board& board, const Obstacle& obstacle) {
  std::vector<Point> cells;
  cells.reserve(obstacle.cells.size());
  for (const int cell : obstacle.cells) cells.push_back(board.inLevel(cell));
  return cells;
}

class FactLister {
 public:
  explicit FactLister(const Level& level) : level_(&level), board_(level), words_(board_) {}

  std::vector<Mechanic> list() {
    if (const auto ice = level_->layer(kTiles).cellsOf(kIce); !ice.empty()) {
      all_.push_back({kMeltVerb, "Must melt the ice", "needing the ice to melt", false, spotsOf(ice)});
      all_.push_back(
          {kShineVerb, "Must shine through frozen ice", "shining through frozen ice", false, spotsOf(ice)});
    }
    for (int index = 0; index < sizeOf(board_.obstacles()); ++index)
      board_.obstacles()[index].material == kStone ? addSides(index) : addBody(index);
    return std::move(all_);
  }

 private:
  // Any cell of an obstacle names it, so an id in `require` outlasts changes to the others. One that is
  // not required is listed only if it is `wanted`.
  void offer(int index, FactName fact, bool wanted, const std::string& demand, const std::string& doing) {
    const Obstacle& obstacle = board_.obstacles()[index];
    const std::vector<Point> cells = cellsInLevel(board_, obstacle);
    const auto add = [&](Point cell) {
      fact.places = {Area::around({cell})};
      if (!fact.way || !meetsAnEnd(cell, *fact.way))
        all_.push_back({fact.id(), demand, doing, false, spotsOf(cells)});
    };
    for (const std::string& id : level_->require) {
      const FactName own = FactName::of(id);
      if (own.verb != fact.verb || own.way != fact.way || own.places.size() != 1 ||
          !contains(cells, own.places[0].corner()))
        continue;
      add(own.places[0].corner());
      wanted = false;
    }
    if (wanted) add(board_.inLevel(obstacle.anchor));
  }

  bool meetsAnEnd(Point from, Direction way) const {
    for (; level_->bounds().contains(from); from = from + stepOf(way)) {
      if (contains(std::array{kSource, kCore}, level_->layer(kTiles).at(from))) return true;
    }
    return false;
  }

  void addBody(int index) {
    const Symbol symbol = board_.obstacles()[index].material;
    const bool several = std::ranges::count(board_.obstacles(), symbol, &Obstacle::material) > 1;
    const std::string& name = words_.nameOf(index);
    offer(index, {std::ranges::find(kMaterials, symbol, &Material::symbol)->name}, several,
          "Must use " + name, "using " + name);
    if (symbol == kIce)
      offer(index, {kMeltVerb}, several, "Must melt " + name, "needing " + name + " to melt");
  }

  void addSides(int index) {
    constexpr std::array kSides{"above", "right of", "below", "left of"};
    const Point across = board_.inLevel(board_.core()) - board_.inLevel(board_.source());
    for (const Direction side : kDirections) {
      const std::string where = fmt::format("{} {}", kSides[static_cast<int>(side)], words_.nameOf(index));
      offer(index, {kPassVerb, side}, isSideways(side) == (std::abs(across.y) > std::abs(across.x)),
            "Must go " + where, "going " + where);
    }
  }

  const Level* level_;
  Board board_;
  SentenceWriter words_;
  std::vector<Mechanic> all_;
};

std::string verbOf(const Board& board, const Fact& fact) {
  constexpr std::array kVerbs{"", "conduct", "shine", "melt", "thaw"};
  const Symbol symbol = board.obstacles()[fact.obstacle].material;
  return fmt::format("{}:{}", kVerbs[static_cast<int>(fact.how)],
                     std::ranges::find(kMaterials, symbol, &Material::symbol)->name);
}

}  // namespace

std::vector<Mechanic> factsOn(const Level& level) { return FactLister(level).list(); }

RequiredFacts::RequiredFacts(const Level& level) {
  for (const std::string& id : level.require) {
    if (id != kPrismMechanic && std::ranges::count(kMaterials, id, &Material::name) == 0)
      boards_.emplace_back(id, Board(level, id));
  }
}

Names RequiredFacts::neededBy(const Names& actions) const {
  Names needed;
  for (const auto& [id, board] : boards_) {
    const Nodes nodes = nodesAfter(board, actions);
    if (!Optics(board, nodes).heatOf(nodes).has(board.core())) needed.push_back(id);
  }
  return needed;
}

Names namedFactsOfNodes(const Board& board, const Nodes& nodes, const Names& asked) {
  const Optics optics(board, nodes);
  Routes routes(optics);
  Waking waking(optics);
  waking.run(nodes);
  const std::vector<Vec> way = wayToCore(board, waking);
  const auto passingOf = [&](Point cell) {
    return FactName{kRoundVerb, {}, {Area::around({cell})}, sweep(way, Vec::centreOf(cell)) > 0 ? 1 : -1}
        .id();
  };
  Names names;
  std::vector<int> entered;
  for (const Fact& fact : routes.facts(routes.finished(routes.routeTo(nodes, board.core())))) {
    if (fact.how == How::Passed) continue;
    const Obstacle& body = board.obstacles()[fact.obstacle];
    const Area area = Area::around(cellsInLevel(board, body));
    names.push_back(FactName{verbOf(board, fact), {}, {area}}.id());
    entered.push_back(board.wallAt(body.anchor));
    for (const std::string& id : asked) {
      const FactName other = FactName::of(id);
      if (other.verb == verbOf(board, fact) && !other.places.empty() &&
          Box::of(other.places[0]).overlaps(Box::of(area)))
        addOnce(names, id);
    }
  }
  for (int wall = 0; wall < sizeOf(board.obstacles()); ++wall) {
    if (board.obstacles()[wall].material == kStone && !contains(entered, wall))
      names.push_back(passingOf(board.inLevel(board.obstacles()[wall].anchor)));
  }
  // A wall that has since been joined to the border is still passed on one side.
  for (const std::string& id : asked) {
    const FactName other = FactName::of(id);
    if (other.turn != 0 && !other.places.empty() && passingOf(other.places[0].corner()) == id)
      addOnce(names, id);
  }
  return names;
}

}  // namespace parsmith::heat
