#include "core/platform/files.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <thread>

#include "core/formats/pack_file.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

// Its macros would clash with names in the headers above.
#include "core/platform/windows/win32.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("a save waits for a scanner that holds the file a moment, and gives up on one that keeps it") {
  const Scratch scratch;
  const std::string path = scratch.write("a.level.json", "old");
  std::optional<FileHandle> scanner(std::in_place, path, GENERIC_READ, OPEN_EXISTING, FILE_SHARE_READ);
  REQUIRE(static_cast<bool>(*scanner));
  CHECK(mentions(writeFile(path, "new").error().message, "another program"));
  CHECK(scratch.read("a.level.json") == "old");
  CHECK(scratch.names() == Names{"a.level.json"});

  const std::jthread letsGo([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    scanner.reset();
  });
  CHECK(writeFile(path, "new").has_value());
  CHECK(scratch.read("a.level.json") == "new");
}

TEST_CASE("a name that Windows keeps for a device is refused, and so is a stream") {
  const Scratch scratch;
  CHECK(mentions(writeFile(scratch.path("CON.level.json"), "new").error().message, "the name CON"));
  CHECK_FALSE(writeFile(scratch.path("a.level.json:b"), "new").has_value());
  CHECK_FALSE(makeFolders(scratch.path("aux/levels")).has_value());
  CHECK_FALSE(createFiles(scratch.folder(), {{"a", "1"}, {"nul", "2"}}).has_value());
  CHECK(scratch.names().empty());
}

TEST_CASE("names that differ only in their capitals or slashes are one file") {
  const Scratch scratch;
  const std::string path = scratch.write("Levels/Über.level.json", "old");
  std::string typed = scratch.path("levels/über.LEVEL.json");
  std::ranges::replace(typed, '/', '\\');
  CHECK(canonicalPath(typed) == path);
  // So the pack opens on a system where capitals matter.
  CHECK(entryOfPath(scratch.path("a.pack.json"), typed) == "Levels/Über.level.json");
  CHECK(mentions(writeTogether(scratch.folder() + "/", {{"b.json", "1"}, {"B.json", "2"}}).error().message,
                 "capitals"));
  CHECK(scratch.names() == Names{"Levels"});
}

}  // namespace
}  // namespace parsmith::test
