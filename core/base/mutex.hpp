#pragma once

#include <mutex>

namespace parsmith {

// For what play needs, which also runs in a web page, on one thread and with no std::mutex.
#ifdef __wasm__
struct Mutex {
  void lock() {}
  void unlock() {}
};
#else
using Mutex = std::mutex;
#endif

}  // namespace parsmith
