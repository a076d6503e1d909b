#include "core/kinds/puzzlescript/engine/engine.hpp"
#include "core/kinds/puzzlescript/engine/player.hpp"
#include "tests/core/puzzlescript/games.hpp"
#include "tests/core/puzzlescript/plain_engine.hpp"

namespace parsmith::test {
namespace {

using namespace puzzlescript;

std::set<int> firedIn(const Played& played) {
  std::set<int> fired;
  for (const Event& event : played.events) {
    if (event.sort == Event::Sort::Fired) fired.insert(event.object);
  }
  return fired;
}

// Returns how many moves fired a rule.
int playBothWays(const GameText& text, Rng& rng) {
  INFO(text.text());
  const Game game = compiled(text);
  const Board start =
      boardOf(text.first().layer("tiles"), game, [&](Symbol glyph) { return objectsOfGlyph(glyph, game); });
  const Plan plan = makePlan(rulesFor(game, start));
  Budget budget(kAmple);
  Player player(plan, budget);
  PlainMove plain = plainStart(game, start);
  if (plain.metLimit) return 0;
  Played played = player.start();
  // With no events to record, an engine takes its shortcuts.
  Engine<0> quick(plan);
  quick.start(false);
  int fired = 0;
  for (int keys = 0; keys < 10 && plain.ending == Ending::Played; ++keys) {
    REQUIRE(plan.boardOf(played.after.objects) == plain.board);
    const auto key = static_cast<Way>(rng.below(kWayCount + 1));
    plain = plainPress(game, plain.board, key);
    if (plain.metLimit) break;
    played = player.press(played.after, key);
    REQUIRE(quick.press(key) == plain.ending);
    if (plain.ending == Ending::Restarted) break;
    REQUIRE(played.ending == plain.ending);
    if (plain.ending > Ending::Won) break;
    REQUIRE(plan.boardOf(played.after.objects) == plain.board);
    REQUIRE(quick.planes().objects() == played.after.objects);
    REQUIRE(firedIn(played) == plain.fired);
    fired += plain.fired.empty() ? 0 : 1;
  }
  return fired;
}

TEST_CASE("the engine plays random games as a plain interpreter does, on boards of one word and of several") {
  Rng rng(15);
  int fired = 0;
  for (int game = 0; game < 1200; ++game)
    fired += playBothWays(randomGame(rng, game % 10 == 0 ? 13 : 5), rng);
  CHECK(fired > 600);
}

TEST_CASE("a rule scans by rows if it is horizontal, and otherwise by columns") {
  const std::string rule = "[ Box ] [ Player no Mud ] -> [ Urn ] [ Player Mud ]";
  CHECK(afterKeys({"right " + rule, "", ".B/BP"}, "T") == ",urn/box,hero mud");
  CHECK(afterKeys({rule, "", ".B/BP"}, "T") == ",box/urn,hero mud");
}

TEST_CASE("an ellipsis takes the shortest gap first, in every direction") {
  const std::string rule = "[ action Player | ... | Box ] -> [ Player | ... | Urn ]";
  CHECK(afterKeys({rule, "", "B.B.P"}, "A") == "box,,urn,,hero");
  CHECK(afterKeys({rule, "", "B/B/P"}, "A") == "box/urn/hero");
  CHECK(afterKeys({"[ > Player | ... | Box | ... | Urn ] -> [ Player | ... | Urn | ... | Box ]", "", "P.B.U"},
                  "R") == "hero,,urn,,box");
}

TEST_CASE("trains move, swaps do not, and the earlier cell wins a contested one") {
  CHECK(afterKeys({"", "", "PP."}, "R") == ",hero,hero");
  CHECK(afterKeys({"[ > Player | Box ] -> [ > Player | < Box ]", "", "PB"}, "R") == "hero,box");
  CHECK(afterKeys({"[ > Player | | Box ] -> [ > Player | | < Box ]", "", "B.P"}, "L") == ",box,hero");
}

TEST_CASE("a rigid group that is blocked anywhere moves nothing") {
  const std::string rules =
      "[ > Player | Box ] -> [ > Player | > Box ]\n+ rigid [ moving Box | Box ] -> [ moving Box | moving Box "
      "]";
  CHECK(afterKeys({"rigid " + rules, "", "PB./.B#"}, "R") == "hero,box,/,box,wall");
  CHECK(afterKeys({"rigid " + rules, "", "PB./.B."}, "R") == ",hero,box/,,box");
}

TEST_CASE("again runs to its end within one move, and a win ends it") {
  const std::string fall = "down [ Box | no Wall no Box ] -> [ | Box ] again";
  CHECK(afterKeys({fall, "", "PB/../../.#"}, "T") == "hero,/,/,box/,wall");
  CHECK(afterKeys({"down [ stationary Box ] -> [ > Box ] again", "some Box on Spot", "PB/.S/.."}, "TT") ==
        "hero,/,box spot/, won");
  // It never ends, so the key does nothing.
  CHECK(afterKeys({"[ Urn ] -> [ Wall ]\n[ Box ] -> [ Urn ] again\n[ Wall ] -> [ Box ] again", "", "P.B"},
                  "R") == "hero,,box");
}

TEST_CASE("undo, restart and checkpoints") {
  const GameText game{"late [ Player Spot ] -> checkpoint\nlate [ Player Mud ] -> restart", "", "P.S.M"};
  CHECK(afterKeys(game, "RLZ") == afterKeys(game, "R"));
  CHECK(afterKeys(game, "RX") == afterKeys(game, ""));
  CHECK(afterKeys(game, "RXZ") == afterKeys(game, "R"));
  CHECK(afterKeys(game, "RRRX") == afterKeys(game, "RR"));
  CHECK(afterKeys(game, "RRRR") == afterKeys(game, "RR"));
  CHECK(afterKeys(game, "RUUZ") == afterKeys(game, ""));
  CHECK(afterKeys({"", "", "P.", "noundo\nnorestart"}, "RZX") == ",hero");
}

TEST_CASE("two things on one layer never match, even if a property could be the other") {
  CHECK(afterKeys({"[ Mess Box ] -> [ Urn ]", "", "PBK"}, "T") == "hero,box,urn");
}

TEST_CASE("a group gives up after 200 passes, and a loop after 200 jumps with the rules below it") {
  // Each pass takes the box one cell to the left.
  const std::string rule = "right [ no Load no Player | Box ] -> [ Box | ]\n";
  const std::string level = "P" + std::string(250, '.') + "B";
  CHECK(afterKeys({rule, "", level}, "T").find("box") == std::string_view("hero").size() + 51);
  const std::string loop =
      "startloop\n[ Box ] -> [ Urn ]\n[ Urn ] -> [ Box ]\nendloop\n[ Player ] -> [ Player Mud ]\nlate [ Box "
      "] -> [ Box Net ]";
  CHECK(afterKeys({loop, "", "PB"}, "T") == "hero,box net");
}

TEST_CASE("a random group applies one match, and says so") {
  const Level level = GameText{"random [ Box ] -> [ Urn ]", "", "PBBB"}.first();
  Budget budget(kAmple);
  const PositionPtr after = level.kind->pressKeys(level, "T", budget).value();
  CHECK(std::ranges::count(after->rows().at(0), 'u') == 1);
  CHECK(mentions(after->remark(), "random"));
}

TEST_CASE("a turn that would take for ever is given up") {
  const std::string row(100, 'B');
  const Level level =
      GameText{
          "[ Box ] [ Box ] [ Box ] [ Box ] [ Box ] [ Box ] -> [ Box ] [ Box ] [ Box ] [ Box ] [ Box ] [ Box "
          "Mud ]",
          "some K", row + "P"}
          .first();
  std::int64_t polls = 5;
  Budget budget = Budget(kAmple).metered(polls);
  CHECK(mentions(level.kind->pressKeys(level, "R", budget).error().message, "at key 1"));
  std::int64_t morePolls = 5;
  CHECK(analyse(level, Thoroughness::Par, Budget(kAmple).metered(morePolls)).verdict() == Verdict::Unknown);
}

}  // namespace
}  // namespace parsmith::test
