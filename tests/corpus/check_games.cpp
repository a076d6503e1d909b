// check-games [--out FOLDER] GAME…: makes random edits to PuzzleScript games, and checks that each changes
// only what it is about. With a folder, it keeps some of the results, to try in PuzzleScript itself.
#include <fmt/core.h>

#include "core/platform/console.hpp"
#include "core/platform/files.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/game_edits.hpp"

namespace parsmith::test {
namespace {

constexpr int kRuns = 8;
constexpr int kEditsInRun = 40;

bool holdsUnderEdits(const std::string& path, const std::string& out) {
  const GameSourcePtr start = readSource(path).contents().game;
  if (!start || start->isBroken())
    return printLine(stdout, "{}: it is no game that can be played", path), false;
  int made = 0;
  for (int run = 0; run < kRuns; ++run) {
    Rng rng(run);
    GameSourcePtr game = start;
    for (int step = 0; step < kEditsInRun; ++step) {
      const GameEdit edit = randomEdit(*game, rng);
      const auto next = game->edited(edit);
      if (!next) continue;
      if (const std::string fault = faultInEdit(*game, edit, **next); !fault.empty())
        return printLine(stdout, "{}: run {}, step {}, edit {}: {}", path, run, step, edit.index(), fault),
               false;
      game = *next;
      ++made;
    }
    if (out.empty()) continue;
    if (const auto kept = writeFile(fmt::format("{}/{}-{}", out, run, fileNameOf(path)), game->text()); !kept)
      return printLine(stdout, "{}", kept.error().describe()), false;
  }
  printLine(stdout, "{}: {} edits made, {} refused", fileNameOf(path), made, kRuns * kEditsInRun - made);
  return made > 0;
}

int checkGames(Names paths) {
  const std::string out = paths.size() > 1 && paths.front() == "--out" ? paths[1] : "";
  if (!out.empty()) paths.erase(paths.begin(), paths.begin() + 2);
  bool allHold = !paths.empty();
  for (const std::string& path : paths) allHold = holdsUnderEdits(path, out) && allHold;
  return allHold ? 0 : 1;
}

}  // namespace
}  // namespace parsmith::test

int main(int argc, char** argv) {
  return parsmith::runMain("check-games", 2,
                           [&] { return parsmith::test::checkGames({argv + 1, argv + argc}); });
}
