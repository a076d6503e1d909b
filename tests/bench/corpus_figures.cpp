#include "tests/bench/corpus_figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/source.hpp"
#include "core/platform/files.hpp"
#include "tests/bench/race.hpp"
#include "tests/corpus/layouts.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::bench {
namespace {

constexpr int kRounds = 7;
constexpr Goal kAThird{1.0 / 3};
constexpr Goal kNearlyTwice{1.8, Goal::Side::AtLeast};

std::string baselineSource(const Table& table) {
  return table.options().sharedFolder + "/bench/plain_bfs.cpp";
}

bool hasFiles(const Table& table, const std::string& corpus) {
  const Names needed{baselineSource(table), corpus};
  const auto missing = std::ranges::find_if_not(needed, pathExists);
  if (missing != needed.end())
    fmt::print("\nThe rows against plain_bfs are skipped: there is no {}.\n", *missing);
  return missing == needed.end();
}

Runner checking(const std::string& flags, const std::string& path, int fineLevels) {
  return {fmt::format("{} check {} {}", shellWord(CLI_PROGRAM), flags, shellWord(path)),
          fmt::format(": {} fine", fineLevels)};
}

std::string parLine(const Level& level) { return fmt::format("{}\n", level.par.value_or(-1)); }

void timeRatio(Table& table, const std::string& name, double seconds, double against,
               std::optional<Goal> goal) {
  table.figure(name, seconds / against, goal,
               fmt::format("{:.0f} ms / {:.0f} ms", 1000 * seconds, 1000 * against));
}

void peerFigure(Table& table, const std::string& lines, double ourSeconds, const test::Scratch& scratch) {
  if (table.options().peer.empty()) return;
  const Runner peer{fmt::format("exec <{}; {}", shellWord(lines), table.options().peer)};
  double seconds = race({peer}, 1, scratch)[0].processor;
  // A slow peer is not worth waiting for again.
  if (seconds < 2) seconds = std::min(seconds, race({peer}, kRounds - 1, scratch)[0].processor);
  timeRatio(table, "The peer's time against check --quick", seconds, ourSeconds, std::nullopt);
}

void frameFigure(Table& table, const std::vector<BoardLine>& boards) {
  std::vector<double> times;
  for (const BoardLine& board : boards) {
    const double start = now();
    const Report report = analyse(board.level, Thoroughness::Par, Budget());
    times.push_back(1000 * (now() - start));
    if (report.par() != board.level.par)
      throw std::runtime_error(fmt::format("wrong par on line {}", board.line));
  }
  std::ranges::sort(times);
  table.figure("Milliseconds within which 99% have their par", times.at(times.size() * 99 / 100), Goal{16},
               fmt::format("median {:.2f}, worst {:.2f}", times[times.size() / 2], times.back()));
}

}  // namespace

void rushHourFigures(Table& table) {
  const std::string path = table.options().sharedFolder + "/corpus/rush1000.txt";
  if (!hasFiles(table, path)) return;
  const Source source = readSource(path);
  const int count = sizeOf(source.boards);
  std::string pars;
  for (const BoardLine& board : source.boards) pars += parLine(board.level);
  const test::Scratch scratch;
  const Runner baseline{compileBaseline(baselineSource(table), scratch) + " rush <" + shellWord(path), pars};

  Table::figuresOf("rush1000.txt");
  const Runner twice{fmt::format("{0} >/dev/null & {0}; wait", baseline.command), pars};
  const auto quick = race({baseline, checking("--quick --threads 1", path, count),
                           checking("--quick --threads 2", path, count), twice},
                          kRounds, scratch);
  timeRatio(table, "check --quick against plain_bfs", quick[1].processor, quick[0].processor, kAThird);
  timeRatio(table, "Cores free: plain_bfs twice in a row against twice at once", 2 * quick[0].wall,
            quick[3].wall, std::nullopt);
  timeRatio(table, "check --quick, one thread against two", quick[1].wall, quick[2].wall, kNearlyTwice);
  const auto full = race(
      {baseline, checking("--threads 1", path, count), checking("--threads 2", path, count)}, 3, scratch);
  timeRatio(table, "The full report against plain_bfs", full[1].processor, full[0].processor, Goal{3});
  timeRatio(table, "The full report, one thread against two", full[1].wall, full[2].wall, kNearlyTwice);
  frameFigure(table, source.boards);
  peerFigure(table, path, quick[1].processor, scratch);
}

void huarongDaoFigures(Table& table) {
  const std::string path = table.options().sharedFolder + "/corpus/huarongdao40.tsv";
  if (!hasFiles(table, path)) return;
  const test::Scratch scratch;
  std::string lines;
  std::string pars;
  int written = 0;
  int solvable = 0;
  for (const Known& known : readLayouts(path, "path")) {
    const Level& level = known.level;
    scratch.write(fmt::format("levels/{}.level.json", ++written), writeLevel(level));
    lines += fmt::format("{} ", level.par.value_or(-1));
    for (const auto& row : level.layer("pieces").rows()) lines += toUtf8(row);
    lines += '\n';
    pars += parLine(level);
    solvable += level.par ? 1 : 0;
  }
  const std::string list = scratch.write("layouts.txt", lines);
  const Runner baseline{compileBaseline(baselineSource(table), scratch) + " huarong <" + shellWord(list),
                        pars};

  Table::figuresOf("huarongdao40.tsv, path moves");
  const auto quick = race({baseline, checking("--quick --threads 1", scratch.path("levels"), solvable)},
                          2 * kRounds, scratch);
  timeRatio(table, "check --quick against plain_bfs", quick[1].processor, quick[0].processor, kAThird);
  peerFigure(table, list, quick[1].processor, scratch);
}

}  // namespace parsmith::bench
