#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/cube/joining_formula.hpp"
#include "core/kinds/cube/puzzle.hpp"
#include "tests/support/cubes.hpp"

namespace parsmith::test {
namespace {

using namespace cube;

// Tries every piece in every place, every way round, with no notion of cost or of equal pieces.
class EveryArrangement {
 public:
  explicit EveryArrangement(const Puzzle& puzzle)
      : puzzle_(&puzzle), used_(puzzle.pinned), placed_(puzzle.pinned), now_(puzzle.start) {
    fill(0);
  }

  std::set<Arrangement> joined;

 private:
  bool fits() const {
    const Surface& surface = *puzzle_->surface;
    return std::ranges::none_of(looseEnds(surface, patternOf(surface, now_)), [&](Edge end) {
      return placed_[surface.placeOf(end.tile)] && placed_[surface.placeOf(surface.across(end).tile)];
    });
  }

  void fill(int place) {
    if (!fits() || !seen_.emplace(place, Arrangement(now_.begin(), now_.begin() + place)).second) return;
    if (place == sizeOf(now_)) {
      joined.insert(now_);
      return;
    }
    if (puzzle_->pinned[place]) {
      fill(place + 1);
      return;
    }
    const auto& places = puzzle_->surface->places();
    placed_[place] = true;
    for (int piece = 0; piece < sizeOf(now_); ++piece) {
      if (used_[piece] || places[piece].tileCount() != places[place].tileCount()) continue;
      used_[piece] = true;
      for (int twists = 0; twists < 4; ++twists) {
        now_[place] = twisted(*puzzle_->surface, places[place], puzzle_->start[piece], twists);
        fill(place + 1);
      }
      used_[piece] = false;
    }
    placed_[place] = false;
  }

  const Puzzle* puzzle_;
  Flags used_;
  Flags placed_;
  Arrangement now_;
  std::set<std::pair<int, Arrangement>> seen_;
};

// Some pins are on scrambled pieces, so some of these have no solution, or not the drawing.
Level randomCube(Rng& rng, int size) {
  const HelperDials dials{
      {"traces", rng.between(1, 5)}, {"coverage", rng.between(30, 100)}, {"pieces", rng.between(1, 8)}};
  Level level =
      helped(helped(blankCube(size), "generate", rng.below(9999), dials), "scramble", rng.below(9999), dials);
  const Puzzle puzzle(level);
  Flags pins(puzzle.start.size());
  for (std::size_t place = 0; place < pins.size(); ++place) {
    const bool home = puzzle.start[place] == puzzle.drawings.front()[place];
    pins[place] = home ? rng.below(sizeOf(pins)) >= 7 : rng.oneIn(12);
  }
  putPins(level, pins);
  level.require = {"drawing"};
  return level;
}

struct Expected {
  std::optional<int> par;
  std::optional<int> bypass;
  int shortest = 0;
  int solutions = 0;
  std::vector<std::pair<int, int>> clusters;
};

Expected enumerate(const Puzzle& puzzle) {
  Expected expected;
  std::multimap<int, Arrangement> byCost;
  for (const Arrangement& arrangement : EveryArrangement(puzzle).joined)
    byCost.emplace(differences(arrangement, puzzle.start), arrangement);
  std::map<std::pair<bool, std::vector<Trace>>, std::pair<int, int>> clusters;
  for (const auto& [cost, arrangement] : byCost) {
    const int par = expected.par.value_or(cost);
    expected.par = par;
    if (!expected.bypass && !puzzle.isDrawing(arrangement)) expected.bypass = cost;
    if (cost > par + 2) continue;
    expected.shortest += cost == par ? 1 : 0;
    ++expected.solutions;
    ++clusters
          .try_emplace({puzzle.isDrawing(arrangement),
                        tracesOf(*puzzle.surface, patternOf(*puzzle.surface, arrangement))},
                       cost, 0)
          .first->second.second;
  }
  for (const auto& [signature, cluster] : clusters) expected.clusters.push_back(cluster);
  std::ranges::sort(expected.clusters);
  return expected;
}

void checkSurvey(const Survey& survey, const Expected& expected) {
  CHECK(survey.shortest == Count{std::to_string(expected.shortest), true});
  CHECK(survey.solutions == Count{std::to_string(expected.solutions), true});
  std::vector<std::pair<int, int>> clusters;
  clusters.reserve(survey.clusters.size());
  for (const Cluster& cluster : survey.clusters) {
    CHECK(cluster.count.exact);
    clusters.emplace_back(cluster.cost, std::stoi(cluster.count.digits));
  }
  std::ranges::sort(clusters);
  CHECK(clusters == expected.clusters);
}

TEST_CASE("cube: par, counts, clusters and intent agree with trying every arrangement") {
  Rng rng(3);
  int unsolvable = 0;
  int forced = 0;
  int dearerBypasses = 0;
  int belowDrawing = 0;
  for (int i = 0; i < 150; ++i) {
    const Level level = randomCube(rng, i % 5 < 2 ? 2 : i % 5 + 1);
    INFO(textOf(level));
    const Expected expected = enumerate(Puzzle(level));
    const Report report = grade(level);
    REQUIRE(report.par() == expected.par);
    if (!expected.par) {
      CHECK(report.verdict() == Verdict::Unsolvable);
      ++unsolvable;
      continue;
    }
    checkSurvey(report.survey.value(), expected);
    const Solution* bypass = report.intent.at(0).bypass();
    CHECK((bypass != nullptr ? std::optional(bypass->cost) : std::nullopt) == expected.bypass);
    CHECK(playOut(level, bypass != nullptr ? *bypass : *report.solution())->standing() == Standing::Won);
    forced += report.intent.at(0).status() == IntentStatus::Forced ? 1 : 0;
    dearerBypasses += expected.bypass > expected.par ? 1 : 0;
    belowDrawing += sizeOf(report.survey.value().problems);
  }
  CHECK(unsolvable > 3);
  CHECK(forced > 10);
  CHECK(dearerBypasses > 5);
  CHECK(belowDrawing > 5);
}

TEST_CASE("cube: the formula allows just the costs that trying every arrangement finds") {
  Rng rng(5);
  int refuted = 0;
  for (int i = 0; i < 100; ++i) {
    const Level level = randomCube(rng, i % 3 + 2);
    INFO(textOf(level));
    const Puzzle puzzle(level);
    const Expected expected = enumerate(puzzle);
    const bool avoidsDrawing = i % 2 == 0;
    const std::optional<int> least = avoidsDrawing ? expected.bypass : expected.par;
    JoiningFormula formula(puzzle, avoidsDrawing, [] { return true; });
    const int tooFew = least.value_or(sizeOf(puzzle.start) + 1) - 1;
    if (tooFew >= 0) CHECK(formula.seek(tooFew, 1'000'000).isRefuted);
    refuted += least ? 0 : 1;
    if (!least) continue;
    const Arrangement found = formula.seek(*least, 1'000'000).found.value();
    CHECK(EveryArrangement(puzzle).joined.contains(found));
    CHECK(differences(found, puzzle.start) == *least);
  }
  CHECK(refuted > 5);
  CHECK(refuted < 60);
}

TEST_CASE("cube: suggested pins leave the drawing as the only arrangement that brute force can join") {
  Rng rng(11);
  for (int i = 0; i < 12; ++i) {
    const HelperDials dials{{"traces", 3}, {"coverage", 90}, {"pieces", rng.between(2, 6)}};
    const Level level =
        helped(helped(helped(blankCube(2), "generate", i, dials), "scramble", i, dials), "suggest-pins", i);
    INFO(textOf(level));
    const Expected expected = enumerate(Puzzle(level));
    CHECK(expected.par.has_value());
    CHECK_FALSE(expected.bypass.has_value());
  }
}

TEST_CASE("cube: the solver proves Forced whatever Suggest pins has proven, on a large cube too") {
  Level level = helped(helped(helped(blankCube(6), "generate", 9), "scramble", 10, {{"pieces", 30}}),
                       "suggest-pins", 1);
  level.require = {"drawing"};
  CHECK(grade(level, Thoroughness::Intent).intent.at(0).status() == IntentStatus::Forced);
}

TEST_CASE("cube: a search that is cut short has a solution in hand, and bounds that only tighten") {
  const Level level = hardLevel(cubeKind());
  Control control;
  Budget budget(kAmple, &control);
  std::vector<std::pair<int, int>> bounds;
  const auto progress = [&](const Unfinished& known) {
    addOnce(bounds, std::pair(known.lowerBound, known.best.value().cost));
    control.stop = bounds.size() >= 3;
  };
  const auto last = std::get<Unfinished>(cubeKind().solver().solve(level, {.progress = progress}, budget));
  for (std::size_t i = 1; i < bounds.size(); ++i)
    CHECK((bounds[i].first >= bounds[i - 1].first && bounds[i].second <= bounds[i - 1].second));
  CHECK(last.lowerBound < last.best.value().cost);
  const PositionPtr end = playOut(level, last.best.value());
  CHECK(end->standing() == Standing::Won);
  CHECK(end->cost() == last.best.value().cost);
}

}  // namespace
}  // namespace parsmith::test
