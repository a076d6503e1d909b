// The part of PackController that plays a pack through.
#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/play/stars.hpp"
#include "editor/session/workspace.hpp"

namespace parsmith::editor {
namespace {

// The dearest region that a player enters on coming to this entry, or null.
const Region* gateBefore(const Pack& pack, int entry) {
  const Region* gate = nullptr;
  int first = 0;
  for (const Region& region : pack.regions) {
    if (first == entry && (gate == nullptr || region.starsToEnter > gate->starsToEnter)) gate = &region;
    first += sizeOf(region.entries);
  }
  return gate;
}

}  // namespace

int Playthrough::total() const {
  int sum = 0;
  for (const auto& [name, earned] : stars) sum += earned;
  return sum;
}

void PackController::playThrough() {
  if (!campaign_ || campaign_->size() == 0) return;
  if (!playthrough_) playthrough_.emplace();
  Tab* last = workspace_->find(playthrough_->tabId);
  if (last != nullptr && last->play() != nullptr && last->play()->win() != nullptr) return playNext();
  play(std::min(playthrough_->entry, campaign_->size() - 1));
}

void PackController::stopPlaying() {
  dropBorrowedTab();
  playthrough_.reset();
  workspace_->show(Page::Pack);
}

void PackController::dropBorrowedTab() {
  Tab* tab = playthrough_ ? workspace_->find(playthrough_->tabId) : nullptr;
  if (!playthrough_ || tab == nullptr) return;
  tab->backToEditing();
  if (playthrough_->borrowed && !tab->document().hasUnsavedEdits() && !tab->document().canUndo())
    workspace_->close(*tab);
}

void PackController::play(int entry) {
  if (!campaign_ || !playthrough_ || entry >= campaign_->size()) return;
  dropBorrowedTab();
  const std::string path = pathOfEntry(campaign_->path(), campaign_->entry(entry));
  playthrough_->borrowed = workspace_->tabWithFile(path) == nullptr;
  playthrough_->entry = entry;
  workspace_->open({path}, false);
  Tab* tab = workspace_->tabWithFile(path);
  playthrough_->tabId = tab != nullptr ? tab->id() : 0;
  if (tab != nullptr) {
    tab->backToEditing();
    workspace_->startPlaying(*tab);
  } else {
    // Its error has been shown, and going on starts after it.
    ++playthrough_->entry;
    workspace_->show(Page::Pack);
  }
}

// Without a proven par, a win is sure of only one star.
void PackController::noteWin() {
  if (!campaign_ || !playthrough_ || playthrough_->entry >= campaign_->size()) return;
  Tab* tab = workspace_->find(playthrough_->tabId);
  if (tab == nullptr || tab->play() == nullptr || tab->play()->win() == nullptr) return;
  const auto par = tab->report() != nullptr ? tab->report()->par() : std::nullopt;
  int& stars = playthrough_->stars[tab->document().path()];
  stars = std::max(stars, par ? starsEarned(tab->kind().schema(), *par, tab->play()->position().cost()) : 1);
}

void PackController::playNext() {
  if (!campaign_ || !playthrough_) return;
  const int next = playthrough_->entry + 1;
  const int total = playthrough_->total();
  if (next >= campaign_->size()) {
    workspace_->prompts().tell(
        fmt::format("That is the end of “{}”", campaign_->title()),
        fmt::format("You earned {} of {}.", total,
                    counted(kStarsALevel * static_cast<long long>(campaign_->size()), "star")));
    stopPlaying();
    return;
  }
  const Region* gate = gateBefore(campaign_->pack(), next);
  if (gate == nullptr || gate->starsToEnter <= total) {
    play(next);
    return;
  }
  int weakest = 0;
  const auto starsAt = [&](int entry) {
    return playthrough_->stars[canonicalPath(pathOfEntry(campaign_->path(), campaign_->entry(entry)))];
  };
  for (int entry = 1; entry < next; ++entry) weakest = starsAt(entry) < starsAt(weakest) ? entry : weakest;
  workspace_->prompts().ask(
      {fmt::format("“{}” is locked", gate->name),
       fmt::format("It takes {} to enter, and you have {}. A player would have to go back and do better.",
                   counted(gate->starsToEnter, "star"), total),
       {{fmt::format("Replay level {}", weakest + 1), Question::Weight::Usual,
         [this, weakest] { play(weakest); }},
        {"Enter anyway", Question::Weight::Plain, [this, next] { play(next); }},
        {"Cancel"}}});
}

}  // namespace parsmith::editor
