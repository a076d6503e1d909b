#include "core/analysis/generate/driver.hpp"

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>

#include "core/jobs/scheduler.hpp"

namespace parsmith {
namespace {

// Attempt n is aimed once attempt n - kLookahead has been judged, and they are judged in order. So nothing
// depends on which thread finishes first. Changing this number changes what every seed gives.
constexpr unsigned kLookahead = 32;

struct Ticket {
  int number = 0;
  std::size_t slot = 0;
  Aim aim;
  // It has no share of the scheduler's memory, since what other searches hold must not change the result.
  Control control;
  std::optional<AttemptResult> result;
};
using TicketPtr = std::shared_ptr<Ticket>;

class AttemptQueue {
 public:
  AttemptQueue(const GenerationRequest& request, Slots& slots, const Control* control,
               const std::function<void(const Slots&)>& progress)
      : request_(&request), slots_(&slots), control_(control), progress_(&progress) {
    refill();
  }

  // For slots that have opened again, once it is over.
  void resume() {
    waiting_.clear();
    refill();
  }

  // Makes one attempt, and judges all whose turn has come. Any thread may call it.
  bool step() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return isOver() || !waiting_.empty(); });
    if (isOver()) return false;
    const TicketPtr ticket = std::move(waiting_.front());
    waiting_.pop_front();
    try {
      lock.unlock();
      AttemptResult result = ticket->control.stop ? AttemptResult()
                                                  : attempt(*request_, slots_->recipeOf(ticket->slot),
                                                            ticket->aim, ticket->number, ticket->control);
      lock.lock();
      ticket->result = std::move(result);
      judge();
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      failed_ = true;
      changed_.notify_all();
      throw;
    }
    changed_.notify_all();
    return true;
  }

 private:
  bool isOver() const { return failed_ || unjudged_.empty() || (control_ != nullptr && control_->stop); }

  void judge() {
    while (!isOver() && (unjudged_.front()->result || unjudged_.front()->control.stop)) {
      const TicketPtr ticket = std::move(unjudged_.front());
      unjudged_.pop_front();
      if (slots_->isOpen(ticket->slot)) {
        slots_->judge(ticket->slot, ticket->result.value_or(AttemptResult()));
        if (*progress_) (*progress_)(*slots_);
      }
      refill();
    }
  }

  // Drops the attempts at slots that have closed, and aims new ones.
  void refill() {
    for (const TicketPtr& ticket : unjudged_) {
      if (!slots_->isOpen(ticket->slot)) ticket->control.stop = true;
    }
    while (unjudged_.size() < kLookahead) {
      const auto slot = slots_->nextTarget();
      if (!slot) return;
      auto ticket = std::make_shared<Ticket>(++issued_, *slot, slots_->aimOf(*slot));
      ticket->control.parent = control_;
      unjudged_.push_back(ticket);
      waiting_.push_back(std::move(ticket));
    }
  }

  const GenerationRequest* request_;
  Slots* slots_;
  const Control* control_;
  const std::function<void(const Slots&)>* progress_;
  std::mutex mutex_;
  std::condition_variable changed_;
  int issued_ = 0;
  std::deque<TicketPtr> unjudged_;
  std::deque<TicketPtr> waiting_;
  bool failed_ = false;
};

}  // namespace

GenerationResult generate(const GenerationRequest& request, Scheduler& scheduler, const Control* control,
                          const std::function<void(const Slots&)>& progress) {
  Slots slots(request);
  AttemptQueue queue(request, slots, control, progress);
  const auto run = [&] { scheduler.repeat([&] { return queue.step(); }, kLookahead); };
  run();
  if (!slots.anyOpen() && slots.dropDisorder()) {
    queue.resume();
    run();
  }
  const bool cancelled = slots.anyOpen();
  if (!cancelled) slots.fallBack();
  GenerationResult result = slots.result();
  result.cancelled = cancelled;
  return result;
}

}  // namespace parsmith
