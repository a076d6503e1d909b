#pragma once

#include <algorithm>
#include <bit>
#include <span>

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
  Word* operator[](int plane) { return now_ + offsetOf(plane); }
  const Word* operator[](int plane) const { return now_ + offsetOf(plane); }
  const Word* atMove(int plane) const { return atMove_.data() + offsetOf(plane); }
  // It may say so of a plane that has been emptied in this turn.
  bool isOccupied(int plane) const {
    if constexpr (Width == 1) return now_[plane] != 0;
    if constexpr (Width == 2) return (now_[offsetOf(plane)] | now_[offsetOf(plane) + 1]) != 0;
    return occupied_[plane] != 0;
  }

  // Those of the cells, all in one word, that pass the tests.
  Word filter(const Test* test, const Test* end, int word, Word cells) const {
    for (Word passed = 0; test != end; ++test) {
      const Word* at = now_ + test->offset + word;
      const Word seen = Width == 1 ? std::rotr(at[test->home], test->shift)
                                   : at[0] >> test->shift | at[1] << 1U << (63 - test->shift);
      passed |= seen ^ static_cast<Word>(std::int64_t{test->flip});
      if (!test->last) continue;
      cells &= passed;
      if (cells == 0) break;
      passed = 0;
    }
    return cells;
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
  void keepMove() {
    for (const int plane : changedInMove()) copy((*this)[plane], &atMove_[offsetOf(plane)]);
    changedInMove_.clear();
  }
  void undoMove() {
    for (const int plane : changedInMove()) show(plane, atMove(plane));
    changedInMove_.clear();
  }
  // The move must have been kept or undone.
  void load(int plane, const Word* cells) {
    copy(cells, &atMove_[offsetOf(plane)]);
    show(plane, cells);
  }
  const Words& objects() const { return atTurn_; }

 private:
  // A shifted read may start before the first plane or end after the last. What it finds there is masked out.
  static constexpr std::size_t kMargin = 1;

  std::ptrdiff_t offsetOf(int plane) const { return static_cast<std::ptrdiff_t>(plane) * width(); }
  void copy(const Word* from, Word* to) const {
    for (int i = 0; i < width(); ++i) to[i] = from[i];
  }
  bool same(const Word* a, const Word* b) const {
    Word difference = 0;
    for (int i = 0; i < width(); ++i) difference |= a[i] ^ b[i];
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
