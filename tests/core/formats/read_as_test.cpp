#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <ranges>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/formats/remembered.hpp"
#include "tests/core/formats/typed_texts.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

struct Car {
  char label;
  Area area;

  int length() const { return area.width * area.height; }
  bool across() const { return area.height == 1; }
  char axis() const { return across() ? 'H' : 'V'; }
};
using Cars = std::vector<Car>;

// The hero is first, in the third row. They reach all four edges.
Cars randomCars(Rng& rng) {
  while (true) {
    Cars cars{{'A', {rng.below(3), 2, 2, 1}}};
    std::vector<Point> taken = cars[0].area.cells();
    for (int tries = 0; tries < 60 && cars.size() < 12; ++tries) {
      const int length = 2 + rng.below(2);
      Area area{rng.below(6), rng.below(7 - length), 1, length};
      if (rng.below(2) == 0 && area.x != 2) area = {area.y, area.x, length, 1};
      if (std::ranges::any_of(area.cells(), [&](Point cell) { return contains(taken, cell); })) continue;
      append(taken, area.cells());
      cars.push_back({static_cast<char>('A' + cars.size()), area});
    }
    if (Area::around(taken) == Area{0, 0, 6, 6} && cars.size() >= 8) return cars;
  }
}

using Namer = std::function<std::string(char)>;

std::string gridText(const Cars& cars, const Namer& name, const std::string& empty,
                     const std::string& between) {
  std::string text;
  for (int y = 0; y < 6; ++y) {
    Names cells;
    for (int x = 0; x < 6; ++x) {
      const auto car =
          std::ranges::find_if(cars, [&](const Car& each) { return each.area.contains({x, y}); });
      cells.push_back(car == cars.end() ? empty : name(car->label));
    }
    text += joined(cells, between) + "\n";
  }
  return text;
}

std::string listText(const Cars& cars, const std::function<std::string(const Car&)>& write,
                     const std::string& between = "\n") {
  Names lines;
  for (const Car& car : std::views::reverse(cars)) lines.push_back(write(car));
  return joined(lines, between);
}

// Whatever the other cars are called.
bool hasCars(const Level& level, const Cars& cars) {
  const Grid& grid = level.layer("pieces");
  return level.bounds() == Area{0, 0, 6, 6} && level.fieldOr<std::string>("exit", "right") == "right" &&
         grid.cellsOf(U'A') == cars[0].area.cells() && grid.symbols().size() == cars.size() &&
         std::ranges::all_of(cars, [&](const Car& car) {
           return grid.cellsOf(grid.at(car.area.corner())) == car.area.cells();
         });
}

// Some line of answers must lead to the board.
bool leadsTo(const std::string& text, const Cars& cars, const ReadAs& as = {}) {
  const Source source = parseSource("a.txt", text, {.as = as});
  if (!source.boards.empty()) return source.errors.empty() && hasCars(source.boards.front().level, cars);
  if (!source.reading || !source.reading->doubt) return false;
  return std::ranges::any_of(source.reading->doubt->answers, [&](const Doubt::Answer& answer) {
    return as.with(answer.says) != as && leadsTo(text, cars, as.with(answer.says));
  });
}

std::string heroAs(char label, char hero) {
  return std::string(1, label == 'A' ? hero : (label == 'B' ? 'A' : label));
}

TEST_CASE("a grid in any lettering is read rightly, or asked about") {
  Rng rng(1);
  for (int round = 0; round < 40; ++round) {
    const Cars cars = randomCars(rng);
    const int turn = rng.below(sizeOf(cars));
    const auto numbered = [&](int first) {
      return [&, first](char label) { return std::to_string((label - 'A' + turn) % sizeOf(cars) + first); };
    };
    for (const std::string& text :
         {gridText(
              cars, [](char label) { return heroAs(label, 'P'); }, ".", ""),
          gridText(
              cars, [](char label) { return heroAs(label, 'Z'); }, "@", ""),
          gridText(
              cars, [](char label) { return std::string(1, label); }, "+", ""),
          gridText(cars, numbered(1), "0", " "), gridText(cars, numbered(10), "0", ","),
          gridText(
              cars, [](char label) { return std::to_string(label - 'A'); }, "-1", " "),
          gridText(
              cars, [](char label) { return label == 'A' ? "red" : std::string("car") + label; }, "empty",
              ","),
          gridText(cars, [](char label) { return std::string("v") + label + label; }, "---", " ")}) {
      INFO(text);
      CHECK(leadsTo(text, cars));
    }
  }
}

TEST_CASE("a list of pieces is read without a question if its headings say enough") {
  Rng rng(2);
  for (int round = 0; round < 25; ++round) {
    const Cars cars = randomCars(rng);
    const auto id = [](const Car& car) { return heroAs(car.label, 'X'); };
    for (const std::string& text :
         {"car,orientation,col,row,length\r\n" + listText(cars,
                                                          [&](const Car& car) {
                                                            return fmt::format("{},{},{},{},{}", id(car),
                                                                               car.axis(), car.area.x + 1,
                                                                               car.area.y + 1, car.length());
                                                          }),
          "Row\tCol\tIs vertical\tLen\tColour\n" +
              listText(cars,
                       [&](const Car& car) {
                         return fmt::format("{}\t{}\t{}\t{}\t{}", car.area.y, car.area.x, !car.across(),
                                            car.length(), car.label == 'A' ? "red" : "blue");
                       }),
          R"({"levels": [{"size": 6, "exit": {"x": 6, "y": 2}, "cars": [)" +
              listText(
                  cars,
                  [&](const Car& car) {
                    return fmt::format(
                        R"({{"position": {{"x": {}, "y": {}}}, "w": {}, "h": {}, "isTarget": {}}})",
                        car.area.x, car.area.y, car.area.width, car.area.height, car.label == 'A');
                  },
                  ",") +
              "]}]}"}) {
      INFO(text);
      CHECK(hasCars(onlyBoard(text).level, cars));
    }
    for (const std::string& text : {listText(cars,
                                             [&](const Car& car) {
                                               return fmt::format("{}{}{}{}{}", id(car), car.area.x,
                                                                  car.area.y, car.axis(), car.length());
                                             }),
                                    listText(cars, [&](const Car& car) {
                                      return fmt::format("add(Car('{}', {}, {}, {}, {}));", id(car),
                                                         car.length(), car.area.y + 1, car.area.x + 1,
                                                         car.across() ? 1 : 0);
                                    })}) {
      INFO(text);
      CHECK(leadsTo(text, cars));
    }
  }
}

TEST_CASE("two plausible readings give no board, and each is named") {
  CHECK(answersTo("AAA...\n...B..\nPP.B..\n......\n......\n......\n") == Names{"--hero A", "--hero P"});
  CHECK(answersTo("AA....\n...B..\nCC.B..\n......\n......\n......\n") == Names{"--hero A", "--hero C"});
  CHECK(answersTo("......\n.B....\n.B..AA\n......\n......\n......\n") ==
        Names{"--exit left", "--exit right"});
  CHECK(answersTo("......\n...X..\n**.X..\n......\n......\n......\n") == Names{"--wall X", "--wall none"});
  CHECK(answersTo("BAAC\nBAAC\nDDEE\nFGHI\nJZZK\n").size() > 1);
  CHECK(answersTo("id,x,y,length,direction\nX,1,2,2,h\nB,4,1,2,v\n") ==
        Names{"--count-from 1", "--count-from 0"});
}

TEST_CASE("a board in Parsmith's own lettering keeps its hero") {
  CHECK(onlyBoard("......\n......\nAA.BB.\n......\n......\n......\n").level.layer("pieces").at({0, 2}) ==
        U'A');
  CHECK(onlyBoard("......\n...B..\nCC.B..\nAA..D.\n....D.\n......\n").level.layer("pieces").at({0, 3}) ==
        U'A');
  CHECK(onlyBoard("hero: P\nAAA...\n...B..\nPP.B..\n......\n......\n......\n")
            .level.layer("pieces")
            .at({0, 2}) == U'A');
  CHECK(onlyBoard("11...\n...2.\n33.2.\n.....\n.....\n", {.as = {.hero = "row:3"}})
            .level.layer("pieces")
            .at({0, 2}) == U'A');
}

TEST_CASE("an exit that is marked outside the grid says which way the hero leaves") {
  const auto exitOf = [](const std::string& text) {
    return onlyBoard(text).level.fieldOr<std::string>("exit");
  };
  CHECK(exitOf("3 4\n2\n..AX\nPPAXK\n....\n") == "right");
  CHECK(exitOf("3 4\n1\n .A..\nK.APP\n ....\n") == "left");
  CHECK(exitOf("4 3\n1\n K\n...\nAA.\n.P.\n.P.\n") == "up");
  CHECK(exitOf("+----+\n|.B..|\n .BAA|\n|....|\n+----+\n") == "left");
  CHECK(onlyBoard("3 4\n2\n..AX\nPPAXK\n....\n").level.layer("pieces").at({3, 0}) == U'X');
  CHECK(mentions(firstFault(onlyBoard("3 4\n1\n..A.K\nPPA.\n....\n")), "line 3"));
  CHECK(mentions(firstFault(onlyBoard("6 6\n1\n..A.\nPPA.K\n....\n")), "6 by 6"));
}

TEST_CASE("a list's walls, exit, levels and faults are not lost") {
  const std::string json =
      R"({"size": 4, "minMoves": 9, "exit": [1, 0], "walls": [{"x": 3, "y": 3}], "cars": [
      {"id": "X", "x": 2, "y": 1, "length": 2, "dir": "H"}, {"id": "B", "x": 0, "y": 0, "length": 2, "dir": "V"}]})";
  const Source source = parseSource("a.json", json);
  const Level& level = source.boards.at(0).level;
  CHECK(rowsOf(level, "pieces") == Names{"B...", "B.AA", "....", "...."});
  CHECK(rowsOf(level, "tiles").back() == "...#");
  CHECK(level.fieldOr<std::string>("exit") == "left");
  CHECK(mentions(source.bytesWithPars({2}).value(), R"("minMoves": 2,)"));

  const std::string heading = "level,car,x,y,length,direction\n";
  const Source two = parseSource("a.csv", heading + "a,X,0,2,2,h\na,B,5,0,3,v\nb,X,0,2,2,h\nb,B,5,3,3,v\n");
  REQUIRE(two.boards.size() == 2);
  CHECK(two.boards[1].level.name == "b");
  const Source overlap =
      parseSource("a.csv", heading + "a,X,0,2,2,h\na,B,5,0,3,v\na,C,5,1,2,v\na,D,0,5,3,h\n");
  CHECK(overlap.boards.empty());
  CHECK(overlap.errors.at(0).line == 4);
}

TEST_CASE("a list or a sheet of words with a slip in it is not read as something else") {
  for (const char* text :
       {"id;x;y;length;direction\nX;0;2;2;h\nB;5;0;3;v\nTotal;;;;none;of;them\nC;0;5;2;h\n",
        "car,orientation,col,row\nX,H,1,3\nB,V,6,1\n",
        "A note: these\ncar9,car9,car1,car1,car2,car2\nempty,empty,car10,car10,car11,car11\n"}) {
    INFO(text);
    for (const BoardLine& board : parseSource("a.csv", text).boards) CHECK(anyError(faultsOf(board)));
    CHECK_FALSE(parseSource("a.csv", text).errors.empty());
  }
}

TEST_CASE("a grid in JSON is read, however it is laid out") {
  for (const char* json :
       {R"({"name": "n", "grid": ["..B", "AAB", "..."]})", "[[0,0,\n2],[1,1,2],[0,\n0,0]]"})
    CHECK(parseSource("a.json", json).boards.at(0).level.layer("pieces").cellsOf(U'A') ==
          std::vector<Point>{{0, 1}, {1, 1}});
}

TEST_CASE("a sheet's blank edges are kept, left out or asked about, and never in silence") {
  const std::string blank = ",,,,,,\n";
  const BoardLine whole = onlyBoard(",,,,C,,\n,,,,C,,\n" + blank + "A,A,,,B,,\n,,,,B,,\n,,,,B,,\n" + blank);
  CHECK(whole.level.bounds() == Area{0, 0, 7, 7});
  CHECK(hasRemark(whole, "assumed"));
  const std::string classic = swapped(linesFrom(kJam, ",", "", ","), '.', "") + blank;
  CHECK(answersTo(classic) == Names{"--board-size 6x6 --skip 0,0", "--board-size 7x7 --skip 0,0"});
  CHECK(rowsOf(onlyBoard(classic, {.as = {.size = "6x6"}}).level, "pieces") == kJam);
  CHECK(mentions(firstFault(onlyBoard(classic, {.as = {.size = "5x6"}})), "leave out"));
}

TEST_CASE("a cell of several lines stays in its row") {
  const std::string board = swapped(joined(kJam, ""), '.', "o");
  const std::string text =
      "Name,Board,\"Par\n(moves)\"\n\"One\n\nAA..\"," + board + ",\n\"# two\nb\"," + board + ",\n";
  const Source source = parseSource("a.csv", text);
  REQUIRE(source.boards.size() == 2);
  CHECK(source.boards[0].level.name == "One\n\nAA..");
  CHECK(source.bytesWithPars({8, 8}) ==
        "Name,Board,\"Par\n(moves)\"\n\"One\n\nAA..\"," + board + ",8\n\"# two\nb\"," + board + ",8\n");
}

TEST_CASE("a key that is nearly a known one gets a warning, in every form") {
  const std::string word = swapped(joined(kJam, ""), '.', "o");
  const auto inLevel = [](const std::string& members) {
    return R"({"kind": "gridlock", "pieces": ["AA.", "...", "..."], )" + members + "}";
  };
  for (
      const std::string& text :
      {inLevel(R"("requires": ["ice"])"), inLevel(R"("Exit": "left")"), inLevel(R"("tile": [])"),
       inLevel(R"("requirements": [])"),
       std::string(
           R"({"kind": "clear", "tiles": ["..", ".."], "blocks": [{"x": 0, "y": 0, "width": 2, "dir": "up"}]})"),
       "requires: ice\n" + linesFrom(kJam), linesFrom(kJam) + "exits: left\n",
       "Board,Required\n" + word + ",ice\n"}) {
    INFO(text);
    CHECK(hasRemark(onlyBoard(text), "unknown-key"));
  }
  CHECK_FALSE(
      hasRemark(onlyBoard(inLevel(R"("name": "a", "game": 1, "author": "b", "title": "c")")), "unknown-key"));
  CHECK(parseSource("a.pack.json", R"({"regions": [{"plots": [], "starsToEnetr": 3}]})").remarks.size() == 1);
  CHECK(hasRemark(onlyBoard("par: 2\npar: 3\n" + linesFrom(kJam)), "left-out"));
}

TEST_CASE("bytes that are not UTF-8 spoil only a name, and are written back") {
  const std::string start =
      "Name,Board,Par\n\xC9toile \uFFFD \xE9," + swapped(joined(kJam, ""), '.', "o") + ",";
  const Source source = parseSource("a.csv", start + "\n");
  CHECK(source.boards.at(0).level.name == "\uFFFDtoile \uFFFD \uFFFD");
  CHECK(hasRemark(source.boards[0], "not-utf8"));
  CHECK(source.bytesWithPars({8}) == start + "8\n");
  for (const BoardLine& board : parseSource("a.txt", swapped(linesFrom(kJam), '.', "\xB7")).boards)
    CHECK(anyError(faultsOf(board)));
}

TEST_CASE("an unresolved merge is named, in a level or a text") {
  for (const char* path : {"a.level.json", "a.txt"}) {
    const Source source =
        parseSource(path, "{\r\n<<<<<<< HEAD\r\n" + linesFrom(kJam) + "=======\r\n>>>>>>> other\r\n}");
    CHECK(source.boards.empty());
    CHECK(source.errors.at(0).line == 2);
    CHECK(mentions(source.errors[0].message, "merge"));
  }
}

TEST_CASE("a reading is written and read back, and a bad one names its part") {
  const ReadAs as{.form = "pieces", .hero = "it's", .size = "6x7", .columns = "id,y,x", .countFrom = "1"};
  CHECK(parseReadAs(writeReadAs(as), builtInCatalog()) == as);
  CHECK(ReadAs{.empty = "-1", .hero = "$(a)"}.flags() == "--empty=-1 --hero '$(a)'");
  CHECK(mentions(parseReadAs(R"({"exit": "out"})", builtInCatalog()).error().message, "exit"));
  CHECK(mentions(parseReadAs(R"({"heros": "P"})", builtInCatalog()).error().message, "heros"));
}

TEST_CASE("a remembered reading is only for texts with the same doubt") {
  const Scratch scratch;
  const ReadOptions options{.legendFolder = scratch.path("legends")};
  const std::string doubtful = scratch.write("a.txt", "AAA...\n...B..\nPP.B..\n......\n......\n......\n");
  const std::string plain = scratch.write("b.txt", "PP....\n...B..\nAA.B..\n......\n......\n......\n");
  const std::string shape = readSource(doubtful, options).reading.value_or(ReadingSummary()).shape;
  REQUIRE(rememberReading(readingFileFor(options.legendFolder, doubtful, shape), {.hero = "P"}));
  for (const std::string& path : {doubtful, plain})
    CHECK(readSource(path, options).boards.at(0).level.layer("pieces").at({0, 2}) == U'A');
}

}  // namespace
}  // namespace parsmith::test
