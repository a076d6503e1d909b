#include <algorithm>

#include "core/analysis/pack/promises.hpp"
#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/formats/pack_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

// "duplicate", "near-copy", or empty.
std::string likenessOf(const Level& a, const Level& b, Thresholds thresholds = {}) {
  const auto codeOf = [&](const Level& first, const Level& second) {
    Budget budget(kAmple);
    const auto copies = findCopies({{"a", first.kind, first.kind->solver().signature(first)},
                                    {"b", second.kind, second.kind->solver().signature(second)}},
                                   thresholds, budget);
    return copies.empty() ? "" : copies.front().code;
  };
  CHECK(codeOf(a, b) == codeOf(b, a));
  return codeOf(a, b);
}

TEST_CASE("every turn and mirror of every sample is a copy of it, and of no other sample") {
  const Level* previous = &samples().back();
  for (const Level& level : samples()) {
    CAPTURE(level.name);
    const std::string identity = level.kind->solver().signature(level)->identity();
    const std::vector<Level> images = imagesOf(level);
    for (int i = 0; i < sizeOf(images); ++i)
      CHECK((level.kind->solver().signature(images[i])->identity() == identity) ==
            (i < 4 || !isHanded(level)));
    CHECK(likenessOf(level, *previous) != "duplicate");
    previous = &level;
  }
}

TEST_CASE("labels and colours do not hide a copy, but what changes the puzzle tells two apart") {
  const Names pieces{"BBC.", "AAC.", "..DD", "EE.."};
  const Level jam = gridlock(pieces, {"...a", "...A", "b...", "...B"}, R"("chains": ["BD"])");
  CHECK(likenessOf(jam, gridlock({"ZZQ.", "AAQ.", "..CC", "BB.."}, {"...d", "...D", "a...", "...A"},
                                 R"("chains": ["CZ"])")) == "duplicate");
  CHECK(likenessOf(jam, gridlock(pieces, {"...b", "...A", "a...", "...B"}, R"("chains": ["BD"])")) ==
        "near-copy");
  CHECK(likenessOf(jam, gridlock(pieces, {"...a", "...A", "b...", "...B"}, R"("chains": ["BE"])")) ==
        "near-copy");
  CHECK(likenessOf(gridlock(pieces), gridlock(pieces, {}, R"("exit": "right")")) == "duplicate");
  CHECK(likenessOf(gridlock(pieces), gridlock(pieces, {}, R"("exit": "left")")) == "near-copy");
  CHECK(likenessOf(klotski({"ABB", "CD.", "..."}, {2, 2}), klotski({"ABB", "CD.", "..."}, {1, 2})) ==
        "near-copy");

  const auto tilt = [](const char* tiles, const char* marbles) {
    return levelOf("tilt", std::string(R"("tiles": ["...", "#..", ")") + tiles + R"("], "pieces": [")" +
                               marbles + R"(", "...", "..."])");
  };
  CHECK(likenessOf(tilt("0b1", "0.1"), tilt("3c2", "3.2")) == "duplicate");
  CHECK(likenessOf(tilt("0b1", "0.1"), tilt("0b1", "1.0")) == "near-copy");
}

TEST_CASE("boards are near copies if they differ in under 30% of the cells in use") {
  const Names pieces{"AA...", ".....", ".....", "....."};
  const Level seven = gridlock(pieces, {".....", ".....", ".....", "#####"});
  const Level nine = gridlock(pieces, {".....", ".....", "##...", "#####"});
  const Level ten = gridlock(pieces, {".....", ".....", "###..", "#####"});
  CHECK(likenessOf(seven, nine) == "near-copy");
  CHECK(likenessOf(seven, ten).empty());
  CHECK(likenessOf(seven, ten, {.cells = 31}) == "near-copy");
  CHECK(likenessOf(seven, nine, {.cells = 0}).empty());
  CHECK(likenessOf(gridlock(pieces), gridlock({"AA....", "......", "......", "......"})).empty());
  // Only the hero and the empty floor are the same.
  CHECK(likenessOf(gridlock({"AA.B.", "...B.", ".....", "....."}),
                   gridlock({"AA...", ".....", "B....", "B...."}))
            .empty());
  CHECK(likenessOf(klotski({"AB..", "....", "....", "...."}, {3, 3}),
                   klotski({"A...", "....", "..B.", "...."}, {3, 3}))
            .empty());

  const Level field = heatLevel({"S...#....C", "....#.....", "..........", ".........."}, 4);
  CHECK(likenessOf(field, heatLevel({"S...#....C", "....#.....", "....#.....", ".........."}, 4)) ==
        "near-copy");
  CHECK(likenessOf(field, heatLevel({"S...#....C", "....#.....", "....#.....", "....#....."}, 4)).empty());
}

TEST_CASE("sorting removes every drop, and moves a level only among the places of its kind") {
  Rng rng(7);
  for (int round = 0; round < 200; ++round) {
    std::vector<LevelFacts> entries(rng.below(9));
    for (LevelFacts& entry : entries) {
      entry.kind = allKinds()[rng.below(2)];
      if (!rng.oneIn(5)) entry.rating = Rating{.curve = static_cast<double>(rng.below(5))};
    }
    bool rises = true;
    for (std::size_t later = 0; later < entries.size(); ++later) {
      for (std::size_t earlier = 0; earlier < later; ++earlier) {
        const auto &a = entries[earlier].rating, &b = entries[later].rating;
        if (entries[earlier].kind == entries[later].kind && a && b && b->curve < a->curve) rises = false;
      }
    }
    CHECK(findDrops(entries).empty() == rises);
    std::vector<int> order = orderByDifficulty(entries);
    std::vector<LevelFacts> sorted;
    for (const int entry : order) {
      CHECK(entries[entry].kind == entries[sorted.size()].kind);
      sorted.push_back(entries[entry]);
    }
    CHECK(findDrops(sorted).empty());
    CHECK(std::ranges::is_sorted(order) == rises);
    std::ranges::sort(order);
    CHECK(std::ranges::adjacent_find(order) == order.end());
  }
}

TEST_CASE("a pack survives a save with its unknown keys") {
  const Pack pack =
      readPack(R"({"music": [1, {"a": 2}], "name": "Thaw", "nearCopies": {"cells": 10}, "regions": [
    {"name": "Tundra", "tint": "#fff", "plots": ["a.level.json", "sub\\b.level.json"]}, {"starsToEnter": 4, "plots": []}]})")
          .value();
  CHECK(pack.entries() == Names{"a.level.json", "sub\\b.level.json"});
  CHECK(pack.thresholds == Thresholds{10, 50});
  CHECK(pack.regions[1].starsToEnter == 4);
  CHECK(readPack(writePack(pack)).value() == pack);
  CHECK(mentions(writePack(pack), R"("music": [1, {"a": 2}])"));
  CHECK(mentions(writePack(pack), R"("tint": "#fff")"));
  CHECK(pathOfEntry("packs/p.pack.json", pack.entries()[1]) == "packs/sub/b.level.json");
}

TEST_CASE("a bad pack is refused with the place and the cause") {
  const auto errorOf = [](std::string_view text) { return readPack(text).error().describe(); };
  CHECK(mentions(errorOf("{\"regions\": [\n{\"plot\": []}]}"), ":2:1: \"plots\" is missing"));
  CHECK(mentions(errorOf(R"({"regions": [{"plots": [3]}]})"), ":1:25: \"plots\" must be"));
  CHECK(mentions(errorOf(R"({"regions": [{"plots": [""]}]})"), "no file's name"));
  CHECK(mentions(errorOf(R"({"regions": [{"plots": [], "starsToEnter": -1}]})"), "from 0"));
  CHECK(mentions(errorOf(R"({"regions": ["a.level.json"]})"), "\"regions\" must be"));
  CHECK(mentions(errorOf(R"({"format": 2, "regions": 5})"), "format 2"));
  CHECK(mentions(errorOf("{}"), "\"regions\" is missing"));
}

}  // namespace
}  // namespace parsmith::test
