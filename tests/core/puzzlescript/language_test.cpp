#include <algorithm>

#include "assets/embedded.hpp"
#include "core/base/lists.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/puzzlescript/games.hpp"

namespace parsmith::test {
namespace {

std::string withReplaced(std::string text, std::string_view old, std::string_view fresh) {
  REQUIRE(mentions(text, old));
  return text.replace(text.find(old), old.size(), fresh);
}

int lineWith(const std::string& text, std::string_view part) {
  return static_cast<int>(std::ranges::count(text.substr(0, text.rfind(part)), '\n')) + 1;
}

TEST_CASE("a faulty rule is refused on its line, with the cause, and no level is graded") {
  for (const auto& [rule, cause] : std::vector<std::pair<std::string, std::string>>{
           {"[ Box ] [ Urn ]", "arrow"},
           {"[ Box | ] -> [ Box ]", "2 cells"},
           {"[ Box ] [ Urn ] -> [ Box ]", "2 brackets"},
           {"[ Bax ] -> [ ]", "\"Bax\" is not defined"},
           {"[ Box ] -> [ Load ]", "which object \"Load\""},
           {"[ Box ] -> [ moving Box ]", "which way \"moving\""},
           {"[ Box ] -> [ Box Urn ]", "share a collision layer"},
           {"[ > ] -> [ ]", "needs the name"},
           {"[ > no Box ] -> [ ]", "one such word"},
           {"[ no K ] -> [ ]", "\"and\""},
           {"[ ... | Box ] -> [ ... | ]", "each side"},
           {"[ Box | ... | Urn ] -> [ Box | | Urn ]", "same place"},
           {"[ random Box ] -> [ ]", "after the arrow"},
           {"late [ Box ] -> [ > Box ]", "late rule"},
           {"late rigid [ Box ] -> [ ]", "cannot be rigid"},
           {"+ [ Box ] -> [ ]", "there is none"},
           {"[ Box (why) ] -> [ ]", "comment"},
           {"win [ Box ] -> [ ]", "before a rule's first bracket"},
           {"startloop", "no endloop"},
           {"endloop", "no startloop"}}) {
    INFO(rule);
    const GameText game{rule, "", "P"};
    const Source source = game.source();
    REQUIRE(source.errors.size() == 1);
    CHECK(source.errors[0].line == game.rulesLine());
    CHECK(mentions(source.errors[0].message, cause));
    CHECK(source.boards.empty());
  }
}

TEST_CASE("errors elsewhere name their line, and stop the game only if they leave its play open") {
  const std::string good = GameText{kPush, "all Box on Spot", "PBS", "title Fine"}.text();
  struct Case {
    const char* old;
    const char* fresh;
    bool plays;
  };
  for (const Case& c : {Case{"title Fine", "titel Fine", true},
                        {"title Fine", "color_palette 99", true},
                        {"Mud M\nred", "Mud M\nrouge", true},
                        {"SOUNDS\n", "SOUNDS\nBox hums 12", true},
                        {"Trap = Mud or Net", "Trap = Mud or Net and Box", false},
                        {"Trap = Mud or Net", "Trap = Mud or Nit", false},
                        {"K = Box and Mud", "K = Box and Urn", false},
                        {"Mud, Net", "Mud, Net, Nit", false},
                        {"all Box on Spot", "all Box in Spot", false},
                        {"PBS\n", "PB?", true}}) {
    INFO(c.fresh);
    const std::string text = withReplaced(good, c.old, c.fresh);
    const Source source = parseSource("game", text);
    REQUIRE_FALSE(source.errors.empty());
    CHECK(source.errors[0].line ==
          lineWith(text, c.fresh) + std::ranges::count(std::string_view(c.fresh), '\n'));
    CHECK(source.boards.empty() != c.plays);
  }
}

TEST_CASE("a game reads the same in any case, with any line ending, and with comments anywhere") {
  const std::string text =
      GameText{kPush, "all Box on Spot", "message Go (now/PB.S/(a (nested)/ comment)/....//message Done"}
          .text();
  const Level clean = parseSource("a", text).boards.at(0).level;
  CHECK(rowsOf(clean, "tiles") == Names{"PB.S", "...."});
  for (const std::string_view ending : {"\r\n", "\r", " \t\n"}) {
    std::string saved = "\uFEFF";
    for (const char c : text)
      saved += c == '\n' ? std::string(ending) : std::string(1, static_cast<char>(std::tolower(c)));
    const Source source = parseSource("a.json", saved);
    CHECK(source.errors.empty());
    REQUIRE(source.boards.size() == 1);
    CHECK(source.boards[0].line == lineWith(text, "PB.S"));
    CHECK(grade(source.boards[0].level).par() == 2);
  }
}

TEST_CASE("names and level characters ignore case in any script") {
  const std::string text =
      withReplaced(GameText{"[ > Player | ЯЩИК ] -> [ > Player | > ящик ]", "all Box on Spot", "PéS"}.text(),
                   "Box B", "Box B Ящик É");
  CHECK(grade(parseSource("a", text).boards.at(0).level).par() == 1);
}

TEST_CASE("a row of another length is filled or cut as PuzzleScript does, with a warning") {
  const BoardLine board = GameText{"", "", "P../#/SSSSS"}.source().boards.at(0);
  CHECK(rowsOf(board.level, "tiles") == Names{"P..", "###", "SSS"});
  REQUIRE(board.remarks.size() == 2);
  CHECK(mentions(board.remarks[0].message, "repeated"));
  CHECK(mentions(board.remarks[1].message, "cut off"));
}

TEST_CASE("a level with an unknown character is invalid, and the others keep their numbers") {
  const Source source = GameText{"", "some Player on Spot", "P?S//PS"}.source();
  REQUIRE(source.boards.size() == 2);
  CHECK(saysInOrder(faultsOf(source.boards[0]).at(0).message, {"column 2", "\"?\""}));
  CHECK(grade(source.boards[1].level).par() == 1);
}

TEST_CASE("a rule that expands past the limit is refused before it is expanded") {
  std::string cells = "moving Mess";
  for (int i = 0; i < 60; ++i) cells += " | moving Mess";
  const GameText game{"[ " + cells + " ] -> cancel", "", "P"};
  CHECK(game.source().errors.at(0).line == game.rulesLine());
  CHECK(mentions(game.source().errors.at(0).message, "100,000"));
}

TEST_CASE("games as large as any published load and play, and larger ones are refused") {
  const auto withObjects = [](int count) {
    std::string objects;
    std::string layers;
    std::string rules;
    for (int i = 0; i < count; ++i) {
      const std::string name = "O" + std::to_string(i);
      objects += name + "\nred\n\n";
      layers += name + (i % 2 == 0 ? ", " : "\n");
      rules += "[ moving Player | Mess | " + name + " ] -> [ Player | Mess | ]\n";
    }
    std::string level = "PS" + std::string(98, '.');
    for (int y = 1; y < 90; ++y) level += "/" + std::string(100, '.');
    const std::string text = GameText{rules, "some Player on Spot", level}.text();
    return parseSource("a", withReplaced(withReplaced(text, "LEGEND", objects + "LEGEND"), "Mud, Net\n",
                                         "Mud, Net\n" + layers));
  };
  CHECK(grade(withObjects(400).boards.at(0).level, Thoroughness::Par).par() == 1);
  CHECK(mentions(withObjects(1100).errors.at(0).message, "1024 objects"));
  std::string huge = std::string(300, '.');
  for (int y = 1; y < 200; ++y) huge += "/.";
  CHECK(mentions(GameText{"", "", huge}.source().errors.at(0).message, "40,000 cells"));
}

TEST_CASE("a level is drawn with its sprites, in the game's palette") {
  const std::string text = withReplaced(GameText{"", "", "P", "color_palette ega"}.text(), "Hero P\nred",
                                        "Hero P\n#123 pink\n00...\n00...\n.....\n.....\n....1");
  const Level level = parseSource("a", text).boards.at(0).level;
  const std::vector<Shape> shapes = level.kind->describe(level, {}).shapes;
  REQUIRE(shapes.size() == 4);
  CHECK(shapes[1].colour.rgb == 0xFF5555);
  CHECK(shapes[2].colour.rgb == 0x112233);
  CHECK(shapes[2].box.centre().x == doctest::Approx(0.2));
  CHECK(shapes[3].colour.rgb == 0xFF55FF);
}

TEST_CASE("the games that are shipped have no faults, and their pars are right") {
  for (const EmbeddedFile& file : embeddedGames()) {
    INFO(file.path);
    const Source source = parseSource(std::string(file.path), file.text);
    CHECK(source.errors.size() + source.warnings.size() == 0);
    REQUIRE_FALSE(source.boards.empty());
    for (const BoardLine& board : source.boards) {
      // A starter states none, since its first edit would make that wrong.
      CHECK(board.level.par.has_value() != file.path.starts_with("games/starters/"));
      CHECK(gradeOf(grade(board.level, Thoroughness::Intent), board.level.par) == Grade::Pass);
    }
  }
}

}  // namespace
}  // namespace parsmith::test
