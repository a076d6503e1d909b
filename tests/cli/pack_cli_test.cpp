#include "core/base/lists.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/pack_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/lookalikes.hpp"

namespace parsmith::test {
namespace {

struct PackShell : Shell {
  PackShell() {
    put("easy", sample("First jam"));
    put("harder", sample("Five o'clock"));
  }
  void put(const std::string& name, const Level& level) const {
    scratch.write(name + ".level.json", textOf(level));
  }

  // The exit status, and then the codes of every level's errors and of the pack's problems.
  Names check(Names entries, const std::string& flags = "--quick") const {
    for (std::string& entry : entries) entry.insert(0, "../").append(".level.json");
    scratch.write("packs/p.pack.json", writePack(packOf("P", entries)));
    const Run result = run("check --json packs/p.pack.json " + flags);
    Names found{std::to_string(result.status)};
    for (const Json& level : result.levels()) {
      for (const Json& problem : level.at("problems")) {
        if (problem.at("severity") == "error") found.push_back(problem.at("code"));
      }
    }
    const Json report = Json::parse(result.out);
    for (const Json& problem : report.at("problems")) found.push_back(problem.at("code"));
    return found;
  }
};

TEST_CASE_FIXTURE(PackShell, "check catches each broken promise of a pack") {
  CHECK(check({"easy", "harder"}, "") == Names{"0"});
  CHECK(check({"harder", "easy"}, "") == Names{"1", "difficulty-drop"});
  CHECK(check({"harder", "easy"}) == Names{"1", "difficulty-drop"});
  CHECK(check({"easy", "stuck"}) == Names{"1", "unsolvable"});
  CHECK(check({"wrong"}) == Names{"1", "wrong-par"});
  CHECK(check({"bypassed"}, "") == Names{"1", "bypassed", "no-par"});
  CHECK(check({"easy", "gone"}) == Names{"2"});

  const Level easy = sample("First jam");
  put("turned", easy.kind->editor().transform(easy, Symmetry::TurnLeft));
  CHECK(check({"easy", "turned"}) == Names{"1", "duplicate"});
  CHECK(check({"easy", "easy"}) == Names{"1", "duplicate"});
  put("plain", gridlock(pieces, {}, R"("par": 2)"));
  put("walled", gridlock(pieces, {"....", "....", "....", "#..."}, R"("par": 2)"));
  CHECK(check({"plain", "walled"}) == Names{"1", "near-copy"});
  CHECK(check({"plain", "walled"}, "--near-cells 5") == Names{"0"});
}

TEST_CASE_FIXTURE(PackShell, "a pack with a level that could not be measured is unknown, not fine") {
  Level hard = hardLevel(*findKind("klotski"));
  put("hard", hard);
  CHECK(check({"easy", "hard"}, "--memory-limit 1") == Names{"3", "difficulty-unknown", "no-par"});
}

TEST_CASE_FIXTURE(PackShell,
                  "fix-par takes a pack, and a folder's packs are checked without grading a level twice") {
  check({"wrong"});
  CHECK(run("fix-par packs/p.pack.json").status == 0);
  CHECK(check({"wrong"}) == Names{"0"});
  scratch.write("set/a.level.json", scratch.read("harder.level.json"));
  scratch.write("set/b.level.json", scratch.read("easy.level.json"));
  scratch.write("set/set.pack.json", writePack(packOf("Set", {"a.level.json", "b.level.json"})));
  const Run result = run("check --quick --json set");
  CHECK(result.status == 1);
  CHECK(result.levels().size() == 2);
  CHECK(Json::parse(result.out).at("problems").at(0).at("levels") ==
        Json{"set/a.level.json", "set/b.level.json"});
}

TEST_CASE_FIXTURE(Shell, "generate writes a pack that passes check, and replaces nothing unasked") {
  CHECK(run("generate sky --seed one --count 5 --out a --threads 1").status == 0);
  CHECK(run("generate SKY --seed one --count 5 --out b --threads 4").status == 0);
  CHECK(shell("diff -r a b").status == 0);
  const Run checked = run("check --json a/pack.pack.json");
  CHECK(checked.status == 0);
  CHECK(checked.levels().at(0).at("difficulty") == 1);
  CHECK(checked.levels().at(4).at("difficulty") == 5);
  const Run refused = run("generate sky --seed two --count 5 --out a");
  CHECK(refused.status == 2);
  CHECK(mentions(refused.err, "--force"));
  CHECK(shell("diff -r a b").status == 0);
}

TEST_CASE_FIXTURE(Shell, "generate exits with 1 on a fallback, and with 2 on a bad dial") {
  const Run missed = run("generate clear --seed s --out a --pieces 4 --stars 5 --attempts 3 --json");
  CHECK(missed.status == 1);
  CHECK(missed.levels().at(0).at("fallback") == true);
  CHECK(mentions(run("generate gridlock --seed s --out b --width 50").err, "\"width\" must be from"));
  CHECK(run("generate chess --seed s --out b").status == 2);
  CHECK(run("generate sky --seed s --out b --stars 2 --min 3").status == 2);
}

TEST_CASE_FIXTURE(Shell, "suggest writes repairs that pass check, and says when there are none") {
  scratch.write("short.level.json", textOf(sample("The back door")));
  CHECK(run("suggest short.level.json --goal force --out forced").status == 0);
  CHECK(run("check forced").status == 0);
  CHECK(run("suggest stuck.level.json --goal solvable --out freed").status == 0);
  CHECK(run("check freed").status == 0);
  CHECK(run("suggest good.level.json --goal harder --out harder").status == 0);
  CHECK(readLevel(scratch.read("harder/suggestion-1.level.json")).value().par > 2);
  CHECK(run("suggest stuck.level.json --goal easier --out none").status == 1);
  CHECK(run("suggest hard.json --goal harder --out none --memory-limit 1").status == 3);
  CHECK(run("suggest wrong.level.json --goal force --out none").status == 2);
  CHECK(run("suggest good.level.json --goal prettier --out none").status == 2);
  CHECK_FALSE(contains(scratch.names(), "none"));
}

TEST_CASE_FIXTURE(PackShell, "a pack whose levels are not known to differ is unknown") {
  const auto [ladder, bow] = lookalikeFields();
  put("ladder", ladder);
  put("bow", bow);
  CHECK(check({"ladder", "bow"}) == Names{"3", "copy-unknown", "no-par"});
}

TEST_CASE_FIXTURE(Shell, "generate takes the usual stages, or a file of them, unless a dial is set") {
  const auto regionsIn = [&](const std::string& folder) {
    return Json::parse(scratch.read(folder + "/pack.pack.json")).at("regions");
  };
  CHECK(run("generate sky --seed s --count 12 --out usual").status == 0);
  CHECK(regionsIn("usual").size() == 4);
  CHECK(run("check usual").status == 0);
  CHECK(run("stages sky --count 12 >my.stages.json").status == 0);
  CHECK(run("generate my.stages.json --seed s --out own").status == 0);
  CHECK(scratch.read("own/sky-012.level.json") == scratch.read("usual/sky-012.level.json"));
  CHECK(run("generate sky --seed s --count 12 --rings 5 --out plain").status == 0);
  CHECK(regionsIn("plain").size() == 1);
  CHECK(mentions(run("generate tilt --stages my.stages.json --seed s --out x").err, "for sky, not tilt"));
  CHECK(run("generate my.stages.json --seed s --min 3 --out x").status == 2);
}

TEST_CASE_FIXTURE(Shell, "a pack that was generated by another measure is checked by it") {
  CHECK(run("generate sky --seed s --count 4 --measure par --min 11 --max 17 --ramp --demand 'depth <= 4' "
            "--out a")
            .status == 0);
  const Run checked = run("check a/pack.pack.json --json");
  CHECK(checked.status == 0);
  for (const Json& level : checked.levels()) CHECK(level.at("metrics").at("depth") <= 4);
  scratch.write(
      "a/down.pack.json",
      R"({"risesBy": "par", "regions": [{"plots": ["sky-004.level.json", "sky-001.level.json"]}]})");
  CHECK(mentions(run("check a").out, "taps"));
  CHECK(mentions(run("generate sky --seed s --demand depth --out b").err, "not a demand"));
  CHECK(mentions(run("generate sky --seed s --measure fun --out b").err, "no metric"));
}

}  // namespace
}  // namespace parsmith::test
