// Alone in its file, since CTest counts a whole file as skipped.
#include "tests/cli/shell.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(Shell, "a disk that is really full leaves the file whole, and is named as the cause") {
  const std::string mounting = "mkdir -p disk && unshare -rm sh -c 'mount -t tmpfs -o size=64k none disk && ";
  if (shell(mounting + "true'").status != 0) {
    MESSAGE("Skipped: this system lets no process mount a small disk of its own.");
    return;
  }
  const Run result = shell(mounting + R"(cp wrong.level.json disk && ! cat /dev/zero >disk/ballast 2>&-
"$0" fix-par disk/wrong.level.json >&2; echo $?; ls -A disk; cat disk/wrong.level.json' "$0")");
  CHECK(mentions(result.err, "disk/wrong.level.json: Cannot save: No space left on device."));
  CHECK(result.out == "2\nballast\nwrong.level.json\n" + scratch.read("wrong.level.json"));
}

}  // namespace
}  // namespace parsmith::test
