#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "core/search/budget.hpp"

namespace parsmith {

enum class Priority : std::uint8_t {
  // Someone is waiting for it. It starts at once, even when every core is busy.
  Foreground,
  // It runs on the cores that the foreground leaves: all but one.
  Normal,
  // It has those of them that nothing Normal wants, and not all of the memory.
  Background,
};

unsigned defaultThreadCount();
// Three quarters of the machine's.
std::size_t defaultMemory();

// The one pool of threads, and the one budget of memory for the searches that run on it.
//
// Work comes in steps, such as one level. A step is never interrupted, so priority decides who gets the next
// free thread. Among equals, that is whoever has had the least time.
class Scheduler {
 public:
  struct Options {
    unsigned threads = defaultThreadCount();
    std::size_t bytes = defaultMemory();
    // Called, from any thread, whenever a job has something new to take.
    std::function<void()> wake;
  };

  struct Task {
    Priority priority = Priority::Foreground;
    // How many steps may run at once.
    unsigned width = 1;
    // Returns whether there are more. It must not throw.
    std::function<bool()> step;
    // Called after the last step.
    std::function<void()> ended;
  };

  Scheduler() : Scheduler(Options()) {}
  explicit Scheduler(Options options);
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;
  // Stops all that was started, and waits for it.
  ~Scheduler();

  unsigned threads() const;
  SharedMemory memory(Priority priority = Priority::Foreground) const;
  // For a search that runs on its own thread, or on one of the pool's.
  Helpers helpers();
  void wake() const;

  // Returns at once. The control is given its share of the memory and, in the foreground, helpers.
  void start(std::shared_ptr<Control> control, Task task);

  // These two work on the caller's thread, with what help the pool can spare, and return when all is done. If
  // a step throws, no more are started, and they throw the same.
  void repeat(const std::function<bool()>& step, unsigned mostThreads = ~0U);
  // `finished` is told after each index how many are done, one call at a time.
  void forEach(std::size_t count, const std::function<void(std::size_t)>& work,
               const std::function<void(std::size_t)>& finished = {}, unsigned mostThreads = ~0U);

 private:
  class Pool;

  // While it waits for the last steps, the caller may lend its core to other work.
  void share(const std::function<bool()>& step, unsigned mostThreads, bool lendsCore);

  std::unique_ptr<Pool> pool_;
};

}  // namespace parsmith
