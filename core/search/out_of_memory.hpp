#pragma once

#include <new>

// It has a header of its own because what play needs must build without exceptions.
namespace parsmith {

// Runs one search, and gives the fallback if the machine has less memory than the search's budget.
template <class Search, class Answer>
Answer unlessOutOfMemory(const Search& search, Answer fallback) {
  try {
    return search();
  } catch (const std::bad_alloc&) {
    return fallback;
  }
}

}  // namespace parsmith
