// Files that people have saved must open for good. Never change those in levels/format-1 to suit the code.
#include <algorithm>

#include "core/formats/pack_file.hpp"
#include "core/formats/pack_levels.hpp"
#include "core/formats/source.hpp"
#include "core/kind/kind.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("a format-1 pack with a level of every kind opens whole, and its pars hold") {
  const std::string path = keptFile("format-1/every-kind.pack.json");
  const Source pack = readSource(path);
  REQUIRE(pack.pack.has_value());
  CHECK(writePack(*pack.pack) == pack.file.text);
  Names kinds;
  for (const std::string& entry : pack.pack->entries()) {
    INFO(entry);
    const Source source = readSource(pathOfEntry(path, entry));
    REQUIRE(source.boards.size() == 1);
    const Level& level = source.boards[0].level;
    CHECK(level.unknownKeys.empty());
    CHECK(textOf(level) == source.file.text);
    CHECK(grade(level, Thoroughness::Par).par() == level.par.value());
    kinds.push_back(level.kind->id());
  }
  for (const KindPtr& kind : allKinds()) CHECK(std::ranges::count(kinds, kind->id()) > 0);
}

TEST_CASE("a pack of a newer format, and an entry of an unknown kind, are refused by name") {
  CHECK(
      parseSource("a.pack.json", R"({"format": 2, "regions": "anything"})").errors.at(0).describe() ==
      "a.pack.json:1:12: This is format 2, and this Parsmith reads format 1. Open it with a newer Parsmith.");
  const Scratch scratch;
  scratch.write("a.level.json", R"({"format": 1, "kind": "sudoku"})");
  Pack pack = packOf("B", {"a.level.json"});
  std::vector<Source> sources;
  readPackLevels(builtInReader(), scratch.path("b.pack.json"), pack, sources);
  const std::string error = sources.at(0).errors.at(0).message;
  CHECK(mentions(error, "\"sudoku\" is unknown"));
  CHECK(mentions(error, "listed in b.pack.json"));
}

}  // namespace
}  // namespace parsmith::test
