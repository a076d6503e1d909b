#include "core/kinds/puzzlescript/solving.hpp"

#include <algorithm>
#include <set>

#include "core/base/hash.hpp"
#include "core/base/lists.hpp"
#include "core/kind/path_outcome.hpp"
#include "core/kinds/puzzlescript/mechanics.hpp"
#include "core/kinds/puzzlescript/search/key_search.hpp"
#include "core/kinds/puzzlescript/search/shifts.hpp"
#include "core/kinds/puzzlescript/sentences.hpp"
#include "core/model/fact_name.hpp"
#include "core/search/move_survey.hpp"

namespace parsmith::puzzlescript {
namespace {

Words planesOf(const Board& board, const Plan& plan) {
  Words planes(plan.objectOf.size() * plan.words);
  for (int cell = 0; cell < plan.cellCount(); ++cell) {
    for (const int object : board.cells[cell]) {
      if (plan.planeOf[object] >= 0)
        setBit(&planes[static_cast<std::size_t>(plan.planeOf[object]) * plan.words], cell);
    }
  }
  return planes;
}

Shortfall whyStopped(Budget& budget) { return budget.allows() ? Shortfall::Memory : budget.shortfall(); }

// Why no search can start from there.
std::optional<Shortfall> doubtOn(const Played& opening, Budget& budget) {
  if (opening.drewRandom) return Shortfall::Random;
  if (opening.ending == Ending::Stopped) return whyStopped(budget);
  return opening.ending > Ending::Won ? std::optional(Shortfall::LoopLimit) : std::nullopt;
}

// A level with all its objects, ready to be searched.
struct Opened {
  LevelRules rules;
  Plan plan;
  Played opening;

  Opened(const Game& game, const Board& start, const Board* now, Budget& budget)
      : rules(rulesFor(game, start)),
        plan(makePlan(rules)),
        opening(now != nullptr ? Played{.after = {planesOf(*now, plan)}} : Player(plan, budget).start()) {}
};

// Each piece's way over the board, for as long as it stays one thing.
class Trails {
 public:
  Trails(const Plan& plan, Route& route) : plan_(&plan), route_(&route) {}

  void add(const std::vector<Shift>& shifts) {
    std::map<std::pair<int, int>, Trail> arrived;
    for (const Shift& shift : shifts) {
      const int layer = plan_->game->layerOf(shift.object);
      const auto known = trails_.extract({layer, shift.from});
      if (shift.to < 0 || (!known && shift.to == shift.from)) continue;
      const Trail trail = known ? known.mapped() : begin(shift);
      if (shift.to != shift.from) (*trail.ways)[trail.index].push_back(centreOf(shift.to));
      arrived[{layer, shift.to}] = trail;
    }
    for (const auto& [place, trail] : arrived) trails_[place] = trail;
  }

 private:
  struct Trail {
    std::vector<std::vector<Vec>>* ways;
    std::size_t index;
  };

  Vec centreOf(int cell) const { return Vec::centreOf(plan_->start.pointOf(cell)); }
  Trail begin(const Shift& shift) {
    auto& ways = contains(plan_->game->player.objects, shift.object) ? route_->ways : route_->sideWays;
    ways.push_back({centreOf(shift.from)});
    return {&ways, ways.size() - 1};
  }

  const Plan* plan_;
  Route* route_;
  // By layer and cell.
  std::map<std::pair<int, int>, Trail> trails_;
};

// A search numbers the facts as it meets them, and these numbers are the same in any.
FactIds idsAmong(const std::vector<Fact>& facts, const Facts& signature) {
  return factIdsOf(signature, [&](std::size_t bit) {
    const auto& [sort, object, cell, detail] = facts[bit];
    return hashOf(std::array{static_cast<std::uint64_t>(sort) + 1, static_cast<std::uint64_t>(object),
                             static_cast<std::uint64_t>(cell), static_cast<std::uint64_t>(detail)});
  });
}

// Without any stretch that only leads back to where it began.
MovePath withoutLoops(const Plan& plan, const Snapshot& start, const MovePath& keys, Budget& budget) {
  Player player(plan, budget);
  std::vector<Snapshot> trail{start};
  MovePath kept;
  for (const MoveCode& key : keys) {
    Snapshot next = player.press(trail.back(), static_cast<Way>(key)).after;
    const auto earlier = std::ranges::find(trail, next.objects, &Snapshot::objects);
    // The last key may win without changing anything.
    if (earlier == trail.end() || &key == &keys.back()) {
      trail.push_back(std::move(next));
      kept.push_back(key);
    } else {
      trail.erase(earlier + 1, trail.end());
      kept.resize(trail.size() - 1);
    }
  }
  return kept;
}

std::vector<Fact> factsAlong(const Game& game, const Board& start, const MovePath& keys, Budget& budget) {
  const Opened level(game, start, nullptr, budget);
  const MovePath path = withoutLoops(level.plan, level.opening.after, keys, budget);
  Corridor line{.limit = sizeOf(path)};
  for (std::uint32_t step = 0; step <= path.size(); ++step) {
    if (step < path.size()) line.edges.push_back({.to = step + 1, .move = path[step]});
    line.nodes.push_back({step, line.edges.size(), static_cast<int>(path.size() - step)});
  }
  std::vector<Fact> facts;
  if (!withFacts(line, level.plan, bearingOf(level.rules), level.opening.after, facts, budget)) return {};
  return facts;
}

FactName nameOfFact(const Fact& fact, const Game& game, const Board& board) {
  constexpr std::array kVerbs{"fires:", "ends:", "leaves:", "changes:", "goes:", "last:"};
  FactName name = FactName::at(kVerbs[static_cast<int>(fact.sort)] + game.objects[fact.object].name,
                               board.pointOf(fact.cell));
  if (fact.sort == Fact::Sort::Leaves) name.way = directionNamed(kWayNames[fact.detail]);
  if (fact.sort == Fact::Sort::Changes) name.verb += ":" + game.objects[fact.detail].name;
  if (fact.sort == Fact::Sort::Ends || fact.sort == Fact::Sort::Goes)
    name.places.push_back(Area::around({board.pointOf(fact.detail)}));
  return name;
}

Cluster clusterOf(const MoveStrategy& strategy, Solution example, const std::vector<Fact>& facts,
                  const Game& game) {
  Cluster cluster{.cost = strategy.cost,
                  .count = strategy.paths.count,
                  .example = std::move(example),
                  .facts = idsAmong(facts, strategy.signature)};
  std::set<int> fired;
  for (std::size_t i = 0; i < facts.size(); ++i) {
    if (strategy.signature[i] && facts[i].sort == Fact::Sort::Fires) fired.insert(facts[i].object);
  }
  for (const int rule : fired) addOnce(cluster.uses, idsOf(game.written[rule]).front());
  cluster.sketch = drawRoute(cluster.example.route, {0xFFFFFF}, 0.16F);
  return cluster;
}

}  // namespace

std::optional<Solution> replay(const Plan& plan, const Snapshot& from, const MovePath& keys, Budget& budget) {
  Solution solution{.cost = sizeOf(keys)};
  Player player(plan, budget);
  Trails trails(plan, solution.route);
  std::set<int> fired;
  Snapshot now = from;
  for (const MoveCode key : keys) {
    Played played = player.press(now, static_cast<Way>(key));
    if (played.ending == Ending::Stopped) return std::nullopt;
    solution.actions.emplace_back(kWayNames[key]);
    for (const Event& event : played.events) {
      if (event.sort == Event::Sort::Fired) fired.insert(event.object);
    }
    trails.add(shiftsOf(played.events, *plan.game));
    now = std::move(played.after);
  }
  for (const int rule : fired) {
    for (std::string& id : idsOf(plan.game->written[rule])) addOnce(solution.uses, std::move(id));
  }
  return solution;
}

Outcome solveBoard(const Game& game, const Board& start, const Board* now, const Query& query, Budget& budget,
                   Effort* effort) {
  if (game.prelude.realTime) return Unfinished{Shortfall::RealTime};
  const Opened level(game, start, now, budget);
  if (const auto doubt = doubtOn(level.opening, budget)) return Unfinished{*doubt};
  if (level.opening.ending == Ending::Won) return Optimal{};

  const std::vector<bool> off = rulesCalled(query.off, game);
  const std::optional<LevelRules> bare = withoutLooks(level.rules, off);
  const LevelRules& rules = bare ? *bare : level.rules;
  const auto own = bare || !query.off.empty() ? std::optional(makePlan(rules, off)) : std::nullopt;
  const Plan& plan = own ? *own : level.plan;
  const Words objects =
      own ? planesOf(level.plan.boardOf(level.opening.after.objects), plan) : level.opening.after.objects;
  const DeadCells dead = findDeadCells(rules, plan);
  if (auto impossible = dead.verdictOn(objects, plan)) return std::move(*impossible);

  const auto search = makeKeySearch(plan, dead, objects, budget);
  Outcome outcome = outcomeOfSearch(
      *search, query, budget,
      [&](const MovePath& keys) { return replay(level.plan, level.opening.after, keys, budget); }, effort);
  const bool isCutShort =
      std::holds_alternative<Impossible>(outcome) && (search->metLimit() || level.opening.metLimit);
  return isCutShort ? Unfinished{Shortfall::LoopLimit} : outcome;
}

Survey surveyBoard(const Game& game, const Board& start, int par, Budget& budget) {
  const Count one{"1", true};
  if (par == 0) return {.shortest = one, .solutions = one, .complete = true};
  const Opened level(game, start, nullptr, budget);
  if (doubtOn(level.opening, budget)) return {.shortest = {"1", false}, .solutions = {"1", false}};
  const DeadCells dead = findDeadCells(level.rules, level.plan);
  std::vector<Fact> facts;
  bool hasFacts = false;
  const auto makeCorridor = [&](int limit) {
    auto corridor =
        makeKeySearch(level.plan, dead, level.opening.after.objects, budget)->corridor(par, limit);
    // Something is held back, so that the counts are had even if the facts are not.
    Budget part = budget.slice(budget.secondsLeft() * 0.6);
    auto told =
        corridor ? withFacts(*corridor, level.plan, bearingOf(level.rules), level.opening.after, facts, part)
                 : std::nullopt;
    hasFacts = told.has_value();
    return hasFacts ? std::move(told) : std::move(corridor);
  };
  MoveSurvey moves = surveyMoves(makeCorridor, par, kNearPar, budget);
  Survey survey{
      .shortest = moves.shortest, .solutions = moves.solutions, .complete = moves.complete && hasFacts};
  if (!hasFacts) moves.strategies.clear();
  // Each takes a replay, and nobody reads so many.
  constexpr std::size_t kMostClusters = 500;
  survey.complete = survey.complete && moves.strategies.size() <= kMostClusters;
  moves.strategies.resize(std::min(moves.strategies.size(), kMostClusters));
  std::vector<Facts> signatures;
  signatures.reserve(moves.strategies.size());
  for (const MoveStrategy& strategy : moves.strategies) signatures.push_back(strategy.signature);
  const Board first = level.plan.boardOf(level.opening.after.objects);
  for (const MoveStrategy& strategy : moves.strategies) {
    auto example = replay(level.plan, level.opening.after, strategy.paths.example, budget);
    survey.complete = survey.complete && example;
    if (!example) break;
    survey.clusters.push_back(clusterOf(strategy, std::move(*example), facts, game));
    survey.clusters.back().text = sentenceOf(strategy.signature, signatures, facts, game, first);
  }
  if (par == 1 && meetsWinConditions(first, game)) {
    survey.problems.push_back({"won-from-start", Severity::Warning,
                               "The level meets its win conditions from the start, so the first key wins. A "
                               "condition such as \"all A on B\" holds when there is no A."});
  }
  if (moves.bits) {
    survey.metrics.push_back(bitsMetric(*moves.bits));
    survey.difficulty = starsFor(*moves.bits, kStarSteps);
  }
  if (moves.shuffles) addShuffling(survey, *moves.shuffles, par);
  return survey;
}

MovePath keysOf(const Names& actions) {
  MovePath keys;
  for (const std::string& action : actions)
    keys.push_back(static_cast<MoveCode>(std::ranges::find(kWayNames, action) - kWayNames.begin()));
  return keys;
}

FactIds factsOfKeys(const Game& game, const Board& start, const MovePath& keys, Budget& budget) {
  const std::vector<Fact> facts = factsAlong(game, start, keys, budget);
  return facts.empty() ? FactIds() : idsAmong(facts, ~Facts() >> (Facts().size() - facts.size()));
}

Names namedFactsOfKeys(const Game& game, const Board& start, const MovePath& keys, Budget& budget) {
  Names names;
  for (const Fact& fact : factsAlong(game, start, keys, budget)) {
    // The rules that fire are the solution's mechanics.
    if (fact.sort != Fact::Sort::Fires) names.push_back(nameOfFact(fact, game, start).id());
  }
  return names;
}

std::vector<Metric> gaugeBoard(const Game& game, const Board& start, int par, Budget& budget) {
  if (par == 0) return {bitsMetric(0)};
  const Opened level(game, start, nullptr, budget);
  if (doubtOn(level.opening, budget)) return {};
  const DeadCells dead = findDeadCells(level.rules, level.plan);
  const auto makeCorridor = [&](int limit) {
    return makeKeySearch(level.plan, dead, level.opening.after.objects, budget)->corridor(par, limit);
  };
  const auto bits = surveyMoves(makeCorridor, par, 0, budget).bits;
  return bits ? std::vector{bitsMetric(*bits)} : std::vector<Metric>();
}

}  // namespace parsmith::puzzlescript
