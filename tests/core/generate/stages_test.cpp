#include "core/analysis/generate/stages.hpp"

#include <algorithm>

#include "core/analysis/generate/driver.hpp"
#include "core/analysis/pack/promises.hpp"
#include "core/formats/stages_file.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/drafts.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

GenerationRequest requestFor(const std::string& kind, std::vector<Stage> stages) {
  return {.kind = findKind(kind), .seed = "stages", .count = levelsIn(stages), .stages = std::move(stages)};
}

// Returns the pack, once it is seen to keep every promise.
Pack checkCampaign(const GenerationResult& generation) {
  REQUIRE_MESSAGE(generation.isWhole(), generation.summary());
  Names entries;
  std::vector<LevelFacts> facts;
  for (const AcceptedLevel& made : generation.levels) {
    const Level& level = made.candidate->level;
    CAPTURE(level);
    const Grading grading = gradeLevel(
        level, {},
        {Thoroughness::Intent, kAmple, Comparison::CopiesAndDifficulty, generation.request.measure});
    CHECK(grading.grade == Grade::Pass);
    const bool followsOn = !facts.empty() && generation.levels[facts.size() - 1].stage == made.stage;
    if (followsOn && generation.request.measure.empty())
      CHECK(grading.facts.rating.value().stars >= facts.back().rating.value().stars);
    if (followsOn) CHECK(grading.facts.rating.value().curve >= facts.back().rating.value().curve);
    facts.push_back(grading.facts);
    entries.push_back(std::to_string(entries.size()));
  }
  const Pack pack = withGenerated({.risesBy = generation.request.measure}, generation.levels, entries);
  CHECK(brokenPromises(pack, facts, {}).empty());
  CHECK(pack.entries() == entries);
  return pack;
}

TEST_CASE("a new mechanic comes alone, is practised, and is then combined") {
  const GenerationRequest request = requestFor(
      "tilt",
      {{"Rolling", 2, {3, 6}}, {"Pads", 2, {4, 7}, {"pad"}}, {"Portals", 5, {4, 10}, {"portal"}, {"pad"}}});
  REQUIRE(faultIn(request) == "");
  const GenerationResult generation = generate(request, schedulerOf(2));
  const Pack pack = checkCampaign(generation);
  REQUIRE(pack.regions.size() == 3);
  CHECK(pack.regions[2].name == "Portals");
  CHECK(pack.regions[2].starsToEnter == 6);
  const std::vector<Names> wanted{{},         {},         {"pad"},           {"pad"},          {"portal"},
                                  {"portal"}, {"portal"}, {"pad", "portal"}, {"pad", "portal"}};
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const Level& level = generation.levels[i].candidate->level;
    CHECK(level.require == wanted[i]);
    CHECK(level.kind->mechanics(level).size() == wanted[i].size());
    CHECK(problemCodes(level) == Names{});
  }
  CHECK(generation.levels[4].candidate->level.bounds() == Area{0, 0, 5, 5});
  const GenerationResult again = generate(request, schedulerOf(1));
  CHECK(std::ranges::equal(again.levels, generation.levels, [](const auto& a, const auto& b) {
    return a.candidate->level == b.candidate->level;
  }));
}

TEST_CASE("the start of each kind's usual campaign keeps every promise, with nothing idle") {
  for (const KindPtr& kind : allKinds()) {
    CAPTURE(kind->id());
    std::vector<Stage> stages = kind->generator()->spec().stages;
    stages.resize(kind->id() == "cube" ? 1 : 2);
    for (Stage& stage : stages) stage.count = 3;
    const GenerationResult generation = generate(requestFor(kind->id(), stages), schedulerOf(2));
    checkCampaign(generation);
    for (const AcceptedLevel& made : generation.levels) CHECK(grade(made.candidate->level).idleParts.empty());
  }
}

TEST_CASE("stars and bits rise together where par and bits disagree") {
  const GenerationResult generation =
      generate(requestFor("gridlock", {{"Around two stars", 14, {7, 10}}}), schedulerOf(2));
  checkCampaign(generation);
  CHECK(generation.rejections.contains("out of step with the others"));
}

TEST_CASE("a prism can be taught with no glass") {
  const auto generation =
      generate(requestFor("heat", {{"Prisms", 3, {2, 5}, {"prism"}, {}, {"river"}}}), schedulerOf(2));
  checkCampaign(generation);
  for (const AcceptedLevel& made : generation.levels) {
    CHECK(isForced(made.candidate->level, "prism"));
    CHECK_FALSE(made.candidate->level.layer("tiles").has(U'g'));
  }
}

TEST_CASE("a metric can be the measure, and another a demand") {
  GenerationRequest request = requestFor(
      "gridlock", {{.name = "Deep", .count = 3, .window = {4, 8}, .demands = {{"choices", {0, 6}}}}});
  request.measure = "depth";
  const GenerationResult generation = generate(request, schedulerOf(2));
  checkCampaign(generation);
  for (const AcceptedLevel& made : generation.levels) {
    const auto metrics = grade(made.candidate->level).metrics();
    CHECK(made.wanted.holds(std::ranges::find(metrics, "depth", &Metric::id)->value));
    CHECK(std::ranges::find(metrics, "choices", &Metric::id)->value <= 6);
  }
}

TEST_CASE("the usual stages fit any count, and use no mechanic before its lesson") {
  for (const KindPtr& kind : allKinds()) {
    CAPTURE(kind->id());
    CHECK(levelsIn(kind->generator()->spec().stages) == 60);
    for (const int count : {1, 2, 5, 6, 7, 10, 12, 20, 35, 36, 59, 60, 61, 100, 1000}) {
      CAPTURE(count);
      GenerationRequest request = requestFor(kind->id(), withCount(kind->generator()->spec().stages, count));
      CHECK(request.count == count);
      CHECK(faultIn(request) == "");
      // The first stage's own is part of the game.
      Names taught = kind->generator()->spec().stages.front().introduces;
      for (const Stage& stage : request.stages) {
        CHECK((containsAll(taught, stage.combines) && containsAll(taught, stage.allows)));
        CHECK(stage.count >= std::min(count, 3));
        append(taught, stage.introduces);
      }
      if (kind->id() == "tilt" && count >= 60) CHECK(taught.size() >= 8);
    }
  }
}

TEST_CASE("stages that cannot be made are refused at once, by name") {
  const auto faultOf = [](const std::string& kind, const Stage& stage) {
    return faultIn(requestFor(kind, {stage}));
  };
  CHECK(mentions(faultOf("gridlock", {"Wires", 3, {3, 9}, {"metal"}}),
                 "Stage 1, “Wires”: A gridlock level cannot"));
  CHECK(mentions(faultOf("gridlock", {"", 3, {3, 9}, {"ice"}, {"ice"}}), "listed twice"));
  CHECK(mentions(faultOf("gridlock", {"", 1, {3, 9}, {"ice", "lock"}}), "a level for each"));
  CHECK(mentions(faultOf("gridlock", {.demands = {{"fun", {1, 2}}}}), "no metric \"fun\""));
  CHECK(mentions(faultOf("clear", {"", 4, {2, 5}, {"depth"}, {"snake"}}), "flat board"));
  CHECK(mentions(faultOf("cube", {.window = {9, 12}, .dials = {{"size", 2}}}), "No such level exists"));
}

TEST_CASE("a demand on the measure narrows the ramp, and two that clash are refused") {
  GenerationRequest request{findKind("gridlock"), "s", 3, {.demands = {{"par", {10, kNoLimit}}}}};
  CHECK(aimsOf(request).front().best == 10);
  request.recipe.demands = {{"par", {0, 8}}};
  CHECK(aimsOf(request).back().best == 8);
  request.window = {9, 12};
  CHECK(mentions(faultIn(request), "outside the range"));
  request.recipe.demands = {{"depth", {8, kNoLimit}}, {"depth", {0, 4}}};
  CHECK(mentions(faultIn(request), "above the most"));
}

TEST_CASE("a stages file reads back as it was written") {
  for (const KindPtr& kind : allKinds()) {
    const StageList list{kind->id(), "", kind->generator()->spec().stages};
    CHECK(readStages(writeStages(list)).value() == list);
  }
  const StageList odd{
      "tilt",
      "par",
      {{"A \"b\"\n", 2, {1.5, kNoLimit}, {}, {}, {"pad"}, {{"width", 5}}, {{"bits", {0, 7.25}}}, true}}};
  CHECK(readStages(writeStages(odd)).value() == odd);
}

TEST_CASE("a slip in a stages file is refused, with its place") {
  const auto errorIn = [](const std::string& stage) {
    return readStages("{\"stages\": [\n" + stage + "]}").error();
  };
  CHECK(mentions(errorIn(R"({"count": 2, "nwe": ["ice"]})").message, "has no \"nwe\""));
  CHECK(errorIn(R"({"count": 2, "nwe": ["ice"]})").line == 2);
  CHECK(mentions(errorIn(R"({"name": "A"})").message, "\"count\" is missing"));
  CHECK(mentions(errorIn(R"({"count": 0})").message, "from 1 to"));
  CHECK(mentions(errorIn(R"({"count": 1, "min": "3"})").message, "a number"));
  CHECK(mentions(errorIn(R"({"count": 1, "demands": {"depth": {"least": 3}}})").message, "has no \"least\""));
  CHECK(mentions(errorIn("").message, "a list of 1 to"));
}

}  // namespace
}  // namespace parsmith::test
