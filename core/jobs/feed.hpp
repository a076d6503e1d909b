#pragma once

#include <atomic>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "core/jobs/scheduler.hpp"

namespace parsmith {

// Work in the background that comes in steps, each of which gives a value of T. It must own all that it
// reads. Dropping or replacing the feed stops it without waiting, and nothing that it gives later is ever
// seen.
template <class T>
class Feed {
 public:
  Feed() = default;
  // Calls `step(control)`, on up to `width` threads at once, until it gives nothing.
  template <class Step>
  Feed(Scheduler& scheduler, Priority priority, unsigned width, Step step)
      : box_(std::make_shared<Mailbox>()) {
    auto deliver = [&scheduler, box = box_, step = std::move(step)]() mutable {
      try {
        std::optional<T> value = box->control.stop ? std::nullopt : step(box->control);
        if (!value) return false;
        const std::scoped_lock lock(box->mutex);
        box->values.push_back(std::move(*value));
      } catch (...) {
        const std::scoped_lock lock(box->mutex);
        box->failure = std::current_exception();
        return false;
      }
      scheduler.wake();
      return true;
    };
    const auto end = [&scheduler, box = box_] {
      box->done = true;
      scheduler.wake();
    };
    scheduler.start({box_, &box_->control}, {priority, width, std::move(deliver), end});
  }

  // Calls `work(item, control)` for each of the items, on as many threads as the priority allows.
  template <class Item, class Work>
  static Feed ofEach(Scheduler& scheduler, Priority priority, std::vector<Item> items, Work work) {
    return {scheduler, priority, scheduler.threads(),
            [items = std::move(items), work = std::move(work),
             next = std::make_shared<std::atomic<std::size_t>>()](Control& control) {
              const std::size_t index = (*next)++;
              return index < items.size() ? std::optional<T>(work(items[index], control)) : std::nullopt;
            }};
  }

  Feed(Feed&& other) noexcept = default;
  Feed& operator=(Feed&& other) noexcept {
    stop();
    box_ = std::move(other.box_);
    return *this;
  }
  ~Feed() { stop(); }

  // True until the last value has been taken.
  bool running() const { return box_ != nullptr; }

  // If a step threw, this throws in its place.
  std::vector<T> take() {
    const auto box = box_;
    if (!box) return {};
    if (box->done) box_.reset();
    const std::scoped_lock lock(box->mutex);
    if (box->failure) std::rethrow_exception(box->failure);
    return std::exchange(box->values, {});
  }

 private:
  struct Mailbox {
    Control control;
    std::atomic<bool> done = false;
    std::mutex mutex;
    std::vector<T> values;
    std::exception_ptr failure;
  };

  void stop() {
    if (box_) box_->control.stop = true;
  }

  std::shared_ptr<Mailbox> box_;
};

}  // namespace parsmith
