#include "tests/core/kinds/random_sliding.hpp"

#include "core/base/lists.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/model/blocks.hpp"
#include "core/model/goals.hpp"
#include "core/search/budget.hpp"

namespace parsmith::test {
namespace {

std::vector<Point> randomShape(Rng& rng, const Level& level) {
  const Point corner = rng.cellIn(level.bounds());
  if (level.kind->id() == "gridlock") {
    const int length = rng.oneIn(4) ? 3 : 2;
    const int breadth = length == 3 && rng.oneIn(5) ? 2 : 1;
    return (rng.oneIn(2) ? Area{corner.x, corner.y, length, breadth}
                         : Area{corner.x, corner.y, breadth, length})
        .cells();
  }
  std::vector<Point> cells{corner};
  for (int more = rng.below(5); more > 0; --more) {
    const Point from = rng.pick(cells);
    addOnce(cells, from + stepOf(rng.pick(kDirections)));
  }
  return cells;
}

void addTiles(Rng& rng, Level& level) {
  const Area board = level.bounds();
  for (int count = rng.below(4); count > 0; --count) {
    const Symbol tile = rng.pick(level.kind->id() == "gridlock" ? std::u32string(U"#_~~~aab") : U"#_");
    level.editLayer("tiles").set(rng.cellIn(board), tile);
    if (tile == U'a' || tile == U'b') level.editLayer("tiles").set(rng.cellIn(board), tile - U'a' + U'A');
  }
}

}  // namespace

Level randomSlidingLevel(Rng& rng, const Kind& kind, Area board, int gaps) {
  const Schema& schema = kind.schema();
  Level level{.kind = kind.shared_from_this(),
              .layers = {{"pieces", Grid::blank(board.width, board.height)}}};
  const auto& pieces = level.layers["pieces"];
  for (int tries = 0; tries < 900 && sizeOf(pieces.cellsOf(kEmpty)) > gaps; ++tries) {
    const auto cells = randomShape(rng, level);
    if (blockFits(schema, level, cells))
      putBlock(schema, level, pieces.has(U'A') ? unusedLabel(schema, level).value_or(U'A') : U'A', cells);
  }
  addTiles(rng, level);
  const std::u32string labels = pieces.symbols();
  if (labels.empty()) return level;
  for (const FieldSpec& field : schema.fields) {
    if (!field.choices.empty()) level.fields[field.key] = rng.pick(field.choices).value;
    if (field.type == FieldType::Links && rng.oneIn(3))
      linkBlocks(level, field.key, std::u32string{rng.pick(labels), rng.pick(labels)});
    if (field.type == FieldType::Place)
      level.setPlace(field.key, Area::around(pieces.cellsOf(U'A')).corner() + rng.cellIn({-1, -1, 3, 3}));
  }
  kind.editor().settle(level);
  for (const Mechanic& mechanic : kind.mechanics(level)) {
    if (mechanic.onBoard || rng.oneIn(sizeOf(labels))) level.require.push_back(mechanic.id);
  }
  return level;
}

Level withRandomGoals(Rng& rng, Level level) {
  const KindEditor& editor = level.kind->editor();
  Budget budget;
  level = editor.propose(level, {"goals-here"}, budget).level.value();
  const std::u32string labels = level.layer("pieces").symbols();
  for (int dropped = rng.oneIn(2) ? 0 : rng.below(sizeOf(labels)); dropped > 0; --dropped)
    dropGoal(schemaOf(level), level, rng.pick(labels));
  level =
      editor
          .propose(level,
                   {"shuffle", {{"moves", rng.between(1, 30)}}, static_cast<std::uint64_t>(rng.below(999))},
                   budget)
          .level.value_or(level);
  if (rng.oneIn(3)) swapGoals(schemaOf(level), level, rng.pick(labels), rng.pick(labels));
  return level;
}

Level randomMirroredLevel(Rng& rng, const Kind& kind, Area board, int gaps) {
  const Schema& schema = kind.schema();
  Level level{.kind = kind.shared_from_this(),
              .layers = {{"pieces", Grid::blank(board.width, board.height)}}};
  const Point hero{2 - board.width % 2, rng.between(1, 2)};
  const Point goal{(board.width - hero.x) / 2, board.height - hero.y};
  putBlock(schema, level, U'A', Area{rng.below(board.width - hero.x + 1), 0, hero.x, hero.y}.cells());
  level.setPlace("goal", goal);
  level.fields["moves"] = rng.pick(schema.field("moves")->choices).value;
  if (const Point cell = rng.cellIn(board); rng.oneIn(2)) {
    const Symbol tile = rng.pick(std::u32string(U"#_"));
    level.editLayer("tiles").set(cell, tile);
    if (!rng.oneIn(4)) level.editLayer("tiles").set({board.width - 1 - cell.x, cell.y}, tile);
  }
  for (int tries = 0; tries < 900 && sizeOf(level.layer("pieces").cellsOf(kEmpty)) > gaps; ++tries) {
    const Point corner = rng.cellIn(board);
    const auto cells = rng.oneIn(12) ? randomShape(rng, level)
                                     : Area{corner.x, corner.y, rng.between(1, 2), rng.between(1, 2)}.cells();
    if (blockFits(schema, level, cells)) putBlock(schema, level, unusedLabel(schema, level).value(), cells);
  }
  if (rng.oneIn(4)) level.require = {"piece:B"};
  return rng.oneIn(2) ? level : kind.editor().transform(level, Symmetry::TurnRight);
}

}  // namespace parsmith::test
