#include <fmt/core.h>

#include "core/base/rng.hpp"
#include "core/formats/level_reader.hpp"
#include "core/kind/generator.hpp"
#include "core/kind/misspelt_keys.hpp"
#include "core/kind/solver.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/kinds/plain_plumb.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::test {
namespace {

Record featureAt(Point cell, const std::string& type, int value = 0) {
  return {{{"x", cell.x}, {"y", cell.y}, {"type", type}, {"value", value}}};
}

Level trayOf(const Names& tiles, const Names& pieces, const std::vector<Record>& features = {}) {
  Level level{.kind = findKind("tilt"), .layers = {{"tiles", Grid(tiles)}, {"pieces", Grid(pieces)}}};
  if (!features.empty()) level.fields["features"] = features;
  return level;
}

void addRandomFeature(Level& level, std::vector<Point>& free, Rng& rng) {
  const auto add = [&](const std::string& type, int value) {
    Record record = featureAt(free.back(), type, value);
    if (type == "conveyor") record.set("dir", std::string(nameOf(rng.pick(kDirections))));
    addItem(schemaOf(level), level, "features", record);
    const bool isWall = contains(Names{"lock", "glass", "magnet", "bounce"}, type);
    if (!isWall && rng.oneIn(12)) level.editLayer("pieces").set(free.back(), U's');
    free.pop_back();
  };
  const std::string type = rng.pick(Names{"portal", "door", "bumper", "switch", "key", "spring", "conveyor",
                                          "glass", "blink", "magnet", "bounce"});
  const int value = type == "portal" ? sizeOf(free) : rng.below(2);
  add(type, value);
  const std::map<std::string, std::string> partners{
      {"portal", "portal"}, {"switch", "hatch"}, {"key", "lock"}};
  if (partners.contains(type)) add(partners.at(type), value);
}

Level randomTray(Point size, int stones, int features, Rng& rng) {
  const Names blank(size.y, std::string(size.x, '.'));
  Level level = trayOf(blank, blank);
  std::vector<Point> free = level.bounds().cells();
  rng.shuffle(free);
  const auto put = [&](const char* layer, Symbol symbol, const Names& extras) {
    level.editLayer(layer).set(free.back(), symbol);
    for (const std::string& type : extras) {
      if (rng.oneIn(type == "number" ? 2 : 4))
        addItem(schemaOf(level), level, "features", featureAt(free.back(), type, sizeOf(free) % 3));
    }
    free.pop_back();
  };
  for (const Symbol hue : {U'0', U'1'}) {
    put("tiles", hue, {"plug", "ice"});
    put("pieces", rng.oneIn(4) ? U'0' : hue, {"number"});
  }
  for (int i = 0; i < 3; ++i) put("tiles", rng.pick(std::u32string(U"####xo>^a%0")), {});
  for (int i = 0; i < stones; ++i) put("pieces", U's', {});
  for (int i = 0; i < features; ++i) addRandomFeature(level, free, rng);
  if (rng.oneIn(4)) level.fields["wrap"] = rng.pick(Names{"x", "y", "both"});
  if (rng.oneIn(5)) level.fields["barred"] = std::string(nameOf(rng.pick(kDirections)));
  return level;
}

struct PlumbCensus {
  std::optional<int> par;
  long shortest = 0;
  int positions = 0;
};

// Nothing if there are too many positions for a quick test.
std::optional<PlumbCensus> censusOf(const PlainPlumb& start) {
  PlumbCensus census;
  std::set<PlainPlumb> seen{start};
  std::map<PlainPlumb, long> layer{{start, 1}};
  for (int cost = 1; !layer.empty() && seen.size() < 400; ++cost) {
    std::map<PlainPlumb, long> next;
    for (const auto& [state, ways] : layer) {
      for (const Direction way : kDirections) {
        if (const auto after = PlainPlumbTilt(state, way).play();
            after && !after->lost && !seen.contains(*after))
          next[*after] += ways;
      }
    }
    for (const auto& [state, ways] : next) {
      seen.insert(state);
      if (!state.won() || census.par.value_or(cost) != cost) continue;
      census.par = cost;
      census.shortest += ways;
    }
    layer = std::move(next);
  }
  census.positions = sizeOf(seen);
  return layer.empty() ? std::optional(census) : std::nullopt;
}

void checkIntentRows(const Level& level, const Report& report) {
  for (const IntentRow& row : report.unrequired) {
    const Solution* bypass = row.bypass();
    CHECK((bypass != nullptr || contains(report.solution()->uses, row.mechanic.id)));
    if (bypass == nullptr) continue;
    CHECK_FALSE(contains(bypass->uses, row.mechanic.id));
    CHECK(playOut(level, *bypass)->standing() == Standing::Won);
  }
}

TEST_CASE("tilt: with features, par, the count and the positions match the rules as they are worded") {
  Rng rng(18);
  int solvable = 0;
  std::set<std::string> used;
  for (int round = 0; round < 400; ++round) {
    const Level level = randomTray({rng.between(4, 5), 4}, rng.oneIn(4) ? 1 : 0, rng.between(1, 3), rng);
    INFO(textOf(level));
    const auto census = censusOf(PlainPlumb::of(level));
    if (!census) continue;
    const Report report = grade(level);
    REQUIRE(report.verdict() == (census->par ? Verdict::Solvable : Verdict::Unsolvable));
    CHECK(report.par() == census->par);
    CHECK(exactValue(report.census.at(0)) == census->positions);
    if (!census->par) continue;
    ++solvable;
    CHECK(report.survey.value().shortest == exactly(census->shortest));
    checkIntentRows(level, report);
    used.insert(report.solution()->uses.begin(), report.solution()->uses.end());
  }
  CHECK(solvable > 80);
  CHECK(sizeOf(used) == sizeOf(findKind("tilt")->generator()->spec().forceable));
}

// Returns how many moves were made.
int playBeside(const Level& level, Rng& rng) {
  PlainPlumb plain = PlainPlumb::of(level);
  PositionPtr position = level.kind->play(level);
  for (int tilt = 0; tilt < 12 && position->standing() == Standing::Playing; ++tilt) {
    const Direction way = rng.pick(kDirections);
    const auto after = PlainPlumbTilt(plain, way).play();
    const auto turn = position->play(nameOf(way));
    REQUIRE(turn.has_value() == after.has_value());
    if (!after) continue;
    CHECK(std::ranges::is_permutation(turn->film.frame(1).shapes, turn->after->scene().shapes));
    plain = *after;
    position = turn->after;
    CHECK((position->standing() == Standing::Lost) == plain.lost);
    CHECK((position->standing() == Standing::Won) == plain.won());
  }
  return position->cost();
}

TEST_CASE("tilt: a crowded board plays as the rules are worded, and each film ends on the next position") {
  Rng rng(19);
  int moves = 0;
  for (int round = 0; round < 60; ++round) {
    const Level level = randomTray({rng.between(7, 12), 8}, rng.between(2, 14), 16, rng);
    INFO(textOf(level));
    moves += playBeside(level, rng);
  }
  CHECK(moves > 300);
}

TEST_CASE("tilt: the search has room for any number of bodies") {
  for (const int stones : {5, 6, 12, 24, 120}) {
    Level level = trayOf({"...........0"}, {"0..........."}, {featureAt({6, 0}, "glass")});
    for (const char* layer : {"tiles", "pieces"}) level.editLayer(layer).resize(12, 12);
    for (int x = 0; x < 12; ++x) level.editLayer("tiles").set({x, 1}, U'#');
    for (int i = 0; i < stones; ++i) level.editLayer("pieces").set({11 - i % 12, 11 - i / 12}, U's');
    CHECK(grade(level, Thoroughness::Par).solution()->actions == Names{"right", "right"});
  }
}

TEST_CASE("tilt: a feature that is out of place is named, with the cause") {
  const auto faultWith = [](const std::vector<Record>& features) {
    const Level level = trayOf({"#..", "...", "..0"}, {".0.", "...", "..."}, features);
    return level.kind->validate(level).at(0).message;
  };
  CHECK(saysInOrder(faultWith({featureAt({1, 1}, "portal")}), {"portal at row 2, column 2", "no partner"}));
  CHECK(mentions(faultWith({featureAt({1, 1}, "plug")}), "on a hole"));
  CHECK(mentions(faultWith({featureAt({1, 1}, "number", 1)}), "on a marble"));
  CHECK(mentions(faultWith({featureAt({0, 0}, "spring")}), "plain floor"));
  CHECK(mentions(faultWith({featureAt({1, 0}, "glass")}), "nothing can start"));
  CHECK(mentions(faultWith({featureAt({3, 0}, "glass")}), "off the board"));
  CHECK(mentions(faultWith({featureAt({1, 1}, "door", 4)}), "0 to 3"));
  CHECK(mentions(faultWith({featureAt({1, 1}, "conveyor")}), "dir"));
  CHECK(mentions(faultWith({featureAt({1, 1}, "key"), featureAt({1, 1}, "spring")}),
                 "shares its cell with the key"));
  CHECK(mentions(faultWith({featureAt({1, 1}, "trapdoor")}), "type"));
}

TEST_CASE("tilt: a designer's own key that has a later field's name is kept, with a warning") {
  Level level = levelOf(
      "tilt",
      R"("tiles": ["...", "...", "..0"], "pieces": ["0..", "...", "..."], "features": ["rain"], "wrap": true)");
  CHECK(grade(level).par() == 2);
  CHECK(saysInOrder(textOf(level), {R"("features": ["rain"])", R"("wrap": true)"}));
  CHECK(saysInOrder(misspeltKeys(level).at(1).message, {"wrap", "ignored", "both"}));
  level.fields["wrap"] = "x";
  CHECK(readLevel(textOf(level)).value().fieldOr<std::string>("wrap") == "x");
}

TEST_CASE("tilt: a copy may relabel its features, but not change them") {
  const auto identityOf = [](char hue, const std::vector<Record>& features) {
    const Level level =
        trayOf({"#...", "....", {'.', '.', '.', hue}}, {{'.', hue, '.', '.'}, "....", "...."}, features);
    return level.kind->solver().signature(level)->identity();
  };
  const auto locked = [](int key, int lock, int door) {
    return std::vector{featureAt({0, 1}, "key", key), featureAt({1, 1}, "lock", lock),
                       featureAt({2, 1}, "door", door)};
  };
  CHECK(identityOf('0', locked(0, 0, 0)) == identityOf('2', locked(7, 7, 2)));
  CHECK(identityOf('0', locked(0, 0, 0)) != identityOf('0', locked(0, 1, 0)));
  CHECK(identityOf('0', locked(0, 0, 0)) != identityOf('0', locked(0, 0, 1)));
  CHECK(identityOf('0', {featureAt({1, 1}, "bumper", 0)}) !=
        identityOf('0', {featureAt({1, 1}, "bumper", 1)}));
}

}  // namespace
}  // namespace parsmith::test
