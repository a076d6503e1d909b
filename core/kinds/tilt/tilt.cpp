#include "core/kinds/tilt/tilt.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/tilt/brushes.hpp"
#include "core/kinds/tilt/facts.hpp"
#include "core/kinds/tilt/generator.hpp"
#include "core/kinds/tilt/look.hpp"
#include "core/kinds/tilt/parts.hpp"
#include "core/kinds/tilt/signature.hpp"
#include "core/kinds/tilt/solver.hpp"
#include "core/kinds/tilt/tilt_editor.hpp"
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
                     "colour. Cracked floor becomes a pit the moment that a marble leaves it.",
                     "Point at any other tool in the palette to read what it does."},
      .forPlayers = {"Swipe, or press an arrow key, to tilt the board. Every marble rolls as far as it can.",
                     "Drop each marble into a hole of its own colour."},
      .unit = "tilt",
      .grade = bitsScale(),
      .starSteps = {5, 9, 14, 20},
      .curve = bitsScale(),
      .scales = {{"tilt", "", true, "Par", 2, 16}, bitsScale(3, 24), statesScale(), shufflingScale()},
      .smallestSide = 3,
      .largestSide = kLargestSide,
      .layers = {{.key = kTiles,
                  .optional = true,
                  .symbols = U"#0123xo^>v<abcd%",
                  .arrows = std::u32string(kGates),
                  .colours = {U"0123", U"abcd"},
                  .wall = U'#'},
                 {.key = kMarbles, .symbols = std::u32string(kHoles) + kStone, .colours = {U"0123"}}},
      .fields = fieldSpecs(),
      .mostItems = 2 * kLargestSide * kLargestSide,
      .brushes = brushes(),
      .playGesture = PlayGesture::Point,
      .playInstructions = "Drag the board, or press an arrow key, to tilt it.",
      .playsByKeys = true,
      .overlay = "Trails",
      .hasRoutes = true,
      .oneThingACell = true};
}

std::vector<Direction> tiltsNamed(const Names& actions) {
  std::vector<Direction> tilts;
  for (const std::string& action : actions) tilts.push_back(directionNamed(action).value());
  return tilts;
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
    std::vector<Part> all = specialParts(level);
    append(all, marbleParts(level));
    return all;
  }

  std::vector<Part> walls(const Level& level) const override { return wallCells(level); }

  Names namedFactsOf(const Level& level, const Names& actions, const Names& /*asked*/,
                     Budget& /*budget*/) const override {
    const Tray tray(level);
    return factsOfTilts(tray, tray.start(), tiltsNamed(actions));
  }

  SignaturePtr signature(const Level& level) const override { return signatureOf(level); }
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
        problems.push_back(brokenRule(
            "marble-on-tile",
            fmt::format("The {} at {} must start on plain floor.",
                        level.layer(kMarbles).at(cell) == kStone ? "stone" : "marble", placeName(cell)),
            {cell}));
    }
    append(problems, checkFeatures(level));
    if (level.require.empty()) return problems;
    append(problems, checkRequire(level, mechanics(level)));
    return problems;
  }

  std::vector<Mechanic> mechanics(const Level& level) const override { return mechanicsOf(level); }
  std::vector<Mechanic> facts(const Level& level) const override { return factsOn(level); }
  Scene describe(const Level& level, std::string_view /*view*/) const override { return drawLevel(level); }

  Solution review(const Level& level, const Names& actions) const override {
    const Tray tray(level);
    return writeSolution(tray, tray.start(), tiltsNamed(actions));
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
