// What must hold on every system.
#include "core/platform/files.hpp"

#include <filesystem>

#include "core/formats/folders.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/pack_file.hpp"
#include "core/platform/folder_claim.hpp"
#include "core/platform/folder_watch.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("a read-only file, a folder and a missing folder are refused") {
  const Scratch scratch;
  std::filesystem::permissions(scratch.write("locked", "old"), std::filesystem::perms(0444));
  CHECK(mentions(writeFile(scratch.path("locked"), "new").error().message, "read-only"));
  CHECK(scratch.read("locked") == "old");
  std::filesystem::permissions(scratch.path("locked"), std::filesystem::perms(0644));
  CHECK_FALSE(writeFile(scratch.folder(), "new").has_value());
  CHECK_FALSE(writeFile(scratch.path("no/such"), "new").has_value());
}

TEST_CASE("a folder gives its level files in natural order, and skips hidden ones") {
  const Scratch scratch;
  for (const char* name :
       {"10.level.json", "2.level.json", "sub/1.level.json", ".git/3.level.json", "notes.txt"})
    scratch.write(name, "");
  CHECK(filesIn(scratch.folder()).value() ==
        Names{scratch.path("2.level.json"), scratch.path("10.level.json"), scratch.path("sub/1.level.json")});
  CHECK_FALSE(filesIn(Scratch().folder()).has_value());
}

TEST_CASE("new files are made all or none, and replace nothing") {
  const Scratch scratch;
  scratch.write("b", "old");
  CHECK_FALSE(createFiles(scratch.folder(), {{"a", "new"}, {"b", "new"}}).has_value());
  CHECK(scratch.names() == Names{"b"});
  CHECK(scratch.read("b") == "old");
  REQUIRE(createFiles(scratch.folder(), {{"a", "1"}, {"c", "2"}}).has_value());
  CHECK(scratch.read("a") + scratch.read("c") == "12");
}

TEST_CASE("a path may be in any script, and far longer than 260 characters") {
  const Scratch scratch;
  std::string inner = "Über 迷宮 🧩";
  while (inner.size() < 600) inner += "/уровни-and-a-long-name";
  const std::string path = scratch.path(inner + "/é.level.json");
  REQUIRE(makeFolders(folderOf(path)).has_value());
  REQUIRE(writeFile(path, "one\n").has_value());
  const FileStamp before = stampOf(path);
  REQUIRE(writeFile(path, "two\r\n").has_value());
  CHECK(stampOf(path) != before);
  CHECK(readFile(path) == "two\r\n");
  CHECK(canonicalPath(scratch.path(inner + "/./not-there/../é.level.json")) == path);
  CHECK(filesIn(scratch.folder()).value() == Names{path});
  CHECK(entryOfPath(scratch.path("a.pack.json"), path) == inner + "/é.level.json");
  removeFolder(scratch.path("Über 迷宮 🧩"));
  CHECK(scratch.names().empty());
}

TEST_CASE("a title gives a file name that Windows allows") {
  CHECK(stemOf("CON") == "con-1");
  CHECK(stemOf("Lpt3") == "lpt3-1");
  CHECK(stemOf("Console") == "console");
  CHECK(stemOf("What: now?") == "what-now");
  for (const char* name : {"nul", "Aux.level.json", "COM¹.txt", "con .txt", "a:b", "why?", "end."})
    CHECK_FALSE(whyNotOnWindows(name).empty());
  for (const char* name : {"com10.txt", ".hidden", "a.con", "迷宮.level.json"})
    CHECK(whyNotOnWindows(name).empty());
}

TEST_CASE("a folder can be claimed only once at a time") {
  const Scratch scratch;
  const std::string folder = scratch.path("1");
  REQUIRE(makeNewFolder(folder));
  CHECK_FALSE(makeNewFolder(folder));
  auto claim = FolderClaim::of(folder);
  CHECK(claim.has_value());
  CHECK_FALSE(FolderClaim::of(folder).has_value());
  claim.reset();
  CHECK(FolderClaim::of(folder).has_value());
  CHECK(scratch.names() == Names{"1"});
}

TEST_CASE("a watch notices a file that is written in place, and one that is replaced") {
  const Scratch scratch;
  const std::string path = scratch.write("ü/a.level.json", "old");
  FolderWatch watch([] {});
  watch.watch({path});
  scratch.write("ü/a.level.json", "newer");
  CHECK(eventually([&] { return watch.takeChange(); }));
  REQUIRE(writeFile(path, "newest").has_value());
  CHECK(eventually([&] { return watch.takeChange(); }));
}

}  // namespace
}  // namespace parsmith::test
