#include "core/play/play_session.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/model/schema.hpp"
#include "core/play/replay.hpp"

namespace parsmith {

PlaySession::PlaySession(Level level) : level_(std::move(level)), start_(level_.kind->play(level_)) {
  if (const auto& tools = schemaOf(level_).playTools; !tools.empty()) tool_ = tools.front().id;
}

Names PlaySession::actions() const {
  Names all;
  for (const Turn& turn : turns_) all.push_back(turn.action);
  return all;
}

Scene PlaySession::scene() const {
  if (film_.frame && slide_ < 1) return film_.frame(slide_);
  if (response_.preview) return *response_.preview;
  Scene scene = position().scene();
  if (drag_) {
    for (const PickId pick : drag_->picks()) scene.flights.push_back({{pick, {drag_->shownOffset()}}});
  } else if (slide_ < 1) {
    for (const Motion& motion : sliding_) scene.flights.push_back({motion, eased(slide_)});
  }
  scene.lifted = held_;
  scene.lift = eased(lift_);
  return scene;
}

void PlaySession::advance(float seconds) {
  // A piece that is picked flies round a solid, which takes longer to follow than a slide.
  const float usual = schemaOf(level_).playGesture == PlayGesture::Pick ? 2 * kSlideSeconds : kSlideSeconds;
  slide_ = std::min(1.0F, slide_ + seconds / (film_.frame ? film_.seconds : usual));
  lift_ = std::min(1.0F, lift_ + 2 * seconds / kSlideSeconds);
  if (!solving_ || thinking() || slide_ < 1) return;
  if (auto turn = plan_.empty() ? std::nullopt : position().play(plan_.back())) {
    plan_.pop_back();
    make(std::move(*turn));
  } else {
    solving_ = false;
  }
}

void PlaySession::startSlide(std::vector<Motion> motions) {
  for (Motion& motion : motions) motion = motion.arriving();
  sliding_ = std::move(motions);
  film_ = {};
  slide_ = 0;
}

void PlaySession::noteStanding() {
  response_ = {};
  win_.reset();
  if (position().standing() == Standing::Won) win_ = level_.kind->review(level_, actions());
}

void PlaySession::press(Vec pointer, bool removing) {
  if (solving_) stopHelping();
  pressed_ = Handling{.from = pointer, .removing = removing};
  justMadeAt_.reset();
}

void PlaySession::pointAt(Vec pointer, std::optional<PickId> pick) {
  Handling handling = pressed_.value_or(Handling{.from = pointer});
  handling.tool = tool_;
  handling.to = pointer;
  handling.pick = pick;
  if (pressed_) pressed_->to = pointer;
  response_ = position().respond(handling);
  if (justMadeAt_ && justMadeAt_->cell() != pointer.cell()) justMadeAt_.reset();
  if ((justMadeAt_ && !pick) || solving_) response_.preview.reset();
}

void PlaySession::pointAway() { response_ = {}; }

void PlaySession::play(std::string_view action) { makeIfLegal(playersTurn(position(), action)); }

void PlaySession::pressKey(GameKey key) { makeIfLegal(position().turnFor(key)); }

void PlaySession::makeIfLegal(std::optional<Turn> turn) {
  if (!turn || position().standing() != Standing::Playing) return;
  stopHelping();
  make(std::move(*turn));
}

void PlaySession::choose(PickId pick) {
  if (position().standing() != Standing::Playing) return;
  if (solving_) stopHelping();
  // Of the held piece's turns that move this one too, the smallest: for the piece itself, its own turn.
  std::optional<Turn> chosen;
  std::size_t own = 0;
  for (Turn& turn : position().turnsOf(held_)) {
    own = own == 0 ? turn.motions.size() : std::min(own, turn.motions.size());
    const bool moves = std::ranges::count(turn.motions, pick, &Motion::pick) > 0;
    if (moves && (!chosen || turn.motions.size() < chosen->motions.size())) chosen = std::move(turn);
  }
  if (chosen) {
    const PickId held =
        chosen->motions.size() == own && chosen->after->standing() == Standing::Playing ? held_ : kNoPick;
    stopHelping();
    make(std::move(*chosen));
    held_ = held;
    return;
  }
  held_ = position().turnsOf(pick).empty() ? kNoPick : pick;
  lift_ = 0;
  if (!hint_) advice_ = pick != held_ ? "That piece cannot be moved." : "";
}

void PlaySession::make(Turn turn) {
  startSlide(turn.motions);
  film_ = turn.film;
  if (!undone_.empty() && undone_.back().action == turn.action) {
    undone_.pop_back();
  } else {
    undone_.clear();
  }
  turns_.push_back(std::move(turn));
  noteStanding();
}

void PlaySession::grab(Vec pointer) {
  const PickId pick = position().scene().pickAt(pointer);
  if (pick == kNoPick || position().standing() != Standing::Playing) return;
  if (solving_) stopHelping();
  drag_.emplace(position(), pick);
  grabbedAt_ = pointer;
}

void PlaySession::dragTo(Vec pointer) {
  if (drag_) drag_->moveTo(pointer - grabbedAt_);
}

void PlaySession::drop() {
  if (const auto handling = std::exchange(pressed_, std::nullopt)) {
    Response response = std::exchange(response_, {});
    if (response.turn) stopHelping();
    if (response.turn) make(std::move(*response.turn));
    justMadeAt_ = handling->to;
  }
  if (!drag_) return;
  const PieceDrag drag = std::move(*drag_);
  drag_.reset();
  for (Turn& turn : drag.turns()) {
    stopHelping();
    make(std::move(turn));
  }
  std::vector<Motion> settling;
  for (const PickId pick : drag.picks()) settling.push_back({pick, {drag.shownOffset(), drag.dropOffset()}});
  startSlide(std::move(settling));
}

void PlaySession::undo() {
  if (!canUndo()) return;
  stopHelping();
  cancelDrag();
  Turn back = reversed(turns_.back(), nullptr);
  startSlide(std::move(back.motions));
  film_ = std::move(back.film);
  undone_.push_back(std::move(turns_.back()));
  turns_.pop_back();
  noteStanding();
}

void PlaySession::redo() {
  if (!canRedo()) return;
  stopHelping();
  cancelDrag();
  make(undone_.back());
}

void PlaySession::reset() {
  while (canUndo()) undo();
  stopHelping();
  slide_ = 1;
}

void PlaySession::stopHelping() {
  thinking_ = false;
  plan_.clear();
  hint_.reset();
  solving_ = false;
  advice_.clear();
}

void PlaySession::awaitHelp(bool toPlayOut) {
  stopHelping();
  cancelDrag();
  thinking_ = position().standing() == Standing::Playing;
  solving_ = thinking_ && toPlayOut;
}

void PlaySession::takeHelp(const Names& actions, std::string advice) {
  if (!std::exchange(thinking_, false)) return;
  advice_ = std::move(advice);
  helped_ = helped_ || !actions.empty();
  if (solving_) {
    plan_.assign(actions.rbegin(), actions.rend());
  } else if (!actions.empty()) {
    hint_ = position().play(actions.front());
  }
}

}  // namespace parsmith
