#include "core/analysis/generate/driver.hpp"

#include "core/analysis/pack/promises.hpp"
#include "core/base/lists.hpp"
#include "core/formats/generated_level.hpp"
#include "core/formats/level_reader.hpp"
#include "core/kind/kind.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

// From one star into two, which every kind makes quickly.
GenerationRequest easyOrder(const Kind& kind, int count) {
  return {kind.shared_from_this(),
          "a seed",
          count,
          {},
          Window{kind.generator()->spec().ramp.least, static_cast<double>(kind.schema().starSteps[1])}};
}

Names filesOf(const GenerationResult& generation) {
  Names files;
  for (std::size_t i = 0; i < generation.levels.size(); ++i)
    files.push_back(textOf(generatedLevel(generation, i)));
  return files;
}

int thrownAway(const GenerationResult& generation) {
  int count = 0;
  for (const auto& [reason, times] : generation.rejections) count += times;
  return count;
}

TEST_CASE("every kind fills a ramp with proven, distinct, rising levels, alike at any thread count") {
  for (const KindPtr& kind : allKinds()) {
    CAPTURE(kind->id());
    REQUIRE(kind->generator() != nullptr);
    const GenerationRequest request = easyOrder(*kind, 4);
    const GenerationResult generation = generate(request, schedulerOf(1));
    REQUIRE(generation.isWhole());
    CHECK(generation.attempts == request.count + thrownAway(generation));
    const GenerationResult again = generate(request, schedulerOf(3));
    CHECK(filesOf(again) == filesOf(generation));
    CHECK(again.rejections == generation.rejections);

    std::vector<LevelFacts> entries;
    for (const std::string& file : filesOf(generation)) {
      const Level level = readLevel(file).value();
      const Grading grading = gradeLevel(level, level.kind->validate(level),
                                         {Thoroughness::Intent, kAmple, Comparison::CopiesAndDifficulty});
      const Report& report = grading.report;
      CHECK(report.par() == level.par);
      CHECK(grading.grade == Grade::Pass);
      CHECK_FALSE(checkOrigin(level, report.par().value()).has_value());
      entries.push_back(grading.facts);
      CHECK(request.window.value().holds(entries.back().rating.value().grade));
    }
    Budget budget(kAmple);
    CHECK(findCopies(entries, {}, budget).empty());
    CHECK(findDrops(entries).empty());
    CHECK(entries.front().rating.value().curve < entries.back().rating.value().curve);
  }
}

TEST_CASE("another seed gives other levels") {
  GenerationRequest request = easyOrder(*findKind("sky"), 2);
  const Level first = generatedLevel(generate(request, schedulerOf(2)), 0).puzzle();
  request.seed += "!";
  CHECK(generatedLevel(generate(request, schedulerOf(2)), 0).puzzle() != first);
}

TEST_CASE("a target that cannot be met gives a fallback that says so") {
  // Four blocks cannot take nine rounds.
  const GenerationRequest request{findKind("clear"), "s",   1, {.dials = {{"pieces", 4}}},
                                  Window{9, 9},      false, 6};
  const GenerationResult generation = generate(request, schedulerOf(2));
  REQUIRE(generation.levels.size() == 1);
  CHECK(generation.fallbacks() == 1);
  CHECK_FALSE(generation.isWhole());
  CHECK(generation.attempts == 6);
  CHECK(thrownAway(generation) == 5);
  CHECK(mentions(generation.summary(), "1 fallback"));
  CHECK(mentions(filesOf(generation)[0], "\"fallback\": true"));
  CHECK(mentions(filesOf(generation)[0], "but the target was 9 rounds"));
}

TEST_CASE("the demands of one shortest solution and of a forced mechanic are proven") {
  const GenerationRequest request{findKind("gridlock"), "a",   2, {.force = {"lock"}, .oneShortest = true},
                                  Window{6, 9},         false, 10};
  const GenerationResult generation = generate(request, schedulerOf(2));
  REQUIRE(generation.levels.size() == 2);
  for (const AcceptedLevel& generated : generation.levels) {
    const Report report = grade(generated.candidate->level);
    CHECK(report.survey.value().shortest == Count{"1", true});
    REQUIRE(report.intent.size() == 1);
    CHECK(report.intent[0].mechanic.id == "lock");
    CHECK(report.intent[0].status() == IntentStatus::Forced);
  }
}

TEST_CASE("progress comes after every attempt, and stopping keeps what has been made") {
  Control control;
  int calls = 0;
  const GenerationResult generation =
      generate(easyOrder(*findKind("sky"), 50), schedulerOf(2), &control, [&](const Slots& slots) {
        CHECK(slots.attempts() == ++calls);
        control.stop = slots.filled() == 3;
      });
  CHECK(generation.cancelled);
  CHECK(generation.levels.size() == 3);
  CHECK(generation.attempts == calls);
}

TEST_CASE("the windows of the five ratings meet, and agree with the stars") {
  for (const KindPtr& kind : allKinds()) {
    for (int stars = 1; stars <= 5; ++stars) {
      const Window window = windowOfStars(kind->schema(), stars);
      CHECK(starsFor(window.least, kind->schema().starSteps) == stars);
      CHECK(starsFor(window.most, kind->schema().starSteps) == stars);
      for (const Aim& aim : aimsOf({kind, "", 7, {}, window})) {
        CHECK(aim.window.holds(aim.best));
        CHECK((window.holds(aim.window.least) && window.holds(aim.window.most)));
      }
    }
  }
}

TEST_CASE("an order with a fault is refused in plain words") {
  KindPtr kind = findKind("gridlock");
  CHECK(faultIn({kind, "s", 3}).empty());
  CHECK(mentions(faultIn({kind, "s", 0}), "count"));
  CHECK(mentions(faultIn({kind, "s", 1, {.dials = {{"width", 99}}}}), "not 99"));
  CHECK(mentions(faultIn({kind, "s", 1, {.dials = {{"girth", 1}}}}), "no dial \"girth\""));
  CHECK(mentions(faultIn({kind, "s", 1, {.force = {"metal"}}}), "cannot be made to force"));
  CHECK(mentions(faultIn({kind, "s", 1, {}, Window{5, 4}}), "above the highest"));
  CHECK(mentions(faultIn({kind, "s", 1, {}, Window{4.2, 4.8}}), "No level"));
}

}  // namespace
}  // namespace parsmith::test
