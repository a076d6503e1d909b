#include "tests/cli/shell.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(Shell, "check --json has the documented fields") {
  const Json expected = Json::parse(R"({"format": 1, "problems": [], "errors": [], "levels": [{
    "source": "good.level.json", "kind": "gridlock", "verdict": "solvable", "par": 2, "storedPar": 2,
    "solution": ["B down 2", "A right 2"], "difficulty": 1,
    "shortest": {"count": "1", "exact": true}, "solutions": {"count": "13", "exact": true},
    "clustersExact": true, "variety": "one",
    "clusters": [{"cost": 2, "count": "1", "exact": true, "text": "Clears the lane by sliding B down",
                  "uses": ["piece:B"], "solution": ["B down 2", "A right 2"]}],
    "intent": [{"mechanic": "piece:B", "status": "forced"}],
    "metrics": {"bits": 3.585, "depth": 2, "choices": 3.5, "shuffling": 0, "states": 7}, "problems": []}]})");
  CHECK(Json::parse(run("check --json good.level.json").out) == expected);
}

TEST_CASE_FIXTURE(Shell, "the exit status is the worst thing found: unreadable, then failing, then unknown") {
  CHECK(run("check good.level.json").status == 0);
  CHECK(run("check wrong.level.json").status == 1);
  CHECK(run("check bypassed.level.json").status == 1);
  CHECK(run("check stuck.level.json").status == 1);
  CHECK(run("check --memory-limit 1 good.level.json hard.json").status == 3);
  CHECK(run("check --memory-limit 1 wrong.level.json hard.json").status == 1);
  CHECK(run("check wrong.level.json missing.json").status == 2);
  CHECK(run("--help").status == 0);
  for (const char* usage : {"", "check", "dance", "check --loud .", "check --threads 0 .",
                            "check --time-limit soon .", "fix-par -"}) {
    const Run result = run(usage);
    CHECK(result.status == 2);
    CHECK_FALSE(result.err.empty());
  }
}

TEST_CASE_FIXTURE(Shell, "a search that is cut short gives bounds and no par") {
  const Json level = run("check --json --time-limit 0.01 hard.json").levels().at(0);
  CHECK(level.at("verdict") == "unknown");
  CHECK_FALSE(level.contains("par"));
  CHECK(level.at("bounds").at("lower") >= 1);
  CHECK(level.at("bounds").at("limit") == "time");
}

TEST_CASE_FIXTURE(Shell, "a count of states that is cut short goes under another name") {
  scratch.write("open.json", textOf(klotski({"A.......", "BBCDD.E.", "..C...EE", "FFF.G..."}, {1, 0})));
  const Json metrics = run("check --json --memory-limit 1 open.json").levels().at(0).at("metrics");
  CHECK_FALSE(metrics.contains("states"));
  CHECK(metrics.at("statesAtLeast") > 1000);
}

TEST_CASE_FIXTURE(Shell, "--quick gives verdict, par and one solution only") {
  const Run result = run("check --json --quick bypassed.level.json");
  CHECK(result.status == 0);
  CHECK(result.levels().at(0).at("solution").size() == 2);
  CHECK(result.levels().at(0).at("intent").empty());
  CHECK_FALSE(result.levels().at(0).contains("shortest"));
}

TEST_CASE_FIXTURE(Shell, "folders, lists and standard input come out in input order at any thread count") {
  scratch.write("list.txt", "2 oooBAAoBoooooooo 8\nnonsense\n1 AAooooooo\n");
  const Run one = run("check --json --threads 1 - . <list.txt");
  CHECK(one.out == run("check --json --threads 8 - . <list.txt").out);
  Names sources;
  for (const Json& level : one.levels()) sources.push_back(level.at("source"));
  CHECK(sources == Names{"-:1", "-:3", "./bypassed.level.json", "./good.level.json", "./stuck.level.json",
                         "./wrong.level.json"});
  CHECK(one.levels().at(0).at("problems").at(0).at("code") == "wrong-states");
  CHECK(one.err.starts_with("-:2:1: \"nonsense\" is not a board"));
  CHECK(Json::parse(one.out).at("errors").at(0).at("line") == 2);
}

TEST_CASE_FIXTURE(Shell, "the table names each problem, and a pipe gets no progress bar") {
  const Run piped = run("check --quick good.level.json wrong.level.json");
  CHECK(piped.out ==
        "LEVEL             KIND      VERDICT   PAR  SAVED\n"
        "good.level.json   gridlock  solvable  2    2\n"
        "wrong.level.json  gridlock  solvable  2    9\n"
        "    error: Par is saved as 9 but is 2.\n"
        "\n2 levels: 1 fine, 1 failing, 0 unknown.\n");
  CHECK(piped.err.empty());
}

TEST_CASE_FIXTURE(Shell, "a terminal shows a progress bar" * doctest::test_suite("linux")) {
  CHECK(mentions(shell(R"(script -qec "'$0' check ." /dev/null </dev/null)").out, "░ 0/4"));
}

TEST_CASE_FIXTURE(Shell, "typed boards are checked, converted and fixed, and a broken one stops none of it") {
  scratch.write("typed.txt", "Mine\n\n...B\nAA.B\n....\n....\n\nShort\n...B\nAA.B\n...\n....\n");
  scratch.write("named.csv", "Name,Board\n=1+1,oooBAAoBoooooooo\nBad,oops\n");
  const Run checked = run("check --json typed.txt");
  CHECK(checked.status == 1);
  CHECK(checked.levels().at(0).at("par") == 2);
  CHECK(mentions(checked.levels().at(1).at("problems").at(0).at("message").get<std::string>(),
                 "line 11, column 4"));
  const Run csv = run("check --csv --quick named.csv");
  CHECK(csv.status == 2);
  CHECK(
      csv.out.starts_with("source,name,kind,verdict,par,storedPar,codes,problems\r\n"
                          "named.csv:2,\"'=1+1\",gridlock,solvable,2,,,\r\nnamed.csv:3,,,unreadable,"));
  CHECK(run("convert - out <typed.txt").status == 1);
  CHECK(mentions(scratch.read("out/2-short.level.json"), "\"...\","));
  CHECK(run("fix-par typed.txt").status == 1);
  CHECK(mentions(scratch.read("typed.txt"), "\n\npar: 2\n...B"));
  scratch.write("jams.txt", "One\n3\n0 0 h 2\n.\n");
  CHECK(mentions(run("fix-par jams.txt").err, "no place for a par"));
}

constexpr const char* kSmallMap =
    R"(<map width="3" height="1"><tileset firstgid="1" name="t"/><layer><data encoding="csv">1,0,2</data></layer></map>)";
constexpr const char* kSmallLegend = R"({"kind": "heat", "tiles": {"t:0": "source", "t:1": "core"}})";

TEST_CASE_FIXTURE(Shell, "--kind settles a doubtful board, and --legend a map") {
  scratch.write("doubt.txt", "AB.\nCC.\nC.D\n");
  CHECK(mentions(run("check doubt.txt").err, "--kind"));
  CHECK(run("check --json --kind klotski doubt.txt").levels().at(0).at("kind") == "klotski");
  CHECK(run("check --kind sky doubt.txt").status == 2);
  scratch.write("a.tmx", kSmallMap);
  const std::string check = "XDG_CONFIG_HOME=\"$PWD\" \"$0\" check a.tmx ";
  CHECK(mentions(shell(check).err, "t:0 and t:1"));
  CHECK(shell(check + "--kind heat --legend 0=source,1=core").status == 0);
  scratch.write("parsmith/legends/t.legend.json", kSmallLegend);
  CHECK(run("check a.tmx --legend parsmith/legends/t.legend.json").status == 0);
}

TEST_CASE_FIXTURE(Shell, "a map's legend is found among the settings" * doctest::test_suite("linux")) {
  scratch.write("a.tmx", kSmallMap);
  scratch.write("parsmith/legends/t.legend.json", kSmallLegend);
  CHECK(shell(R"(XDG_CONFIG_HOME="$PWD" "$0" check a.tmx)").status == 0);
}

TEST_CASE_FIXTURE(Shell, "fix-par writes proven pars, and leaves every other file and byte alone") {
  const std::string stuck = scratch.read("stuck.level.json");
  const std::string hard = scratch.read("hard.json");
  scratch.write("list.txt", "# mine\r\n09 oooBAAoBoooooooo 7\r\n");
  const Run result = run("fix-par wrong.level.json wrong.level.json list.txt good.level.json");
  CHECK(result.status == 0);
  CHECK(mentions(result.out, "wrong.level.json: par 9 -> 2"));
  CHECK(scratch.read("wrong.level.json") == textOf(gridlock(pieces, {}, R"("par": 2)")));
  CHECK(scratch.read("list.txt") == "# mine\r\n02 oooBAAoBoooooooo 7\r\n");

  CHECK(run("fix-par stuck.level.json").status == 1);
  CHECK(run("fix-par --memory-limit 1 hard.json").status == 3);
  CHECK(scratch.read("stuck.level.json") == stuck);
  CHECK(scratch.read("hard.json") == hard);
  const Run bypassed = run("fix-par bypassed.level.json");
  CHECK(bypassed.status == 1);
  CHECK(mentions(bypassed.out, "Can be beaten without using the ice"));
  CHECK(mentions(scratch.read("bypassed.level.json"), "\"par\": 2"));
}

TEST_CASE_FIXTURE(Shell, "convert goes to .pzl and back, keeps the scramble, and replaces nothing unasked") {
  const Level cube = sample("Ring road");
  scratch.write("cube.level.json", textOf(cube));
  CHECK(run("convert cube.level.json copy.level.json").status == 0);
  CHECK(scratch.read("copy.level.json") == textOf(cube));
  CHECK(mentions(run("convert cube.level.json a.pzl").err, "holds only the drawing"));
  CHECK(run("convert a.pzl back.level.json").status == 0);
  CHECK(Json::parse(scratch.read("back.level.json")).at("tiles") == rowsOf(cube, "tiles"));
  CHECK(run("check --quick a.pzl").status == 0);

  const std::string drawing = scratch.read("a.pzl");
  CHECK(run("convert --view scramble cube.level.json a.pzl").status == 2);
  CHECK(run("fix-par a.pzl").status == 2);
  CHECK(scratch.read("a.pzl") == drawing);
  CHECK(run("convert --view scramble --force cube.level.json a.pzl").status == 0);
  CHECK(scratch.read("a.pzl") != drawing);
  for (const char* bad : {"good.level.json b.pzl", "cube.level.json b.gif",
                          "--view side cube.level.json b.pzl", "missing.pzl b.level.json"}) {
    CHECK(run(std::string("convert ") + bad).status == 2);
  }
  CHECK(scratch.read("b.pzl").empty());
}

TEST_CASE_FIXTURE(Shell, "fix-par says so when it cannot write") {
  const Run result = shell("chmod a-w wrong.level.json && \"$0\" fix-par wrong.level.json");
  CHECK(result.status == 2);
  CHECK(result.err == "wrong.level.json: Cannot save: the file is read-only.\n");
  CHECK_FALSE(mentions(result.out, "->"));
}

TEST_CASE_FIXTURE(Shell,
                  "with a work limit, a search that is cut short gives the same report at any thread count") {
  const Run one = run("check --json --work-limit 0.02 --threads 1 hard.json good.level.json");
  CHECK(one.status == 3);
  CHECK(one.levels().at(0).at("bounds").at("lower") > 3);
  CHECK(run("check --json --work-limit 0.02 --threads 2 hard.json good.level.json").out == one.out);
  CHECK(run("check --work-limit 1 --time-limit 1 hard.json").status == 2);
  CHECK(mentions(run("check --work-limit 0.02 hard.json").out, "raise --work-limit"));
}

}  // namespace
}  // namespace parsmith::test
