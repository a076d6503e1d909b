#include <algorithm>

#include "core/base/text.hpp"
#include "core/formats/csv.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/source.hpp"
#include "core/formats/typed/writer.hpp"
#include "core/kind/kind.hpp"
#include "tests/core/formats/typed_texts.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("a grid reads the same however it is laid out") {
  const std::string plain = linesFrom(kJam);
  const std::string edge = "+------+\n";
  const Names texts{
      plain,
      lowerCase(plain),
      swapped(plain, '.', "o"),
      swapped(plain, '.', "O"),
      swapped(plain, '.', "-"),
      swapped(plain, '.', "0"),
      swapped(plain, '.', "_"),
      swapped(plain, '.', "·"),
      swapped(plain, '.', " "),
      swapped(plain, '\n', "\r"),
      swapped(plain, '\n', "  \r\n\r\n"),
      swapped(plain, '\n', " // a row\n"),
      TextFile{plain, Encoding::Utf16Big}.bytes(),
      linesFrom(kJam, " ", "    "),
      linesFrom(kJam, ", ", "[", "],"),
      linesFrom(kJam, "", "\"", "\","),
      linesFrom(kJam, "\t"),
      linesFrom(kJam, "", "> ", "/"),
      swapped(plain, '.', "*"),
      "B,B,,,,C,top row\nD,,,E,,C,\n \nD,A,A,E,,C,the hero\nD,,,E,,,\nF,,,,G,G,\nF,,H,H,H,,",
      "(a)\nBB...C\nD..E.C\nDAAE.C>\nD..E..\nF...GG\nF.HHH.",
      "|A|B|C|D|E|F|\n|---|---|---|---|---|---|\n" + linesFrom(kJam, "|", "|", "|"),
      "| Name | Board |\n|---|---|\n| Mine | `" + joined(kJam, "") + "` |",
      linesFrom(kJam, ",", "", ","),
      swapped(linesFrom(kJam, "\t"), '.', ""),
      swapped(linesFrom(kJam, "\";\"", "\"", "\""), '.', ""),
      ",,,,,,\n" + swapped(linesFrom(kJam, ",", ","), '.', "") + ",,,,,,\n",
      swapped(linesFrom(kJam, " | ", "| ", " |"), '.', " "),
      edge + linesFrom(kJam, "", "|", "|") + edge,
      edge + swapped(linesFrom(kJam, "", "|", "|"), '.', " ") + edge,
      "```text\n" + plain + "```\n",
      "```" + plain + "```",
      "[code]" + plain.substr(0, plain.size() - 1) + "[/code]",
      "<pre>\n" + plain + "</pre>",
      "Start:\n" + plain,
      "Board, easy\n" + linesFrom(kJam, ","),
      "Mine is " + swapped(joined(kJam, ""), '.', "o") + ". Try it.",
      "* **" + joined(kJam, "") + "**",
      "It is (" + joined(kJam, "") + ").",
      "See https://example.org/rush/#" + joined(kJam, "") + "/8 for it",
      "Some notes of mine, from the train.\n\n# A heading\n-----\n" + plain + "\nThe end\n",
      "BB...C\nD..E.C\nDAAE.C <- exit\n\nD..E..  # not here\n// lower half\nF...GG\nF.HHH.",
      "  1 2 3 4 5 6\n1 B B . . . C\n2 D . . E . C\n3 D A A E . C\n4 D . . E . .\n5 F . . . G G\n6 F . "
      "H H H .",
      "1: BB...C\n2: D..E.C\n3: DAAE.C\n4: D..E..\n5: F...GG\n6: F.HHH.",
      "BB…C\nD..E.C\nDA AE.C\nD..E..\nF…GG\nF.HHH.",
      joined(kJam, ""),
      joined(kJam, "/"),
      joined(kJam, " / "),
      joined(kJam, "|"),
      joined(kJam, " "),
      "[\"" + joined(kJam, "\", \"") + "\"]",
      "Name,Board\nMine,\"" + joined(kJam, "\n") + "\"\n",
  };
  for (const std::string& text : texts) {
    INFO(text);
    const Level level = onlyBoard(text).level;
    CHECK(level.puzzle() == gridlock(kJam).puzzle());
  }
}

TEST_CASE("a title names its board, even one that is as wide as a row") {
  for (const std::string title : {"Puzzle", "EXPERT", "easy", "Level 12 - Uphill", "No. 7", "12", "Level3",
                                  "2024-05-01", "Тупик", "横刀立马", "A big jam"}) {
    INFO(title);
    const Level level = onlyBoard(title + "\n" + linesFrom(kJam)).level;
    CHECK(level.name == title);
    CHECK(rowsOf(level, "pieces") == kJam);
  }
  CHECK(onlyBoard("## Monday:\n\n" + linesFrom(kJam)).level.par == std::nullopt);
  CHECK(onlyBoard("Monday: " + joined(kJam, "")).level.name == "Monday");
}

TEST_CASE("boards that touch are told apart") {
  const std::string jam = linesFrom(kJam);
  const Names texts{jam + jam,
                    jam + "Second\n" + jam,
                    jam + "---\n" + jam,
                    jam + "// next\n" + jam,
                    linesFrom(kCourt) + linesFrom(kCourt),
                    swapped(linesFrom(kJam, ",") + ",,,,,\n" + linesFrom(kJam, ","), '.', "")};
  for (const std::string& text : texts) {
    INFO(text);
    const Source source = parseSource("a", text);
    CHECK(source.errors.empty());
    REQUIRE(source.boards.size() == 2);
    CHECK(source.boards[0].level.puzzle() == source.boards[1].level.puzzle());
    CHECK_FALSE(anyError(faultsOf(source.boards[1])));
  }
}

TEST_CASE("X is the hero where it stands as one, and otherwise a wall") {
  const Level classic = onlyBoard("AA...O\nP..Q.O\nPXXQ.O\nP..Q..\nB...CC\nB.RRR.").level;
  CHECK(rowsOf(classic, "pieces") == Names{"XX...O", "P..Q.O", "PAAQ.O", "P..Q..", "B...CC", "B.RRR."});
  for (const char* text :
       {"xxoooo\nooBooo\nAABooo\noooooo\noooooo\noooooo", "xxoooo\noobooo\naabooo\noooooo\noooooo\noooooo"}) {
    const Level walled = onlyBoard(text).level;
    CHECK(rowsOf(walled, "tiles").front() == "##....");
    CHECK(rowsOf(walled, "pieces").at(2) == "AAB...");
  }
  CHECK(onlyBoard("######\n#B...#\n.B.AA#\n#....#\n######").level ==
        gridlock({"B...", "B.AA", "...."}, {}, R"("exit": "left")"));
}

TEST_CASE("a sheet keeps the empty rows that complete its board") {
  CHECK(rowsOf(onlyBoard(",,,,,\n,,B,,,\nA,A,B,,,\n,,,,,\n,,,,,\n,,,,C,C\n,,,,,\n").level, "pieces").size() ==
        6);
  const Level court = onlyBoard("B;A;A;C\nB;A;A;C\nD;;;E\nD;F;F;E\n;;;\n;;;\n").level;
  CHECK(court == klotski({"BAAC", "BAAC", "D..E", "DFFE", "...."}, {1, 3}));
}

TEST_CASE("each kind is known by its look, in either case") {
  CHECK(onlyBoard(lowerCase(linesFrom(kCourt, " "))).level == klotski(kCourt, {1, 3}));
  CHECK(rowsOf(onlyBoard("ABBC\nABBC\nDDEE\nFGHI\nJ..K").level, "pieces") == kCourt);
  CHECK(rowsOf(onlyBoard("....#....\ns...M...c\n....#....").level, "tiles") ==
        Names{"....#....", "S...m...C", "....#...."});
  CHECK(onlyBoard("# . . .\n# S . C\n# . . .").level.kind->id() == "heat");
  const Level tray = onlyBoard("R..#\n.B.X\n0.>1").level;
  CHECK(rowsOf(tray, "pieces") == Names{"0...", ".1..", "...."});
  CHECK(rowsOf(tray, "tiles") == Names{"...#", "...x", "0.>1"});
  CHECK(grade(onlyBoard("→ . ↑\n# . V\n< . .").level).par() == 4);
  const Names net{"..00....", "..00....", "006c0000", "00390000", "..00....", "..00...."};
  CHECK(rowsOf(onlyBoard(linesFrom(net)).level, "tiles") == net);
  CHECK(rowsOf(onlyBoard("   00\n   00\n00 6C 00 00\n00 39 00 00\n   00\n   00").level, "tiles") == net);
}

TEST_CASE("a kind that is not clear is not guessed") {
  const std::string doubtful = "AB.\nCC.\nC.D\n";
  const Source source = parseSource("a", doubtful);
  CHECK(source.boards.empty());
  CHECK(mentions(source.errors.at(0).describe(), "a:1:1: The kind of this board is not clear"));
  CHECK(mentions(source.errors.at(0).message, "--kind"));
  CHECK(std::ranges::count(source.candidates, findKind("klotski")) == 1);
  CHECK(onlyBoard(doubtful, {.kind = findKind("klotski")}).level.kind->id() == "klotski");
  CHECK(onlyBoard("Kind: Klotski\n" + doubtful).level.kind->id() == "klotski");
  CHECK(parseSource("a", linesFrom(kCourt) + "\n" + doubtful).boards.at(1).level.kind->id() == "klotski");
  CHECK(
      mentions(parseSource("a", "kind: sudoku\n" + doubtful).errors.at(0).message, "\"sudoku\" is unknown"));
}

TEST_CASE("a broken board is invalid at its line and column, is kept as typed, and does not stop the rest") {
  const Source source =
      parseSource("a", "Mine\nBB...C\nD..E.C\nDAAE.C\nD..E.\nF...GG\nF.HHH.\n\n" + linesFrom(kJam));
  REQUIRE(source.boards.size() == 2);
  CHECK(firstFault(source.boards[0]).starts_with("At line 5, column 6: Row 4"));
  CHECK(rowsOf(source.boards[0].level, "pieces").at(3) == "D..E.");
  CHECK(firstFault(onlyBoard("B B . . . C\nD . . E . C\nD A A E . C\nD . . E . Z\nF . . . G G\nF . H H H ."))
            .starts_with("At line 4, column 11: Block Z"));
  CHECK(firstFault(onlyBoard("BB..C\nD..E.C\nDAAE.C\nD..E..\nF...GG\nF.HHH."))
            .starts_with("At line 1, column 6"));
  CHECK(mentions(firstFault(onlyBoard("8 " + joined(kJam, "").substr(1))),
                 "line 1, column 3: It has 35 characters"));
  CHECK(firstFault(onlyBoard("BAAC\nBAAC\nDDEE\nFGI\nJ..K")).starts_with("At line 4, column 4"));
  CHECK(firstFault(onlyBoard("....\nS.?.\n...C")).starts_with("At line 2, column 3: \"?\""));
  CHECK(parseSource("a", linesFrom(kJam) + "\nAnd half of one\nBB...C\nD..E.C\n").errors.at(0).line == 9);
}

TEST_CASE("Klotski codes give their layouts") {
  const Level court = klotski({"BAAC", "BAAC", "DDEE", "FGHI", "J..K"}, {1, 3});
  for (const char* code : {"1A5FFC300", "0x1a5ffc300", "1A5FFC3", "Court\t1A5FFC300"})
    CHECK(onlyBoard(code).level.puzzle() == court.puzzle());
  CHECK(parseSource("a", "1A5FFC300\n1A5FFC300\n1A5FFC300\n").boards.size() == 3);
  CHECK(mentions(firstFault(onlyBoard("3A5FFC300")), "hero off the board"));
  CHECK(mentions(firstFault(onlyBoard("16AFFC300")), "row 1, column 1 that does not fit"));
}

TEST_CASE("a list of jams gives named boards, and names the line of a car that has no room") {
  const Source source = parseSource(
      "jams.txt",
      "Jam-1\n4\n0 1 h 2\n3 0 V 2\n.\n2\n4\n0 1 h 2\n1 0 v 2\n.\nLast one\n4\n0 1 h 2\n3 3 v 2\n");
  REQUIRE(source.boards.size() == 3);
  CHECK(source.errors.empty());
  CHECK(source.boards[0].level == gridlock({"...B", "AA.B", "....", "...."}, {}, R"("name": "Jam-1")"));
  CHECK(source.boards[1].level.name == "2");
  CHECK(firstFault(source.boards[1]) ==
        "At line 9, column 1: This car overlaps the hero at row 2, column 2.");
  CHECK(firstFault(source.boards[2]) == "At line 14, column 1: This car reaches off the board.");
}

TEST_CASE("a table's columns may come in any order, and fixing it changes only its pars") {
  const std::string board = joined(kJam, "");
  const auto table = [&](const char* first, const char* second) {
    return "My list;;\r\nPar;Notes;Board;Title\r\n" + std::string(first) + ";\"a;b\";" + board +
           ";\"Say \"\"hi\"\"\"\r\n;;;\r\n" + second + ";;" + joined(kCourt, "/") +
           ";Étoile\r\n3;;oops;Bad\r\n";
  };
  const Source source = parseSource("a.csv", table("7.0", ""));
  REQUIRE(source.boards.size() == 2);
  CHECK(source.boards[0].level == gridlock(kJam, {}, R"("name": "Say \"hi\"", "par": 7)"));
  CHECK(source.boards[1].level.name == "Étoile");
  CHECK(source.errors.at(0).describe().starts_with("a.csv:6:4: \"oops\" is not a board"));
  CHECK(source.bytesWithPars({8, 40}) == table("8", "40"));
  CHECK(onlyBoard("Easy one\t" + board + "\t9").level ==
        gridlock(kJam, {}, R"("name": "Easy one", "par": 9)"));
}

TEST_CASE("settings go above or below a grid, and a grid's par is a line of its own") {
  const std::string court = linesFrom(kCourt);
  CHECK(onlyBoard("Goal: 0, 3\nmoves = Step\n" + court + "Par 12\n").level ==
        klotski(kCourt, {0, 3}, {}, R"("moves": "step", "par": 12)"));
  CHECK(mentions(firstFault(onlyBoard("goal: home\n" + court)), "line 1, column 7: \"goal\" is \"home\""));
  CHECK(onlyBoard("radius: 3\n" + court).remarks.at(0).code == "left-out");
  CHECK(parseSource("a", "One\n" + court + "\npar: 3\n" + court).bytesWithPars({5, 6}) ==
        "One\npar: 5\n" + court + "\npar: 6\n" + court);
}

TEST_CASE("levels in JSON are read from among other text") {
  const std::string json = textOf(sample("First jam"));
  CHECK(onlyBoard("Try this:\n```json\n" + json + "```\n").level == sample("First jam"));
  CHECK(parseSource("-", json + json).boards.size() == 2);
  const Source list = parseSource("-", "[\n  {\"kind\": 5},\n" + json + "]");
  CHECK(list.boards.size() == 1);
  CHECK(list.errors.at(0).describe().starts_with("-:2:12: \"kind\" must be text"));
}

TEST_CASE("every sample is copied as text that reads back whole") {
  for (Level level : samples()) {
    std::erase_if(level.unknownKeys, [](const auto& member) { return member.first == "generated"; });
    CHECK(onlyBoard(typedText(level, builtInCatalog())).level == level);
  }
  CHECK(typedText(gridlock({"..B", "AAB", "..."}, {"#..", "...", "..."}, R"("par": 2)"), builtInCatalog()) ==
        "kind: gridlock\npar: 2\n#.B\nAAB\n...\n");
  CHECK(mentions(typedText(gridlock({"..B", "AAB", "..."}, {"..~", "...", "..."}), builtInCatalog()),
                 "tiles:\n..~\n...\n...\npieces:\n"));
}

TEST_CASE("text past a limit is refused whole") {
  CHECK(mentions(parseSource("a", std::string(kMostLines + 1, '\n')).errors.at(0).message,
                 "over 1,000,000 lines"));
  CHECK(mentions(parseSource("a", std::string(kLongestLine + 1, 'A')).errors.at(0).message,
                 "over 4,096 bytes"));
  CHECK(mentions(parseSource("a", linesFrom(Names(65, "S.C"))).errors.at(0).message, "at most 64 a side"));
  std::string pack = R"({"regions": [{"plots": ["a")";
  for (std::size_t i = 0; i < kMostBoards; ++i) pack += ",\"a\"";
  CHECK(mentions(parseSource("a.pack.json", pack + "]}]}").errors.at(0).message, "over 100,000 levels"));
}

TEST_CASE("a CSV field stays text, whatever it starts with") {
  CHECK(csvRecord({"=1+1", "+x", "-x", "@x", " =x", "a,\"b\"", "plain", ""}) ==
        "\"'=1+1\",\"'+x\",\"'-x\",\"'@x\",\"' =x\",\"a,\"\"b\"\"\",plain,\r\n");
}

TEST_CASE("a CSV field stays text where cells end at semicolons too") {
  CHECK(csvRecord({"a;=1"}) == "\"a;'=1\"\r\n");
}

}  // namespace
}  // namespace parsmith::test
