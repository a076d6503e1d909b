#include "core/playtest/trouble.hpp"

#include "core/search/out_of_memory.hpp"

namespace parsmith {
namespace {

// Nothing can be won after a position that cannot be. So along a line of moves there is at most one dead end,
// and one search at the line's end usually shows that there is none.
class DeadEndFinder {
 public:
  DeadEndFinder(const RunPlayer& player, Trouble& trouble, Budget& budget)
      : player_(&player), trouble_(&trouble), budget_(&budget) {}

  void noteMove(int event, int turn) {
    const Turn& made = player_->line().back();
    moves_.push_back({event, turn, made.action, made.place});
  }

  // Before the line is cut back to this many moves.
  void cutTo(std::size_t length) {
    search();
    moves_.resize(length);
    winnable_ = std::min(winnable_, length);
    if (lost_ > length) lost_ = kNever;
  }

 private:
  static constexpr std::size_t kNever = ~std::size_t{0};

  // After so many moves of the line. Nothing if that could not be settled.
  std::optional<bool> canWin(std::size_t moves) {
    const Position& position = *player_->line()[moves - 1].after;
    if (position.standing() != Standing::Playing) return position.standing() == Standing::Won;
    if (!budget_->allows()) return std::nullopt;
    const auto outcome = unlessOutOfMemory([&] { return position.finish(*budget_); }, Outcome(Unfinished{}));
    if (solutionOf(outcome) != nullptr) return true;
    return std::holds_alternative<Impossible>(outcome) ? std::optional(false) : std::nullopt;
  }

  void search() {
    if (lost_ != kNever || !trouble_->isComplete) return;
    for (std::size_t tried = moves_.size(); tried > winnable_;
         tried = (winnable_ + std::min(lost_, moves_.size())) / 2) {
      const auto can = canWin(tried);
      trouble_->isComplete = can.has_value();
      if (!can) return;
      (*can ? winnable_ : lost_) = tried;
    }
    if (lost_ != kNever) trouble_->deadEnds.push_back(moves_[lost_ - 1]);
  }

  const RunPlayer* player_;
  Trouble* trouble_;
  Budget* budget_;
  // One for each move of the line.
  std::vector<DeadEnd> moves_;
  // The most moves of it that are known to leave a win, and the fewest that are known not to.
  std::size_t winnable_ = 0;
  std::size_t lost_ = kNever;
};

}  // namespace

Trouble troubleIn(const Visit& visit, const Run& run, const PositionPtr& start, bool isWinnable,
                  Budget budget) {
  Trouble trouble{.isComplete = isWinnable};
  RunPlayer player(start);
  DeadEndFinder finder(player, trouble, budget);
  std::optional<Vec> last;
  int turns = 0;
  for (std::size_t i = 0; i < run.events; ++i) {
    const PlayEvent& event = visit.events[i];
    const bool goesBack = event.action == kUndo || event.action == kRestart;
    if (event.action == kSkip || (goesBack && player.line().empty())) continue;
    ++turns;
    if (goesBack) {
      last = player.line().back().place;
      if (event.action == kUndo) trouble.undos.push_back(*last);
      finder.cutTo(event.action == kUndo ? player.line().size() - 1 : 0);
    }
    player.take(event.action);
    if (!goesBack) {
      last = player.line().back().place;
      finder.noteMove(static_cast<int>(i) + 1, turns);
    }
    // Before the first move, anyone looks the board over.
    if (i > 0 && event.ms - visit.events[i - 1].ms >= 1000 * kPauseSeconds) trouble.pauses.push_back(*last);
  }
  finder.cutTo(0);
  if (run.end != RunEnd::Won) trouble.gaveUp = last;
  return trouble;
}

}  // namespace parsmith
