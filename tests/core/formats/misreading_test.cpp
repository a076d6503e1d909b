// Habits of other programs that could pass for a different, valid board.

#include <doctest/doctest.h>

#include "core/base/lists.hpp"
#include "tests/core/formats/typed_texts.hpp"

namespace parsmith::test {
namespace {

constexpr const char* kTwoCarsJson =
    R"("size": 4, "cars": [{"id": "X", "x": 2, "y": 1, "length": 2, "dir": "H"},
                           {"id": "B", "x": 0, "y": 0, "length": 2, "dir": "V"}])";

Level twoCarsWith(const std::string& members) {
  return onlyBoard("{" + members + ", " + kTwoCarsJson + "}").level;
}

std::string refusalOf(const std::string& text) {
  const Source source = parseSource("a.txt", text);
  INFO(text);
  CHECK(source.boards.empty());
  return source.errors.at(0).message;
}

TEST_CASE("a label of another sort than the rest may be a wall") {
  const std::string numbers =
      "2 2 0 0 0 0\n0 0 0 3 0 0\n1 1 0 3 0 0\n0 0 0 0 0 0\n0 0 0 ? ? 0\n0 0 0 0 0 0\n";
  CHECK(answersTo(swapped(numbers, '?', "-1")) == Names{"--wall=-1", "--wall none"});
  CHECK(answersTo(swapped(numbers, '?', "9")) == Names{"--wall 9", "--wall none"});
  CHECK(onlyBoard(swapped(numbers, '?', "4")).level.layer("pieces").at({3, 4}) != kEmpty);
  const std::string letters = "BB....\n...C..\nAA.C..\n......\n...WW.\n......\n";
  CHECK(answersTo(letters) == Names{"--wall W", "--wall none"});
  for (const char* legend : {"W = wall\n", "walls: W\n"})
    CHECK(rowsOf(onlyBoard(legend + letters).level, "tiles").at(4) == "...##.");
}

TEST_CASE("a board with no room to move has its empty cells under another sign") {
  for (const char* sign : {"x", "#", "~"}) {
    const std::string text = swapped(linesFrom(kJam), '.', sign);
    INFO(text);
    for (const BoardLine& board : parseSource("a.txt", text).boards) CHECK(board.level == gridlock(kJam));
    CHECK(onlyBoard(text, {.as = {.empty = sign}}).level == gridlock(kJam));
  }
}

TEST_CASE("a klotski board that is upside down or on its side is asked about") {
  const std::string upsideDown = linesFrom({kCourt.rbegin(), kCourt.rend()});
  CHECK(answersTo(upsideDown) == Names{"--exit up", "--exit down"});
  CHECK(onlyBoard(upsideDown, {.as = {.exit = "up"}}).level.place("goal") == Point{1, 0});
  const std::string onItsSide = "BBDFJ\nAADG.\nAAEH.\nCCEIK\n";
  CHECK(answersTo(onItsSide).front() == "--exit right");
  CHECK(onlyBoard("exit: right\n" + onItsSide).level.place("goal") == Point{3, 1});
  CHECK(onlyBoard("goal: 0,0\n" + upsideDown).level.place("goal") == Point{0, 0});
}

TEST_CASE("cars that differ only in case stay apart") {
  const Level level = onlyBoard("BBbb..\n...C..\nAA.C..\n......\n......\n......\n").level;
  CHECK(level.layer("pieces").at({1, 0}) != level.layer("pieces").at({2, 0}));
}

TEST_CASE("a table's rule is no row, and a blank line among spaces is one") {
  std::string table = swapped(linesFrom(kJam, "|", "|", "|"), '.', " ");
  table.insert(table.find('\n') + 1, "|-|-|-|-|-|-|\n");
  CHECK(onlyBoard(table).level == gridlock(kJam));
  const Names gapped{"BB...C", "...D.C", "AA.D.C", "......", "E...FF", "E.GGG."};
  CHECK(onlyBoard("BB   C\n   D C\nAA D C\n\nE   FF\nE GGG\n").level == gridlock(gapped));
  CHECK(onlyBoard("BB  HH\n\nAA D C\n   D C\nE   FF\nE GGG\n").level.layer("pieces").at({0, 2}) == U'A');
}

TEST_CASE("a sheet that is one row short of the classic board is asked about") {
  CHECK(answersTo("B,B,,,,C\n,,,D,,C\nA,A,,D,,C\nE,,,,,\nE,,F,F,F,\n").size() == 2);
}

TEST_CASE("stray blank rows under a large board do not cut it to the classic size") {
  const std::string blank = ",,,,,,\n";
  CHECK(answersTo(",,,,C,,\n,,,,C,,\n" + blank + "A,A,,,B,,\n,,,,B,,\n,,,,B,,\n" + blank + blank + blank) ==
        Names{"--board-size 6x6 --skip 0,0", "--board-size 7x7 --skip 0,0"});
}

TEST_CASE("a blank line does not cut a grid of words in two") {
  const std::string rows = linesFrom(kJam, ",");
  const std::string words =
      swapped(swapped(rows.substr(0, 36) + "\n" + rows.substr(36), 'A', "red"), '.', "empty");
  CHECK(onlyBoard(words).level.layer("pieces").cellsOf(U'A') == std::vector<Point>{{1, 2}, {2, 2}});
  CHECK(onlyBoard(words).level.bounds() == Area{0, 0, 6, 6});
}

TEST_CASE("a rule in a comment is not dropped in silence") {
  CHECK(hasRemark(onlyBoard("# exit: left\n" + linesFrom(kJam)), "left-out"));
  CHECK_FALSE(hasRemark(onlyBoard("# Note: an easy one\n" + linesFrom(kJam)), "left-out"));
}

TEST_CASE("a list's exit is found under its usual names") {
  for (const char* exit :
       {R"("exit": "L")", R"("exitSide": "left")", R"("goal": [0, 1])", R"("door": {"x": 0, "y": 1})"}) {
    INFO(exit);
    CHECK(twoCarsWith(exit).fieldOr<std::string>("exit") == "left");
  }
  const Level listed =
      onlyBoard("id,x,y,length,direction,exit\nX,3,2,2,h,left\nB,0,0,3,v,\nC,5,3,3,v,\n").level;
  CHECK(listed.fieldOr<std::string>("exit") == "left");
}

TEST_CASE("walls that cannot be placed for sure are refused") {
  CHECK(mentions(refusalOf(R"({"grid": ["..B", "AAB", "..."], "walls": [[0, 0]]})"), "in the grid"));
  CHECK(mentions(refusalOf(std::string(R"({"walls": [[3, 0]], )") + kTwoCarsJson + "}"), "column"));
}

TEST_CASE("a list that is written in two ways is refused where it changes") {
  const Source source = parseSource("a.txt", "X 0 2 H 2 red big\nid=B x=5 y=0 dir=V len=3\n");
  CHECK(source.boards.empty());
  CHECK(source.errors.at(0).line == 2);
}

TEST_CASE("a square board may be one text or one list in JSON") {
  CHECK(onlyBoard(R"({"board": ")" + swapped(joined(kJam, ""), '.', "o") + R"("})").level == gridlock(kJam));
}

TEST_CASE("numbered lists are a board each") {
  const std::string cars = R"([{"id": "X", "x": 0, "y": 2, "length": 2, "dir": "H"},
                               {"id": "B", "x": 5, "y": 0, "length": 3, "dir": "V"}])";
  const Source source = parseSource("a.json", R"({"level1": )" + cars + R"(, "level2": )" + cars + "}");
  REQUIRE(source.boards.size() == 2);
  CHECK(source.boards[1].level.name == "level2");
}

TEST_CASE("lengths under a strange heading are not replaced by the cards'") {
  const Source source =
      parseSource("a.csv", "id,x,y,direction,span\nX,0,2,h,2\nB,5,0,v,3\nO,0,4,v,2\nC,2,5,h,3\n");
  CHECK((source.boards.empty() ? source.reading->doubt.has_value()
                               : source.boards[0].level.layer("pieces").at({5, 2}) != kEmpty));
}

}  // namespace
}  // namespace parsmith::test
