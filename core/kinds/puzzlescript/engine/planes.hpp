#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "core/kinds/puzzlescript/engine/plan.hpp"

namespace parsmith::puzzlescript {

// A set of small numbers that is quick to empty.
class Marks {
 public:
  explicit Marks(std::size_t limit) : marked_(limit), list_(limit + 1) {}

  void add(int number) {
    list_[count_] = number;
    count_ += 1 - marked_[number];
    marked_[number] = 1;
  }
  std::span<const int> all() const { return {list_.data(), static_cast<std::size_t>(count_)}; }
  void clear() {
    for (const int number : all()) marked_[number] = 0;
    count_ = 0;
  }

 private:
  Ids marked_;
  Ids list_;
  int count_ = 0;
};

// The board as the rules work on it, with what it was when the turn began and when the move did. Only the
// planes that were written are ever compared or copied back. `Width` is the words of a plane, or 0 for any.
template <int Width>
class Planes {
 public:
  explicit Planes(const Plan& plan)
      : width_(plan.words),
        store_(plan.planes.size() + 2 * kMargin * (plan.words + std::size_t{1})),
        now_(store_.data() + kMargin * (plan.words + std::size_t{1})),
        atTurn_(plan.planes.begin(),
                plan.planes.begin() + static_cast<std::ptrdiff_t>(plan.objectOf.size()) * plan.words),
        atMove_(atTurn_),
        occupied_(plan.planes.size() / plan.words),
        writtenInTurn_(plan.objectOf.size()),
        changedInMove_(plan.objectOf.size()) {
    std::ranges::copy(plan.planes, now_);
    for (int plane = 0; plane < static_cast<int>(occupied_.size()); ++plane) recount(plane);
  }
  Planes(const Planes&) = delete;
  Planes& operator=(const Planes&) = delete;

  int width() const { return Width > 0 ? Width : width_; }
  template <class Visit>
  void forEachWord(const Visit& visit) const {
    const int count = width();
#pragma GCC unroll 4
    for (int word = 0; word < count; ++word) visit(word);
  }
  Word* operator[](int plane) { return now_ + offsetOf(plane); }
  const Word* operator[](int plane) const { return now_ + offsetOf(plane); }
  const Word* atMove(int plane) const { return atMove_.data() + offsetOf(plane); }
  // It may say so of a plane that has been emptied in this turn.
  bool isOccupied(int plane) const {
    if constexpr (Width > 0) {
      Word any = 0;
      forEachWord([&](int word) { any |= (*this)[plane][word]; });
      return any != 0;
    }
    return occupied_[plane] != 0;
  }

  // Those of the cells, all in one word, that pass the tests.
  Word filter(const Test* test, const Test* end, int word, Word cells) const {
    for (Word passed = 0; test != end; ++test) {
      passed |= see(*test, word);
      if (!test->last) continue;
      cells &= passed;
      if (cells == 0) break;
      passed = 0;
    }
    return cells;
  }

  // The same for all words. Where they are few, each test takes them together, which saves branches.
  bool filterAll(const Test* test, const Test* end, const Word* mask, Word* found) const {
    Word any = 0;
    if constexpr (Width == 1) {
      any = *found = filter(test, end, 0, *mask);
    } else if constexpr (Width == 0) {
      // The first test is for the rarest thing, which most words do not have.
      const bool leads = test != end && test->last && test->flip == 0;
      const Word* lead = leads ? now_ + test->offset : nullptr;
      for (int word = 0; word < width(); ++word)
        any |= found[word] =
            leads && (lead[word] | lead[word + 1]) == 0 ? 0 : filter(test, end, word, mask[word]);
    } else {
      std::array<Word, Width> cells;
      std::array<Word, Width> passed{};
      forEachWord([&](int word) { any |= cells[word] = mask[word]; });
      for (; test != end && any != 0; ++test) {
        forEachWord([&](int word) { passed[word] |= see(*test, word); });
        if (!test->last) continue;
        any = 0;
        forEachWord([&](int word) { any |= cells[word] &= std::exchange(passed[word], 0); });
      }
      forEachWord([&](int word) { found[word] = cells[word]; });
    }
    return any != 0;
  }

  // These two are for objects, and return the cells that changed.
  Word add(int plane, int word, Word cells) {
    cells &= ~(*this)[plane][word];
    if (cells != 0) toggle(plane, word, cells);
    return cells;
  }
  Word remove(int plane, int word, Word cells) {
    cells &= (*this)[plane][word];
    if (cells != 0) toggle(plane, word, cells);
    return cells;
  }
  void toggle(int plane, int word, Word cells) {
    (*this)[plane][word] ^= cells;
    occupy(plane);
    writtenInTurn_.add(plane);
  }

  Word steer(const Mover& mover, Way way, int word, Word cells) {
    Word& any = (*this)[mover.any][word];
    const int wanted = mover.any + 1 + static_cast<int>(way);
    cells &= way == Way::None ? any : ~(*this)[wanted][word];
    if ((cells & any) != 0) {
      for (int plane = mover.any; plane <= mover.any + kWayCount; ++plane) (*this)[plane][word] &= ~cells;
    }
    if (way != Way::None && cells != 0) {
      any |= cells;
      (*this)[wanted][word] |= cells;
      occupy(mover.any);
      occupy(wanted);
    }
    return cells;
  }
  void stopAll(const Mover& mover) {
    std::fill_n((*this)[mover.any], (kWayCount + 1) * width(), 0);
    if constexpr (Width == 0) std::fill_n(occupied_.begin() + mover.any, kWayCount + 1, 0);
  }

  bool changedInTurn() const {
    return std::ranges::any_of(writtenInTurn_.all(),
                               [&](int plane) { return !same((*this)[plane], &atTurn_[offsetOf(plane)]); });
  }
  void keepTurn() {
    for (const int plane : writtenInTurn_.all()) {
      copy((*this)[plane], &atTurn_[offsetOf(plane)]);
      changedInMove_.add(plane);
      recount(plane);
    }
    writtenInTurn_.clear();
  }
  void undoTurn() {
    for (const int plane : writtenInTurn_.all()) {
      copy(&atTurn_[offsetOf(plane)], (*this)[plane]);
      recount(plane);
    }
    writtenInTurn_.clear();
  }

  // All that follow are for use between turns. Some of the planes may have changed back.
  std::span<const int> changedInMove() const { return changedInMove_.all(); }
  bool differsFromMove(int plane) const { return !same((*this)[plane], atMove(plane)); }
  void undoMove() {
    for (const int plane : changedInMove()) show(plane, atMove(plane));
    changedInMove_.clear();
  }
  // The move must have been undone.
  void load(int plane, const Word* cells) {
    copy(cells, &atMove_[offsetOf(plane)]);
    show(plane, cells);
  }
  const Words& objects() const { return atTurn_; }

 private:
  // A shifted read may start before the first plane or end after the last. What it finds there is masked out.
  static constexpr std::size_t kMargin = 1;

  std::ptrdiff_t offsetOf(int plane) const { return static_cast<std::ptrdiff_t>(plane) * width(); }
  Word see(const Test& test, int word) const {
    const Word* at = now_ + test.offset + word;
    const Word seen = Width == 1 ? std::rotr(at[test.home], test.shift)
                                 : at[0] >> test.shift | at[1] << 1U << (63 - test.shift);
    return seen ^ static_cast<Word>(std::int64_t{test.flip});
  }
  void copy(const Word* from, Word* to) const {
    forEachWord([&](int i) { to[i] = from[i]; });
  }
  bool same(const Word* a, const Word* b) const {
    Word difference = 0;
    forEachWord([&](int i) { difference |= a[i] ^ b[i]; });
    return difference == 0;
  }
  void occupy(int plane) {
    if constexpr (Width == 0) occupied_[plane] = 1;
  }
  void recount(int plane) {
    if constexpr (Width == 0)
      occupied_[plane] =
          std::any_of((*this)[plane], (*this)[plane + 1], [](Word word) { return word != 0; }) ? 1 : 0;
  }
  void show(int plane, const Word* cells) {
    copy(cells, (*this)[plane]);
    copy(cells, &atTurn_[offsetOf(plane)]);
    recount(plane);
  }

  int width_;
  Words store_;
  Word* now_;
  Words atTurn_;
  Words atMove_;
  // Not bytes, which the compiler must take to alias everything.
  std::vector<std::uint16_t> occupied_;
  Marks writtenInTurn_;
  Marks changedInMove_;
};

template <class Visit>
void forEachBit(Word cells, int word, const Visit& visit) {
  for (; cells != 0; cells &= cells - 1) visit(word * 64 + std::countr_zero(cells));
}

}  // namespace parsmith::puzzlescript
