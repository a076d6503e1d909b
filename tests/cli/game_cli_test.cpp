#include <algorithm>

#include "assets/embedded.hpp"
#include "core/base/text.hpp"
#include "core/formats/pack_file.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/game_edits.hpp"

namespace parsmith::test {
namespace {

// The shipped Sokoban rules, with three levels of our own.
struct GameShell : Shell {
  GameShell() {
    scratch.write("game.txt",
                  rules +
                      "#@$o#\n\nmessage On!\n\n(parsmith: name Two; par 7)\n@.$o\n....\n\n(parsmith: require "
                      "rule:push)\n@$...o\n..#...\n......\n");
  }

  static std::string sokobanRules() {
    const auto games = embeddedGames();
    const std::string_view text =
        std::ranges::find(games, std::string_view("games/sokoban.txt"), &EmbeddedFile::path)->text;
    return std::string(text.substr(0, text.find("LEVELS") + 7));
  }

  std::string rules = sokobanRules();
};

TEST_CASE_FIXTURE(GameShell, "check grades a game's levels, or the one that --level picks") {
  const Run all = run("check game.txt --json");
  CHECK(all.status == 1);
  REQUIRE(all.levels().size() == 3);
  CHECK(all.levels()[0]["kind"] == "puzzlescript");
  CHECK(all.levels()[0]["source"] == "game.txt:" + std::to_string(std::ranges::count(rules, '\n') + 1));
  CHECK(all.levels()[2]["intent"][0]["status"] == "forced");
  const Run third = run("check game.txt --level 3 --json");
  CHECK(third.status == 0);
  CHECK(third.levels() == Json::array({all.levels()[2]}));
  CHECK(mentions(run("check game.txt --level 4").err, "3 levels, so there is no level 4"));
  scratch.write("boards.txt", "kind: gridlock\nAA..\n....\n....\n\n.AA.\n....\n....\n");
  CHECK(run("check boards.txt --level 2 --json").levels().at(0)["source"] == "boards.txt:6");
}

TEST_CASE_FIXTURE(GameShell, "a game with an error exits with 2, and a random one with 3") {
  scratch.write("bad.txt", "tittle A\n" + rules + "@$o\n");
  const Run bad = run("check bad.txt --json");
  CHECK(bad.status == 2);
  CHECK(Json::parse(bad.out)["errors"][0]["line"] == 1);
  CHECK(bad.levels().at(0)["par"] == 1);
  rules.insert(rules.find("[ > Player"), "random ");
  scratch.write("random.txt", rules + "@$o\n");
  const Run random = run("check random.txt --json");
  CHECK(random.status == 3);
  CHECK(random.levels().at(0)["bounds"]["limit"] == "random");
  CHECK_FALSE(mentions(run("check random.txt").out, "--time-limit"));
}

TEST_CASE_FIXTURE(GameShell, "fix-par writes only the level that it is asked to") {
  std::string wanted = scratch.read("game.txt");
  wanted.replace(wanted.find("par 7"), 5, "par 2");
  CHECK(run("fix-par game.txt --level 2").status == 0);
  CHECK(scratch.read("game.txt") == wanted);
  CHECK(mentions(run("fix-par game.txt").out, "2 fixed, 1 already right"));
  CHECK(run("check game.txt").status == 0);
}

TEST_CASE_FIXTURE(GameShell, "play prints the board, stops at a win, and names a bad key or move") {
  const Json start = Json::parse(run("play game.txt --level 1 --inputs '' --json").out);
  CHECK(start["won"] == false);
  CHECK(start["board"] == Json::array({"floor wall,floor player,crate floor,floor goal,floor wall"}));
  CHECK(Json::parse(run("play game.txt --level 2 --inputs 'dz rrZ' --json").out)["won"] == true);
  CHECK(mentions(run("play game.txt --level 2 --inputs DXDRZUU").out, "Not won, after 2 moves"));
  CHECK(mentions(run("play game.txt --level 2 --moves").out, "Not won, after 0 moves"));
  CHECK(mentions(run("play game.txt --level 2 --moves right right").out, "Won, after 2 moves"));
  CHECK(mentions(run("play game.txt --level 2 --moves right up").err, "Move 2, \"up\""));
  CHECK(mentions(run("play game.txt --level 2 --inputs RQ").err, "Key 2"));
  CHECK(mentions(run("play game.txt --inputs R").err, "--level"));
  CHECK(run("play good.level.json --inputs R").status == 2);
}

TEST_CASE_FIXTURE(Shell, "play takes the solution that check gives, for every kind") {
  for (const KindPtr& kind : allKinds()) {
    INFO(kind->id());
    scratch.write("a.level.json", textOf(kind->starter()));
    const Json level = run("check a.level.json --quick --json").levels().at(0);
    std::string moves;
    for (const Json& move : level["solution"]) moves += " '" + move.get<std::string>() + "'";
    const Json played = Json::parse(run("play a.level.json --json --moves" + moves).out);
    CHECK(played["won"] == true);
    CHECK(played["cost"] == level["par"]);
  }
  scratch.write("a.level.json", textOf(findKind("tilt")->starter()));
  CHECK(Json::parse(run("play a.level.json --inputs LZRXDR --json").out)["cost"] == 2);
}

TEST_CASE_FIXTURE(GameShell, "a pack lists a game's levels by number, by name, or all at once") {
  run("fix-par game.txt");
  const auto checking = [&](const std::string& entries) {
    scratch.write("a.pack.json", R"({"regions": [{"plots": [)" + entries + "]}]}");
    return run("check a.pack.json --json");
  };
  CHECK(checking(R"("game.txt", "good.level.json")").levels().size() == 4);
  CHECK(checking(R"("game.txt#1", "game.txt#Two")").status == 0);
  const Run falling = checking(R"("game.txt#3", "game.txt#Two")");
  CHECK(falling.levels()[1]["name"] == "Two");
  CHECK(Json::parse(falling.out)["problems"][0]["code"] == "difficulty-drop");
  CHECK(Json::parse(falling.out)["problems"][0]["levels"][1] == falling.levels()[1]["source"]);
  CHECK(mentions(checking(R"("game.txt#9")").err, "no level 9"));
  CHECK(mentions(checking(R"("game.txt#Too")").err, "no level called \"Too\""));
  scratch.write("game.txt#2", scratch.read("good.level.json"));
  CHECK(checking(R"("game.txt#2")").levels().at(0)["kind"] == "gridlock");
}

TEST_CASE_FIXTURE(GameShell, "an export, a converted level and a picture are made from a game") {
  CHECK(run("export game.txt out.game.json").status == 1);
  run("fix-par game.txt");
  CHECK(run("export game.txt out.game.json").status == 0);
  const Json exported = Json::parse(scratch.read("out.game.json"));
  CHECK(exported["games"].size() == 1);
  CHECK(exported["regions"][0]["levels"][1]["tiles"] == Json::array({"@.$o", "...."}));
  CHECK(run("check out.game.json --json").levels().at(2)["par"] == 4);
  CHECK(run("convert game.txt three.level.json --level 3").status == 0);
  CHECK(run("check three.level.json --json").levels().at(0)["intent"][0]["status"] == "forced");
  CHECK(mentions(run("render game.txt a.svg").err, "--level"));
  CHECK(run("render game.txt a.svg --level 2").status == 0);
  CHECK(mentions(lowerCase(scratch.read("a.svg")), "#c98a4b"));
}

struct StarterShell : Shell {
  StarterShell() { scratch.write("game.txt", text); }

  std::string with(const std::string& from, const std::string& to) const {
    return std::string(text).replace(text.find(from), from.size(), to);
  }

  std::string text = starterCalled("push").text;
};

TEST_CASE_FIXTURE(StarterShell, "diff says what a change of rules did to each level") {
  CHECK(run("diff game.txt game.txt").out == "No change in 3 levels.\n");
  scratch.write("spaced.txt", "\n\n" + text);
  CHECK(run("diff game.txt spaced.txt").status == 0);
  scratch.write("pull.txt",
                with("(@Push)", "(@Push)\n[ < Player | Crate ] -> [ < Player | < Crate ] (@Pull)"));
  const Run changed = run("diff game.txt pull.txt");
  CHECK(changed.status == 1);
  CHECK(mentions(changed.out, "Level 1 “Round the back”: par 7 → 3, now skips Push\n"));
  const Json first = Json::parse(run("diff game.txt - --json <pull.txt").out)["changes"][0];
  CHECK(first["old"]["par"] == 7);
  CHECK(first["skips"] == Json::array({"rule:Push"}));
  CHECK(first["broken"] == true);

  scratch.write("random.txt", with("(@Push)", "(@Push)\n[ Crate ] -> [ randomdir Crate ]"));
  CHECK(run("diff game.txt random.txt").status == 3);
  scratch.write("broken.txt", with("> Crate ]", "> Crat ]"));
  const Run broken = run("diff game.txt broken.txt");
  CHECK(broken.status == 2);
  CHECK(broken.out.empty());
}

TEST_CASE_FIXTURE(StarterShell, "diff follows a pack's levels as they come, go and move") {
  scratch.write("a.pack.json",
                writePack(packOf("A", {"game.txt#1", "game.txt#2", "game.txt#3", "good.level.json"})));
  scratch.write("b.pack.json", writePack(packOf("B", {"game.txt#3", "game.txt#1", "game.txt#2"})));
  CHECK(run("diff a.pack.json b.pack.json").out ==
        "Level 1 “Wrong way first”: moved from 3\nLevel 4 of the old version: removed\n\n2 of 3 levels as "
        "before.\n");
  CHECK(mentions(run("diff b.pack.json a.pack.json").out, "Level 4: added, par 2"));
  CHECK(mentions(run("diff good.level.json stuck.level.json").out, "redrawn, par 2 → unsolvable"));
}

TEST_CASE_FIXTURE(StarterShell, "suggest writes copies of the game that differ in one level") {
  scratch.write("stuck.txt", with("#..P..#", "##.P#.#"));
  REQUIRE(run("suggest stuck.txt --level 2 --goal solvable --out fixed").status == 0);
  CHECK(run("check fixed/suggestion-1.txt").status == 0);
  const Json changes = Json::parse(run("diff stuck.txt fixed/suggestion-1.txt --json").out)["changes"];
  REQUIRE(changes.size() == 1);
  CHECK(changes[0]["new"]["level"] == 2);
}

TEST_CASE_FIXTURE(StarterShell,
                  "generate writes a copy of the game with new levels that keep a pack's promises") {
  scratch.write("game.txt", gameFrom(text)->edited(AddMechanic{starterCalled("ice").text}).value()->text());
  const std::string order = "generate game.txt --count 3 --max 14 --ramp --force-mechanic rule:Slide --out ";
  REQUIRE(run(order + "new").status == 0);
  const Run checked = run("check new --json");
  CHECK(checked.status == 0);
  REQUIRE(checked.levels().size() == 3);
  for (const Json& level : checked.levels()) {
    CHECK(level["intent"][0]["status"] == "forced");
    CHECK(level["storedPar"] == level["par"]);
  }
  CHECK(run(order + "again --threads 1").status == 0);
  CHECK(scratch.read("again/game.txt") == scratch.read("new/game.txt"));
  CHECK(mentions(run(order + ". --force").err, "would replace the game itself"));
  CHECK(mentions(run("generate game.txt --force-mechanic rule:Fly --out x").err,
                 "Choose rule:Push or rule:Slide"));
  CHECK(mentions(run("generate good.level.json --out x").err, "not a PuzzleScript game"));
}

}  // namespace
}  // namespace parsmith::test
