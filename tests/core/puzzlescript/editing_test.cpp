#include <algorithm>
#include <set>

#include "core/analysis/analyse.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/game_copies.hpp"
#include "core/formats/level_writer.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/model/locks.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/puzzlescript/games.hpp"
#include "tests/support/game_edits.hpp"

namespace parsmith::test {
namespace {

// As untidy as a game that still plays can be. It has two floors, and a full stop is a wall.
constexpr std::string_view kUntidy = R"((A game (with a comment
over two lines))
title Untidy

OBJECTS
Grass g
green
Sand (dry)
#EEDD99#CCBB77
00000
01000 (a pebble)
00000
00000
00000

Rock .
grey

Player
white transparent
.000.
11111

Box (soon
to be a barrel)
orange

Pad
yellow
LEGEND
Background = Grass or Sand
s=Sand
P = player
b = Box  and  Grass
o = Pad (last letter (of
all))
Pushable = Box
Blocker = Player or Rock or Box
SOUNDS
Box move 123
COLLISIONLAYERS
Background
Pad
Player, (Ghost,) Rock,	Pushable
RULES
(pushing)
[> Player|Pushable]->[> Player|> Pushable] sfx0 (the usual)
+ [ > Box | Box ] -> [ > Box | > Box ]
startloop
random [ Pad Rock ] -> [ Pad ] (never
at all)
endloop
(@note) late [ Box Pad ] -> message Well (done)
WINCONDITIONS
all Pad on Box
LEVELS (they start
here)
message One
(parsmith: par 1; require rule:47)
message Two
  .....
  .pBo. (the point)
  ..
message Three
(about the second)
(Parsmith : NAME = Second ;require rule:48 rule:note)
sPgbo
(between rows)
ssggg

(old
#####

#####)

gPbo (parsmith: par 1))";

GameSourcePtr after(const GameSourcePtr& game, const GameEdit& edit) {
  const auto next = game->edited(edit);
  REQUIRE_MESSAGE(next, next.error().message);
  return *next;
}

std::string refusalOf(const GameSourcePtr& game, const GameEdit& edit) {
  const auto next = game->edited(edit);
  return next ? "" : next.error().message;
}

const GameDesign& designIn(const GameSourcePtr& game) { return *game->levels().front().kind->design(); }

Level paintedWith(Level level, const std::string& object, Point cell) {
  const Schema& schema = schemaOf(level);
  paintCell(level, schema.layers.front(), cell,
            std::ranges::find(schema.brushes, object, &Brush::label)->symbol);
  return level;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

TEST_CASE("random edits change only what they are about") {
  Names texts{std::string(kUntidy), replaced(std::string(kUntidy), "\n", "\r\n")};
  for (const Starter& starter : gameLanguage().starters()) texts.push_back(starter.text);
  std::set<std::size_t> made;
  for (int seed = 0; seed < 60; ++seed) {
    Rng rng(seed);
    GameSourcePtr game = gameFrom(texts[seed < 40 ? seed % 2 : seed % texts.size()]);
    REQUIRE(!game->isBroken());
    for (int step = 0; step < 25; ++step) {
      const GameEdit edit = randomEdit(*game, rng);
      const auto next = game->edited(edit);
      if (!next) continue;
      INFO("seed ", seed, ", step ", step, ", edit ", edit.index(), "\n", game->text(), "\n>>>>\n",
           (*next)->text());
      REQUIRE(faultInEdit(*game, edit, **next) == "");
      game = *next;
      made.insert(edit.index());
    }
  }
  // All but ReplaceLevels and SetText.
  CHECK(made.size() == std::variant_size_v<GameEdit> - 2);
}

TEST_CASE("a stroke changes one character, and keeps the others' case") {
  const GameSourcePtr game = gameFrom(kUntidy);
  const GameSourcePtr painted = after(game, SetLevel{0, paintedWith(game->levels()[0], "Rock", {2, 1})});
  CHECK(painted->text() == replaced(std::string(kUntidy), ".pBo.", ".p.o."));
  CHECK(painted->levels()[0].kind == game->levels()[0].kind);
}

TEST_CASE("painting replaces only what shares the layer, and a new mix gets a letter") {
  const GameSourcePtr game = gameFrom(starterCalled("push").text);
  CHECK(paintedWith(game->levels()[0], "Crate", {2, 2}).layer("tiles").at({2, 2}) == U'*');
  CHECK(paintedWith(game->levels()[0], "Wall", {3, 2}).layer("tiles").at({3, 2}) == U'#');
  const Level mixed = paintedWith(game->levels()[0], "Target", {1, 3});
  CHECK(!anyError(mixed.kind->validate(mixed)));
  const GameSourcePtr lettered = after(game, SetLevel{0, mixed});
  CHECK(lettered->text() ==
        replaced(replaced(game->text(), "and Target\n", "and Target\nA = Player and Target\n"), "#P.#..#",
                 "#A.#..#"));

  const Level alone = mixed.kind->editor().lettered(mixed);
  CHECK(readLevel(writeLevel(alone)).value().layer("tiles").at({1, 3}) == U'A');
  Level erased = alone;
  eraseCell(erased, schemaOf(alone).layers.front(), {1, 3}, std::nullopt);
  CHECK(erased.layer("tiles").at({1, 3}) == U'T');
}

TEST_CASE("an intent that goes by a line follows its rule") {
  const GameSourcePtr game = gameFrom(kUntidy);
  const auto intentAfter = [&](const GameEdit& edit) { return after(game, edit)->levels()[1].require; };
  REQUIRE(designIn(game).rules[1].mechanic == "rule:48");
  CHECK(intentAfter(SetTitle{""}) == Names{"rule:47", "rule:note"});
  CHECK(intentAfter(NameRule{1, "big shove"}) == Names{"rule:big-shove", "rule:note"});
  CHECK(intentAfter(NameRule{5, ""}) == Names{"rule:48", "rule:53"});
  CHECK(intentAfter(RemoveRule{1}) == Names{"rule:note"});
  CHECK(intentAfter(RemoveRule{5}) == Names{"rule:48"});
  CHECK(intentAfter(MoveRule{5, 0}) == Names{"rule:49", "rule:note"});
  CHECK(after(game, MoveRule{0, 6})->levels()[0].require == Names{"rule:53"});
}

TEST_CASE("what a designer types stays text in the game's file") {
  const GameSourcePtr game = gameFrom(starterCalled("push").text);
  Level level = game->levels()[0];
  level.name = "a) (b; par 9\n###";
  setLockedCells(schemaOf(level), level, {{2, 1}});
  const GameSourcePtr named =
      after(after(after(game, SetLevel{0, level}), InsertMessage{1, "(x\n#P#"}), SetTitle{"(\nRULES"});
  CHECK(named->notes().empty());
  CHECK(named->levels().size() == 3);
  CHECK(named->levels()[0].name == "a] [b, par 9 ###");
  CHECK(named->levels()[0].locked == level.locked);
  CHECK(named->entries()[1].message == "- (x #P#");
}

TEST_CASE("an edit that would break the game is refused, with the cause") {
  const GameSourcePtr game = gameFrom(starterCalled("push").text);
  CHECK(mentions(refusalOf(game, RemoveName{"Crate"}), "Crate is in Push and a way to win"));
  CHECK(mentions(refusalOf(game, RemoveName{"Wall"}), "level 1, level 2 and level 3"));
  CHECK(mentions(refusalOf(game, Rename{"Crate", "left"}), "has a meaning"));
  CHECK(mentions(refusalOf(game, Rename{"Crate", "wall"}), "already"));
  CHECK(mentions(refusalOf(game, Rename{"Crate", "big crate"}), "one word"));
  CHECK(mentions(refusalOf(game, Rename{"Player", "Hero"}), "nothing called Player"));
  CHECK(mentions(refusalOf(game, NameRule{0, "12"}), "number"));
  CHECK(mentions(refusalOf(gameFrom(kUntidy), SetGroup{"Background", {"Pad"}}), "under Source"));
  const GameSourcePtr stacked = after(game, SetLevel{1, paintedWith(game->levels()[1], "Crate", {1, 1})});
  CHECK(mentions(refusalOf(stacked, SetLayer{"Target", 2}), "share a cell in level 2"));
  CHECK(mentions(refusalOf(gameFrom(starterCalled("blank").text), RemoveEntry{0}), "at least one level"));
}

TEST_CASE("typed text keeps the file's line endings, and a broken game keeps its last levels") {
  const std::string plain = starterCalled("push").text;
  const GameSourcePtr game = gameFrom(replaced(plain, "\n", "\r\n"));
  const std::string typed = replaced(plain, "(@Push)", "(@Push)\n[ Oops ] -> [ ]");
  const GameSourcePtr broken = after(game, SetText{typed});
  CHECK(broken->text() == replaced(typed, "\n", "\r\n"));
  REQUIRE(broken->isBroken());
  CHECK(broken->notes().front().line == designIn(game).rules[0].line + 1);
  CHECK(broken->levels() == game->levels());
  CHECK(mentions(refusalOf(broken, RemoveRule{0}), "has an error"));
  CHECK(after(broken, SetText{plain})->text() == game->text());
}

TEST_CASE("bytes that are not UTF-8 stay on their lines") {
  const std::string text = replaced(starterCalled("push").text, "LEVELS\n=======\n",
                                    "LEVELS\n=======\nmessage caf\xE9\nmessage na\xEFve\n");
  CHECK(editedGame(parseSource("game.txt", text), RemoveEntry{0}) ==
        replaced(text, "message caf\xE9\n", "\n"));
}

TEST_CASE("each rule is told in a sentence, and one that pictures cannot show is not") {
  const auto told = [](const std::string& rule) {
    return designIn(gameFrom(GameText{.rules = rule + "\n", .level = "P"}.text())).rules.front().sentence;
  };
  CHECK(told("[ > Player | Box ] -> [ > Player | > Box ]") ==
        "When Player moves into Box, Box moves the same way.");
  CHECK(told("[ < Player | Box ] -> [ < Player | < Box ]") ==
        "When Player moves away from Box, Box moves the same way.");
  CHECK(told("[ > Player | Mud | no Wall ] -> [ | Mud | Player ]") ==
        "When Player moves into Mud and the cell after that has no Wall, Player goes 2 cells on.");
  CHECK(told("late [ Box Mud ] -> [ Urn ] again") ==
        "After moving, when Box is in a cell with Mud, Box turns into Urn, and Mud disappears, and the rules "
        "run again.");
  CHECK(told("down [ stationary Box | no Wall ] -> [ > Box | ]") ==
        "When Box stands still and the cell below has no Wall, Box moves down.");
  CHECK(told("[ > Player | ... | Net ] -> cancel") ==
        "When Player moves forward and a cell further on has Net, the move is cancelled.");
  CHECK(told("[ Box ] -> [ randomdir Box ]") == "");
}

TEST_CASE("every starter has three levels that rise and force their intent, and nothing idle") {
  const auto starters = gameLanguage().starters();
  REQUIRE(starters.size() == 7);
  for (const Starter& starter : starters.first(6)) {
    const GameSourcePtr game = gameFrom(starter.text);
    CHECK(game->notes().empty());
    REQUIRE(game->levels().size() == 3);
    double bits = 0;
    for (const Level& level : game->levels()) {
      INFO(level.name);
      const Report report = analyse(level, Thoroughness::Full, Budget({60}));
      REQUIRE(report.par() > 1);
      CHECK(report.intent.at(0).status() == IntentStatus::Forced);
      CHECK(report.idleParts.empty());
      CHECK(std::exchange(bits, report.metrics().front().value) < report.metrics().front().value);
    }
  }
}

TEST_CASE("any starter's mechanic joins any other starter, leaves its pars, and plays its own levels there") {
  const auto parOf = [](const Level& level) { return analyse(level, Thoroughness::Par, Budget({60})).par(); };
  for (const Starter& donor : gameLanguage().starters().first(6)) {
    const std::vector<Level> own = gameFrom(donor.text)->levels();
    for (const Starter& host : gameLanguage().starters()) {
      if (host.id == donor.id) continue;
      INFO(donor.id, " in ", host.id);
      const GameSourcePtr game = gameFrom(host.text);
      const GameSourcePtr both = after(game, AddMechanic{donor.text});
      CHECK(both->notes().empty());
      // Under gravity, no level is as it was.
      if (donor.id != "gravity") CHECK(parOf(both->levels().back()) == parOf(game->levels().back()));
      if (host.id != "blank") continue;
      // Every level of that game needs a goal, which those with crates lack.
      const bool hasGoal = own.back().kind->design()->pictures.contains("Goal");
      const GameSourcePtr ready = hasGoal ? both : after(both, RemoveWin{0});
      CHECK(parOf(after(ready, SetLevel{0, own.back()})->levels().front()) == parOf(own.back()));
    }
  }
}

}  // namespace
}  // namespace parsmith::test
