#include <algorithm>
#include <set>

#include "core/analysis/analyse.hpp"
#include "core/analysis/changes.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/puzzlescript/game_kind.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/puzzlescript/games.hpp"

namespace parsmith::test {
namespace {

Needs needsOf(const Level& level) { return findNeeds(level, level.kind->validate(level), Budget({60})); }

// Walks every position through the moves that do not use the mechanic.
struct PlainWalk {
  PlainWalk(const Level& level, const std::string& mechanic) {
    std::vector<PositionPtr> due{level.kind->play(level)};
    std::set<Names> seen{due.front()->rows()};
    for (std::size_t next = 0; next < due.size() && due.size() < kMost; ++next) {
      for (const Turn& turn : due[next]->turns()) {
        const bool uses = contains(turn.uses, mechanic);
        fires = fires || uses;
        winsWithout = winsWithout || (!uses && turn.after->standing() == Standing::Won);
        if (!uses && seen.insert(turn.after->rows()).second) due.push_back(turn.after);
      }
    }
    whole = due.size() < kMost;
  }

  static constexpr std::size_t kMost = 300;
  bool whole = false;
  bool fires = false;
  bool winsWithout = false;
};

TEST_CASE("what a level needs is what a plain walk finds") {
  std::map<Need, int> met;
  for (int seed = 0; seed < 150; ++seed) {
    Rng rng(seed);
    const GameText game = seed % 2 == 0 ? randomGame(rng, 3) : randomBoxGame(rng);
    const Level level = game.first();
    if (!PlainWalk(level, "").whole) continue;
    const Needs needs = needsOf(level);
    for (const MechanicNeed& row : needs.report.par() > 0 ? needs.rows : std::vector<MechanicNeed>()) {
      INFO(row.mechanic.id, " in ", game.text());
      const PlainWalk walk(level, row.mechanic.id);
      ++met[row.need];
      if (row.need != Need::Unknown) CHECK((row.need == Need::Needed) == !walk.winsWithout);
      if (row.need == Need::NeverUsed) CHECK(!walk.fires);
      if (row.without) CHECK(playAll(level, row.without->actions)->standing() == Standing::Won);
    }
  }
  CHECK(met[Need::Needed] > 5);
  CHECK(met[Need::Skippable] > 5);
  CHECK(met[Need::NeverUsed] > 5);
}

TEST_CASE("a rule that is not needed is told apart by why") {
  const GameText game{
      .rules = std::string(kPush) +
               "[ > Player | Urn ] -> [ > Player | ] (@smash)\n[ > Player | Net ] -> cancel (@snag)\n"
               "late [ Box Mud ] -> [ Box ] (@dry)\n[ > Player | Wall ] -> [ > Player | ] (@dig)\n"
               "late [ Urn Net ] -> [ Urn ] (@absent)\n",
      .win = "all Spot on Box",
      .level = "PB.S/.U../N..K",
      .prelude = "run_rules_on_level_start\n"};
  std::vector<Need> found;
  for (const MechanicNeed& row : needsOf(game.first()).rows) found.push_back(row.need);
  CHECK(found == std::vector{Need::Needed, Need::Skippable, Need::Forbids, Need::SetsUp, Need::NeverUsed,
                             Need::NeverUsed});
}

TEST_CASE("a change says what became of par, and of each rule") {
  const GameText before{.rules = std::string(kPush) + "[ > Player | Urn ] -> [ > Player | ]\n",
                        .win = "all Spot on Hero",
                        .level = "PB./#.#/#U#/#S#"};
  const auto clausesWith = [&](const std::string& rules) {
    GameText after = before;
    after.rules = rules;
    return joined(changeBetween(needsOf(before.first()), needsOf(after.first())).clauses, ", ");
  };
  CHECK(clausesWith("\n\n" + before.rules) == "");
  CHECK(clausesWith(std::string(kPush) + "[ > Player | Urn ] -> [ > Player | ] (@smash)\n") == "");
  CHECK(clausesWith(kPush) == "par 4 → unsolvable");
  CHECK(clausesWith("[ > Player | Wall ] -> [ > Player | ] (@dig)\n" + before.rules)
            .starts_with("now skips push and the Player/Urn rule"));
  CHECK(
      clausesWith(before.rules + "[ > Player | | Urn ] -> [ | | Player ] (@hop)\n").starts_with("par 4 → 3"));
  CHECK(clausesWith(before.rules + "[ Box ] -> [ randomdir Box ]\n") == "par 4 → unknown");
}

TEST_CASE("levels are matched by board, then name, then order, and few count as moved") {
  const auto levelsOf = [](const Names& boards) {
    std::vector<Level> levels;
    for (const std::string& board : boards) levels.push_back(GameText{.level = board}.first());
    return levels;
  };
  const auto old = levelsOf({"P.", "P..", "P...", "P."});
  CHECK(matchLevels(old, levelsOf({"P#", "P..", "P...", "P."})) == std::vector{0, 1, 2, 3});
  CHECK(matchLevels(old, levelsOf({"P.", "P#", "P..", "P.#."})) == std::vector{0, -1, 1, 2});
  CHECK(movedLevels({3, 0, -1, 1, 2}) == std::vector{true, false, false, false, false});
}

TEST_CASE("a move's film starts and ends on its boards, through every again turn") {
  int chains = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Rng rng(seed);
    GameText game = randomGame(rng, 4);
    if (seed % 2 == 0) game.rules += "down [ stationary Box | no Wall no Box ] -> [ > Box | ] again\n";
    const Level level = game.first();
    const PositionPtr start = level.kind->play(level);
    for (const Turn& turn : start->turns()) {
      REQUIRE(turn.film.frame);
      REQUIRE(turn.film.frame(1).shapes == turn.after->scene().shapes);
      chains += turn.film.seconds > 0.2F ? 1 : 0;
    }
  }
  CHECK(chains > 0);
  const Level fall =
      GameText{.rules = "down [ stationary Box | no Wall ] -> [ > Box | ] again\n", .level = "PB/../../.#"}
          .first();
  const Film film = fall.kind->play(fall)->play("down")->film;
  CHECK(film.frame(0.25F).shapes.back().box.centre().y == doctest::Approx(1));
  CHECK(film.frame(0.75F).shapes.back().box.centre().y == doctest::Approx(2));
}

TEST_CASE("a level that meets its win conditions from the start is warned of") {
  const auto warns = [](const char* board) {
    const Report report = analyse(GameText{.rules = kPush, .win = "all Spot on Box", .level = board}.first(),
                                  Thoroughness::Full, Budget({60}));
    return std::ranges::count(report.survey->problems, "won-from-start", &Problem::code) == 1;
  };
  CHECK(warns("PB."));
  CHECK(!warns("PBS"));
}

}  // namespace
}  // namespace parsmith::test
