// PuzzleScript games and Sokoban: against the reference engine, and how many of Microban are settled.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>

#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/puzzlescript/language/readers.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"
#include "core/kinds/puzzlescript/solving.hpp"
#include "core/platform/files.hpp"
#include "core/platform/linux/run_program.hpp"
#include "core/platform/system.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/scale_figures.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::bench {
namespace {

constexpr Goal kTwentyTimes{20, Goal::Side::AtLeast};

double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// The rows of a table with tabs between, less its heading.
std::vector<Names> rowsOfTable(const std::string& path) {
  std::vector<Names> rows;
  std::ifstream file(path);
  std::string line;
  for (std::getline(file, line); std::getline(file, line);) {
    std::istringstream cells(line);
    rows.emplace_back(std::istream_iterator<std::string>(cells), std::istream_iterator<std::string>());
  }
  return rows;
}

// The least of several runs, each with the work of fitting the rules to the level.
double secondsForPar(const std::string& file, int number, int par) {
  const Level level = readSource(file).boards.at(number - 1).level;
  double least = 1e9;
  for (int run = 0; run < 9; ++run) {
    Budget budget;
    const double start = now();
    const Outcome outcome = solveLevel(level, {}, budget);
    least = std::min(least, now() - start);
    if (!std::holds_alternative<Optimal>(outcome) || solutionOf(outcome)->cost != par)
      throw std::logic_error(fmt::format("level {} of {} has the wrong par", number, file));
  }
  return least;
}

// The peer is given a file and a level's number, and prints that level's par and the seconds that it took.
double secondsOfPeer(const std::string& peer, const std::string& file, int number, int par) {
  const std::atomic<bool> stop = false;
  const auto result = runProgram({"sh", "-c", fmt::format("{} {} {}", peer, shellWord(file), number)}, stop);
  int found = 0;
  double seconds = 0;
  if (!result || !(std::istringstream(result->output) >> found >> seconds) || found != par)
    throw std::runtime_error(fmt::format("the peer failed on level {} of {}", number, file));
  return seconds;
}

void peerFigures(Table& table, const std::string& folder) {
  std::map<std::string, std::pair<double, double>> byGame;
  for (const Names& row : rowsOfTable(folder + "/pars.tsv")) {
    const std::string file = folder + "/games/" + row.at(0);
    byGame[row[0]].first += secondsForPar(file, std::stoi(row.at(1)), std::stoi(row.at(2)));
    byGame[row[0]].second += secondsOfPeer(table.options().peer, file, std::stoi(row[1]), std::stoi(row[2]));
  }
  Table::figuresOf("Times as fast as the peer, over each game's levels in pars.tsv");
  double logSum = 0;
  for (const auto& [game, seconds] : byGame) {
    const auto [ours, theirs] = seconds;
    logSum += std::log(theirs / ours);
    table.figure(game, theirs / ours, std::nullopt,
                 fmt::format("{:.2f} ms against {:.0f} ms", 1000 * ours, 1000 * theirs));
  }
  table.figure("Geometric mean", std::exp(logSum / static_cast<double>(byGame.size())), kTwentyTimes, "");
}

// The reference engine's times were taken on a machine where plain_bfs takes 0.80 s, which scales them to
// this one.
void recordedFigures(Table& table, const std::string& shared) {
  struct Recorded {
    const char* game;
    int level;
    int par;
    double seconds;
  };
  const test::Scratch scratch;
  const std::string baseline = compileBaseline(shared + "/bench/plain_bfs.cpp", scratch) + " rush <" +
                               shellWord(shared + "/corpus/rush1000.txt");
  const double scale = race({{baseline, ""}}, 3, scratch).front().processor / 0.80;
  Table::figuresOf("Times as fast as the reference engine's recorded search");
  for (const Recorded& row : {Recorded{"microban.txt", 4, 23, 1.8},
                              {"midas.txt", 10, 16, 2.8},
                              {"sokoban_match3.txt", 1, 13, 1.8}}) {
    const double ours = secondsForPar(shared + "/puzzlescript/games/" + row.game, row.level, row.par);
    table.figure(fmt::format("{} level {}", row.game, row.level), scale * row.seconds / ours, kTwentyTimes,
                 fmt::format("{:.2f} ms against {:.0f} ms", 1000 * ours, 1000 * scale * row.seconds));
  }
}

void microbanFigures(Table& table, const std::string& corpus) {
  std::map<int, int> known;
  for (const Names& row : rowsOfTable(corpus + "/microban.tsv"))
    known[std::stoi(row.at(0))] = std::stoi(row.at(1));
  const Source source = readSource(corpus + "/microban.xsb");
  puzzlescript::Faults faults;
  const puzzlescript::RuleBook book(
      readGame(splitSections(source.boards.at(0).level.kind->rules(), faults), faults));
  int quick = 0;
  int settled = 0;
  int number = 0;
  double mostBytes = 0;
  for (const BoardLine& board : source.boards) {
    ++number;
    resetPeakMemory();
    Budget budget;
    Effort effort;
    const double start = processorSeconds();
    const Outcome outcome = solveBoard(book.game, book.boardOf(board.level), nullptr, {}, budget, &effort);
    const double seconds = processorSeconds() - start;
    if (effort.states >= 1'000'000)
      mostBytes = std::max(mostBytes, peakMemory() / static_cast<double>(effort.states));
    if (std::holds_alternative<Unfinished>(outcome)) continue;
    if (solutionOf(outcome) == nullptr ||
        (known.contains(number) && solutionOf(outcome)->cost != known[number]))
      throw std::logic_error(fmt::format("Microban {} has the wrong par", number));
    ++settled;
    quick += seconds <= 2 ? 1 : 0;
  }
  Table::figuresOf(fmt::format("Microban, {} levels", number));
  table.figure("Pars within 2 s each", quick, Goal{110, Goal::Side::AtLeast}, "");
  table.figure("Pars within 10 s each", settled, Goal{130, Goal::Side::AtLeast}, "");
  table.figure("Peak bytes a state", mostBytes, Goal{48}, "the worst search of over a million states");
}

}  // namespace

void puzzleScriptRows(Table& table) {
  const std::string& shared = table.options().sharedFolder;
  if (!pathExists(shared + "/puzzlescript/pars.tsv"))
    return fmt::print("\nPuzzleScript is skipped: {} has no games.\n", shared);
  if (!table.options().peer.empty()) return peerFigures(table, shared + "/puzzlescript");
  recordedFigures(table, shared);
  microbanFigures(table, shared + "/corpus");
}

}  // namespace parsmith::bench
