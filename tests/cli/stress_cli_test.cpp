#include <unistd.h>

#include <filesystem>

#include "core/base/printable.hpp"
#include "core/base/text.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/pack_file.hpp"
#include "tests/cli/shell.hpp"

namespace parsmith::test {
namespace {

// An escape, a bell, a carriage return, the one-byte escape, and a right-to-left override with its end.
constexpr const char* kHostile = "\x1B[2J\a\r\u009B\u202Ez\u202C";

bool steersTerminal(const std::string& text) {
  return findBadUtf8(text) != std::string::npos ||
         std::ranges::any_of(Names{"\x1B", "\a", "\u009B", "\u202C"},
                             [&](const std::string& code) { return mentions(text, code); });
}

TEST_CASE_FIXTURE(Shell, "every command fails if its output cannot be written, and says why") {
  scratch.write("p.pack.json", writePack(packOf("P", {"good.level.json"})));
  for (const std::string command :
       {"check good.level.json", "check --json good.level.json", "check --csv good.level.json",
        "check --json wrong.level.json", "fix-par good.level.json", "generate sky --seed a --out made",
        "generate sky --seed a --out made --json", "suggest good.level.json --goal solvable --out repairs",
        "export p.pack.json p.game.json", "schema", "--help", "check --help", "--version"}) {
    CAPTURE(command);
    const Run full = run(command + " >/dev/full");
    CHECK(full.status == 2);
    CHECK(mentions(full.err, std::generic_category().message(ENOSPC)));
    CHECK(run(command + " >&-").status == 2);
  }
}

TEST_CASE_FIXTURE(Shell, "a limit on the size of files is an error like any other") {
  const std::string before = scratch.read("wrong.level.json");
  for (const std::string command :
       {"fix-par wrong.level.json", "schema >schema", "render good.level.json good.svg"}) {
    CAPTURE(command);
    // The limit does not hold for a pipe.
    const Run result = shell("(ulimit -f 0; \"$0\" 2>&1 " + command + ")");
    CHECK(result.status == 2);
    CHECK(mentions(result.out, std::generic_category().message(EFBIG)));
  }
  CHECK(scratch.read("wrong.level.json") == before);
}

TEST_CASE_FIXTURE(Shell, "control characters in names, texts and arguments reach no terminal") {
  const std::string name = std::string("odd/") + kHostile + "\xFF";
  Level level = gridlock(pieces, {}, R"("par": 9)");
  level.name = kHostile;
  scratch.write(name + ".level.json", textOf(level));
  level.require = {kHostile};
  scratch.write("odd/requires.level.json", textOf(level));
  scratch.write(name + "2.level.json", "{");
  scratch.write("odd/p.pack.json", writePack(packOf(kHostile, {kHostile})));
  const std::string word = std::string("'") + kHostile + "'";
  for (const std::string& command :
       Names{"check odd", "check --json odd", "check --csv odd", "fix-par odd",
             "export odd/p.pack.json p.json", "suggest odd/requires.level.json --goal force --out repairs",
             "convert " + word + " out", "render " + word + " out.svg",
             "generate " + word + " --seed a --out made", "check odd --threads " + word, word}) {
    CAPTURE(printable(command));
    const Run result = run(command);
    CHECK_FALSE(steersTerminal(result.out + result.err));
    CHECK(mentions(result.out + result.err, "\\u001b"));
  }
  CHECK(run("check --json odd/requires.level.json").levels()[0].at("name") == kHostile);
}

TEST_CASE("what is printed, and a name that is made, keep every script and no control character") {
  CHECK(printable("a\nb\x7F\xE9 é 漢 👩\u200D🚀") == "a\\u000ab\\u007f\\xe9 é 漢 👩\u200D🚀");
  CHECK(stemOf(kHostile) == "2j-z");
  CHECK(stemOf("é\u2066漢\u2069\u0085\u200F") == "é-漢");
}

TEST_CASE_FIXTURE(Shell, "generate --force that cannot write one file replaces none") {
  const std::string generate = "generate sky --count 3 --out made --force --seed ";
  REQUIRE(run(generate + "old").status == 0);
  std::filesystem::permissions(scratch.path("made/sky-002.level.json"), std::filesystem::perms(0444));
  const std::string contents = "ls -A made; cat made/*";
  const std::string before = shell(contents).out;
  CHECK(run(generate + "new").status == 2);
  CHECK(shell(contents).out == before);
}

TEST_CASE_FIXTURE(Shell, "a folder that cannot be read is reported, and the others are checked") {
  for (const std::string folder : {"a", "b", "c/d"})
    scratch.write("all/" + folder + "/x.level.json", scratch.read("good.level.json"));
  const char* powerless = geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : "";
  const Run result = shell(std::string("chmod 0 all/b && ") + powerless + "\"$0\" check --json all");
  shell("chmod 700 all/b");
  CHECK(result.status == 2);
  CHECK(result.levels().size() == 2);
  CHECK(Json::parse(result.out).at("errors").at(0).at("source") == "all/b");
}

TEST_CASE_FIXTURE(Shell, "a CSV report has a byte-order mark just when it needs one") {
  CHECK(run("check --csv good.level.json").out.starts_with("source,"));
  scratch.write("café.level.json", scratch.read("good.level.json"));
  CHECK(run("check --csv café.level.json").out.starts_with("\uFEFFsource,"));
}

}  // namespace
}  // namespace parsmith::test
