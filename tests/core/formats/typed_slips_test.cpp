// Text that could be misread without a word. It must read as it was meant, or be reported.
#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kind/kind.hpp"
#include "tests/core/formats/typed_texts.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

const Names kOtherJam{"BCDDE.", "BCF.EG", "B.FAAG", "HHHI.G", "..JIKK", "LLJMM."};

std::string wordOf(const Names& rows) { return swapped(joined(rows, ""), '.', "o"); }

std::string sheetOf(const Names& rows, const std::string& separator) {
  return swapped(linesFrom(rows, separator), '.', "");
}

Names abreast(const std::string& gap) {
  Names rows;
  for (std::size_t y = 0; y < kJam.size(); ++y) rows.push_back(kJam[y] + gap + kOtherJam[y]);
  return rows;
}

std::vector<std::optional<int>> parsIn(const std::string& text) {
  std::vector<std::optional<int>> pars;
  for (const BoardLine& board : parseSource("a", text).boards) pars.push_back(board.level.par);
  return pars;
}

// The line of each board that is invalid, and then of each text that gives none.
std::vector<int> faultyLines(const std::string& text) {
  const Source source = parseSource("a", text);
  std::vector<int> lines;
  for (const BoardLine& board : source.boards) {
    const auto faults = faultsOf(board);
    if (anyError(faults))
      lines.push_back(std::stoi(faults.front().message.substr(std::string("At line ").size())));
  }
  for (const Error& error : source.errors) lines.push_back(error.line);
  return lines;
}

TEST_CASE("no row of walls is taken for a comment or a heading") {
  Rng rng(8);
  for (int round = 0; round < 60; ++round) {
    Names rows(5, std::string(7, '.'));
    const int sparseness = rng.between(2, 9);
    for (std::string& row : rows) {
      for (char& cell : row) cell = rng.oneIn(sparseness) ? '#' : '.';
    }
    rows[2].front() = 'S';
    rows[2].back() = 'C';
    for (const std::string& text :
         {linesFrom(rows), linesFrom(rows, " "), linesFrom(rows, ","), linesFrom(rows, "\t"),
          sheetOf(rows, "\t"), sheetOf(rows, ","), sheetOf(rows, ";")}) {
      INFO(text);
      CHECK(rowsOf(onlyBoard(text).level, "tiles") == rows);
    }
  }
  CHECK(onlyBoard("name: Puzzle\n" + linesFrom(kJam)).level.name == "Puzzle");
}

TEST_CASE("two boards are both read, on one line, side by side or in one sheet") {
  const std::string json = textOf(gridlock(kJam));
  const Names texts{wordOf(kJam) + ", " + wordOf(kOtherJam),
                    "[\"" + wordOf(kJam) + "\", \"" + wordOf(kOtherJam) + "\"]",
                    joined(kJam, "/") + " " + joined(kOtherJam, "/"),
                    linesFrom(abreast("   ")),
                    linesFrom(abreast("  ->  ")),
                    sheetOf(abreast("."), ","),
                    sheetOf(kJam, ",") + sheetOf(kOtherJam, ","),
                    json + linesFrom(kOtherJam),
                    "The first: " + json + linesFrom(kOtherJam)};
  for (const std::string& text : texts) {
    INFO(text);
    const Source source = parseSource("a", text);
    CHECK(source.errors.empty());
    REQUIRE(source.boards.size() == 2);
    CHECK(rowsOf(source.boards[0].level, "pieces") == kJam);
    CHECK(rowsOf(source.boards[1].level, "pieces") == kOtherJam);
  }
  CHECK(parseSource("list.json", "[" + json + "," + json + "]").boards.size() == 2);
}

TEST_CASE("a par goes to the board that it was written for") {
  const std::string first = linesFrom(kJam);
  const std::string second = linesFrom(kOtherJam);
  const std::vector<std::optional<int>> both{8, 51};
  const Names texts{"```\n" + first + "```\nPar: 8\n\n```\n" + second + "```\nPar: 51\n",
                    first + "\nPar: 8\n\n" + second + "\nPar: 51\n",
                    first + "par: 8\n" + second + "par: 51\n",
                    "par: 8\n\n" + first + "\npar: 51\n\n" + second,
                    "par: 8\n\nLevel 1\n" + first + "\npar: 51\n\nLevel 2\n" + second,
                    "par: 8\n\n" + first + "---\npar: 51\n\n" + second,
                    wordOf(kJam) + "\nPar: 8\n" + wordOf(kOtherJam) + "\nPar: 51\n",
                    "- " + wordOf(kJam) + " (8 moves)\n- " + wordOf(kOtherJam) + " - 51 moves\n"};
  for (const std::string& text : texts) {
    INFO(text);
    CHECK(parsIn(text) == both);
  }
  const std::string chat = "Here you are:\n\n### One\n\nAn easy one.\n\n```\n" + first +
                           "```\n\n**Par:** 8\n\n### Two\n\n" + second;
  CHECK(parsIn(chat) == std::vector<std::optional<int>>{8, std::nullopt});
  CHECK(parseSource("a", chat).boards.at(0).level.name == "One");
  CHECK(onlyBoard("par: 8\n" + first + "\npar: 9\n").remarks.at(0).code == "left-out");
}

TEST_CASE("fixing pars harms nothing else in the text") {
  const std::string first = wordOf(kJam);
  const std::string second = wordOf(kOtherJam);
  const auto fixed = [](const std::string& text) { return parseSource("a", text).bytesWithPars({8, 51}); };
  CHECK(fixed("1," + first + ",7\n2," + second + ",50\n") == "1," + first + ",8\n2," + second + ",51\n");
  const Names texts{"1 " + first + "\n2 " + second, first + ",easy\n" + second + ",hard"};
  for (const std::string& text : texts) CHECK(fixed(text) == text);
  CHECK(fixed("1 " + first + " 70\n2 " + second + " 71") == "8 " + first + " 70\n51 " + second + " 71");
  CHECK(parsIn("1 " + first + " 5\n2 " + second + " 14\n3 " + first + " 25") ==
        std::vector<std::optional<int>>{1, 2, 3});
  const std::string gapped = "1," + first + ",8\n2," + second + ",51\n4," + first + ",8\n";
  CHECK(parseSource("a", gapped).bytesWithPars({8, 51, 8}) == gapped);
  CHECK(parseSource("a", "Board,Par,Moves\n" + first + ",9,12").bytesWithPars({8}) ==
        "Board,Par,Moves\n" + first + ",8,12");
  const std::string table = "| | | | | | |\n|-|-|-|-|-|-|\n" + linesFrom(kJam, "|", "|", "|");
  CHECK(fixed(table + "\npar: about 50\n" + linesFrom(kOtherJam)) ==
        "par: 8\n" + table + "\npar: 51\n" + linesFrom(kOtherJam));
}

TEST_CASE("a slip is reported on its own line, and is never graded as some other board") {
  const std::string word = wordOf(kJam);
  const std::string jam = linesFrom(kJam);
  const std::vector<std::pair<std::string, int>> slips{
      {"90 1A9BF0C00\n79 1ADEF800Z\n66 1AFF98000\n", 2},
      {"First 1A9BF0C00\nSecond 1ADEF80000\nThird 1AFF98000\n", 2},
      {"Name,Board,Par\nOne," + word + ",8\nTwo,BBoooC\n", 3},
      {"BAAC/BAAC/DEEF/DGHF/I..J\nBAAC/BAAC\n", 2},
      {word + "\nBCDDEoBCFoEGBoFAAG HHHIoGooJIKKLLJMMo\n" + word, 2},
      {jam + "\nBCDDE.\nBCF.EG\n\n" + jam, 8},
      {"BB,,,,,C\n" + sheetOf({kJam.begin() + 1, kJam.end()}, ","), 1},
      {sheetOf({kJam.begin(), kJam.end() - 1}, ",") + "F,,HH,H,H,\n", 6},
      {"Jam\n6\n1 2 h 2\n5Ov3\n3 1 v 3\n.\n", 4},
      {"Jam\n6\n1 2 hh 2\n3 1 v 3\n.\n", 3},
      {"AA...O\nP..Q.O\nPXXQO.\nP..Q..\nB...CC\nB.RRR.\n", 1},
      {"BAAC\nBAAC\nDEEF\nDGHF\nI.J\n", 5},
      {"BAAC\nBAAC\nDEEF\nDGHF\nIJ\n", 5},
      {"uuur\nl..r\nlddd\n", 1},
  };
  for (const auto& slip : slips) {
    INFO(slip.first);
    CHECK(faultyLines(slip.first) == std::vector{slip.second});
  }
}

TEST_CASE("digits along an edge are cells if the board needs them, and otherwise are said to be labels") {
  CHECK(rowsOf(onlyBoard("0..R\n1..B\n2..G\n3..Y\n").level, "tiles") ==
        Names{"0...", "1...", "2...", "3..."});
  CHECK(mentions(onlyBoard("123456\n" + linesFrom(kJam)).remarks.at(0).message, "read as labels"));
}

TEST_CASE("Klotski may have a character for each shape, if that can be read in just one way") {
  for (const char* text : {"2442/2442/2332/2112/1001", "VCCV\nVCCV\nVHHV\nVSSV\nS..S",
                           "张曹曹马\n张曹曹马\n黄关关赵\n黄卒卒赵\n卒　　卒"}) {
    INFO(text);
    CHECK(grade(onlyBoard(text).level, Thoroughness::Par).par() == 90);
  }
  CHECK(faultyLines("VCCV\nVCCV\nV..V\nV..V\nHHHH\n") == std::vector{1});
  CHECK(onlyBoard("kind: Rush Hour\n" + linesFrom(kJam)).level.kind->id() == "gridlock");
}

TEST_CASE("pars are written only into text that then reads as before") {
  const Scratch scratch;
  const std::string first = linesFrom(kJam);
  const std::string second = linesFrom(kOtherJam);
  const Names texts{"One\n" + first + "\nTwo\n" + second + "\npar: 22\n", first + "---\n" + second,
                    first + second};
  for (const std::string& text : texts) {
    INFO(text);
    REQUIRE(readSource(scratch.write("a", text)).writePars({8, 51}).has_value());
    CHECK(parsIn(scratch.read("a")) == std::vector<std::optional<int>>{8, 51});
  }
  const std::string mixed = "Name " + wordOf(kJam) + "\n" + wordOf(kOtherJam);
  CHECK(mentions(readSource(scratch.write("a", mixed)).writePars({8, 51}).error().message, "left alone"));
  CHECK(scratch.read("a") == mixed);
}

TEST_CASE("a title is no row of Klotski, though four more small blocks would be a board too") {
  for (const std::string title : {"横刀立马", "Тест", "No.1", "0001", "LV01", "2024", "QUIZ"}) {
    INFO(title);
    const Level level = onlyBoard(title + "\n" + linesFrom(kCourt)).level;
    CHECK(level.name == title);
    CHECK(rowsOf(level, "pieces") == kCourt);
  }
  CHECK(rowsOf(onlyBoard("LMNP\n" + linesFrom(kCourt)).level, "pieces").size() == 6);
}

TEST_CASE("each board of a list keeps its own name, whatever that starts with") {
  const std::string word = wordOf(kJam);
  const std::vector<std::pair<std::string, Names>> lists{
      {"EASY\n1A9BF0C00\nHARD\n1ADEF8000\n", {"EASY", "HARD"}},
      {"Name,Board,Par\n#1," + word + ",8\n% done," + word + ",8\n", {"#1", "% done"}},
      {"#1 " + word + " 8\nPuzzle # 2: " + word + "\n/* 3 */ \"" + word + "\",", {"1", "Puzzle # 2", ""}},
      {"8 " + word + " 1247\n#8 " + word + " 1247\n", {""}},
      {"Name\tBoard\tNotes\nA\t" + word + "\t7\" wide\nB\t" + word + "\tok\nC\t" + word + "\t9\" wide\n",
       {"A", "B", "C"}},
      {"Level 1\n\n" + word + "\n\n## Two\n\n" + word + "\n\nName: Three\nBoard: " + word,
       {"Level 1", "Two", "Three"}},
      {"## Easy\nLevel 1\n" + linesFrom(kJam), {"Level 1"}},
      {"That was a nice one.\nLevel 2\n" + linesFrom(kJam), {"Level 2"}},
      {"101,,,,,\n" + sheetOf(kJam, ","), {"101"}},
      {"BEGINNER/EXPERT\n\n" + linesFrom(kJam) + "\nid 3fa85f64ab\n", {"BEGINNER/EXPERT"}},
      {"12/05/2024 " + joined(kJam, "/") + "//first", {"12/05/2024"}},
      {"^v.#v\nv<.<.\n# a note\n.v>.>\n>.>v.\n", {""}},
  };
  for (const auto& list : lists) {
    INFO(list.first);
    const Source source = parseSource("a", list.first);
    CHECK(source.errors.empty());
    Names names;
    for (const BoardLine& board : source.boards) names.push_back(board.level.name);
    CHECK(names == list.second);
  }
}

TEST_CASE("a setting that only one likely kind has decides the kind") {
  CHECK(onlyBoard("goal: 2,2\nGAA.\nG.BB\nEECC\n.DD.\n").level.kind->id() == "klotski");
  CHECK(onlyBoard("Goal: escape\n" + linesFrom(kJam)).level.kind->id() == "gridlock");
}

}  // namespace
}  // namespace parsmith::test
