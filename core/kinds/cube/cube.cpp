#include "core/kinds/cube/cube.hpp"

#include "core/base/lists.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/cube/actions.hpp"
#include "core/kinds/cube/checks.hpp"
#include "core/kinds/cube/drawing.hpp"
#include "core/kinds/cube/generator.hpp"
#include "core/kinds/cube/helpers.hpp"
#include "core/kinds/cube/look.hpp"
#include "core/kinds/cube/outputs.hpp"
#include "core/kinds/cube/pzl.hpp"
#include "core/kinds/cube/reshaping.hpp"
#include "core/kinds/cube/signature.hpp"
#include "core/kinds/cube/solver.hpp"

namespace parsmith::cube {
namespace {

Schema makeSchema() {
  return {.id = "cube",
          .title = "Cube",
          .tagline = "Swap and turn the pieces until every trace is joined.",
          .howItPlays =
              {"Traces run over all six sides of a cube. The player gets it scrambled, and wins when no "
               "trace has a loose end. Any joined arrangement wins, not only the drawing.",
               "The pieces are the small cubes: corners, edges and centres. Click one to pull it out, click "
               "it again to turn it, or click another of its sort to swap them. Pinned pieces stay put.",
               "The cost is the number of places that end up different from the scramble, however many swaps "
               "it took."},
          .unit = "piece",
          .grade = {"piece"},
          .starSteps = {2, 4, 7, 11},
          .curve = {"piece"},
          .smallestSide = kSmallest,
          .largestSide = kLargest,
          .layers = {{.key = kTiles, .symbols = U"0124836c95a", .blank = U'0'},
                     {.key = kStart, .role = LayerRole::Kept, .optional = true, .name = "the scramble"},
                     {.key = kPins, .role = LayerRole::Kept, .optional = true, .name = "the pins"},
                     {.key = kLocks, .role = LayerRole::Kept, .optional = true, .name = "the locks"}},
          .brushes = brushes(),
          .views = {{kDrawingView, "Drawing", "The joined cube, as you draw it."},
                    {kScrambleView, "Scramble", "The cube as the player gets it."}},
          .helpers = helpers(),
          .playGesture = PlayGesture::Pick,
          .oneSize = true,
          .foreignSuffix = ".pzl",
          .lockLayer = kLocks};
}

Pattern patternInView(const Level& level, std::string_view view) {
  return view == kScrambleView ? startOf(level) : patternOf(surfaceOf(level), level.layer(kTiles));
}

class Cube final : public Kind {
 public:
  const Schema& schema() const override { return schema_; }
  const Notation* notation() const override { return &typedForm(); }

  // One trace from the front over the top, with the front's centre turned.
  Level starter() const override {
    const Surface& surface = Surface::ofSize(3);
    Level level{.kind = schema_.id, .layers = {{kTiles, gridOf(surface, Pattern(surface.tileCount()))}}};
    followPath(level, &schema_.brushes.front(), {{7, 4}, {6, 4}, {5, 4}, {4, 4}, {4, 3}, {4, 2}, {4, 1}},
               false);
    level.layers[kStart] = level.layer(kTiles);
    level.layers[kStart].set({4, 4}, U'6');
    return level;
  }

  std::vector<Problem> validate(const Level& level) const override {
    auto problems = checkLayers(level);
    if (problems.empty()) problems = checkTraces(level);
    append(problems, checkRequire(level, mechanics(level)));
    return problems;
  }

  std::vector<Mechanic> mechanics(const Level& /*level*/) const override {
    return {{.id = kDrawingMechanic,
             .demand = "Only the drawing",
             .doing = "restoring the drawing",
             .onBoard = true}};
  }

  Scene describe(const Level& level) const override { return describeView(level, kDrawingView); }

  Scene thumbnail(const Level& level) const override {
    const Surface& surface = surfaceOf(level);
    return {Box::of({0, 0, 4 * surface.size(), 3 * surface.size()}),
            sketchOf(surface, patternInView(level, kDrawingView), {})};
  }

  Scene describeView(const Level& level, std::string_view view) const override {
    const Surface& surface = surfaceOf(level);
    Picture picture{.pattern = patternInView(level, view), .drawing = view != kScrambleView};
    picture.pinned = pinnedPlaces(level);
    if (picture.drawing) picture.locked = marksOf(surface, level.layer(kLocks));
    return drawNet(surface, picture);
  }

  void settle(Level& level) const override { tidyLayers(level); }
  void carryOver(const Level& before, Level& level) const override { carryScramble(before, level); }
  Point boardSize(const Level& level) const override {
    return {surfaceOf(level).size(), surfaceOf(level).size()};
  }
  Level resize(const Level& level, Point size) const override { return resizeCube(level, size.x); }
  Level transform(const Level& level, Symmetry symmetry) const override {
    return transformCube(level, symmetry);
  }

  void followPath(Level& level, const Brush* brush, const std::vector<Point>& path,
                  bool erasing) const override {
    cube::followPath(level, brush, path, erasing);
  }

  Proposal propose(const Level& level, const HelperRequest& request, Budget& budget) const override {
    return cube::propose(level, request, budget);
  }

  void spellOut(Level& level) const override { spellOutLayers(level); }
  std::vector<Seam> seams(const Level& level) const override { return seamsOf(surfaceOf(level)); }
  std::vector<Shape> print(const Level& level, std::string_view view) const override {
    return printNet(surfaceOf(level), patternInView(level, view), pinnedPlaces(level));
  }

  Proposal readForeign(std::string_view bytes) const override { return readPzl(bytes); }

  std::string whyNotForeign(const Level& level, std::string_view /*view*/) const override {
    const auto faults = checkLayers(level);
    return faults.empty() ? "" : faults.front().message;
  }

  std::string writeForeign(const Level& level, std::string_view view) const override {
    return writePzl(patternInView(level, view));
  }

  const Generator* generator() const override { return &cube::generator(); }
  SignaturePtr signature(const Level& level) const override { return signatureOf(level); }

  Outcome solve(const Level& level, const Query& query, Budget& budget) const override {
    const Puzzle puzzle(level);
    return outcomeOf(puzzle, unmoved(*puzzle.surface), findCheapest(puzzle, query, budget));
  }

  Survey survey(const Level& level, const Optimal& best, Budget& budget) const override {
    return surveyOf(Puzzle(level), best.solution.cost, budget);
  }

  Solution review(const Level& level, const Names& actions) const override {
    return reviewGame(level, actions);
  }
  PositionPtr play(const Level& level) const override { return startPosition(level); }

 private:
  Schema schema_ = makeSchema();
};

}  // namespace

const Kind& kind() {
  static const Cube kKind;
  return kKind;
}

}  // namespace parsmith::cube
