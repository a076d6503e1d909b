#include "core/kinds/puzzlescript/game_kind.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/puzzlescript/game_position.hpp"
#include "core/kinds/puzzlescript/game_solver.hpp"
#include "core/kinds/puzzlescript/mechanics.hpp"
#include "core/kinds/puzzlescript/solving.hpp"

namespace parsmith::puzzlescript {
namespace {

Brush brushFor(const Glyph& glyph, const RuleBook& book) {
  Names names;
  for (const int object : glyph.objects) names.push_back(book.game.objects[object].name);
  const std::string character = toUtf8(glyph.symbol);
  return {.id = "glyph " + character,
          .label = names.empty() ? book.game.background.name : listed(names),
          .help = fmt::format("Written as {} in a level.", character),
          .target = kTiles,
          .symbol = glyph.symbol,
          .picture = book.look.draw(boardOf(Grid({character}), book.game))};
}

// What repairs build with.
Symbol wallOf(const RuleBook& book) {
  const Meaning* wall = book.game.find("wall");
  const auto glyph = wall != nullptr ? book.glyphOf({wall->objects.front()}) : std::nullopt;
  return glyph ? book.glyphs[*glyph].symbol : kEmpty;
}

Schema schemaFor(const RuleBook& book) {
  const Prelude& prelude = book.game.prelude;
  LayerSpec tiles{.key = kTiles, .wall = wallOf(book)};
  if (const auto blank = book.glyphOf({})) tiles.blank = book.glyphs[*blank].symbol;
  std::vector<Brush> brushes;
  for (int i = 0; i < sizeOf(book.glyphs); ++i) {
    const Glyph& glyph = book.glyphs[i];
    if (glyph.symbol == tiles.blank) continue;
    tiles.symbols += glyph.symbol;
    if (book.glyphOf(glyph.objects) == i) brushes.push_back(brushFor(glyph, book));
  }
  return {.id = kKindId,
          .title = prelude.title.empty() ? "PuzzleScript" : prelude.title,
          .tagline = "A PuzzleScript game" + (prelude.author.empty() ? "." : " by " + prelude.author + "."),
          .howItPlays =
              {"The game's own rules say what each key does, and when a level is won. A move is one key "
               "press that changes something."},
          .unit = "move",
          .grade = bitsScale(),
          .starSteps = kStarSteps,
          .curve = bitsScale(),
          .smallestSide = 1,
          .largestSide = kLongestSide,
          .layers = {std::move(tiles)},
          .brushes = std::move(brushes),
          .playGesture = PlayGesture::Point,
          .playInstructions = prelude.noAction
                                  ? "Press an arrow key, or drag, to move."
                                  : "Press an arrow key, or drag, to move. Click for the action key.",
          .playsByKeys = true,
          .overlay = "Trails",
          .hasRoutes = true};
}

bool fits(const Level& level) {
  return static_cast<long long>(level.bounds().width) * level.bounds().height <= kMostCells;
}

class GameKind final : public Kind {
 public:
  GameKind(RuleBookPtr book, std::string rules)
      : Kind(schemaFor(*book), std::move(rules)), book_(book), solver_(std::move(book)) {}

  const Solver& solver() const override { return solver_; }
  std::string_view rules() const override { return fingerprint(); }

  // Nobody can say what is solvable under any rules, so it is an empty room.
  Level starter() const override {
    const std::u32string row(7, schema().layers.front().blank);
    Level level{.kind = shared_from_this(), .layers = {{kTiles, Grid(Names(5, toUtf8(row)))}}};
    if (const auto player = book_->glyphOf({book_->game.player.objects.front()}))
      level.editLayer(kTiles).set({1, 2}, book_->glyphs[*player].symbol);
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
      if (auto fault = faultOfGlyph(symbol, book_->game))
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
      if (faultOfGlyph(symbol, book_->game))
        scene.add(label(Vec::centreOf(cell), 0.6F, toUtf8(symbol), {0xFF5C5C}));
    }
    return scene;
  }

  PositionPtr play(const Level& level) const override { return startPosition(book_, level); }

  Result<PositionPtr> pressKeys(const Level& level, std::string_view keys, Budget& budget) const override {
    return puzzlescript::pressKeys(book_, level, keys, budget);
  }

  Solution review(const Level& level, const Names& actions) const override {
    MovePath keys;
    for (const std::string& action : actions)
      keys.push_back(static_cast<MoveCode>(std::ranges::find(kWayNames, action) - kWayNames.begin()));
    const Plan plan = makePlan(rulesFor(book_->game, book_->boardOf(level)));
    Budget budget;
    return replay(plan, Player(plan, budget).start().after, keys, budget)
        .value_or(Solution{actions, sizeOf(actions)});
  }

 private:
  RuleBookPtr book_;
  GameSolver solver_;
};

}  // namespace

KindPtr kindOf(RuleBookPtr book, std::string rules) {
  return std::make_shared<const GameKind>(std::move(book), std::move(rules));
}

}  // namespace parsmith::puzzlescript
