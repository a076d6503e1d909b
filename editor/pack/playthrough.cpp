#include "editor/pack/playthrough.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/pack_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/play/stars.hpp"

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

int Playthrough::Progress::total() const {
  int sum = 0;
  for (const auto& [name, earned] : stars) sum += earned;
  return sum;
}

void Playthrough::start() {
  const Campaign* campaign = packs_->campaign();
  if (campaign == nullptr || campaign->size() == 0) return;
  if (!isUnderWay()) progress_ = {};
  pack_ = packs_->serial();
  Tab* last = tabs_->find(progress_.tabId);
  if (last != nullptr && last->play() != nullptr && last->play()->win() != nullptr) return next();
  play(std::min(progress_.entry, campaign->size() - 1));
}

void Playthrough::stop() {
  dropBorrowedTab();
  pack_ = 0;
  tabs_->show(Page::Pack);
}

void Playthrough::dropBorrowedTab() {
  Tab* tab = isUnderWay() ? tabs_->find(progress_.tabId) : nullptr;
  if (tab == nullptr) return;
  tab->backToEditing();
  if (progress_.borrowed && !tab->document().hasUnsavedEdits() && !tab->document().file().canUndo())
    saver_->close(*tab);
}

void Playthrough::play(int entry) {
  const Campaign* campaign = packs_->campaign();
  if (!isUnderWay() || entry >= campaign->size()) return;
  const LevelRef level = campaign->file(entry).ref();
  tabs_->open(level, false, [this, entry, wasOpen = tabs_->withFile(level.path) != nullptr](Tab* tab) {
    if (!isUnderWay()) return;
    if (tab == nullptr || tab->id() != progress_.tabId) {
      dropBorrowedTab();
      progress_.borrowed = !wasOpen;
    }
    progress_.entry = entry;
    progress_.tabId = tab != nullptr ? tab->id() : 0;
    if (tab != nullptr) {
      tab->backToEditing();
      grading_->startPlaying(*tab);
    } else {
      // Its error has been shown, and going on starts after it.
      ++progress_.entry;
      tabs_->show(Page::Pack);
    }
  });
}

// Without a proven par, a win is sure of only one star. With help, it earns none.
void Playthrough::update() {
  if (!isUnderWay() || progress_.entry >= packs_->campaign()->size()) return;
  Tab* tab = tabs_->find(progress_.tabId);
  if (tab == nullptr || tab->play() == nullptr || tab->play()->win() == nullptr) return;
  const auto par = tab->report() != nullptr ? tab->report()->par() : std::nullopt;
  int& stars = progress_.stars[tab->document().ref()];
  if (tab->play()->wasHelped()) return;
  stars = std::max(stars, par ? starsEarned(tab->kind().schema(), *par, tab->play()->position().cost()) : 1);
}

void Playthrough::next() {
  if (!isUnderWay()) return;
  const int coming = progress_.entry + 1;
  const int total = progress_.total();
  if (coming >= packs_->campaign()->size()) {
    services_->prompts.tell(
        fmt::format("That is the end of “{}”", packs_->campaign()->title()),
        fmt::format("You earned {} of {}.", total,
                    counted(kStarsALevel * static_cast<long long>(packs_->campaign()->size()), "star")));
    stop();
    return;
  }
  const Region* gate = gateBefore(packs_->campaign()->pack(), coming);
  if (gate == nullptr || gate->starsToEnter <= total) {
    play(coming);
    return;
  }
  int weakest = 0;
  const auto starsAt = [&](int entry) { return progress_.stars[packs_->campaign()->file(entry).ref()]; };
  for (int entry = 1; entry < coming; ++entry) weakest = starsAt(entry) < starsAt(weakest) ? entry : weakest;
  services_->prompts.ask(
      {fmt::format("“{}” is locked", gate->name),
       fmt::format("It takes {} to enter, and you have {}. A player would have to go back and do better.",
                   counted(gate->starsToEnter, "star"), total),
       {{fmt::format("Replay level {}", weakest + 1), Question::Weight::Usual,
         [this, weakest] { play(weakest); }},
        {"Enter anyway", Question::Weight::Plain, [this, coming] { play(coming); }},
        {"Cancel"}}});
}

}  // namespace parsmith::editor
