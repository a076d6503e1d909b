#include "core/kinds/puzzlescript/game_solver.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/puzzlescript/engine/looks.hpp"
#include "core/kinds/puzzlescript/solving.hpp"

namespace parsmith::puzzlescript {
namespace {

// By object: whether a rule or a win condition looks for it, or it can move or change.
std::vector<bool> objectsInPlay(const LevelRules& level) {
  const Game& game = *level.game;
  const Bearing bearing = bearingOf(level);
  std::vector<bool> inPlay(game.objects.size());
  const auto admit = [&](const Ids& objects) {
    for (const int object : objects) inPlay[object] = true;
  };
  for (int object = 0; object < sizeOf(inPlay); ++object)
    inPlay[object] = level.changes(object) && bearing.layers[game.layerOf(object)];
  forEachRule(level, [&](const Group&, const Rule& rule) {
    if (!bearing.rules[rule.source]) return;
    forEachCell(rule, [&](const RuleCell& cell) {
      admit(cell.test.present);
      std::ranges::for_each(cell.test.anyOf, admit);
    });
  });
  for (const WinCondition& condition : game.winConditions) {
    admit(condition.subject.objects);
    if (condition.place) admit(condition.place->objects);
  }
  return inPlay;
}

OrientedBoard oriented(const Board& board, int symmetry, const RuleBook& book, std::size_t rules) {
  const bool swapped = (symmetry & 4) != 0;
  OrientedBoard image{fmt::format("{} {}x{}", rules, swapped ? board.height : board.width,
                                  swapped ? board.width : board.height)};
  for (int i = 0; i < sizeOf(board.cells); ++i) {
    Point at = swapped ? Point{i % board.width, i / board.width} : board.pointOf(i);
    if ((symmetry & 1) != 0) at.x = board.width - 1 - at.x;
    if ((symmetry & 2) != 0) at.y = board.height - 1 - at.y;
    Ids objects = board.cells[board.indexOf(at)];
    std::erase_if(objects, [&](int object) { return contains(book.game.background.objects, object); });
    const int glyph = book.glyphOf(objects).value_or(0);
    image.cells.push_back(static_cast<std::uint8_t>(objects.empty() ? 0 : 1 + glyph % 255));
    for (const int object : board.cells[board.indexOf(at)])
      image.detail += toUtf8(static_cast<char32_t>(object + 1));
    image.detail += '\0';
  }
  return image;
}

}  // namespace

Outcome GameSolver::solve(const Level& level, const Query& query, Budget& budget) const {
  return solveBoard(book_->game, book_->boardOf(level), nullptr, query, budget);
}

Survey GameSolver::survey(const Level& level, const Optimal& best, Budget& budget) const {
  return surveyBoard(book_->game, book_->boardOf(level), best.solution.cost, budget);
}

std::vector<Metric> GameSolver::gauge(const Level& level, const Optimal& best, Budget& budget) const {
  return gaugeBoard(book_->game, book_->boardOf(level), best.solution.cost, budget);
}

// An object is tried only where the legend has a character for its cell without it.
std::vector<Part> GameSolver::parts(const Level& level) const {
  const Game& game = book_->game;
  const Board board = book_->boardOf(level);
  const std::vector<bool> inPlay = objectsInPlay(rulesFor(game, board));
  std::vector<Part> all;
  for (int object = 0; object < sizeOf(inPlay); ++object) {
    if (!inPlay[object] || contains(game.player.objects, object) ||
        contains(game.background.objects, object) || isTerrain(object, board))
      continue;
    for (const Point cell : level.bounds().cells()) {
      Ids rest = board.cells[board.indexOf(cell)];
      const auto glyph = std::erase(rest, object) > 0 ? book_->glyphOf(rest) : std::nullopt;
      if (!glyph) continue;
      all.push_back(
          {fmt::format("The {} at {}", game.objects[object].name, placeName(cell)), spotsOf({cell}), level});
      all.back().without.editLayer(kTiles).set(cell, book_->glyphs[*glyph].symbol);
    }
  }
  return all;
}

// Levels of different games are never copies, and a turned level is none where the rules have an up or a
// left.
SignaturePtr GameSolver::signature(const Level& level) const {
  const Board board = book_->boardOf(level);
  const Bearing bearing = bearingOf(rulesFor(book_->game, board));
  bool turns = true;
  for (std::size_t rule = 0; rule < bearing.rules.size(); ++rule)
    turns = turns && (!bearing.rules[rule] || book_->game.written[rule].turns);
  std::vector<OrientedBoard> images;
  images.reserve(8);
  const std::size_t rules = std::hash<std::string>()(level.kind->fingerprint());
  for (int symmetry = 0; symmetry < (turns ? 8 : 1); ++symmetry)
    images.push_back(oriented(board, symmetry, *book_, rules));
  return signatureOfOrientations(std::move(images));
}

}  // namespace parsmith::puzzlescript
