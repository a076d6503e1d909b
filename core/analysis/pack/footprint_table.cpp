#include "core/analysis/pack/footprint_table.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/base/lists.hpp"

namespace parsmith {
namespace {

// Costs are counted in sixteenths of a lacking feature, rounded in the footprint's favour.
constexpr int kFractionBits = 4;
constexpr std::size_t kRowsAtOnce = 4;

unsigned inSixteenths(int cost) { return (cost << kFractionBits) / 100; }

// A binary counter for each footprint of a block, held a digit at a time. It starts so high that it overflows
// just when the slack is spent.
class Costs {
 public:
  explicit Costs(unsigned slack)
      : slack_(slack), width_(std::max<int>(std::bit_width(slack), kFractionBits + 2)) {}

  void reset(const BitBlock& everybody) {
    within_ = everybody;
    for (int digit = 0; digit < width_; ++digit)
      digits_[digit] = (slack_ >> digit & 1U) != 0 ? BitBlock() : everybody;
  }

  // Adds 1 at that digit for each row in which a footprint's bit differs from its bit in `free`.
  void charge(const std::vector<const BitBlock*>& rows, int block, const BitBlock& free, int digit) {
    for (std::size_t at = 0; at < rows.size() && !within_.empty(); at += kRowsAtOnce) {
      const auto due = [&](std::size_t row) { return rows[at + row][block] ^ free; };
      const BitBlock first = addTwo(digits_[digit], due(0), due(1));
      const BitBlock second = addTwo(digits_[digit], due(2), due(3));
      BitBlock carry = addTwo(digits_[digit + 1], first, second);
      for (int higher = digit + 2; higher < width_; ++higher) carry = addTwo(digits_[higher], carry, {});
      within_ = within_ - carry;
    }
  }

  const BitBlock& within() const { return within_; }

 private:
  // Returns the carry.
  [[gnu::always_inline]] static BitBlock addTwo(BitBlock& digit, const BitBlock& a, const BitBlock& b) {
    const BitBlock odd = a ^ b;
    const BitBlock carry = (a & b) | (odd & digit);
    digit = digit ^ odd;
    return carry;
  }

  unsigned slack_;
  int width_;
  std::array<BitBlock, 32> digits_;
  BitBlock within_;
};

}  // namespace

void FootprintTable::add(int number, const Footprint& footprint) {
  const int bit = sizeOf(numbers_) % BitBlock::kSize;
  numbers_.push_back(number);
  if (bit == 0) {
    for (Row& row : rows_) row.emplace_back();
  }
  rows_[kEverybody].back().add(bit);
  const auto mark = [&](const std::vector<int>& things, std::vector<int>& rowOf) {
    for (const int thing : things) {
      if (thing >= sizeOf(rowOf)) rowOf.resize(thing + 1, kNobody);
      if (rowOf[thing] == kNobody) {
        rowOf[thing] = sizeOf(rows_);
        rows_.push_back(rows_[kNobody]);
      }
      rows_[rowOf[thing]].back().add(bit);
    }
  };
  mark(footprint.features, rowOfFeature_);
  mark(footprint.places, rowOfPlace_);
}

FootprintTable::Rows FootprintTable::rowsOf(const std::vector<int>& features) const {
  Rows rows;
  rows.reserve(features.size() + kRowsAtOnce);
  for (const int feature : features)
    rows.push_back(rows_[feature < sizeOf(rowOfFeature_) ? rowOfFeature_[feature] : kNobody].data());
  while (rows.size() % kRowsAtOnce != 0) rows.push_back(rows_[kEverybody].data());
  return rows;
}

FootprintTable::Rows FootprintTable::rowsBeyond(const std::vector<int>& places) const {
  Rows rows;
  for (int place = 0; place < sizeOf(rowOfPlace_); ++place) {
    if (rowOfPlace_[place] != kNobody && !std::ranges::binary_search(places, place))
      rows.push_back(rows_[rowOfPlace_[place]].data());
  }
  while (rows.size() % kRowsAtOnce != 0) rows.push_back(rows_[kNobody].data());
  return rows;
}

[[gnu::flatten]] int FootprintTable::first(const Probe& probe, int limit,
                                           const std::function<bool(int)>& accept) const {
  if (probe.slack < 0) return limit;
  const Rows wanted = rowsOf(probe.footprint.features);
  Rows unwanted;
  Costs costs(inSixteenths(probe.slack));
  for (int start = 0; start < sizeOf(numbers_) && numbers_[start] < limit; start += BitBlock::kSize) {
    const int block = start / BitBlock::kSize;
    costs.reset(rows_[kEverybody][block]);
    costs.charge(wanted, block, rows_[kEverybody][block], kFractionBits);
    if (costs.within().empty()) continue;
    if (unwanted.empty()) unwanted = rowsBeyond(probe.footprint.places);
    for (int digit = kFractionBits; digit >= 0; --digit) {
      if ((inSixteenths(probe.extraCost) >> digit & 1U) != 0) costs.charge(unwanted, block, {}, digit);
    }
    costs.within().forEach([&](int bit) {
      if (const int number = numbers_[start + bit]; number < limit && accept(number)) limit = number;
    });
  }
  return limit;
}

}  // namespace parsmith
