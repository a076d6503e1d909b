#include <fmt/core.h>

#include <cctype>

#include "app/cli/commands.hpp"
#include "app/cli/json_report.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/platform/console.hpp"

namespace parsmith::cli {
namespace {

// In upper case, and without the spaces that people put between them.
Result<std::string> keysIn(std::string_view typed) {
  std::string keys;
  for (const char32_t character : fromUtf8(typed)) {
    if (character == U' ') continue;
    keys += character < 0x80 ? static_cast<char>(std::toupper(static_cast<int>(character))) : '?';
    if (!contains(kKeyLetters, keys.back())) {
      return fail(
          {fmt::format("Key {} of --inputs is \"{}\". The keys are U, D, L and R, A for action, Z for undo, "
                       "X for restart and T for a tick.",
                       keys.size(), toUtf8(character))});
    }
  }
  return keys;
}

Result<PositionPtr> playMoves(const Level& level, Names moves) {
  // CLI11 gives a bare --moves one empty value.
  std::erase(moves, "");
  PositionPtr position = level.kind->play(level);
  for (std::size_t i = 0; i < moves.size() && position->standing() != Standing::Won; ++i) {
    const auto turn = position->play(moves[i]);
    if (!turn) return fail({fmt::format("Move {}, \"{}\", cannot be made there.", i + 1, moves[i])});
    position = turn->after;
  }
  return position;
}

void printPosition(const Level& level, const Position& position) {
  constexpr std::array kStandings{"Not won", "Won", "Lost"};
  for (const std::string& row : position.rows()) printLineOf(stdout, row);
  printLine(stdout, "{}, after {}.", kStandings[static_cast<int>(position.standing())],
            counted(position.cost(), schemaOf(level).unit));
  if (!position.remark().empty()) printLineOf(stdout, position.remark());
}

}  // namespace

ExitStatus play(const Inputs& inputs, const PlayOptions& options, const Effort& effort) {
  const Source source = inputs.read(options.file);
  std::vector<Error> errors = source.errors;
  const auto playOn = [&](const BoardLine* board) -> Result<PositionPtr> {
    if (const auto faults = faultsOf(*board); anyError(faults))
      return failIn(source.placeOf(*board), {faults.front().message});
    Budget budget(effort.limits);
    const auto pressKeys = [&](const std::string& keys) {
      return board->level.kind->pressKeys(board->level, keys, budget);
    };
    const auto position =
        options.keys ? keysIn(*options.keys).and_then(pressKeys) : playMoves(board->level, options.moves);
    return position ? position : failIn(source.placeOf(*board), position.error());
  };
  const auto board = inputs.oneLevelOf(source, "play");
  const auto position = board.and_then(playOn);
  if (!position && (errors.empty() || !source.boards.empty())) errors.push_back(position.error());
  if (options.asJson) {
    printJson(position ? position->get() : nullptr, errors);
  } else if (position) {
    printPosition((*board)->level, **position);
  }
  printWarnings(source);
  printErrors(errors);
  return errors.empty() ? kAllWell : kBadInput;
}

}  // namespace parsmith::cli
