#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {
namespace {

// The replay on the board or, until there is one, the best solution. Touching that starts its replay.
class Timeline {
 public:
  explicit Timeline(editor::Tab& tab) : tab_(&tab) {
    const editor::ReportPtr& report = tab.lastGraded();
    if (const Replay* replay = tab.replay()) {
      for (const Turn& turn : replay->turns()) solution_.actions.push_back(turn.action);
      head_ = replay->head();
      playing_ = replay->playing();
    } else if (report && report->solution() != nullptr) {
      solution_ = *report->solution();
      title_ = report->par() ? "A shortest solution" : "The best solution so far";
    }
  }

  bool empty() const { return solution_.actions.empty(); }

  void transport(Box row) {
    const int steps = sizeOf(solution_.actions);
    const int at = static_cast<int>(std::lround(head_));
    const auto press = [&](const char* id, const char* icon, const char* tip, bool enabled,
                           Look look = Look::Quiet) {
      return button(id, cutLeft(row, px(look == Look::Quiet ? 28 : 38), px(2)), {icon, look, enabled, tip});
    };
    if (press("replay-start", icon::kStart, "To the start", head_ > 0)) replay().seek(0);
    if (press("replay-back", icon::kPrevious, "One back  (Left)", head_ > 0)) replay().step(-1);
    if (press("replay-play", playing_ ? icon::kPause : icon::kPlay, playing_ ? "Pause" : "Watch", true,
              Look::Plain))
      replay().playOrPause();
    if (press("replay-forward", icon::kNext, "One forward  (Right)", at < steps)) replay().step(1);
    if (press("replay-end", icon::kEnd, "To the end", at < steps)) replay().seek(static_cast<float>(steps));
    const Box counter = cutRight(row, measure(fmt::format("{0} / {0}", steps), Font::Small).x + px(6), px(2));
    const std::string progress = fmt::format("{} / {}", at, steps);
    drawText(counter, progress, {colour::kMuted, Font::Small, Align::Right});
    mark("replay-progress", counter, progress);
    if (row.size().x < px(60)) row = nextRow(px(20), px(4));
    if (float head = head_; scrubber("scrubber", padded(row, px(4)), head, steps)) replay().seek(head);
  }

  void chips() {
    Box row = nextRow(px(23), px(4));
    for (int i = 0; i < sizeOf(solution_.actions); ++i) {
      const std::string action = tab_->kind().editor().wordsFor(solution_.actions[i]);
      const float width = measure(action, Font::Small).x + px(16);
      if (i > 0 && width > row.size().x) row = nextRow(px(23), px(4));
      const Box chip = cutLeft(row, width, px(4));
      const bool current = static_cast<int>(std::ceil(head_)) == i + 1;
      const Touch state = touch(fmt::format("move:{}", i), chip, action);
      drawCard(chip, state, current);
      drawText(chip, action,
               {static_cast<float>(i) < head_ ? colour::kText : colour::kMuted, Font::Small, Align::Centre});
      if (current && playing_) ImGui::SetScrollFromPosY(chip.min.y - ImGui::GetWindowPos().y, 0);
      if (!state.clicked) continue;
      replay().seek(static_cast<float>(i));
      replay().step(1);
    }
  }

 private:
  Replay& replay() {
    if (tab_->replay() == nullptr) tab_->watch(title_, solution_).seek(0);
    return *tab_->replay();
  }

  editor::Tab* tab_;
  Solution solution_;
  std::string title_;
  float head_ = 0;
  bool playing_ = false;
};

}  // namespace

void solutionPanel(const Context& context) {
  editor::Tab& tab = context.tab;
  if (tab.play() != nullptr) {
    emptyState(icon::kInfo, "While you play, Hint shows the next best move.");
    return;
  }
  Timeline timeline(tab);
  if (timeline.empty()) {
    emptyState(icon::kInfo, "When there is a solution to play, watch it here.");
    return;
  }
  const Greyed greyed(tab.replay() == nullptr && tab.report() == nullptr);
  timeline.transport(nextRow(px(28), px(6)));
  Box room = padded(rowSpace(), -px(12));
  const float pitch = px(23) + px(4);
  const Region moves("moves",
                     cutTop(room, std::max(1.0F, std::floor((room.size().y + px(4)) / pitch)) * pitch));
  timeline.chips();
}

}  // namespace parsmith::ui
