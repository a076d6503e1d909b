#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "core/jobs/scheduler.hpp"

namespace parsmith {

// Work in the background that posts values of T. It must own all that it reads. Dropping or
// replacing the job stops it without waiting, and nothing that it posts later is ever seen.
template <class T>
class Job {
 public:
  using Post = std::function<void(T)>;

  Job() = default;
  // `work(control, post)` returns the last value.
  template <class Work>
  Job(Scheduler& scheduler, Work work, Priority priority = Priority::Foreground)
      : box_(std::make_shared<Mailbox>()) {
    auto run = [&scheduler, box = box_, work = std::move(work)] {
      const auto deliver = [&](std::optional<T> value, bool last) {
        {
          const std::scoped_lock lock(box->mutex);
          if (value) box->latest = std::move(value);
          box->done = last;
        }
        scheduler.wake();
      };
      try {
        deliver(work(box->control, Post([&](T value) { deliver(std::move(value), false); })), true);
      } catch (...) {
        box->failure = std::current_exception();
        deliver(std::nullopt, true);
      }
      return false;
    };
    scheduler.start({box_, &box_->control}, {priority, 1, std::move(run)});
  }
  Job(Job&& other) noexcept = default;
  Job& operator=(Job&& other) noexcept {
    stop();
    box_ = std::move(other.box_);
    return *this;
  }
  ~Job() { stop(); }

  // True until the last value has been taken.
  bool running() const { return box_ != nullptr; }
  int bound() const { return box_ ? box_->control.bound.load() : 0; }
  // Asks the work to wind up. Its last value still arrives.
  void stop() {
    if (box_) box_->control.stop = true;
  }

  // The newest value that has not been taken yet. If the work threw, this throws in its place.
  std::optional<T> take() {
    const auto box = box_;
    if (!box) return std::nullopt;
    const std::scoped_lock lock(box->mutex);
    if (box->done) box_.reset();
    if (box->done && box->failure) std::rethrow_exception(box->failure);
    return std::exchange(box->latest, std::nullopt);
  }

 private:
  struct Mailbox {
    Control control;
    std::mutex mutex;
    std::optional<T> latest;
    bool done = false;
    std::exception_ptr failure;
  };
  std::shared_ptr<Mailbox> box_;
};

}  // namespace parsmith
