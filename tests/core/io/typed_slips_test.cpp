// Text that could be misread without a word. It must read as it was meant, or be reported.
#include "core/base/dice.hpp"
#include "core/base/lists.hpp"
#include "tests/core/io/typed_texts.hpp"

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
  Dice dice(8);
  for (int round = 0; round < 60; ++round) {
    Names rows(5, std::string(7, '.'));
    const int sparseness = dice.between(2, 9);
    for (std::string& row : rows) {
      for (char& cell : row) cell = dice.oneIn(sparseness) ? '#' : '.';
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
  for (const std::string& text :
       {wordOf(kJam) + ", " + wordOf(kOtherJam), "[\"" + wordOf(kJam) + "\", \"" + wordOf(kOtherJam) + "\"]",
        joined(kJam, "/") + " " + joined(kOtherJam, "/"), linesFrom(abreast("   ")),
        linesFrom(abreast("  ->  ")), sheetOf(abreast("."), ","),
        sheetOf(kJam, ",") + sheetOf(kOtherJam, ","), json + linesFrom(kOtherJam),
        "The first: " + json + linesFrom(kOtherJam)}) {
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
  for (const std::string& text :
       {"```\n" + first + "```\nPar: 8\n\n```\n" + second + "```\nPar: 51\n",
        first + "\nPar: 8\n\n" + second + "\nPar: 51\n", first + "par: 8\n" + second + "par: 51\n",
        "par: 8\n\n" + first + "\npar: 51\n\n" + second,
        wordOf(kJam) + "\nPar: 8\n" + wordOf(kOtherJam) + "\nPar: 51\n",
        "- " + wordOf(kJam) + " (8 moves)\n- " + wordOf(kOtherJam) + " - 51 moves\n"}) {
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
  for (const std::string& text : {"1 " + first + "\n2 " + second, first + ",easy\n" + second + ",hard"})
    CHECK(fixed(text) == text);
  CHECK(fixed("1 " + first + " 70\n2 " + second + " 71") == "8 " + first + " 70\n51 " + second + " 71");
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
  CHECK(onlyBoard("kind: Rush Hour\n" + linesFrom(kJam)).level.kind == "gridlock");
}

}  // namespace
}  // namespace parsmith::test
