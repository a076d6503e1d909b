#include "core/playtest/run.hpp"

#include <fmt/core.h>

#include <array>

#include "core/play/replay.hpp"

namespace parsmith {
namespace {

void noteWin(Run& run, const RunPlayer& player, int ms) {
  run.end = RunEnd::Won;
  run.seconds = ms / 1000.0;
  run.cost = player.position()->cost();
  for (const Turn& turn : player.line()) run.winningMoves.push_back(turn.action);
}

}  // namespace

bool RunPlayer::take(const std::string& action) {
  if (action == kRestart) {
    line_.clear();
  } else if (action == kUndo) {
    if (!line_.empty()) line_.pop_back();
  } else if (action != kSkip) {
    auto turn = won_ ? std::nullopt : playersTurn(*position(), action);
    if (!turn) return false;
    line_.push_back(std::move(*turn));
  }
  won_ = position()->standing() == Standing::Won;
  return true;
}

std::string_view nameOf(RunEnd end) {
  return std::array{"won", "skipped", "left", "unplayable", "unchecked"}[static_cast<int>(end)];
}

Run playAgain(const Visit& visit, const PositionPtr& start, Budget budget) {
  Run run{.seconds = visit.ms / 1000.0};
  RunPlayer player(start);
  if (player.hasWon()) noteWin(run, player, 0);
  for (const PlayEvent& event : visit.events) {
    const bool undoes = event.action == kUndo && !player.line().empty();
    const bool legal = player.take(event.action);
    if (!budget.allows()) return {RunEnd::Unchecked, "Playing it again ran out of time."};
    if (!legal) {
      return {RunEnd::Unplayable, fmt::format("Event {}, \"{}\", is not a legal move there.",
                                              &event - visit.events.data() + 1, event.action)};
    }
    if (run.end == RunEnd::Won) continue;
    ++run.events;
    run.undos += undoes ? 1 : 0;
    run.restarts += event.action == kRestart ? 1 : 0;
    run.end = event.action == kSkip ? RunEnd::Skipped : RunEnd::Left;
    if (player.hasWon()) noteWin(run, player, event.ms);
  }
  return run;
}

std::vector<Turn> turnsOf(const Visit& visit, const Run& run, const PositionPtr& start) {
  std::vector<Turn> turns;
  RunPlayer player(start);
  for (std::size_t i = 0; i < run.events; ++i) {
    const std::string& action = visit.events[i].action;
    const auto last = player.line().empty() ? std::nullopt : std::optional(player.line().back());
    player.take(action);
    if (action == kUndo || action == kRestart) {
      if (last) turns.push_back(action == kUndo ? reversed(*last, player.position()) : Turn{.after = start});
      if (last) turns.back().action = action;
    } else if (action != kSkip) {
      turns.push_back(player.line().back());
    }
  }
  return turns;
}

}  // namespace parsmith
