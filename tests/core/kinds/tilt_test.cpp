#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/solver.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

Level tiltLevel(const Names& tiles, const Names& marbles) {
  return {.kind = findKind("tilt"), .layers = {{"tiles", Grid(tiles)}, {"pieces", Grid(marbles)}}};
}

// The rules as they are written: every marble steps one cell, again and again.
struct PlainTilt {
  Names tiles;
  Names marbles;
  bool lost = false;
  std::string entered;

  bool won() const {
    return !lost && std::ranges::all_of(marbles, [](const std::string& row) {
      return row.find_first_not_of('.') == std::string::npos;
    });
  }

  bool step(Point from, Direction way, std::vector<Point>& held) {
    const Point to = from + stepOf(way);
    if (marbles[from.y][from.x] == '.' || contains(held, from) ||
        !Area{0, 0, sizeOf(tiles[0]), sizeOf(tiles)}.contains(to))
      return false;
    const char tile = tiles[to.y][to.x];
    const std::string gates = "^>v<";
    if (tile == '#' || marbles[to.y][to.x] != '.' ||
        (contains(gates, tile) && tile != gates[static_cast<int>(way)]))
      return false;
    char colour = std::exchange(marbles[from.y][from.x], '.');
    if (tiles[from.y][from.x] == '%') tiles[from.y][from.x] = 'x';
    if (tile >= 'a' && tile <= 'd') colour = static_cast<char>(tile - 'a' + '0');
    if (tile == 'o') held.push_back(to);
    lost = lost || tile == 'x';
    if (tile != colour && tile != 'x') marbles[to.y][to.x] = colour;
    entered += tile;
    return true;
  }

  std::vector<PlainTilt> moves() const {
    std::vector<PlainTilt> all;
    for (const Direction way : kDirections) {
      PlainTilt next{tiles, marbles};
      auto cells = Area{0, 0, sizeOf(tiles[0]), sizeOf(tiles)}.cells();
      if (way == Direction::Right || way == Direction::Down) std::ranges::reverse(cells);
      std::vector<Point> held;
      for (bool moved = true; moved;) {
        moved = false;
        for (const Point cell : cells) moved = next.step(cell, way, held) || moved;
      }
      if (!next.entered.empty()) all.push_back(next);
    }
    return all;
  }
};

struct Wins {
  std::optional<int> par;
  double chance = 0;
  long shortest = 0;
  long all = 0;
  int states = 0;

  void add(int cost, long ways, double odds) {
    par = par.value_or(cost);
    if (cost <= *par + 2) all += ways;
    if (cost != par) return;
    shortest += ways;
    chance += odds;
  }
};

Wins winsOf(const PlainTilt& start, std::string_view banned) {
  Wins wins;
  std::set<std::pair<Names, Names>> seen{{start.tiles, start.marbles}};
  std::map<std::pair<Names, Names>, std::pair<long, double>> layer{{{start.tiles, start.marbles}, {1, 1}}};
  for (int cost = 1, lastNew = 0; cost <= std::max(lastNew + 1, wins.par.value_or(0) + 2); ++cost) {
    decltype(layer) next;
    for (const auto& [state, ways] : layer) {
      const auto moves = PlainTilt{state.first, state.second}.moves();
      for (const PlainTilt& move : moves) {
        if (move.lost || move.entered.find_first_of(banned) != std::string::npos) continue;
        if (seen.emplace(move.tiles, move.marbles).second) lastNew = cost;
        const double chance = ways.second / static_cast<double>(moves.size());
        next[{move.tiles, move.marbles}].first += cost < 30 ? ways.first : 0;
        next[{move.tiles, move.marbles}].second += chance;
        if (move.won()) wins.add(cost, ways.first, chance);
      }
    }
    layer = std::move(next);
  }
  wins.states = sizeOf(seen);
  return wins;
}

TEST_CASE("tilt: par, counts, bits, positions and intent match stepping the marbles one cell at a time") {
  Rng rng(9);
  int solvable = 0;
  for (int round = 0; round < 90; ++round) {
    // Some boards have over 64 cells, which takes the wider state.
    const Area area = round % 15 == 0 ? Area{0, 0, 12, 6} : Area{0, 0, rng.between(3, 5), rng.between(4, 5)};
    PlainTilt plain{Names(area.height, std::string(area.width, '.'))};
    plain.marbles = plain.tiles;
    auto cells = area.cells();
    rng.shuffle(cells);
    for (int i = 0; i < 7; ++i)
      plain.tiles[cells[i].y][cells[i].x] = i < 2 ? "03"[i] : rng.pick(std::string("####xoo^>v<ad%%"));
    for (int i = rng.between(7, 8); i < 10; ++i)
      plain.marbles[cells[i].y][cells[i].x] = rng.pick(std::string("03"));
    Level level = tiltLevel(plain.tiles, plain.marbles);
    level.require = {"pad", "gate", "paint", "crack"};
    INFO(textOf(level));
    const Report report = grade(level);
    const Wins wins = winsOf(plain, "");
    REQUIRE(report.par() == wins.par);
    CHECK(exactValue(report.census.at(0)) == wins.states);
    if (!wins.par) continue;
    ++solvable;
    CHECK(report.survey.value().shortest == exactly(wins.shortest));
    CHECK(report.survey.value().solutions == exactly(wins.all));
    CHECK(exactValue(report.metrics().at(0)).value() == doctest::Approx(-std::log2(wins.chance)));
    for (int i = 0; i < 4; ++i) {
      const Solution* bypass = report.intent.at(i).bypass();
      CHECK(winsOf(plain, std::array{"o", "^>v<", "ad", "%"}[i]).par ==
            (bypass != nullptr ? std::optional(bypass->cost) : std::nullopt));
    }
  }
  CHECK(solvable > 25);
}

TEST_CASE("tilt: skipping the same tilt again and the tilt back loses no position") {
  Rng rng(10);
  int positions = 0;
  for (int round = 0; round < 300; ++round) {
    const Area area{0, 0, rng.between(4, 6), rng.between(4, 5)};
    PlainTilt plain{Names(area.height, std::string(area.width, '.'))};
    plain.marbles = plain.tiles;
    auto cells = area.cells();
    rng.shuffle(cells);
    // One special tile at a time, or none, so that most tilts are over plain floor.
    const std::string tiles = std::string("01###") + rng.pick(std::string("##xo^>v<ab%"));
    for (int i = 0; i < 6; ++i) plain.tiles[cells[i].y][cells[i].x] = tiles[i];
    for (int i = 6; i < 9; ++i) plain.marbles[cells[i].y][cells[i].x] = "01"[rng.below(2)];
    const Level level = tiltLevel(plain.tiles, plain.marbles);
    INFO(textOf(level));
    const Wins wins = winsOf(plain, "");
    Budget budget(kAmple);
    CHECK(grade(level, Thoroughness::Par).par() == wins.par);
    CHECK(exactValue(level.kind->solver().measure(level, budget).at(0)) == wins.states);
    positions += wins.states;
  }
  CHECK(positions > 5000);
}

TEST_CASE("tilt: a marble that follows another over cracked floor is lost") {
  const Level level = tiltLevel({"..%.0", ".....", "....."}, {"00...", ".....", "....."});
  CHECK(playOut(level, {{"right"}})->standing() == Standing::Lost);
  CHECK(playOut(level, {{"right", "down"}}) == nullptr);
  CHECK(playOut(level, {{"left"}}) == nullptr);
}

TEST_CASE("tilt: strategies differ by the side from which a hole is entered") {
  const Report report = grade(tiltLevel({"...", "...", "..0"}, {"0..", "...", "..."}));
  REQUIRE(report.survey.value().clusters.size() == 2);
  Names texts{report.survey.value().clusters[0].text, report.survey.value().clusters[1].text};
  std::ranges::sort(texts);
  CHECK(saysInOrder(texts[0], {"red hole", "above"}));
  CHECK(saysInOrder(texts[1], {"red hole", "left"}));
}

TEST_CASE("tilt: removing idle tiles keeps par, and keeps a tile that only its twin made idle") {
  const Level level =
      tiltLevel({".o..x", ".....", ".0...", ".....", ".o..%"}, {"0....", ".....", ".....", ".....", "....."});
  Budget budget(kAmple);
  const Pruned pruned = withoutIdle(level, 2, {}, budget);
  CHECK(rowsOf(pruned.level, "tiles") == Names{".o...", ".....", ".0...", ".....", "....."});
  CHECK(pruned.removed.size() == 3);
  CHECK(problemCodes(pruned.level).empty());
  CHECK(withoutIdle(pruned.level, 2, {}, budget).removed.empty());
}

TEST_CASE("tilt: an idle tile that keeps the intent forced gets only a note, and is not removed") {
  Level level = tiltLevel({"..#.", "#..o", "0...", ".^x."}, {"....", "....", "....", "...0"});
  const auto onThePit = [&] {
    const auto idle = grade(level).idleParts;
    return idle
        .at(std::ranges::find_if(idle,
                                 [](const Problem& problem) { return mentions(problem.message, "pit"); }) -
            idle.begin())
        .severity;
  };
  CHECK(onThePit() == Severity::Warning);
  level.require = {"pad"};
  CHECK(onThePit() == Severity::Note);
  Budget budget(kAmple);
  const Level tidied =
      withoutIdle(level, grade(level).par().value(), {.forced = level.require}, budget).level;
  CHECK(grade(tidied).intent.at(0).status() == IntentStatus::Forced);
}

TEST_CASE("tilt: a marble starts on plain floor, and one with no hole is named") {
  CHECK(problemCodes(tiltLevel({"o..", "...", "..0"}, {"0..", "...", "..."})) == Names{"marble-on-tile"});
  const Report report = grade(tiltLevel({"...", "...", "..0"}, {"01.", "...", "..."}));
  CHECK(mentions(std::get<Impossible>(*report.outcome).reason, "blue marble at row 1, column 2"));
}

}  // namespace
}  // namespace parsmith::test
