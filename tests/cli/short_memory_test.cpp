// Alone in its file, since CTest counts a whole file as skipped.
#include "tests/cli/shell.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(Shell, "a search that the system refuses memory keeps the bound that it proved") {
  const std::string limited = "ulimit -v 100000 && \"$0\" ";
  if (shell(limited + "--version").status != 0) {
    MESSAGE("Skipped: a program that is built with a sanitizer does not start in so little memory.");
    return;
  }
  for (const std::string kind : {"gridlock", "klotski", "tilt"}) {
    CAPTURE(kind);
    const std::string check =
        "check --json --quick --time-limit 3600 " + keptFile("hard-" + kind + ".level.json");
    const int provenInLess = run(check + " --memory-limit 8").levels()[0].at("bounds").at("lower");
    const Run result = shell(limited + check);
    CHECK(result.status == 3);
    const Json bounds = result.levels()[0].at("bounds");
    CHECK(bounds.at("limit") == "memory");
    CHECK(bounds.at("lower") >= std::max(1, provenInLess));
  }
}

}  // namespace
}  // namespace parsmith::test
