#include "core/formats/source.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("a line is par, board and states, and either number may be left out") {
  const Source source = parseSource("list.txt", "2 oooBAAoBooooxooo 7\nAAoooooooooooooo\n");
  REQUIRE(source.boards.size() == 2);
  CHECK(source.boards[0].level ==
        gridlock({"...B", "AA.B", "....", "...."}, {"....", "....", "....", "#..."}, "\"par\": 2"));
  CHECK(source.boards[0].states == 7);
  CHECK_FALSE(source.boards[1].level.par.has_value());
  CHECK(source.placeOf(source.boards[1]) == "list.txt:2");
}

TEST_CASE("headings, comments, blank lines and a spreadsheet's separators change nothing") {
  const Level expected = parseSource("a", "2 oooBAAoBoooooooo").boards.at(0).level;
  for (const char* text : {"Par,Board,States\r\n2,\"oooBAAoBoooooooo\",7\r\n,,\r\n",
                           "# mine\r#too\r\r  2\t...BAA.B........  // nice",
                           "```\n2;oooBAAoBoooooooo;7\n```\n", "02\xC2\xA0oooBAAoBoooooooo"}) {
    const Source source = parseSource("a", text);
    CHECK(source.errors.empty());
    REQUIRE(source.boards.size() == 1);
    CHECK(source.boards[0].level == expected);
  }
}

TEST_CASE("a bad line is named by line and column, and does not stop the rest") {
  const Source source =
      parseSource("list.txt", "1 AAooooooo\n12 AAoooooo 5\nten AAooooooo\n1 AAooooooo many\n1 AAooooooo\n");
  CHECK(source.boards.size() == 2);
  REQUIRE(source.errors.size() == 3);
  CHECK(source.errors[0].describe().starts_with(
      "list.txt:2:4: \"AAoooooo\" is not a board: it has 8 characters."));
  CHECK(source.errors[1].describe().starts_with("list.txt:3:1: \"ten\" is not a par"));
  CHECK(source.errors[2].describe().starts_with("list.txt:4:13: \"many\" is not a count"));
  CHECK(parseSource("notes.txt", "Dear diary\nnothing today\n").errors.size() == 1);
  CHECK(parseSource("empty.txt", "\n").errors.size() == 1);
}

TEST_CASE("fixing a list changes only the pars that it is given") {
  const Source source = parseSource("a", "07 AAooooooo 2\r\n  AAooooooo\r\n12 AAooooooo\r\n9 AAooooooo");
  CHECK(source.bytesWithPars({1, 1, 1, std::nullopt}) ==
        "01 AAooooooo 2\r\n  1 AAooooooo\r\n1 AAooooooo\r\n9 AAooooooo");
}

}  // namespace
}  // namespace parsmith::test
