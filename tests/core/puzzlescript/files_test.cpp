#include "core/base/lists.hpp"
#include "core/formats/level_writer.hpp"
#include "core/kind/solver.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/puzzlescript/games.hpp"

namespace parsmith::test {
namespace {

GameText pushing(const std::string& levels) { return {kPush, "all Box on Spot", levels}; }

TEST_CASE("a note holds a level's name, par and intent, however it is typed") {
  for (const char* note :
       {"(parsmith: name First; par 3; require rule:push rule:9)",
        "( Parsmith : require: rule:push, rule:9 ;par=3; name First; )",
        "(parsmith: name First)/(a remark)/(parsmith: par 3) (parsmith: require rule:push rule:9)"}) {
    INFO(note);
    const BoardLine board = pushing(std::string(note) + "/PBS").source().boards.at(0);
    CHECK(board.remarks.empty());
    CHECK(board.level.name == "First");
    CHECK(board.level.par == 3);
    CHECK(board.level.require == Names{"rule:push", "rule:9"});
  }
}

TEST_CASE("nothing in a note is dropped without a word") {
  const auto codeOf = [](const std::string& levels) {
    return faultsOf(pushing(levels).source().boards.at(0)).at(0).code;
  };
  CHECK(codeOf("(parsmith: requires rule:push)/PBS") == "unknown-key");
  CHECK(codeOf("(parsmith: par 3 require rule:push)/PBS") == "bad-setting");
  CHECK(codeOf("(parsmith: par 3; par 4)/PBS") == "bad-setting");
  CHECK(codeOf("(parsmith: require rule:pull)/PBS") == "unknown-mechanic");
  CHECK(codeOf("PBS/(parsmith: par 1)") == "misplaced-note");
  CHECK(codeOf("(parsmith: par 1;/ require rule:push)/PBS") == "misplaced-note");
  CHECK(mentions(pushing("PBS//(parsmith: par 1)").source().warnings.at(0).message, "no level"));
}

TEST_CASE("a par is written into a game, and no other byte changes") {
  const Source source = pushing(
                            "(parsmith: par 12; require rule:push)/PBS//(parsmith: name B)/PBS/message Hi/  "
                            "PBS//(parsmith:)/PBS")
                            .source();
  CHECK(source.bytesWithPars(Pars(4, 1)).value() ==
        pushing("(parsmith: par 1; require rule:push)/PBS//(parsmith: par 1; name B)/PBS/message "
                "Hi/(parsmith: par 1)/  PBS//(parsmith: par 1)/PBS")
            .text());
  // The line above this row is within a comment.
  CHECK_FALSE(pushing("(a/b) PBS").source().bytesWithPars({1}).has_value());
}

TEST_CASE("a level file carries its game, and a fault in that is placed") {
  Level level = pushing("(parsmith: par 1; require rule:push)/PBS").first();
  const std::string text = writeLevel(level);
  const Level again = readLevel(text).value();
  CHECK(isSamePuzzle(level, again));
  CHECK(writeLevel(again) == text);
  std::string broken = text;
  broken.replace(broken.find("> Box ]"), 5, "> Bax");
  CHECK(readLevel(broken).error().line == 9 + pushing("").rulesLine());
  CHECK(mentions(readLevel(R"({"kind": "puzzlescript", "tiles": ["P"]})").error().message,
                 "\"rules\" is missing"));
  CHECK_FALSE(
      isSamePuzzle(level, GameText{"", "all Box on Spot", "(parsmith: require rule:push)/PBS"}.first()));
}

TEST_CASE("a turned level is a copy only in the same game, and only if its rules have no up or left") {
  const auto identity = [](const GameText& game) {
    const Level level = game.first();
    return level.kind->solver().signature(level)->identity();
  };
  CHECK(identity(pushing("PBS/#..")) == identity(pushing(".S/.B/#P")));
  CHECK(identity(pushing("PBS/#..")) != identity(pushing("PBS/.#.")));
  const std::string sideways = std::string("right ") + kPush;
  CHECK(identity({sideways, "all Box on Spot", "PBS"}) != identity({sideways, "all Box on Spot", "SBP"}));
  CHECK(identity({sideways, "all Box on Spot", "PBS"}) != identity(pushing("PBS")));
}

TEST_CASE("levels in the same room are near copies only if their pieces are alike too") {
  const auto signature = [](const std::string& inside) {
    const Level level = pushing("########/" + inside + "/########").first();
    return level.kind->solver().signature(level);
  };
  const SignaturePtr first = signature("#PB..S.#/#.B.S..#");
  CHECK(first->resemblance(*signature("#.S.B..#/#S..B.P#"), {}).empty());
  CHECK_FALSE(first->resemblance(*signature("#PB..S.#/#.B.S.U#"), {}).empty());
}

Names titlesIn(const std::string& text) {
  Names titles;
  for (const BoardLine& board : parseSource("a.sok", text).boards) titles.push_back(board.level.name);
  return titles;
}

TEST_CASE("a Sokoban collection's titles are found above its boards, below them, or after Title:") {
  const std::string board = "#####\n#@$.#\n#####\n";
  CHECK(titlesIn("; By me\n; in May\n; for you\n\n; One\n\n" + board + "\n; Two\n\n" + board) ==
        Names{"One", "Two"});
  CHECK(titlesIn("One\n" + board + "Author: Me\n\nTwo\n" + board + "Author: Me\n") == Names{"One", "Two"});
  CHECK(titlesIn(board + "; One\n\n" + board + "; Two\n") == Names{"One", "Two"});
  CHECK(titlesIn("Title: Set\n\n1\n" + board + "Title: One\nComment:\n" + board + "Comment-End:\n\n2\n" +
                 board + "Title: Two") == Names{"One", "Two"});
  CHECK(titlesIn("Title: One\n" + board + "\nTitle: Two\n" + board) == Names{"One", "Two"});
  CHECK(titlesIn(board + "\n" + board) == Names{"", ""});
}

TEST_CASE("every way of typing a Sokoban board gives the same level") {
  const Names rows{"_####", "##.o#", "#@$.#", "#*..#", "#####"};
  for (const char* text :
       {" ####\n## .#\n#@$ #\n#*  #\n#####", "-####\r\n##-.#\r\n#pb_#\r\n#B--#  \r\n#####\r\n",
        "-4#|2#-.#|#@$-#|\n#*2(-)#|5#"}) {
    INFO(text);
    CHECK(rowsOf(parseSource("A.XSB", text).boards.at(0).level, "tiles") == rows);
  }
  const Source unnamed = parseSource("-", "#####\n#@$.#\n#####\n");
  CHECK(grade(unnamed.boards.at(0).level).par() == 1);
}

TEST_CASE("a Sokoban board that may be misread gets no verdict") {
  for (const auto& [text, cause] :
       std::vector<std::pair<std::string, std::string>>{{"#####\n#@$.#\n", "do not close"},
                                                        {"######\n#@$$.#\n######", "2 crates but 1 goal"},
                                                        {"#####\n# $.#\n#####", "0 players"},
                                                        {"######\n#@$.x#\n######", "\"x\""},
                                                        {"#####\n#@$.#\n#\t#\n#####", "tab"},
                                                        {"5#|#@$.#|999999#", "counts"}}) {
    INFO(text);
    const auto faults = faultsOf(parseSource("a.xsb", text).boards.at(0));
    CHECK(std::ranges::any_of(faults, [&](const Problem& fault) {
      return fault.severity == Severity::Error && mentions(fault.message, cause);
    }));
  }
}

TEST_CASE("a Sokoban par goes under its board, and is found there again") {
  const std::string fixed =
      parseSource("a.xsb", "; One\r\n#####\r\n#@$.#\r\n#####").bytesWithPars({4}).value();
  CHECK(fixed == "; One\r\n#####\r\n#@$.#\r\n#####\r\n; parsmith: par 4");
  CHECK(parseSource("a.xsb", fixed).bytesWithPars({1}).value().ends_with("#####\r\n; parsmith: par 1"));
}

}  // namespace
}  // namespace parsmith::test
