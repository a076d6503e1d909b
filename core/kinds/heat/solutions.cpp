#include "core/kinds/heat/solutions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "core/base/hash.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/shortlist.hpp"
#include "core/kinds/heat/census.hpp"
#include "core/kinds/heat/heat.hpp"
#include "core/kinds/heat/look.hpp"
#include "core/kinds/heat/sentences.hpp"

namespace parsmith::heat {
namespace {

std::vector<Point> pointsOf(const Board& board, const CellSet& cells) {
  std::vector<Point> points;
  cells.forEach([&](int cell) { points.push_back(board.inLevel(cell)); });
  return points;
}

Route routeOf(const Board& board, const Waking& waking) {
  std::vector<int> main;
  for (int cell = board.core(); cell != board.source(); cell = waking.before(cell)) main.push_back(cell);
  Route route{.ways = {{}}};
  for (const int cell : waking.contributors()) {
    auto& way = contains(main, cell) ? route.ways.front() : route.sideWays.emplace_back();
    for (const int passed : legTo(board, waking, cell)) {
      const Vec centre = Vec::centreOf(board.inLevel(passed));
      if (way.empty() || way.back() != centre) way.push_back(centre);
    }
    if (board.ground().has(cell)) route.stops.push_back(Vec::centreOf(board.inLevel(cell)));
  }
  return route;
}

// A prism is no fact of a strategy, so one strategy may have solutions with and without.
std::string prismRemark(const Family& family, bool complete) {
  if (!family.costWithoutPrisms) return complete ? ", with a prism" : ", with a prism in all that were found";
  if (family.costWithoutPrisms == family.cost) return {};
  return fmt::format(", with a prism or, in {} nodes, without", *family.costWithoutPrisms);
}

// One number for them all, since a route with more facts is no detour here, but another strategy.
FactIds idOfRoute(const std::vector<Fact>& facts) {
  std::uint64_t id = 0;
  for (const Fact& fact : facts) {
    id = hashOf(std::array{id + 1, static_cast<std::uint64_t>(fact.obstacle),
                           static_cast<std::uint64_t>(fact.how), static_cast<std::uint64_t>(fact.crossings)});
  }
  return {id};
}

void addPictures(const Level& level, const Board& board, const Census& census,
                 std::vector<Cluster>& clusters) {
  // A small picture of a large board needs bolder lines.
  const float width = 0.024F * static_cast<float>(std::max({level.bounds().width, level.bounds().height, 8}));
  for (const auto& group : shortlistOf(clusters).groups) {
    for (const std::size_t index : group) {
      const Family& family = census.families[index];
      Cluster& cluster = clusters[index];
      cluster.room = drawRoom(pointsOf(board, family.cheapestCells),
                              pointsOf(board, family.cells - family.cheapestCells));
      cluster.sketch = drawRoute(cluster.example.route, {0xFFFFFF}, width);
    }
  }
}

}  // namespace

std::string coordinates(Point cell) { return fmt::format("{},{}", cell.x, cell.y); }

std::string placing(const Placed& node) {
  return node.aim ? fmt::format("prism {} {}", coordinates(node.cell), nameOf(*node.aim))
                  : "relay " + coordinates(node.cell);
}

std::string withPlaceNames(const std::string& action) {
  std::istringstream words(action);
  Names told;
  for (std::string word; words >> word;) {
    std::istringstream numbers(word);
    Point cell;
    char comma = 0;
    const bool isCell = static_cast<bool>(numbers >> cell.x >> comma >> cell.y);
    if (isCell && told.size() == 1) told.emplace_back(told.front() == "move" ? "from" : "at");
    told.push_back(isCell ? placeName(cell) : word);
  }
  return joined(told, " ");
}

Names mechanicsIn(const Board& board, const std::vector<Fact>& facts, bool prism) {
  Names uses;
  for (const Material& material : kMaterials) {
    const auto isOfIt = [&](const Fact& fact) {
      return board.obstacles()[fact.obstacle].material == material.symbol;
    };
    if (std::ranges::any_of(facts, isOfIt)) uses.emplace_back(material.name);
  }
  if (prism) uses.emplace_back(kPrismMechanic);
  return uses;
}

Solution SolutionWriter::write(const Nodes& nodes) {
  const Board& board = optics_->board();
  waking_.run(nodes);
  Nodes ordered(waking_.awake().begin() + 1, waking_.awake().end());
  for (const Node node : nodes) addOnce(ordered, node);
  const auto helpers = waking_.contributors();
  Solution solution{.cost = sizeOf(nodes), .route = routeOf(board, waking_)};
  bool prism = false;
  for (const Node node : ordered) {
    solution.actions.push_back(placing(board.placedOf(node)));
    prism = prism || (isPrism(node) && contains(helpers, cellOf(node)));
  }
  solution.uses = mechanicsIn(board, routes_.facts(routes_.routeTo(nodes, board.core())), prism);
  return solution;
}

Outcome outcomeOf(const Optics& optics, const Answer& answer) {
  std::optional<Solution> best;
  if (answer.best) best = SolutionWriter(optics).write(*answer.best);
  if (answer.shortfall) return Unfinished{*answer.shortfall, answer.lowerBound, best};
  if (best) return Optimal{*best};
  Impossible impossible{"No heat gets to the core, however many nodes are placed."};
  for (const Point cell : pointsOf(optics.board(), answer.reached & optics.board().ground()))
    impossible.reached.push_back(Box::ofCell(cell));
  return impossible;
}

FactIds factsOfNodes(const Nodes& nodes, const Optics& optics) {
  Routes routes(optics);
  return idOfRoute(routes.facts(routes.finished(routes.routeTo(nodes, optics.board().core()))));
}

Survey surveyOf(const Level& level, const Nodes& best, const Optics& optics, Budget& budget) {
  const Board& board = optics.board();
  Census census = takeCensus(optics, best, kNearPar, budget);
  Survey survey{.shortest = census.shortest.toCount(census.shortestExact),
                .clustersCountAll = true,
                .complete = census.complete,
                .difficulty = starsFor(sizeOf(best), kind()->schema().starSteps)};
  Tally total;
  SolutionWriter writer(optics);
  const SentenceWriter wording(board);
  std::vector<std::vector<SentenceWriter::Usage>> strategies;
  for (const Family& family : census.families) {
    total += family.count;
    // Writing out thousands would keep a search that is out of time going.
    if (survey.clusters.size() >= 200 && !budget.allows()) {
      survey.complete = false;
      continue;
    }
    Solution example = writer.write(family.example);
    strategies.push_back(wording.usagesOf(family.facts, writer.waking()));
    survey.clusters.push_back(
        {family.cost, family.count.toCount(census.complete), prismRemark(family, census.complete),
         mechanicsIn(board, family.facts, !family.costWithoutPrisms), std::move(example)});
    survey.clusters.back().facts = idOfRoute(family.facts);
  }
  const Names sentences = wording.sentences(std::move(strategies));
  for (std::size_t i = 0; i < sentences.size(); ++i) survey.clusters[i].text.insert(0, sentences[i]);
  survey.solutions = total.toCount(census.complete);
  addPictures(level, board, census, survey.clusters);

  CellSet room;
  for (const Family& family : census.families) {
    if (family.cost == sizeOf(best)) room |= family.cheapestCells;
  }
  survey.metrics.push_back(
      {"room", "Leeway",
       "How many cells hold a node in some solution at par. Few means that it takes exact placing.",
       static_cast<double>(pointsOf(board, room).size()), true, census.shortestExact});
  return survey;
}

}  // namespace parsmith::heat
