#include "core/jobs/scheduler.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "core/platform/system.hpp"

namespace parsmith {

unsigned defaultThreadCount() { return std::max(1U, std::thread::hardware_concurrency()); }

std::size_t defaultMemory() { return physicalMemory() / 4 * 3; }

// Threads are made when there is a step that may run and none is idle, and are then kept.
class Scheduler::Pool {
 public:
  struct Queued {
    Task task;
    std::shared_ptr<Control> control;
    unsigned running = 0;
    bool over = false;
    double seconds = 0;
  };
  using QueuedPtr = std::shared_ptr<Queued>;

  explicit Pool(Options from) : options(std::move(from)) {}

  void close() {
    {
      const std::scoped_lock lock(mutex_);
      closing_ = true;
      for (const QueuedPtr& queued : queue_) {
        if (queued->control) queued->control->stop = true;
      }
    }
    ready_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  void add(const QueuedPtr& queued) {
    std::unique_lock lock(mutex_);
    queue_.push_back(queued);
    findThread();
    // On a system that has no thread to give, a job holds up its owner rather than never running.
    while (threads_.empty() && queued->control && !queued->over) runStep(queued, lock);
  }

  // Starts no more of its steps, and waits for those that are running.
  void withdraw(const QueuedPtr& queued, bool lendsCore) {
    std::unique_lock lock(mutex_);
    queued->over = true;
    lent_ += lendsCore ? 1 : 0;
    stepEnded_.wait(lock, [&] { return queued->running == 0; });
    lent_ -= lendsCore ? 1 : 0;
    std::erase(queue_, queued);
  }

  const Options options;
  std::atomic<std::size_t> bytesInUse = 0;

 private:
  unsigned& runningAt(Priority priority) { return running_.at(static_cast<std::size_t>(priority)); }

  bool hasCoreFor(Priority priority) {
    const unsigned spare = std::max(1U, options.threads - 1) + lent_;
    const unsigned background = priority == Priority::Background ? runningAt(Priority::Background) : 0;
    return priority == Priority::Foreground || runningAt(Priority::Normal) + background < spare;
  }

  QueuedPtr next() {
    const auto rank = [](const QueuedPtr& one) { return std::pair(one->task.priority, one->seconds); };
    QueuedPtr best;
    for (const QueuedPtr& queued : queue_) {
      if (!queued->over && queued->running < queued->task.width && hasCoreFor(queued->task.priority) &&
          (!best || rank(queued) < rank(best)))
        best = queued;
    }
    return best;
  }

  // Each thread that takes a step calls this again, so one at a time is enough.
  void findThread() {
    if (!next()) return;
    if (idle_ > 0 || closing_) return ready_.notify_one();
    try {
      threads_.emplace_back([this] { work(); });
      ++idle_;
    } catch (const std::system_error&) {
      return;  // The step waits for one of the threads that there are.
    }
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (true) {
      if (const QueuedPtr queued = next()) {
        --idle_;
        runStep(queued, lock);
        ++idle_;
      } else if (closing_) {
        return;
      } else {
        ready_.wait(lock);
      }
    }
  }

  void runStep(const QueuedPtr& queued, std::unique_lock<std::mutex>& lock) {
    ++queued->running;
    ++runningAt(queued->task.priority);
    findThread();
    lock.unlock();
    const double start = now();
    const bool more = queued->task.step();
    lock.lock();
    queued->seconds += now() - start;
    queued->over = queued->over || !more;
    --runningAt(queued->task.priority);
    if (--queued->running > 0 || !queued->over) return;
    std::erase(queue_, queued);
    stepEnded_.notify_all();
    // Freeing what a search held takes a while, and must hold up nobody.
    Task task = std::exchange(queued->task, {});
    lock.unlock();
    if (task.ended) task.ended();
    task = {};
    lock.lock();
  }

  std::mutex mutex_;
  std::condition_variable ready_;
  std::condition_variable stepEnded_;
  std::vector<QueuedPtr> queue_;
  std::array<unsigned, 3> running_{};
  unsigned idle_ = 0;
  unsigned lent_ = 0;
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

Scheduler::Scheduler(Options options) : pool_(std::make_unique<Pool>(std::move(options))) {}

Scheduler::~Scheduler() { pool_->close(); }

unsigned Scheduler::threads() const { return pool_->options.threads; }

SharedMemory Scheduler::memory(Priority priority) const {
  const std::size_t all = pool_->options.bytes;
  return {&pool_->bytesInUse, priority == Priority::Background ? all / 4 * 3 : all};
}

Helpers Scheduler::helpers() {
  return [this](std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeAll = [&] {
      for (std::size_t index = next++; index < count; index = next++) work(index);
      return false;
    };
    share(takeAll, static_cast<unsigned>(count), false);
  };
}

void Scheduler::wake() const {
  if (pool_->options.wake) pool_->options.wake();
}

void Scheduler::start(std::shared_ptr<Control> control, Task task) {
  control->memory = memory(task.priority);
  if (task.priority == Priority::Foreground) control->helpers = helpers();
  pool_->add(std::make_shared<Pool::Queued>(std::move(task), std::move(control)));
}

void Scheduler::repeat(const std::function<bool()>& step, unsigned mostThreads) {
  share(step, mostThreads, true);
}

void Scheduler::share(const std::function<bool()>& step, unsigned mostThreads, bool lendsCore) {
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto guarded = [&] {
    try {
      return !failed && step();
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
      return false;
    }
  };
  const auto help =
      std::make_shared<Pool::Queued>(Task{Priority::Normal, std::min(threads(), mostThreads) - 1, guarded});
  pool_->add(help);
  while (guarded()) {
  }
  pool_->withdraw(help, lendsCore);
  if (failure) std::rethrow_exception(failure);
}

void Scheduler::forEach(std::size_t count, const std::function<void(std::size_t)>& work,
                        const std::function<void(std::size_t)>& finished, unsigned mostThreads) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t done = 0;
  const auto step = [&] {
    const std::size_t index = next++;
    if (index >= count) return false;
    work(index);
    const std::scoped_lock lock(mutex);
    if (finished) finished(++done);
    return true;
  };
  repeat(step, static_cast<unsigned>(std::clamp<std::size_t>(count, 1, mostThreads)));
}

}  // namespace parsmith
