#include "core/kinds/puzzlescript/search/dead_cells.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/schema_checks.hpp"

namespace parsmith::puzzlescript {
namespace {

using Cells = std::vector<bool>;
// For each direction, the cells from which an object might be sent that way.
using Exits = std::array<Cells, 4>;

class DeadCellSearch {
 public:
  DeadCellSearch(const LevelRules& level, const Plan& plan)
      : level_(&level),
        game_(level.game),
        plan_(&plan),
        rewritten_(level.moves.size()),
        dead_{std::vector<Words>(plan.objectOf.size())} {}

  DeadCells run() {
    bool applies = true;
    forEachRule(*level_, [&](const Group& group, const Rule& rule) {
      // A command wins whatever the conditions say, and a random level gets no verdict at all.
      applies = applies && (rule.commands & Win) == 0 && !drawsRandom(group, rule);
      forEachCell(rule, [&](const RuleCell& cell) {
        for (const Ids* objects : {&cell.write.removed, &cell.write.added, &cell.write.randomOf}) {
          for (const int object : *objects) rewritten_[game_->layerOf(object)] = true;
        }
      });
    });
    if (!applies) return dead_;
    if (game_->winConditions.empty())
      dead_.shortage = "The game has no win condition, and no rule can win this level.";
    for (const WinCondition& condition : game_->winConditions) {
      if (condition.amount == WinCondition::Amount::All && condition.place)
        consider(condition.subject, *condition.place);
    }
    return dead_;
  }

 private:
  bool isFixed(const Meaning& name) const {
    return std::ranges::none_of(name.objects, [&](int object) { return level_->changes(object); });
  }

  // Its objects only ever move, and are on one layer, so that their cells can be counted. A layer that a rule
  // rewrites may also be left with a movement that no rule gave to what is in it.
  bool isKept(const Meaning& name) const {
    return !game_->spansLayers(name) && !rewritten_[game_->layerOf(name.objects.front())];
  }

  Cells cellsOf(const Meaning& name) const {
    Cells cells;
    for (const Ids& here : level_->start.cells) {
      const auto isHere = [&](int object) { return contains(here, object); };
      cells.push_back(name.sort == Meaning::Sort::Aggregate ? std::ranges::all_of(name.objects, isHere)
                                                            : std::ranges::any_of(name.objects, isHere));
    }
    return cells;
  }

  // For "all subject on place".
  void consider(const Meaning& subject, const Meaning& place) {
    const auto subjects = std::ranges::count(cellsOf(subject), true);
    const auto places = std::ranges::count(cellsOf(place), true);
    const auto isSteady = [&](const Meaning& name) { return isFixed(name) || isKept(name); };
    if (subjects > places && isSteady(subject) && isSteady(place)) {
      dead_.shortage =
          fmt::format("Every {} must be on a {}, but the level has {} of the first and {} of the second.",
                      subject.name, place.name, subjects, places);
    }
    if (isKept(subject) && isFixed(place)) mustReach(subject, cellsOf(place));
    if (isFixed(subject) && isKept(place) && subjects == places) mustReach(place, cellsOf(subject));
  }

  // Whether what never changes leaves room for the test to pass there.
  bool allows(const CellTest& test, int cell) const {
    const Ids& here = level_->start.cells[cell];
    const auto fixedHere = [&](int object) {
      return level_->roles[object] == Role::Fixed && contains(here, object);
    };
    const auto canBeHere = [&](int object) {
      if (!level_->changes(object)) return fixedHere(object);
      return std::ranges::none_of(here, [&](int other) {
        return fixedHere(other) && game_->layerOf(other) == game_->layerOf(object);
      });
    };
    return std::ranges::all_of(test.present, canBeHere) && std::ranges::none_of(test.absent, fixedHere) &&
           std::ranges::all_of(test.anyOf,
                               [&](const Ids& any) { return std::ranges::any_of(any, canBeHere); });
  }

  // With the run's cell `index` on `cell`.
  bool allows(const Run& run, Way direction, int index, int cell) const {
    const Point point = level_->start.pointOf(cell);
    const bool horizontal = direction >= Way::Left;
    const int sign = plan_->stepOf(direction) < 0 ? -1 : 1;
    for (int i = 0; i < sizeOf(run); ++i) {
      const int along = (horizontal ? point.x : point.y) + (i - index) * sign;
      if (along < 0 || along >= (horizontal ? level_->start.width : level_->start.height)) return false;
      if (!allows(run[i].test, cell + (i - index) * plan_->stepOf(direction))) return false;
    }
    return true;
  }

  // The directions in which the cell's write may send the object, a bit each.
  unsigned waysGiven(const RuleCell& cell, int object) const {
    const int layer = game_->layerOf(object);
    const auto rulesOut = [&](const Ids& any) {
      return game_->layerOf(any.front()) == layer && !contains(any, object);
    };
    const auto isOther = [&](int other) { return other != object && game_->layerOf(other) == layer; };
    if (std::ranges::any_of(cell.test.present, isOther) || std::ranges::any_of(cell.test.anyOf, rulesOut))
      return 0;
    unsigned ways = 0;
    for (const Movement& movement : cell.write.movements) {
      if (movement.layer == layer && movement.way < Way::Action)
        ways |= 1U << static_cast<unsigned>(movement.way);
    }
    return ways;
  }

  void addExits(const Run& run, Way direction, int object, Exits& exits) {
    for (int index = 0; index < sizeOf(run); ++index) {
      const unsigned ways = waysGiven(run[index], object);
      if (ways != 0) work_ += static_cast<long long>(plan_->cellCount()) * sizeOf(run);
      for (int cell = 0; ways != 0 && cell < plan_->cellCount() && work_ <= kMostWork; ++cell) {
        if (!allows(run, direction, index, cell)) continue;
        for (unsigned way = 0; way < exits.size(); ++way)
          exits[way][cell] = exits[way][cell] || (ways >> way & 1U) != 0;
      }
    }
  }

  Exits exitsOf(int object) {
    Exits exits;
    exits.fill(Cells(plan_->cellCount(), contains(game_->player.objects, object)));
    forEachRule(*level_, [&](const Group&, const Rule& rule) {
      for (const Bracket& bracket : rule.brackets) {
        for (const Run& run : bracket) addExits(run, rule.direction, object, exits);
      }
    });
    return exits;
  }

  // Searches backwards from the goals.
  Cells cellsThatReach(Cells reach, const Exits& exits, const Mover& mover) const {
    Ids due;
    for (int cell = 0; cell < sizeOf(reach); ++cell) {
      if (reach[cell]) due.push_back(cell);
    }
    while (!due.empty()) {
      const int to = due.back();
      due.pop_back();
      for (int way = 0; way < sizeOf(exits); ++way) {
        const int from = to - plan_->stepOf(static_cast<Way>(way));
        if (from < 0 || from >= sizeOf(reach) || reach[from] || !exits[way][from] ||
            !bitAt(&plan_->masks[mover.open[way]], from))
          continue;
        reach[from] = true;
        due.push_back(from);
      }
    }
    return reach;
  }

  void mustReach(const Meaning& name, const Cells& goals) {
    for (const int object : name.objects) {
      if (!level_->changes(object)) continue;
      const Exits exits = exitsOf(object);
      if (work_ > kMostWork) return;
      const Cells reach = cellsThatReach(goals, exits, plan_->movers[plan_->moverOf[game_->layerOf(object)]]);
      Words& dead = dead_.ofPlane[plan_->planeOf[object]];
      dead.resize(plan_->words);
      for (int cell = 0; cell < sizeOf(reach); ++cell) {
        if (!reach[cell]) setBit(dead.data(), cell);
      }
    }
  }

  // In cell tests. Past it, the search for par goes without.
  static constexpr long long kMostWork = 2'000'000;

  const LevelRules* level_;
  const Game* game_;
  const Plan* plan_;
  std::vector<bool> rewritten_;
  DeadCells dead_;
  long long work_ = 0;
};

}  // namespace

std::optional<Impossible> DeadCells::verdictOn(const Words& objects, const Plan& plan) const {
  if (!shortage.empty()) return Impossible{shortage};
  for (int plane = 0; plane < sizeOf(ofPlane); ++plane) {
    for (int cell = 0; cell < plan.cellCount() && !ofPlane[plane].empty(); ++cell) {
      if (!bitAt(ofPlane[plane].data(), cell) ||
          !bitAt(&objects[static_cast<std::size_t>(plane) * plan.words], cell))
        continue;
      const Point point = plan.start.pointOf(cell);
      return Impossible{fmt::format("The {} at {} can never get to where it must end.",
                                    plan.game->objects[plan.objectOf[plane]].name, placeName(point)),
                        {Box::ofCell(point)}};
    }
  }
  return std::nullopt;
}

DeadCells findDeadCells(const LevelRules& level, const Plan& plan) {
  return DeadCellSearch(level, plan).run();
}

}  // namespace parsmith::puzzlescript
