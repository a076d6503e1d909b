#include "editor/ui/playtest/playtest_page.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/new_files.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/kit/modal.hpp"

namespace parsmith::ui {
namespace {

using editor::Playtests;

void sendRow(Playtests& playtests, Commands& commands) {
  Box row = nextRow(px(32), px(12));
  const auto progress = playtests.sender().progress();
  if (!progress)
    return commands.toolButton("send-for-playtest", row, withIcon(icon::kSend, "Send for playtest…"),
                               Look::Primary);
  if (button("cancel-send", cutRight(row, px(70), px(8)), {"Cancel"})) playtests.sender().cancel();
  drawText(cutTop(row, px(18)), fmt::format("Finding par: {} of {}", progress->done, progress->total),
           smallPrint());
  drawProgress(row, static_cast<float>(progress->done) / static_cast<float>(std::max(1, progress->total)));
}

// A finding about one level, which a click picks.
void callOut(const ReviewContext& context, std::size_t level, const std::string& id, const std::string& text,
             Colour tint) {
  const float width = rowSpace().size().x - px(16);
  Box box = nextRow(measure(text, Font::Small, width).y + px(32), px(5));
  const Touch state = touch(id, box, text);
  drawCard(box, state, false);
  box = padded(box, px(8), px(6));
  drawText(
      cutTop(box, px(18), px(1)),
      withIcon(icon::kWarning, fmt::format("{}  {}", level + 1, context.review.pack.levels[level].title)),
      {tint, Font::Small});
  drawWrapped(box, text, {colour::kText, Font::Small});
  if (state.clicked) context.reviewer.pick(level);
}

void callOuts(const ReviewContext& context) {
  const Review& review = context.review;
  int count = 0;
  for (std::size_t level = 0; level < review.levels.size(); ++level) {
    const Names& surprises = review.levels[level].surprises;
    if (const std::string warning = bypassWarning(review, level); !warning.empty())
      callOut(context, level, fmt::format("bypass:{}", level + 1), warning, colour::kBad);
    if (!surprises.empty())
      callOut(context, level, fmt::format("surprise:{}", level + 1), joined(surprises, " "),
              colour::kWarning);
    count += review.levels[level].bypassed + sizeOf(surprises);
  }
  if (count == 0)
    paragraph(
        "Nobody has found an unintended way, and no level's players disagree with our measure. That takes "
        "three players.",
        smallPrint(), px(8));
}

void resultsSide(Playtests& playtests, Commands& commands) {
  commands.toolButton("open", nextRow(px(30), px(6)), withIcon(icon::kOpen, "Add records…"), Look::Plain,
                      "records:");
  commands.toolButton("paste", nextRow(px(30), px(8)), withIcon(icon::kPaste, "Paste a record"), Look::Plain,
                      "records:");
  const Review* review = playtests.reviewer().review();
  if (review == nullptr) return;
  const Records& records = review->records;
  const std::string count = counted(sizeOf(records.all), "record") +
                            (records.repeats > 0 ? fmt::format(", and {} sent again", records.repeats) : "");
  if (!review->levels.empty())
    mark("record-count", paragraph(count + ". They are replayed on the saved files.", smallPrint(), px(10)),
         count);
  for (const auto* errors : {&review->pack.errors, &records.errors, &review->strays}) {
    for (Error error : std::span(*errors).first(std::min<std::size_t>(errors->size(), 5))) {
      error.file = fileNameOf(error.file);
      paragraph(error.describe(), {colour::kWarning, Font::Small}, px(6));
    }
    if (errors->size() > 5)
      paragraph(fmt::format("And {} more.", errors->size() - 5), {colour::kWarning, Font::Small}, px(6));
  }
  if (review->levels.empty()) return;
  heading("Worth a look");
  callOuts({playtests.reviewer(), *review, commands});
}

void levelList(const ReviewContext& context) {
  nextRow(px(6));
  for (std::size_t index = 0; index < context.review.levels.size(); ++index) {
    const LevelReview& level = context.review.levels[index];
    Box row = nextRow(px(42), px(4));
    if (!isVisible(row)) continue;
    const std::string summary =
        level.players == 0 ? "No playable runs" : fmt::format("{} of {} won", level.won, level.players);
    const Touch state = touch(fmt::format("reviewed:{}", index + 1), row, summary);
    drawCard(row, state, index == context.reviewer.picked());
    row = padded(row, px(8), px(4));
    if (level.bypassed > 0 || !level.surprises.empty())
      drawText(cutRight(row, px(16)), icon::kWarning,
               {level.bypassed > 0 ? colour::kBad : colour::kWarning, Font::Small});
    drawText(cutTop(row, px(18)), fmt::format("{}  {}", index + 1, context.review.pack.levels[index].title));
    drawText(row, level.runs.empty() ? "Not reached" : summary, smallPrint());
    if (state.clicked) context.reviewer.pick(index);
  }
}

void howItGoes(Box box) {
  const Region region("playtest-steps", Box::centred(box.centre(), {std::min(box.size().x, px(520)),
                                                                    std::min(box.size().y, px(300))}));
  mark("no-records", paragraph("Find out what players find hard", {colour::kText, Font::Heading}, px(14)));
  for (const char* step :
       {"1.  Send for playtest writes one web page. Send it to a friend, by mail or chat.",
        "2.  They play it on a phone or a computer, with nothing to install. It holds no answers.",
        "3.  Send results gives them a file or some text. Drop that file on this window, or paste the text."})
    paragraph(step, {}, px(10));
  paragraph("You then see who won, how, and where they got stuck.", {colour::kMuted}, 0);
}

// The charts and the picked level take turns, and the list of levels is a menu.
void drawCompactResults(const ReviewContext& context, bool& showsCharts, Box box) {
  Box row = cutTop(box, px(30), px(5));
  if (const auto picked = segmented(
          cutLeft(row, px(200), px(8)),
          {{"review:level", "One level", !showsCharts}, {"review:charts", "All levels", showsCharts}}))
    showsCharts = picked == 1;
  const std::size_t before = context.reviewer.picked();
  if (showsCharts) {
    drawReviewCharts(context, box);
    showsCharts = context.reviewer.picked() == before;
    return;
  }
  const Button choose{
      withIcon(fmt::format("Level {} of {}", before + 1, context.review.levels.size()), icon::kDip)};
  const Box chooser = cutLeft(row, buttonWidth(choose.label));
  if (const Popup list("reviewed-levels", button("reviewed-levels", chooser, choose), chooser, px(240));
      list.isOpen()) {
    levelList(context);
    if (context.reviewer.picked() != before) Popup::close();
  }
  fill(box, colour::kPanel, px(8));
  drawLevelReview(context, box);
}

void drawResults(editor::Reviewer& reviewer, Commands& commands, bool& showsCharts, Box box) {
  const Review* review = reviewer.review();
  if (review == nullptr || review->levels.empty()) {
    fill(box, colour::kPanel, px(8));
    if (review != nullptr) return howItGoes(box);
    const int done = reviewer.levelsDone();
    return drawText(box,
                    done > 0 ? "Replaying the records: " + counted(done, "level") + " done…" : "Reading…",
                    {colour::kMuted, Font::Body, Align::Centre});
  }
  const ReviewContext context{reviewer, *review, commands};
  if (isCompact()) return drawCompactResults(context, showsCharts, box);
  drawReviewCharts(context, cutTop(box, px(172), px(5)));
  {
    const Region region("reviewed-levels", sidePanel(box, px(200)));
    levelList(context);
  }
  fill(box, colour::kPanel, px(8));
  drawLevelReview(context, box);
}

}  // namespace

void PlaytestView::draw(editor::Workspace& workspace, Commands& commands, Box box) {
  Playtests& playtests = workspace.playtests();
  const bool isSkin = playtests.view() == Playtests::View::Skin;
  box = padded(box, px(5));
  {
    const Region region("playtest-side", sidePanel(box, px(260)));
    nextRow(px(4));
    const Box title = nextRow(px(24), px(8));
    drawText(title, fileNameOf(playtests.path()), {colour::kText, Font::Strong});
    if (touch("playtest-path", title, fileNameOf(playtests.path())).hovered) tooltip(playtests.path());
    sendRow(playtests, commands);
    if (const auto picked = segmented(nextRow(px(30), px(12)), {{"playtest:results", "Results", !isSkin},
                                                                {"playtest:skin", "Skin", isSkin}}))
      commands.runLater(*picked == 1 ? "edit-skin" : "review-playtests");
    isSkin ? SkinView::drawSettings(workspace, commands) : resultsSide(playtests, commands);
  }
  isSkin ? skin_.draw(playtests, commands, box)
         : drawResults(playtests.reviewer(), commands, showsCharts_, box);
}

void addPlaytestCommands(Commands& commands, editor::Workspace& workspace) {
  Playtests& playtests = workspace.playtests();
  const bool can = playtests.hasSubject();
  commands.add(
      {"send-for-playtest", "Send for Playtest…", {}, can && !playtests.sender().progress(), [&playtests] {
         playtests.askToSend();
       }});
  commands.add({"review-playtests", "Playtest Results", {}, can, [&playtests] {
                  playtests.show(Playtests::View::Results);
                }});
  commands.add({"edit-skin", "Skin", {}, can, [&playtests] { playtests.show(Playtests::View::Skin); }});
}

}  // namespace parsmith::ui
