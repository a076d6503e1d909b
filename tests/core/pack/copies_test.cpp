#include <algorithm>
#include <set>

#include "core/analysis/pack/footprint_table.hpp"
#include "core/analysis/pack/promises.hpp"
#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kind/generator.hpp"
#include "core/kind/solver.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/lookalikes.hpp"

namespace parsmith::test::copies {
namespace {

// Each as its code and its two entries.
Names describe(const std::vector<PackProblem>& problems) {
  Names all;
  for (const PackProblem& problem : problems)
    all.push_back(problem.code + " " + std::to_string(problem.entries[0]) + " " +
                  std::to_string(problem.entries[1]));
  return all;
}

std::vector<PackProblem> copiesAmong(const std::vector<LevelFacts>& entries, Thresholds thresholds = {}) {
  Budget budget(kAmple);
  return findCopies(entries, thresholds, budget);
}

std::vector<PackProblem> copiesByEveryPair(const std::vector<LevelFacts>& entries, Thresholds thresholds) {
  std::vector<PackProblem> problems;
  for (int later = 0; later < sizeOf(entries); ++later) {
    const LevelSignature& own = *entries[later].signature;
    const auto blame = [&](const char* code, const auto& test) {
      for (int earlier = 0; earlier < later; ++earlier) {
        if (!test(*entries[earlier].signature)) continue;
        problems.push_back({.code = code, .entries = {earlier, later}});
        return true;
      }
      return false;
    };
    if (!blame("duplicate", [&](const auto& other) { return own.identity() == other.identity(); }) &&
        !blame("near-copy", [&](const auto& other) { return !own.resemblance(other, thresholds).empty(); }))
      blame("copy-unknown", [&](const auto& other) { return !own.doubt(other).empty(); });
  }
  return problems;
}

LevelFacts factsOf(const Level& level) { return {"", level.kind, level.kind->solver().signature(level)}; }

// By about as much as two may differ and still match.
void nudge(Record& item, double turn, Rng& rng) {
  if (const auto angle = item.real("angle"))
    item.setReal("angle", *angle + turn + rng.between(-14, 14) / 2.0);
  if (!item.has("size")) return;
  for (const char* axis : {"x", "y"}) item.setReal(axis, item.real(axis).value() + rng.between(-16, 16));
}

// With some of its cells or items gone, and some items moved a little. It may be invalid.
Level disturbed(Level level, Rng& rng) {
  const int odds = rng.between(2, 12);
  const double turn = rng.below(3600) / 10.0;
  for (auto& [key, grid] : level.layers) {
    for (const Point cell : level.bounds().cells()) {
      if (grid.at(cell) != kEmpty && rng.oneIn(odds))
        grid.set(cell, key == "tiles" && level.kind->id() == "cube" ? U'0' : kEmpty);
    }
  }
  for (auto& [key, value] : level.fields) {
    auto* items = std::get_if<std::vector<Record>>(&value);
    if (items == nullptr) continue;
    std::erase_if(*items, [&](const Record&) { return rng.oneIn(odds); });
    for (Record& item : *items) nudge(item, turn, rng);
  }
  return level;
}

// Drafts of the kind's generator, and turned and disturbed copies of those.
std::vector<LevelFacts> randomPack(const Kind& kind, int size, int copiesADraft, Rng& rng) {
  const double least = kind.generator()->spec().ramp.least;
  const Window easy{least, 2 * least + 1};
  std::vector<Level> drafts;
  std::vector<LevelFacts> entries;
  while (sizeOf(entries) < size) {
    Budget budget(kAmple);
    if (drafts.empty() || rng.oneIn(copiesADraft)) {
      if (auto draft = kind.generator()->draft({}, {easy, easy.least}, rng, budget).level)
        drafts.push_back(*draft);
    } else {
      entries.push_back(factsOf(disturbed(rng.pick(imagesOf(rng.pick(drafts))), rng)));
    }
  }
  return entries;
}

TEST_CASE("the index finds the same copies as comparing every pair, in every kind and at any threshold") {
  Rng rng(14);
  for (const KindPtr& kind : allKinds()) {
    CAPTURE(kind->id());
    const auto entries = randomPack(*kind, 150, 10, rng);
    std::set<Names> answers;
    for (const int percent : {0, 10, 30, 50, 75, 100}) {
      CAPTURE(percent);
      const Names expected = describe(copiesByEveryPair(entries, {percent, percent}));
      CHECK(describe(copiesAmong(entries, {percent, percent})) == expected);
      answers.insert(expected);
    }
    CHECK(answers.size() >= 4);

    // In a pack, one match can hide the loss of another. So pairs are tried alone too.
    const auto kin = randomPack(*kind, 60, 1000, rng);
    int mistakes = 0;
    for (int i = 1; i < sizeOf(kin); ++i) {
      const std::vector pair{kin[i - 1], kin[i]};
      for (int percent = 5; percent < 100; percent += 10) {
        const Thresholds both{percent, percent};
        mistakes += describe(copiesAmong(pair, both)) == describe(copiesByEveryPair(pair, both)) ? 0 : 1;
      }
    }
    CHECK(mistakes == 0);
  }
}

Footprint randomFootprint(Rng& rng) {
  Footprint footprint;
  const int odds = rng.between(2, 5);
  for (int place = 0; place < 14; ++place) {
    if (rng.oneIn(odds)) continue;
    footprint.places.push_back(place);
    footprint.features.push_back(2 * place + (rng.oneIn(4) ? 1 : 0));
  }
  return footprint;
}

int countOutside(const std::vector<int>& some, const std::vector<int>& others) {
  return static_cast<int>(std::ranges::count_if(some, [&](int one) { return !contains(others, one); }));
}

TEST_CASE("a probe finds just the footprints that a plain count does, over several blocks") {
  Rng rng(15);
  std::vector<Footprint> filed;
  FootprintTable table;
  while (sizeOf(filed) < 3 * BitBlock::kSize + 5) {
    filed.push_back(randomFootprint(rng));
    table.add(sizeOf(filed) - 1, filed.back());
  }
  int mixed = 0;
  for (int round = 0; round < 100; ++round) {
    // The table rounds no multiple of 25.
    const Probe probe{randomFootprint(rng), 25 * rng.below(5), 25 * rng.below(40)};
    std::vector<int> expected;
    for (int number = 0; number < sizeOf(filed); ++number) {
      if (100 * countOutside(probe.footprint.features, filed[number].features) +
              probe.extraCost * countOutside(filed[number].places, probe.footprint.places) <=
          probe.slack)
        expected.push_back(number);
    }
    std::vector<int> found;
    table.first(probe, sizeOf(filed), [&](int number) {
      found.push_back(number);
      return false;
    });
    CHECK(found == expected);
    if (expected.size() < 2 || expected.size() == filed.size()) continue;
    ++mixed;
    CHECK(table.first(probe, sizeOf(filed), [&](int number) { return number > expected[0]; }) == expected[1]);
  }
  CHECK(mixed > 30);
}

// Counts how often the pack's check compares two levels in full.
struct Counted final : LevelSignature {
  Counted(SignaturePtr signature, int& counter) : real(std::move(signature)), comparisons(&counter) {}
  const std::string& identity() const override { return real->identity(); }
  std::string resemblance(const LevelSignature& other, Thresholds thresholds) const override {
    ++*comparisons;
    return real->resemblance(*static_cast<const Counted&>(other).real, thresholds);
  }
  std::vector<Footprint> footprints() const override { return real->footprints(); }
  std::vector<Probe> probes(Thresholds thresholds) const override { return real->probes(thresholds); }

  SignaturePtr real;
  int* comparisons;
};

TEST_CASE("unrelated boards are not compared in full, even if they share a frame of walls") {
  Rng rng(16);
  int comparisons = 0;
  std::vector<LevelFacts> entries;
  while (entries.size() < 600) {
    Names rows(10, "#..........#");
    rows.front() = rows.back() = std::string(12, '#');
    for (const char tile : std::string_view("SCggggmmmmiiii"))
      rows[rng.between(1, 8)][rng.between(1, 10)] = tile;
    entries.push_back(factsOf(heatLevel(rows, 4)));
    entries.back().signature = std::make_shared<Counted>(entries.back().signature, comparisons);
  }
  copiesAmong(entries);
  CHECK(comparisons < 5 * sizeOf(entries));
}

TEST_CASE("two fields on which the search for a renumbering gives up are not known to differ") {
  const auto [ladder, bow] = lookalikeFields();
  const auto problems = copiesAmong({factsOf(ladder), factsOf(bow)});
  CHECK(describe(problems) == Names{"copy-unknown 0 1"});
  CHECK(gradeOf(problems) == Grade::Unknown);
}

}  // namespace
}  // namespace parsmith::test::copies
