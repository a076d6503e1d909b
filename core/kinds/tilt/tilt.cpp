#include "core/kinds/tilt/tilt.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/tilt/generator.hpp"
#include "core/kinds/tilt/look.hpp"
#include "core/kinds/tilt/solver.hpp"
#include "core/kinds/tilt/tilt_position.hpp"

namespace parsmith::tilt {
namespace {

Schema makeSchema() {
  return {
      .id = "tilt",
      .title = "Tilt",
      .tagline = "Tilt the board to roll each marble home.",
      .howItPlays = {"A tilt rolls every marble that way, as far as it can go. A marble drops into a "
                     "hole of its own colour, and "
                     "rolls over any other. Drop them all to win. A marble in a pit loses.",
                     "A pad holds a marble until the tilt ends. A gate is entered only along its arrow. "
                     "Paint gives a marble its "
                     "colour. Cracked floor becomes a pit the moment that a marble leaves it."},
      .forPlayers = {"Swipe, or press an arrow key, to tilt the board. Every marble rolls as far as it can.",
                     "Drop each marble into a hole of its own colour."},
      .unit = "tilt",
      .grade = bitsScale(),
      .starSteps = {5, 9, 14, 20},
      .curve = bitsScale(),
      .smallestSide = 3,
      .largestSide = kLargestSide,
      .layers = {{.key = kTiles,
                  .optional = true,
                  .symbols = U"#0123xo^>v<abcd%",
                  .arrows = std::u32string(kGates),
                  .colours = {U"0123", U"abcd"},
                  .wall = U'#'},
                 {.key = kMarbles, .symbols = std::u32string(kHoles), .colours = {U"0123"}}},
      .brushes = brushes(),
      .helpers = {{.id = "remove-idle",
                   .label = "Remove idle tiles",
                   .help =
                       "Takes each special tile off in turn, and leaves it off if par and the intent hold.",
                   .rolls = false,
                   .mends = "idle"}},
      .playGesture = PlayGesture::Point,
      .playInstructions = "Drag the board, or press an arrow key, to tilt it.",
      .playsByKeys = true,
      .overlay = "Trails",
      .hasRoutes = true,
      .oneThingACell = true};
}

std::vector<Point> specialCells(const Level& level) {
  auto cells = level.bounds().cells();
  std::erase_if(cells, [&](Point cell) {
    const Symbol tile = level.layer(kTiles).at(cell);
    return tile != kPit && featureOf(tile) == nullptr;
  });
  return cells;
}

Level without(Level level, const char* layer, Point cell) {
  level.editLayer(layer).set(cell, kEmpty);
  return level;
}

class TiltSolver final : public Solver {
 public:
  Outcome solve(const Level& level, const Query& query, Budget& budget) const override {
    const Tray tray(level);
    return solveFrom(tray, tray.start(), query, budget);
  }

  FactIds factsOf(const Level& level, const Names& actions, Budget& /*budget*/) const override {
    return factsOfGame(Tray(level), actions);
  }

  std::vector<Metric> gauge(const Level& level, const Optimal& best, Budget& budget) const override {
    return gaugeOf(Tray(level), best.solution.cost, budget);
  }

  Survey survey(const Level& level, const Optimal& best, Budget& budget) const override {
    return surveyOf(Tray(level), best.solution.cost, budget);
  }

  std::vector<Metric> measure(const Level& level, Budget& budget) const override {
    return {statesMetric(countStates(Tray(level), budget))};
  }

  std::vector<Part> parts(const Level& level) const override {
    std::vector<Part> all;
    for (const Point cell : specialCells(level)) {
      const Feature* feature = featureOf(level.layer(kTiles).at(cell));
      all.push_back({fmt::format("The {} at {}", feature != nullptr ? feature->noun : "pit", placeName(cell)),
                     spotsOf({cell}), without(level, kTiles, cell)});
    }
    for (const Symbol marble : kHoles) {
      for (const Point cell : level.layer(kMarbles).cellsOf(marble))
        all.push_back({fmt::format("The {} marble at {}", kColourNames[marble - kHoles[0]], placeName(cell)),
                       spotsOf({cell}), without(level, kMarbles, cell)});
    }
    return all;
  }
};

class TiltEditor final : public KindEditor {
 public:
  Proposal propose(const Level& level, const HelperRequest& /*request*/, Budget& budget) const override {
    const Outcome first =
        anyError(level.kind->validate(level)) ? Impossible{} : solveLevel(level, {}, budget);
    if (!std::holds_alternative<Optimal>(first))
      return {.message = "Tiles can be found idle only once par is proven."};
    const int par = solutionOf(first)->cost;
    Names forced = level.require;
    std::erase_if(forced, [&](const std::string& id) {
      return solutionOf(solveLevel(level, {.off = id}, budget)) != nullptr;
    });
    Level kept = level;
    int removed = 0;
    int unsure = 0;
    // Taking one off can leave idle another that was tried before it.
    for (int before = -1; before != removed;) {
      before = removed;
      unsure = 0;
      for (const Point cell : specialCells(kept)) {
        Level trial = without(kept, kTiles, cell);
        const auto same = playsTheSame(trial, par, forced, budget);
        unsure += same ? 0 : 1;
        if (same != true) continue;
        kept = std::move(trial);
        ++removed;
      }
    }
    const std::string rest =
        unsure > 0 ? fmt::format(" The search stopped before it could tell for {}.", counted(unsure, "tile"))
                   : "";
    if (removed == 0) return {.message = unsure > 0 ? "Nothing was removed." + rest : "No tile is idle."};
    return {std::move(kept),
            fmt::format("Removed {}. Par is still {}.{}", counted(removed, "idle tile"), par, rest)};
  }
};

class Tilt final : public Kind {
 public:
  Tilt() : Kind(makeSchema(), kCompiledIn) {}

  const Solver& solver() const override { return solver_; }
  const KindEditor& editor() const override { return editor_; }
  const Notation* notation() const override { return &typedForm(); }
  const Generator* generator() const override { return &levelGenerator(); }

  Level starter() const override {
    return {.kind = shared_from_this(),
            .layers = {{kTiles, Grid({"......", "....#.", "......", "......", "...0..", "......"})},
                       {kMarbles, Grid({"......", ".0....", "......", "......", "......", "......"})}}};
  }

  std::vector<Problem> validate(const Level& level) const override {
    auto problems = checkShape(schema(), level);
    if (!problems.empty()) return problems;
    problems = checkValues(schema(), level);
    for (const Point cell : level.bounds().cells()) {
      if (level.layer(kMarbles).at(cell) != kEmpty && level.layer(kTiles).at(cell) != kEmpty)
        problems.push_back(
            brokenRule("marble-on-tile",
                       fmt::format("The marble at {} must start on plain floor.", placeName(cell)), {cell}));
    }
    append(problems, checkRequire(level, mechanics(level)));
    return problems;
  }

  std::vector<Mechanic> mechanics(const Level& level) const override {
    std::vector<Mechanic> all;
    for (const Feature& feature : kFeatures) {
      std::vector<Point> cells;
      for (const Symbol tile : feature.tiles) append(cells, level.layer(kTiles).cellsOf(tile));
      offerMechanic(all, level, {feature.id, feature.demand, feature.doing}, cells);
    }
    return all;
  }

  Scene describe(const Level& level, std::string_view /*view*/) const override {
    Scene scene = drawTiles(level);
    for (const Point cell : level.bounds().cells()) {
      const Symbol marble = level.layer(kMarbles).at(cell);
      if (contains(kHoles, marble)) {
        drawMarble(scene, Vec::centreOf(cell), marble - kHoles[0]);
      } else if (marble != kEmpty) {
        scene.add(label(Vec::centreOf(cell), 0.6F, toUtf8(marble), colourOf(0)));
      }
    }
    return scene;
  }

  Solution review(const Level& level, const Names& actions) const override {
    std::vector<Direction> tilts;
    for (const std::string& action : actions) tilts.push_back(directionNamed(action).value());
    const Tray tray(level);
    return writeSolution(tray, tray.start(), tilts);
  }

  PositionPtr play(const Level& level) const override { return startPosition(level); }

 private:
  TiltSolver solver_;
  TiltEditor editor_;
};

}  // namespace

const KindPtr& kind() {
  static const KindPtr kKind = std::make_shared<const Tilt>();
  return kKind;
}

}  // namespace parsmith::tilt
