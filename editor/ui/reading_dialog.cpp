#include "editor/ui/reading_dialog.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {
namespace {

using editor::ReadingQuestion;
// An answer reads the text again, so it waits until all that is drawn from the old reading is done.
using ReadingChange = std::function<void()>;

// There is no font of fixed width, so each character of a short line gets a cell.
void drawSourceLine(Box row, const std::u32string& line, float pitch, Colour tint) {
  if (pitch * sizeOf(line) > row.size().x) return drawText(row, toUtf8(line), {tint, Font::Small});
  for (const char32_t character : line) {
    const Box cell = cutLeft(row, pitch);
    if (character > U' ')
      drawText(padded(cell, -px(6)), toUtf8(character), {tint, Font::Small, Align::Centre});
  }
}

void drawSource(const ReadingQuestion& question, Box box) {
  fill(box, colour::kWindow, px(8));
  mark("reading-source", box, question.lines().empty() ? "" : question.lines().front());
  const Region region("reading-text", padded(box, 0, px(10)));
  std::size_t widest = 1;
  for (const std::string& line : question.lines()) widest = std::max(widest, line.size());
  const float pitch = std::clamp((box.size().x - px(64)) / static_cast<float>(widest), px(9), px(11));
  int number = question.firstLine();
  for (const std::string& line : question.lines()) {
    const bool own = number >= question.summary().firstLine && number <= question.summary().lastLine;
    Box row = nextRow(px(18));
    if (isVisible(row)) {
      drawText(cutLeft(row, px(30), px(10)), std::to_string(number),
               {colour::kFaint, Font::Small, Align::Right});
      drawSourceLine(row, fromUtf8(line), pitch, own ? colour::kText : colour::kMuted);
    }
    ++number;
  }
}

std::string labelOfAnswer(const ReadAs& says, const Catalog& kinds) {
  if (const KindPtr kind = kinds.find(says.kind)) return kind->schema().title;
  Names parts;
  for (const ReadingPart& part : kReadingParts) {
    if (!(says.*part.value).empty()) parts.push_back(fmt::format("{} {}", part.label, says.*part.value));
  }
  return joined(parts, " · ");
}

void drawAnswers(ReadingQuestion& question, const Doubt& doubt, Box box, ReadingChange& change) {
  const Region region("reading-answers", padded(box, -px(12)));
  const std::string text = fmt::format("It is not clear {}. Click the board that you mean.", doubt.about);
  mark("reading-verdict", paragraph(text, {colour::kWarning}, px(10)), text);
  Tiles tiles(px(120), 2);
  int number = 0;
  for (const Doubt::Answer& answer : doubt.answers) {
    const std::string label = labelOfAnswer(answer.says, question.source().kinds);
    const float words = measure(label, Font::Small, tiles.width() - px(20)).y;
    Box card = tiles.next(tiles.width() + std::max(words, px(30)));
    const Touch touched = touch(fmt::format("reading-answer:{}", ++number), card, label);
    if (touched.clicked) change = [&question, says = answer.says] { question.choose(says); };
    if (!isVisible(card)) continue;
    drawCard(card, touched, false);
    card = card.inset(px(10));
    drawWrapped(cutBottom(card, words, px(8)), label, {colour::kText, Font::Small});
    fill(card, colour::kCanvas, px(6));
    drawScene(answer.level.kind->thumbnail(answer.level), card.inset(px(6)));
  }
}

void drawResult(const ReadingQuestion& question, Box box) {
  const Source& source = question.source();
  const BoardLine* board = question.board();
  const std::vector<Problem> faults = board != nullptr ? faultsOf(*board) : std::vector<Problem>();
  const bool sound = board != nullptr && !anyError(faults);
  std::string text = sound ? "This is a valid board." : "There is no board here.";
  if (!faults.empty() && faults.front().severity != Severity::Note) text = faults.front().message;
  if (board == nullptr && !source.errors.empty())
    text = source.errors[0].message.substr(0, source.errors[0].message.find(kColumnsAdvice));
  if (const int more = sizeOf(source.boards) - 1; more > 0)
    text += fmt::format(" The text has {}.", counted(more, "more board"));
  text = toUtf8(fromUtf8(text).substr(0, 300));
  const Box words = cutBottom(box, measure(text, Font::Small, box.size().x).y, px(10));
  fill(box, colour::kCanvas, px(8));
  if (board == nullptr)
    drawText(box, "No board fits this reading", {colour::kMuted, Font::Body, Align::Centre});
  if (board != nullptr) drawScene(board->level.kind->thumbnail(board->level), box.inset(px(14)));
  drawWrapped(words, text, {sound ? colour::kGood : colour::kWarning, Font::Small});
  mark("reading-verdict", words, text);
}

// Returns the one that was picked.
std::optional<std::size_t> optionMenu(const std::string& id, Box box, const std::vector<Choice>& options,
                                      const std::string& value) {
  const auto current = std::ranges::find(options, value, &Choice::value);
  const std::string label = current != options.end() ? current->label : value;
  if (button(id, box, {withIcon(label.empty() ? "–" : label, icon::kDip)})) ImGui::OpenPopup(id.c_str());
  if (!ImGui::BeginPopup(id.c_str())) return std::nullopt;
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < options.size(); ++i) {
    // ImGui would take a label's ## for the start of an id.
    const std::string item = fmt::format("##{}", i);
    if (ImGui::Selectable(item.c_str(), options[i].value == value, 0, {px(170), px(18)})) picked = i;
    const Box row{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    drawText(padded(row, px(8)), options[i].label);
    mark("option:" + options[i].value, row, options[i].label);
  }
  ImGui::EndPopup();
  return picked;
}

Box labelledRow(std::string_view label, bool chosen) {
  Box row = nextRow(px(28), px(6));
  drawText(cutLeft(row, px(84), px(6)), label, {chosen ? colour::kAccent : colour::kMuted});
  return row;
}

void drawColumns(ReadingQuestion& question, bool chosen, ReadingChange& change) {
  static const Names kLabels{"Ignored",     "Name",      "Column (x)",  "Row (y)",   "Length",
                             "Direction",   "Is across", "Is upright",  "Width",     "Height",
                             "Last column", "Last row",  "Is the hero", "Is a wall", "Level"};
  std::vector<Choice> options;
  options.reserve(kColumnNames.size());
  for (const std::string_view name : kColumnNames)
    options.push_back({std::string(name), kLabels.at(options.size())});
  paragraph("Each column of the list holds", {chosen ? colour::kAccent : colour::kMuted, Font::Small}, px(6));
  const std::vector<Column> columns = question.columns();
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Box box = labelledRow("“" + question.summary().headings[i] + "”", false);
    if (const auto picked =
            optionMenu(fmt::format("reading:column-{}", i + 1), box, options, textOf({columns[i]})))
      change = [&question, i, meaning = static_cast<Column>(*picked)] { question.chooseColumn(i, meaning); };
  }
}

void drawPair(ReadingQuestion& question, const ReadingQuestion::Row& row, ReadingChange& change) {
  const bool sized = row.part->value == &ReadAs::size;
  Point pair = pairIn(row.value).value_or(Point{6, 6});
  const std::string id = std::string("reading:") + row.part->key;
  const int least = sized ? 1 : 0;
  const bool across = stepper(id + "-x", labelledRow(sized ? "Width" : "Skip columns", row.chosen), pair.x,
                              least, kLargestReadableSide);
  const bool down = stepper(id + "-y", labelledRow(sized ? "Height" : "Skip rows", row.chosen), pair.y, least,
                            kLargestReadableSide);
  if (across || down)
    change = [&question, part = row.part, value = fmt::format("{}{}{}", pair.x, sized ? 'x' : ',', pair.y)] {
      question.choose(*part, value);
    };
}

void drawParts(ReadingQuestion& question, Box box, ReadingChange& change) {
  const Region region("reading-parts", padded(box, -px(12)));
  for (const ReadingQuestion::Row& row : question.rows()) {
    if (row.part->value == &ReadAs::columns) {
      drawColumns(question, row.chosen, change);
    } else if (row.options.empty()) {
      drawPair(question, row, change);
    } else if (const auto picked =
                   optionMenu(std::string("reading:") + row.part->key,
                              labelledRow(row.part->label, row.chosen), row.options, row.value)) {
      change = [&question, part = row.part, value = row.options[*picked].value] {
        question.choose(*part, value);
      };
    }
  }
}

}  // namespace

void drawReadingDialog(editor::Importer& importer) {
  ReadingQuestion& question = *importer.readingQuestion();
  const std::string path = question.source().path;
  const Modal modal("reading", fmt::format("Read {} as", fileNameOf(path)), px(1040));
  Box body = nextRow(std::min(px(440), Modal::tallestBody()), px(16));
  const ImVec2 below = ImGui::GetCursorScreenPos();
  ReadingChange change;
  const Box parts = cutRight(body, px(isCompact() ? 240 : 270), px(20));
  drawSource(question, cutLeft(body, body.size().x * (isCompact() ? 0.38F : 0.46F), px(16)));
  if (const auto& doubt = question.summary().doubt) {
    drawAnswers(question, *doubt, body, change);
  } else {
    drawResult(question, body);
  }
  drawParts(question, parts, change);
  ImGui::SetCursorScreenPos(below);

  Box row = nextRow(px(32));
  const bool ready = !question.source().boards.empty();
  const bool confirmed =
      button("reading-confirm", cutRight(row, px(92), px(8)), {"Open", Look::Primary, ready});
  const bool cancelled = button("reading-cancel", cutRight(row, px(84), px(8)), {"Cancel"});
  if (button("reading-reset", cutRight(row, buttonWidth("Start over"), px(8)),
             {"Start over", Look::Quiet, question.chosen() != ReadAs()}))
    change = [&question] { question.startOver(); };
  if (!question.shape().empty())
    checkbox("reading-remember", row,
             question.isPasted() ? "Read pastes like this the same way"
                                 : "Read files like this in its folder the same way",
             question.remember);
  if (change) {
    change();
    wakeIn(0);
  } else if (confirmed || (ready && takeKey({key::kEnter}))) {
    importer.confirmReading();
  } else if (cancelled || takeKey({key::kEscape})) {
    importer.cancelReading();
  }
}

}  // namespace parsmith::ui
