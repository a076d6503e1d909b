#include "editor/ui/pages/batch_page.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {
namespace {

using editor::Batch;

void filterList(Batch& batch) {
  heading("Show");
  for (std::size_t i = 0; i < Batch::kFilterCount; ++i) {
    const auto filter = static_cast<Batch::Filter>(i);
    const FilterLook look = lookOfFilter(filter);
    const std::string count = withSeparators(std::to_string(batch.count(filter)));
    const bool any = batch.count(filter) > 0;
    Box row = nextRow(px(30), px(2));
    const Touch state = touch(std::string("filter:") + look.id, row, count);
    drawCard(row, state, batch.filter() == filter, colour::kPanel);
    row = padded(row, px(10));
    drawText(cutLeft(row, px(24)), look.icon, {any ? look.tint : colour::kFaint});
    drawText(row, look.label, {any ? colour::kText : colour::kMuted});
    drawText(row, count, {any ? colour::kText : colour::kFaint, Font::Strong, Align::Right});
    if (state.hovered) frame().status = look.help;
    if (state.clicked) batch.setFilter(filter);
  }
}

void selectedDetails(Batch& batch) {
  if (batch.selected() < 0) return;
  const Batch::Row& row = batch.rows()[batch.selected()];
  nextRow(px(10));
  heading(row.title());
  if (row.board) drawScene(row.thumbnail(), nextRow(px(120), px(10)));
  for (const Problem& problem : row.report.problems) {
    const Colour ink = problem.severity == Severity::Note ? colour::kMuted : colour::kText;
    mark("batch-detail", paragraph(problem.message, {ink, Font::Small}, px(6)), problem.message);
  }
}

void batchSide(editor::Workspace& workspace, Commands& commands, Box side) {
  Box foot = padded(side, px(12), px(6));
  Box pair = cutBottom(foot, px(32), px(6));
  commands.toolButton("clear-batch", cutRight(pair, px(74), px(6)), "Clear", Look::Plain);
  commands.toolButton("save-report", pair, withIcon(icon::kSave, "Save report…"), Look::Plain);
  const int sound = workspace.batch().soundCount();
  commands.toolButton("batch-to-pack", cutBottom(foot, px(32), px(6)),
                      withIcon(icon::kPack, fmt::format("Add {} to a pack", counted(sound, "good board"))),
                      Look::Plain);
  side.max.y = foot.max.y;
  const Region region("batch-side", side);
  nextRow(px(6));
  Box sources = nextRow(px(32), px(16));
  commands.toolButton("paste-boards", cutLeft(sources, (sources.size().x - px(6)) / 2, px(6)),
                      withIcon(icon::kPaste, "Paste"), Look::Plain);
  commands.toolButton("open", sources, withIcon(icon::kOpen, "Open…"), Look::Plain, "batch-");
  filterList(workspace.batch());
  selectedDetails(workspace.batch());
}

std::string batchSummary(const Batch& batch) {
  const int total = batch.count(Batch::Filter::All);
  if (batch.waiting() > 0) {
    return fmt::format("Graded {} of {}{}", withSeparators(std::to_string(total - batch.waiting())),
                       counted(total, "board"), batch.busy() ? "…" : ", and paused.");
  }
  if (batch.busy()) return fmt::format("Graded {}. Looking for copies…", counted(total, "board"));
  const std::string found = batch.problemCount() == 0
                                ? "all fine"
                                : withSeparators(std::to_string(batch.problemCount())) + " to look at";
  return fmt::format("{}, {}.{}", counted(total, "board"), found,
                     batch.nearCopiesCutShort() ? " Time ran out looking for near copies." : "");
}

void batchHeader(Batch& batch, Commands& commands, Box box) {
  Box top = cutTop(box, px(32), px(4));
  const std::string next = withIcon(icon::kDown, "Next problem");
  commands.toolButton("next-problem", cutRight(top, buttonWidth(next), px(6)), next, Look::Primary);
  const std::string longer = withIcon(icon::kWaiting, "Try longer");
  commands.toolButton("batch-longer", cutRight(top, buttonWidth(longer), px(6)), longer, Look::Plain);
  if (batch.waiting() > 0) {
    const bool busy = batch.busy();
    if (button("batch-pause", cutRight(top, px(96), px(6)),
               {busy ? withIcon(icon::kPause, "Pause") : withIcon(icon::kPlay, "Go on")}))
      commands.later([&batch, busy] { busy ? batch.pause() : batch.resume(); });
    drawProgress(box, 1 - static_cast<float>(batch.waiting()) / static_cast<float>(batch.rows().size()));
  }
  const std::string summary = batchSummary(batch);
  drawText(top, summary, {colour::kText, Font::Strong});
  mark("batch-summary", top, summary);
}

// A board as it is typed, and what it becomes.
void typedExample(const Level& example, Box box) {
  const Grid& typed = example.layers.begin()->second;
  const float side = box.size().y;
  box = Box::centred(box.centre(), {2 * side + px(50), side});
  const Box paper = cutLeft(box, side).inset(px(8));
  fill(paper, colour::kCanvas, px(8));
  const float pitch = (paper.size().x - px(12)) / static_cast<float>(std::max(typed.width(), typed.height()));
  for (const Point cell : example.bounds().cells()) {
    drawText(Box::centred(paper.min + Vec{px(6), px(6)} + Vec::centreOf(cell) * pitch, {pitch, pitch}),
             toUtf8(typed.at(cell)), {colour::kText, Font::Small, Align::Centre});
  }
  drawText(cutLeft(box, px(50)), "→", {colour::kMuted, Font::Heading, Align::Centre});
  drawScene(example.kind->thumbnail(example), box);
}

void emptyBatch(const Catalog& kinds, Commands& commands, Box box) {
  Box middle = middleBand(box, px(310));
  const Box picture = cutTop(middle, px(132), px(20));
  if (const auto typed = std::ranges::find_if(kinds.all(), &Kind::notation); typed != kinds.all().end())
    typedExample((*typed)->starter(), picture);
  drawText(cutTop(middle, px(30), px(10)), "Paste boards, or drop files here.",
           {colour::kText, Font::Heading, Align::Centre});
  for (const char* line : {"Grids of letters, Rush Hour strings, Klotski codes, spreadsheets, Tiled maps,",
                           "or a folder of levels. Every board gets a verdict."})
    drawText(cutTop(middle, px(22)), line, {colour::kMuted, Font::Body, Align::Centre});
  cutTop(middle, px(18));
  Box buttons = Box::centred(cutTop(middle, px(34)).centre(), {px(300), px(34)});
  commands.toolButton("paste-boards", cutLeft(buttons, px(146), px(8)),
                      withIcon(icon::kPaste, "Paste boards"), Look::Primary);
  commands.toolButton("open", buttons, withIcon(icon::kOpen, "Open files…"), Look::Plain, "batch-");
}

}  // namespace

FilterLook lookOfFilter(Batch::Filter filter) {
  const std::array<FilterLook, Batch::kFilterCount> looks{{
      {"all", "All boards", icon::kTable, colour::kAccent, "Every board, fine or not."},
      {"invalid", "Invalid", icon::kWarning, colour::kBad,
       "Boards that break a rule, and text that could not be read."},
      {"unsolvable", "Unsolvable", icon::kError, colour::kBad, "Boards that are proven to have no solution."},
      {"unknown", "Unknown", icon::kQuestion, colour::kWarning,
       "Boards on which a search ran out of time or memory."},
      {"wrong-par", "Wrong par", icon::kPencil, colour::kBad,
       "Boards that came with a par other than the proven one."},
      {"bypassed", "Bypassed", icon::kShuffle, colour::kBad,
       "Boards that can be won without something that they require."},
      {"copy", "Copy", icon::kCopy, colour::kWarning,
       "Boards that are the same as an earlier one, or nearly."},
  }};
  return looks.at(static_cast<std::size_t>(filter));
}

void addBatchCommands(Commands& commands, editor::Workspace& workspace) {
  using editor::Page;
  Batch& batch = workspace.batch();
  const bool any = !batch.rows().empty();
  commands.add({"batch", "Check Many Boards…", {'B', true}, true, [&workspace] {
                  workspace.tabs().show(Page::Batch);
                }});
  commands.add({"paste-boards", "Paste Boards as New", {'V', true, true}, true, [&workspace] {
                  workspace.clipboard().pasteBoards();
                }});
  commands.add({"read-again", "Read Again As…", {}, workspace.importer().canReadAgain(), [&workspace] {
                  workspace.importer().readAgain();
                }});
  commands.add(
      {"open-as", "Open and Read As…", {}, true, [&workspace] { workspace.importer().askToOpenAs(); }});
  if (!workspace.tabs().isShowing(Page::Batch)) return;
  commands.add({"next-problem", "Next Problem", {'N'}, batch.problemCount() > 0, [&batch] {
                  if (batch.selectNextProblem()) return;
                  batch.setFilter(Batch::Filter::All);
                  batch.selectNextProblem();
                }});
  commands.add({"batch-longer",
                "Give the unknown boards six times as long",
                {},
                batch.count(Batch::Filter::Unknown) > 0,
                [&batch] { batch.tryLonger(); }});
  commands.add({"save-report", "Save the rows that are shown as CSV", {}, any, [&workspace] {
                  workspace.importer().askToSaveReport();
                }});
  commands.add({"batch-to-pack",
                "Those shown that pass, near copies too. Typed ones get files, with their pars",
                {},
                batch.soundCount() > 0 && !batch.busy(),
                [&workspace] { workspace.additions().addSoundBoards(workspace.batch()); }});
  commands.add({"clear-batch", "Empty the table. No file is touched", {}, any, [&workspace] {
                  workspace.importer().clearBatch();
                }});
  commands.add({"batch-up", "Previous Row", {key::kUp}, any, [&batch] { batch.moveSelection(-1); }});
  commands.add({"batch-down", "Next Row", {key::kDown}, any, [&batch] { batch.moveSelection(1); }});
  commands.add({"open-row", "Open Row", {key::kEnter}, any, [&workspace] {
                  workspace.importer().openRow(workspace.batch().selected());
                }});
}

void drawBatchPage(editor::Workspace& workspace, Commands& commands, Box box) {
  box = padded(box, px(5));
  if (workspace.batch().rows().empty()) {
    fill(box, colour::kPanel, px(8));
    emptyBatch(workspace.kinds(), commands, box);
    return;
  }
  batchSide(workspace, commands, sidePanel(box, px(260)));
  fill(box, colour::kPanel, px(8));
  cutTop(box, px(12));
  batchHeader(workspace.batch(), commands, padded(cutTop(box, px(44)), px(14)));
  cutBottom(box, px(6));
  drawBatchTable(workspace, commands, padded(box, px(2)));
}

}  // namespace parsmith::ui
