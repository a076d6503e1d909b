#include "core/kinds/puzzlescript/engine/plan.hpp"

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/engine/interference.hpp"

namespace parsmith::puzzlescript {
namespace {

class Planner {
 public:
  Planner(const LevelRules& level, const std::vector<bool>& off)
      : level_(&level),
        game_(level.game),
        off_(&off),
        plan_{.game = level.game, .start = level.start, .roles = level.roles} {
    plan_.words = std::max(1, (plan_.cellCount() + 63) / 64);
    cellsOf_.resize(game_->objects.size(), none());
    population_.resize(game_->objects.size());
    for (int cell = 0; cell < plan_.cellCount(); ++cell) {
      for (const int object : level.start.cells[cell]) {
        setBit(cellsOf_[object].data(), cell);
        ++population_[object];
      }
    }
  }

  Plan finish() {
    addPlanes();
    plan_.groups = planGroups(level_->rules);
    plan_.lateGroups = planGroups(level_->lateRules);
    plan_.player = presenceOf(game_->player);
    for (const WinCondition& condition : game_->winConditions) {
      const Presence place =
          condition.place ? presenceOf(*condition.place) : Presence{maskFor(fitting(Way::Down, 1))};
      plan_.wins.push_back({condition.amount, presenceOf(condition.subject), place});
    }
    return std::move(plan_);
  }

 private:
  // The tests of a run, with how likely each is to rule a cell out. The likeliest go first.
  struct Clause {
    int rank;
    Ids planes;
    int distance;
    bool flipped = false;
  };
  static constexpr int kAfterAllObjects = kMostCells + 1;

  Words none() const { return Words(plan_.words); }

  int addPlane(const Words& cells) {
    append(plan_.planes, cells);
    return sizeOf(plan_.planes) / plan_.words - 1;
  }

  int maskFor(const Words& cells) {
    const auto [entry, isNew] = masks_.try_emplace(cells, sizeOf(plan_.masks));
    if (isNew) append(plan_.masks, cells);
    return entry->second;
  }

  Words fixedAmong(const Ids& objects) const {
    Words cells = none();
    for (const int object : objects) {
      for (int i = 0; i < plan_.words && plan_.roles[object] == Role::Fixed; ++i)
        cells[i] |= cellsOf_[object][i];
    }
    return cells;
  }

  Ids planesAmong(const Ids& objects) const {
    Ids planes;
    for (const int object : objects) {
      if (level_->changes(object)) planes.push_back(plan_.planeOf[object]);
    }
    return planes;
  }

  // The cells from which so many in a row are on the board.
  const Words& fitting(Way direction, int length) {
    const auto [entry, isNew] = fitting_.try_emplace({direction, length}, none());
    if (!isNew) return entry->second;
    const int further = std::max(0, length - 1);
    const auto marginOf = [&](Way side) { return direction == side ? further : 0; };
    for (int x = marginOf(Way::Left); x < plan_.start.width - marginOf(Way::Right); ++x) {
      for (int y = marginOf(Way::Up); y < plan_.start.height - marginOf(Way::Down); ++y)
        setBit(entry->second.data(), plan_.start.indexOf({x, y}));
    }
    return entry->second;
  }

  // Keeps the cells whose neighbour at the distance is among `cells`, or is not.
  void restrict(Words& mask, const Words& cells, int distance, bool wanted) const {
    for (int i = 0; i < plan_.words; ++i) {
      const Word seen = shiftedWord(cells.data(), plan_.words, i, distance);
      mask[i] &= wanted ? seen : ~seen;
    }
  }

  void addPlanes() {
    plan_.planeOf.assign(game_->objects.size(), -1);
    for (const Ids& layer : game_->layers) {
      const int first = sizeOf(plan_.objectOf);
      for (const int object : layer) {
        if (!level_->changes(object)) continue;
        plan_.planeOf[object] = addPlane(cellsOf_[object]);
        plan_.objectOf.push_back(object);
      }
      plan_.planesOfLayer.push_back({first, sizeOf(plan_.objectOf)});
    }
    plan_.moverOf.assign(game_->layers.size(), -1);
    for (int layer = 0; layer < sizeOf(game_->layers); ++layer) {
      if (!level_->moves[layer]) continue;
      Mover mover{layer, plan_.planesOfLayer[layer], addPlane(none())};
      for (int way = 0; way < kWayCount; ++way) addPlane(none());
      for (const Way way : {Way::Up, Way::Down, Way::Left, Way::Right}) {
        Words open = fitting(way, 2);
        restrict(open, fixedAmong(game_->layers[layer]), plan_.stepOf(way), false);
        mover.open[static_cast<int>(way)] = maskFor(open);
        mover.steps[static_cast<int>(way)] = plan_.stepOf(way);
      }
      plan_.moverOf[layer] = sizeOf(plan_.movers);
      plan_.movers.push_back(mover);
    }
    everywhere_ = addPlane(fitting(Way::Down, 1));
  }

  Presence presenceOf(const Meaning& meaning) {
    if (meaning.sort != Meaning::Sort::Aggregate)
      return {maskFor(fixedAmong(meaning.objects)), planesAmong(meaning.objects)};
    Words mask = fitting(Way::Down, 1);
    for (const int object : meaning.objects) {
      if (!level_->changes(object)) restrict(mask, fixedAmong({object}), 0, true);
    }
    return {maskFor(mask), planesAmong(meaning.objects), true};
  }

  void planAnyOf(const Ids& objects, int distance, Words& mask, std::vector<Clause>& clauses) {
    const Words fixed = fixedAmong(objects);
    Ids planes = planesAmong(objects);
    if (planes.empty()) return restrict(mask, fixed, distance, true);
    if (fixed != none()) {
      const auto [entry, isNew] = constants_.try_emplace(fixed);
      if (isNew) entry->second = addPlane(fixed);
      planes.push_back(entry->second);
    }
    const int rank =
        planes.size() == 1 ? population_[plan_.objectOf[planes[0]]] : kAfterAllObjects + sizeOf(planes);
    clauses.push_back({rank, std::move(planes), distance});
  }

  void planTest(const CellTest& test, int distance, Words& mask, std::vector<Clause>& clauses) {
    constexpr int kLast = 2 * kAfterAllObjects;
    for (const int object : test.present) planAnyOf({object}, distance, mask, clauses);
    for (const Ids& any : test.anyOf) planAnyOf(any, distance, mask, clauses);
    if (!test.absent.empty()) restrict(mask, fixedAmong(test.absent), distance, false);
    for (const int plane : planesAmong(test.absent)) clauses.push_back({kLast, {plane}, distance, true});
    for (const Movement& movement : test.movements) {
      const int mover = plan_.moverOf[movement.layer];
      if (movement.way != Way::None) {
        clauses.push_back({-1, {plan_.movers[mover].any + 1 + static_cast<int>(movement.way)}, distance});
      } else if (mover >= 0) {
        clauses.push_back({kLast, {plan_.movers[mover].any}, distance, true});
      }
    }
  }

  void planWrite(const CellWrite& write, int distance, bool rigid) {
    using enum Put::Act;
    const auto put = [&](Put::Act act, int target, Way way = Way::None) {
      plan_.puts.push_back({act, way, distance, target});
    };
    const auto listOf = [&](const Ids& ids) {
      plan_.lists.push_back(ids);
      return sizeOf(plan_.lists) - 1;
    };
    for (const int object : write.removed) put(Remove, plan_.planeOf[object]);
    for (const int object : write.added) put(Add, plan_.planeOf[object]);
    for (const Movement& movement : write.movements) put(Steer, plan_.moverOf[movement.layer], movement.way);
    if (!write.randomOf.empty()) put(AddRandom, listOf(write.randomOf));
    for (const int layer : write.randomWayLayers) put(SteerRandom, plan_.moverOf[layer]);
    if (rigid && !write.rigidLayers.empty()) put(Tag, listOf(write.rigidLayers));
  }

  // False if it matches nowhere.
  bool planRun(const Run& run, const Rule& rule, std::vector<Clause>& gates) {
    Words mask = fitting(rule.direction, sizeOf(run));
    std::vector<Clause> clauses;
    RunPlan planned{.length = sizeOf(run), .tests = {sizeOf(plan_.tests)}, .puts = {sizeOf(plan_.puts)}};
    for (int i = 0; i < sizeOf(run); ++i) {
      planTest(run[i].test, i * plan_.stepOf(rule.direction), mask, clauses);
      planWrite(run[i].write, i * plan_.stepOf(rule.direction), rule.rigid);
    }
    if (mask == none()) return false;
    std::ranges::stable_sort(clauses, {}, &Clause::rank);
    for (const Clause& clause : clauses) {
      const int words = clause.distance >> 6;
      for (const int plane : clause.planes) {
        plan_.tests.push_back({plane * plan_.words + words, static_cast<std::uint8_t>(clause.distance & 63),
                               static_cast<std::int8_t>(clause.flipped ? -1 : 0), false,
                               static_cast<std::uint8_t>(words < 0 ? 1 : 0)});
      }
      plan_.tests.back().last = true;
      if (clause.planes.size() == 1 && !clause.flipped) gates.push_back(clause);
    }
    planned.mask = maskFor(mask);
    planned.tests.end = sizeOf(plan_.tests);
    planned.puts.end = sizeOf(plan_.puts);
    plan_.runs.push_back(planned);
    return true;
  }

  void planRule(const Rule& rule, const Group& group) {
    RulePlan planned{.brackets = {sizeOf(plan_.brackets)},
                     .step = plan_.stepOf(rule.direction),
                     .horizontal = rule.direction >= Way::Left,
                     .simple = rule.brackets.size() == 1 && rule.brackets[0].size() == 1,
                     .forbidden = !off_->empty() && (*off_)[rule.source],
                     .commands = static_cast<std::uint8_t>(rule.commands),
                     .rigidNumber = static_cast<std::uint8_t>(group.rigidNumber),
                     .source = rule.source};
    const int firstPut = sizeOf(plan_.puts);
    std::vector<Clause> gates;
    for (const Bracket& bracket : rule.brackets) {
      const int first = sizeOf(plan_.runs);
      if (!std::ranges::all_of(bracket, [&](const Run& run) { return planRun(run, rule, gates); })) return;
      plan_.brackets.push_back({first, sizeOf(plan_.runs)});
    }
    planned.brackets.end = sizeOf(plan_.brackets);
    planned.head = plan_.runs[plan_.brackets[planned.brackets.first].first];
    planned.writes = sizeOf(plan_.puts) > firstPut;
    Interference interference;
    interference.add(rule);
    const bool oneCell = planned.simple && planned.head.length == 1;
    planned.bulk = interference.isPlain() && (oneCell || !interference.isPossible());
    std::ranges::stable_sort(gates, {}, &Clause::rank);
    for (std::size_t i = 0; i < planned.gates.size(); ++i)
      planned.gates[i] = i < gates.size() ? gates[i].planes[0] : everywhere_;
    if (planned.writes || planned.commands != 0 || group.random) plan_.rules.push_back(planned);
  }

  // Groups that are left with no rule are dropped, and loops close up.
  std::vector<GroupPlan> planGroups(const std::vector<Group>& groups) {
    std::vector<GroupPlan> planned;
    Ids placeOf;
    for (const Group& group : groups) {
      placeOf.push_back(sizeOf(planned));
      const int first = sizeOf(plan_.rules);
      Interference interference;
      for (const Rule& rule : group.rules) {
        planRule(rule, group);
        interference.add(rule);
      }
      if (sizeOf(plan_.rules) > first)
        planned.push_back({{first, sizeOf(plan_.rules)},
                           group.random,
                           group.rigidNumber,
                           interference.isPlain() && !interference.isPossible()});
      if (!group.loopsTo || placeOf[*group.loopsTo] == sizeOf(planned)) continue;
      planned.back().loopsTo = placeOf[*group.loopsTo];
      planned[planned.back().loopsTo].opensLoop = true;
    }
    return planned;
  }

  const LevelRules* level_;
  const Game* game_;
  const std::vector<bool>* off_;
  Plan plan_;
  std::vector<Words> cellsOf_;
  Ids population_;
  int everywhere_ = 0;
  std::map<Words, int> masks_;
  std::map<Words, int> constants_;
  std::map<std::pair<Way, int>, Words> fitting_;
};

}  // namespace

Board Plan::boardOf(const Words& objects) const {
  Board board = start;
  for (int cell = 0; cell < cellCount(); ++cell) {
    Ids& here = board.cells[cell];
    std::erase_if(here, [&](int object) { return roles[object] != Role::Fixed; });
    for (int plane = 0; plane < sizeOf(objectOf); ++plane) {
      if (bitAt(&objects[static_cast<std::size_t>(plane) * words], cell)) here.push_back(objectOf[plane]);
    }
    std::ranges::sort(here);
  }
  return board;
}

Plan makePlan(const LevelRules& level, const std::vector<bool>& off) { return Planner(level, off).finish(); }

}  // namespace parsmith::puzzlescript
