#include "core/analysis/pack/lessons.hpp"

#include <algorithm>

#include "core/analysis/pack/promises.hpp"
#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/formats/pack_file.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

LevelFacts factsOfLevel(const Level& level) {
  LevelFacts facts =
      gradeLevel(level, {}, {Thoroughness::Intent, kAmple, Comparison::CopiesAndDifficulty}).facts;
  facts.label = level.name;
  return facts;
}

TEST_CASE("the first level to require a mechanic may be easier than the last, and so may a breather") {
  const LevelFacts hard = factsOfLevel(sample("Grand tour"));
  const LevelFacts portal = factsOfLevel(sample("In and out"));
  const LevelFacts plain = factsOfLevel(sample("First roll"));
  CHECK(findDrops({hard, portal}).empty());
  CHECK(findDrops({portal, hard, portal}).size() == 1);
  Pack pack = packOf("", {"a", "b"});
  CHECK(findDrops({hard, plain}, pack).size() == 1);
  pack.setNotes("b", {.isBreather = true});
  CHECK(findDrops({hard, plain}, pack).empty());
}

TEST_CASE("requiring one piece is no lesson") {
  Level level = gridlock({"...B", "AA.B", "....", "...."});
  for (const Mechanic& mechanic : level.kind->mechanics(level)) level.require.push_back(mechanic.id);
  REQUIRE_FALSE(level.require.empty());
  CHECK(factsOfLevel(level).mechanics.empty());
}

TEST_CASE("a mechanic that no win can skip, on a level before its lesson, gets a warning") {
  Level unsaid = sample("In and out");
  unsaid.require.clear();
  const LevelFacts early = factsOfLevel(unsaid);
  const LevelFacts lesson = factsOfLevel(sample("In and out"));
  const auto gaps = findGaps({}, {early, lesson});
  REQUIRE(gaps.size() == 1);
  CHECK(gaps[0].code == "needed-early");
  CHECK(gaps[0].entries == std::vector{0});
  CHECK(gradeOf(gaps) == Grade::Pass);
  CHECK(findGaps({}, {lesson, early}).empty());

  Level skippable = sample("The side door");
  skippable.require.clear();
  CHECK(findGaps({}, {factsOfLevel(skippable), factsOfLevel(sample("Rest stop"))}).empty());
}

std::vector<LevelFacts> inOrder(const std::vector<LevelFacts>& entries, const std::vector<int>& order) {
  std::vector<LevelFacts> moved;
  moved.reserve(order.size());
  for (const int entry : order) moved.push_back(entries[entry]);
  return moved;
}

TEST_CASE(
    "sorting leaves lessons and breathers in place, and finds an order with no dip whenever there is one") {
  Rng rng(18);
  int mended = 0;
  for (int round = 0; round < 150; ++round) {
    std::vector<LevelFacts> entries(5, {.kind = allKinds().front()});
    for (LevelFacts& entry : entries) {
      entry.rating = Rating{.curve = static_cast<double>(rng.below(6))};
      if (rng.oneIn(3)) entry.mechanics.push_back({rng.pick(Names{"ice", "lock"}), "", Role::Required});
    }
    Pack pack = packOf("", {"0", "1", "2", "3", "4"});
    const int breather = rng.below(9);
    pack.setNotes(std::to_string(breather), {.isBreather = true});
    const std::vector<Names> lessons = lessonsIn(coursesOf(entries), 5);
    const auto keepsRests = [&](const std::vector<int>& order) {
      bool keeps = lessonsIn(coursesOf(inOrder(entries, order)), 5) == lessons;
      for (int i = 0; i < 5; ++i) keeps = keeps && (order[i] == i || (i != breather && lessons[i].empty()));
      return keeps;
    };
    bool canRise = false;
    std::vector<int> any{0, 1, 2, 3, 4};
    while (!canRise) {
      canRise = keepsRests(any) && findDrops(inOrder(entries, any), pack).empty();
      if (!std::ranges::next_permutation(any).found) break;
    }
    const std::vector<int> order = orderByDifficulty(entries, pack);
    CHECK(keepsRests(order));
    CHECK(findDrops(inOrder(entries, order), pack).empty() == canRise);
    mended += canRise && !findDrops(entries, pack).empty() ? 1 : 0;
  }
  CHECK(mended > 30);
}

TEST_CASE("a pack keeps its levels' notes, and names the place of one that is wrong") {
  const auto packWith = [](const std::string& notes) {
    return readPack(R"({"regions": [{"plots": ["a"]}],)"
                    "\n"
                    R"("levelNotes": [)" +
                    notes + "]}");
  };
  const Pack pack =
      packWith(
          R"({"plot": "a", "status": " Final", "tags": ["\"x\""], "notes": "é", "breather": true, "by": [1]})")
          .value();
  CHECK(pack.notesOn("a") == LevelNotes{"é", {"\"x\""}, "final", true, {{"by", {"[1]"}}}});
  CHECK(readPack(writePack(pack)).value() == pack);
  CHECK(saysInOrder(packWith(R"({"plot": "a", "status": "done"})").error().describe(),
                    {"2:", "status", "draft"}));
  CHECK(mentions(packWith(R"({"status": "final"})").error().message, "plot"));
  CHECK(mentions(packWith(R"({"plot": "a", "breather": "yes"})").error().message, "true or false"));
}

}  // namespace
}  // namespace parsmith::test
