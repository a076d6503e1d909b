#pragma once

#include <new>

namespace parsmith {

// Runs one search, and gives the fallback if the machine has less memory than the search's budget.
template <class Search, class Answer>
Answer unlessOutOfMemory(const Search& search, [[maybe_unused]] Answer fallback) {
// What play needs, which takes in the solvers, must also build without exceptions.
#ifdef __cpp_exceptions
  try {
    return search();
  } catch (const std::bad_alloc&) {
    return fallback;
  }
#else
  return search();
#endif
}

// For a search that keeps what it has proven outside `work`, so that it can still report that.
template <class Work>
bool fitsInMemory(const Work& work) {
  return unlessOutOfMemory(
      [&] {
        work();
        return true;
      },
      false);
}

}  // namespace parsmith
