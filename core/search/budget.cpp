#include "core/search/budget.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

namespace parsmith {

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Budget::Claim& Budget::Claim::operator=(const Claim& other) {
  if (this == &other) return *this;
  resize(0);
  memory_ = other.memory_;
  return *this;
}

bool Budget::Claim::resize(std::size_t bytes) {
  // Small searches are not counted, so that large ones cannot crowd them out.
  constexpr std::size_t kUncounted = 16 * kMebibyte;
  if (bytes < kUncounted) bytes = 0;
  if (memory_.inUse == nullptr || bytes == held_) return true;
  std::size_t inUse = *memory_.inUse;
  do {
    if (bytes > held_ && inUse - held_ + bytes > memory_.most) return false;
  } while (!memory_.inUse->compare_exchange_weak(inUse, inUse - held_ + bytes));
  held_ = bytes;
  return true;
}

Budget::Budget(Limits limits, Control* control)
    : claim_(control != nullptr ? control->memory : SharedMemory()),
      work_(limits.countsWork ? std::make_shared<std::atomic<std::int64_t>>() : nullptr),
      deadline_(clock() + limits.seconds),
      bytes_(limits.bytes),
      control_(control) {}

double Budget::clock() const {
  constexpr double kPollsPerSecond = 10'000;
  return work_ ? static_cast<double>(*work_) / kPollsPerSecond : now();
}

bool Budget::allows(std::size_t bytesInUse) {
  if (work_) ++*work_;
  if (control_ != nullptr && (control_->stop || (control_->parent != nullptr && control_->parent->stop))) {
    shortfall_ = Shortfall::Cancelled;
  } else if (bytesInUse > bytes_ || (bytesInUse > 0 && !claim_.resize(bytesInUse))) {
    shortfall_ = Shortfall::Memory;
  } else if (clock() >= deadline_ || (polls_ != nullptr && --*polls_ < 0)) {
    shortfall_ = Shortfall::Time;
  } else {
    return true;
  }
  return false;
}

void Budget::spend(std::int64_t polls) {
  if (work_) *work_ += polls;
  if (polls_ != nullptr) *polls_ -= polls;
}

void Budget::reportBound(int bound) {
  if (control_ != nullptr && reporting_) control_->bound = bound;
}

double Budget::secondsLeft() const { return std::max(0.0, deadline_ - clock()); }

Budget Budget::slice(double seconds, double memoryShare) const {
  Budget part = *this;
  part.deadline_ = std::min(deadline_, clock() + seconds);
  part.bytes_ = static_cast<std::size_t>(static_cast<double>(bytes_) * memoryShare);
  return part;
}

Budget Budget::metered(std::int64_t& polls) const {
  Budget counted = *this;
  counted.polls_ = &polls;
  return counted;
}

Budget Budget::without(std::size_t bytes) const {
  Budget rest = *this;
  rest.bytes_ -= std::min(bytes, bytes_);
  return rest;
}

void Budget::share(std::size_t count, const std::function<void(std::size_t, Budget&)>& work,
                   bool onOtherThreads) const {
  const auto withOwnBudget = [&](std::size_t index) {
    Budget own({.bytes = std::numeric_limits<std::size_t>::max()});
    own.control_ = control_;
    own.deadline_ = work_ ? std::numeric_limits<double>::infinity() : deadline_;
    work(index, own);
  };
  if (onOtherThreads && control_ != nullptr && control_->helpers)
    return control_->helpers(count, withOwnBudget);
  for (std::size_t index = 0; index < count; ++index) withOwnBudget(index);
}

}  // namespace parsmith
