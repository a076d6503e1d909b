#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/pages/batch_page.hpp"

namespace parsmith::ui {
namespace {

using editor::Batch;

constexpr std::array kBatchHeadings{"#", "Board", "Kind", "Verdict", "Par", "Saved", "Problem"};
using BatchCells = std::array<Box, kBatchHeadings.size()>;

float batchRowPitch() { return px(54); }

BatchCells batchCellsOf(Box row) {
  row = padded(row, px(8));
  // A narrow table does without the kind, which the picture shows, and the saved par, which a problem names.
  const bool isTight = row.size().x < px(760);
  const float name = std::clamp(row.size().x * 0.24F, px(165), px(380));
  const auto column = [&](float width) { return cutLeft(row, width, width > 0 ? px(6) : 0); };
  return {column(px(isTight ? 36 : 44)),
          column(name),
          column(px(isTight ? 0 : 66)),
          column(px(104)),
          column(px(46)),
          column(px(isTight ? 0 : 60)),
          row};
}

void batchHeadings(Batch& batch, Box row) {
  const BatchCells cells = batchCellsOf(row);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells.at(i).size().x == 0) continue;
    const auto column = static_cast<Batch::Column>(i);
    const Touch state = touch("sort:" + lowerCase(kBatchHeadings.at(i)), cells.at(i));
    const bool sorted = batch.column() == column;
    const std::string label =
        sorted ? withIcon(kBatchHeadings.at(i), batch.descending() ? icon::kDown : icon::kUp)
               : kBatchHeadings.at(i);
    drawText(cells.at(i), label, {sorted || state.hovered ? colour::kText : colour::kMuted, Font::Small});
    if (state.hovered) frame().status = "Sort by this column. Click again to go the other way.";
    if (state.clicked) batch.sortBy(column);
  }
  fill(cutBottom(row, px(1)), colour::kLine);
}

std::string verdictCell(const Batch::Row& row, Box box) {
  FilterLook look{"", "Solvable", icon::kGood, colour::kGood};
  if (row.isWaiting()) look = {"", "Waiting", icon::kWaiting, colour::kFaint};
  if (row.matches(Batch::Filter::Invalid)) look = lookOfFilter(Batch::Filter::Invalid);
  if (row.report.verdict == Verdict::Unsolvable) look = lookOfFilter(Batch::Filter::Unsolvable);
  if (row.report.verdict == Verdict::Unknown) look = lookOfFilter(Batch::Filter::Unknown);
  if (!row.board) look.label = "Unreadable";
  drawText(cutLeft(box, px(20)), look.icon, {look.tint});
  drawText(box, look.label, {look.tint});
  return look.label;
}

void problemCell(const Batch::Row& row, Box box) {
  if (row.report.problems.empty()) return;
  const Batch::Filter flaw = row.flaw();
  if (flaw > Batch::Filter::Unsolvable && row.report.verdict == Verdict::Solvable && box.size().x > px(230)) {
    const FilterLook look = lookOfFilter(flaw);
    drawPill(cutLeft(box, measure(look.label, Font::Small).x + px(14), px(8)), look.label, look.tint);
  }
  const Ink ink{flaw == Batch::Filter::All ? colour::kMuted : colour::kText, Font::Small};
  drawSentences(box, row.report.problems.front().message, ink);
}

void batchRow(editor::Workspace& workspace, Commands& commands, int index, Box box) {
  Batch& batch = workspace.batch();
  const Batch::Row& row = batch.rows()[index];
  const std::string id = fmt::format("row:{}", index + 1);
  const Touch state = touch(id, box, row.title());
  drawCard(box, state, batch.selected() == index, colour::kPanel);
  auto [number, name, kind, verdict, par, saved, problem] = batchCellsOf(box);
  drawText(number, std::to_string(index + 1), smallPrint());
  const Box picture = padded(cutLeft(name, px(48), px(10)), 0, px(3));
  if (row.board) drawScene(row.thumbnail(), picture);
  if (!row.board) drawText(picture, icon::kFile, {colour::kFaint, Font::Heading, Align::Centre});
  name = middleBand(name, px(34));
  if (!row.report.name.empty()) drawText(cutBottom(name, px(16)), row.place(), smallPrint());
  drawText(name, row.title());
  if (row.board && kind.size().x > 0) drawText(kind, schemaOf(row.board->level).title, {colour::kMuted});
  const std::string said = verdictCell(row, verdict);
  const auto figure = [](std::optional<int> value) { return value ? std::to_string(*value) : "–"; };
  drawText(par, figure(row.report.par), {row.report.par ? colour::kText : colour::kFaint, Font::Strong});
  drawIfRoom(saved, figure(row.report.storedPar),
             {row.matches(Batch::Filter::WrongPar) ? colour::kBad : colour::kMuted});
  if (const editor::Tab* tab = workspace.tabs().find(row.tabId);
      tab != nullptr && tab->document().hasUnsavedEdits()) {
    drawSentences(problem, "Edited. Save it, and this row follows.", {colour::kWarning, Font::Small});
  } else {
    problemCell(row, problem);
  }
  mark(id + "-result", verdict, said + " " + figure(row.report.par));
  if (state.hovered)
    frame().status = row.board ? "Open " + row.report.source + " in the editor." : row.report.source;
  if (state.clicked) commands.later([&workspace, index] { workspace.importer().openRow(index); });
}

// Whenever the selection or the order has changed.
void scrollToSelection(const Batch& batch) {
  const auto hasChanged = [](const char* key, int value) {
    return std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID(key), -1), value) != value;
  };
  const int order =
      (static_cast<int>(batch.filter()) * sizeOf(kBatchHeadings) + static_cast<int>(batch.column())) * 2 +
      (batch.descending() ? 1 : 0);
  if (hasChanged("order", order)) ImGui::SetScrollY(0);
  if (!hasChanged("selected", batch.selected())) return;
  const auto at = std::ranges::find(batch.shown(), batch.selected());
  if (at == batch.shown().end()) return;
  const float top = static_cast<float>(at - batch.shown().begin()) * batchRowPitch();
  ImGui::SetScrollY(
      std::min(top, std::max(ImGui::GetScrollY(), top + batchRowPitch() - ImGui::GetWindowHeight())));
}

}  // namespace

void drawBatchTable(editor::Workspace& workspace, Commands& commands, Box box) {
  Batch& batch = workspace.batch();
  batchHeadings(batch, padded(cutTop(box, px(26), px(4)), px(12)));
  const Region region("batch-rows", box);
  const std::vector<int>& shown = batch.shown();
  if (shown.empty())
    emptyState(icon::kGood, batch.busy() ? "None so far." : "There are none.", colour::kGood);
  scrollToSelection(batch);
  // One tall row stands for them all, so a frame costs the same however many there are.
  const float pitch = batchRowPitch();
  const Box all = nextRow(static_cast<float>(shown.size()) * pitch);
  const int first = std::max(0, static_cast<int>((box.min.y - all.min.y) / pitch));
  const int last = std::min(sizeOf(shown), static_cast<int>((box.max.y - all.min.y) / pitch) + 1);
  for (int i = first; i < last; ++i) {
    const float top = all.min.y + static_cast<float>(i) * pitch;
    batchRow(workspace, commands, shown[i], {{all.min.x, top}, {all.max.x, top + pitch - px(2)}});
  }
}

}  // namespace parsmith::ui
