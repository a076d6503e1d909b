#pragma once

#include <utility>

namespace parsmith {

template <class List, class Value>
bool contains(const List& list, const Value& value) {
  // NOLINTNEXTLINE(readability-use-anyofallof): keeps <algorithm> out of a widely shared header.
  for (const auto& item : list) {
    if (item == value) return true;
  }
  return false;
}

template <class List>
bool containsAll(const List& list, const List& wanted) {
  bool all = true;
  for (const auto& item : wanted) all = all && contains(list, item);
  return all;
}

template <class List, class Value>
void addOnce(List& list, Value&& value) {
  if (!contains(list, value)) list.push_back(std::forward<Value>(value));
}

template <class List>
void append(List& list, const List& more) {
  list.insert(list.end(), more.begin(), more.end());
}

template <class List>
int sizeOf(const List& list) {
  return static_cast<int>(list.size());
}

}  // namespace parsmith
