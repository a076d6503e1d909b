// What a designer waits for while editing a game of their own.
#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "editor/tabs/game_actions.hpp"
#include "tests/bench/frames.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/game_edits.hpp"

namespace parsmith::bench {
namespace {

// In milliseconds.
struct StrokeTimes {
  std::vector<double> toVerdict;
  // What the window's thread spends on the stroke, or on any frame until the verdict.
  std::vector<double> held;
};

double percentile(std::vector<double> times, std::size_t percent) {
  std::ranges::sort(times);
  return times[(times.size() - 1) * percent / 100];
}

void timeStrokes(editor::Workspace& workspace, editor::Tab& tab, Rng& rng, StrokeTimes& times) {
  for (int made = 0; made < 10;) {
    const Area board = tab.level().bounds();
    const Vec point = Vec::centreOf(rng.cellIn({1, 1, board.width - 2, board.height - 2}));
    const Level before = tab.level();
    framesUntil(workspace, [&] { return tab.report() != nullptr; });
    const double start = now();
    tab.begin(editor::beginStroke(before, {rng.pick(tab.kind().schema().brushes).id, point}));
    tab.moveStroke(point);
    tab.endStroke();
    if (tab.level() == before) continue;
    const double stroke = now() - start;
    const Frames frames = framesUntil(workspace, [&] { return tab.report() != nullptr; });
    times.toVerdict.push_back(1000 * (now() - start));
    times.held.push_back(1000 * std::max(stroke, frames.slowest));
    tab.undo();
    ++made;
  }
}

// The pushing starter, with its levels over and over and with idle rules.
GameSourcePtr gameOfSize(int levels, int rules) {
  GameSourcePtr game = test::gameFrom(test::starterCalled("push").text);
  std::vector<Level> many;
  for (Rng rng(1); sizeOf(many) < levels;) {
    Level& level = many.emplace_back(game->levels()[many.size() % 3]);
    level.editLayer("tiles").set({rng.below(7), 0}, U'T');
    level.editLayer("tiles").set({rng.below(7), 0}, U'.');
  }
  std::string text = game->edited(ReplaceLevels{many}).value()->text();
  for (int rule = 1; rule < rules; ++rule)
    text.insert(text.find("[ > Player"), "[ > Wall | Crate | Target ] -> [ > Wall | > Crate | Target ]\n");
  return test::gameFrom(text);
}

double ruleEditMilliseconds(const GameSourcePtr& game) {
  editor::Workspace workspace{builtInReader()};
  editor::Tab& tab = workspace.tabs().add(editor::Document(game));
  std::vector<double> times;
  for (int edit = 0; edit < 9; ++edit) {
    const double start = now();
    tab.editGame("Add rule", AddRule{editor::plainRule(*tab.kind().design())});
    workspace.update(0);
    times.push_back(1000 * (now() - start));
  }
  return percentile(times, 50);
}

}  // namespace

void ownGameRows(Table& table) {
  Table::figuresOf("a designer's own game");
  StrokeTimes times;
  Rng rng(1);
  for (const Starter& starter : test::gameLanguage().starters()) {
    editor::Workspace workspace{builtInReader()};
    editor::Tab& tab = workspace.tabs().add(editor::Document(test::gameFrom(starter.text)));
    for (int id = 1; id <= sizeOf(tab.game()->levels()); ++id) {
      tab.goToLevel(id);
      timeStrokes(workspace, tab, rng, times);
    }
  }
  table.figure(fmt::format("Stroke to verdict on the starters, median of {}: ms", times.toVerdict.size()),
               percentile(times.toVerdict, 50), Goal{16},
               fmt::format("worst {:.1f} ms", percentile(times.toVerdict, 100)));
  table.figure("  longest that the window's thread is held, 95 in 100: ms", percentile(times.held, 95),
               Goal{16}, "");
  const double usual = ruleEditMilliseconds(gameOfSize(30, 30));
  const double large = ruleEditMilliseconds(gameOfSize(300, 300));
  table.figure("A rule edit with 30 levels and 30 rules: ms", usual, Goal{16}, "");
  table.figure("  with ten times as many of each: times as long", large / usual, Goal{15},
               fmt::format("{:.0f} ms", large));
}

}  // namespace parsmith::bench
