#include "core/kinds/sliding/sliding_kind.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/position.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/sliding/sliding_position.hpp"
#include "core/model/blocks.hpp"

namespace parsmith::sliding {
namespace {

void checkBlock(const Level& level, Symbol label, std::vector<Problem>& problems) {
  const auto cells = level.layer(kPieces).cellsOf(label);
  const auto name = [label] { return capitalised(blockName(label)); };
  if (label <= U' ') {
    problems.push_back(brokenRule(
        "blank-label",
        fmt::format("The cell at {} holds a space. Write an empty cell as \".\".", placeName(cells.front())),
        cells));
  } else if (const Area box = Area::around(cells);
             box.width * box.height != sizeOf(cells) && !isConnected(cells)) {
    problems.push_back(
        brokenRule("split-block",
                   fmt::format("{} at {} is in separate parts.", name(), placeName(cells.front())), cells));
  }
  const Grid& tiles = level.layer(kTiles);
  for (const Point cell : cells) {
    if (tiles.at(cell) != kWall) continue;
    problems.push_back(brokenRule(
        "block-on-wall", fmt::format("{} stands on the wall at {}.", name(), placeName(cell)), {cell}));
  }
}

}  // namespace

LayerSpec piecesLayer() {
  // Letters that text boards use for walls and empty cells come last.
  return {.key = kPieces,
          .role = LayerRole::Blocks,
          .symbols = U"BCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz1234567890ox+",
          .mechanicPrefix = kPiecePrefix,
          .leads = {kHero}};
}

std::vector<Scale> scalesUpTo(double par) {
  return {{"move", "", true, "Par", par / 8, par},
          bitsScale(par / 4, 2.5 * par),
          {"link", "depth", true, "Depth", par / 8, 0.75 * par},
          {"choice", "choices", false, "Choices", 3, 10},
          statesScale(),
          shufflingScale()};
}

std::string blockName(Symbol label) { return label == kHero ? "the hero" : "block " + toUtf8(label); }

std::vector<Problem> SlidingKind::validate(const Level& level) const {
  auto problems = checkShape(schema(), level);
  if (!problems.empty()) return problems;
  problems = checkValues(schema(), level);
  const Grid& pieces = level.layer(kPieces);
  const std::u32string labels = pieces.symbols();
  for (const Symbol label : labels) checkBlock(level, label, problems);
  if (sizeOf(labels) > kMostBlocks) {
    problems.push_back(brokenRule("too-many-blocks", fmt::format("There are {} blocks, but the most is {}.",
                                                                 labels.size(), kMostBlocks)));
  }
  if (pieces.has(kHero)) {
    checkRules(level, problems);
  } else {
    problems.push_back(
        brokenRule("no-hero", "There is no hero. Draw one with the Hero tool. In a file, it is A."));
  }
  if (!level.require.empty()) append(problems, checkRequire(level, mechanics(level)));
  return problems;
}

std::vector<Mechanic> SlidingKind::mechanics(const Level& level) const {
  auto all = features(level);
  const Grid& pieces = level.layer(kPieces);
  for (const Symbol label : pieces.symbols()) {
    if (label == kHero && !contains(level.require, pieceMechanic(label))) continue;
    all.push_back({.id = pieceMechanic(label),
                   .demand = toUtf8(label) + " must move",
                   .doing = "moving " + toUtf8(label),
                   .spots = spotsOf(pieces.cellsOf(label))});
  }
  offerRequiredFacts(all, level);
  return all;
}

Scene SlidingKind::describe(const Level& level, std::string_view /*view*/) const {
  Locks opened = 0;
  for (unsigned i = 0; i < kLockCount; ++i) {
    for (const Point key : level.layer(kTiles).cellsOf(kFirstKey + i)) {
      if (level.layer(kPieces).at(key) != kEmpty) opened |= 1U << i;
    }
  }
  return draw(level, opened);
}

Solution SlidingKind::review(const Level& level, const Names& actions) const {
  return solver_.review(level, actions);
}

PositionPtr SlidingKind::play(const Level& level) const {
  return rulesBySize().on(level, [&](const auto& rules, auto board) {
    return startPosition(*this, rules, level, std::move(board));
  });
}

}  // namespace parsmith::sliding
