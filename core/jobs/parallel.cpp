#include "core/jobs/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace parsmith {

unsigned defaultThreadCount() { return std::max(1U, std::thread::hardware_concurrency()); }

void forEachIndex(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work,
                  const std::function<void(std::size_t)>& finished) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t done = 0;
  const auto drain = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      work(index);
      const std::scoped_lock lock(mutex);
      ++done;
      if (finished) finished(done);
    }
  };
  std::vector<std::jthread> helpers;
  for (std::size_t i = 1; i < std::min<std::size_t>(threads, count); ++i) helpers.emplace_back(drain);
  drain();
}

}  // namespace parsmith
