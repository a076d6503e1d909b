#include "core/kinds/puzzlescript/game_kind.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/mutex.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/puzzlescript/editing/design.hpp"
#include "core/kinds/puzzlescript/game_generator.hpp"
#include "core/kinds/puzzlescript/game_painter.hpp"
#include "core/kinds/puzzlescript/game_position.hpp"
#include "core/kinds/puzzlescript/game_solver.hpp"
#include "core/kinds/puzzlescript/language/sections.hpp"
#include "core/kinds/puzzlescript/mechanics.hpp"
#include "core/kinds/puzzlescript/solving.hpp"

namespace parsmith::puzzlescript {
namespace {

std::string helpOn(int object, const Game& game) {
  Names rivals;
  for (const int other : game.layers[game.layerOf(object)]) {
    if (other != object && rivals.size() < 6) rivals.push_back(game.objects[other].name);
  }
  if (rivals.size() + 1 < game.layers[game.layerOf(object)].size()) rivals.emplace_back("others");
  return rivals.empty() ? "It can share a cell with anything."
                        : fmt::format("It takes the place of {}.", listed(rivals, "or"));
}

// One for each object. Those that only rules make come last.
std::vector<Brush> brushesFor(const RuleBook& book) {
  const Game& game = book.game;
  std::vector<Brush> brushes;
  for (const bool lettered : {true, false}) {
    for (int object = 0; object < sizeOf(game.objects); ++object) {
      const Symbol symbol = book.symbols.symbolOf({object});
      if (book.hasLetter(object) != lettered || book.symbols.objectsOf(symbol).empty()) continue;
      brushes.push_back({.id = "object:" + game.objects[object].name,
                         .label = game.objects[object].name,
                         .help = helpOn(object, game),
                         .shortcut = brushes.size() < 9 ? static_cast<char>('1' + brushes.size()) : '\0',
                         .target = kTiles,
                         .symbol = symbol,
                         .picture = book.look.portrait({object})});
    }
  }
  // Most games have one player, and some have several.
  const auto player =
      std::ranges::find(brushes, game.objects[game.player.objects.front()].name, &Brush::label);
  if (player == brushes.end() || game.player.sort != Meaning::Sort::Single) return brushes;
  Brush another = *player;
  another.id += ":another";
  another.label = "+ " + player->label;
  another.help = fmt::format("Adds one more {}. They all move as one.", player->label);
  another.shortcut = 0;
  another.picture.add(disc({0.78F, 0.22F}, 0.26F, {0x0F1217}));
  another.picture.add(line({{0.64F, 0.22F}, {0.92F, 0.22F}}, 0.07F, {0xFFFFFF}));
  another.picture.add(line({{0.78F, 0.08F}, {0.78F, 0.36F}}, 0.07F, {0xFFFFFF}));
  player->moves = true;
  brushes.push_back(std::move(another));
  return brushes;
}

Schema schemaFor(const RuleBook& book) {
  const Prelude& prelude = book.game.prelude;
  LayerSpec tiles{.key = kTiles,
                  .symbols = book.symbols.letters(),
                  .blank = book.symbols.blank(),
                  .wall = book.wall ? book.symbols.symbolOf({*book.wall}) : kEmpty,
                  .stacks = true};
  return {.id = kKindId,
          .title = prelude.title.empty() ? "PuzzleScript" : prelude.title,
          .tagline = "A PuzzleScript game" + (prelude.author.empty() ? "." : " by " + prelude.author + "."),
          .howItPlays =
              {"The game's own rules say what each key does, and when a level is won. A move is one key "
               "press that changes something."},
          .forPlayers = {prelude.noAction ? "Swipe, or press an arrow key, to move."
                                          : "Swipe, or press an arrow key, to move. Tap, or press X, to act.",
                         "The rest is for you to find out."},
          .unit = "move",
          .grade = bitsScale(),
          .starSteps = kStarSteps,
          .curve = bitsScale(),
          .scales = {{"move", "", true, "Par", 5, 30}, bitsScale(8, 50), shufflingScale()},
          .smallestSide = 1,
          .largestSide = kLongestSide,
          .layers = {std::move(tiles)},
          .brushes = brushesFor(book),
          .playGesture = PlayGesture::Point,
          .playInstructions = prelude.noAction ? "Press an arrow key, or drag, to move."
                                               : "Arrow keys or a drag move. X or a click acts.",
          .playsByKeys = true,
          .overlay = "Trails",
          .hasRoutes = true};
}

bool fits(const Level& level) {
  return static_cast<long long>(level.bounds().width) * level.bounds().height <= kMostCells;
}

// The text of these sections without its comments.
std::string codeOf(std::string_view rules, Section first, Section last) {
  Faults ignored;
  const Sections sections = splitSections(rules, ignored);
  std::string code;
  for (int section = static_cast<int>(first); section <= static_cast<int>(last); ++section) {
    code.append(headingOf(static_cast<Section>(section))) += '\n';
    for (const Line& line : sections.lines[section]) {
      // A blank line ends a sprite, and means nothing elsewhere.
      if (!line.code.empty() || (line.blank && static_cast<Section>(section) == Section::Objects))
        code += line.code + '\n';
    }
  }
  return code;
}

class GameKind final : public Kind {
 public:
  GameKind(RuleBookPtr book, std::string rules)
      : Kind(schemaFor(*book), std::move(rules)),
        book_(book),
        solver_(book),
        painter_(book),
        generator_(std::move(book)) {}

  const RuleBookPtr& book() const { return book_; }

  const Solver& solver() const override { return solver_; }
  const KindEditor& editor() const override { return painter_; }
  const Generator* generator() const override { return &generator_; }
  std::string_view rules() const override { return fingerprint(); }

  std::string rulesForPlayers() const override { return codeOf(rules(), Section::Prelude, Section::Levels); }

  // By the objects' names, so that a new sprite or a new letter in the legend changes nothing.
  std::string playKey(const Level& level) const override {
    return joined(play(level)->rows(), "\n") + codeOf(rules(), Section::Rules, Section::WinConditions);
  }

  // Only the editor asks, so it is not made before then.
  const GameDesign* design() const override {
    const std::lock_guard lock(designing_);
    if (!design_) design_ = designOf(*book_, rules());
    return &*design_;
  }

  // Nobody can say what is solvable under any rules, so it is a room with only what a win is about.
  Level starter() const override {
    const Symbols& symbols = book_->symbols;
    const Area room{1, 1, 7, 5};
    const std::u32string row(room.width + 2, symbols.blank());
    Level level{.kind = shared_from_this(), .layers = {{kTiles, Grid(Names(room.height + 2, toUtf8(row)))}}};
    const auto paint = [&](Point cell, const Ids& objects) {
      const Symbol symbol = painter_.painted(level, cell, symbols.symbolOf(objects));
      level.editLayer(kTiles).set(cell, symbol);
    };
    for (const Point cell : level.bounds().cells()) {
      if (book_->wall && !room.contains(cell)) paint(cell, {*book_->wall});
    }
    const Game& game = book_->game;
    const Meaning& player = game.player;
    if (!game.winConditions.empty() && game.winConditions.front().place) {
      const WinCondition& win = game.winConditions.front();
      for (const int object : {win.subject.objects.front(), win.place->objects.front()}) {
        const bool blocks = game.layerOf(object) == game.layerOf(player.objects.front());
        if (!contains(player.objects, object) && !book_->isBackground(object))
          paint({blocks ? 4 : 6, 3}, {object});
      }
    }
    paint({2, 3}, player.sort == Meaning::Sort::Aggregate ? player.objects : Ids{player.objects.front()});
    return level;
  }

  std::vector<Problem> validate(const Level& level) const override {
    if (!fits(level)) {
      return {brokenRule("bad-size", fmt::format("The board is {} by {}, but may have at most {} cells.",
                                                 level.bounds().width, level.bounds().height,
                                                 withSeparators(std::to_string(kMostCells))))};
    }
    std::vector<Problem> problems = checkShape(schema(), level);
    if (!problems.empty()) return problems;
    const Grid& grid = level.layer(kTiles);
    std::map<Symbol, std::vector<Point>> cellsOf;
    for (const Point cell : level.bounds().cells()) cellsOf[grid.at(cell)].push_back(cell);
    std::vector<Problem> unknown;
    for (const auto& [symbol, cells] : cellsOf) {
      if (auto fault = faultOf(symbol))
        unknown.push_back(brokenRule("unknown-tile", std::move(*fault), cells));
    }
    addFirstFew(problems, std::move(unknown));
    if (!level.require.empty()) append(problems, checkRequire(level, allMechanics(book_->game)));
    return problems;
  }

  std::vector<Mechanic> mechanics(const Level& level) const override {
    return fits(level) ? mechanicsOn(book_->boardOf(level), book_->game) : allMechanics(book_->game);
  }

  Scene describe(const Level& level, std::string_view /*view*/) const override {
    if (!fits(level)) return {.bounds = Box::of(level.bounds())};
    Scene scene = book_->look.draw(book_->boardOf(level));
    for (const Point cell : level.bounds().cells()) {
      const Symbol symbol = level.layer(kTiles).at(cell);
      if (faultOf(symbol)) scene.add(label(Vec::centreOf(cell), 0.6F, toUtf8(symbol), {0xFF5C5C}));
    }
    return scene;
  }

  PositionPtr play(const Level& level) const override { return startPosition(book_, level); }

  Result<PositionPtr> pressKeys(const Level& level, std::string_view keys, Budget& budget) const override {
    return puzzlescript::pressKeys(book_, level, keys, budget);
  }

  Solution review(const Level& level, const Names& actions) const override {
    const Plan plan = makePlan(rulesFor(book_->game, book_->boardOf(level)));
    Budget budget;
    return replay(plan, Player(plan, budget).start().after, keysOf(actions), budget)
        .value_or(Solution{actions, sizeOf(actions)});
  }

 private:
  std::optional<std::string> faultOf(Symbol symbol) const {
    const Symbols& symbols = book_->symbols;
    if (contains(symbols.letters(), symbol) || symbols.isStandIn(symbol)) return std::nullopt;
    return faultOfGlyph(symbol, book_->game);
  }

  RuleBookPtr book_;
  GameSolver solver_;
  GamePainter painter_;
  GameGenerator generator_;
  mutable Mutex designing_;
  mutable std::optional<GameDesign> design_;
};

}  // namespace

const RuleBookPtr& bookOf(const Kind& kind) { return static_cast<const GameKind&>(kind).book(); }

KindPtr kindOf(RuleBookPtr book, std::string rules) {
  return std::make_shared<const GameKind>(std::move(book), std::move(rules));
}

}  // namespace parsmith::puzzlescript
