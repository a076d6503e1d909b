#include "core/kinds/gridlock/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/sliding/sliding_kind.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

void checkBlock(const Level& level, Symbol label, std::vector<Problem>& problems) {
  const auto cells = level.layer(kPieces).cellsOf(label);
  const Area box = Area::around(cells);
  if (box.width * box.height == sizeOf(cells) && box.width != box.height) return;
  if (label <= U' ' || !isConnected(cells)) return;  // Already reported.
  const std::string name = fmt::format("{} at {}", capitalised(blockName(label)), placeName(cells.front()));
  if (box.width * box.height != sizeOf(cells)) {
    problems.push_back(brokenRule("not-rectangle", name + " is not a rectangle.", cells));
  } else {
    problems.push_back(brokenRule(
        "square-block", name + " is square, so it has no way to slide. Make it longer one way.", cells));
  }
}

void checkChain(const Level& level, const std::string& chain, std::vector<Problem>& problems) {
  const Grid& pieces = level.layer(kPieces);
  std::vector<Point> cells;
  std::u32string members;
  std::vector<bool> axes;
  for (const Symbol label : fromUtf8(chain)) {
    if (label == kEmpty || !pieces.has(label)) {
      problems.push_back(brokenRule(
          "bad-chain",
          fmt::format(R"(Chain "{}" names "{}", which is not a block on the board.)", chain, toUtf8(label))));
      return;
    }
    addOnce(members, label);
    append(cells, pieces.cellsOf(label));
    if (const auto sideways = slidesSideways(level, label)) addOnce(axes, *sideways);
  }
  if (members.size() < 2) {
    problems.push_back(
        brokenRule("bad-chain", fmt::format("Chain \"{}\" needs two or more blocks.", chain), cells));
  } else if (axes.size() > 1) {
    problems.push_back(brokenRule(
        "bad-chain",
        fmt::format("Chain \"{}\" joins a wide block to a tall one. Chained blocks must slide the same way.",
                    chain),
        cells));
  }
}

void checkLock(const Level& level, unsigned which, std::vector<Problem>& problems) {
  const auto keys = level.layer(kTiles).cellsOf(kFirstKey + which);
  const auto locks = level.layer(kTiles).cellsOf(kFirstLock + which);
  const auto covered = [&](Point cell) { return level.layer(kPieces).at(cell) != kEmpty; };
  if (std::ranges::any_of(keys, covered) && !locks.empty()) return;
  if (const auto lock = std::ranges::find_if(locks, covered); lock != locks.end()) {
    problems.push_back(
        brokenRule("block-on-lock",
                   fmt::format("{} stands on the closed lock at {}.",
                               capitalised(blockName(level.layer(kPieces).at(*lock))), placeName(*lock)),
                   {*lock}));
  } else if (keys.empty() && !locks.empty()) {
    problems.push_back({"lock-without-key", Severity::Warning,
                        fmt::format("Lock {} has no key, so it is only a wall.", which + 1), spotsOf(locks)});
  } else if (locks.empty() && !keys.empty()) {
    problems.push_back({"key-without-lock", Severity::Warning,
                        fmt::format("Key {} has no lock to open.", which + 1), spotsOf(keys)});
  }
}

}  // namespace

std::optional<bool> slidesSideways(const Level& level, Symbol label) {
  const Area box = Area::around(level.layer(kPieces).cellsOf(label));
  if (box.width == box.height) return std::nullopt;
  return box.width > box.height;
}

Direction exitOf(const Level& level) {
  const Direction usual = slidesSideways(level, kHero).value_or(true) ? Direction::Right : Direction::Down;
  return directionNamed(level.fieldOr<std::string>(kExit)).value_or(usual);
}

void checkLayout(const Level& level, std::vector<Problem>& problems) {
  for (const Symbol label : level.layer(kPieces).symbols()) checkBlock(level, label, problems);
  const Direction exit = exitOf(level);
  if (const auto sideways = slidesSideways(level, kHero); sideways && *sideways != isSideways(exit)) {
    problems.push_back(brokenRule("exit-off-axis",
                                  fmt::format("The exit is \"{}\", but the hero slides {}.", nameOf(exit),
                                              *sideways ? "left and right" : "up and down"),
                                  level.layer(kPieces).cellsOf(kHero)));
  }
  for (const std::string& chain : level.fieldOr<Names>(kChains)) checkChain(level, chain, problems);
  for (unsigned which = 0; which < kLockCount; ++which) checkLock(level, which, problems);
}

}  // namespace parsmith::gridlock
