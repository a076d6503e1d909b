#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "core/base/rng.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/session/workspace.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::bench {
namespace {

// Twelve or so cars on the classic board, of which one at least is in the hero's way.
Grid crowdedStreet(Rng& rng) {
  Grid street({"......", "......", "AA....", "......", "......", "......"});
  const Area board{0, 0, 6, 6};
  for (Symbol label = U'B', tries = 0; label < U'M' && tries < 200; ++tries) {
    const Point corner = label == U'B' ? Point{rng.between(2, 5), 1} : rng.cellIn(board);
    const int length = rng.oneIn(4) ? 3 : 2;
    const bool tall = label == U'B' || corner.y == 2 || rng.oneIn(2);
    const auto cells = Area{corner.x, corner.y, tall ? 1 : length, tall ? length : 1}.cells();
    if (!std::ranges::all_of(cells,
                             [&](Point cell) { return board.contains(cell) && street.at(cell) == kEmpty; }))
      continue;
    for (const Point cell : cells) street.set(cell, label);
    ++label;
  }
  return street;
}

// From the paste to the last verdict and copy.
bool gradePasted(const std::string& text, int boards) {
  editor::Workspace workspace{builtInReader()};
  workspace.importer().paste(text);
  for (; workspace.batch().busy(); std::this_thread::sleep_for(std::chrono::milliseconds(5)))
    workspace.update(0);
  using Filter = editor::Batch::Filter;
  const editor::Batch& batch = workspace.batch();
  return batch.count(Filter::All) == boards &&
         batch.count(Filter::Invalid) + batch.count(Filter::Unknown) == 0 && !batch.nearCopiesCutShort();
}

}  // namespace

void batchRows(Table& table) {
  for (const int boards : {200, 2000}) {
    std::string text;
    const auto typeBoards = [&](int seed) {
      Rng rng(seed);
      text.clear();
      for (int number = 1; number <= boards; ++number) {
        text += fmt::format("\nLevel {}\n", number);
        const Grid street = crowdedStreet(rng);
        for (const auto& row : street.rows()) text += toUtf8(row) + "\n";
      }
      return findKind("gridlock")->starter();
    };
    table.row(fmt::format("{} pasted, read and graded", counted(boards, "board")), boards * 0.01, typeBoards,
              [&](const Level&) { return gradePasted(text, boards); });
  }
}

}  // namespace parsmith::bench
