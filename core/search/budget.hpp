#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

namespace parsmith {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20U;

struct Limits {
  double seconds = 10;
  std::size_t bytes = 1024 * kMebibyte;
  // Those are not seconds on the clock, but as much work as usually takes that long. A search then ends at
  // the same point on any machine, however busy.
  bool countsWork = false;
};

// Why a search ended without its answer.
enum class Shortfall : std::uint8_t { Time, Memory, Cancelled, CostLimit, Random, RealTime, LoopLimit };
// Of time or memory. Otherwise it is the game's rules that leave the answer open.
inline bool moreCouldHelp(Shortfall shortfall) { return shortfall < Shortfall::Random; }

// Memory that several searches draw on. Without a counter there is no such limit.
struct SharedMemory {
  std::atomic<std::size_t>* inUse = nullptr;
  // A search is refused more once they hold this much together.
  std::size_t most = 0;
};

// Does the work for each index below the count, with whatever threads are idle, and returns when all is done.
using Helpers = std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

// The only thing that a running search shares with other threads.
struct Control {
  std::atomic<bool> stop = false;
  // The least cost that the search for par has not ruled out.
  std::atomic<int> bound = 0;
  SharedMemory memory;
  // Stopping that stops this too.
  const Control* parent = nullptr;
  // Without them, a search keeps to its own thread.
  Helpers helpers;
};

// Seconds on a clock that never jumps.
double now();

// What a search may still spend. Searches poll it often enough to stop within milliseconds.
class Budget {
 public:
  explicit Budget(Limits limits = {}, Control* control = nullptr);

  // Whether a search that holds this much memory may go on. If not, `shortfall()` says why.
  bool allows(std::size_t bytesInUse = 0);
  // Counts work that was done with no poll, as so many of them.
  void spend(std::int64_t polls);
  // For a budget that outlives its search: others may have the memory that it held.
  void release() { claim_.resize(0); }
  Shortfall shortfall() const { return shortfall_; }
  void reportBound(int bound);
  void stopReporting() { reporting_ = false; }

  double secondsLeft() const;
  std::size_t mostBytes() const { return bytes_; }
  // A budget that ends after `seconds`, or with this one, and has a share of its memory.
  Budget slice(double seconds, double memoryShare = 1) const;
  // This budget, less memory that is already held.
  Budget without(std::size_t bytes) const;
  // This budget, and every one cut from it, also ends when it has been polled this often. Unlike a time,
  // that ends a search at the same point on any machine. The counter must outlive them all.
  Budget metered(std::int64_t& polls) const;

  // Does the work for each index below the count, in any order and on any thread. Each gets a budget of its
  // own that only a stop or the wall clock ends, so what they spend must be counted here afterwards.
  void share(std::size_t count, const std::function<void(std::size_t, Budget&)>& work,
             bool onOtherThreads) const;

 private:
  // What one budget holds of the shared memory. A copy starts with none.
  class Claim {
   public:
    explicit Claim(SharedMemory memory) : memory_(memory) {}
    Claim(const Claim& other) : memory_(other.memory_) {}
    Claim& operator=(const Claim& other);
    ~Claim() { resize(0); }

    // False, and nothing changes, if there is not that much.
    bool resize(std::size_t bytes);

   private:
    SharedMemory memory_;
    std::size_t held_ = 0;
  };

  double clock() const;

  Claim claim_;
  // The polls of this budget and of all that are cut from it, if it counts work.
  std::shared_ptr<std::atomic<std::int64_t>> work_;
  double deadline_;
  std::size_t bytes_;
  Control* control_;
  std::int64_t* polls_ = nullptr;
  bool reporting_ = true;
  Shortfall shortfall_ = Shortfall::Time;
};

}  // namespace parsmith
