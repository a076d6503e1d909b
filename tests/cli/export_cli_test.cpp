#include "core/platform/files.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/packs.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(Shell, "export writes a proven pack, and replaces nothing unasked") {
  writePackOf(scratch, {gridlock(pieces), sample("Make way")});
  scratch.write("out.json", "precious");
  CHECK(mentions(run("export all.pack.json out.json").err, "--force"));
  CHECK(scratch.read("out.json") == "precious");
  CHECK(run("export all.pack.json out.json --force").status == 0);
  CHECK(Json::parse(scratch.read("out.json"))["regions"][0]["levels"][0]["par"] == 2);
  // The same bytes are no replacement.
  CHECK(run("export all.pack.json out.json --threads 1").status == 0);
  CHECK(run("export all.pack.json all.pack.json --force").status == 2);
  CHECK(mentions(run("export good.level.json out.json").err, "good.level.json: It is not a pack"));
}

TEST_CASE_FIXTURE(Shell, "export's status and messages say what is wrong with a pack") {
  const auto exporting = [&](const std::string& entries, const std::string& flags = "") {
    scratch.write("a.pack.json", R"({"regions": [{"plots": [)" + entries + "]}]}");
    return run("export a.pack.json out.json " + flags);
  };
  const Run wrong = exporting(R"("wrong.level.json")");
  CHECK(wrong.status == 1);
  CHECK(mentions(wrong.err, "wrong.level.json: Par is saved as 9 but is 2."));
  CHECK(exporting(R"("good.level.json", "gone.level.json")").status == 2);
  CHECK(exporting(R"("hard.json")", "--time-limit 0.001").status == 3);
  CHECK(scratch.read("out.json").empty());
  const Run copies = exporting(R"("good.level.json", "good.level.json")");
  CHECK(copies.status == 1);
  CHECK(mentions(copies.err, "is a copy of"));
  CHECK(mentions(copies.out, "wrote 2 proven levels"));
}

TEST_CASE_FIXTURE(Shell, "render and convert write pictures by their endings, and replace nothing unasked") {
  CHECK(run("render good.level.json a.svg --size 300").status == 0);
  CHECK(mentions(scratch.read("a.svg"), R"(width="300")"));
  CHECK(mentions(run("convert good.level.json a.svg").err, "--force"));
  CHECK(run("convert good.level.json a.svg --force").status == 0);
  CHECK(mentions(scratch.read("a.svg"), R"(width="1024")"));
  CHECK(run("render good.level.json a.PNG --size 32").status == 0);
  CHECK(scratch.read("a.PNG").starts_with("\x89PNG"));
  scratch.write("cube.level.json", textOf(sample("First circuit")));
  CHECK(run("render cube.level.json net.svg --printable --view scramble").status == 0);
  CHECK(mentions(scratch.read("net.svg"), R"(aria-label="Scramble")"));

  CHECK(mentions(run("render good.level.json a.gif").err, "a.gif: The name must end in .svg"));
  CHECK(mentions(run("render cube.level.json b.svg --view side").err, "drawing, scramble or player"));
  writePackOf(scratch, {gridlock(pieces)});
  CHECK(mentions(run("render all.pack.json b.svg").err, "It is a pack"));
  CHECK(run("render good.level.json b.svg --size 5").status == 2);
  CHECK(scratch.read("b.svg").empty());
}

TEST_CASE_FIXTURE(Shell, "the shipped JSON Schema is the one that the kinds give") {
  const bool inStep = run("schema").out == readFile(LEVEL_SCHEMA).value();
  CHECK_MESSAGE(inStep, "Run: ./run cli schema >assets/schemas/level.schema.json");
}

TEST_CASE_FIXTURE(Shell, "a picture is made from whatever check reads") {
  scratch.write("doubtful.txt", "AB.\nCC.\nC.D\n");
  CHECK(run("render doubtful.txt a.svg").status == 2);
  CHECK(run("render doubtful.txt a.svg --kind klotski").status == 0);
  CHECK(run("convert - b.svg --kind klotski <doubtful.txt").status == 0);
  CHECK(scratch.read("b.svg") == scratch.read("a.svg"));
}

TEST_CASE_FIXTURE(Shell, "a level with no name goes to the game under its file's") {
  scratch.write("a.pack.json", R"({"regions": [{"plots": ["good.level.json"]}]})");
  REQUIRE(run("export a.pack.json a.game.json").status == 0);
  CHECK(mentions(scratch.read("a.game.json"), R"("name":"good")"));
}

}  // namespace
}  // namespace parsmith::test
