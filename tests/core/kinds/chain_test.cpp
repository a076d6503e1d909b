#include <algorithm>
#include <bit>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/formats/level_reader.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/model/items.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

// A search over taps that knows nothing of roots. Sets of dots are bits.
struct PlainChain {
  std::vector<unsigned> hits;

  explicit PlainChain(const Level& level) {
    const auto& dots = itemsOf(level, "dots");
    const std::map<std::string, Point> sizes{{"small", {18, 95}}, {"normal", {26, 150}}, {"big", {36, 235}}};
    for (const Record& a : dots) {
      hits.push_back(0);
      for (int i = 0; i < sizeOf(dots); ++i) {
        const Point away{*a.number("x") - *dots[i].number("x"), *a.number("y") - *dots[i].number("y")};
        const int reach = sizes.at(a.text("size")).y + sizes.at(dots[i].text("size")).x;
        if (&a != &dots[i] && away.x * away.x + away.y * away.y <= reach * reach) hits.back() |= 1U << i;
      }
    }
  }

  unsigned all() const { return (1U << hits.size()) - 1; }
  unsigned popped(unsigned taps) const {
    for (unsigned before = 0; before != taps;) {
      before = taps;
      for (std::size_t i = 0; i < hits.size(); ++i) taps |= (taps >> i & 1U) != 0 ? hits[i] : 0;
    }
    return taps;
  }
  std::vector<unsigned> solutions() const {
    std::vector<unsigned> found;
    for (unsigned taps = 0; taps <= all(); ++taps) {
      if (popped(taps) == all() &&
          std::ranges::none_of(found, [&](unsigned fewer) { return (fewer & ~taps) == 0; }))
        found.push_back(taps);
    }
    return found;
  }
  double chance(unsigned gone, int taps) const {
    if (gone == all() || taps == 0) return gone == all() ? 1 : 0;
    double total = 0;
    double sum = 0;
    for (std::size_t i = 0; i < hits.size(); ++i) {
      if ((gone >> i & 1U) != 0) continue;
      const int weight = 1 + std::popcount(hits[i] & ~gone);
      total += weight;
      sum += weight * chance(popped(gone | 1U << i), taps - 1);
    }
    return sum / total;
  }
};

Level randomField(Rng& rng, int count, const Names& sizes) {
  Level level = levelOf("chain", R"("dots": [])");
  while (sizeOf(itemsOf(level, "dots")) < count) {
    Level more = level;
    const Point at = rng.cellIn({0, 0, 640, 900});
    addItem(schemaOf(level), more, "dots", {{{"x", at.x}, {"y", at.y}, {"size", rng.pick(sizes)}}});
    if (!anyError(level.kind->validate(more))) level = more;
  }
  return level;
}

TEST_CASE("chain: par, counts, bits and intent from the graph match a search over taps") {
  Rng rng(12);
  for (int round = 0; round < 60; ++round) {
    Level level = randomField(rng, rng.between(1, 9), {"small", "normal", "big", "big"});
    level.require = {"dot:0"};
    INFO(textOf(level));
    const PlainChain plain(level);
    const auto solutions = plain.solutions();
    const int par = std::popcount(std::ranges::min(solutions, {}, std::popcount<unsigned>));
    const Report report = grade(level);
    REQUIRE(report.par() == par);
    CHECK(report.survey.value().solutions == exactly(solutions.size()));
    CHECK(exactValue(report.metrics().at(0)).value() == doctest::Approx(-std::log2(plain.chance(0, par))));
    CHECK((report.intent.at(0).status() == IntentStatus::Forced) ==
          std::ranges::all_of(solutions, [](unsigned taps) { return taps % 2 == 1; }));
  }
}

TEST_CASE("chain: bits that are cut short are a lower bound, and say so") {
  Rng rng(4);
  const Level level = randomField(rng, 60, {"small", "small", "normal"});
  const Report full = grade(level);
  Budget none({.seconds = 0});
  const Metric cut = level.kind->solver().survey(level, {*full.solution()}, none).metrics.at(0);
  CHECK(full.metrics().at(0).exact);
  CHECK(cut.value <= full.metrics().at(0).value);
  CHECK(cut.exact == (cut.value == full.metrics().at(0).value));
}

TEST_CASE("chain: a ring that just touches hits, and one within 10 either way is warned of") {
  const auto pair = [](int apart) {
    return levelOf("chain",
                   R"("dots": [{"x": 50, "y": 50, "size": "normal"}, {"size": " Small", "y": 50.0, "x": )" +
                       std::to_string(50 + apart) + "}]");
  };
  CHECK(grade(pair(168)).par() == 1);
  CHECK(grade(pair(169)).par() == 2);
  CHECK(problemCodes(pair(159)) == Names{"close-call"});
  CHECK(problemCodes(pair(177)) == Names{"close-call"});
  CHECK(problemCodes(pair(158)).empty());
  CHECK(problemCodes(pair(178)).empty());
  CHECK(problemCodes(pair(44)).empty());
  CHECK(problemCodes(pair(43)) == Names{"overlap"});
}

TEST_CASE("chain: a dot that is written wrongly is named, with what it must be") {
  const auto faultOf = [](const std::string& dot) {
    return grade(levelOf("chain", R"("dots": [{"x": 9, "y": 9}, )" + dot + "]")).faults.at(0).message;
  };
  CHECK(saysInOrder(faultOf(R"({"x": 300})"), {"Dot 1", "no \"y\"", "0 to 900"}));
  CHECK(saysInOrder(faultOf(R"({"x": 641, "y": 5})"), {"Dot 1", "wrong \"x\"", "0 to 640"}));
  CHECK(saysInOrder(faultOf(R"({"x": 300, "y": 5, "size": "huge"})"),
                    {"Dot 1", "\"size\"", "small", "normal", "big"}));
  CHECK(mentions(readLevel(R"({"kind": "chain", "dot": []})").error().message, "\"dots\" is missing"));
}

}  // namespace
}  // namespace parsmith::test
