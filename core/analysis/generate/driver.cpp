#include "core/analysis/generate/driver.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

namespace parsmith {
namespace {

// Attempt n is aimed once attempt n - kLookahead has been judged, and they are judged in order. So nothing
// depends on which thread finishes first. Changing this number changes what every seed gives.
constexpr std::size_t kLookahead = 32;

struct Ticket {
  int number = 0;
  std::size_t slot = 0;
  Aim aim;
  Control control;
  // Guarded by the queue's mutex.
  std::optional<AttemptResult> result;
  std::exception_ptr failure;
};
using TicketPtr = std::shared_ptr<Ticket>;

class AttemptQueue {
 public:
  AttemptQueue(const GenerationRequest& request, unsigned threads) : request_(&request) {
    for (std::size_t i = 0; i < std::clamp<std::size_t>(threads, 1, kLookahead); ++i)
      workers_.emplace_back([this](const std::stop_token& token) { work(token); });
  }
  AttemptQueue(const AttemptQueue&) = delete;
  AttemptQueue& operator=(const AttemptQueue&) = delete;
  ~AttemptQueue() {
    for (const TicketPtr& ticket : unjudged_) ticket->control.stop = true;
  }

  // Drops the attempts at slots that have closed, and aims new ones.
  void refill(Slots& slots) {
    for (const TicketPtr& ticket : unjudged_) {
      if (!slots.isOpen(ticket->slot)) ticket->control.stop = true;
    }
    while (unjudged_.size() < kLookahead) {
      const auto slot = slots.nextTarget();
      if (!slot) return;
      auto ticket = std::make_shared<Ticket>(++issued_, *slot, slots.aimOf(*slot));
      unjudged_.push_back(ticket);
      const std::scoped_lock lock(mutex_);
      waiting_.push_back(std::move(ticket));
      moreWork_.notify_one();
    }
  }

  // The oldest attempt, once it is done or not wanted. Null if it is neither within a moment.
  TicketPtr next() {
    TicketPtr ticket = unjudged_.front();
    std::unique_lock lock(mutex_);
    const auto over = [&] { return ticket->result || ticket->failure || ticket->control.stop; };
    if (!finished_.wait_until(lock, std::chrono::system_clock::now() + std::chrono::milliseconds(5), over))
      return nullptr;
    if (ticket->failure) std::rethrow_exception(ticket->failure);
    unjudged_.pop_front();
    return ticket;
  }

 private:
  void work(const std::stop_token& token) {
    std::unique_lock lock(mutex_);
    while (moreWork_.wait(lock, token, [&] { return !waiting_.empty(); })) {
      const TicketPtr ticket = std::move(waiting_.front());
      waiting_.pop_front();
      if (ticket->control.stop) continue;
      lock.unlock();
      try {
        AttemptResult result = attempt(*request_, ticket->aim, ticket->number, ticket->control);
        lock.lock();
        ticket->result = std::move(result);
      } catch (...) {
        lock.lock();
        ticket->failure = std::current_exception();
      }
      finished_.notify_one();
    }
  }

  const GenerationRequest* request_;
  int issued_ = 0;
  std::deque<TicketPtr> unjudged_;
  std::mutex mutex_;
  std::condition_variable_any moreWork_;
  std::condition_variable finished_;
  std::deque<TicketPtr> waiting_;
  // Last, so that they are joined before anything that they use has gone.
  std::vector<std::jthread> workers_;
};

}  // namespace

GenerationResult generate(const GenerationRequest& request, unsigned threads, const Control* control,
                          const std::function<void(const Slots&)>& progress) {
  Slots slots(request);
  AttemptQueue queue(request, threads);
  while (slots.anyOpen()) {
    if (control != nullptr && control->stop) {
      GenerationResult generation = slots.generation();
      generation.cancelled = true;
      return generation;
    }
    queue.refill(slots);
    const TicketPtr ticket = queue.next();
    if (!ticket || !slots.isOpen(ticket->slot)) continue;
    slots.judge(ticket->slot, ticket->result.value_or(AttemptResult()));
    if (progress) progress(slots);
  }
  slots.fallBack();
  return slots.generation();
}

}  // namespace parsmith
