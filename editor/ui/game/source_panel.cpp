#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {
namespace {

std::string withLineFeeds(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) != "\r\n") plain += text[at] == '\r' ? '\n' : text[at];
  }
  return plain;
}

Colour tintOf(const SourceNote& note) {
  return note.severity == Severity::Error ? colour::kBad : colour::kWarning;
}

void noteList(const Context& context, Box box) {
  const Region region("source-notes", padded(box, -px(12)));
  const std::vector<SourceNote>& notes = context.tab.game()->notes();
  if (notes.empty())
    emptyState(icon::kGood, "No errors. What you type here shows everywhere at once.", colour::kGood);
  for (int i = 0; i < sizeOf(notes); ++i) {
    const SourceNote& note = notes[i];
    const std::string text =
        note.line > 0 ? fmt::format("Line {}: {}", note.line, note.message) : note.message;
    Box row = nextRow(measure(text, Font::Small, rowSpace().size().x - px(32)).y + px(10), px(3));
    const Touch state = touch(fmt::format("source-note:{}", i), row, text);
    drawCard(row, state, false);
    row = row.inset(px(5));
    drawWrapped(cutLeft(row, px(22)), note.severity == Severity::Error ? icon::kError : icon::kWarning,
                {tintOf(note), Font::Small});
    drawWrapped(row, text, {colour::kText, Font::Small});
    if (state.clicked) context.game.wantedLine = note.line;
  }
}

// `top` is where the first line is, which may be out of sight.
void lineNumbers(const Context& context, Box gutter, Box text, float top, int count) {
  const Clipped clipped({gutter.min, text.max});
  const float pitch = faceOf(Font::Mono).size;
  const std::vector<SourceNote>& notes = context.tab.game()->notes();
  for (int line = std::max(1, static_cast<int>((gutter.min.y - top) / pitch)); line <= count; ++line) {
    const float y = top + static_cast<float>(line - 1) * pitch;
    if (y > gutter.max.y) break;
    const auto note = std::ranges::find(notes, line, &SourceNote::line);
    if (note != notes.end()) fill({{gutter.min.x, y}, {text.max.x, y + pitch}}, tintOf(*note).faded(0.22F));
    drawText({{gutter.min.x, y}, {gutter.max.x - px(2), y + pitch}}, std::to_string(line),
             {note != notes.end() ? tintOf(*note) : colour::kFaint, Font::Mono, Align::Right});
  }
}

}  // namespace

int errorCount(const editor::Tab& tab) {
  return tab.game() != nullptr ? static_cast<int>(std::ranges::count(tab.game()->notes(), Severity::Error,
                                                                     &SourceNote::severity))
                               : 0;
}

void sourcePanel(const Context& context) {
  GameView& view = context.game;
  if (!view.plainText) view.plainText = withLineFeeds(context.tab.game()->text());
  std::string text = *view.plainText;
  const int count = static_cast<int>(std::ranges::count(text, '\n')) + 1;
  Box box = rowSpace();
  const Box notes = cutBottom(box, px(84), px(6));
  fill(box, colour::kWindow, px(6));
  const Box gutter = cutLeft(box, measure(std::to_string(count), Font::Mono).x + px(10));
  const TextArea area =
      textArea(fmt::format("source:{}", context.tab.id()), box, text, std::exchange(view.wantedLine, 0));
  lineNumbers(context, gutter, box, area.top, count);
  // All that is typed in one visit is one undo step.
  static bool typing = false;
  if (area.typing.changed)
    context.commands.later([&tab = context.tab, text, amend = typing] {
      tab.editGame("Edit the source", SetText{text}, amend);
    });
  typing = area.typing.active && (typing || area.typing.changed);
  noteList(context, notes);
}

}  // namespace parsmith::ui
