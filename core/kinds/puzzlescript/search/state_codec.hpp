#pragma once

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/engine/planes.hpp"
#include "core/kinds/puzzlescript/search/row_table.hpp"

namespace parsmith::puzzlescript {

// Names any board by one word, however large it is. Each plane has a code, and the word has two halves: one
// for the codes of the players' planes, and one for the rest. Most moves only walk, so most boards share
// their second half with many others.
template <int Width>
class StateCodec {
 public:
  StateCodec(const Plan& plan, Planes<Width>& planes)
      : planes_(&planes), firstShared_(plan.words * 64 + 1), shared_(plan.words), single_(plan.words) {
    for (int plane = 0; plane < sizeOf(plan.objectOf); ++plane) {
      const int side = contains(plan.player.planes, plane) ? 0 : 1;
      slots_.push_back({side, sizeOf(halves_[side].planes)});
      halves_[side].planes.push_back(plane);
    }
    for (Half& half : halves_) half.rows = RowTable<Code>(sizeOf(half.planes));
  }

  // Of the board as it stands between moves. It becomes the one that is loaded.
  Word adopt() {
    for (Half& half : halves_) {
      half.codes.clear();
      for (const int plane : half.planes) half.codes.push_back(codeOf((*planes_)[plane]));
      half.next = half.codes;
      half.number = half.planes.empty() ? 0 : numberOf(half);
    }
    return halves_[0].number | Word{halves_[1].number} << 32U;
  }

  void load(Word state) {
    loadHalf(halves_[0], static_cast<Code>(state));
    loadHalf(halves_[1], static_cast<Code>(state >> 32U));
  }

  // Of the board that a move from the loaded one has made.
  Word afterMove() {
    std::array<bool, 2> changed{};
    for (const int plane : planes_->changedInMove()) {
      if (!planes_->differsFromMove(plane)) continue;
      const auto [side, index] = slots_[plane];
      Half& half = halves_[side];
      if (!std::exchange(changed[side], true) && half.codes.size() > 1)
        std::ranges::copy(half.codes, half.next.begin());
      half.next[index] = codeOf((*planes_)[plane]);
    }
    const auto number = [&](int side) {
      return changed[side] ? numberOf(halves_[side]) : halves_[side].number;
    };
    return number(0) | Word{number(1)} << 32U;
  }

  std::size_t bytes() const { return shared_.bytes() + halves_[0].rows.bytes() + halves_[1].rows.bytes(); }

 private:
  using Code = std::uint32_t;
  struct Half {
    Ids planes;
    RowTable<Code> rows{0};
    // Of the loaded board.
    Code number = 0;
    std::vector<Code> codes;
    std::vector<Code> next;
  };
  struct Slot {
    int side;
    int index;
  };

  static Code numberOf(Half& half) {
    return half.next.size() == 1 ? half.next[0] : half.rows.numberOf(half.next.data());
  }

  // 0 for an empty plane, then one for each cell alone, then the planes of the table.
  Code codeOf(const Word* cells) {
    Code code = 0;
    for (int word = 0; word < planes_->width(); ++word) {
      if (cells[word] == 0) continue;
      if (code != 0 || (cells[word] & (cells[word] - 1)) != 0) return firstShared_ + shared_.numberOf(cells);
      code = word * 64 + std::countr_zero(cells[word]) + 1;
    }
    return code;
  }

  void loadHalf(Half& half, Code number) {
    if (number == half.number) return;
    half.number = number;
    const Code* codes = half.codes.size() == 1 ? &number : half.rows[number];
    for (std::size_t i = 0; i < half.codes.size(); ++i) {
      const Code code = codes[i];
      if (std::exchange(half.codes[i], code) == code) continue;
      if (code < firstShared_) {
        for (int word = 0; word < planes_->width(); ++word) single_[word] = 0;
        if (code > 0) setBit(single_.data(), static_cast<int>(code - 1));
      }
      planes_->load(half.planes[i], code < firstShared_ ? single_.data() : shared_[code - firstShared_]);
    }
  }

  Planes<Width>* planes_;
  Code firstShared_;
  RowTable<Word, Width> shared_;
  std::array<Half, 2> halves_;
  // By plane.
  std::vector<Slot> slots_;
  Words single_;
};

}  // namespace parsmith::puzzlescript
