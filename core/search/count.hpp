#pragma once

#include <string>
#include <string_view>

namespace parsmith {

// A number of solutions or states, in decimal. One that is not exact is a lower bound.
struct Count {
  std::string digits = "0";
  bool exact = false;

  // "1,234", or with a noun "at least 1,234 ways".
  std::string describe(std::string_view noun = {}) const;
  bool isHuge() const { return digits.size() > 12; }
  // The same, but a huge one is cut to "about 3.1 x 10^40".
  std::string brief(std::string_view noun = {}) const;
  friend bool operator==(const Count&, const Count&) = default;
};

// A running total that sticks at its largest value rather than wrapping round.
class Tally {
 public:
  Tally() = default;
  explicit Tally(unsigned long long value) : value_(value) {}

  Tally& operator+=(Tally other) {
    value_ = value_ > kSaturated - other.value_ ? kSaturated : value_ + other.value_;
    return *this;
  }
  bool isZero() const { return value_ == 0; }
  friend bool operator<(Tally a, Tally b) { return a.value_ < b.value_; }
  // `complete` says whether everything was added.
  Count toCount(bool complete) const;

 private:
  __extension__ using Wide = unsigned __int128;
  static constexpr Wide kSaturated = ~Wide{0};
  Wide value_ = 0;
};

}  // namespace parsmith
