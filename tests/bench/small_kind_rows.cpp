// The kinds whose target is a verdict and par within one frame.
#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/model/items.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::bench {
namespace {

constexpr double kFrame = 0.016;

// Ten walls, a hole for each colour and the given tiles, scattered.
Level tiltBoard(std::u32string_view marbles, std::u32string_view tiles, int seed) {
  Rng rng(seed);
  Level level{.kind = findKind("tilt"),
              .layers = {{"tiles", Grid::blank(8, 8)}, {"pieces", Grid::blank(8, 8)}}};
  auto cells = level.bounds().cells();
  rng.shuffle(cells);
  std::size_t next = 0;
  for (const Symbol tile : U"##########" + std::u32string(tiles))
    level.layers["tiles"].set(cells[next++], tile);
  for (const Symbol marble : marbles) level.layers["pieces"].set(cells[next++], marble);
  return level;
}

// Adds what `propose` gives for as long as the level stays valid.
Level filled(Level level, const std::string& key, int count, const std::function<Record()>& propose) {
  const Kind& kind = *level.kind;
  while (sizeOf(itemsOf(level, key)) < count) {
    Level more = level;
    addItem(kind.schema(), more, key, propose());
    if (!anyError(kind.validate(more))) level = std::move(more);
  }
  return level;
}

Level dotField(int seed) {
  Rng rng(seed);
  return filled({.kind = findKind("chain")}, "dots", 200, [&] {
    const Point at = rng.cellIn({0, 0, 640, 900});
    return Record{{{"x", at.x},
                   {"y", at.y},
                   {"size", rng.pick(Names{"small", "small", "small", "small", "normal", "big"})}}};
  });
}

// Each block points right, down or back, so there is no cycle.
Level fullBoard(int side, int depth, int seed) {
  Rng rng(seed);
  std::vector<Record> blocks;
  for (int z = 0; z < depth; ++z) {
    for (const Point cell : Area{0, 0, side, side}.cells())
      blocks.push_back({{{"x", cell.x},
                         {"y", cell.y},
                         {"z", z},
                         {"dir", rng.pick(Names{"right", "down", depth > 1 ? "back" : "down"})}}});
  }
  blocks.resize(255);
  return {.kind = findKind("clear"),
          .layers = {{"tiles", Grid::blank(side, side)}},
          .fields = {{"depth", depth}, {"blocks", blocks}}};
}

// Arrows that point straight out, packed on every second ring, with others lying along the rings between.
Level fullSky(int seed) {
  std::vector<Record> arrows;
  for (int ring = 0; ring < 5; ++ring) {
    const int count = std::array{19, 12, 47, 22, 76}[ring];
    for (int i = 0; i < count; ++i) {
      Record& arrow =
          arrows.emplace_back(Record{{{"ring", ring}, {"heading", ring % 2 == 0 ? "out" : "cw"}}});
      arrow.setReal("angle", seed * ring + 360.0 * i / count);
    }
  }
  return {.kind = findKind("sky"), .fields = {{"arrows", arrows}}};
}

}  // namespace

void tiltRows(Table& table) {
  const Work untilVerdict = [](const Level& level) {
    Control control;
    Budget budget({}, &control);
    const Outcome outcome = solveLevel(
        level, {.progress = [&](const Unfinished& known) { control.stop = known.best.has_value(); }}, budget);
    return solutionOf(outcome) != nullptr || std::holds_alternative<Impossible>(outcome);
  };
  // As the editor grades the level that is being drawn.
  Scheduler scheduler({.threads = 2});
  const Work withHelper = [&](const Level& level) {
    Control control{.helpers = scheduler.helpers()};
    return analyse(level, Thoroughness::Par, Budget({}, &control)).unfinished() == nullptr;
  };
  const auto rows = [&](const std::string& name, std::u32string_view marbles, std::u32string_view tiles) {
    const auto board = [=](int seed) { return tiltBoard(marbles, tiles, seed); };
    table.row(name + ": verdict", kFrame, board, untilVerdict);
    table.row(name + ": par, two threads", 0.041, board, withHelper);
  };
  rows("8 x 8, 8 marbles, 2 colours", U"00001111", U"01");
  rows("8 x 8, 8 marbles, 4 colours", U"00112233", U"0123");
  rows("8 x 8, with each special tile", U"00112233", U"0123xo>a%");
}

void chainRows(Table& table) { table.row("200 dots: par", kFrame, dotField, grading(Thoroughness::Par)); }

void clearRows(Table& table) {
  table.row(
      "16 x 16, 255 blocks: par", kFrame, [](int seed) { return fullBoard(16, 1, seed); },
      grading(Thoroughness::Par));
  table.row(
      "6 x 6 x 8, 255 blocks: par", kFrame, [](int seed) { return fullBoard(6, 8, seed); },
      grading(Thoroughness::Par));
}

void skyRows(Table& table) {
  table.row("176 arrows, packed tight: verdict and par", kFrame, fullSky, grading(Thoroughness::Par));
  const auto overfull = [](int seed) {
    Level level = fullSky(seed);
    for (const Record& arrow : std::vector(itemsOf(fullSky(seed + 1), "arrows"))) {
      if (itemsOf(level, "arrows").size() < 255) addItem(schemaOf(level), level, "arrows", arrow);
    }
    return level;
  };
  table.row("255 arrows, which cannot fit: verdict", kFrame, overfull, [](const Level& level) {
    return analyse(level, Thoroughness::Par, Budget()).verdict() == Verdict::Invalid;
  });
}

}  // namespace parsmith::bench
