#include "editor/ui/canvas_bars.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/play/stars.hpp"
#include "editor/tabs/game_actions.hpp"
#include "editor/ui/game/game_panels.hpp"
#include "editor/ui/what_if_marks.hpp"

namespace parsmith::ui {
namespace {

using editor::Tab;

// Buttons that do not fit are left out. Each is in a menu too, or has a key.
class ButtonRow {
 public:
  ButtonRow(Commands& commands, Box& room) : commands_(&commands), room_(&room) {}

  void add(std::initializer_list<std::pair<const char*, const char*>> commandsAndIcons,
           std::string_view caption = {}) {
    if (isCompact()) caption = {};
    const float captionWidth = caption.empty() ? 0 : measure(caption, Font::Small).x + px(8);
    if (room_->size().x < px(12) + captionWidth + px(29) * static_cast<float>(commandsAndIcons.size()))
      return;
    fill(padded(cutLeft(*room_, px(13)), px(6), px(6)), colour::kLine);
    drawText(cutLeft(*room_, captionWidth), caption, {colour::kMuted, Font::Small, Align::Centre});
    for (const auto& [id, icon] : commandsAndIcons)
      commands_->toolButton(id, cutLeft(*room_, px(28), px(1)), icon);
  }

 private:
  Commands* commands_;
  Box* room_;
};

void playButtons(editor::AssistedPlay& game, Box& bar) {
  const bool open = game.position().standing() == Standing::Playing;
  const bool roomy = bar.size().x > px(310);
  const auto press = [&](const char* id, const char* icon, const char* label, bool enabled, const char* tip) {
    const std::string text = roomy ? withIcon(icon, label) : icon;
    return button(id, cutLeft(bar, roomy ? buttonWidth(text) - px(4) : px(30), px(5)),
                  {text, Look::Plain, enabled, tip});
  };
  cutLeft(bar, px(8));
  if (press("play-reset", icon::kReset, "Reset", game.canUndo(), "Start again.")) game.reset();
  if (press("play-hint", icon::kHint, "Hint", open, "Show the next best move from here.")) game.askHint();
  if (game.solving()) {
    if (press("play-solve", icon::kPause, "Stop", true, "Take over from here.")) game.stopHelping();
  } else if (press("play-solve", icon::kWand, "Auto-solve", open, "Finish from here in the best way.")) {
    game.autoSolve();
  }
}

void drawScore(const Tab& tab, const PlaySession& game, Box& strip) {
  const int cost = game.position().cost();
  const auto par = tab.report() != nullptr ? tab.report()->par() : std::nullopt;
  // Stars are measured against par, so without a proven one there are none.
  if (par) {
    const Box stars = cutRight(strip, starsWidth(3, Font::Body), px(10));
    const int earned = game.position().standing() == Standing::Lost || game.wasHelped()
                           ? 0
                           : starsEarned(tab.kind().schema(), *par, game.position().plainCost());
    drawStars(stars, earned, 3, Font::Body);
    if (touch("stars", stars, std::to_string(earned)).hovered) {
      tooltip(fmt::format("Three stars at {}, two up to {}, one for any win, and none with help.", *par,
                          twoStarCost(tab.kind().schema(), *par)));
    }
  }
  const std::string score =
      counted(cost, tab.kind().schema().unit) + (par ? fmt::format("  ·  par {}", *par) : "");
  const Box box = cutRight(strip, measure(score, Font::Strong).x, px(12));
  drawText(box, score, {colour::kText, Font::Strong});
  mark("score", box, score);
}

void say(Box strip, const char* icon, const std::string& text, Colour tint) {
  flowText(strip, icon, {tint}, px(8));
  const Box room = padded(strip, 0, -px(4));
  const std::string shown = sentencesThatFit(room, text, Font::Small);
  drawSentences(room, shown, {tint == colour::kMuted ? tint : colour::kText, Font::Small});
  if (touch("banner", strip, text).hovered && shown != text) tooltip(text);
  if (shown.empty()) frame().status = text;
}

void winBanner(const Tab& tab, const PlaySession& game, bool isBlind, Box strip) {
  const auto par = tab.report() != nullptr ? tab.report()->par() : std::nullopt;
  const int over = par ? game.position().cost() - *par : 0;
  std::string how = over > 0 ? fmt::format("Solved, {} over par.", over) : "Solved at par.";
  if (!par) how = "Solved.";
  if (game.wasHelped()) how += " With help, it earns no stars.";
  const bool skips = !isBlind && game.win() != nullptr && !containsAll(game.win()->uses, tab.level().require);
  say(strip, skips ? icon::kWarning : icon::kGood, how + (skips ? " It skips what you require." : ""),
      skips ? colour::kWarning : colour::kGood);
}

void playBanner(const Tab& tab, const PlaySession& game, bool isBlind, Box strip) {
  drawScore(tab, game, strip);
  const Schema& schema = tab.kind().schema();
  const Standing standing = game.position().standing();
  if (standing == Standing::Won) {
    winBanner(tab, game, isBlind, strip);
  } else if (standing == Standing::Lost) {
    say(strip, icon::kError, "Lost. Undo or reset.", colour::kBad);
  } else if (game.thinking()) {
    say(strip, icon::kWaiting, "Working out the best way from here…", colour::kMuted);
  } else if (!game.advice().empty()) {
    say(strip, icon::kHint, game.advice(), colour::kWarning);
  } else if (game.solving()) {
    say(strip, icon::kWand, "Auto-solving…", colour::kMuted);
  } else if (const std::string remark = game.position().remark(); !remark.empty()) {
    say(strip, icon::kInfo, remark, colour::kWarning);
  } else if (game.held() != kNoPick) {
    say(strip, icon::kPointer, "Click it again to turn it, or another of its sort to swap them.",
        colour::kAccent);
  } else if (!tab.level().teaching.empty()) {
    say(strip, icon::kMessage, tab.level().teaching, colour::kAccent);
  } else {
    say(strip, icon::kPlay, schema.playInstructions.empty() ? schema.tagline : schema.playInstructions,
        colour::kMuted);
  }
}

}  // namespace

void drawToolbar(const Context& context, Box bar) {
  Tab& tab = context.tab;
  bar = middleBand(padded(bar, px(8)), px(30));
  const bool playing = tab.play() != nullptr;
  const bool playable = tab.canPlay();
  const auto mode = segmented(
      cutLeft(bar, px(126)),
      {{"mode:edit", withIcon(icon::kPencil, "Edit"), !playing},
       {"mode:play", withIcon(icon::kPlay, "Play"), playing, playable,
        playable ? "Try the level on a copy.  (Ctrl+P)" : "A level that breaks a rule cannot be played."}});
  if (mode == 0) tab.backToEditing();
  if (mode == 1) context.workspace.grading().startPlaying(tab);

  // These are in the menus too, and give way to the buttons that are not.
  if (bar.size().x > px(playing ? 290 : 200)) {
    context.commands.toolButton("how-it-plays", cutRight(bar, px(28), px(1)), icon::kQuestion);
    if (!isCompact()) context.commands.toolButton("fit", cutRight(bar, px(28), px(1)), icon::kFit);
    context.commands.toolButton("spoilers", cutRight(bar, px(28), px(1)),
                                context.workspace.preferences().showSpoilers ? icon::kEye : icon::kEyeShut);
  }
  ButtonRow row(context.commands, bar);
  if (!playing || bar.size().x > px(185)) row.add({{"undo", icon::kUndo}, {"redo", icon::kRedo}});
  if (editor::AssistedPlay* game = tab.play()) {
    playButtons(*game, bar);
    return;
  }
  context.commands.toolButton("save", cutRight(bar, px(28), px(1)), icon::kSave);
  row.add({{"turn-left", icon::kTurnLeft}, {"turn-right", icon::kTurnRight}}, "Turn");
  row.add({{"mirror-across", icon::kMirrorAcross}, {"mirror-down", icon::kMirrorDown}}, "Mirror");
  row.add({{"copy", icon::kCopy}, {"paste", icon::kPaste}, {"delete", icon::kDelete}});
}

void drawBanner(const Context& context, Box strip) {
  Tab& tab = context.tab;
  strip = padded(strip, px(12), px(6));
  if (tab.isBroken()) {
    const SourceNote& first = tab.game()->notes().front();
    if (button("show-error", cutRight(strip, buttonWidth("Show it"), px(8)), {"Show it", Look::Primary}))
      showSource(context, first.line);
    say(strip, icon::kError,
        tab.game()->entries().empty() ? "The game's text has an error, so its levels cannot be shown."
                                      : "The game's text has an error. This is its last good version.",
        colour::kBad);
  } else if (const PlaySession* game = tab.play()) {
    if (game->win() != nullptr && tab.game() != nullptr && !context.workspace.playthrough().isOn(tab) &&
        editor::entryInView(tab) + 1 < sizeOf(tab.game()->entries()))
      context.commands.toolButton("next-in-game", cutRight(strip, buttonWidth("Go on"), px(8)), "Go on",
                                  Look::Primary);
    playBanner(tab, *game, context.workspace.playthrough().isOn(tab), strip);
  } else if (const Replay* replay = tab.replay()) {
    const bool leave =
        button("stop-watching", cutRight(strip, buttonWidth("Back to editing"), px(8)), {"Back to editing"});
    say(strip, icon::kPlay, replay->title(), colour::kAccent);
    if (leave) tab.backToEditing();
  } else if (const auto& tracing = tab.tracing(); tracing && tracing->placing) {
    say(strip, icon::kPointer,
        "Drag the picture, or a corner to resize it. Right-drag a corner to undo a slant.", colour::kAccent);
  } else if (tab.isFloating()) {
    say(strip, icon::kPaste, "Click to put it down. It can be turned and mirrored first. Esc cancels.",
        colour::kAccent);
  } else {
    if (tab.tool() != editor::kLockTool) {
      whatIfSwitch(context, strip);
    } else if (button("locks-done", cutRight(strip, buttonWidth("Done"), px(8)), {"Done", Look::Primary})) {
      tab.pickTool(tab.kind().schema().brushes.front().id);
    }
    say(strip, icon::kPencil, editor::toolInstructions(tab.kind().schema(), tab.tool(), tab.paintMode()),
        colour::kMuted);
  }
}

}  // namespace parsmith::ui
