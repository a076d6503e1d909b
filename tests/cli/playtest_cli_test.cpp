#include "tests/cli/shell.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/game_edits.hpp"
#include "tests/support/records.hpp"

namespace parsmith::test {
namespace {

struct PlaytestShell : Shell {
  PlaytestShell() {
    scratch.write("p.pack.json",
                  R"({"regions": [{"name": "R", "plots": ["good.level.json", "wrong.level.json"]}]})");
    shell("mkdir back");
  }

  Names win{"B down 2", "A right 2"};
};

TEST_CASE_FIXTURE(PlaytestShell,
                  "playtest writes one page of a pack, a level or a game, and destroys nothing") {
  scratch.write("game.txt", starterCalled("ice").text);
  for (const std::string input : {"p.pack.json", "good.level.json", "game.txt --skin neon"}) {
    CHECK(run("playtest " + input + " out.html --force").status == 0);
    CHECK(scratch.read("out.html").starts_with("<!DOCTYPE html>"));
  }
  CHECK(saysInOrder(run("playtest p.pack.json out.html").err, {"out.html", "--force"}));
  CHECK(run("playtest p.pack.json good.level.json --force").status == 2);
  CHECK(run("playtest missing.pack.json new.html").status == 2);
  CHECK(saysInOrder(run("playtest p.pack.json new.html --skin nean").err, {"nean", "meadow and neon"}));
  CHECK(run("playtest stuck.level.json new.html").status == 1);
  CHECK(scratch.read("new.html").empty());

  shell("mkdir p.skin && echo no > p.skin/wall.png");
  const Run skinned = run("playtest p.pack.json new.html");
  CHECK(skinned.status == 0);
  CHECK(saysInOrder(skinned.err, {"p.skin/wall.png", "warning", "not a PNG"}));
}

TEST_CASE_FIXTURE(PlaytestShell,
                  "review reports on each level, and goes on past a record that it cannot read") {
  scratch.write("back/a.playtest.json", recordOf("A", {{"good.level.json", win}, {"gone.level.json", {}}}));
  scratch.write("back/a.playtest (1).json", scratch.read("back/a.playtest.json"));
  scratch.write(
      "back/b.playtest.json",
      recordOf("B", {{"good.level.json", {"B down 1", "restart", "B down 1", "B down 1", "A right 2"}}}));
  scratch.write("back/c.playtest.json", recordOf("C", {{"good.level.json", {"Z up 1"}}}));
  const Run all = run("review p.pack.json back --json");
  CHECK(all.status == 0);
  CHECK(saysInOrder(all.err, {"warning", "gone.level.json"}));
  const Json wanted = Json::parse(
      R"({"source": "good.level.json", "par": 2, "players": 2, "won": 2, "unplayable": 1, "atPar": 1,
                                      "medianCost": 2.5, "medianSeconds": 7, "restarts": 1, "bypassed": 0})");
  for (const auto& [key, value] : wanted.items()) CHECK(all.levels()[0][key] == value);
  CHECK(all.levels()[0]["strategies"][0]["players"] == 2);
  CHECK(all.levels()[1]["medianCost"].is_null());

  scratch.write("back/d.playtest.json", "{\n\"record\"");
  const Run table = run("review p.pack.json back --runs");
  CHECK(table.status == 2);
  CHECK(mentions(table.err, "back/d.playtest.json:2"));
  CHECK(saysInOrder(table.out, {"good.level.json", "1 run set aside",
                                "B: Won with 3 moves in 10 s, 1 restart", "3 records, and 1 sent again"}));
  CHECK(run("review p.pack.json - --json < back/b.playtest.json").levels()[0]["won"] == 1);
}

TEST_CASE_FIXTURE(PlaytestShell, "a game's level is known by its number, however the pack lists it") {
  scratch.write("game.txt", starterCalled("push").text);
  scratch.write("g.pack.json", R"({"regions": [{"name": "R", "plots": ["game.txt#Two by two"]}]})");
  scratch.write("a.playtest.json", recordOf("A", {{"game.txt#2", {"down", "skip"}}}));
  CHECK(run("review game.txt a.playtest.json --json").levels()[1]["skipped"] == 1);
  CHECK(run("review g.pack.json a.playtest.json --json").levels()[0]["skipped"] == 1);
}

TEST_CASE_FIXTURE(PlaytestShell, "a player's name and comment stay text in a terminal and a spreadsheet") {
  scratch.write("a.playtest.json", recordOf("=cmd|'x'!A1", {{"good.level.json", win}},
                                            R"("comment": "@SUM(1)\u001b[2J\nmore")"));
  for (const std::string flags : {"", "--runs", "--json --runs", "--csv", "--csv --runs"}) {
    const std::string out = run("review p.pack.json a.playtest.json " + flags).out;
    CHECK(mentions(out, "\\u001b[2J"));
    CHECK(!mentions(out, "\x1b"));
  }
  CHECK(mentions(run("review p.pack.json a.playtest.json --csv").out, "\"'=cmd|'x'!A1: @SUM(1)"));
  CHECK(saysInOrder(run("review p.pack.json a.playtest.json --csv --runs").out,
                    {"source,player,", "'=cmd", "\"'@SUM(1)"}));
}

}  // namespace
}  // namespace parsmith::test
