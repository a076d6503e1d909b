#include "tests/core/puzzlescript/games.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/readers.hpp"

namespace parsmith::test {
namespace {

struct RandomTerm {
  std::string word;
  std::string name;
};

class RuleDice {
 public:
  explicit RuleDice(Rng& rng) : rng_(&rng), late_(rng.oneIn(5)) {}

  std::string rule() {
    std::string left;
    std::string right;
    for (int brackets = rng_->oneIn(5) ? 2 : 1; brackets > 0; --brackets) {
      Names before;
      Names after;
      for (int cells = rng_->between(1, 3); cells > 0; --cells) addCell(before, after);
      left += "[ " + joined(before, " | ") + " ] ";
      right += "[ " + joined(after, " | ") + " ] ";
    }
    std::string prefix = late_ ? "late " : rng_->pick(std::array{"", "", "", "rigid "});
    if (rng_->oneIn(3))
      prefix += rng_->pick(std::array{"up ", "down ", "left ", "right ", "horizontal ", "right up "});
    const char* command =
        rng_->oneIn(6) ? rng_->pick(std::array{"again", "again", "again", "cancel", "win", "restart", "sfx1"})
                       : "";
    return prefix + left + "-> " + right + command + "\n";
  }

 private:
  const char* object() {
    return rng_->pick(std::array{"Player", "Player", "Box", "Box", "Urn", "Mud", "Net", "Spot", "Wall"});
  }
  const char* movement() {
    return late_ ? ""
                 : rng_->pick(std::array{">", ">", ">", "<", "^", "up", "left", "moving", "stationary",
                                         "parallel", "action"});
  }

  RandomTerm term() {
    const char* word = rng_->oneIn(3) ? movement() : rng_->pick(std::array{"", "", "", "no"});
    return {word, rng_->oneIn(4) ? rng_->pick(std::array{"Load", "Trap", "Mess", "K"}) : object()};
  }

  void addCell(Names& before, Names& after) {
    if (!before.empty() && rng_->oneIn(7)) {
      before.emplace_back("...");
      after.emplace_back("...");
    }
    before.emplace_back();
    after.emplace_back();
    for (int terms = rng_->pick(std::array{0, 1, 1, 1, 1, 2}); terms > 0; --terms) {
      RandomTerm named = term();
      before.back() += named.word + " " + named.name + " ";
      if (rng_->oneIn(3)) named.word = rng_->oneIn(2) ? "" : movement();
      if (rng_->oneIn(5)) named.name = object();
      if (!rng_->oneIn(6)) after.back() += named.word + " " + named.name + " ";
    }
    if (const RandomTerm more = term(); rng_->oneIn(4)) after.back() += more.word + " " + more.name;
  }

  Rng* rng_;
  bool late_;
};

std::string randomCells(Rng& rng, Point size, std::string_view cells, std::string_view once) {
  std::string all(once);
  while (sizeOf(all) < size.x * size.y) all += rng.pick(cells);
  rng.shuffle(all);
  Names rows;
  for (int y = 0; y < size.y; ++y) rows.push_back(all.substr(static_cast<std::size_t>(y) * size.x, size.x));
  return joined(rows, "/");
}

}  // namespace

std::string GameText::text() const {
  std::string rows = level;
  std::ranges::replace(rows, '/', '\n');
  std::string objects;
  for (const char* name : {"Floor", "Spot S", "Mud M", "Net N", "Hero P", "Wall #", "Box B", "Urn U"})
    objects += std::string(name) + "\nred\n\n";
  return prelude + "\n\nOBJECTS\n\n" + objects + "LEGEND\n\nBackground = Floor\nPlayer = " + player +
         "\n. = Floor\nQ = Hero and Spot\nK = Box and Mud\n* = Box and Spot\nLoad = Box or Urn\nTrap = Mud "
         "or Net\nMess = Box or Mud\n\n"
         "SOUNDS\n\nCOLLISIONLAYERS\n\nBackground\nSpot\nMud, Net\nHero, Wall, Box, Urn\n\nRULES\n" +
         rules + "\n\nWINCONDITIONS\n\n" + win + "\n\nLEVELS\n\n" + rows + "\n";
}

int GameText::rulesLine() const {
  const std::string all = text();
  return static_cast<int>(std::ranges::count(all.substr(0, all.find("RULES")), '\n')) + 2;
}

Level GameText::first() const {
  const Source read = source();
  INFO((read.errors.empty() ? "" : read.errors.front().describe()));
  REQUIRE(read.errors.empty());
  return read.boards.at(0).level;
}

std::string afterKeys(const GameText& game, std::string_view keys) {
  const Level level = game.first();
  Budget budget(kAmple);
  const PositionPtr position = level.kind->pressKeys(level, keys, budget).value();
  std::string board = joined(position->rows(), "/");
  for (const std::string_view floor : {"floor ", " floor", "floor"}) {
    for (std::size_t at = board.find(floor); at != std::string::npos; at = board.find(floor))
      board.erase(at, floor.size());
  }
  return board + (position->standing() == Standing::Won ? " won" : "");
}

GameText randomGame(Rng& rng, int largestSide) {
  GameText game{.win = rng.pick(std::array{"", "no Box", "all Load on Spot", "some K", "all Spot on Player",
                                           "no Player on Trap\nsome Urn on Mud"}),
                .level = "P",
                .prelude = rng.pick(
                    std::array{"", "", "noaction", "run_rules_on_level_start", "require_player_movement"}),
                .player = rng.pick(std::array{"Hero", "Hero", "Hero", "Hero or Net", "Hero and Spot"})};
  for (int rules = rng.between(1, 4); rules > 0;) {
    GameText longer = game;
    longer.rules += (!game.rules.empty() && rng.oneIn(4) ? "+ " : "") + RuleDice(rng).rule();
    if (!longer.source().errors.empty()) continue;
    game = std::move(longer);
    --rules;
  }
  if (rng.oneIn(6)) game.rules = "startloop\n" + game.rules + "endloop\n";
  game.level =
      randomCells(rng, {rng.between(2, largestSide), rng.between(1, largestSide)}, ".........PBBUMNSK#", "Q");
  return game;
}

GameText randomBoxGame(Rng& rng) {
  constexpr std::array kRules{
      "[ > Player | Load ] -> [ > Player | > Load ]\n",
      "[ < Player | Box ] -> [ < Player | < Box ]\n",
      "horizontal [ > Player | Box ] -> [ > Player | > Box ]\n",
      "[ > Load | Load ] -> [ > Load | > Load ]\n",
      "[ action Player | ... | Box ] -> [ Player | ... | > Box ]\n",
      "[ > Player | Urn ] -> [ > Player | ^ Urn ]\n",
      "[ > Player ] [ Urn ] -> [ > Player ] [ < Urn ]\n",
      "[ > Box | Spot Wall ] -> cancel\n",
      "[ Net ] -> [ ]\nlate [ Player no Mud ] -> [ Player Net ]\n",
      "late [ Box Mud ] -> restart\n",
      "late [ Urn Spot ] -> [ Box Spot ]\n",
  };
  GameText game{.rules = kPush,
                .win = rng.pick(
                    std::array{"all Box on Spot", "all Spot on Box", "all Spot on Load", "some Box on Spot"}),
                .prelude = rng.oneIn(2) ? "noaction" : ""};
  for (int more = rng.below(3); more > 0; --more) game.rules += rng.pick(kRules);
  game.level = randomCells(rng, {rng.between(3, 4), 4}, "..............#M",
                           rng.pick(std::array{"PBS", "PBS", "PBSU", "PBBSS", "P*BS"}));
  return game;
}

puzzlescript::Game compiled(const GameText& game) {
  puzzlescript::Faults faults;
  return puzzlescript::readGame(puzzlescript::splitSections(game.text(), faults), faults);
}

}  // namespace parsmith::test
