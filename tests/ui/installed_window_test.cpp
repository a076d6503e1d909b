#include <filesystem>

#include "core/base/lists.hpp"
#include "core/formats/level_writer.hpp"
#include "core/platform/files.hpp"
#include "core/platform/linux/run_program.hpp"
#include "core/platform/system.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

// With its standard error in its output.
ProgramResult runToEnd(const Names& command) {
  Names shell{"sh", "-c", R"(exec "$@" 2>&1)", "sh"};
  append(shell, command);
  const std::atomic<bool> stop = false;
  return runProgram(shell, stop).value();
}

// PARSMITH_TEST_PREFIX names an unpacked package to try instead.
TEST_CASE_FIXTURE(EditorWindow, "installed programs open an installed sample and fix its par") {
  const Scratch installed;
  std::string prefix = environment("PARSMITH_TEST_PREFIX");
  if (prefix.empty()) {
    prefix = installed.folder();
    REQUIRE(runToEnd({CMAKE_PROGRAM, "--install", BUILD_FOLDER, "--prefix", prefix}).status == 0);
  }
  for (const char* file : {"parsmith/schemas/level.schema.json", "doc/parsmith/docs/exporting.md",
                           "applications/parsmith.desktop", "icons/hicolor/scalable/apps/parsmith.svg"})
    CHECK_MESSAGE(pathExists(prefix + "/share/" + file), file);
  const std::string right =
      readFile(prefix + "/share/parsmith/samples/gridlock/1-first-jam.level.json").value();

  const std::string path = home.write("a.level.json", withPar(right, 99));
  CHECK(runToEnd({"env", "-C", home.folder(), prefix + "/bin/parsmith-cli", "fix-par", "a.level.json"})
            .status == 0);
  CHECK(home.read("a.level.json") == right);

  home.write("a.level.json", withPar(right, 99));
  program = prefix + "/bin/parsmith";
  start({path});
  expectPainted("board");
  click("fix-par");
  expect("notice", "Wrote par");
  CHECK(home.read("a.level.json") == right);
}

// tests/windows/check.sh runs it, and names a program that starts the editor under Wine.
TEST_CASE_FIXTURE(EditorWindow, "the Windows editor paints a level from a non-ASCII path, and fixes its par" *
                                    doctest::skip()) {
  const std::string name = "Rätsel 謎.level.json";
  program = environment("PARSMITH_TEST_EDITOR");
  start({home.write(name, textOf(gridlock({"...B", "AA.B", "....", "...."}, {}, R"("par": 9)")))});
  expect("par", "Par 2");
  expectPainted("board");
  click("tool:wall");
  dragCells({{0, 3}});
  click("fix-par");
  expect("notice", "par 2");
  CHECK(savedLevel(name).par == 2);
  CHECK(rowsOf(savedLevel(name), "tiles").back() == "#...");
  press("ctrl+q");
  CHECK(waitForExit() == 0);
}

TEST_CASE("with no display, the editor says so and points to the command line") {
  const Scratch home;
  const ProgramResult result =
      runToEnd({"env", "-i", "HOME=" + home.folder(), "XDG_RUNTIME_DIR=" + home.folder(), EDITOR_PROGRAM});
  CHECK(result.status == 1);
  CHECK(mentions(result.output, "There is no display to open the editor on"));
  CHECK(mentions(result.output, "parsmith-cli"));
}

TEST_CASE_FIXTURE(EditorWindow, "with an older OpenGL, the editor says so, on the desktop too") {
  const std::string zenity = home.write("zenity", "#!/bin/sh\necho \"$@\" >\"$HOME/shown\"\n");
  std::filesystem::permissions(zenity, std::filesystem::perms::owner_all);
  const ProgramResult result =
      runToEnd({"env", "-i", "HOME=" + home.folder(), "PATH=" + home.folder(), "DISPLAY=" + display(),
                "LIBGL_ALWAYS_SOFTWARE=1", "MESA_GL_VERSION_OVERRIDE=2.1", EDITOR_PROGRAM});
  CHECK(result.status == 1);
  CHECK(mentions(result.output, "The editor needs OpenGL 3.3"));
  CHECK(mentions(home.read("shown"), "The editor needs OpenGL 3.3"));
}

}  // namespace
}  // namespace parsmith::test
