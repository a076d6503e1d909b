#include <algorithm>
#include <numeric>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/chain/dots.hpp"
#include "core/kinds/chain/isomorphism.hpp"
#include "core/kinds/clear/pieces.hpp"
#include "core/kinds/cube/net.hpp"
#include "core/kinds/sky/arrows.hpp"
#include "tests/core/kinds/proven_draft.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/cubes.hpp"

namespace parsmith::test::item_signatures {
namespace {

bool areCopies(const Level& a, const Level& b) {
  return a.kind->solver().signature(a)->identity() == b.kind->solver().signature(b)->identity();
}

std::string likeness(const Level& a, const Level& b, Thresholds thresholds = {}) {
  const SignaturePtr first = a.kind->solver().signature(a);
  const SignaturePtr second = b.kind->solver().signature(b);
  std::string verdict = first->resemblance(*second, thresholds);
  CHECK(verdict.empty() == second->resemblance(*first, thresholds).empty());
  return verdict;
}

template <class Thing>
Level levelWith(const char* kind, const char* key, const std::vector<Thing>& things) {
  std::vector<Record> records;
  for (const Thing& thing : things) thing.writeTo(records.emplace_back());
  return {.kind = findKind(kind), .fields = {{key, records}}};
}
Level skyOf(const std::vector<sky::Arrow>& arrows) { return levelWith("sky", "arrows", arrows); }
Level fieldOf(const std::vector<chain::Dot>& dots) { return levelWith("chain", "dots", dots); }

Level flatClear(const std::string& pieces) {
  return levelOf("clear", R"("tiles": ["....", "....", "...#"], )" + pieces);
}

// With its y and z swapped, which none of the editor's buttons does.
Level laidDown(const Level& level) {
  auto pieces = clear::piecesOf(level);
  for (clear::Piece& piece : pieces) {
    std::swap(piece.area.y, piece.z);
    std::swap(piece.area.height, piece.depth);
    piece.way = std::array{4, 1, 5, 3, 0, 2}[piece.way];
  }
  Level image = levelWith("clear", "blocks", pieces);
  image.layers["tiles"] = Grid::blank(level.bounds().width, clear::depthOf(level));
  image.fields["depth"] = level.bounds().height;
  return image;
}

Digraph renamed(const Digraph& graph, const std::vector<int>& names) {
  Digraph image(graph.size());
  for (int node = 0; node < sizeOf(graph); ++node)
    graph[node].forEach([&](int target) { image[names[node]].add(names[target]); });
  return image;
}

std::vector<int> firstNumbers(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

bool matchByBruteForce(const Digraph& a, const Digraph& b) {
  auto names = firstNumbers(sizeOf(a));
  do {
    if (renamed(a, names) == b) return true;
  } while (std::ranges::next_permutation(names).found);
  return false;
}

// Nodes in a ring, each joined to those these steps away. All look alike from close by.
Digraph circulant(int count, const std::vector<int>& steps) {
  Digraph graph(count);
  for (int node = 0; node < count; ++node) {
    for (const int step : steps) graph[node].add((node + step) % count);
  }
  return undirected(graph);
}

bool haveOneShape(const Digraph& a, const Digraph& b) {
  return chain::GraphShape(a).matches(chain::GraphShape(b));
}

TEST_CASE("signatures: turns, mirrors, the order of items and the labels make no new level") {
  Rng rng(1);
  for (const std::string id : {"clear", "sky", "chain", "cube"}) {
    INFO(id);
    const Level level = provenDraft(id, {}, {3, 4}).level;
    for (Level image : imagesOf(level)) {
      image.name = "Another";
      for (auto& [key, value] : image.fields) {
        if (auto* items = std::get_if<std::vector<Record>>(&value)) rng.shuffle(*items);
      }
      CHECK(areCopies(level, image));
      CHECK(likeness(level, image) != "");
    }
  }
}

TEST_CASE("signatures: unrelated levels of one size are not alike") {
  const std::map<std::string, Recipe> recipes{{"clear", {{{"width", 6}, {"height", 6}}}},
                                              {"sky", {{{"pieces", 12}}}},
                                              {"chain", {{{"pieces", 16}}}},
                                              {"cube", {{{"size", 3}}}}};
  for (const auto& [id, recipe] : recipes) {
    INFO(id);
    std::vector<Level> levels;
    for (int seed = 0; seed < 4; ++seed) {
      const Level level = provenDraft(id, recipe, {3, 4}, seed).level;
      for (const Level& other : levels) {
        CHECK(!areCopies(level, other));
        CHECK(likeness(level, other) == "");
      }
      levels.push_back(level);
    }
  }
}

TEST_CASE("clear signature: a lattice is the same in all 48 orientations") {
  const Level level = provenDraft("clear", {{{"width", 4}, {"height", 3}, {"depth", 2}}}, {3, 4}).level;
  std::vector<Level> met{laidDown(level)};
  for (std::size_t next = 0; next < met.size(); ++next) {
    const Level from = met[next];
    CHECK(areCopies(level, from));
    addOnce(met, laidDown(from));
    addOnce(met, laidDown(level.kind->editor().transform(from, Symmetry::TurnRight)));
  }
  CHECK(met.size() == 48);
}

TEST_CASE("clear signature: it tells pieces apart, and not ways to write them") {
  const Level bar = flatClear(R"("blocks": [{"x": 0, "y": 0, "w": 2, "dir": "right"}])");
  CHECK(areCopies(bar, flatClear(R"("depth": 1, "snakes": [],
      "blocks": [{"dir": "right", "x": 0, "y": 0, "z": 0, "w": 2, "h": 1, "d": 1}])")));
  for (const char* other :
       {R"("blocks": [{"x": 0, "y": 0, "dir": "right"}, {"x": 1, "y": 0, "dir": "right"}])",
        R"("blocks": [{"x": 0, "y": 0, "w": 2, "dir": "left"}])",
        R"("blocks": [{"x": 2, "y": 0, "w": 2, "dir": "left"}])",
        R"("snakes": [{"x": 0, "y": 0, "path": "R"}])"})
    CHECK(!areCopies(bar, flatClear(other)));
  // The same cells and the same head, by another route.
  CHECK(!areCopies(flatClear(R"("snakes": [{"x": 0, "y": 0, "path": "DRURR"}])"),
                   flatClear(R"("snakes": [{"x": 1, "y": 1, "path": "LURRR"}])")));
}

TEST_CASE("clear signature: near copies go by the cells in use") {
  const Level level = flatClear(R"("snakes": [{"x": 0, "y": 0, "path": "RRR"}])");
  const Level more =
      flatClear(R"("snakes": [{"x": 0, "y": 0, "path": "RRR"}], "blocks": [{"x": 0, "y": 1, "dir": "up"}])");
  CHECK(likeness(level, more.kind->editor().transform(more, Symmetry::TurnLeft)) ==
        "they differ in 1 of the 6 cells in use");
  CHECK(likeness(level, more, {.cells = 15}) == "");
}

TEST_CASE("cube signature: the drawing, the scramble and the pins turn together, in 48 ways") {
  Level level = provenDraft("cube", {{{"size", 3}}}, {3, 4}).level;
  const cube::Surface& surface = cube::surfaceOf(level);
  const auto pinnedAt = [&](Level pinned, int tile) {
    cube::Flags marks(surface.tileCount());
    marks[tile] = true;
    cube::putMarks(pinned, cube::kPins, marks);
    return pinned;
  };
  const Level pinned = pinnedAt(level, 0);
  for (const cube::Mapping& turn : surface.turns()) {
    Level image = pinnedAt(level, turn[0][0].tile);
    image.layers[cube::kTiles] = gridOf(surface, mapped(drawingOf(level), turn));
    image.layers[cube::kStart] = gridOf(surface, mapped(cube::startOf(level), turn));
    CHECK(areCopies(pinned, image));
    CHECK(areCopies(pinned, cubeKind().editor().transform(image, Symmetry::MirrorUpDown)));
  }
  CHECK(!areCopies(pinned, level));
  CHECK(!areCopies(pinned, pinnedAt(level, 2)));
  CHECK(areCopies(pinned, pinnedAt(level, surface.places()[surface.placeOf(0)].ports.back().tile)));

  const Level rescrambled = helped(level, "scramble", 7);
  CHECK(!areCopies(level, rescrambled));
  CHECK(likeness(level, rescrambled) != "");
  level.layers[cube::kStart] = level.layer(cube::kTiles);
  CHECK(areCopies(level, helped(level, "unscramble", 0)));
}

TEST_CASE("sky signature: any turn about the sun is a copy, and any other change is not") {
  const std::vector<sky::Arrow> arrows{{0, 10, 1}, {0, 200.5, 1}, {2, 355, -2, true}, {4, 90, 0}};
  for (const double turn : {17.0, 123.45, -700.0}) {
    auto turned = arrows;
    for (sky::Arrow& arrow : turned) arrow.angle += turn;
    CHECK(areCopies(skyOf(arrows), skyOf(turned)));
  }
  for (const sky::Arrow other : {sky::Arrow{4, 91, 0}, {3, 90, 0}, {4, 90, 1}, {4, 90, 0, true}})
    CHECK(!areCopies(skyOf(arrows), skyOf({arrows[0], arrows[1], arrows[2], other})));
  CHECK(areCopies(skyOf({{1, 5, 0}}),
                  levelOf("sky", R"("arrows": [{"ring": 1, "angle": -3, "heading": "out"}])")));
  CHECK(likeness(skyOf({}), skyOf(arrows)) == "");
}

TEST_CASE("sky signature: near copies pair up a share of their arrows, each once") {
  const Level level = skyOf({{0, 10, 1}, {1, 200, 1}, {2, 355, -2}, {4, 90, 0}});
  // Mirrored and turned, with two a little out and two changed.
  const Level near = skyOf({{0, 34, -1}, {1, 196, -1}, {2, 45, 2, true}, {4, 100, 0}});
  CHECK(likeness(level, near) == "2 of 4 arrows pair up");
  CHECK(likeness(level, near, {.items = 51}) == "");
  CHECK(likeness(skyOf({{4, 358, 0}, {4, 3, 0}, {0, 0, 1}}), skyOf({{4, 0, 0}, {2, 0, 2}, {1, 180, 3}})) ==
        "");
}

TEST_CASE("chain signature: a quarter turn is a copy, and a nudge is not") {
  const Level level = fieldOf({{100, 300, 2}, {300.25, 320, 1}, {500, 700, 0}});
  CHECK(areCopies(level, fieldOf({{470, 230, 2}, {450, 430.25, 1}, {70, 630, 0}})));
  CHECK(!areCopies(level, fieldOf({{100, 300, 2}, {300.5, 320, 1}, {500, 700, 0}})));
  CHECK(!areCopies(level, fieldOf({{100, 300, 2}, {300.25, 320, 1}, {500, 700, 1}})));
  CHECK(areCopies(fieldOf({{9, 9, 1}}), levelOf("chain", R"("dots": [{"x": 9, "y": 9}])")));
}

TEST_CASE("chain signature: near copies line up over a share of their dots, or pop alike") {
  const Level level = fieldOf({{100, 100, 2}, {300, 120, 1}, {500, 700, 0}, {100, 800, 1}});
  const Level near = fieldOf({{520, 120, 2}, {330, 105, 1}, {150, 690, 0}, {200, 740, 1}});
  CHECK(likeness(level, near) == "3 of 4 dots line up");
  CHECK(likeness(level, near, {.items = 75}) == "");
  CHECK(likeness(level, fieldOf({{320, 450, 1}, {320, 600, 0}, {30, 30, 0}, {600, 300, 2}})) ==
        "who pops whom is the same");
  CHECK(likeness(level, fieldOf({{320, 450, 1}, {320, 550, 0}, {30, 30, 0}, {600, 300, 2}})) == "");
}

TEST_CASE("graph shapes: small fields match just when some renumbering makes one the other") {
  Rng rng(3);
  std::vector<Digraph> webs;
  int matched = 0;
  for (int field = 0; field < 24; ++field) {
    std::vector<chain::Dot> dots;
    while (dots.size() < 5) {
      const Point place = rng.cellIn({0, 0, 640, 640});
      dots.push_back({1.0 * place.x, 1.0 * place.y, rng.below(3)});
    }
    const Digraph web = chain::Web(dots).hits;
    for (const Digraph& other : webs) {
      const bool expected = matchByBruteForce(web, other);
      CHECK(haveOneShape(web, other) == expected);
      matched += expected ? 1 : 0;
    }
    webs.push_back(web);
  }
  CHECK(matched > 3);
}

TEST_CASE("graph shapes: symmetric graphs are told apart by search, not by their colours") {
  // Two triangles joined by rungs, and three nodes each joined to three others.
  CHECK(!haveOneShape(circulant(6, {2, 3}), circulant(6, {1, 3})));
  Rng rng(1);
  for (const Digraph& graph :
       {circulant(6, {2, 3}), circulant(40, {1, 7}), circulant(60, {20}), Digraph(200)}) {
    auto names = firstNumbers(sizeOf(graph));
    rng.shuffle(names);
    CHECK(haveOneShape(graph, renamed(graph, names)));
  }
}

TEST_CASE("graph shapes: the search ends on many like parts with one that differs") {
  const auto prismsAnd = [](const Digraph& last) {
    Digraph graph;
    for (int part = 0; part < 8; ++part) {
      for (const PieceSet& targets : part < 7 ? circulant(6, {2, 3}) : last)
        graph.push_back(part == 0 ? targets : targets << (6 * part));
    }
    return graph;
  };
  CHECK(!haveOneShape(prismsAnd(circulant(6, {2, 3})), prismsAnd(circulant(6, {1, 3}))));
}

}  // namespace
}  // namespace parsmith::test::item_signatures
