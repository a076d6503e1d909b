#include "core/kinds/cube/cube.hpp"

#include "core/base/lists.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/net.hpp"
#include "core/kind/position.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/solver.hpp"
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
          .forPlayers = {"Join up the traces until none has a loose orange end. Drag to turn the cube.",
                         "Tap a piece to pull it out. Tap it again to twist it, or tap another of the same "
                         "sort to swap them. Pinned pieces stay put.",
                         "Only the pieces that end up changed are counted, so trying things is free."},
          .unit = "piece",
          .grade = {"piece"},
          .starSteps = {2, 4, 7, 11},
          .curve = {"piece"},
          .scales = {{"piece", "", true, "Par", 2, 13},
                     {"piece", "restore", true, "Scrambled", 2, 13},
                     {"trace", "traces", true, "Traces", 2, 6},
                     {"break", "looseEnds", true, "Breaks", 4, 30}},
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
          .lockLayer = kLocks};
}

Pattern patternInView(const Level& level, std::string_view view) {
  return view == kScrambleView ? startOf(level) : patternOf(surfaceOf(level), level.layer(kTiles));
}

class CubeSolver final : public Solver {
 public:
  SignaturePtr signature(const Level& level) const override { return signatureOf(level); }

  Outcome solve(const Level& level, const Query& query, Budget& budget) const override {
    const Puzzle puzzle(level);
    return outcomeOf(puzzle, unmoved(*puzzle.surface), findCheapest(puzzle, query, budget));
  }

  Survey survey(const Level& level, const Optimal& best, Budget& budget) const override {
    return surveyOf(Puzzle(level), best.solution.cost, budget);
  }

  FactIds factsOf(const Level& level, const Names& actions, Budget& /*budget*/) const override {
    return factsOfGame(level, actions);
  }
};

class CubeEditor final : public KindEditor {
 public:
  void settle(Level& level) const override { tidyLayers(level); }

  void carryOver(const Level& before, Level& level) const override { carryScramble(before, level); }

  Point boardSize(const Level& level) const override {
    return {surfaceOf(level).size(), surfaceOf(level).size()};
  }

  Level resize(const Level& level, Point size) const override { return resizeCube(level, size.x); }

  Level transform(const Level& level, Symmetry symmetry) const override {
    return transformCube(level, symmetry);
  }

  Symbol transformTile(Symbol tile, Symmetry symmetry) const override { return imageOfTile(tile, symmetry); }

  void followPath(Level& level, const Brush* brush, const std::vector<Point>& path,
                  bool erasing) const override {
    cube::followPath(level, brush, path, erasing);
  }

  Proposal propose(const Level& level, const HelperRequest& request, Budget& budget) const override {
    return cube::propose(level, request, budget);
  }

  void spellOut(Level& level) const override { spellOutLayers(level); }
};

class CubeNet final : public Net {
 public:
  std::vector<Seam> seams(const Level& level) const override { return seamsOf(surfaceOf(level)); }

  std::vector<Shape> print(const Level& level, std::string_view view) const override {
    return printNet(surfaceOf(level), patternInView(level, view), pinnedPlaces(level));
  }
};

class PzlFile final : public ForeignFile {
 public:
  std::string suffix() const override { return ".pzl"; }
  Proposal read(std::string_view bytes) const override { return readPzl(bytes); }

  Result<std::string> write(const Level& level, std::string_view view) const override {
    if (const auto faults = checkLayers(level); !faults.empty()) return fail({faults.front().message});
    return writePzl(patternInView(level, view));
  }
};

class Cube final : public Kind {
 public:
  Cube() : Kind(makeSchema(), kCompiledIn) {}

  const Solver& solver() const override { return solver_; }
  const KindEditor& editor() const override { return editor_; }
  const Net* net() const override { return &net_; }
  const ForeignFile* foreignFile() const override { return &pzl_; }
  const Notation* notation() const override { return &typedForm(); }
  const Generator* generator() const override { return &cube::generator(); }

  // One trace from the front over the top, with the front's centre turned.
  Level starter() const override {
    const Surface& surface = Surface::ofSize(3);
    Level level{.kind = shared_from_this(),
                .layers = {{kTiles, gridOf(surface, Pattern(surface.tileCount()))}}};
    cube::followPath(level, &schema().brushes.front(),
                     {{7, 4}, {6, 4}, {5, 4}, {4, 4}, {4, 3}, {4, 2}, {4, 1}}, false);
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

  Scene thumbnail(const Level& level) const override {
    const Surface& surface = surfaceOf(level);
    return {Box::of({0, 0, 4 * surface.size(), 3 * surface.size()}),
            sketchOf(surface, patternInView(level, kDrawingView), {})};
  }

  Scene describe(const Level& level, std::string_view view) const override {
    const Surface& surface = surfaceOf(level);
    Picture picture{.pattern = patternInView(level, view), .drawing = view != kScrambleView};
    picture.pinned = pinnedPlaces(level);
    if (picture.drawing) picture.locked = marksOf(surface, level.layer(kLocks));
    return drawNet(surface, picture);
  }

  Solution review(const Level& level, const Names& actions) const override {
    return reviewGame(level, actions);
  }

  // Any joined arrangement wins, so the rules can do without the drawing.
  Level forPlayers(const Level& level) const override {
    Level blind{.kind = level.kind, .layers = {{kTiles, gridOf(surfaceOf(level), startOf(level))}}};
    if (level.layers.contains(kPins)) blind.layers[kPins] = level.layer(kPins);
    return blind;
  }

  PositionPtr play(const Level& level) const override { return startPosition(level); }

 private:
  CubeSolver solver_;
  CubeEditor editor_;
  CubeNet net_;
  PzlFile pzl_;
};

}  // namespace

const KindPtr& kind() {
  static const KindPtr kKind = std::make_shared<const Cube>();
  return kKind;
}

}  // namespace parsmith::cube
