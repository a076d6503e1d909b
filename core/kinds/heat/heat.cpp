#include "core/kinds/heat/heat.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/heat/facts.hpp"
#include "core/kinds/heat/generator.hpp"
#include "core/kinds/heat/heat_position.hpp"
#include "core/kinds/heat/look.hpp"
#include "core/kinds/heat/sentences.hpp"
#include "core/kinds/heat/solutions.hpp"
#include "core/kinds/heat/structures.hpp"

namespace parsmith::heat {
namespace {

Schema makeSchema() {
  return {
      .id = "heat",
      .title = "Heat",
      .tagline = "Relay the heat from source to core.",
      .howItPlays =
          {"Put nodes on open ground until heat gets to the core. The source shines all round it: Strong "
           "close "
           "by, then Medium, then Weak. Any heat wakes a node, and heat does not add up.",
           "An awake relay shines as the source does. An awake prism shines one way only, but twice as far.",
           "Stone blocks heat, and glass lets it through. Metal blocks it too, but any heat on metal wakes "
           "every "
           "node that touches that metal.",
           "Ice weakens heat by a tier, until Strong heat melts it. A frozen river blocks heat, until Strong "
           "heat "
           "on any part thaws all of it."},
      .forPlayers = {"Tap open ground to place a relay. Once heat reaches it, it shines too. Bring heat to "
                     "the core with as few as you can.",
                     "Heat is strong close by, and weaker further out. Drag a relay to move it, or tap it to "
                     "take it back.",
                     "A prism shines one way only, but twice as far. Tap it to turn it, or drag it off the "
                     "board to take it back."},
      .unit = "node",
      .grade = {"node"},
      .starSteps = {2, 4, 6, 9},
      .curve = {"node"},
      .scales = {{"node", "", true, "Par", 2, 11}, {"cell", "room", true, "Leeway", 10, 100}},
      .smallestSide = 1,
      .largestSide = kLargestSide,
      .layers = {{.key = kTiles, .symbols = U"#gmirSC", .single = U"SC", .wall = U'#'}},
      .fields = {{.key = kRadius, .type = FieldType::Number, .label = "Radius", .least = 2, .most = 8},
                 {.key = kPrisms,
                  .type = FieldType::Number,
                  .label = "Prisms",
                  .most = kLargestSide * kLargestSide}},
      .brushes = brushes(),
      .playGesture = PlayGesture::Point,
      .playTools = playTools(),
      .playInstructions = "Click to place a node, drag to move it, right-click to take it back.",
      .overlay = "Routes",
      .hasRoutes = true};
}

void checkOne(const Level& level, Symbol symbol, const std::string& name, std::vector<Problem>& problems) {
  const auto cells = level.layer(kTiles).cellsOf(symbol);
  if (cells.empty()) {
    problems.push_back(brokenRule(
        "no-" + name,
        fmt::format("There is no {}. Place one with its tool. In a file, it is {}.", name, toUtf8(symbol))));
  } else if (cells.size() > 1) {
    problems.push_back(brokenRule("extra-" + name,
                                  fmt::format("There is a {} at {} and another at {}, but a level has one.",
                                              name, placeName(cells[0]), placeName(cells[1])),
                                  cells));
  }
}

Part partOf(const Level& level, const Board& board, const Obstacle& body) {
  Part part{.without = level};
  std::vector<Point> cells;
  for (const int cell : body.cells) {
    cells.push_back(board.inLevel(cell));
    part.without.layers[kTiles].set(cells.back(), kEmpty);
  }
  part.spots = spotsOf(cells);
  return part;
}

class HeatSolver final : public Solver {
 public:
  Outcome solve(const Level& level, const Query& query, Budget& budget) const override {
    const Board board(level, query.off);
    const Optics optics(board, board.allNodes());
    SearchOptions options{query.costLimit};
    if (query.progress) {
      options.progress = [&](Answer known) {
        known.shortfall = Shortfall::Time;
        query.progress(std::get<Unfinished>(outcomeOf(optics, known)));
      };
    }
    Outcome outcome = outcomeOf(optics, findCheapest(optics, options, budget));
    if (Solution* best = solutionOf(outcome))
      append(best->uses, RequiredFacts(level).neededBy(best->actions));
    return outcome;
  }

  Survey survey(const Level& level, const Optimal& best, Budget& budget) const override {
    const Board board(level);
    Survey survey =
        surveyOf(level, nodesAfter(board, best.solution.actions), Optics(board, board.allNodes()), budget);
    const RequiredFacts required(level);
    for (Cluster& cluster : survey.clusters) {
      const Names needed = required.neededBy(cluster.example.actions);
      append(cluster.uses, needed);
      append(cluster.example.uses, needed);
    }
    return survey;
  }

  FactIds factsOf(const Level& level, const Names& actions, Budget& /*budget*/) const override {
    const Board board(level);
    const Nodes nodes = nodesAfter(board, actions);
    return factsOfNodes(nodes, Optics(board, nodes));
  }

  Names namedFactsOf(const Level& level, const Names& actions, const Names& asked,
                     Budget& /*budget*/) const override {
    const Board board(level);
    return namedFactsOfNodes(board, nodesAfter(board, actions), asked);
  }

  // A body of material earns its place if par changes with open ground there, or with stone.
  std::vector<Part> parts(const Level& level) const override {
    const Board board(level);
    const SentenceWriter writer(board);
    std::vector<Part> all;
    for (int index = 0; index < sizeOf(board.obstacles()); ++index) {
      const Obstacle& body = board.obstacles()[index];
      if (body.material == kStone) continue;
      Part& part = all.emplace_back(partOf(level, board, body));
      part.name = capitalised(writer.nameOf(index));
      Level& blocked = part.blocked.emplace(level);
      for (const int cell : body.cells) blocked.layers[kTiles].set(board.inLevel(cell), kStone);
    }
    return all;
  }

  std::vector<Part> walls(const Level& level) const override {
    const Board board(level);
    std::vector<Part> all;
    for (const Obstacle& body : board.stoneBodies()) {
      all.push_back(partOf(level, board, body));
      all.back().name = "The stone at " + placeName(board.inLevel(body.anchor));
    }
    return all;
  }
};

class HeatEditor final : public KindEditor {
 public:
  std::string wordsFor(const std::string& action) const override { return withPlaceNames(action); }

  std::vector<Structure> structures(const Level& level, std::string_view mechanic) const override {
    return structuresFor(level, mechanic);
  }

  void settle(Level& level) const override {
    level.fields.try_emplace(kRadius, kUsualRadius);
    level.fields.try_emplace(kPrisms, 0);
  }
};

class Heat final : public Kind {
 public:
  Heat() : Kind(makeSchema(), kCompiledIn) {}

  const Solver& solver() const override { return solver_; }
  const KindEditor& editor() const override { return editor_; }
  const Notation* notation() const override { return &typedForm(); }
  const Generator* generator() const override { return &levelGenerator(); }

  Level starter() const override {
    return {.kind = shared_from_this(),
            .layers = {{kTiles, Grid({"............", "............", "......#.....", ".S....#.....",
                                      "......#...C.", "......#.....", "............", "............"})}},
            .fields = {{kRadius, kUsualRadius}, {kPrisms, 0}}};
  }

  std::vector<Problem> validate(const Level& level) const override {
    auto problems = checkShape(schema(), level);
    if (!problems.empty()) return problems;
    problems = checkValues(schema(), level);
    checkOne(level, kSource, "source", problems);
    checkOne(level, kCore, "core", problems);
    append(problems, checkRequire(level, mechanics(level)));
    return problems;
  }

  std::vector<Mechanic> mechanics(const Level& level) const override {
    std::vector<Mechanic> all;
    for (const auto& [symbol, name] : kMaterials) {
      offerMechanic(all, level,
                    {name, fmt::format("Must use the {}", name), fmt::format("using the {}", name)},
                    level.layer(kTiles).cellsOf(symbol));
    }
    const bool prisms = level.fieldOr(kPrisms, 0) > 0;
    if (prisms || contains(level.require, kPrismMechanic))
      all.push_back({kPrismMechanic, "Must use a prism", "using a prism", prisms});
    offerRequiredFacts(all, level);
    return all;
  }

  std::vector<Mechanic> facts(const Level& level) const override {
    const Grid& tiles = level.layer(kTiles);
    return checkShape(schema(), level).empty() && tiles.has(kSource) && tiles.has(kCore)
               ? factsOn(level)
               : std::vector<Mechanic>();
  }

  Scene describe(const Level& level, std::string_view /*view*/) const override {
    return drawBoard(level, anyError(validate(level)) ? Glow(level.bounds()) : Glow(Board(level), {}));
  }

  Scene thumbnail(const Level& level) const override { return drawThumbnail(level); }

  Solution review(const Level& level, const Names& actions) const override {
    const Board board(level);
    const Nodes nodes = nodesAfter(board, actions);
    const Optics optics(board, nodes);
    Solution solution = SolutionWriter(optics).write(nodes);
    solution.actions = actions;
    append(solution.uses, RequiredFacts(level).neededBy(actions));
    return solution;
  }

  PositionPtr play(const Level& level) const override { return startPosition(level); }

 private:
  HeatSolver solver_;
  HeatEditor editor_;
};

}  // namespace

const KindPtr& kind() {
  static const KindPtr kKind = std::make_shared<const Heat>();
  return kKind;
}

}  // namespace parsmith::heat
