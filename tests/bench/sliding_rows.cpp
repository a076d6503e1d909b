// Gridlock and klotski.
#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kind/kind.hpp"
#include "core/model/blocks.hpp"
#include "tests/bench/corpus_figures.hpp"
#include "tests/bench/scale_figures.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::bench {
namespace {

// Adds blocks of these sizes wherever they fit, until only `gaps` cells are left.
void crowd(Level& level, const std::vector<Point>& sizes, int gaps, Rng& rng) {
  const Schema& schema = schemaOf(level);
  for (int tries = 0; tries < 2000 && sizeOf(level.layer("pieces").cellsOf(kEmpty)) > gaps; ++tries) {
    const Point corner = rng.cellIn(level.bounds());
    const Point size = rng.pick(sizes);
    const auto cells = Area{corner.x, corner.y, size.x, size.y}.cells();
    if (blockFits(schema, level, cells) &&
        sizeOf(level.layer("pieces").cellsOf(kEmpty)) - sizeOf(cells) >= gaps)
      putBlock(schema, level, unusedLabel(schema, level).value(), cells);
  }
}

// The first of the levels that `make` gives which is valid and takes a few moves to win.
Level firstWorthSolving(int seed, const std::function<Level(Rng&)>& make) {
  for (Rng rng(seed);;) {
    Level level = make(rng);
    if (analyse(level, Thoroughness::Par, Budget()).par().value_or(0) >= 6) return level;
  }
}

Level trafficJam(int side, int gaps, std::u32string_view tiles, Rng& rng) {
  Level level{.kind = findKind("gridlock"), .layers = {{"pieces", Grid::blank(side, side)}}};
  putBlock(schemaOf(level), level, U'A', Area{0, 2, 2, 1}.cells());
  crowd(level, {{2, 1}, {1, 2}, {2, 1}, {1, 2}, {3, 1}, {1, 3}}, gaps, rng);
  for (const Symbol tile : tiles) level.editLayer("tiles").set(rng.cellIn(level.bounds()), tile);
  if (!tiles.empty()) linkBlocks(level, "chains", U"BC");
  return level;
}

Level slidingTray(const char* moves, Rng& rng) {
  Level level{
      .kind = findKind("klotski"), .layers = {{"pieces", Grid::blank(4, 5)}}, .fields = {{"moves", moves}}};
  level.setPlace("goal", {0, 3});
  putBlock(schemaOf(level), level, U'A', Area{1, 0, 2, 2}.cells());
  crowd(level, {{2, 1}, {1, 2}, {2, 1}, {1, 2}, {1, 1}}, 2, rng);
  return level;
}

Level largeTray(const Names& rows, Point goal, const char* moves) {
  Level level{.kind = findKind("klotski"), .layers = {{"pieces", Grid(rows)}}, .fields = {{"moves", moves}}};
  level.setPlace("goal", goal);
  return level;
}

}  // namespace

void gridlockRows(Table& table) {
  const auto row = [&](const char* name, int side, int gaps, std::u32string_view tiles) {
    const auto make = [=](Rng& rng) { return trafficJam(side, gaps, tiles, rng); };
    table.row(
        name, 0.016, [&](int seed) { return firstWorthSolving(seed, make); }, grading(Thoroughness::Par));
  };
  row("6 x 6: par", 6, 10, U"");
  row("6 x 6, with ice, a lock, a plate and a chain: par", 6, 10, U"~~aA_");
  rushHourFigures(table);
  const Grid pieces(
      {"IQCTPNHH", "IQCTPNGG", "..CJ..RR", "AA.J.SLF", ".D.KKSLF", ".D.OOSBB", "VV..M...", "..UUMEEE"});
  scaleFigures(table, "8 x 8, 22 blocks", {.kind = findKind("gridlock"), .layers = {{"pieces", pieces}}});
}

void klotskiRows(Table& table) {
  for (const char* moves : {"step", "slide", "path"}) {
    const auto make = [=](Rng& rng) { return slidingTray(moves, rng); };
    table.row(
        std::string("4 x 5, no symmetry, ") + moves + " moves: par", 0.016,
        [&](int seed) { return firstWorthSolving(seed, make); }, grading(Thoroughness::Par));
  }
  huarongDaoFigures(table);
  scaleFigures(table, "6 x 6, 4 shapes",
               largeTray({"AABBCD", "AAEFCD", "GHEIIJ", "GHKLMJ", "NN.LO.", "P.QQ.R"}, {4, 4}, "slide"));
  scaleFigures(table, "8 x 8, 4 shapes",
               largeTray({"AABBC.DD", "AAE.CFF.", "GHEII.JK", "GH.LMMJK", "NN.L.OO.", ".PQQRR.S", "TP.UV.WS",
                          "T.XUVYW."},
                         {6, 6}, "step"));
  scaleFigures(table, "8 x 8, 10 shapes",
               largeTray({"AABBBCDD", "AAE.FCCD", "GHE.FIJK", "GHLLMIJK", "GNNLMOOP", "QQ.RRSO.", "TQ.UVSWW",
                          "TXXUVYYZ"},
                         {6, 6}, "path"));
}

}  // namespace parsmith::bench
